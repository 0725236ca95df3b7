"""The sound effects: plucked strings, small bells and sand."""

from pathlib import Path

from audio.sounds import master
from audio.synth import (
    FLUTE,
    GLASS,
    PULSE,
    RATE,
    SAW,
    SINE,
    TRIANGLE,
    Signal,
    Timbre,
    after,
    glide,
    hertz,
    mix,
    noise,
    pitch,
    save,
    shape,
    tone,
    wobble,
)


def slide(timbre: Timbre, seconds: float, decay: float, *stops: float) -> Signal:
    return shape(tone(glide(seconds, *stops), timbre), decay)


def sand(seconds: float, low: float, high: float, decay: float, attack: float = 0.003) -> Signal:
    return shape(noise(seconds, low, high, 24), decay, attack)


def strum(timbre: Timbre, names: str, gap: float, ring: float) -> Signal:
    notes = [shape(tone(glide(ring, hertz(pitch(name))), timbre, 4), 3 / ring) for name in names.split()]
    return mix(*(after(index * gap, note) for index, note in enumerate(notes)))


def effects() -> dict[str, tuple[float, Signal]]:
    """Each sound with its loudness."""
    return {
        "jump": (0.13, mix(slide(FLUTE, 0.14, 10, 260, 480, 640), 0.3 * sand(0.06, 1500, 5000, 40))),
        "double_jump": (0.13, mix(slide(FLUTE, 0.17, 9, 440, 400, 820, 1050), 0.4 * sand(0.15, 2000, 6000, 12, 0.04))),
        "land": (0.08, mix(slide(SINE, 0.07, 30, 150, 70), 0.7 * sand(0.1, 500, 3200, 32))),
        "dash": (0.16, mix(0.6 * wobble(slide(SAW, 0.26, 7, 140, 620, 900), 42, 0.6), sand(0.32, 900, 5000, 9, 0.03))),
        "spring": (0.17, shape(tone(wobble(glide(0.34, 130, 440, 660, 700), 27, 0.12), TRIANGLE), 7)),
        "bump": (0.16, mix(strum(GLASS, "D5 A5", 0.015, 0.2), slide(SINE, 0.09, 20, 420, 160))),
        "hurt": (0.18, mix(wobble(slide(PULSE, 0.24, 7, 700, 520, 210), 32, 0.5), 0.6 * sand(0.08, 600, 4000, 30))),
        "down": (0.17, strum(SAW, "A4 G4 F#4 Eb4 D4 D3", 0.07, 0.2)),
        "hit": (0.14, mix(slide(PULSE, 0.08, 25, 520, 220), sand(0.05, 1200, 5000, 50))),
        "thud": (0.1, mix(slide(TRIANGLE, 0.09, 30, 170, 80), 0.3 * sand(0.04, 300, 1500, 50))),
        "defeat": (0.16, mix(slide(TRIANGLE, 0.18, 10, 200, 900, 1200), sand(0.14, 400, 3000, 24))),
        "break": (0.17, mix(*(after(i * 0.04, sand(0.13, 200 + i * 300, 3000, 26) / (i + 1)) for i in range(4)))),
        "gem": (0.1, strum(GLASS, "D6 F#6 D7", 0.032, 0.16)),
        "energy": (0.14, mix(*(after(i * 0.07, slide(SINE, 0.1, 16, 330 + i * 130, 700 + i * 220)) for i in range(4)))),
        "checkpoint": (0.15, strum(GLASS, "A5 D6 A5 F#6", 0.06, 0.22)),
        "item": (0.16, strum(GLASS, "D5 F#5 A5 D6 Eb6 F#6 A6", 0.06, 0.3)),
        "achievement": (0.15, strum(FLUTE, "A4 D5 F#5 A5 D6", 0.08, 0.3)),
        "gate": (0.13, mix(wobble(slide(SAW, 0.4, 2, 65, 95), 17, 0.9), after(0.33, sand(0.1, 300, 2500, 30)))),
        "switch": (0.13, mix(sand(0.035, 1500, 6000, 60), after(0.04, strum(PULSE, "G4 D5", 0.05, 0.11)))),
        "victory": (
            0.18,
            mix(strum(SAW, "D4 F#4 A4 C5 Bb4 C5", 0.1, 0.22), after(0.64, strum(SAW, "D4 A4 D5 F#5", 0.02, 0.5))),
        ),
        "menu": (0.08, strum(PULSE, "A5", 0, 0.06)),
        "confirm": (0.13, strum(PULSE, "D5 A5 D6", 0.045, 0.15)),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (level, sound) in effects().items():
        save([master(sound, level)], RATE // 2, folder / f"{name}.wav")
