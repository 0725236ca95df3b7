"""The font. A line of font.txt is a letter, the row at which it starts, and its rows of pixels."""

from pathlib import Path

from canvas import Canvas, from_text, save

WIDTH, HEIGHT = 6, 9
COLUMNS, ROWS = 16, 6
WHITE = 0xFFFFFF


def write(folder: Path) -> None:
    canvas = Canvas(WIDTH * COLUMNS, HEIGHT * ROWS)
    for line in Path(__file__).with_name("font.txt").read_text().splitlines():
        letter, top, *rows = line.split()
        row, column = divmod(ord(letter) - ord(" "), COLUMNS)
        canvas.paste(from_text(rows, {"#": WHITE}), column * WIDTH, row * HEIGHT + int(top))
    save(canvas.pixels, folder / "font.png")
