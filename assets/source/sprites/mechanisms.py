"""The parts of puzzles, and the hazards."""

from math import pi

import numpy as np

from canvas import Canvas, Picture, border, from_text, grow, rim
from palette import AMETHYST, BLUE, GOLD, INK, NEAR_PEAK, STONE, WHITE, WOOD
from sprites.brush import AURA, EMBER, blob, block, carve, grid, inset, mirrored, moss, polar, star, tint

BLADE = (STONE[0], STONE[1], *NEAR_PEAK)
BRASS = (WOOD[1], *GOLD)


def gate(golden: bool) -> list[Picture]:
    """Drawn as one barrier and cut in three, so that the frames meet."""
    canvas = Canvas(32, 96)
    ramp = BRASS if golden else STONE[1:]
    canvas.fill(canvas.box(2, 0, 28, 96), INK)
    canvas.fill(canvas.box(4, 0, 24, 96), WOOD[0] if golden else STONE[0])
    for y in range(-2, 96, 16):
        block(canvas, canvas.box(3, y, 26, 4), ramp, 1)
    for left, width in ((2, 4), (10, 3), (19, 3), (26, 4)):
        bar = canvas.box(left, 0, width, 96)
        block(canvas, bar, ramp, 2)
        canvas.fill(rim(bar, -1, 0), ramp[3])
    canvas.fill(mirrored(canvas.box(3, 0, 2, 96)) & (canvas.y % 16 < 1), ramp[4])
    for y in (19, 48, 76):
        if golden:
            blob(canvas, canvas.ellipse(16, y, 7.4, 7.4), GOLD)
            hole = ["..kk..", ".kkkk.", ".kkkk.", "..kk..", "..kk..", ".kkkk.", ".kkkk."]
            canvas.paste(from_text(hole, {"k": INK}), 13, y - 4)
        else:
            diamond = abs(canvas.x - 16) + abs(canvas.y - y)
            block(canvas, diamond < 9, STONE, 4)
            canvas.fill(diamond < 6, AURA[0])
            canvas.shade(diamond < 5, AURA, 1.0 + (canvas.x < 16) + (canvas.y < y))
    for top in (1, 88):
        block(canvas, canvas.box(1, top, 30, 7), ramp, 3 - golden, 2)
        carve(canvas, canvas.box(3, top + 2, 26, 2) & ((canvas.x + 1) % 4 < 2), ramp)
    return list(np.vsplit(canvas.pixels, 3))


def plate(pressed: bool) -> Picture:
    canvas = Canvas(48, 8)
    top = 4 if pressed else 1
    pad = canvas.box(7, top, 34, 6) | canvas.box(6, top + 1, 36, 6)
    block(canvas, pad, AURA if pressed else GOLD, 3 if pressed else 1, edge=AURA[1] if pressed else INK)
    if pressed:
        canvas.fill(canvas.box(8, 0, 32, 3) & (canvas.x % 5 < 1) & (canvas.y > canvas.x % 2), AURA[3])
    else:
        canvas.fill(canvas.box(10, 2, 28, 2) & ((abs(canvas.x - 24) + canvas.y) % 5 < 2), GOLD[0])
    block(canvas, canvas.box(1, 6, 46, 1), STONE, 2, edge=AURA[2] if pressed else INK)
    canvas.fill(canvas.y > 7, INK)
    block(canvas, mirrored(canvas.polygon((1, 6), (1, 5), (3, 3), (5, 3), (5, 6))), STONE, 3)
    return canvas.pixels


def switch(on: bool) -> Picture:
    canvas = Canvas(24, 24)
    glow = AURA if on else AMETHYST
    blob(canvas, canvas.ellipse(12, 12, 10.4, 10.4), STONE[2:])
    blob(canvas, canvas.ellipse(12, 12, 7, 7), AURA[1:2] if on else (STONE[0],))
    studs = mirrored(canvas.box(1, 10, 3, 4))
    block(canvas, studs | studs.T, GOLD, 1 + on)
    diamond = abs(canvas.x - 12) * 1.25 + abs(canvas.y - 12)
    canvas.shade(diamond < 7, glow, np.where(canvas.x < 12, 2.0, 1.0) + (canvas.y < 12) + on)
    canvas.fill(star(canvas, 10, 9, 4 if on else 0.5), WHITE)
    return canvas.pixels


def crate() -> Picture:
    canvas = Canvas(32, 32)
    canvas.shade(~canvas.opaque, WOOD, np.where(canvas.x % 5 < 1, 1.0, 2.0))
    canvas.fill(canvas.box(12, 8, 1, 4) | canvas.box(22, 18, 1, 5) | canvas.box(7, 12, 1, 4), WOOD[3])
    block(canvas, canvas.stroke((4, 28), (28, 4), 3), WOOD, 3, edge=WOOD[0])
    block(canvas, canvas.box(1, 1, 30, 30) & ~canvas.box(5, 5, 22, 22), WOOD, 3, edge=WOOD[0])
    canvas.fill(canvas.box(11, 3, 6, 1) | canvas.box(15, 28, 7, 1) | canvas.box(2, 13, 1, 6), WOOD[2])
    corner = mirrored(canvas.box(1, 1, 7, 4) | canvas.box(1, 1, 4, 7))
    block(canvas, corner | corner[::-1], STONE, 2)
    rivet = mirrored(canvas.box(3, 3, 1, 1))
    canvas.fill(rivet | rivet[::-1], STONE[5])
    canvas.fill(~canvas.box(1, 1, 30, 30), INK)
    return canvas.pixels


def ball() -> Picture:
    """Lit from the front, since the game turns the picture."""
    canvas = Canvas(32, 32)
    radius, angle = np.hypot(canvas.x - 16, canvas.y - 16), np.arctan2(canvas.y - 16, canvas.x - 16)
    stone = radius < 15.1
    canvas.shade(stone, STONE, 2.0 + (radius < 13.7) + (radius < 10.5))
    swirl = ((angle - radius / 7) / (2 * pi) * 3 % 1 * radius < 3.4) & (radius < 13)
    canvas.fill(grow(swirl) & stone, STONE[1])
    canvas.shade(swirl, AURA, 3.4 - radius / 7)
    canvas.fill(canvas.line((16, 1), (17, 4), (15, 6)) | canvas.line((27, 24), (24, 23)), STONE[1])
    canvas.fill(radius < 5.2, STONE[0])
    canvas.shade(radius < 4.2, GOLD, 3.7 - radius / 1.6)
    canvas.outline(INK)
    return canvas.pixels


def plank() -> Picture:
    canvas = Canvas(48, 8)
    block(canvas, canvas.box(1, 1, 46, 6), WOOD, 3)
    along = canvas.x % 16
    canvas.fill(canvas.box(0, 3, 48, 1) & (abs(along - 5) < 3) | canvas.box(0, 5, 48, 1) & (along > 9), WOOD[2])
    block(canvas, mirrored(canvas.box(1, 1, 5, 6)), BLUE, 2)
    canvas.fill(mirrored(canvas.box(3, 3, 1, 2)), GOLD[2])
    return canvas.pixels


def pivot() -> Picture:
    canvas = Canvas(32, 32)
    block(canvas, canvas.box(9, 18, 14, 3), WOOD, 2)
    block(canvas, mirrored(canvas.stroke((15, 5), (6.5, 26), 2.5)), WOOD, 3)
    block(canvas, canvas.box(1, 26, 30, 5), STONE, 3)
    carve(canvas, mirrored(canvas.box(10, 27, 1, 4)), STONE)
    moss(canvas, 1, 26, "342321")
    blob(canvas, canvas.ellipse(16, 5, 4.4, 4.2), GOLD)
    canvas.fill(canvas.box(15, 4, 2, 2), WOOD[0])
    return canvas.pixels


def saw(frame: int) -> Picture:
    canvas = Canvas(32, 32)
    radius, angle = np.hypot(canvas.x - 16, canvas.y - 16), np.arctan2(canvas.y - 16, canvas.x - 16)
    blade = radius < 10.3 + 5.4 * ((angle * 8 / (2 * pi) - frame / 4) % 1)
    blade &= (radius < 15.2) & inset(grow(blade))
    canvas.shade(blade, BLADE, 3.5 + (radius > 9) + np.cos(angle * 2 - pi / 2) * 0.9)
    canvas.fill(rim(blade, 0, -1), WHITE)
    canvas.fill(border(radius < 9), BLADE[1])
    blob(canvas, radius < 5.4, EMBER[:4])
    for bolt in range(4):
        canvas.fill(canvas.ellipse(*polar((16, 16), (bolt + frame / 4) * pi / 2, 3.4), 0.8, 0.8), EMBER[5])
    canvas.fill(radius < 1, INK)
    canvas.outline(INK)
    return canvas.pixels


def spikes(frame: int) -> Picture:
    canvas = Canvas(32, 32)
    for x, top in ((3.5, 10), (19.5, 10), (11.5, 1), (27.5, 1)):
        spike = abs(canvas.x - x) < (canvas.y - top) * (0.165 if top < 5 else 0.2)
        canvas.fill(grow(spike), INK)
        canvas.shade(spike, BLADE, 1.0 + (top < 5) + 2 * (canvas.x <= x) + (abs(canvas.x - x) < 0.5 + canvas.y / 14))
    block(canvas, canvas.box(0, 28, 32, 3), STONE, 2)
    tint(canvas, canvas.box(0, 29, 32, 1) & (canvas.x % 8 < 1), STONE, 3)
    x, y = ((11, 13), (11, 4), (27, 13), (27, 4))[frame]
    canvas.fill(star(canvas, x, y, 4 if frame % 2 else 3), WHITE)
    return canvas.pixels


def hazards() -> Picture:
    return grid([draw(frame) for frame in range(4)] for draw in (saw, spikes))
