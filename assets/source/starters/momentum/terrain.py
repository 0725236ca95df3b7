"""The solid shapes: square ground, slopes, curves and the loop. A picture's opaque pixels are its collision."""

from collections.abc import Callable

import numpy as np

from canvas import Canvas, Field, Picture
from starters.momentum.colours import TEAL
from starters.momentum.drawing import CELL, polar, sun, zigzag
from starters.momentum.ground import Place, paint

RADIUS = 4 * CELL

# The neighbours of a cell as bits, in the order of a Tiled Wang id.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}

# Columns, rise in cells, and the share of that rise at each share of the way across.
INCLINES: dict[str, tuple[int, int, Callable[[Field], Field]]] = {
    "slope_1_1": (1, 1, lambda t: t),
    "slope_1_2": (2, 1, lambda t: t),
    "slope_1_4": (4, 1, lambda t: t),
    "concave_1_1": (2, 1, lambda t: t * t),
    "concave_1_2": (4, 1, lambda t: t * t),
    "concave_1_4": (8, 1, lambda t: t * t),
    "convex_1_1": (2, 1, lambda t: t * (2 - t)),
    "convex_1_2": (4, 1, lambda t: t * (2 - t)),
    "convex_1_4": (8, 1, lambda t: t * (2 - t)),
    "steepen": (4, 3, lambda t: t * (2 + t) / 3),
    "ease": (4, 3, lambda t: t * (4 - t) / 3),
    "swell": (4, 1, lambda t: t * t * (3 - 2 * t)),
}


def significant(neighbours: int) -> int:
    """Drops each corner that lacks one of the two sides next to it, which leaves 47 cases."""
    return neighbours & ~sum(corner for corner, sides in CORNERS.items() if neighbours & sides != sides)


def square(place: Place, neighbours: int, seed: int = 0) -> Picture:
    cell = Canvas(CELL, CELL)
    away = {N: cell.y, E: CELL - cell.x, S: CELL - cell.y, W: cell.x}
    far = np.full((CELL, CELL), 99.0)
    depth = far if neighbours & N else cell.y
    wall = np.min([far, *(away[side] for side in (E, S, W) if not neighbours & side)], axis=0)
    for corner, upright, side in ((NE, N, E), (NW, N, W), (SE, S, E), (SW, S, W)):
        if neighbours & (corner | upright | side) == upright | side:
            if upright == N:
                depth = np.minimum(depth, np.hypot(away[side] * 2, cell.y))
            else:
                wall = np.minimum(wall, np.hypot(away[side], away[S]))
    paint(place, cell, ~cell.opaque, depth, wall, seed)
    return cell.pixels


def incline(place: Place, name: str, ends_in_cliff: bool = False) -> Picture:
    """Ground that rises to the right, with the row beneath it."""
    columns, rise, profile = INCLINES[name]
    canvas = Canvas(columns * CELL, (rise + 1) * CELL)
    height = np.floor(rise * CELL * profile(canvas.x / (columns * CELL)) + 0.5 + 1e-6)
    depth = canvas.y - (rise * CELL - height)
    wall = np.where(ends_in_cliff, columns * CELL - canvas.x, 99.0)
    paint(place, canvas, depth > 0, depth, wall, columns)
    return canvas.pixels


def quarter_pipe(place: Place) -> Picture:
    """Turns a floor into a wall on the right, with a row of that floor and a column of that wall."""
    canvas = Canvas(RADIUS + CELL, RADIUS + CELL)
    reach, bearing = polar(canvas, 0, 0)
    inside = reach - RADIUS
    # The crust thins out as the floor steepens, and is gone where the wall begins.
    depth = np.where(inside < 1, inside, 1 + (inside - 1) / np.sin(np.minimum(bearing * 6, 1) * np.pi / 2))
    paint(place, canvas, inside > 0, depth, np.where(canvas.y < 2 * CELL, inside, 99))
    return canvas.pixels


def pipe_lip(place: Place) -> Picture:
    """Replaces the quarter pipe's top right cell where a floor begins there."""
    cell = Canvas(CELL, CELL)
    paint(place, cell, ~cell.opaque, cell.y, polar(cell, -RADIUS, 0)[0] - RADIUS)
    return cell.pixels


def loop_quarter(place: Place) -> Canvas:
    """The lower right quarter of a ring one cell thick, inlaid with turquoise."""
    canvas = Canvas(RADIUS + CELL, RADIUS + CELL)
    reach, bearing = polar(canvas, 0, 0)
    depth = reach - RADIUS
    ring = (depth > 0) & (depth < CELL)
    tones = np.select([depth < top for top in (1, 3, 6, 7, 18, 19, 21, 23)], [0, 4, 3, 1, 2, 1, 3, 2], 0.0)
    canvas.shade(ring, place.trim, tones)
    inlay = (depth > 7) & (depth < 18)
    diamond = abs(depth - 12.5) + zigzag(bearing * 40) * 8.5
    canvas.fill(inlay, TEAL[0])
    for size, colour in ((7.5, TEAL[1]), (5.5, TEAL[2]), (2.5, place.trim[4])):
        canvas.fill(inlay & (diamond < size), colour)
    return canvas


def loop_top(place: Place) -> Picture:
    return loop_quarter(place).pixels[::-1]


def loop_foot(place: Place) -> Picture:
    """The ring's lower right quarter in a buttress, down to the flat floor that it stands on."""
    canvas = loop_quarter(place)
    stone = polar(canvas, 0, 0)[0] >= RADIUS + CELL
    joints = (canvas.y % 8 < 1) | ((canvas.x + canvas.y // 8 * 8) % 16 < 1)
    canvas.shade(stone, place.trim, np.where(joints, 1.0, 2.0))
    canvas.fill(sun(canvas, 106, 84, 10) & stone, place.trim[1])
    canvas.fill(sun(canvas, 106, 83, 9) & stone, place.trim[4])
    canvas.fill(canvas.ellipse(106, 83, 3.5, 3.5), TEAL[1])
    canvas.fill(canvas.x > RADIUS + CELL - 1, place.trim[0])
    return canvas.pixels[:RADIUS]
