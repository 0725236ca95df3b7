"""Plays scores.txt, which explains its own notation, into seamless loops. Needs oggenc from vorbis-tools."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from audio import synth
from audio.synth import (
    RATE,
    Signal,
    Timbre,
    band,
    clock,
    glide,
    hertz,
    mix,
    noise,
    pitch,
    pitch_class,
    shape,
    tone,
    wobble,
)

# The RMS level of every track.
LOUDNESS = 0.09
# Leaves room under 0.5 for the encoder's overshoot.
PEAK = 0.44
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7)}

Bars = list[list[str]]


@dataclass(frozen=True)
class Instrument:
    gain: float
    timbre: Timbre = synth.SINE
    pan: float = 0
    echo: float = 1
    # Chord tones are taken from this note upwards, so that they move little from one chord to the next.
    lowest: str = "G3"
    attack: float = 0.005
    decay: float = 0
    release: float = 0.06
    damping: float = 0
    vibrato: float = 0
    chorus: float = 0


INSTRUMENTS = {
    "lead": Instrument(1, synth.PULSE, -0.1, attack=0.008, decay=0.9, damping=0.5, vibrato=0.006),
    "flute": Instrument(0.85, synth.FLUTE, 0.1, attack=0.04, decay=0.45, release=0.14, vibrato=0.005),
    "horn": Instrument(0.95, synth.SAW, -0.1, attack=0.03, decay=0.4, release=0.1, damping=0.3, vibrato=0.004),
    "second": Instrument(0.42, synth.TRIANGLE, 0.45, attack=0.03, decay=0.4, release=0.1, vibrato=0.005),
    "bell": Instrument(0.95, synth.GLASS, -0.2, decay=2, release=0.9, damping=0.8),
    "drip": Instrument(0.5, synth.SINE, 0.6, echo=1.6, lowest="B5", decay=18),
    "harp": Instrument(0.55, synth.SAW, -0.45, decay=4, release=0.3, damping=2.2),
    "chip": Instrument(0.34, synth.SQUARE, 0.5, lowest="B3", decay=9, release=0.03, damping=3),
    "pad": Instrument(0.17, synth.FLUTE, 0.3, echo=0.5, attack=0.35, decay=0.1, release=0.45, chorus=0.003),
    "organ": Instrument(0.2, (1, 0.6, 0.2, 0.3, 0, 0.1), 0.3, lowest="E3", attack=0.08, release=0.15, chorus=0.002),
    # The overtones of these two carry the bass on speakers too small for its fundamental.
    "bass": Instrument(0.9, (1, 0.5, 0.3, 0.14, 0.08), echo=0, lowest="A1", decay=2, release=0.025, damping=1.5),
    "drone": Instrument(0.55, (1, 0.45, 0.2, 0.06), echo=0, lowest="B1", attack=0.04, decay=0.3, release=0.15),
    "kick": Instrument(1.2, echo=0),
    "tom": Instrument(1.1, pan=-0.15, echo=0.6),
    "snare": Instrument(1.15, pan=0.1, echo=0.4),
    "hat": Instrument(0.42, pan=-0.35, echo=0.2),
    "cymbal": Instrument(0.3, pan=0.3),
}


@dataclass
class Track:
    name: str
    tempo: float
    beats: float
    echo: float
    chords: Bars = field(default_factory=list)
    parts: dict[str, Bars] = field(default_factory=dict)

    @property
    def bar_seconds(self) -> float:
        return self.beats * 60 / self.tempo


@dataclass
class Step:
    """Times are in bars."""

    text: str
    chord: str
    start: float
    length: float


def read(text: str) -> Iterator[Track]:
    for block in re.split(r"^track ", re.sub(r"(?m)^#.*", "", text), flags=re.MULTILINE)[1:]:
        heading, *phrases = block.split("\nchords ")
        name, tempo, beats, echo = heading.split()
        track = Track(name, float(tempo), float(beats), float(echo))
        playing: dict[str, Bars] = {}
        for phrase in phrases:
            for line in f"chords {phrase}".strip().splitlines():
                part, bars = line.split(maxsplit=1)
                playing[part] = [bar.split() for bar in bars.split("|")]
            chords = playing.pop("chords")
            for part, pattern in playing.items():
                played = track.parts.setdefault(part, [["."]] * len(track.chords))
                played += [pattern[bar % len(pattern)] for bar in range(len(chords))]
            track.chords += chords
        yield track


def steps(bars: Bars, chords: Bars) -> list[Step]:
    result: list[Step] = []
    for number, (bar, harmony) in enumerate(zip(bars, chords, strict=True)):
        # A chord that fills a bar has to follow a change in the middle of it.
        texts = bar * len(harmony) if bar == ["*"] else bar
        for index, text in enumerate(texts):
            if text == "-":
                result[-1].length += 1 / len(texts)
            else:
                chord = harmony[index * len(harmony) // len(texts)]
                result.append(Step(text, chord, number + index / len(texts), 1 / len(texts)))
    return [step for step in result if step.text != "."]


def pitches(step: Step, lowest: int) -> list[int]:
    symbol, _, slash = step.chord.partition("/")
    root_name = symbol.removesuffix("sus").removesuffix("m")
    root = pitch_class(root_name)
    voicing = sorted(lowest + (root + interval - lowest) % 12 for interval in QUALITIES[symbol[len(root_name) :]])
    bass = lowest + (pitch_class(slash or root_name) - lowest) % 12
    if step.text.isdigit():
        octave, index = divmod(int(step.text) - 1, len(voicing))
        return [voicing[index] + 12 * octave]
    relative = {"*": voicing, "r": [bass], "f": [bass + (root + 7 - bass) % 12], "o": [bass + 12]}
    return relative.get(step.text) or [pitch(step.text)]


@cache
def note(instrument: Instrument, number: int, seconds: float) -> Signal:
    seconds += instrument.release
    # Vibrato comes in late, as a player's does, and leaves short notes plain.
    depth = instrument.vibrato * np.clip((clock(seconds) - 0.18) / 0.3, 0, 1)
    frequency = wobble(glide(seconds, hertz(number)), 5.4, depth)
    sound = tone(frequency, instrument.timbre, instrument.damping)
    if instrument.chorus:
        for detune in (instrument.chorus, -0.7 * instrument.chorus):
            sound += 0.3 * tone(frequency * (1 + detune), instrument.timbre, instrument.damping)
    return shape(sound, instrument.decay, instrument.attack, instrument.release + 0.02)


@cache
def drums() -> dict[str, Signal]:
    return {
        "kick": shape(tone(glide(0.16, 170, 70, 54, 48, 45), synth.TRIANGLE), 16, 0.002),
        "tom": mix(shape(tone(glide(0.4, 150, 95, 86, 82, 80), synth.FLUTE), 11), shape(noise(0.1, 150, 700), 45) / 2),
        "snare": mix(shape(noise(0.18, 900, 5000), 22, 0.002), shape(tone(glide(0.1, 230, 160), synth.SINE), 30) / 2),
        "hat": shape(noise(0.07, 5500, 9000), 55, 0.002),
        "cymbal": shape(noise(1.4, 3500, 8000), 3, release=0.4),
    }


def perform(track: Track, part: str) -> Signal:
    instrument = INSTRUMENTS[part]
    length = round(len(track.chords) * track.bar_seconds * RATE)
    # Twice the length, so that what rings past the end can be folded back onto the start.
    tape = np.zeros(2 * length)
    for step in steps(track.parts[part], track.chords):
        if part in drums():
            sound = drums()[part] * {"X": 1, "x": 0.55}[step.text]
        else:
            seconds = round(step.length * track.bar_seconds, 4)
            sound = mix(*(note(instrument, number, seconds) for number in pitches(step, pitch(instrument.lowest))))
        start = round(step.start * track.bar_seconds * RATE)
        tape[start : start + len(sound)] += sound
    return instrument.gain * (tape[:length] + tape[length:])


def room(track: Track, side: int) -> Signal:
    """What one ear hears after a click: a wash of reverberation, and echoes that bounce from side to side."""
    seconds = 1 + 2.5 * track.echo
    wash = shape(noise(seconds, 200, 3000, side), 6 / seconds, attack=0.04)
    delay = 0.75 * 60 / track.tempo
    echoes = (
        synth.after(delay * count, np.array([0.55 * (0.25 + 0.3 * track.echo) ** (count - 1)]))
        for count in range(1 + side, 7, 2)
    )
    return track.echo * mix(0.3 * wash / np.linalg.norm(wash), *echoes)


def render(track: Track) -> Signal:
    length = round(len(track.chords) * track.bar_seconds * RATE)
    stereo, send = np.zeros((2, length)), np.zeros(length)
    for part in track.parts:
        sound, instrument = perform(track, part), INSTRUMENTS[part]
        stereo += np.outer(np.sqrt([(1 - instrument.pan) / 2, (1 + instrument.pan) / 2]), sound)
        send += instrument.echo * sound
    # A product of spectra is a circular convolution, so the echoes wrap round too.
    spectrum = np.fft.rfft(send) * band(length, 180, 3500)
    for side in range(2):
        stereo[side] += np.fft.irfft(spectrum * np.fft.rfft(room(track, side), length), length)
    stereo -= stereo.mean(axis=1, keepdims=True)
    stereo *= LOUDNESS / stereo.std()
    # Only the rare peaks above the knee are rounded off.
    knee = 0.7 * PEAK
    plain = np.clip(stereo, -knee, knee)
    return np.asarray(plain + (PEAK - knee) * np.tanh((stereo - plain) / (PEAK - knee)))


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        source = Path(scratch) / "track.wav"
        for track in read(Path(__file__).with_name("scores.txt").read_text()):
            synth.save(list(render(track)), RATE, source)
            target = folder / f"{track.name}.ogg"
            # The serial number is random unless it is given.
            subprocess.run(["oggenc", "--quiet", "--quality=1", "--serial=1", "-o", target, source], check=True)
