"""The effects: wooden knocks, whistles and chimes, in the key of the music."""

from pathlib import Path

import numpy as np

from audio import synth
from audio.synth import (
    FLUTE,
    GLASS,
    SINE,
    SQUARE,
    TRIANGLE,
    Signal,
    Timbre,
    after,
    glide,
    mix,
    noise,
    shape,
    tone,
    wobble,
)


def slide(seconds: float, *stops: float, timbre: Timbre = FLUTE, decay: float = 8) -> Signal:
    return shape(tone(glide(seconds, *stops), timbre), decay)


def rustle(seconds: float, low: float, high: float, decay: float) -> Signal:
    return shape(noise(seconds, low, high, seed=7), decay)


def tune(notes: str, step: float, timbre: Timbre = GLASS, ring: float = 0.14) -> Signal:
    pitches = [synth.hertz(synth.pitch(note)) for note in notes.split()]
    return mix(*(after(i * step, slide(ring, hz, hz, timbre=timbre, decay=2.2 / ring)) for i, hz in enumerate(pitches)))


def knock(hertz: float) -> Signal:
    return mix(slide(0.1, hertz * 1.5, hertz, hertz, timbre=TRIANGLE, decay=35), 0.4 * rustle(0.04, 500, 2500, 70))


def effects() -> dict[str, tuple[Signal, float]]:
    """Each effect, and its peak."""
    bubbles = [after(0.06 * i, 0.4 * slide(0.06, hz, hz * 2, timbre=SINE)) for i, hz in enumerate((350, 620, 480, 760))]
    return {
        "jump": (slide(0.14, 330, 440, 740), 0.4),
        "land": (mix(knock(110), 0.3 * rustle(0.08, 900, 3000, 35)), 0.3),
        "spring": (shape(tone(wobble(glide(0.3, 150, 420, 560), 22, 0.13), TRIANGLE), 6), 0.55),
        "hurt": (mix(slide(0.25, 880, 1100, 520, 300, timbre=SQUARE), knock(160)), 0.55),
        "down": (tune("D5 B4 G#4 F4 D4 G3", 0.1, FLUTE, 0.18), 0.55),
        "hit": (knock(330), 0.5),
        "thud": (knock(80), 0.5),
        "defeat": (mix(knock(200), after(0.04, slide(0.13, 400, 1300, timbre=SINE, decay=14))), 0.55),
        "spit": (mix(slide(0.09, 750, 260, timbre=SINE, decay=20), 0.5 * rustle(0.05, 1200, 4000, 50)), 0.35),
        "break": (mix(rustle(0.25, 400, 3500, 16), knock(190), after(0.06, knock(280) / 2)), 0.55),
        "gem": (mix(0.5 * rustle(0.03, 2000, 6000, 60), tune("G5 D6 G6", 0.035, GLASS, 0.16)), 0.35),
        "energy": (tune("G4 D5 B4 G5", 0.06, FLUTE), 0.45),
        "life": (tune("D5 G5 A5 B5 A5 D6 G6", 0.075), 0.5),
        "item": (tune("G4 A4 B4 D5 E5 G5 A5 B5", 0.05, FLUTE, 0.16), 0.5),
        "checkpoint": (tune("E5 G5 D5 B5", 0.09, GLASS, 0.2), 0.5),
        "gate": (mix(*(after(0.06 * i, knock(130 + 14 * i)) for i in range(5))), 0.45),
        "switch": (mix(knock(420), after(0.07, knock(620))), 0.45),
        "slam": (mix(slide(0.3, 150, 60, 42, timbre=TRIANGLE, decay=10), 0.7 * rustle(0.25, 90, 1100, 15)), 0.7),
        "victory": (
            mix(
                tune("B4 D5 G5 E5 A5 F#5 D5 G5", 0.1, FLUTE, 0.3),
                after(0.7, tune("G3 D4 B4 G5", 0.02, GLASS, 0.45) / 2),
            ),
            0.6,
        ),
        "splash": (mix(rustle(0.27, 700, 4500, 10), *bubbles), 0.45),
        "crumble": (shape(wobble(noise(0.27, 200, 1700, seed=9), 24, 0.8), 6), 0.4),
        "bump": (mix(knock(220), after(0.04, knock(294))), 0.5),
        "roar": (shape(tone(wobble(glide(0.6, 110, 190, 170, 120), 31, 0.12), SQUARE), 3), 0.45),
        "talk": (slide(0.06, 250, 310, 270, timbre=SQUARE), 0.25),
        "menu": (knock(587), 0.3),
        "confirm": (tune("D5 G5 B5", 0.05, TRIANGLE, 0.18), 0.4),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (signal, peak) in effects().items():
        synth.save([signal[::2] * peak / np.abs(signal).max()], synth.RATE // 2, folder / f"{name}.wav")
