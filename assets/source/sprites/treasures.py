"""What the players collect."""

from math import pi

import numpy as np

from canvas import Canvas, Picture, grow, rim
from palette import BLUE, CLEAR, CLOUD, GEM, GOLD, GRASS, INK, WHITE, WOOD
from sprites.brush import AURA, EMBER, blaze, blob, block, grid, part, polar, star


def orb(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    radius = (5.2, 5.7, 6.2, 5.7)[frame]
    blob(canvas, canvas.ellipse(8, 8, radius, radius), GRASS[2:], GRASS[0])
    canvas.fill(canvas.box(7, 5, 2, 6) | canvas.box(5, 7, 6, 2), WHITE)
    canvas.fill(star(canvas, *polar((8, 8), (frame - 0.5) * pi / 2, 7.5), 1.2), GOLD[3])
    return canvas.pixels


def gem(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    half = np.minimum(canvas.y + 1.5, (15 - canvas.y) * 0.85)
    across = (canvas.x - 8) / half.clip(0.1)
    stone = (abs(across) < 1) & (canvas.y > 2) & (canvas.y < 15)
    # Facets slide by a quarter of their period each frame, so the stone seems to turn.
    facet = np.floor(np.arcsin(across.clip(-1, 1)) * 1.2 - frame / 2 + 0.5) % 2
    canvas.shade(stone, GEM, facet + (canvas.y < 6))
    canvas.fill(stone & canvas.box(0, 6, 16, 1) | rim(stone, 0, -1) & (canvas.x < 11), GEM[2])
    canvas.outline(INK)
    canvas.fill(star(canvas, 5, 4, (0.5, 3, 1.2, 0.5)[frame]), WHITE)
    return canvas.pixels


def boots() -> Picture:
    canvas = Canvas(24, 24)
    boot = canvas.box(9, 7, 7, 13) | canvas.ellipse(16, 19, 6.4, 4.6) & (canvas.y < 20)
    block(canvas, boot, BLUE, 2, 2)
    block(canvas, canvas.box(9, 20, 4, 2) | canvas.box(9, 20, 13, 1) | canvas.box(15, 20, 7, 2), WOOD, 2)
    block(canvas, canvas.box(8, 4, 9, 3), GOLD, 2)
    canvas.fill(canvas.box(14, 10, 2, 1) | canvas.box(14, 12, 2, 1) | canvas.box(18, 16, 2, 1), GOLD[3])
    for tip in ((3.5, 16), (2.2, 10.5), (2.5, 3.5)):
        feather = canvas.stroke((10, 14), tip, 2.2, 1.1)
        canvas.fill(grow(feather) & ~np.isin(canvas.pixels, CLOUD), INK)
        canvas.bevel(feather, (CLOUD[0], CLOUD[2], CLOUD[2]))
    canvas.bevel(canvas.ellipse(11, 14, 1.7, 1.7), GOLD[1:])
    return canvas.pixels


def feather() -> Picture:
    canvas = Canvas(24, 24)
    vane = canvas.polygon((5, 17), (5, 12), (9, 6), (15, 2), (22, 1), (21, 7), (18, 13), (12, 17))
    vane &= ~(canvas.line((16, 11), (20, 11)) | canvas.line((10, 4), (10, 7)))
    canvas.shade(vane, AURA, 2.0 + 2 * (canvas.x + canvas.y < 23) - (canvas.x - canvas.y > 10))
    canvas.fill(vane & (canvas.x + canvas.y > 23) & (canvas.y % 3 < 1), AURA[1])
    canvas.fill(canvas.line((8, 14), (18, 4)), AURA[0])
    canvas.bevel(canvas.path([(2.5, 21.5), (5, 18), (9, 14)], 0.9), GOLD[1:])
    canvas.outline(INK)
    canvas.fill(canvas.line((10, 21), (18, 21), (20, 19), (20, 17), (18, 17)), CLOUD[2])
    return canvas.pixels


def ember() -> Picture:
    canvas = Canvas(24, 24)
    blaze(canvas, (12, 21), 10, 24, 0, EMBER[1:5])
    canvas.outline(INK)
    cup = canvas.ellipse(12, 15, 8.4, 8) & (canvas.y > 19 - abs(canvas.x - 12) / 2)
    part(canvas, cup, GOLD[:3])
    blob(canvas, canvas.ellipse(12, 15, 4.8, 4.8), (*EMBER[2:], WHITE), EMBER[0])
    return canvas.pixels


def key() -> Picture:
    canvas = Canvas(24, 24)
    shaft = canvas.box(10, 11, 3, 12) | canvas.box(13, 16, 4, 2) | canvas.box(13, 20, 4, 2) | canvas.box(13, 18, 2, 2)
    block(canvas, shaft, GOLD, 2)
    bow = canvas.ellipse(11.5, 4.6, 3.8, 3.6) | canvas.ellipse(8, 8, 3.6, 3.6) | canvas.ellipse(15, 8, 3.6, 3.6)
    blob(canvas, bow | canvas.box(9, 10, 5, 3), GOLD)
    canvas.fill(canvas.ellipse(11.5, 7.5, 2.6, 2.6), INK)
    canvas.fill(canvas.box(10, 6, 3, 3), CLEAR)
    return canvas.pixels


def pickups() -> Picture:
    return grid([draw(frame) for frame in range(4)] for draw in (orb, gem))


def items() -> Picture:
    return grid([[boots(), feather(), ember(), key()]])
