"""Tiles that any place can use: hazards, ladders, blocks to shoot, gems and things that hang."""

from random import Random

import numpy as np

from canvas import TILE, Canvas, Picture, from_text, grow, rim, shift
from paint import dripstone, flame, frames
from palette import BLUE, CLEAR, CLOUD, FIRE, GEM, GRASS, INK, PINK, ROCK, SLATE, STEEL, WHITE, WOOD

# All by tile id.
ROLES = {0: "hazard", 1: "hazard", 2: "ladder", 3: "ladder", 4: "breakable", 5: "tough", 8: "pickup"}
HEIGHTS = {0: 12, 4: TILE, 5: TILE}
ANIMATED = (8, 12, 20)


def spikes() -> Picture:
    canvas = Canvas(TILE, TILE)
    across = canvas.x % 8 - 3.5
    blade = abs(across) < (canvas.y - 17) * 0.33
    canvas.shade(blade, STEEL, 4 - np.sign(across) - (canvas.y > 26))
    canvas.fill(blade & (across == 0) & (canvas.y < 23), WHITE)
    canvas.outline(STEEL[0])
    canvas.fill(canvas.y > 28, STEEL[0])
    canvas.bevel(canvas.box(0, 29, TILE, 2), STEEL[2:5], 0)
    return canvas.pixels


def brambles() -> Picture:
    """Drawn three tiles wide and high and cropped, so that the stems run on into any neighbour."""
    canvas, random = Canvas(3 * TILE, 3 * TILE), Random(3)
    stems = [(16, 1.5, False, 0), (15, 4.0, True, 0), (6, 0.5, True, 0), (25, 3.0, False, 1)]
    stems += [(24, 2.2, True, 1), (8, 5.4, False, 1)]
    for middle, phase, upright, front in stems:
        tile = Canvas(3 * TILE, 3 * TILE)
        points = [(float(t), TILE + middle + 4 * np.sin(t * np.pi / 16 + phase)) for t in range(0, 97, 2)]
        stem, thorns = tile.path(points, 1.7), tile.opaque
        for index in range(16, 32, 3):
            (x, y), side = points[index], (-1) ** index
            thorns |= tile.stroke((x, y), (x + random.choice((-2, 2)), y + side * 6), 1.7, 0.3)
        thorns |= np.roll(thorns, TILE, 1) | np.roll(thorns, -TILE, 1)
        if upright:
            stem, thorns = stem.T, thorns.T
        canvas.fill(grow(stem | thorns), INK)
        canvas.fill(thorns, PINK[front])
        canvas.fill(thorns & ~grow(grow(stem)), PINK[front * 2])
        canvas.bevel(stem, (ROCK[1], ROCK[3], PINK[0]) if front else ROCK[:3])
    return canvas.pixels[TILE : 2 * TILE, TILE : 2 * TILE]


def ladder(top: bool) -> Picture:
    canvas = Canvas(TILE, TILE)
    side = abs(canvas.x - 16)
    canvas.bevel((side < 9) & (abs(canvas.y % 8 - 4.5) < 1.5), WOOD[2:])
    rails = (abs(side - 9.5) < 1.5) & (canvas.y > top)
    canvas.fill(rails, WOOD[3])
    canvas.fill(rim(rails, 1, 0), WOOD[2])
    canvas.fill((abs(side - 9.5) < 0.5) & (canvas.y % 8 == 4.5), WOOD[1])
    if top:
        canvas.bevel((abs(side - 9.5) < 2.5) & (abs(canvas.y - 3.5) < 2.5), STEEL[3:])
    canvas.outline(WOOD[0])
    return canvas.pixels


def block(edge: int, dark: int, face: int, light: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    body = canvas.box(1, 1, 30, 30) & (abs(canvas.x - 16) + abs(canvas.y - 16) < 29)
    canvas.fill(body, face)
    canvas.fill(rim(body, -2, -2), light)
    canvas.fill(rim(body, 2, 3), dark)
    canvas.outline(edge)
    return canvas


def clay() -> Picture:
    canvas, random = block(ROCK[0], ROCK[4], ROCK[6], ROCK[8]), Random(2)
    for _ in range(16):
        canvas.fill(canvas.box(random.randint(3, 26), random.randint(3, 26), 2, 1), random.choice((ROCK[5], ROCK[7])))
    cracks = canvas.path([(12, 1), (15, 7), (12, 11), (16, 16), (14, 22), (19, 26), (18, 31)], 0.7)
    cracks |= canvas.path([(1, 19), (7, 20), (10, 16), (16, 16), (22, 12), (25, 14), (31, 10)], 0.6)
    cracks |= canvas.path([(22, 12), (23, 6)], 0.5) | canvas.path([(7, 20), (6, 25)], 0.5)
    canvas.fill(shift(cracks, 1, 1) & (canvas.pixels != ROCK[0]), ROCK[7])
    canvas.fill(cracks | canvas.ellipse(16, 16, 2.2, 1.8), ROCK[1])
    return canvas.pixels


def strongbox() -> Picture:
    canvas = block(STEEL[0], STEEL[1], STEEL[1], STEEL[2])
    x, y = abs(canvas.x - 16), abs(canvas.y - 16)
    for band in ((abs(x - 12) < 2) & (y < 15), (abs(y - 12.5) < 2.5) & (x < 15)):
        canvas.fill(grow(band), STEEL[0])
        canvas.bevel(band, (STEEL[2], STEEL[3], STEEL[4]))
    rivets = (abs(y - 12.5) < 0.5) & ((abs(x - 12) < 1) | (abs(x - 4) < 1))
    canvas.fill(shift(rivets, 0, 1), STEEL[1])
    canvas.fill(rivets, STEEL[5])
    mark = Canvas(TILE, TILE)
    flame(mark, 16, 23, 5, 15, 1)
    mark.fill(mark.y < 9, CLEAR)
    mark.outline(FIRE[0])
    canvas.paste(mark.pixels, 0, 0)
    return canvas.pixels


def chain() -> Picture:
    canvas = Canvas(TILE, TILE)
    x, y = abs(canvas.x - 16), abs(canvas.y % 16 - 8)
    link = (x < 4) & (x + y < 8) & (y < 6) & ((x > 2) | (y > 4))
    canvas.shade(link, STEEL, np.where(canvas.x < 16, 3.0, 2.0))
    canvas.outline(STEEL[0])
    canvas.fill((x < 2) & (y > 2), STEEL[0])
    canvas.shade((x < 1) & (y > 3), STEEL, np.where(canvas.x < 16, 4.0, 3.0))
    return canvas.pixels


def vines() -> Picture:
    canvas = Canvas(TILE, 3 * TILE)
    for x, phase, tone in ((9, 0.0, 1), (23, 2.0, 1), (15, 4.0, 2)):
        canvas.fill(abs(canvas.x - x - 2 * np.sin(canvas.y * np.pi / 16 + phase)) < 0.8, GRASS[tone])
        for index, y in enumerate(range(x % 8, 3 * TILE, 8)):
            leaf = canvas.ellipse(x + 2 * np.sin(y * np.pi / 16 + phase) + 2.5 * (-1) ** index, y, 2.5, 2)
            canvas.bevel(leaf, GRASS[tone : tone + 3])
    canvas.outline(GRASS[0])
    return canvas.pixels[TILE : 2 * TILE]


def gem(frame: int) -> Picture:
    rows = [
        "...llllll...",
        "..lwwllmmm..",
        ".lwwllllmmd.",
        "lllmllllmmdd",
        "wwwlllllllmm",
        "mllmmmmmmddd",
        ".mllmmmmddd.",
        "..mlmmmmdd..",
        "...mlmmdd...",
        "....mmmd....",
        ".....md.....",
    ]
    canvas = Canvas(TILE, TILE)
    canvas.paste(from_text(rows, {"d": GEM[0], "m": GEM[1], "l": GEM[2], "w": WHITE}), 10, 11)
    if frame in (1, 2):
        canvas.fill(canvas.opaque & (abs(canvas.x + canvas.y - 23 - frame * 5) < 1.5), WHITE)
    canvas.outline(BLUE[0])
    x, y = abs(canvas.x - 20.5), abs(canvas.y - 11.5)
    canvas.fill((x * y == 0) & (x + y < (0, 0, 2, 4)[frame]), WHITE)
    return canvas.pixels


def torch(frame: int) -> Picture:
    canvas = Canvas(TILE, TILE)
    canvas.bevel(abs(canvas.x - 16) + abs(canvas.y - 25) < 5.5, STEEL[1:4])
    canvas.shade(canvas.stroke((16, 19), (16, 29), 2.2, 1), WOOD, np.where(canvas.x < 16, 3.0, 2.0))
    canvas.bevel(canvas.box(13, 24, 6, 2), STEEL[2:5], 0)
    canvas.bevel(canvas.ellipse(16, 17, 5, 4) & (canvas.y > 17), STEEL[2:5])
    canvas.outline(STEEL[0])
    flame(canvas, 16, 17, 4.6, 15, frame)
    return canvas.pixels


def stalactites(*cones: tuple[int, int, int]) -> Picture:
    """Each is given as x, length and half width."""
    canvas = Canvas(TILE, TILE)
    for x, length, half in cones:
        dripstone(canvas, x, 0, length, half, (SLATE[1], *SLATE[3:7]))
    return canvas.pixels


def waterfall(frame: int) -> Picture:
    """Streaks fall a quarter of a tile each frame, so the loop has no jump."""
    canvas, random = Canvas(TILE, TILE), Random(4)
    canvas.shade(~canvas.opaque, BLUE, 1.8 + np.cos(canvas.x * np.pi / 8) * -0.5 + np.cos(canvas.x * np.pi / 2) * 0.4)
    for x in range(0, TILE, 3):
        down = (canvas.y - frame * 8 - x * 13 - random.randrange(6)) % TILE
        length, column = random.randint(9, 18), canvas.box(x, 0, random.choice((1, 1, 2)), TILE)
        canvas.fill(column & (down < length + 8), BLUE[2])
        canvas.fill(column & (down > 8) & (down < length + 8), BLUE[3])
        canvas.fill(column & (down > length + 5) & (down < length + 8), CLOUD[1])
    return canvas.pixels


def strip() -> Picture:
    """Tiles 0 to 23 in a row."""
    hanging = [
        stalactites((16, 30, 9)),
        stalactites((22, 15, 6), (11, 26, 7)),
        stalactites((7, 13, 5), (25, 17, 5), (16, 23, 6)),
        stalactites((6, 8, 4), (24, 9, 5), (15, 13, 5)),
    ]
    still = [spikes(), brambles(), ladder(top=False), ladder(top=True), clay(), strongbox(), chain(), vines()]
    return np.hstack([*still, frames(gem), frames(torch), *hanging, frames(waterfall)])
