"""How each place paints solid ground.

A surface is drawn from its depth alone and is less than a cell thick, so any two pieces join. Textures repeat every
cell and are symmetric at its edges, so the pieces also join when mirrored.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from canvas import Canvas, Field, Mask
from palette import Ramp
from starters.momentum.colours import BRASS, CLAY, IRON, SAND, TEAL
from starters.momentum.drawing import CELL, wave, zigzag


@dataclass(frozen=True)
class Place:
    name: str
    # Eight tones, of which the first is the outline.
    rock: Ramp
    # Five tones for what is built: loops, ledges and blocks.
    trim: Ramp
    # One cell of fill for a seed, as indices into `rock`.
    texture: Callable[[int], Field]
    # Paints the surface within a mask, by depth.
    crust: Callable[[Canvas, Mask, Field], None]


def ripples(seed: int) -> Field:
    cell, random = Canvas(CELL, CELL), Random(seed)
    band = (cell.y + 2.2 * wave(cell.x, CELL)) % CELL
    tones = np.where((band < 8) | ((band > 14) & (band < 17)), 2.0, 3.0)
    for _ in range(seed % 3 + 1):
        x, y, width = random.randint(2, 19), random.randint(2, 20), random.randint(1, 3)
        tones[cell.box(x, y, width, 1)] = 4
        tones[cell.box(x, y + 1, width, 1) & (width > 1)] = 1
    return tones


def slabs(seed: int) -> Field:
    cell, random = Canvas(CELL, CELL), Random(seed)
    band = (cell.y + np.round(0.8 * wave(cell.x, CELL))) % CELL
    tones = np.select([band < 1, band < 10, band < 13, band < 14, band < 21, band < 23], [4, 3, 2, 1, 2, 2], 1.0)
    for top, bottom in ((0, 13), (14, 23)):
        if random.random() < 0.6:
            crack = cell.x - random.randint(4, 18) - (band > top + random.randint(3, 7))
            tones[(band > top) & (band < bottom) & (abs(crack - 0.5) < 0.5)] = 1
    tones[cell.box(random.randint(2, 14), random.randint(4, 7), random.randint(3, 7), 1) & (tones == 3)] = 2
    tones[cell.box(random.randint(2, 14), random.randint(16, 18), random.randint(3, 7), 1) & (tones == 2)] = 3
    return tones


def plates(seed: int) -> Field:
    cell = Canvas(CELL, CELL)
    across, down = abs(cell.x - 12), abs(cell.y - 12)
    tones = np.select([np.maximum(across, down) > 11, across + down > 20, cell.y < 2], [1, 1, 3], 2.0)
    tones[(across == 7.5) & (down == 7.5)] = 4
    if seed % 3 == 1:
        tones[(across + down < 6) & (across + down > 4)] = 3
    if seed % 3 == 2:
        slots = (across < 5) & (down < 5)
        tones[slots] = np.choose(cell.y.astype(int) % 3, [3, 2, 1])[slots]
    return tones


def layers(canvas: Canvas, mask: Mask, depth: Field, *bands: tuple[Field | float, int]) -> None:
    """Paints bands, deepest first, each from the surface down to its depth."""
    for bottom, colour in bands:
        canvas.fill(mask & (depth < bottom), colour)


def sand(canvas: Canvas, mask: Mask, depth: Field) -> None:
    hem, ripple = 16 + 2 * wave(canvas.x, CELL), 7 - 1.3 * wave(canvas.x, CELL)
    layers(canvas, mask, depth, (hem + 3, SAND[1]), (hem + 1, SAND[4]), (hem - 2, SAND[5]), (ripple, SAND[6]))
    layers(canvas, mask, depth, (3, SAND[7]), (1, SAND[0]))
    canvas.fill(mask & (abs(depth - ripple - 3) < 0.5) & (wave(canvas.x, CELL) < -0.4), SAND[6])


def caprock(canvas: Canvas, mask: Mask, depth: Field) -> None:
    hem = 11 + 5 * np.clip(zigzag(canvas.x / 12) * 1.6 - 0.3, 0, 1)
    layers(canvas, mask, depth, (hem + 3, CLAY[1]), (hem, CLAY[4]), (hem - 2, CLAY[5]))
    layers(canvas, mask, depth, (6 + wave(canvas.x, CELL), CLAY[6]), (3, CLAY[7]), (1, CLAY[0]))


def rail(canvas: Canvas, mask: Mask, depth: Field) -> None:
    layers(canvas, mask, depth, (19, IRON[0]), (16, BRASS[1]), (15, BRASS[2]), (14, TEAL[0]))
    canvas.fill(mask & (abs(depth - 11.5) < 1) & (zigzag(canvas.x / 12) > 0.5), TEAL[2])
    layers(canvas, mask, depth, (9, BRASS[0]), (8, BRASS[1]), (7, BRASS[2]), (4, BRASS[3]), (2, BRASS[4]), (1, IRON[0]))
    canvas.fill(mask & (abs(depth - 5.1) < 1) & (zigzag(canvas.x / 12) < 0.1), BRASS[1])


def paint(place: Place, canvas: Canvas, mask: Mask, depth: Field, wall: Field | None = None, seed: int = 0) -> None:
    """`depth` is the distance below the floor, and `wall` the distance from the nearest wall or ceiling."""
    rows, columns = (side // CELL for side in mask.shape)
    tones = np.block([[place.texture(seed + (x * x + y * 5) * 7) for x in range(columns)] for y in range(rows)])
    if wall is not None:
        tones = np.select([wall < 3, wall < 5, wall < 6], [np.minimum(tones + 2, 4), tones + 1, 1], tones)
    canvas.shade(mask, place.rock, tones)
    place.crust(canvas, mask, depth)
    if wall is not None:
        canvas.fill(mask & (wall < 1), place.rock[0])


DUNES = Place("dunes", SAND, (SAND[0], SAND[2], SAND[4], SAND[6], SAND[7]), ripples, sand)
CANYON = Place("canyon", CLAY, (CLAY[0], CLAY[3], CLAY[5], CLAY[6], CLAY[7]), slabs, caprock)
WORKS = Place("works", IRON, BRASS, plates, rail)
PLACES = (DUNES, CANYON, WORKS)
