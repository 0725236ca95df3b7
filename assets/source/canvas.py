"""Drawing without anti-aliasing. A picture is an array of 0xRRGGBB in which 0 is transparent."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from palette import CLEAR, Ramp

Picture = NDArray[np.uint32]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

TILE = 32
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Canvas:
    """A picture, with the coordinates of its pixel centres in `x` and `y`."""

    def __init__(self, width: int, height: int) -> None:
        self.pixels: Picture = np.zeros((height, width), np.uint32)
        self.x: Field = np.tile(np.arange(width) + 0.5, (height, 1))
        self.y: Field = np.tile(np.arange(height)[:, None] + 0.5, (1, width))

    @property
    def opaque(self) -> Mask:
        return np.not_equal(self.pixels, CLEAR)

    def box(self, left: float, top: float, width: float, height: float) -> Mask:
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def ellipse(self, x: float, y: float, half_width: float, half_height: float) -> Mask:
        return np.hypot((self.x - x) / half_width, (self.y - y) / half_height) <= 1

    def stroke(self, start: Point, end: Point, radius: float, end_radius: float | None = None) -> Mask:
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = self.x - start[0], self.y - start[1]
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
        taper = 0 if end_radius is None else end_radius - radius
        return np.hypot(x - along * dx, y - along * dy) <= radius + taper * along

    def path(self, points: Sequence[Point], radius: float, end_radius: float | None = None) -> Mask:
        radii = np.linspace(radius, radius if end_radius is None else end_radius, len(points))
        strokes = [self.stroke(a, b, radii[i], radii[i + 1]) for i, (a, b) in enumerate(pairwise(points))]
        return np.asarray(np.any(strokes, axis=0))

    def line(self, *points: Point) -> Mask:
        """A path exactly one pixel wide."""
        return self.trace(lambda draw: draw.line(points, fill=1))

    def polygon(self, *corners: Point) -> Mask:
        return self.trace(lambda draw: draw.polygon(corners, fill=1))

    def trace(self, figure: Callable[[ImageDraw.ImageDraw], None]) -> Mask:
        image = Image.new("1", self.pixels.shape[::-1])
        figure(ImageDraw.Draw(image))
        return np.array(image, bool)

    def dither(self) -> Field:
        """Ordered thresholds from 0 to 1."""
        return np.asarray(BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4], float)

    def fill(self, mask: Mask, colour: int) -> None:
        self.pixels[mask] = colour

    def shade(self, mask: Mask, ramp: Ramp, level: Field) -> None:
        self.pixels[mask] = np.array(ramp)[np.clip(level[mask], 0, len(ramp) - 1).astype(int)]

    def bevel(self, mask: Mask, ramp: Ramp, shadow: int = 1) -> None:
        """Fills with a three-colour ramp, lit from above."""
        self.fill(mask, ramp[1])
        self.fill(rim(mask, 0, shadow), ramp[0])
        self.fill(rim(mask, 0, -1), ramp[2])

    def outline(self, colour: int) -> None:
        self.fill(grow(self.opaque) & ~self.opaque, colour)

    def paste(self, picture: Picture, left: int, top: int) -> None:
        ys, xs = np.nonzero(picture)
        height, width = self.pixels.shape
        inside = (xs + left >= 0) & (xs + left < width) & (ys + top >= 0) & (ys + top < height)
        ys, xs = ys[inside], xs[inside]
        self.pixels[ys + top, xs + left] = picture[ys, xs]


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Moves a mask. Its border repeats, so a shape that runs into the next tile has no edge there."""
    height, width = mask.shape
    return mask[np.clip(np.arange(height) - dy, 0, height - 1)][:, np.clip(np.arange(width) - dx, 0, width - 1)]


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The pixels of a mask from which a step of (dx, dy) leaves it."""
    return mask & ~shift(mask, -dx, -dy)


def grow(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def border(mask: Mask) -> Mask:
    return mask & grow(~mask)


def from_text(rows: Sequence[str], colours: Mapping[str, int]) -> Picture:
    return np.array([[CLEAR if key == "." else colours[key] for key in row] for row in rows], np.uint32)


def save(picture: Picture, path: Path) -> None:
    channels = [picture >> 16 & 255, picture >> 8 & 255, picture & 255, np.where(picture == CLEAR, 0, 255)]
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.dstack(channels).astype(np.uint8)).save(path, optimize=True)
