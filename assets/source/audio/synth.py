"""Additive synthesis for the effects and the music. A signal is an array of samples at RATE."""

import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Timbre = tuple[float, ...]

RATE = 44100
# Harmonics fade out below this, so nothing aliases even at half of RATE.
CEILING = 9000

# The strength of each harmonic. The series are cut short to round off the chip waveforms they are named after.
SINE: Timbre = (1,)
TRIANGLE: Timbre = (1, 0, -0.11, 0, 0.04, 0, -0.02)
SQUARE: Timbre = (1, 0, 0.3, 0, 0.14, 0, 0.06, 0, 0.02)
PULSE: Timbre = (1, 0.62, 0.27, 0, -0.12, -0.11, -0.05, 0, 0.02)
SAW: Timbre = (1, 0.5, 0.31, 0.21, 0.15, 0.1, 0.07, 0.045, 0.03, 0.015)
FLUTE: Timbre = (1, 0.28, 0.14, 0.04, 0.02)
GLASS: Timbre = (1, 0.12, 0, 0.25, 0, 0, 0.06)

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    return (SEMITONES[name[0]] + name.count("#") - name.count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI number of a note such as F#4."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, *stops: float) -> Signal:
    """Frequencies that pass through evenly spaced `stops`, in straight lines of pitch."""
    return np.asarray(np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(stops)), np.log(stops))))


def wobble(signal: Signal, rate: float, depth: float | Signal) -> Signal:
    """Vibrato when applied to frequencies, tremolo when applied to sound."""
    return np.asarray(signal * (1 + depth * np.sin(2 * np.pi * rate * clock(len(signal) / RATE))))


def tone(frequency: Signal, timbre: Timbre, damping: float = 0) -> Signal:
    """With `damping`, higher harmonics die sooner, as on a plucked string."""
    time, phase = clock(len(frequency) / RATE), 2 * np.pi * np.cumsum(frequency) / RATE
    result = np.zeros(len(frequency))
    for harmonic, strength in enumerate(timbre, 1):
        if strength:
            audible = np.clip((CEILING - harmonic * frequency) / 3000, 0, 1)
            result += strength * audible * np.exp(-damping * (harmonic - 1) * time) * np.sin(harmonic * phase)
    return result / float(np.linalg.norm(timbre))


def band(length: int, low: float, high: float) -> Signal:
    """A gentle band-pass, as gains for the spectrum of `length` samples."""
    frequency = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-3)
    return np.asarray(1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 6)))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    length = round(seconds * RATE)
    # RandomState, unlike Generator, gives the same numbers in every version of numpy.
    white = np.random.RandomState(seed).standard_normal(length)
    coloured = np.fft.irfft(np.fft.rfft(white) * band(length, low, high), length)
    # Rounding off the rare spikes lets noise be as loud as a tone under the same peak.
    return np.asarray(np.tanh(0.6 * coloured / coloured.std()))


def shape(signal: Signal, decay: float = 0, attack: float = 0.003, release: float = 0.03) -> Signal:
    """Fades in from zero and out to zero, dying away by `decay` nepers a second in between."""
    time = clock(len(signal) / RATE)
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(edges * np.pi / 2) ** 2 * np.exp(-decay * time))


def mix(*layers: Signal) -> Signal:
    result = np.zeros(max(map(len, layers)))
    for layer in layers:
        result[: len(layer)] += layer
    return result


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(round(seconds * RATE)), signal])


def save(channels: Sequence[Signal], rate: int, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.round(np.column_stack(channels) * 32767).astype("<i2").tobytes())
