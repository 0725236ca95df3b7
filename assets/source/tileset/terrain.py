"""Rock and grass. Every texture is symmetric where it meets a tile's edge, so tiles also join when mirrored."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from canvas import TILE, Canvas, Field, Mask, Picture, border, grow, rim, shift
from palette import BLUE, CLEAR, GRASS, ROCK, STONE

Solid = tuple[Picture, Mask]
Tint = Callable[[int, int], int]


@dataclass(frozen=True)
class Ground:
    """How a place textures the shapes that all places share. It paints in ROCK and GRASS, to be recoloured."""

    texture: Callable[[int, Tint], Field]
    cover: Callable[[Canvas, Mask, Field, Field, int], None]
    rugged: bool = True

    def tones(self, seed: int, tint: Tint = lambda _x, _y: 0) -> Field:
        return self.texture(seed, tint)

    def field(self, columns: int, rows: int, seed: int) -> Field:
        return np.block([[self.tones(seed + x + y * 7) for x in range(columns)] for y in range(rows)])


# Stones that straddle tile edges, as (x, y, tone). All variants share them.
EDGE_STONES = [(16, -1, 4), (16, 31, 4)] + [(x, y, 4) for x in (0, 32) for y in (-10, 6, 22, 38)]
# How far the turf hangs in each column of a tile.
FRINGE = np.array([8, 9, 11, 13, 11, 9, 8, 9, 11, 10, 8, 9, 11, 13, 14, 12] * 2)
FRINGE[16:] = [10, 8, 9, 11, 12, 10, 8, 8, 10, 12, 13, 11, 9, 10, 9, 8]


def rock_tones(seed: int, tint: Tint) -> Field:
    """One tile of flat, stacked stones as indices into ROCK. `tint` lightens a stone by its centre."""
    random = Random(seed)
    tile = Canvas(TILE, TILE)
    inner = [[(16, 15)], [(14, 11), (18, 20)], [(18, 11), (14, 20)], [(12, 15), (21, 14)]][seed % 4]
    stones = EDGE_STONES + [(x + random.randint(-1, 1), y, random.choice((4, 4, 5))) for x, y in inner]
    distances = np.array([(abs(tile.x - x) ** 2.6 + abs((tile.y - y) * 1.6) ** 2.6) ** (1 / 2.6) for x, y, _ in stones])
    nearest, second, third = np.sort(distances, axis=0)[:3]
    # Counting the third stone too rounds the corners where cracks meet.
    crack = np.exp((nearest - second) / 2.2) + np.exp((nearest - third) / 2.2) > 0.62
    tones = np.zeros((TILE, TILE))
    for index, (x, y, tone) in enumerate(stones):
        cell = distances.argmin(axis=0) == index
        face = cell & ~crack
        tones[cell] = 2
        tones[face] = tone
        tones[rim(face, 0, 2)] = tone - 1
        tones[rim(face, 0, -1)] = tone + 1
        tones[face if tint(x, y) > 0 else cell] += tint(x, y)
    for _ in range(3):
        tones[tile.box(random.randint(2, 26), random.randint(2, 29), random.randint(2, 3), 1) & (tones == 4)] = 3
    return tones


def turf(canvas: Canvas, mask: Mask, depth: Field, tones: Field, seed: int) -> None:
    """Paints turf, an ochre layer and rock by depth. Only the top 32 px differ, so one tile below is enough."""
    random = Random(seed)
    column = canvas.x.astype(int) % TILE
    fringe = FRINGE[column]
    ochre_end = 25 + 2 * np.cos(canvas.x * np.pi / 16) + np.cos(canvas.x * np.pi / 4) * 0.7
    canvas.shade(mask, ROCK, tones)
    canvas.shade(mask & (depth < ochre_end + 2), ROCK, np.minimum(tones - 1, 3))
    ochre = mask & (depth < ochre_end)
    canvas.fill(ochre, ROCK[7])
    canvas.fill(ochre & (depth > ochre_end - 4 - np.cos(canvas.x * np.pi / 8)), ROCK[6])
    canvas.fill(ochre & (depth > ochre_end - 1), ROCK[5])
    for left in range(3, mask.shape[1] - 4, 8):
        line = np.flatnonzero(ochre[:, left] & (depth[:, left] > 15) & (depth[:, left] < 21))
        if line.size and random.random() < 0.75:
            pebble = canvas.box(left, random.choice(line.tolist()), random.randint(2, 4), random.randint(1, 2)) & ochre
            canvas.fill(shift(pebble, 0, 1) & ochre, ROCK[5])
            canvas.fill(pebble, ROCK[8])
    canvas.fill(mask & (depth < fringe + 4), ROCK[5])
    canvas.fill(mask & (depth < fringe + 2), ROCK[3])
    canvas.fill(mask & (depth < fringe), GRASS[1])
    canvas.fill(mask & (depth < fringe - 1), GRASS[2])
    canvas.fill(mask & (depth < fringe - 4), GRASS[3])
    blades = np.array([random.choice((2, 3, 3, 4, 5)) for _ in range(mask.shape[1])])
    canvas.fill(mask & (depth < blades), GRASS[4])
    canvas.fill(mask & (depth < np.where(blades > 3, 2, 1)), GRASS[5])


HIGHLAND = Ground(rock_tones, turf)


def incline(ground: Ground, columns: int, rise: int, profile: Callable[[Field], Field]) -> Solid:
    """Ground climbing `rise` tiles to the right, with the row beneath. `profile` maps 0..1 across to 0..1 up."""
    canvas = Canvas(columns * TILE, (rise + 1) * TILE)
    depth = canvas.y - rise * TILE * (1 - profile(canvas.x / (columns * TILE)))
    mask = depth >= 0
    ground.cover(canvas, mask, depth, ground.field(columns, rise + 1, columns), columns)
    return canvas.pixels, mask


def slope(ground: Ground, columns: int) -> Solid:
    return incline(ground, columns, 1, lambda across: across)


def hill(ground: Ground, columns: int, rise: int) -> Solid:
    return incline(ground, columns, rise, lambda across: across * across * (3 - 2 * across))


def quarter_pipe(ground: Ground) -> Solid:
    """A concave arc of radius 96 in the top left 3x3 tiles, with the floor and the lip that it runs into."""
    canvas = Canvas(4 * TILE, 4 * TILE)
    inside = np.hypot(canvas.x, canvas.y) - 96
    mask = inside >= 0
    steepness = np.arctan2(canvas.x, canvas.y) / (np.pi / 2)
    depth = np.minimum(inside * (1 + 1.4 * steepness**2), canvas.y)
    ground.cover(canvas, mask, depth, ground.field(4, 4, 3), 3)
    return canvas.pixels, mask


def plateau(ground: Ground) -> Solid:
    """A 5x3 island: corners, cliff edges and undersides around three variants of flat and fill."""
    canvas = Canvas(5 * TILE, 3 * TILE)
    height, width = canvas.pixels.shape
    tones = ground.field(5, 3, 1)
    side, below = np.minimum(canvas.x, width - canvas.x), height - canvas.y
    cut, depth = side + below < 3, canvas.y
    if ground.rugged:
        cut = (side < 1.1 + np.cos((canvas.y + 2) * np.pi / 8) ** 3 * 1.2) & (canvas.y > 12)
        cut |= (below < 1 + np.cos(canvas.x * np.pi / 8)) | (side + below < 5) | (side + canvas.y < 2.5)
        depth = np.where(side < 7, canvas.y * (0.72 + side * 0.04), canvas.y)
        tones += (side < 5) * 1.0 + (side < 8) * (tones > 3) - (below < 7) * 1.0
    else:
        tones += (side < 3) * 2.0 - (below < 4) * 1.0
    ground.cover(canvas, ~cut, depth, tones, 1)
    edge = ~cut & (grow(cut) | (side < 1) | (below < 1))
    grass = np.isin(canvas.pixels, GRASS)
    canvas.fill(edge & ~grass, ROCK[1])
    canvas.fill(edge & grass & (canvas.y > 2), GRASS[1])
    canvas.fill(cut, CLEAR)
    return canvas.pixels, np.ones_like(cut)


def cliff_foot(ground: Ground) -> Solid:
    """Goes under a cliff's left edge, where the turf of the floor runs out."""
    canvas = Canvas(TILE, TILE)
    mask = canvas.box(0, 0, TILE, TILE)
    depth = np.where(canvas.x < 16, canvas.y, TILE)
    if ground.rugged:
        depth = np.where(canvas.y < canvas.x - 2, TILE, canvas.y + canvas.x**2 / 14)
    ground.cover(canvas, mask, depth, ground.tones(1), 5)
    return canvas.pixels, mask


def fill(tones: Field) -> Canvas:
    canvas = Canvas(tones.shape[1], tones.shape[0])
    canvas.shade(~canvas.opaque, ROCK, tones)
    return canvas


def bedrock(ground: Ground) -> Solid:
    """Darker fill for the depths, under a row that fades into it."""
    fade = [ground.tones(seed, lambda _, y: -(y > 12)) for seed in (1, 2)]
    deep = [ground.tones(seed, lambda _x, _y: -1) for seed in (4, 6)]
    canvas = fill(np.block([fade, deep]))
    return canvas.pixels, canvas.opaque


def stratum(ground: Ground) -> Solid:
    """A layer of ochre stones: left end, two repeatable middles and right end."""
    tiles = [
        ground.tones(3, lambda x, y: (10 < y < 25) * (2 if x > 18 else x > 0)),
        ground.tones(1, lambda _, y: (10 < y < 25) * 2),
        ground.tones(8, lambda _, y: (10 < y < 25) * 2),
        ground.tones(7, lambda x, y: (10 < y < 25) * (2 if x < 16 else x < TILE)),
    ]
    canvas = fill(np.hstack(tiles))
    return canvas.pixels, canvas.opaque


def finds(ground: Ground) -> Solid:
    """Fill with something buried in it: an ammonite, crystals and pebbles."""
    canvas = fill(np.hstack([ground.tones(seed) for seed in (0, 4, 8)]))
    shell = canvas.ellipse(16, 16, 8.5, 8)
    canvas.fill(grow(shell) | shift(shell, 0, 2), ROCK[2])
    canvas.bevel(shell, ROCK[6:9], 2)
    turn = np.arctan2(canvas.y - 16, canvas.x - 16) / (2 * np.pi)
    canvas.fill(shell & ((np.hypot(canvas.x - 16, canvas.y - 16) / 4 - turn) % 1 < 0.28), ROCK[4])
    canvas.fill(canvas.ellipse(48, 17, 10, 8), ROCK[1])
    for foot, tip in ((46, (41, 14)), (51, (55, 15)), (48, (48, 10))):
        crystal = canvas.polygon(
            (foot - 2, 22), (tip[0] - 2, tip[1] + 3), tip, (tip[0] + 2, tip[1] + 3), (foot + 2, 22)
        )
        canvas.fill(crystal, BLUE[2])
        canvas.fill(border(crystal), BLUE[1])
        canvas.fill(rim(crystal, -1, 0), BLUE[3])
    for x, y, size in ((77, 14, 5.0), (85, 19, 3.5), (75, 22, 2.5)):
        pebble = canvas.ellipse(x, y, size * 1.2, size * 0.8)
        canvas.fill(grow(pebble), ROCK[2])
        canvas.bevel(pebble, STONE[1:4], 2)
    return canvas.pixels, canvas.opaque
