"""A bold font. Capitals are seven pixels high, with three rows above for accents and two below for tails."""

from pathlib import Path

import numpy as np

from canvas import Picture, save

from .kit import compose, read

WIDTH, HEIGHT, CAP_LINE = 8, 12, 3
POLISH = "ĄĆĘŁŃÓŚŹŻąćęłńóśźż"
LETTERS = "".join(map(chr, range(32, 127))) + POLISH
# A letter with a mark: its base, the mark, and the mark's place.
MARKED = {
    **{letter: (base, "acute", 2, 0) for letter, base in zip("ĆŃÓŚŹ", "CNOSZ", strict=True)},
    **{letter: (base, "acute", 2, 2) for letter, base in zip("ćńóśź", "cnosz", strict=True)},
    **{letter: (base, "ogonek", 3, 10) for letter, base in zip("ĄĘąę", "AEae", strict=True)},
    "Ż": ("Z", "dot", 2, 0),
    "ż": ("z", "dot", 2, 2),
}


def glyphs() -> dict[str, Picture]:
    drawn = read("font")
    result = {letter: compose(WIDTH, HEIGHT, (picture, 0, CAP_LINE)) for letter, picture in drawn.items()}
    for letter, (base, mark, x, y) in MARKED.items():
        result[letter] = compose(WIDTH, HEIGHT, (result[base], 0, 0), (drawn[mark], x, y))
    return result | {" ": compose(WIDTH, HEIGHT)}


def write(folder: Path) -> None:
    drawn, text = glyphs(), LETTERS.ljust(128)
    rows = [np.hstack([drawn[letter] for letter in text[i : i + 16]]) for i in range(0, len(text), 16)]
    save(np.vstack(rows), folder / "font.png")
