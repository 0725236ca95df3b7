"""The effects: soft snow, small bells and clockwork, tuned to the music's B minor."""

from pathlib import Path

import numpy as np

from audio import synth
from audio.synth import GLASS, SINE, TRIANGLE, Signal, Timbre, after, glide, hertz, mix, noise, pitch, shape, tone


def bell(note: float, seconds: float, decay: float) -> Signal:
    frequency = glide(seconds, hertz(note), hertz(note))
    strike = shape(tone(frequency * 2.76, SINE), decay * 5 + 8)
    return shape(tone(frequency, GLASS, 3), decay) + 0.18 * strike


def chime(notes: str, gap: float, ring: float = 0.35) -> Signal:
    return mix(*(after(i * gap, bell(pitch(note), ring, 4 / ring)) for i, note in enumerate(notes.split())))


def sweep(seconds: float, *stops: float, timbre: Timbre = TRIANGLE) -> Signal:
    return shape(tone(glide(seconds, *stops), timbre), 2.2 / seconds)


def puff(seconds: float, low: float, high: float, attack: float = 0.003) -> Signal:
    return shape(noise(seconds, low, high, int(low)), 3.5 / seconds, attack)


def ratchet(count: int, gap: float, low: float) -> Signal:
    return mix(*(after(i * gap, puff(0.05, low * (1 + i % 3 * 0.3), low * 3)) for i in range(count)))


def effects() -> dict[str, tuple[Signal, float]]:
    """Each sound and its peak. Those heard all the time are the quietest."""
    return {
        "jump": (mix(sweep(0.1, 247, 440, 494), 0.4 * puff(0.06, 900, 3500)), 0.36),
        "double_jump": (mix(sweep(0.13, 370, 740), 0.4 * after(0.04, chime("F#6", 0, 0.15))), 0.36),
        "wall_jump": (mix(sweep(0.1, 294, 587), 0.8 * puff(0.05, 1500, 5000)), 0.38),
        "land": (mix(puff(0.09, 300, 2000), 0.6 * sweep(0.06, 130, 70)), 0.28),
        "dash": (mix(puff(0.22, 700, 5000, 0.03), 0.35 * sweep(0.16, 880, 330, 196)), 0.5),
        "spring": (shape(tone(synth.wobble(glide(0.3, 147, 494, 587), 28, 0.1), TRIANGLE), 8), 0.48),
        "hurt": (mix(sweep(0.16, 620, 160, timbre=synth.SQUARE), puff(0.1, 600, 4000)), 0.5),
        "down": (mix(0.6 * chime("F6 C6 F#5 B4", 0.04, 0.22), puff(0.25, 400, 4000), sweep(0.2, 190, 55)), 0.58),
        "hit": (mix(sweep(0.08, 420, 180), puff(0.06, 1200, 4500)), 0.42),
        "thud": (mix(sweep(0.2, 120, 50), 0.6 * puff(0.16, 90, 800)), 0.55),
        "break": (mix(ratchet(4, 0.035, 900), 0.3 * chime("A6 E6 C#6", 0.03, 0.12)), 0.48),
        "crumble": (mix(ratchet(7, 0.042, 420), 0.5 * puff(0.35, 120, 700)), 0.38),
        "bump": (sweep(0.08, 185, 110), 0.36),
        "gem": (chime("F#5 B5 C#6 F#6 B6", 0.05, 0.45), 0.48),
        "item": (chime("D5 A5 F#5 D6 E6 A6", 0.08, 0.45), 0.5),
        "refill": (mix(chime("E6 B6", 0.04, 0.22), 0.4 * sweep(0.12, 660, 1320, timbre=SINE)), 0.38),
        "checkpoint": (mix(0.7 * puff(0.25, 500, 3000, 0.06), after(0.1, chime("D5 A5 E6", 0.08, 0.55))), 0.48),
        "gate": (mix(ratchet(8, 0.055, 700), after(0.42, sweep(0.16, 150, 70))), 0.45),
        "switch": (mix(ratchet(2, 0.06, 1600), 0.5 * after(0.06, chime("F#5", 0, 0.14))), 0.38),
        "warp": (mix(chime("B4 E5 A5 D6", 0.06), 0.5 * puff(0.45, 1200, 5000, 0.2)), 0.42),
        "victory": (mix(chime("B4 D5 F#5 A5 E5 A5", 0.12), after(0.78, chime("D4 A4 F#5 D6", 0.02, 1.1))), 0.58),
        "talk": (sweep(0.055, 220, 262, 208, timbre=synth.FLUTE), 0.24),
        "menu": (chime("B5", 0, 0.08), 0.25),
        "confirm": (chime("F#5 B5", 0.07, 0.25), 0.38),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (signal, peak) in effects().items():
        halved = signal[::2]
        synth.save([halved * peak / np.abs(halved).max()], synth.RATE // 2, folder / f"{name}.wav")
