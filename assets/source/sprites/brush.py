"""Shapes and shading that the sprites share."""

from collections.abc import Iterable
from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Field, Mask, Picture, Point, grow, rim, shift
from paint import inlay, tongue
from palette import FIRE, GEM, GRASS, INK, MOSS, ROCK, WHITE, Ramp

EMBER: Ramp = (ROCK[1], *FIRE)
AURA: Ramp = (MOSS[1], *GEM, WHITE)


def grid(rows: Iterable[Iterable[Picture]]) -> Picture:
    """Lays frames out as a sheet. Short rows are padded."""
    strips = [np.hstack(list(row)) for row in rows]
    width = max(strip.shape[1] for strip in strips)
    return np.vstack([np.pad(strip, ((0, 0), (0, width - strip.shape[1]))) for strip in strips])


def polar(centre: Point, angle: float, radius: float) -> Point:
    return (centre[0] + cos(angle) * radius, centre[1] + sin(angle) * radius)


def mirrored(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def inset(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = ~grow(~mask)
    return mask


def star(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    """Four concave points, centred on the pixel that holds (x, y)."""
    across, down = abs(canvas.x - int(x) - 0.5), abs(canvas.y - int(y) - 0.5)
    return np.asarray(across**0.55 + down**0.55 <= radius**0.55, bool)


def part(canvas: Canvas, mask: Mask, ramp: Ramp, shadow: int = 1) -> None:
    canvas.fill(grow(mask), INK)
    canvas.bevel(mask, ramp, shadow)


def roundness(canvas: Canvas, mask: Mask) -> Field:
    """The light on a ball that fills the mask's bounds, from 0 to 1."""
    xs, ys = canvas.x[mask], canvas.y[mask]
    across = (canvas.x - xs.min() + 0.5) / (np.ptp(xs) + 1)
    down = (canvas.y - ys.min() + 0.5) / (np.ptp(ys) + 1)
    return np.asarray(1.08 - np.hypot((across - 0.38) * 0.9, down - 0.24) * 1.22, float)


def blob(canvas: Canvas, mask: Mask, ramp: Ramp, edge: int = INK) -> None:
    canvas.fill(grow(mask), edge)
    canvas.shade(mask, ramp, roundness(canvas, mask) * len(ramp))


def tint(canvas: Canvas, mask: Mask, ramp: Ramp, steps: int) -> None:
    """Moves the pixels that are in a ramp along it, and leaves the others."""
    inlay(canvas, mask, ramp, tuple(ramp[min(max(index + steps, 0), len(ramp) - 1)] for index in range(len(ramp))))


def block(canvas: Canvas, mask: Mask, ramp: Ramp, level: int, depth: int = 1, edge: int = INK) -> None:
    """A chiselled piece whose face is `ramp[level]`. It casts a shadow on what is already drawn in that ramp."""
    tint(canvas, shift(grow(mask), 0, depth), ramp, -1)
    canvas.fill(grow(mask), edge)
    canvas.fill(mask, ramp[level])
    canvas.fill(rim(mask, depth, 0) | rim(mask, 0, depth), ramp[level - 1])
    canvas.fill(rim(mask, 0, -max(depth - 1, 1)), ramp[level + 1])


def carve(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    """A groove, whose lower lip catches the light."""
    tint(canvas, mask, ramp, -2)
    tint(canvas, shift(mask, 0, 1) & ~mask, ramp, 1)


def moss(canvas: Canvas, left: int, top: int, lengths: str) -> None:
    """A patch that hangs from a ledge, with one digit per column."""
    patch = np.zeros_like(canvas.opaque)
    for column, length in enumerate(lengths):
        patch |= canvas.box(left + column, top, 1, int(length))
    canvas.bevel(patch & canvas.opaque, GRASS[2:5])


def blaze(canvas: Canvas, foot: Point, half_width: float, height: float, frame: int, ramp: Ramp = FIRE) -> None:
    """A fire of three tongues that loops in four frames. Each colour is a smaller copy of the same tongues."""
    phase = frame * pi / 2
    for index, colour in enumerate(ramp):
        scale = 1 - index / (len(ramp) + 0.6)
        half = half_width * scale
        for offset, tall, wide in ((0, 1, 0.85), (-0.55, 0.66, 0.48), (0.55, 0.72, 0.48)):
            reach = height * tall * scale * (0.9 + 0.1 * sin(phase + offset * 4))
            up, sway, girth = tongue(canvas, foot[1], reach, phase - offset * 3, 0.62)
            middle = foot[0] + half * (offset * (0.7 + up * 0.8) + sway * 0.2)
            canvas.fill(abs(canvas.x - middle) < girth**1.3 * half * wide, colour)
