"""The hero's heads and the status bar's icons, pixel by pixel."""

import numpy as np

from canvas import Canvas, Picture, from_text
from palette import FUR, GOLD, INK, PINK, SCARF, WHITE, WOOD

COLOURS = {
    **dict(zip("dflc", FUR, strict=True)),
    **dict(zip("qp", PINK[:2], strict=True)),
    **dict(zip("123", SCARF, strict=True)),
    **dict(zip("ogyh", GOLD, strict=True)),
    "b": WOOD[2],
    "k": INK,
    "w": WHITE,
}
HEAD = [
    "..cccc.....cccc.....",
    ".cllllc...cffffc....",
    "clpppllc..fdqqfc....",
    "cpqqpplc..fdqqdf....",
    "cpqqqpldllllldd.....",
    "lfpqqpllllllllll....",
    ".ffppflllllllllll...",
    "..dfffllllllllllll..",
    "..dffffllkkllllkkl..",
    ".dffffflkwkklllwkl..",
    ".dffffflkwkklllkkl..",
    "ddffffflkkkklcckkcc.",
    ".dfffffflkkccccccqqk",
    "ddffffpppccccccccckk",
    ".ddffffppccckcccccc.",
    "..ddffflccccckkkcc..",
    "....dddfllcccccc....",
]
WINCING = [
    *HEAD[:8],
    "..dffffkklllllllkl..",
    ".dfffffllkklllkkll..",
    ".dfffffllkkkllkkll..",
    "ddfffffkklllcccckcc.",
    ".dfffffflllccccccqqk",
    "ddffffpppccckkkccckk",
    ".ddffffppcckkkkkccc.",
    "..ddffflccckqqkccc..",
    HEAD[16],
]
FAINTED = [
    "....................",
    "....................",
    "............cccc....",
    "..cccc.....cffffc...",
    ".cllllcdllllldqqfc..",
    "clpppllllllllllddf..",
    "cpqqqplllllllllll...",
    "lpqqpfllllllllllll..",
    ".fppffllllllllllll..",
    ".dffffflllllllllll..",
    ".dfffffklllklllklk..",
    "ddffffflkkklccckkcc.",
    ".dfffffflllccccccqqk",
    "ddffffpppccccccccckk",
    ".ddffffppcccckkcccc.",
    "..ddffflcccckcckcc..",
    HEAD[16],
]
DETERMINED = [
    *HEAD[:7],
    "..dffflkklllllllkl..",
    "..dffffllkkkllkkll..",
    *HEAD[9:14],
    ".ddffffppcccccccccc.",
    "..ddffflcccckkkkcc..",
    HEAD[16],
]
LOOKING_UP = [
    "......cccc..........",
    ".....cffffc.........",
    ".....fdqqlllll......",
    ".cccc.dllllllkkl.kk.",
    "cllllclllllllwklcqkk",
    "cpppllllkkkllkkccqqc",
    "pqqppllkkwwklccccccc",
    "pqqqpllkkkkkccccccc.",
    "fpqqpfllkkkccccckcc.",
    ".fppffflllcccckkcc..",
    "..dffffppccckkcccc..",
    ".ddffffpppccccccc...",
    "..dffffffcccccccc...",
    ".ddffffflccccccc....",
    "..ddfffflccccccc....",
    "...ddffflcccccc.....",
    ".....dddfllccc......",
]
BEHIND = [
    ".cccc........cccc.",
    "cllllc......cllllc",
    "llffll......llffll",
    "lffffl......lffffl",
    "fffffdlllllldfffff",
    "dfffdlllllllldfffd",
    ".dddllllllllllddd.",
    "..flllllllllllff..",
    "..fllllllllllfff..",
    ".fffllllllllfffff.",
    ".ffflflllflfffffd.",
    "dfffffflffffffffdd",
    ".dffffffffffffffd.",
    "ddfffffffffffffddd",
    ".ddffdffffffdfddd.",
    "..dddddffdfddddd..",
    "....dddddddddd....",
]
FACE = [
    ".ccc......ccc.",
    "cpppl....lpppc",
    "cpqqllllllqqpc",
    ".fpllllllllpf.",
    ".fllllllllllf.",
    ".flwkllllwklf.",
    "fflkkllllkklff",
    "fflkkllllkklff",
    "dpplccqqcclppd",
    ".dfcckcckccfd.",
    "..dfcckkccfd..",
    ".333333333333.",
    ".122222222321.",
    "..11111112221.",
]
KNOCKED_OUT = [
    "..............",
    ".lll......lll.",
    "lpqqffffffqqpl",
    "fpqffllllffqpf",
    ".dfllllllllfd.",
    ".fklkllllklkf.",
    "dflkllllllklfd",
    "dfklklqqlklkfd",
    "dfflllkklllffd",
    ".dfllllllllfd.",
    "..dflkkkklfd..",
    ".222222222222.",
    ".111111111221.",
    "..11111111111.",
]
TROPHY = [
    "...hhhhhhhh...",
    "yyyoggggggoyyy",
    "y..yhyyyygo..g",
    "y..yhywyygo..g",
    "g..yhwwwygo..o",
    ".g.yhywyygo.o.",
    "..ggyyyyggoo..",
    "....gyyggo....",
    ".....gggo.....",
    "......yo......",
    "......yo......",
    "....hyyygo....",
    "...bbbbbbbb...",
    "...bbyyyybb...",
]


def outlined(rows: list[str]) -> Picture:
    """One pixel larger than the text on every side."""
    canvas = Canvas(len(rows[0]) + 2, len(rows) + 2)
    canvas.paste(from_text(rows, COLOURS), 1, 1)
    canvas.outline(INK)
    return canvas.pixels


def hud() -> Picture:
    return np.hstack([outlined(rows) for rows in (FACE, KNOCKED_OUT, TROPHY)])
