"""Small helpers that all of the game's pictures share."""

import numpy as np

from canvas import Canvas, Field, Mask, Picture, Point, from_text, grow
from palette import Ramp
from starters.momentum.colours import INK, KEY

CELL = 24
SCREEN = (480, 270)


def grid(text: str) -> Picture:
    """A picture from rows of the letters in KEY. Short rows end in clear pixels."""
    rows = text.split()
    width = max(map(len, rows))
    return from_text([row.ljust(width, ".") for row in rows], KEY)


def inked(picture: Picture) -> Picture:
    """The picture with an outline, which makes it a pixel larger on each side."""
    canvas = Canvas(picture.shape[1] + 2, picture.shape[0] + 2)
    canvas.paste(picture, 1, 1)
    canvas.outline(INK)
    return canvas.pixels


def part(canvas: Canvas, mask: Mask, ramp: Ramp, shadow: int = 1, edge: int = INK) -> None:
    """A bevelled shape with an outline of its own, over what is there."""
    canvas.fill(grow(mask), edge)
    canvas.bevel(mask, ramp, shadow)


def polar(canvas: Canvas, x: float, y: float) -> tuple[Field, Field]:
    """Each pixel's distance from a point, and its bearing in clockwise turns from the right."""
    return np.hypot(canvas.x - x, canvas.y - y), np.arctan2(canvas.y - y, canvas.x - x) / (2 * np.pi) % 1


def around(centre: Point, radius: float, turns: float) -> Point:
    return centre[0] + radius * np.cos(turns * 2 * np.pi), centre[1] + radius * np.sin(turns * 2 * np.pi)


def wave(along: Field, period: float) -> Field:
    return np.asarray(np.cos(along * 2 * np.pi / period))


def zigzag(along: Field) -> Field:
    """1 at whole numbers, falling straight to 0 halfway between them."""
    return np.asarray(abs(along % 1 - 0.5) * 2)


def sun(canvas: Canvas, x: float, y: float, radius: float, turn: float = 0, rays: int = 8) -> Mask:
    """A disc with pointed rays that reach `radius`."""
    reach, bearing = polar(canvas, x, y)
    return np.asarray(reach < radius * (0.62 + 0.42 * zigzag((bearing - turn) * rays)))


def gear(canvas: Canvas, x: float, y: float, radius: float, teeth: int, turn: float = 0) -> Mask:
    """A toothed wheel with six spokes."""
    reach, bearing = polar(canvas, x, y)
    wheel = reach < radius * np.where(zigzag((bearing - turn) * teeth) > 0.5, 1, 0.84)
    gaps = (reach > radius * 0.26) & (reach < radius * 0.64) & (zigzag((bearing - turn) * 6) > 0.36)
    return np.asarray(wheel & ~gaps & (reach > radius * 0.1))
