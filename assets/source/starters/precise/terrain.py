"""Ground, as blob sets of 47 shapes: lit along its open sides and dark within, so that the route stands out."""

from collections.abc import Callable
from itertools import product

import numpy as np

from canvas import Canvas, Field, Mask, Picture, rim

from . import colours as c
from .drawing import CELL, grid

# Clockwise from the top, as in Tiled's Wang ids.
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
# Whether there is ground in each direction.
Shape = tuple[bool, ...]


def reduced(around: Shape) -> Shape:
    """A corner counts only when both sides next to it are ground."""
    return tuple(here and (i % 2 == 0 or (around[i - 1] and around[(i + 1) % 8])) for i, here in enumerate(around))


SHAPES = sorted({reduced(around) for around in product((False, True), repeat=8)})

SNOW_DEPTHS = ("22333222", "23322332", "22234322")
# A letter for each stone. Those that run on into the next tile do so in every variant.
RUBBLE = (
    "aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa ccccdddd ccccdddd ccccdddd ccccdddd",
    "aaaabbbb aaaabbbb aaaabbbb aaaabbbb cccddddd cccddddd cccddddd cccddddd",
    "aaaaabbb aaaaabbb aaaaabbb aaaaabbb cceeeedd cceeeedd cceeeedd cceeeedd",
)
ASHLAR = (
    "66666653 65555543 65555543 65555543 65555543 65555443 54444443 33333333",
    "66666653 65555543 65565543 65655543 65555543 65554543 54444443 33333333",
    "66666653 65555543 54444443 33333333 66536663 55436543 44435443 33333333",
)


def depth(shape: Shape) -> Field:
    """How many pixels lie between each pixel and the open air, up to a cell's worth."""
    y, x = np.mgrid[:CELL, :CELL]
    result = np.full((CELL, CELL), float(CELL))
    for (dx, dy), is_ground in zip(DIRECTIONS, shape, strict=True):
        if not is_ground:
            across, down = (x, 0 * x, CELL - 1 - x)[dx + 1], (y, 0 * y, CELL - 1 - y)[dy + 1]
            result = np.minimum(result, np.maximum(across, down))
    return result


def snow(canvas: Canvas, shape: Shape, variant: int, shadow: int) -> None:
    if not shape[0]:
        thickness = np.array([int(digit) for digit in SNOW_DEPTHS[variant]])
        canvas.fill(canvas.y < thickness + 1, shadow)
        canvas.fill(canvas.y < thickness, c.FROST)
        canvas.fill(canvas.y < thickness - 1, c.SNOW)


def rubble(shape: Shape, variant: int) -> Picture:
    canvas, deep = Canvas(CELL, CELL), depth(shape)
    letters = np.array([list(row) for row in RUBBLE[variant].split()])
    canvas.pixels[:] = c.PLUM
    for letter in np.unique(letters):
        stone: Mask = letters == letter
        face = stone & ~rim(stone, 0, 1) & ~rim(stone, 1, 0) & (canvas.y < 7) & ~canvas.box(7, 0, 1, 4)
        if deep[stone].min() == 0:
            canvas.fill(stone, c.DUSK)
            canvas.fill(face, c.MAUVE)
            canvas.fill(face & (canvas.y % 4 < 1), c.HEATHER)
        elif not all(shape) or (variant and letter in "ae"):
            canvas.fill(face, c.WINE if all(shape) else c.DUSK)
    for side, edge in ((6, canvas.x < 1), (2, canvas.x > 7)):
        if not shape[side]:
            canvas.fill(edge & (canvas.y % 4 < 3), c.HEATHER)
    snow(canvas, shape, variant, c.DUSK)
    return canvas.pixels


def ashlar(shape: Shape, variant: int) -> Picture:
    canvas = Canvas(CELL, CELL)
    stone = grid(ASHLAR[variant])
    if all(shape):
        canvas.pixels[:] = c.NIGHT
        canvas.fill((stone != c.INDIGO) & (variant > 0), c.NAVY)
    else:
        canvas.paste(stone, 0, 0)
        for light, dark in ((c.INDIGO, c.NIGHT), (c.SLATE, c.INDIGO), (c.STEEL, c.SLATE), (c.MIST, c.SLATE)):
            canvas.fill((stone == light) & (depth(shape) > 4), dark)
        canvas.fill((canvas.x > 7) & (canvas.y < 7) & (not shape[2]), c.STEEL)
    snow(canvas, shape, variant, c.SLATE)
    return canvas.pixels


def brass(shape: Shape, variant: int) -> Picture:
    canvas, deep = Canvas(CELL, CELL), depth(shape)
    ramp = (c.GOLD, c.COPPER, c.COPPER, c.COPPER, c.RUST, c.PLUM, c.WINE, c.WINE, c.WINE)
    canvas.shade(deep >= 0, ramp, deep)
    x, y = canvas.x.astype(int), canvas.y.astype(int)
    if all(shape):
        canvas.fill((x == 7) | (y == 7), c.PLUM)
        marks = ((x < 0), (x % 4 == 1) & (y % 4 == 1), (x > 0) & (x < 6) & (y % 2 == 1))
        canvas.fill(marks[variant], c.PLUM)
        return canvas.pixels
    rivets = (deep == 2) & np.isin(x, (2, 5)) & np.isin(y, (2, 5))
    if variant == 1:
        canvas.fill(rivets, c.WINE)
    else:
        canvas.fill(rivets & (x == y), c.FLAME)
    if variant == 2:
        canvas.fill((deep > 0) & (deep < 4) & ((y if shape[0] and shape[4] else x) == 7), c.RUST)
    canvas.fill((y == 0) & (not shape[0]), c.FLAME)
    canvas.fill((y == 7) & (not shape[4]), c.RUST)
    return canvas.pixels


def ice(shape: Shape, variant: int) -> Picture:
    canvas, deep = Canvas(CELL, CELL), depth(shape)
    canvas.shade(deep >= 0, (c.PALE, c.ICE, c.ICE, c.ICE, c.ICE, c.TEAL), deep)
    gleam = np.isin(canvas.x + canvas.y, ((7, 8), (5, 8, 9), ())[variant]) & (deep > 0)
    canvas.fill(gleam & (deep < 5), c.PALE)
    canvas.fill(gleam & (deep >= 5) & (variant == 1), c.ICE)
    canvas.fill((canvas.y < 1) & (np.abs(canvas.x - 3 - variant) < 2) & (not shape[0]), c.SNOW)
    canvas.fill((canvas.y > 7) & (not shape[4]), c.TEAL)
    return canvas.pixels


MATERIALS: dict[str, Callable[[Shape, int], Picture]] = {"foot": rubble, "wall": ashlar, "dome": brass, "ice": ice}


def variants(shape: Shape) -> int:
    """Straight runs and the inside are common enough to need three."""
    return 3 if shape.count(False) in (0, 3) and sum(shape[::2]) == 4 - shape.count(False) // 3 else 1
