"""What the scripts drive, and the bell and the hook that go with them."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, border

from . import colours as c
from .drawing import cog, grid, outlined, placed, save_row
from .props import floating

HOOK = grid("""
    .....8..... ....887.... ....876.... 8....7....7 87...7...76 87...7...76 .87..7..76. ..8777766.. ....fgc.... ....g.c.... ....gcc....
""")
BELL = grid("...fg... ..f8gc.. .ff8ggc. .ffgggc. .ffgggc. .fggggc. fgggggcb ...bb...")
MASON = grid("""
    ...CRRC... ..CRrRRC.. .CCCCCCCCC ..fgggggc. ..fgg0p0p. ..ggggggc. ...bbbbb.. ..fggggc.. ..fgRggc.. ..gggccb..
""")
HAMMERS = ("876 876 .c. .c. .c.", "..... ..... ...87 ccc87 ...66")


def ghost(frame: int, *, is_watched: bool = False) -> Picture:
    """It faces right, and hides its eyes while it is watched."""
    canvas = Canvas(16, 16)
    hem = 13.5 + np.sin((canvas.x + frame) * np.pi / 2)
    sheet = canvas.ellipse(8, 8, 6, 6) | canvas.box(2, 8, 12, 8) & (canvas.y < hem)
    canvas.bevel(sheet, (c.STEEL, c.MIST, c.FROST) if is_watched else (c.ICE, c.PALE, c.SNOW))
    if is_watched:
        canvas.paste(grid(".88.88. 8887888 8844488 r4...4r"), 6, 5)
    else:
        canvas.paste(grid("00..00 0R..0R 0R..0R ...... .0880. .0CC0."), 7, 5)
    canvas.outline(c.INK)
    return canvas.pixels


def crusher(*, is_awake: bool, shake: int = 0) -> Picture:
    """A clock weight with a face, a flat top to ride and red teeth."""
    canvas = Canvas(26, 26)
    body = canvas.box(1, 1, 24, 20)
    canvas.bevel(body, (c.SLATE, c.STEEL, c.FROST), 2)
    canvas.bevel(canvas.box(1, 1, 24, 4), (c.COPPER, c.GOLD, c.FLAME))
    canvas.fill(border(canvas.box(3, 6, 20, 13)), c.SLATE)
    eye = grid("00.... .0000. .fRR00 .fR0R. .ffff." if is_awake else "...... ...... 0....0 .0000. ..66..")
    canvas.paste(eye, 5 + shake, 7)
    canvas.paste(np.fliplr(eye), 15 + shake, 7)
    canvas.paste(grid("0000000000 0808080880 0000000000" if is_awake else ".......... ...0000..."), 8 + shake, 14)
    for x in range(1, 25, 4):
        canvas.paste(grid("CCCC rRRC rRRC .88."), x, 21)
    canvas.outline(c.INK)
    return canvas.pixels


def mason(frame: int, *, is_working: bool = False) -> Picture:
    """A clockwork bridge builder on a cog."""
    canvas = Canvas(16, 16)
    canvas.fill(cog(canvas, 7, 13, 3.4, 6, frame / 2), c.MIST)
    canvas.paste(MASON, 2, 1 + frame % 2)
    canvas.paste(grid("7.. 766 7.." if frame % 2 else "... 766 ..."), 1, 8)
    is_striking = is_working and frame % 2 == 1
    canvas.paste(grid(HAMMERS[is_striking]), 10 if is_striking else 12, 10 if is_striking else 6)
    canvas.outline(c.INK)
    return canvas.pixels


def bell(swing: int) -> Picture:
    frame = Canvas(16, 16)
    frame.fill(frame.box(1, 2, 1, 14) | frame.box(14, 2, 1, 14), c.RUST)
    frame.bevel(frame.box(1, 1, 14, 3), (c.RUST, c.COPPER, c.SNOW))
    rows = [(BELL[y : y + 1], 4 + round(swing * y / 4), 4 + y) for y in range(len(BELL))]
    return outlined(placed(16, 16, (frame.pixels, 0, 0), *rows))


def write(folder: Path) -> None:
    sheets = {
        "homing_ghost": [*(ghost(frame) for frame in range(4)), ghost(0, is_watched=True)],
        "crusher": [crusher(is_awake=False), *(crusher(is_awake=True, shake=shake) for shake in (-1, 1))],
        "bridge_builder": [mason(0), mason(1), mason(0, is_working=True), mason(1, is_working=True)],
        "bell": [bell(swing) for swing in (0, 1, 0, -1)],
        "hook": [floating(HOOK, rise) for rise in (0, 1, 0, -1)],
    }
    for name, frames in sheets.items():
        save_row(frames, folder / f"{name}.png")
