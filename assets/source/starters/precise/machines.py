"""What moves, gives way or bars the way. Blocks are one cell, and repeat."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, rim

from . import colours as c
from .drawing import cog, grid, outlined, placed, recoloured, save_row

PLATFORM = "ffffffff gggggggc cbccccbc wwwwwwww b.wbbw.b wb.ww.bw .wbbbbw. ........"
GATE = "0650.650 0650.650 cggcccgc bccbbbcb 0540.540 0650.650 0650.650 0650.650"
CRUMBLING = (
    "SSSS.SSc SHHHwSHb SHHwSHHb Hww.wHHb SSHwSwwb SHHbSHHb HHHbHHbb .bb.bbb.",
    "SSS..SSc SHHw.SHb SHw.SHHb .w...wb. SSH.S... SHb.SHHb HHb.HHbb .b...bb.",
    ".SS...S. SHb..SHb .b...Hb. ........ .SH..... SHb..SH. .b...Hb. ........",
    "D.D..D.D ........ D......D ........ ........ D......D ........ D.D..D.D",
)
FALLING = "77777760 74444430 7g444g30 74g4g430 744g4430 74444430 63333330 00000000"
TIMED = "8pppppp0 pttttts0 ptt8tts0 ptt8tts0 ptt88ts0 pttttts0 psssssi0 00000000"
TIMED_GONE = "tt.t.tt. t.....t. ........ t.....t. ........ t.....t. tt.t.tt. ........"


def spring(height: int) -> Picture:
    coils = [(grid(".776655." if y % 2 else "..4433.."), 4, 14 - y) for y in range(height)]
    pad = grid(".ffffffgg. gggggggggc")
    return outlined(placed(16, 16, *coils, (pad, 3, 13 - height), (grid("cccccccbbb"), 3, 15)))


def saw(turn: float) -> Picture:
    canvas = Canvas(18, 18)
    wheel = cog(canvas, 9, 9, 8, 8, turn)
    canvas.fill(wheel, c.RED)
    canvas.fill(rim(wheel, 0, -1), c.ROSE)
    canvas.bevel(canvas.ellipse(9, 9, 5.8, 5.8), (c.CRIMSON, c.RED, c.ROSE))
    canvas.fill(canvas.ellipse(9, 9, 4.2, 4.2), c.INK)
    for angle in (np.arange(4) + turn / 2) * np.pi / 2:
        canvas.fill(canvas.stroke((9, 9), (9 + 3.8 * np.cos(angle), 9 + 3.8 * np.sin(angle)), 0.8), c.MIST)
    canvas.fill(canvas.ellipse(9, 9, 1.6, 1.6), c.SNOW)
    canvas.outline(c.INK)
    return canvas.pixels


def write(folder: Path) -> None:
    falling = grid(FALLING)
    alarmed = recoloured(falling, {"4": "C", "g": "f"})
    sheets = {
        "spring": [spring(height) for height in (3, 1, 9, 7, 4)],
        "saw": [saw(frame / 3) for frame in range(6)],
        "platform": [grid(PLATFORM)],
        "gate": [grid(GATE), grid("........ ........ .w...w.. ........ ........ ........ .3...3.. ........")],
        "crumbling_block": [grid(frame) for frame in CRUMBLING],
        "falling_block": [falling, alarmed, recoloured(falling, {"g": "R"})],
        "timed_block": [grid(TIMED), recoloured(grid(TIMED), {"t": "i", "s": "t"}), grid(TIMED_GONE)],
    }
    for name, frames in sheets.items():
        save_row(frames, folder / f"{name}.png")
