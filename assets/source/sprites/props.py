"""The spring, the moving platform and the application icon."""

import numpy as np

from canvas import Canvas, Picture, border, grow, rim
from palette import BLUE, CLEAR, CLOUD, GEM, GOLD, GRASS, INK, NEAR_PEAK, ROCK, SKY, STONE
from sprites.brush import grid


def spring_frame(height: int) -> Picture:
    canvas = Canvas(32, 32)
    top = 32 - height
    turns = 4 if height > 16 else 2
    canvas.fill(canvas.box(13, top + 4, 6, height), INK)
    canvas.fill(canvas.box(14, top + 4, 4, height), STONE[1])
    for turn in range(turns):
        coil = canvas.box(9, top + 6 + round((turn + 0.3) * (height - 10) / turns - 0.5), 14, 2)
        canvas.fill(grow(coil), INK)
        canvas.shade(coil, STONE, 5.9 - abs(canvas.x - 14) / 3.5 - rim(coil, 0, 1))
    base = canvas.box(4, 29, 24, 2)
    pad = canvas.box(1, top + 2, 30, 3) | canvas.box(2, top + 1, 28, 1)
    canvas.fill(grow(base | pad), INK)
    canvas.bevel(base, BLUE[1:])
    canvas.bevel(pad, GOLD[1:])
    canvas.fill(pad & (canvas.y > top + 2) & ((abs(canvas.x - 16) - canvas.y + top) % 6 < 2), GOLD[0])
    return canvas.pixels


def spring() -> Picture:
    return grid([map(spring_frame, (16, 10, 30))])


def platform() -> Picture:
    canvas = Canvas(48, 16)
    side, across = np.minimum(canvas.x, 48 - canvas.x), abs(canvas.x % 16 - 8)
    slab = (canvas.y < 7 + side) & (canvas.y < np.minimum(18.5 - across, 16).clip(13)) & (side + canvas.y > 1.5)
    canvas.fill(slab, STONE[3])
    canvas.fill(rim(slab, 0, 3) | slab & ((across > 7) | (canvas.y > 13)), STONE[2])
    canvas.fill(slab & (canvas.y < 5), STONE[4])
    canvas.fill(slab & (canvas.y < 2), STONE[5])
    canvas.fill(slab & canvas.box(0, 5, 48, 1), STONE[1])
    diamond = across + abs(canvas.y - 10)
    canvas.fill(diamond < 4.5, STONE[1])
    canvas.bevel(diamond < 3.5, GEM)
    canvas.fill(border(slab) | slab & ((side < 1) | (canvas.y < 1) | (canvas.y > 15)), STONE[0])
    return canvas.pixels


def icon() -> Picture:
    """A slope as heightmap columns, drawn at 32 px and enlarged so that it survives being scaled down."""
    canvas = Canvas(32, 32)
    canvas.shade(~canvas.opaque, SKY, canvas.y / 4.5)
    canvas.bevel(canvas.ellipse(9, 8, 3.7, 3.7), GOLD[1:])
    mountain = canvas.y > 14 + abs(canvas.x - 9.5)
    canvas.shade(mountain, NEAR_PEAK, (canvas.x < 10) + 2.0 * (canvas.y < 18 + canvas.x % 2))
    canvas.fill(canvas.box(15, 7, 6, 1) | canvas.box(16, 6, 3, 1), CLOUD[2])
    for index, top in enumerate((25, 23, 20, 16, 11, 5)):
        column = canvas.box(1 + index * 5, top, 5, 32)
        canvas.fill(grow(column) & ~np.isin(canvas.pixels, ROCK + GRASS), GRASS[0])
        canvas.shade(column, ROCK[3:], 4.9 - (canvas.y - top - 3) / 4.5)
        canvas.shade(rim(column, 1, 0), ROCK[2:], 3.9 - (canvas.y - top - 3) / 4.5)
        canvas.bevel(column & (canvas.y < top + 3), (GRASS[2], GRASS[4], GRASS[5]))
    badge = np.hypot(np.maximum(abs(canvas.x - 16) - 10, 0), np.maximum(abs(canvas.y - 16) - 10, 0)) < 5
    canvas.fill(~badge, CLEAR)
    canvas.outline(INK)
    return canvas.pixels.repeat(4, axis=0).repeat(4, axis=1)
