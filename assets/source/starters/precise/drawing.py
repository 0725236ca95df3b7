"""Small helpers that the pictures share."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from canvas import Canvas, Mask, Picture, from_text, save

from .colours import INK, KEYS

CELL = 8


def grid(text: str) -> Picture:
    """A picture from rows of `KEYS`, with white space between the rows."""
    return from_text(text.split(), KEYS)


def placed(width: int, height: int, *parts: tuple[Picture, int, int]) -> Picture:
    canvas = Canvas(width, height)
    for picture, left, top in parts:
        canvas.paste(picture, left, top)
    return canvas.pixels


def outlined(picture: Picture, colour: int = INK) -> Picture:
    canvas = Canvas(picture.shape[1], picture.shape[0])
    canvas.paste(picture, 0, 0)
    canvas.outline(colour)
    return canvas.pixels


def recoloured(picture: Picture, swaps: Mapping[str, str]) -> Picture:
    result = picture.copy()
    for old, new in swaps.items():
        result[picture == KEYS[old]] = KEYS[new]
    return result


def cog(canvas: Canvas, x: float, y: float, radius: float, teeth: int, turn: float = 0, spokes: int = 0) -> Mask:
    """A toothed wheel. A `turn` of 1 moves it on by one tooth."""
    distance = np.hypot(canvas.x - x, canvas.y - y)
    angle = np.arctan2(canvas.y - y, canvas.x - x) - turn * 2 * np.pi / teeth
    root = radius - max(2, 2.4 * radius / teeth)
    wheel = distance <= np.where(np.cos(angle * teeth) > 0, radius, root)
    if spokes:
        from_spoke = distance * np.abs(np.sin(angle * spokes / 2)) * 2 / spokes
        wheel &= (distance > root * 0.76) | (distance < root * 0.3) | (from_spoke < max(0.8, radius / 15))
    return np.asarray(wheel & (distance > radius / 10))


def save_row(frames: Sequence[Picture], path: Path) -> None:
    save(np.hstack(frames), path)
