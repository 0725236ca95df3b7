"""The bitmap font. font.txt is the sheet itself, ASCII 32 to 127, with spaces between glyphs."""

from pathlib import Path

from canvas import Picture, from_text
from palette import WHITE


def sheet() -> Picture:
    # The blank line above each row of glyphs and the space after each glyph are the cell's gaps.
    lines = Path(__file__).with_name("font.txt").read_text().splitlines()
    return from_text([line.ljust(96).replace(" ", ".") for line in ["", *lines]], {"#": WHITE})
