"""Slants the upright letters of font.txt and lays them out in the order of ASCII."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, from_text

WIDTH, HEIGHT, COLUMNS = 10, 11, 16
# How far each row of a letter moves to the right.
SLANT = (2, 2, 2, 1, 1, 1, 0, 0, 0, 0)


def glyphs() -> dict[str, Picture]:
    letters = {}
    for block in Path(__file__).with_name("font.txt").read_text().split("\n\n"):
        names, *lines = (line.split() for line in block.splitlines())
        for name, *rows in zip(names, *lines, strict=True):
            slanted = [("." * shift + row).ljust(WIDTH, ".") for shift, row in zip(SLANT, rows, strict=False)]
            picture = from_text(slanted, {"#": 0xFFFFFF})
            inked = np.flatnonzero(picture.any(axis=0))
            letters[name] = picture[:, inked[0] : inked[-1] + 1]
    assert len({letters[digit].shape[1] for digit in "0123456789"}) == 1, "a running clock would jitter"
    return letters


def sheet() -> Picture:
    canvas = Canvas(COLUMNS * WIDTH, 6 * HEIGHT)
    for letter, picture in glyphs().items():
        row, column = divmod(ord(letter) - ord(" "), COLUMNS)
        canvas.paste(picture, column * WIDTH, row * HEIGHT + 1)
    return canvas.pixels
