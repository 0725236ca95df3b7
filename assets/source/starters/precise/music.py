"""Two loops in B minor: a music-box waltz for the title, and a ticking climb. Needs oggenc from vorbis-tools.

A bar is its chord, bass first, and its tune in eighth notes, where `-` holds a note and `.` rests.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from audio import synth
from audio.synth import FLUTE, RATE, TRIANGLE, Signal, Timbre, glide, hertz, pitch, shape, tone

from .sounds import bell, puff, sweep

CHORDS = {
    "Bm": "B2 F#3 B3 D4 F#4",
    "G": "G2 G3 B3 D4 F#4",
    "D": "D3 F#3 A3 D4 E4",
    "A": "A2 E3 A3 C#4 E4",
    "Em": "E2 G3 B3 D4 E4",
    "F#": "F#2 F#3 A#3 C#4 E4",
}
WALTZ = """
    Bm F#5 - B5 - C#6 D6 | G B5 - - - F#5 - | D A5 - F#5 - E5 D5 | A E5 - - - . .
    Em G5 - B5 - D6 E6 | Bm D6 - - C#6 B5 - | G D5 - F#5 - B5 G5 | F# F#5 - - - . .
    G B5 - D6 - F#6 - | D E6 - - D6 A5 - | Em G5 - B5 - E6 D6 | Bm F#5 - - - D5 -
    G G5 - F#5 - D5 B4 | F# C#5 - E5 - A#5 - | Bm B5 - - - - - | Bm . . . . D5 E5
"""
CLIMB = """
    Bm B4 - - F#5 - - E5 F#5 | Bm D5 - - - . . B4 C#5 | G D5 - - G5 - - F#5 D5 | A E5 - - - - - . .
    Bm B4 - - F#5 - - A5 B5 | D A5 - - F#5 - - E5 D5 | Em E5 - - G5 - F#5 E5 - | F# C#5 - - - - - . .
    G B5 - - A5 B5 - D6 - | A C#6 - - A5 - - E5 - | D F#5 - A5 - E6 - D6 C#6 | Bm B5 - - - - - F#5 A5
    G B5 - - G5 - - D5 - | Em E5 - G5 - B5 - A5 G5 | F# F#5 - - - E5 - C#5 - | F# A#4 - - - - - . .
"""
# When a sound starts, in eighth notes, and the sound.
Events = Iterator[tuple[float, Signal]]


def bars(score: str) -> Iterator[tuple[list[int], list[str]]]:
    for bar in re.split(r"[|\n]", score.strip()):
        chord, *steps = bar.split()
        yield [pitch(note) for note in CHORDS[chord].split()], steps


def notes(steps: list[str]) -> Iterator[tuple[int, int, int]]:
    """The step, pitch and length of each note."""
    for step, name in enumerate(steps):
        if name not in "-.":
            rest = [*steps[step + 1 :], "."]
            yield step, pitch(name), 1 + next(i for i, later in enumerate(rest) if later != "-")


def held(note: int, seconds: float, timbre: Timbre, decay: float, attack: float = 0.008) -> Signal:
    frequency = synth.wobble(glide(seconds, hertz(note), hertz(note)), 5, 0.003)
    return shape(tone(frequency, timbre), decay, attack, max(attack, 0.06))


def waltz(eighth: float) -> Events:
    for number, (chord, steps) in enumerate(bars(WALTZ)):
        start = 6 * number
        yield start, 0.3 * held(chord[0], 6 * eighth, TRIANGLE, 0.9, 0.03)
        for step, voice in enumerate((1, 2, 3, 4, 3), 1):
            yield start + step, 0.13 * bell(chord[voice], 1, 4)
        for note in chord[2:4]:
            yield start, 0.05 * held(note, 7 * eighth, FLUTE, 0, 0.5)
        for step, note, _ in notes(steps):
            yield start + step, 0.36 * bell(note, 1.8, 2.6)


def climb(eighth: float) -> Events:
    kick, tick, tock, brush = (
        sweep(0.14, 120, 48),
        puff(0.04, 4000, 8000),
        puff(0.05, 1500, 3000),
        puff(0.16, 900, 5000),
    )
    for number, (chord, steps) in enumerate(bars(CLIMB)):
        start = 8 * number
        for step, length in ((0, 3), (3, 3), (6, 2)):
            yield start + step, 0.34 * held(chord[0], length * eighth, TRIANGLE, 2)
        for step, voice in enumerate((1, 3, 4, 2, 3, 4, 2, 3)):
            yield start + step, 0.12 * held(chord[voice], 0.3, synth.PULSE, 9)
            yield start + step, 0.07 * (tock if step % 2 else tick)
        for step in (0, 4):
            yield start + step, 0.26 * kick
            if number >= 8:
                yield start + step + 2, 0.14 * brush
        for step, note, length in notes(steps):
            yield start + step, 0.2 * held(note, length * eighth, FLUTE, 1.2, 0.02)
            yield start + step, 0.13 * bell(note + (12 if number < 8 else 0), 0.7, 6)


def loop(events: Events, eighth: float, length: int) -> Signal:
    """What rings on past the end, echoes included, wraps round to the start."""
    result = np.zeros(round(length * eighth * RATE))
    for start, signal in events:
        result[(round(start * eighth * RATE) + np.arange(len(signal))) % len(result)] += signal
    delay = round(1.5 * eighth * RATE)
    result = result + 0.2 * np.roll(result, delay) + 0.08 * np.roll(result, 2 * delay)
    return np.asarray(result * 0.6 / np.abs(result).max())


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary:
        for name, play, eighth, length in (("title", waltz, 0.3, 96), ("climb", climb, 0.25, 128)):
            source = Path(temporary) / f"{name}.wav"
            synth.save([loop(play(eighth), eighth, length)[::2]], RATE // 2, source)
            target = folder / f"{name}.ogg"
            subprocess.run(["oggenc", "--quiet", "--quality=0", "--serial=1", "-o", target, source], check=True)
