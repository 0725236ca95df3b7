"""The stock parts: one row for each, idle on the left and in its other state on the right."""

from math import pi

import numpy as np

from canvas import Canvas, Mask, Picture, border, grow
from palette import (
    AMETHYST,
    BLUE,
    CLOUD,
    FIRE,
    FUR,
    GEM,
    GOLD,
    GRASS,
    INK,
    MASONRY,
    PINK,
    ROCK,
    SLATE,
    STEEL,
    STONE,
    WHITE,
    WOOD,
    Ramp,
)
from sprites.brush import blob, block, carve, grid, inset, mirrored, moss, part, polar, star

RED: Ramp = (0x8A2140, 0xCF3550, 0xF5606B, PINK[2])


def slab(ramp: Ramp, level: int) -> Canvas:
    canvas = Canvas(32, 32)
    canvas.fill(~canvas.opaque, INK)
    block(canvas, canvas.box(1, 1, 30, 30), ramp, level, 2)
    return canvas


def rivets(canvas: Canvas, ramp: Ramp) -> None:
    canvas.bevel(mirrored(canvas.box(4, 4, 2, 2) | canvas.box(4, 25, 2, 2)), ramp)


def five_points(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    corners = (polar((x, y), (index - 2.5) * pi / 5, radius * (1, 0.48)[index % 2]) for index in range(10))
    return mirrored(canvas.polygon(*corners))


def crumbling(cracked: bool) -> Picture:
    canvas = slab(MASONRY, 6)
    for left, top, width, height in ((1, 1, 17, 9), (19, 1, 12, 9), (1, 11, 9, 10), (11, 11, 20, 10), (1, 22, 19, 9)):
        block(canvas, canvas.box(left, top, width, height), MASONRY, 6, edge=MASONRY[3])
    canvas.fill(~canvas.box(1, 1, 30, 30), INK)
    carve(canvas, canvas.line((24, 12), (22, 15), (24, 17)) | canvas.line((7, 23), (9, 26)), MASONRY)
    if cracked:
        cracks = canvas.line((13, 0), (11, 6), (17, 13), (13, 20), (17, 25), (15, 31))
        cracks |= canvas.line((0, 16), (6, 13), (13, 20)) | canvas.line((17, 13), (24, 17), (31, 12))
        cracks |= canvas.line((24, 17), (26, 26), (31, 28)) | canvas.line((6, 13), (4, 5))
        carve(canvas, grow(cracks), MASONRY)
        canvas.fill(cracks, INK)
    return canvas.pixels


def falling(angry: bool) -> Picture:
    canvas = slab(SLATE, 6)
    rivets(canvas, SLATE[4::2])
    if angry:
        eyes = mirrored(canvas.polygon((6, 10), (13, 14), (13, 16), (7, 16)))
        part(canvas, eyes, FIRE[1:])
        canvas.fill(mirrored(canvas.box(10, 13, 2, 3) | canvas.stroke((5, 8), (14, 13), 1.1)), INK)
        part(canvas, canvas.box(10, 21, 12, 4), (CLOUD[0], WHITE, WHITE))
        canvas.fill(mirrored(canvas.box(13, 21, 1, 4)), INK)
    else:
        carve(canvas, mirrored(canvas.box(7, 10, 6, 1)), SLATE)
        canvas.fill(mirrored(canvas.line((7, 14), (8, 15), (12, 15), (13, 14))) | canvas.box(13, 22, 6, 1), INK)
    moss(canvas, 17, 1, "1233243221")
    return canvas.pixels


def timed(gone: bool) -> Picture:
    if gone:
        canvas = Canvas(32, 32)
        dashes = ((canvas.x + 2) % 8 < 4) & ((canvas.y + 2) % 8 < 4)
        canvas.bevel(dashes & ~canvas.box(2, 2, 28, 28), AMETHYST[2:])
        return canvas.pixels
    canvas = slab(AMETHYST, 2)
    part(canvas, canvas.ellipse(16, 16, 9.5, 9.5), GOLD[:3])
    blob(canvas, canvas.ellipse(16, 16, 7, 7), STONE[3:], GOLD[0])
    canvas.fill(canvas.box(15, 10, 2, 7) | canvas.box(15, 15, 6, 2), INK)
    return canvas.pixels


def bonus(used: bool) -> Picture:
    ramp = STONE if used else GOLD
    canvas = slab(ramp, 2 if used else 1)
    rivets(canvas, ramp[:4:3] + ramp[3:4])
    emblem = five_points(canvas, 16, 17, 10.5)
    if used:
        canvas.bevel(emblem, (STONE[3], STONE[1], STONE[0]))
    else:
        blob(canvas, emblem, (*GOLD[2:], WHITE), WOOD[1])
    return canvas.pixels


def turret(firing: bool) -> Picture:
    canvas = Canvas(32, 32)
    back = 4 * firing
    block(canvas, canvas.box(14, 11, 13 - back, 8), STEEL, 3, 2)
    part(canvas, canvas.box(26 - back, 9, 3, 12), GOLD[:3])
    blob(canvas, canvas.ellipse(12, 16, 10, 10), STEEL[1:])
    blob(canvas, canvas.ellipse(12, 15, 3.5, 3.5), GOLD[1:] if firing else RED)
    block(canvas, canvas.box(2, 25, 26, 6), WOOD, 2, 2)
    canvas.fill(canvas.box(5, 27, 2, 2) | canvas.box(23, 27, 2, 2), GOLD[2])
    if firing:
        for radius, colour in ((9, FIRE[1]), (6, GOLD[2]), (3, WHITE)):
            canvas.fill((star(canvas, 28, 15, radius) | canvas.ellipse(28.5, 15.5, radius / 2.5, radius / 2)), colour)
    return canvas.pixels


def spawner(opened: bool) -> Picture:
    canvas = Canvas(32, 32)
    for x, y, width, height in ((16, 22, 14.5, 9.5), (16, 15, 13, 7), (16, 9, 10, 5), (16, 5, 5, 3.5)):
        blob(canvas, canvas.ellipse(x, y, width, height), ROCK[3:], ROCK[0])
    size = 7.5 if opened else 4
    mouth = canvas.ellipse(16, 22, size, size)
    canvas.bevel(grow(mouth), (ROCK[8], ROCK[2], ROCK[2]))
    canvas.fill(mouth, INK)
    if opened:
        canvas.fill(mirrored(canvas.box(12, 21, 3, 2) | canvas.box(12, 20, 1, 1)), GOLD[2])
    moss(canvas, 8, 6, "123321")
    return canvas.pixels


def bumper(lit: bool) -> Picture:
    canvas = Canvas(32, 32)
    radius = 15 if lit else 14
    blob(canvas, canvas.ellipse(16, 16, radius, radius), (*GOLD[1:], WHITE) if lit else BLUE)
    for index in range(8):
        canvas.fill(canvas.ellipse(*polar((16, 16), index * pi / 4, 11.4), 1.3, 1.3), WHITE if lit else GOLD[2])
    blob(canvas, canvas.ellipse(16, 16, 8, 8), (*RED[2:], WHITE) if lit else RED)
    return canvas.pixels


def refill(used: bool) -> Picture:
    canvas = Canvas(32, 32)
    reach = abs(canvas.x - 16) / 9 + abs(canvas.y - 16) / 13
    if used:
        canvas.fill(border(reach < 1) & (canvas.y % 4 > 1), GEM[2])
        return canvas.pixels
    canvas.shade(reach < 1, AMETHYST, 1.0 + (canvas.x < 16) + (canvas.y < 16) + (reach < 0.5))
    canvas.outline(INK)
    canvas.fill(star(canvas, 13, 11, 3) | star(canvas, 26, 7, 2) | star(canvas, 5, 24, 2), WHITE)
    return canvas.pixels


def villager(talking: bool) -> Picture:
    canvas = Canvas(32, 32)
    part(canvas, canvas.box(11, 29, 4, 2) | canvas.box(17, 29, 5, 2), WOOD[1:4])
    blob(canvas, canvas.ellipse(16, 26, 7.5, 9) & (canvas.y < 29), BLUE)
    canvas.bevel(canvas.box(17, 21, 5, 7), STONE[3:])
    blob(canvas, canvas.ellipse(16.5, 14, 7.5, 6), FUR[1:])
    canvas.fill(canvas.box(16, 12, 1, 3) | canvas.box(21, 12, 1, 3), INK)
    canvas.fill(canvas.box(13, 15, 2, 2), PINK[1])
    canvas.fill(canvas.box(18, 16, 3, 3) if talking else canvas.line((17, 16), (18, 17), (20, 17)), RED[0])
    blob(canvas, canvas.ellipse(16, 7, 6, 6) & (canvas.y < 8), GOLD)
    canvas.fill(canvas.box(10, 5, 12, 2), GRASS[2])
    part(canvas, canvas.ellipse(16, 9, 11.5, 1.8), GOLD[:3])
    blob(canvas, canvas.ellipse(26, 19, 2, 2) if talking else canvas.ellipse(12, 25, 2, 2), FUR[1:])
    return canvas.pixels


def arch(opened: bool) -> Picture:
    canvas = Canvas(32, 32)
    outer = canvas.ellipse(16, 15, 14, 14) | canvas.box(2, 15, 28, 16)
    inner = canvas.ellipse(16, 15, 8, 8) | canvas.box(8, 15, 16, 16)
    block(canvas, outer & ~inner, STONE, 3)
    carve(canvas, mirrored(canvas.box(2, 16, 5, 1) | canvas.box(2, 23, 5, 1) | canvas.line((6, 6), (9, 9))), STONE)
    if opened:
        canvas.shade(inset(inner), (*GOLD[1:], WHITE), 4.6 - np.hypot(canvas.x - 16, (canvas.y - 27) / 2.2) / 2.2)
    else:
        canvas.shade(inset(inner), WOOD, 1.0 + (canvas.x % 4 > 1) + (canvas.x % 4 > 2))
        canvas.bevel(inset(inner) & (canvas.y % 11 > 3) & (canvas.y % 11 < 6), STEEL[2:5])
    part(canvas, canvas.ellipse(16, 4, 2.4, 2.8), GEM if opened else STEEL[2:5])
    return canvas.pixels


def heart(lost: bool) -> Picture:
    canvas = Canvas(16, 16)
    form = mirrored(canvas.ellipse(4.8, 5.6, 3.7, 3.7) | canvas.polygon((2, 8), (7, 13), (7, 5)))
    blob(canvas, form, STEEL[1:4] if lost else RED[:3])
    canvas.fill(canvas.box(3, 4, 2, 1) | canvas.box(3, 5, 1, 1), STEEL[4] if lost else WHITE)
    return np.pad(canvas.pixels, 8)


def life(glinting: bool) -> Picture:
    """A clover of four leaves."""
    canvas = Canvas(16, 16)
    for x, y in ((4.5, 11.5), (11.5, 11.5), (4.5, 4.5), (11.5, 4.5)):
        leaf = canvas.ellipse(x, y, 3.6, 3.6)
        blob(canvas, leaf, GRASS[3:] if glinting else GRASS[2:], GRASS[0])
    blob(canvas, canvas.ellipse(8, 8, 2, 2), GOLD[1:], GRASS[0])
    canvas.fill(star(canvas, 12, 3, 3 if glinting else 0.5), WHITE)
    return np.pad(canvas.pixels, 8)


def bubble(later: bool) -> Picture:
    canvas = Canvas(16, 16)
    form = canvas.box(1, 3, 14, 7) | canvas.box(2, 2, 12, 9) | canvas.polygon((5, 10), (5, 14), (9, 10))
    part(canvas, form, (CLOUD[0], CLOUD[2], WHITE))
    for index in range(3):
        canvas.fill(canvas.box(4 + 3 * index, 6 - (index % 2 == later), 2, 2), BLUE[1])
    return np.pad(canvas.pixels, 8)


def badge(glinting: bool) -> Picture:
    canvas = Canvas(24, 24)
    blob(canvas, canvas.ellipse(12, 12, 11, 11), GOLD)
    blob(canvas, canvas.ellipse(12, 12, 8, 8), BLUE[1:] if glinting else BLUE[:3], GOLD[0])
    for top in (6, 11):
        depth = canvas.y - top - abs(canvas.x - 12)
        canvas.bevel((depth >= 0) & (depth < 3) & (abs(canvas.x - 12) < 5), (GOLD[2], GOLD[3], WHITE))
    canvas.fill(star(canvas, 19, 4, 4 if glinting else 0.5), WHITE)
    return np.pad(canvas.pixels, 4)


def sheet() -> Picture:
    blocks = (crumbling, falling, timed, bonus)
    rows = (*blocks, turret, spawner, bumper, refill, villager, arch, heart, life, bubble, badge)
    return grid(map(draw, (False, True)) for draw in rows)
