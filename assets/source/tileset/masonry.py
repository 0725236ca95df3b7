"""The temple's ground: cut blocks under a gilded frieze, and its ledges."""

from random import Random

import numpy as np

from canvas import TILE, Canvas, Field, Mask, Picture, shift
from paint import lathe, recolour
from palette import BLUE, GOLD, GRASS, JADE, MASONRY, ROCK, STONE, Ramp
from tileset.terrain import Ground, Solid, Tint, fill

DYES: dict[Ramp, Ramp] = {ROCK: MASONRY, GRASS: JADE, STONE: (MASONRY[0], MASONRY[2], *MASONRY[5:])}


def block_tones(seed: int, tint: Tint) -> Field:
    """Two courses. The upper block straddles the tile's edge, so only the lower one varies."""
    tile, random = Canvas(TILE, TILE), Random(seed)
    lower = [(0, 32)] if seed % 4 else [(0, 12), (12, 20)]
    blocks = [(-16, 0, 32, 4), (16, 0, 32, 4)] + [(x, 16, width, random.choice((4, 4, 5))) for x, width in lower]
    tones = np.zeros((TILE, TILE))
    for left, top, width, tone in blocks:
        x, y = width / 2 - abs(tile.x - left - width / 2), 7.5 - abs(tile.y - top - 7.5)
        face = (x > 1) & (y > 0) & (x + y > 2.5)
        lift = tint(left + width // 2, top + 8)
        tones[tile.box(left, top, width, 16)] = 2 + min(lift, 0)
        tones[face] = (tone + min(lift, 1) + (tile.y < top + 1) * 1.0 - (tile.y > top + 13))[face]
        if lift > 0:
            scroll = (x > 3) & (abs(abs(tile.x % 8 - 4) + tile.y - top - 9) < 1)
            tones[shift(scroll, 0, 1)] = tone + 2
            tones[scroll] = 3
    for _ in range(5):
        tones -= tile.box(random.randint(2, 26), random.randint(2, 29), random.randint(1, 3), 1) & (tones > 2)
    if seed % 5 == 2:
        crack = random.randint(10, 20)
        tones -= tile.path([(crack, 16), (crack + 3, 21), (crack + 1, 26)], 0.6)
    return tones


def frieze(canvas: Canvas, mask: Mask, depth: Field, tones: Field, _seed: int) -> None:
    # Up a steep face the pattern has to run by height, or it would smear.
    down, across = np.gradient(depth)
    along = np.where((abs(across) > abs(down) * 1.2) & (abs(across) < 4), canvas.y, canvas.x)
    beat = abs(along % 16 - 8)
    canvas.shade(mask, ROCK, tones - (depth < 24))
    bands = [(21, ROCK[1]), (20, ROCK[5]), (18, ROCK[7]), (16, GOLD[0]), (15, BLUE[1]), (8, BLUE[0])]
    for end, colour in [*bands, (6, GOLD[0]), (5, GOLD[1]), (3, GOLD[2]), (1, GOLD[3])]:
        canvas.fill(mask & (depth < end), colour)
    canvas.shade(mask & (beat + abs(depth - 10.5) < 3), GOLD, np.where(depth < 11, 2.0, 1.0))
    canvas.fill(mask & (beat > 7) & (abs(depth - 11) < 1), BLUE[3])
    canvas.fill(mask & (abs(along % 8 - 4) > 3) & (abs(depth - 19) < 1), ROCK[2])


GROUND = Ground(block_tones, frieze, rugged=False)


def medallions() -> Solid:
    """Fill with something set in it: a sun, a gem and a grating."""
    canvas = fill(GROUND.field(3, 1, 1))
    x, y = canvas.x % TILE - 16, canvas.y - 16
    radius, tile = np.hypot(x, y), canvas.x // TILE
    canvas.fill(radius < 12, ROCK[2])
    canvas.bevel(radius < 11, ROCK[3:8:2])
    canvas.fill(radius < 8, ROCK[1])
    canvas.bevel((tile == 0) & (radius < 5.6 + 1.6 * np.cos(np.arctan2(y, x) * 8)), GOLD[:3])
    canvas.bevel((tile == 1) & (abs(x) + abs(y) < 7), BLUE[1:], 2)
    canvas.fill((tile == 2) & (radius < 8) & (abs(x % 5 - 2.5) > 1.5), ROCK[4])
    return recolour(canvas.pixels, DYES), canvas.opaque


def ledge(deck: Mask) -> Solid:
    canvas = Canvas(3 * TILE, TILE)
    for x in (16, 80):
        lathe(canvas, x, [(9, 11), (13, 10), (15, 6), (20, 4), (24, 3)], JADE[:5])
        lathe(canvas, x, [(22, 5), (25, 5), (28, 1)], (MASONRY[0], *GOLD[:3]))
    canvas.fill(deck, MASONRY[0])
    slab = canvas.box(1, 0, 94, 9)
    canvas.bevel(slab, MASONRY[4::2], 2)
    canvas.fill(slab & (abs(canvas.x % 8 - 4) < 1) & (abs(canvas.y - 6) < 1), BLUE[1])
    canvas.shade(slab & (canvas.y < 4), GOLD, 4 - canvas.y)
    return canvas.pixels, deck


def post() -> Picture:
    canvas = Canvas(TILE, TILE)
    lathe(canvas, 16, [(0, 3), (TILE, 3)], JADE[:5])
    lathe(canvas, 16, [(22, 5), (25, 5)], (MASONRY[0], *GOLD[:3]))
    return canvas.pixels
