"""Things that were built: the stone ruins and the timber ledges."""

from random import Random

import numpy as np

from canvas import TILE, Canvas, Field, Mask, Picture, border, grow, rim, shift
from palette import CLEAR, GEM, GOLD, GRASS, STONE, WOOD
from tileset.terrain import Solid

INNER, OUTER = 96, 128


def weather(canvas: Canvas, mask: Mask, random: Random, count: int) -> None:
    """Pits the stone under `mask`."""
    height, width = mask.shape
    for _ in range(count):
        pit = canvas.box(random.randrange(width), random.randrange(height), random.randint(1, 3), 1) & mask
        for level in range(2, len(STONE)):
            canvas.fill(pit & (canvas.pixels == STONE[level]), STONE[level - 1])


def dress(canvas: Canvas, stone: Mask, tone: int) -> None:
    """One block, with half of the joint around it."""
    face = stone & ~border(stone)
    canvas.fill(stone, STONE[1])
    canvas.bevel(face, STONE[tone - 1 : tone + 2], 2)


def ivy(canvas: Canvas, within: Mask, random: Random, x: float, y: float, length: int) -> None:
    for step in range(length):
        spread = 5 * (1 - step / length) + 1
        leaf = canvas.ellipse(x + random.uniform(-spread, spread), y + step * 1.5, 2.4, 1.8) & within
        canvas.fill(shift(leaf, 0, 1) & within, GRASS[1])
        canvas.bevel(leaf, GRASS[2:5] if random.random() < 0.6 else (GRASS[2], GRASS[2], GRASS[3]))


def arch(canvas: Canvas, radius: Field, turn: Field) -> Mask:
    """A quarter ring of carved wedges around a gilded track. `turn` runs from 0 to 1 along it."""
    ring = (radius >= INNER) & (radius <= OUTER)
    for index in range(6):
        wedge = ring & (np.floor(turn * 6) == index) & (radius > INNER + 7)
        canvas.fill(wedge, STONE[4 - index % 2])
        canvas.fill(rim(wedge, 0, 3), STONE[3 - index % 2])
        canvas.fill(rim(wedge, 0, -2), STONE[5 - index % 2])
        along = abs(turn * 6 - index - 0.5) * radius * np.pi / 12
        diamond = along + abs(radius - 115.5)
        if index % 2:
            canvas.fill(wedge & (diamond < 7), STONE[1])
            canvas.bevel(wedge & (diamond < 5.4), GEM, 2)
        else:
            groove = wedge & (abs(np.maximum(along, abs(radius - 115.5)) - 5) < 0.6)
            canvas.fill(shift(groove, 0, 1), STONE[5])
            canvas.fill(groove, STONE[2])
        canvas.fill(wedge & (along > radius * np.pi / 24 - 0.8), STONE[1])
    track = ring & (radius <= INNER + 7)
    canvas.fill(track, GOLD[1])
    canvas.fill(track & (radius < INNER + 3), GOLD[2])
    canvas.fill(track & (radius > INNER + 3) & (turn * 24 % 1 > 0.3) & (turn * 24 % 1 < 0.7), GOLD[0])
    canvas.fill(track & (radius > INNER + 5.8), STONE[0])
    canvas.fill(border(ring), STONE[0])
    return ring


def loop_top() -> Solid:
    """The upper right quarter."""
    canvas, random = Canvas(OUTER, OUTER), Random(2)
    radius = np.hypot(canvas.x, OUTER - canvas.y)
    turn = np.arctan2(canvas.x, OUTER - canvas.y) / (np.pi / 2)
    ring = arch(canvas, radius, 1 - turn)
    weather(canvas, ring, random, 220)
    moss = (7 + 2 * np.cos(turn * 75) + np.cos(turn * 170)) * np.clip((0.62 - turn) * 7, -1, 1)
    canvas.fill(ring & (OUTER - radius < moss + 1), GRASS[1])
    canvas.shade(ring & (OUTER - radius < moss), GRASS, 5.6 - 3.4 * (OUTER - radius) / np.maximum(moss, 1))
    ivy(canvas, ring, random, 66, 20, 12)
    ivy(canvas, ring, random, 104, 54, 22)
    return canvas.pixels, ring


def loop_base() -> Solid:
    """The lower right quarter down to the floor, which is tangent to its inner circle."""
    canvas, random = Canvas(OUTER, INNER), Random(4)
    radius = np.hypot(canvas.x, canvas.y)
    mask = radius >= INNER
    for row in range(8):
        for left in range(-10 * (row % 2), OUTER, 20):
            canvas.bevel(
                canvas.box(left, row * 12 + 1, 19, 11) & mask, STONE[1:4] if random.random() < 0.6 else STONE[2:5]
            )
    canvas.fill(mask & ~canvas.opaque, STONE[1])
    canvas.fill(mask & (radius < OUTER + 3), STONE[1])
    arch(canvas, radius, np.arctan2(canvas.x, canvas.y) / (np.pi / 2))
    canvas.fill(canvas.x > OUTER - 1, STONE[0])
    weather(canvas, mask, random, 200)
    ivy(canvas, mask, random, 121, 44, 22)
    for x in (84, 96, 110, 122):
        ivy(canvas, mask, random, x, random.randint(84, 90), 8)
    return canvas.pixels, mask


def blocks() -> Solid:
    """A carved block, a block of bricks, a lower half and an upper half."""
    canvas, random = Canvas(4 * TILE, TILE), Random(6)
    shapes = [(0, 32, 32), (0, 16, 16), (0, 16, 16), (16, 32, 16), (16, 32, 16), (0, 32, 16)]
    for left, (top, width, height) in zip((0, 32, 48, 32, 64, 96), shapes, strict=True):
        stone = Canvas(width + 2, height + 2)
        dress(stone, stone.box(1, 1, width, height), 4)
        canvas.paste(stone.pixels, left - 1, top - 1)
    diamond = abs(canvas.x - 16) + abs(canvas.y - 15)
    canvas.fill(diamond < 10, STONE[2])
    canvas.bevel(diamond < 8, GEM, 3)
    weather(canvas, canvas.opaque, random, 70)
    ivy(canvas, canvas.opaque, random, 55, 1, 9)
    return canvas.pixels, canvas.opaque


def pillar(rows: int, broken: bool) -> Picture:
    height = rows * TILE
    canvas, random = Canvas(TILE, height), Random(rows)
    shaft = canvas.box(7, 4, 18, height)
    flutes = np.array([4, 5, 5, 3, 5, 4, 4, 3, 4, 4, 3, 2, 3, 3, 2, 1, 2, 2], float)
    canvas.shade(shaft, STONE, flutes[np.clip(canvas.x.astype(int) - 7, 0, 17)])
    for y in range(height - 30, 16, -21):
        canvas.fill(canvas.box(7, y, 18, 1), STONE[2])
    slabs = [(5, height - 10, 22, 4), (2, height - 6, 28, 6)]
    if broken:
        gone = canvas.y < 8 + canvas.x * 0.5 + abs(canvas.x % 7 - 3.5) * 1.4
        canvas.fill(gone, CLEAR)
        canvas.fill(shaft & ~gone & shift(gone, 0, 2), STONE[5])
    else:
        canvas.fill(canvas.box(7, 12, 18, 2), STONE[2])
        slabs += [(5, 8, 22, 4), (2, 2, 28, 6)]
    for slab in slabs:
        canvas.bevel(canvas.box(*slab), (STONE[2], STONE[4], STONE[5]))
    weather(canvas, canvas.opaque, random, 25 * rows)
    reach = grow(canvas.opaque)
    ivy(canvas, reach, random, 21, height - 26 if broken else 2, 18)
    ivy(canvas, reach, random, 8, height - 9, 6)
    canvas.outline(STONE[1])
    return canvas.pixels


def ledge() -> Solid:
    """Left end, middle and right end."""
    canvas, random = Canvas(3 * TILE, TILE), Random(8)
    for x, direction in ((16, 1), (80, -1)):
        for reach in (-11, 11):
            canvas.bevel(canvas.stroke((x, 22), (x + reach * direction, 10), 1.8), WOOD[1:4])
        canvas.fill(canvas.box(x - 3, 9, 6, 18), WOOD[2])
        canvas.fill(canvas.box(x + 1, 9, 2, 18), WOOD[1])
        canvas.fill(canvas.box(x - 3, 19, 6, 4) & (canvas.y % 2 > 1), WOOD[4])
    canvas.outline(WOOD[0])
    deck = canvas.box(0, 0, 96, 10)
    canvas.fill(deck, WOOD[0])
    for left in range(0, 96, 16):
        plank = canvas.box(max(left, 1), 1, 15 - (left == 0), 8)
        canvas.bevel(plank, WOOD[2:5], 2)
        canvas.fill(canvas.box(left + random.randint(4, 6), random.randint(3, 5), random.randint(3, 6), 1), WOOD[2])
        canvas.fill(canvas.box(left + 2, 3, 1, 1) | canvas.box(left + 12, 3, 1, 1), WOOD[1])
    return canvas.pixels, deck


def post() -> Picture:
    """Stacks under the end of a ledge."""
    canvas = Canvas(TILE, TILE)
    canvas.fill(canvas.box(13, 0, 6, TILE), WOOD[2])
    canvas.fill(canvas.box(17, 0, 2, TILE) | canvas.box(15, 6, 1, 7) | canvas.box(14, 21, 1, 4), WOOD[1])
    canvas.fill(canvas.box(13, 3, 1, 16), WOOD[3])
    canvas.outline(WOOD[0])
    return canvas.pixels


def sign() -> Picture:
    canvas = Canvas(TILE, TILE)
    canvas.paste(post()[:, 12:20][:28], 10, 4)
    canvas.fill(canvas.box(11, 3, 6, 1), WOOD[0])
    board = canvas.polygon((2, 7), (23, 7), (29, 13), (29, 14), (23, 20), (2, 20))
    canvas.fill(grow(board), WOOD[0])
    canvas.bevel(board, WOOD[2:5], 2)
    arrow = canvas.box(6, 12, 12, 3) | canvas.polygon((18, 9), (22, 13), (18, 17))
    canvas.fill(shift(arrow, 0, 1), WOOD[1])
    canvas.fill(arrow, STONE[5])
    return canvas.pixels
