"""Shapes and effects that sprites, tiles and backgrounds share."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from canvas import Canvas, Field, Mask, Picture, Point, grow, rim
from palette import FIRE, Ramp


def recolour(picture: Picture, dyes: Mapping[Ramp, Ramp]) -> Picture:
    result = picture.copy()
    for old, new in dyes.items():
        for before, after in zip(old, new, strict=True):
            result[picture == before] = after
    return result


def frames(draw: Callable[[int], Picture]) -> Picture:
    """The four frames of an animation, side by side."""
    return np.hstack([draw(frame) for frame in range(4)])


def tongue(canvas: Canvas, base: float, height: float, phase: float, belly: float) -> tuple[Field, Field, Field]:
    """For each row of a tongue of fire: how far up it is, its sway, and its girth, which is 0 beyond the ends."""
    up = (base - canvas.y) / height
    girth = np.sin((0.1 + 0.9 * up.clip(0, 1)) ** belly * np.pi) * ((up > 0) & (up < 1))
    return up, np.sin(up * 6 - phase) * up, girth


def flame(canvas: Canvas, x: float, base: float, half: float, height: float, frame: int) -> None:
    """A single tongue, for candles and torches."""
    up, sway, girth = tongue(canvas, base, height * (0.92, 1, 0.86, 0.96)[frame], frame * np.pi / 2, 0.6)
    across = abs(canvas.x - x - sway * half * 0.45) / half
    canvas.shade(across < girth, FIRE[1:], (girth - across) * 4.4 - up * 1.6 + 0.5)
    if half > 3:
        canvas.fill(canvas.box(x + (-3, -4, 2, 3)[frame], base - height + (2, -1, 1, -2)[frame], 1, 2), FIRE[2])


def crystal(canvas: Canvas, foot: Point, tip: Point, half: float, ramp: Ramp) -> None:
    """A pointed prism with three faces, in a ramp of five."""
    dx, dy = tip[0] - foot[0], tip[1] - foot[1]
    length = np.hypot(dx, dy)
    x, y = canvas.x - tip[0], canvas.y - tip[1]
    down, across = -(x * dx + y * dy) / length, (y * dx - x * dy) / length
    width = np.minimum(down * 0.7, half * (1.05 - 0.25 * down / length))
    body = (abs(across) < width) & (down < length + half)
    canvas.fill(grow(body), ramp[0])
    face = 2.0 + (across < -width * 0.35) - (across > width * 0.4)
    glint = (abs((down + across) / length - 0.45) < 0.04) & (face == 2)
    canvas.shade(body, ramp, face + (down < half * 1.9 - abs(across) * 0.4) + glint)
    canvas.fill(body & (abs(across + width * 0.35) < 0.55) & (down < length * 0.55), ramp[4])


def dripstone(canvas: Canvas, x: float, root: float, tip: float, half: float, ramp: Ramp) -> None:
    """A rippled cone that stands or hangs, in a ramp of five."""
    along = (canvas.y - tip) / (root - tip)
    width = 0.7 + half * (0.62 * along + 0.38 * along**4) + np.sin(canvas.y * 0.55 + x) * along * half * 0.07
    if tip < root:
        # Standing ones grow in blunt tiers, so that they are not taken for spikes.
        width = 1.2 + (half - 1) * np.abs(along) ** 0.85 - (canvas.y - tip) % 13 * along * 0.12
    across = (canvas.x - x) / np.maximum(width, 0.1)
    body = (along > 0) & (along <= 1) & (abs(across) < 1)
    canvas.fill(grow(body), ramp[0])
    ripple = (canvas.y + x + across**2 * 2 + 2 * np.sin(canvas.y / 7)) % 11 < 1.5
    canvas.shade(body, ramp[1:], 2.7 - abs(across + 0.45) * 1.7 - ripple * 0.9)
    canvas.fill(rim(body, -1, 0) & (along < 0.6), ramp[4])


def lathe(canvas: Canvas, x: float, profile: Sequence[Point], ramp: Ramp) -> Mask:
    """A round thing lit from the left, outlined in the ramp's darkest. `profile` is (y, radius) from the top down."""
    ys, radii = zip(*profile, strict=True)
    across = (canvas.x - x) / np.interp(canvas.y, ys, radii)
    body: Mask = (abs(across) < 1) & (canvas.y > ys[0]) & (canvas.y < ys[-1])
    canvas.fill(grow(body), ramp[0])
    canvas.shade(body, ramp[1:], (len(ramp) - 1) * (1 - abs(across + 0.4) * 0.68))
    return body


def inlay(canvas: Canvas, mask: Mask, old: Ramp, new: Ramp) -> None:
    """Changes the material under `mask` and keeps its shading."""
    canvas.pixels[mask] = recolour(canvas.pixels, {old: new})[mask]
