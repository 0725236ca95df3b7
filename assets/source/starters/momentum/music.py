"""Four loops for a twanging lead, a bass and hand drums."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from audio import synth
from audio.synth import FLUTE, PULSE, RATE, SAW, SINE, TRIANGLE, Signal, Timbre, glide, hertz, noise, pitch, shape, tone


@dataclass(frozen=True)
class Tune:
    """A bar is eight steps. In the melody `-` holds a note and `.` rests; in the drums D is low and t is high."""

    tempo: int
    lead: Timbre
    chords: str
    melody: str
    # Semitones above the chord's root, one for each step.
    bass: tuple[int | None, ...]
    # Two for each step.
    drums: str


TUNES = {
    "rush": Tune(
        164,
        SAW,
        "D D Eb D D D Cm D Gm Gm D D Eb Cm Eb D Gm Cm Eb D",
        """
        D4 D4 A4 - G4 F#4 G4 A4    - D5 - A4 Bb4 A4 F#4 .    G4 G4 Bb4 - Eb5 - D5 Bb4    A4 - - F#4 A4 - . .
        D4 D4 A4 - G4 F#4 G4 A4    - D5 - Eb5 F#5 Eb5 D5 .   Eb5 - C5 G4 - C5 Eb5 C5     D5 - - - . A4 Bb4 C5
        D5 - - G5 - - D5 -         Bb4 C5 D5 - C5 Bb4 G4 .   A4 - - D5 - - F#5 -         A5 - G5 F#5 Eb5 D5 A4 .
        Bb4 - Eb5 - G5 - F#5 G5    - Eb5 C5 - G4 - C5 D5     Eb5 D5 Bb4 G4 Bb4 - Eb5 -   D5 - - - A4 - . .
        G4 . G4 Bb4 . D5 . .       G4 . G4 C5 . Eb5 . .      G5 - Eb5 - Bb4 - G4 -       F#4 G4 A4 G4 F#4 Eb4 D4 .
        """,
        (0, 0, 12, 0, 7, 0, 12, 7),
        "D...t.D.D...t.t.",
    ),
    "canyon": Tune(
        148,
        FLUTE,
        "Am Am G Am F G Am Am Dm Am F E Dm Am E E",
        """
        A4 - - E5 - - D5 E5     A5 - - - E5 - . .       G5 - D5 B4 - D5 G5 -     E5 - - - - - . .
        F5 - - C5 - - A4 C5     D5 - - B4 G4 - B4 D5    C5 B4 A4 - E4 - G4 -     A4 - - - - - . .
        D5 - F5 - A5 - G5 F5    E5 - - C5 A4 - . .      C5 - F5 - A5 - G5 F5     E5 - - - G#5 - B5 -
        A5 - F5 D5 - F5 A5 -    E5 - C5 A4 - C5 E5 -    F5 E5 D5 B4 G#4 - B4 -   E5 - - - - - . .
        """,
        (0, 7, 7, 0, 7, 7, 12, 7),
        "D..tt.D.D..tt.t.",
    ),
    "works": Tune(
        176,
        PULSE,
        "Em Em F Em Em Em D Em Am Am Em Em F D F B",
        """
        E4 . E4 G4 . B4 . E5    - D5 B4 . G4 A4 B4 .    F4 . F4 A4 . C5 . F5     E5 - - B4 - - . .
        E4 . E4 G4 . B4 . E5    - G5 E5 . B4 D5 E5 .    F#5 - D5 A4 - D5 F#5 -   E5 - - - . B4 C5 D5
        E5 - - A5 - - E5 -      C5 D5 E5 - C5 B4 A4 .   B4 - - E5 - - G5 -       E5 D5 B4 G4 B4 - . .
        A4 C5 F5 - A5 - F5 -    A4 D5 F#5 - A5 - F#5 -  F5 E5 C5 A4 C5 - F5 -    F#5 - Eb5 - B4 - . .
        """,
        (0, 12, 0, 12, 0, 12, 7, 12),
        "D.t.D.t.D.t.D.tt",
    ),
    "title": Tune(
        104,
        FLUTE,
        "D Eb D Cm Gm D Eb D Gm Cm Eb D",
        """
        A4 - - D5 - - F#5 -     G5 - - Eb5 - - Bb4 -    A4 - D5 Eb5 F#5 - D5 -    C5 - - - - - . G4
        Bb4 - - D5 - - G5 -     F#5 - Eb5 D5 A4 - - -   G4 - Bb4 - Eb5 - C5 Eb5   D5 - - - - - . .
        G5 - - A5 Bb5 - G5 -    Eb5 - - G5 C5 - - -     Bb4 - G4 - Eb4 - G4 -     F#4 - - - - - . .
        """,
        (0, None, None, 7, None, None, 12, None),
        "D.....t.D...t...",
    ),
}


def pluck(note: int, seconds: float, timbre: Timbre, decay: float) -> Signal:
    frequency = synth.wobble(glide(seconds, hertz(note)), 6, np.minimum(synth.clock(seconds) * 0.025, 0.009))
    return shape(tone(frequency, timbre, 1.5), decay, 0.005)


def render(tune: Tune) -> Signal:
    step, chords = 30 / tune.tempo, tune.chords.split()
    assert len(tune.melody.split()) == 8 * len(chords)
    track = np.zeros(round(len(chords) * 8 * step * RATE))

    def add(at: float, sound: Signal) -> None:
        """What rings past the end comes round to the start."""
        track[(round(at * step * RATE) + np.arange(len(sound))) % len(track)] += sound

    melody = " ".join(tune.melody.split())
    for match in re.finditer(r"([A-G][#b]?\d)((?: -)*)", melody):
        at = melody.count(" ", 0, match.start())
        sound = pluck(pitch(match[1]), (1 + match[2].count("-")) * step, tune.lead, 1.8)
        add(at, 0.5 * sound)
        add(at + 1.5, 0.12 * sound)
    drums = {"D": 0.7 * shape(tone(glide(0.16, 150, 62, 50), SINE), 16), "t": 0.4 * shape(noise(0.11, 500, 5000), 30)}
    shaker = shape(noise(0.05, 4500, 8000, 3), 55)
    for bar, chord in enumerate(chords):
        root = pitch(chord.removesuffix("m") + "2")
        triad = (0, 3 if chord.endswith("m") else 4, 7, 12)
        for beat, interval in enumerate(tune.bass):
            if interval is not None:
                add(bar * 8 + beat, 0.42 * pluck(root + interval, step * (2.5 if None in tune.bass else 0.9), PULSE, 4))
            add(bar * 8 + beat, 0.16 * pluck(root + 12 + triad[(0, 2, 3, 1)[beat % 4]], step * 2, TRIANGLE, 5))
        for index, stroke in enumerate(tune.drums):
            add(bar * 8 + index / 2, shaker * (0.13 if index % 4 == 2 else 0.05))
            if stroke in drums:
                add(bar * 8 + index / 2, drums[stroke])
    return np.asarray(0.85 * np.tanh(track * 0.15 / track.std()))


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        source = Path(scratch) / "tune.wav"
        for name, tune in TUNES.items():
            synth.save([render(tune)[::2]], RATE // 2, source)
            target = folder / f"{name}.ogg"
            options = ["--quiet", "--quality=-1", "--resample=16000", "--serial=1"]
            subprocess.run(["oggenc", *options, "-o", target, source], check=True)
