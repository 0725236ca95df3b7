"""The palette, and the drawings of the text files in grids/."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, from_text

INK, CREAM, WHITE = 0x38203A, 0xFFF0CE, 0xFFFFFF
WOOD = (0x5A3238, 0x80493A, 0xAE6C42, 0xD99A55, 0xF5C987)
RED = (0xA82A48, 0xE8453F, 0xFF9080, 0xFFCFD6)
LEAF = (0x24594F, 0x35874F, 0x62B844, 0xA8DD56)
GOLD = (0xF08A2C, 0xFFCB3D, 0xFFF08A)
BLUE = (0x2F4A8C, 0x3F7FD0, 0xA5E0F6)
STONE = (0x595270, 0x8A849C, 0xC4BFCB)
PLUM = (0x5E3480, 0x9552B5, 0xD69BE6)
KEYS = dict(
    zip(
        "kcw12345qrpPdegloyYnbs678uvV",
        (INK, CREAM, WHITE, *WOOD, *RED, *LEAF, *GOLD, *BLUE, *STONE, *PLUM),
        strict=True,
    )
)

Placed = tuple[Picture, int, int]


def read(name: str) -> dict[str, Picture]:
    """A block is a line of names, then as many drawings side by side. Short rows are padded on the right."""
    drawings = {}
    for block in (Path(__file__).parent / "grids" / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        names, *lines = (line.split() for line in block.splitlines())
        for key, rows in zip(names, zip(*lines, strict=True), strict=True):
            width = max(map(len, rows))
            drawings[key] = from_text([row.ljust(width, ".") for row in rows], KEYS | {"#": WHITE})
    return drawings


@cache
def drawings() -> dict[str, Picture]:
    return read("hero") | read("creatures") | read("things")


def bare(name: str) -> Picture:
    return drawings()[name]


def outlined(picture: Picture, colour: int = INK) -> Picture:
    canvas = Canvas(picture.shape[1] + 2, picture.shape[0] + 2)
    canvas.paste(picture, 1, 1)
    canvas.outline(colour)
    return canvas.pixels


def inked(name: str) -> Picture:
    return outlined(bare(name))


def compose(width: int, height: int, *parts: Placed) -> Picture:
    canvas = Canvas(width, height)
    for part in parts:
        canvas.paste(*part)
    return canvas.pixels


def stand(picture: Picture, width: int = 16, height: int = 16, lift: int = 0) -> Picture:
    """Puts a picture on the middle of a frame's bottom edge."""
    return compose(width, height, (picture, (width - picture.shape[1]) // 2, height - picture.shape[0] - lift))


def recolour(picture: Picture, old: Sequence[int], new: Sequence[int]) -> Picture:
    result = picture.copy()
    for before, after in zip(old, new, strict=True):
        result[picture == before] = after
    return result


def stretch(picture: Picture, width: int, height: int) -> Picture:
    rows = ((np.arange(height) + 0.5) * picture.shape[0] / height).astype(int)
    columns = ((np.arange(width) + 0.5) * picture.shape[1] / width).astype(int)
    return np.asarray(picture[rows][:, columns], np.uint32)


def blend(first: int, second: int, share: float) -> int:
    return sum(round((first >> at & 255) * (1 - share) + (second >> at & 255) * share) << at for at in (0, 8, 16))


def hazed(picture: Picture, air: int, share: float) -> Picture:
    """The picture as seen from afar, through air of some colour."""
    colours = [int(colour) for colour in np.unique(picture) if colour]
    return recolour(picture, colours, [blend(colour, air, share) for colour in colours])
