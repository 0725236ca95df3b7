"""The bitmap font: ASCII 32 to 127 from font.txt, then U+00A0 to U+00FF."""

import unicodedata
from pathlib import Path

import numpy as np

from canvas import Picture, from_text
from palette import WHITE
from sprites.brush import grid

# Rows from the top of the cell, whose baseline is under row 7.
ACCENTS = {
    "\u0300": ".#... ..#..",
    "\u0301": "...#. ..#..",
    "\u0302": "..#.. .#.#.",
    "\u0303": ".##.# #..#.",
    "\u0308": "..... .#.#.",
    "\u030a": ".###. .#.#.",
}
CEDILLA = "\u0327"
SYMBOLS = {
    "¡": "..... ..... ..#.. ..... ..#.. ..#.. ..#.. ..#.. ..#..",
    "¢": "..... ..... ..#.. .#### #.#.. #.#.. .#### ..#..",
    "£": "..... ..##. .#..# .#... ###.. .#... .#... #####",
    "¥": "..... #...# .#.#. ..#.. ##### ..#.. ##### ..#..",
    "«": "..... ..... ..... ..#.# .#.#. #.#.. .#.#. ..#.#",
    "°": "..... .##.. #..#. #..#. .##..",
    "±": "..... ..#.. ..#.. ##### ..#.. ..#.. ..... #####",
    "²": ".##.. ...#. ..#.. .###.",
    "³": ".###. ..##. ...#. .##..",
    "µ": "..... ..... ..... #...# #...# #...# #..## ###.# #.... #....",
    "·": "..... ..... ..... ..... ..#..",
    "»": "..... ..... ..... #.#.. .#.#. ..#.# .#.#. #.#..",
    "¿": "..... ..... ..#.. ..... ..#.. .#... #.... #...# .###.",
    "Æ": "..... .#### #.#.. #.#.. ##### #.#.. #.#.. #.###",
    "Ð": "..... ####. .#..# .#..# ###.# .#..# .#..# ####.",
    "×": "..... ..... #...# .#.#. ..#.. .#.#. #...#",
    "Ø": "..... .##.# #..#. #..## #.#.# ##..# .#..# #.##.",
    "Þ": "..... #.... ####. #...# #...# #...# ####. #....",
    "ß": "..... .##.. #..#. #.#.. #..#. #...# #...# #.##.",
    "æ": "..... ..... ..... ##.#. ..#.# .#### #.#.. .#.##",
    "ð": "..... .#.#. ..#.. .#.#. .#### #...# #...# .###.",
    "÷": "..... ..... ..#.. ..... ##### ..... ..#..",
    "ø": "..... ..... ..... .#### #..## #.#.# ##..# ####.",
    "þ": "..... #.... #.... ####. #...# #...# #...# ####. #.... #....",
}
LOOKALIKES = {"\u00a0": " ", "\u00ad": "-", "¦": "|", "\u00b4": "'"}


def cell(text: str) -> Picture:
    drawn = from_text(text.split(), {"#": WHITE})
    return np.pad(drawn, ((0, 10 - len(drawn)), (0, 1)))


def latin(character: str, glyphs: dict[str, Picture]) -> Picture:
    if character in SYMBOLS:
        return cell(SYMBOLS[character])
    base, *marks = list(unicodedata.normalize("NFD", character))
    if not marks:
        return glyphs[LOOKALIKES.get(character, "?")]
    glyph = glyphs[base].copy()
    if marks[0] == CEDILLA:
        return glyph | np.roll(cell("..#.. .##.."), 8, axis=0)
    if base.isupper():
        # A capital gives up two of its rows to make room for the accent.
        glyph[3:8] = glyph[[1, 2, 4, 6, 7] if base != "A" else [1, 2, 4, 5, 7]]
    glyph[:3] = 0
    return glyph | cell(ACCENTS[marks[0]])


def sheet() -> Picture:
    # The blank line above each row of glyphs and the space after each glyph are the cell's gaps.
    lines = Path(__file__).with_name("font.txt").read_text().splitlines()
    plain = from_text([line.ljust(96).replace(" ", ".") for line in ["", *lines]], {"#": WHITE})
    cells = [glyph for row in np.vsplit(plain, 6) for glyph in np.hsplit(row, 16)]
    glyphs = {chr(32 + index): glyph for index, glyph in enumerate(cells)}
    return grid([[plain], *([latin(chr(row + column), glyphs) for column in range(16)] for row in range(160, 256, 16))])
