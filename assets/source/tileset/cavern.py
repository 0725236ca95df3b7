"""The cavern: glowing moss on slate, with mushrooms, crystals and dripstone."""

from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import TILE, Canvas, Field, Mask, Picture, grow, rim, shift
from paint import crystal, dripstone, frames, lathe, recolour
from palette import AMETHYST, BLUE, GOLD, GRASS, MOSS, ROCK, SLATE, STEEL, STONE, WHITE, WOOD, Ramp
from tileset import scenery, structures
from tileset.terrain import Ground, rock_tones

DYES: dict[Ramp, Ramp] = {
    ROCK: SLATE,
    GRASS: MOSS,
    STONE: (SLATE[0], SLATE[2], *SLATE[5:]),
    GOLD: MOSS[2:],
    BLUE: AMETHYST[1:],
}
# How far the moss hangs in each column of half a tile; the other half mirrors it.
LOBES = [10, 10, 9, 7, 6, 8, 13, 14, 13, 8, 7, 9, 10, 11, 11, 11]
FLESH: Ramp = (SLATE[1], *SLATE[4:])
GLASS: Ramp = (*BLUE, WHITE)


def moss(canvas: Canvas, mask: Mask, depth: Field, tones: Field, seed: int) -> None:
    random = Random(seed)
    fringe = np.array(LOBES + LOBES[::-1])[canvas.x.astype(int) % TILE]
    # The glow catches the stones just beneath.
    canvas.shade(mask, ROCK, tones + (tones > 2) * ((depth < 27) * 1.0 + (depth < 19)))
    canvas.fill(mask & (depth < fringe + 2), ROCK[1])
    canvas.shade(mask & (depth < fringe), GRASS[1:4], (fringe - depth + 1.5) / 2.8)
    cushions = np.repeat([random.choice((2, 3, 3, 4)) for _ in range(mask.shape[1] // 2)], 2)
    canvas.fill(mask & (depth < cushions), GRASS[4])
    canvas.fill(mask & (depth < 1), GRASS[5])
    for x in range(2, mask.shape[1] - 2, 5):
        deep = random.choice((5, 6, 17, 21))
        canvas.fill(mask & (canvas.x == x + 0.5) & (depth.astype(int) == deep), GRASS[5 if deep < 7 else 3])


GROUND = Ground(rock_tones, moss)


def cap(canvas: Canvas, x: float, hem: float, half: float, height: float, ramp: Ramp) -> None:
    """A spotted dome over its gills, in a ramp of five."""
    random = Random(int(x + half))
    u, v = (canvas.x - x) / half, (hem - canvas.y) / height
    gills = canvas.ellipse(x, hem, half * 0.94, height * 0.26)
    dome = (np.hypot(u, v) < 1) & (v > 0.12 * (1 - u * u) * (half > 8) - 0.02)
    canvas.fill(grow(dome | gills), ramp[0])
    canvas.shade(gills, ramp, 1.0 + (np.sin(np.arctan2(u, 0.45 + v) * half * 0.7) > 0) * 2)
    canvas.shade(dome, ramp[1:4], 3.1 - np.hypot(u + 0.3, v - 0.85) * 2.1 + canvas.dither() * 0.22 * (half > 20))
    canvas.fill(rim(dome, 0, 1 + int(half > 20)), ramp[4 if half > 8 else 3])
    for index, across in enumerate(np.linspace(-0.75, 0.75, 2 + int(half / 7))):
        up = (0.42, 0.76)[index % 2] * np.sqrt(1 - across * across) + 0.04
        size = 0.7 + half * random.uniform(0.05, 0.1)
        spot = canvas.ellipse(x + across * half, hem - up * height, size, size * 0.7) & dome
        canvas.fill(shift(spot, 0, 1) & dome, ramp[1])
        canvas.fill(spot, ramp[4])


def mushroom(canvas: Canvas, x: float, tall: float, half: float, ramp: Ramp) -> None:
    floor = canvas.pixels.shape[0]
    cap(canvas, x, floor - tall, half, half * 0.85, ramp)
    lathe(canvas, x, [(floor - tall + 2, half * 0.2 + 0.5), (floor, half * 0.3 + 0.5)], FLESH)


def mossy(canvas: Canvas) -> Picture:
    """Beds a thing into the floor."""
    height, width = canvas.pixels.shape
    for left in range(0, width, TILE):
        canvas.paste(recolour(scenery.tufts(left + height, 4), DYES), left, height - TILE)
    return canvas.pixels


def giant_mushroom() -> Picture:
    canvas, stalk, random = Canvas(4 * TILE, 5 * TILE), Canvas(4 * TILE, 5 * TILE), Random(2)
    for x in (12, 22, 35, 47, 84, 95, 106, 116):
        end = 58 + random.randint(10, 34)
        canvas.fill(canvas.box(x, 52, 1, end - 52), MOSS[2])
        canvas.fill(canvas.box(x, end - 8, 1, 2), MOSS[4])
        canvas.bevel(canvas.ellipse(x + 0.5, end, 1.6, 2.4), MOSS[3:])
    cap(canvas, 64, 52, 60, 48, MOSS[1:])
    stem = lathe(stalk, 64, [(53, 8), (90, 8), (125, 11), (146, 14), (155, 19), (160, 25)], FLESH)
    stalk.fill(stem & (stalk.x % 5 < 1) & (np.sin(stalk.y / 5 + stalk.x) > 0.3), SLATE[5])
    stalk.fill(stem & (stalk.y > 80) & (stalk.y < 90 + 1.5 * np.sin(stalk.x)), SLATE[3])
    lathe(stalk, 64, [(72, 8), (80, 11), (85, 15)], FLESH)
    stalk.shade(stem & (stalk.y + stalk.dither() * 8 < 70), MOSS, 3.6 - abs(stalk.x - 61) / 5)
    for y, line in enumerate(stalk.pixels):
        canvas.paste(line[None], round(-5 * np.sin((y - 53) / 20)), y)
    for x, tall, half in ((33, 26, 15), (96, 17, 11), (18, 9, 7), (109, 7, 5)):
        mushroom(canvas, x, tall, half, AMETHYST)
    return mossy(canvas)


def mushrooms(columns: int, ramp: Ramp, clump: Sequence[tuple[int, int, int]]) -> Picture:
    canvas = Canvas(columns * TILE, TILE)
    for x, tall, half in clump:
        mushroom(canvas, x, tall, half, ramp)
    return mossy(canvas)


def crystals(columns: int, rows: int, ramp: Ramp, prisms: Sequence[tuple[int, int, int, float]]) -> Picture:
    """Each prism is the x of its foot, the x of its tip, its height and its half width."""
    canvas, floor = Canvas(columns * TILE, rows * TILE), rows * TILE
    for foot, tip, height, half in prisms:
        crystal(canvas, (foot, floor), (tip, floor - height), half, ramp)
    return mossy(canvas)


def stalagmites(rows: int) -> Picture:
    canvas, floor = Canvas(TILE, rows * TILE), rows * TILE
    for x, tall, half in ((15, floor - 3, 13), (24, floor * 0.45, 6), (8, floor * 0.25, 6)):
        dripstone(canvas, x, floor, floor - tall, half, (SLATE[1], *SLATE[4:8]))
    return mossy(canvas)


def lantern(frame: int) -> Picture:
    canvas = Canvas(TILE, 2 * TILE)
    pole = canvas.path([(7, 64), (6, 40), (8, 22), (6, 10), (10, 4), (17, 3), (21, 6)], 1.6)
    canvas.fill(pole, WOOD[2])
    canvas.fill(rim(pole, -1, -1), WOOD[3])
    canvas.outline(WOOD[0])
    canvas.fill(canvas.box(20, 8, 2, 4), STEEL[3])
    glass = lathe(canvas, 21, [(15, 4), (20, 6), (27, 4)], STEEL)
    canvas.shade(glass, GOLD, (4.2, 4.7, 4.3, 3.8)[frame] - np.hypot(canvas.x - 21, (canvas.y - 21) * 0.7) * 0.6)
    lathe(canvas, 21, [(11, 1), (15, 6)], STEEL[:5])
    lathe(canvas, 21, [(27, 5), (29, 4)], STEEL[:5])
    for index, (x, y) in enumerate(((16, 37), (26, 43), (19, 51))):
        dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[(frame + index) % 4]
        canvas.fill(canvas.box(x + dx * 2, y + dy, 1, 1), GOLD[2])
    return mossy(canvas)


def glowcaps(frame: int) -> Picture:
    canvas = Canvas(TILE, TILE)
    for index, (x, tall, half) in enumerate(((7, 7, 4), (24, 6, 4), (16, 11, 5))):
        step = (frame + index) % 4
        mushroom(canvas, x, tall, half, (MOSS[1], *MOSS[3:], WHITE) if step == 0 else MOSS[1:])
        canvas.fill(canvas.box(x + step % 2, 24 - tall - step * 3, 1, 1), MOSS[5 - step])
    return mossy(canvas)


def shards(frame: int) -> Picture:
    canvas = Canvas(TILE, TILE)
    canvas.paste(crystals(1, 1, AMETHYST, [(11, 6, 11, 2.5), (21, 26, 10, 2.5), (16, 16, 17, 3.2)]), 0, 0)
    x, y = (abs(canvas.x - 15.5), abs(canvas.y - 18.5)) if frame < 2 else (abs(canvas.x - 24.5), abs(canvas.y - 24.5))
    canvas.fill((x * y == 0) & (x + y < (2, 4, 0, 2)[frame]), WHITE)
    return canvas.pixels


def decorations() -> list[Picture]:
    spire = [(26, 13, 78, 8), (38, 52, 62, 7), (32, 33, 126, 11), (21, 6, 34, 5), (43, 58, 28, 5), (29, 24, 36, 6)]
    bed = [(16, 6, 15, 3.5), (48, 58, 14, 3.5), (25, 19, 25, 5), (40, 46, 22, 4.5), (32, 33, 30, 5.5), (38, 38, 11, 3)]
    return [
        giant_mushroom(),
        frames(lantern),
        structures.post(),
        structures.sign(),
        crystals(2, 4, AMETHYST, spire),
        stalagmites(3),
        stalagmites(2),
        mushrooms(2, AMETHYST, [(29, 18, 14), (48, 11, 9), (12, 8, 8), (39, 5, 4)]),
        mushrooms(1, MOSS[1:], [(13, 14, 10), (24, 6, 5)]),
        recolour(scenery.boulders(), {STONE: SLATE[:2] + SLATE[3:7], GRASS: MOSS}),
        crystals(1, 1, GLASS, [(12, 5, 18, 3.5), (20, 27, 16, 3.5), (16, 16, 30, 5)]),
        crystals(2, 1, GLASS, bed),
        frames(glowcaps),
        frames(shards),
        recolour(scenery.grasses(), DYES),
    ]
