"""Back walls: dark and flat, so that they never pass for ground."""

from random import Random

import numpy as np

from canvas import TILE, Canvas, Picture, grow, rim, shift
from palette import CAVE, DUSK, EARTH, HALL, SUN, Ramp
from tileset.terrain import rock_tones


def rough(seed: int, ramp: Ramp) -> Picture:
    """The ground's stones, stood on end to tell them from it."""
    canvas = Canvas(TILE, TILE)
    tones = rock_tones(seed, lambda _x, _y: 0).T
    canvas.shade(~canvas.opaque, ramp, (tones > 2) * 1.0 + (tones > 4))
    return canvas.pixels


def bricks(seed: int) -> Canvas:
    canvas, random = Canvas(TILE, TILE), Random(seed)
    canvas.fill(~canvas.opaque, HALL[2])
    for row in range(4):
        for left in range(-8 * (row % 2), TILE, 16):
            brick = canvas.box(left, row * 8, 15, 7)
            tone = random.choice((3, 3, 4)) if 0 <= left <= 16 else 3
            canvas.fill(brick, HALL[tone])
            canvas.fill(brick & (canvas.y < row * 8 + 1), HALL[4])
    for _ in range(5):
        canvas.fill(canvas.box(random.randint(1, 28), random.randint(1, 30), 2, 1), HALL[2])
    return canvas


def window() -> Picture:
    canvas = bricks(1)
    opening = canvas.ellipse(16, 12, 6, 7) | canvas.box(10, 12, 12, 14)
    frame = grow(grow(grow(opening)))
    canvas.fill(grow(frame), HALL[1])
    canvas.bevel(frame, HALL[4:7])
    canvas.shade(opening, DUSK, canvas.y / 4 + 0.5 + canvas.dither() * 0.6)
    canvas.fill(canvas.box(13, 10, 1, 1), SUN[2])
    canvas.fill(rim(opening, 1, -1) | canvas.box(15, 5, 2, 21) | canvas.box(10, 15, 12, 1), HALL[1])
    canvas.bevel(canvas.box(5, 26, 22, 4), (HALL[1], HALL[5], HALL[7]))
    return canvas.pixels


def carving() -> Picture:
    """The beacon's sun."""
    canvas = bricks(2)
    panel = canvas.box(2, 2, 27, 27)
    canvas.fill(grow(panel), HALL[1])
    canvas.bevel(panel, (HALL[2], HALL[3], HALL[5]))
    x, y = canvas.x - 15.5, canvas.y - 15.5
    radius = np.hypot(x, y)
    rays = (radius > 7) & (radius < 9.5 + 2 * np.cos(np.arctan2(y, x) * 8)) & (np.cos(np.arctan2(y, x) * 8) > 0.2)
    sun = rays | (radius < 2.5) | (abs(radius - 5) < 0.9)
    canvas.fill(shift(sun, 0, 1), HALL[1])
    canvas.fill(sun, HALL[7])
    return canvas.pixels


def strip() -> Picture:
    cave, earth = ([rough(seed, ramp) for seed in (1, 3)] for ramp in (CAVE[2:5], EARTH[1:4]))
    return np.hstack([*cave, bricks(3).pixels, bricks(7).pixels, window(), carving(), *earth])
