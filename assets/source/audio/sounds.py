"""The game's sound effects. Those with a tune are in D major, the key of the title music."""

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from audio.synth import (
    FLUTE,
    GLASS,
    PULSE,
    RATE,
    SAW,
    SINE,
    SQUARE,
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

# Levels are the RMS of the loudest 50 ms, which follows the ear better than the peak does.
FREQUENT, SOFT, CLEAR, LOUD = 0.065, 0.11, 0.155, 0.21
PEAK = 0.58

# Degrees 5 1 2 5, as in scores.txt.
THEME = "A4 D5 E5 A5"


def sweep(timbre: Timbre, seconds: float, *stops: float, decay: float = 0) -> Signal:
    return shape(tone(glide(seconds, *stops), timbre), decay)


def warble(timbre: Timbre, frequency: Signal, rate: float, depth: float, decay: float) -> Signal:
    return shape(tone(wobble(frequency, rate, depth), timbre), decay, release=0.08)


def hiss(seconds: float, low: float, high: float, decay: float, attack: float = 0.003) -> Signal:
    # Each band has its own seed, or layered bursts would ring like an echo.
    return shape(noise(seconds, low, high, round(low + high)), decay, attack)


def knock(seconds: float, frequency: float) -> Signal:
    """A blow on something solid. Lower ones are heavier."""
    body = sweep(FLUTE, seconds, frequency * 1.5, frequency, frequency * 0.8, decay=3 / seconds)
    return mix(body, 0.7 * hiss(seconds, frequency * 2, frequency * 7, 5 / seconds))


def series(step: float, sounds: Iterable[Signal], fade: float = 1) -> Signal:
    return mix(*(after(index * step, sound * fade**index) for index, sound in enumerate(sounds)))


def notes(timbre: Timbre, names: str, step: float, ring: float, last: float = 0) -> Signal:
    """One note every `step` seconds, or a chord if that is 0. Each lasts for `ring`, or the final one for `last`."""
    frequencies = [hertz(pitch(name)) for name in names.split()]
    lengths = [ring] * (len(frequencies) - 1) + [last or ring]
    sounds = (
        shape(tone(glide(seconds, frequency), timbre, 2), 1.8 / seconds, release=seconds / 3)
        for frequency, seconds in zip(frequencies, lengths, strict=True)
    )
    return series(step, sounds)


def phrase(tune: str, step: float, chord: str, last: float) -> Signal:
    """A piece of a fanfare, over a chord that ends with it."""
    lead = notes(PULSE, tune, step, step * 1.3, last)
    return mix(lead, 0.3 * notes(FLUTE, chord, 0, len(lead) / RATE))


def item() -> Signal:
    ending = phrase("D6", 0, "D3 A3 F#4 F#5", 0.72)
    return mix(phrase(THEME, 0.09, "D3 A3", 0.2), after(0.45, phrase("F#5 A5", 0.08, "A3", 0.1)), after(0.61, ending))


def victory() -> Signal:
    """The opening of the title music at a gallop, then a cadence."""
    return mix(
        phrase(THEME, 0.075, "D3 F#4", 0.2),
        after(0.41, phrase("F#5 A5", 0.075, "D3 A3", 0.09)),
        after(0.56, phrase("B5", 0, "G3 D4 G4", 0.18)),
        after(0.73, phrase("A5 C#6", 0.075, "A3 E4", 0.09)),
        after(0.88, phrase("D6", 0, "D3 A3 F#4 A4 F#5", 0.68)),
        0.3 * series(0.44, [hiss(seconds, 2500, 6000, 4 / seconds) for seconds in (0.1, 0.1, 0.6)]),
    )


def roar() -> Signal:
    throat = glide(0.95, 70, 105, 98, 88, 55)
    voice = mix(tone(throat, SAW), 0.6 * tone(throat * 1.48, SAW), 1.2 * noise(0.95, 250, 1300))
    # Overdrive gives the growl overtones that small speakers can play.
    return shape(wobble(np.tanh(1.4 * voice), 27, 0.45), 0.4, 0.006, 0.3)


def gate() -> Signal:
    grinding = mix(hiss(0.58, 120, 900, 0), 0.4 * sweep(SAW, 0.58, 62, 78))
    return mix(0.6 * wobble(grinding, 17, 0.7), after(0.54, knock(0.18, 100)))


def door() -> Signal:
    creak = 0.35 * wobble(sweep(SAW, 0.17, 130, 190), 55, 0.8)
    return mix(0.8 * knock(0.055, 330), after(0.06, creak), after(0.22, knock(0.12, 120)))


def crumble() -> Signal:
    chips = [hiss(0.1, low, low * 4, 30) for low in (600, 900, 450, 750)]
    return mix(0.6 * knock(0.13, 140), series(0.066, chips, 0.7))


def defeat() -> Signal:
    pops = [sweep(SQUARE, 0.08, top, top * 0.4, decay=14) for top in (450, 600, 780, 1000)]
    return mix(series(0.06, pops, 0.75), 0.6 * hiss(0.3, 400, 2400, 11))


def dash() -> Signal:
    return mix(hiss(0.22, 800, 2800, 9, 0.012), 0.3 * sweep(TRIANGLE, 0.16, 520, 200, decay=10))


def down() -> Signal:
    sigh = warble(SQUARE, glide(0.36, 370, 350, 300, 190), 9, 0.025, 3.5)
    return mix(notes(SQUARE, "D5 B4 G4", 0.09, 0.11), after(0.27, sigh))


def hurt() -> Signal:
    return mix(warble(SAW, glide(0.24, 720, 400, 220), 34, 0.16, 6), 0.7 * hiss(0.12, 500, 2500, 24))


def spark() -> Signal:
    return wobble(mix(sweep(SINE, 0.09, 1600, 1250, decay=16), 0.7 * hiss(0.09, 2200, 5000, 20)), 55, 0.5)


def achievement() -> Signal:
    chimes = notes(GLASS, "A5 D6 A5 D6 F#6 A6", 0.07, 0.16, 0.45)
    return mix(chimes, after(0.21, 0.5 * notes(TRIANGLE, "D5 F#5", 0, 0.55)))


def double_jump() -> Signal:
    return series(0.06, [sweep(SQUARE, 0.07, 400, 640), sweep(SQUARE, 0.13, 560, 980, 1200, decay=12)])


def warp() -> Signal:
    dive = warble(TRIANGLE, glide(0.42, 1000, 280, 520, 1200), 26, 0.07, 1.5)
    return series(0.08, [dive, dive], 0.35)


def rubble() -> Signal:
    """Stone that is about to give way: lighter and longer than a block that breaks."""
    return series(0.045, [hiss(0.07, low, low * 3, 40) for low in (900, 500, 1100, 620, 800, 420, 700)], 0.86)


def splash() -> Signal:
    drops = [sweep(SINE, 0.05, low, low * 1.8, decay=20) for low in (380, 620, 480, 760)]
    return mix(hiss(0.36, 700, 4200, 10, 0.015), after(0.03, 0.5 * series(0.06, drops, 0.7)))


EFFECTS: dict[str, tuple[float, Callable[[], Signal]]] = {
    "achievement": (CLEAR, achievement),
    "break": (CLEAR, crumble),
    "bump": (SOFT, lambda: mix(knock(0.08, 170), 0.7 * sweep(SQUARE, 0.12, 200, 330, 180, decay=16))),
    "checkpoint": (CLEAR, lambda: mix(notes(GLASS, "D5 A5 E6", 0.09, 0.36), 0.5 * notes(SINE, "D4", 0, 0.5))),
    "confirm": (SOFT, lambda: notes(PULSE, "A4 D5", 0.07, 0.08, 0.15)),
    "crumble": (SOFT, rubble),
    "dash": (SOFT, dash),
    "defeat": (CLEAR, defeat),
    "door": (CLEAR, door),
    "double_jump": (SOFT, double_jump),
    "down": (LOUD, down),
    "energy": (SOFT, lambda: series(0.06, [sweep(SINE, 0.07, low, low * 1.6) for low in (340, 460, 620)])),
    "gate": (CLEAR, gate),
    "gem": (FREQUENT, lambda: notes(GLASS, "F#6 D7 A6", 0.04, 0.08, 0.14)),
    "heal": (SOFT, lambda: wobble(notes(SINE, "F#5 A5 B5", 0.06, 0.19), 30, 0.35)),
    "hit": (FREQUENT, lambda: mix(sweep(SQUARE, 0.08, 560, 240, decay=25), hiss(0.06, 1000, 3500, 45))),
    "hurt": (LOUD, hurt),
    "item": (LOUD, item),
    "jump": (FREQUENT, lambda: sweep(SQUARE, 0.13, 250, 450, 600, decay=9)),
    "land": (FREQUENT, lambda: knock(0.09, 115)),
    "life": (CLEAR, lambda: phrase("A5 F#5 A5 B5 D6", 0.075, "D4 A4", 0.3)),
    "menu": (FREQUENT, lambda: notes(TRIANGLE, "A5", 0, 0.05)),
    "plate": (SOFT, lambda: mix(notes(SQUARE, "B3 F#3", 0.065, 0.07, 0.1), 0.4 * hiss(0.035, 400, 1600, 60))),
    "pound": (CLEAR, lambda: mix(knock(0.22, 80), 0.5 * hiss(0.07, 500, 2200, 40))),
    "refill": (SOFT, lambda: mix(notes(GLASS, "D6 A6", 0.05, 0.2), 0.5 * sweep(SINE, 0.14, 590, 1175, decay=9))),
    "revive": (CLEAR, lambda: notes(SQUARE, "D4 A4 D5 F#5 A5 D6", 0.06, 0.15, 0.3)),
    "roar": (LOUD, roar),
    "shoot": (FREQUENT, lambda: sweep(PULSE, 0.12, 1300, 650, 400, decay=16)),
    "slam": (LOUD, lambda: mix(knock(0.45, 66), 0.6 * hiss(0.12, 500, 2200, 28))),
    "spark": (FREQUENT, spark),
    "spin": (FREQUENT, lambda: mix(sweep(SAW, 0.16, 240, 520, 900, decay=8), 0.4 * hiss(0.1, 1200, 4000, 20))),
    "spit": (SOFT, lambda: mix(sweep(SAW, 0.14, 200, 560, 380, 240, decay=10), 0.4 * hiss(0.05, 900, 2600, 40))),
    "splash": (SOFT, splash),
    "spring": (CLEAR, lambda: warble(FLUTE, glide(0.33, 150, 380, 520, 580), 20, 0.14, 5)),
    "switch": (SOFT, lambda: mix(hiss(0.035, 1500, 4500, 70), after(0.02, notes(TRIANGLE, "A5 E6", 0.06, 0.08)))),
    "talk": (FREQUENT, lambda: notes(PULSE, "A4 B4", 0.035, 0.04)),
    "thud": (FREQUENT, lambda: knock(0.06, 250)),
    "victory": (LOUD, victory),
    "wall_jump": (FREQUENT, lambda: mix(sweep(SQUARE, 0.12, 330, 560, 780, decay=11), hiss(0.04, 900, 3200, 55))),
    "warp": (CLEAR, warp),
}


def master(sound: Signal, level: float) -> Signal:
    """Halves the rate, which synth leaves room for, and sets the level."""
    sound = sound[::2]
    # The offset is taken out under a window, so that the ends stay at zero.
    window = np.hanning(len(sound))
    sound = sound - window * sound.sum() / window.sum()
    span = RATE // 2 // 20
    loudest = np.sqrt(np.convolve(sound**2, np.ones(span) / span).max())
    return np.asarray(sound * min(level / loudest, PEAK / abs(sound).max()))


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (level, play) in EFFECTS.items():
        save([master(play(), level)], RATE // 2, folder / f"{name}.wav")
