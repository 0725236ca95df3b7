"""Five loops for a whistle, a strummed guitar, a bass and a shaker."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from audio import synth
from audio.synth import FLUTE, GLASS, PULSE, RATE, TRIANGLE, Signal, Timbre, glide, noise, shape, tone, wobble


@dataclass(frozen=True)
class Song:
    """The melody has one word for each eighth note: "-" holds the last note and "." rests. Each bar has a chord."""

    eighth: float
    bar: int
    swing: float
    chords: str
    melody: str


SONGS = {
    "title": Song(
        0.27,
        6,
        0,
        "G Em C D G Bm C D C D Bm Em Am D G G",
        """B4 - D5 G5 - A5   B5 - - G5 - E5   E5 - G5 C6 - B5   A5 - - - . D5
           B4 - D5 G5 - A5   B5 - D6 F#5 - -   G5 - E5 C5 - E5   D5 - - - . .
           E5 G5 C6 E6 - C6   D6 - A5 F#5 - A5   B5 - F#5 D5 - F#5   G5 - - E5 - .
           C5 E5 A5 C6 - B5   A5 - E5 F#5 - A5   G5 - - - - -   . . . . D5 C5""",
    ),
    "orchard": Song(
        0.215,
        8,
        0.2,
        "G C G D G C D G Em Bm C G Am Em C D",
        """D5 G5 . G5 B5 - A5 G5   E5 G5 . E5 C5 - . E5   D5 G5 . A5 B5 D6 B5 G5   A5 - F#5 D5 E5 F#5 . .
           D5 G5 . G5 B5 - A5 G5   E5 G5 . C6 E6 - D6 C6   A5 . D6 . F#5 E5 F#5 A5   G5 - D5 B4 G4 . . .
           B5 - - G5 E5 . G5 A5   B5 - - F#5 D5 . . .   C6 - B5 C6 G5 . E5 G5   D5 - B4 D5 G5 - . .
           A5 . C6 A5 E5 - A5 B5   G5 . B5 G5 E5 - . .   E5 F#5 G5 A5 C6 - B5 G5   A5 - - . D6 . F#5 .""",
    ),
    "pond": Song(
        0.24,
        6,
        0,
        "C G Am Em C G Am D Em C G D C D G G",
        """E5 - G5 E5 - C5   D5 - - B4 - .   C5 E5 A5 G5 - E5   G5 - - - . .
           E5 - G5 C6 - A5   B5 - G5 D5 - .   E5 - A5 G5 - E5   F#5 - - D5 - .
           B4 E5 G5 B5 - -   A5 G5 E5 G5 - -   D5 G5 A5 B5 - D6   A5 - - - . .
           G5 - E5 C6 - G5   F#5 - D5 A5 - F#5   G5 - - D5 - B4   G4 - - . . D5""",
    ),
    "treetops": Song(
        0.18,
        8,
        0.1,
        "Em C G D Em C D D C D Bm Em C D G G",
        """E5 . E5 G5 B5 - A5 G5   E5 - G5 - C6 - . .   B5 . B5 A5 G5 - D5 G5   F#5 - A5 - D5 - . .
           E5 . E5 G5 B5 - D6 B5   C6 - G5 - E5 - G5 .   A5 . A5 G5 F#5 - E5 F#5   A5 - - - . . D5 .
           E5 G5 C6 - E6 - C6 .   D6 - A5 - F#5 - A5 .   B5 - F#5 - D5 F#5 B5 A5   G5 - E5 - B4 - . .
           C5 E5 G5 C6 B5 - G5 .   D5 F#5 A5 D6 C6 - A5 .   B5 - G5 - D6 - B5 -   G5 - - - . . F#5 .""",
    ),
    "queen": Song(
        0.15,
        8,
        0.05,
        "Em Em C B Em Em Am B Am Em C B Am Em B B",
        """E5 F5 E5 D#5 E5 . B4 .   E5 F#5 G5 F#5 E5 - . .   G5 A5 G5 F#5 G5 . E5 .   F#5 - D#5 - B4 - . .
           E5 F5 E5 D#5 E5 . G5 .   B5 C6 B5 A#5 B5 - . .   C6 . A5 . E5 . A5 C6   B5 - - - F#5 - . .
           A5 . A5 B5 C6 - A5 .   G5 . G5 A5 B5 - G5 .   E5 G5 C6 G5 E5 G5 C6 .   D#6 - B5 - F#5 - . .
           C6 B5 A5 . E5 . A5 .   B5 A5 G5 . E5 . G5 .   F#5 G5 F#5 F5 F#5 . B5 .   D#5 - F#5 - B4 . D#5 .""",
    ),
}


def note(pitch: int, seconds: float, timbre: Timbre, decay: float, vibrato: float = 0) -> Signal:
    hertz = synth.hertz(pitch)
    return shape(tone(wobble(glide(seconds, hertz, hertz), 5.5, vibrato), timbre, decay / 2), decay, attack=0.008)


def render(song: Song) -> Signal:
    words, chords = song.melody.split(), song.chords.split()
    assert len(words) == len(chords) * song.bar
    track = np.zeros(round(len(words) * song.eighth * RATE))

    def play(step: int, sound: Signal, gain: float, delay: float = 0) -> None:
        start = round(((step + step % 2 * song.swing) * song.eighth + delay) * RATE)
        # What rings past the end sounds at the start, so the loop has no seam.
        track[(start + np.arange(len(sound))) % len(track)] += gain * sound

    for step, word in enumerate(words):
        if word not in "-.":
            held = next(i for i, later in enumerate([*words[step + 1 :], "."], 1) if later != "-")
            whistle = note(synth.pitch(word), held * song.eighth * 0.92, FLUTE, 1.5, 0.004)
            play(step, whistle, 0.5)
            play(step, whistle, 0.09, 2 * song.eighth)
            play(step, note(synth.pitch(word) - 12, 0.3, GLASS, 12), 0.2)
        chord, beat = chords[step // song.bar], step % song.bar
        root = 40 + (synth.pitch_class(chord[0]) - 4) % 12
        if beat % 4 == 0 and (beat == 0 or song.swing):
            play(step, note(root + 7 * (beat > 0), song.eighth * 2.5, TRIANGLE, 4), 0.6)
            play(step, shape(tone(glide(0.1, 130, 50), TRIANGLE), 25), 0.3)
        elif beat % 2 == 0:
            for i, interval in enumerate((0, 3 if chord.endswith("m") else 4, 7)):
                play(step, note(55 + (root + interval - 55) % 12, 0.35, PULSE, 9), 0.17, 0.012 * i)
        play(step, shape(noise(0.06, 3500, 7500, seed=beat), 55), 0.14 if beat % 4 == 2 else 0.06)
    return np.asarray(track * 0.6 / np.abs(track).max())


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        source = Path(scratch) / "song.wav"
        for name, song in SONGS.items():
            synth.save([render(song)[::2]], RATE // 2, source)
            target = folder / f"{name}.ogg"
            subprocess.run(["oggenc", "--quiet", "--quality=-1", "--serial=1", "-o", target, source], check=True)
