"""Ledges, spikes, wind, and the scenery that stands behind the hero."""

import numpy as np

from canvas import Canvas, Picture, border, grow, rim

from . import colours as c
from .drawing import CELL, cog, grid, outlined, placed, recoloured

LEDGE_HEIGHT = 3
WIND_FRAMES = 8
SPIKES = outlined(grid("........ ........ .r...r.. .8...8.. .8r..8r. r8R.r8R. RRC.RRC. RCCwRCCw"))
BRACKET = grid("........ ........ ........ wbbw.... bbw..... bw...... w....... ........")
PLANK = grid("88788887 cccccccb bbwbbbbw")
LEDGE_SWAPS = {
    "foot": {},
    "wall": {"c": "6", "b": "5", "w": "3"},
    "dome": {"8": "f", "7": "g"},
}
# Mortar, brick, and the odd brick that catches the light.
BACK_WALLS = {"foot": (c.NIGHT, c.NAVY, c.INDIGO), "wall": (c.NIGHT, c.DEEP, c.SEA), "dome": (c.INK, c.PLUM, c.WINE)}

SMALL = {
    "grass": "........ ........ ........ ........ .6...... .5..6..6 ..5.5.5. ..454.4.",
    "drift": "........ ........ ........ ........ ........ ........ ..888... 88888877",
    "stones": "........ ........ ........ ........ .877.... .MMD.... DMMD.77. DDDD.MD.",
    "icicles": "56655665 .65..56. .5...56. .5....5. ......5. ........ ........ ........",
    "ivy": ".tst.... ..s.ts.. .tts.t.. ..ss.... ...stt.. .t.sts.. .tts.... ..s.....",
    "ivy_end": "..s.t... ..stt... .ts..... .tt..... ..s..... ..t..... ........ ........",
    "chain": "...44... ..4..3.. ..4..3.. ...43... ...54... ...43... ...43... ...43...",
    "railing": "........ 66566656 44444444 .3...3.. .43..43. .43..43. .3...3.. 34333433",
    "crate": "bbbbbbbw bwuuuwbw buwuwubw buuwuubw buwuwubw bwuuuwbw bbbbbbbw wwwwwwww",
    "books": "........ ........ ...M.... tt.M.b.. ttCM.bb. 66CHt.bb ttCMt.bb ttCMt..b",
    "pipe_across": "........ ......b. bbbbbbcb wwwwwwbw wwwwwwbw ......w. ........ ........",
    "pipe_up": "..bww... ..bww... .bcbbw.. ..bww... ..bww... ..bww... ..bww... ..bww...",
    "pillar_top": "66766766 54444443 .333333. .543432. .543432. .543432. .543432. .543432.",
    "pillar_broken": "........ .77..... .5477... .54346.. .543436. .543432. .543432. .543432.",
    "pillar": ".543432. .543432. .543432. .543432. .543432. .543432. .543432. .433322.",
    "pillar_base": ".543432. .543432. .543432. .543432. .333322. .555443. 54444433 33333322",
}
BANNER = """
    bccccccb .CCCCCw. .CCCCCw. .CCcCCw. .CcgcCw. .CCcCCw. .CCCCCw. .CCCCcw.
    .CcCCCw. .CCCCCw. .CCCCCw. .CCwCCw. .Cw.wCw. .Cw..Cw. .w....w. ........
"""
FLAMES = (
    "...g.... ...gg... ..gfg... ...f....",
    "....g... ...gg... ...gfg.. ...f....",
    "........ ...g.... ..gfg... ...f....",
)


def ledges(theme: str) -> dict[str, Picture]:
    middle = placed(CELL, CELL, (PLANK, 0, 0))
    left = placed(CELL, CELL, (PLANK, 0, 0), (BRACKET, 0, 0))
    pieces = {"ledge_left": left, "ledge": middle, "ledge_right": np.fliplr(left)}
    return {name: recoloured(piece, LEDGE_SWAPS[theme]) for name, piece in pieces.items()}


def back_walls(theme: str) -> dict[str, Picture]:
    mortar, brick, lit = BACK_WALLS[theme]
    canvas = Canvas(CELL, CELL)
    upper = canvas.y < 4
    canvas.pixels[:] = mortar
    canvas.fill((canvas.y % 4 < 3) & (canvas.x != np.where(upper, 7.5, 3.5)), brick)
    plain = canvas.pixels
    return {
        "back": plain,
        "back_2": np.where(canvas.box(0, 0, 7, 3), np.uint32(lit), plain),
        "back_3": np.where(upper, np.uint32(mortar), plain),
        "back_left": plain * (~upper & (canvas.x > 4) | upper),
        "back_right": plain * (~upper & (canvas.x < 4) | upper),
        "back_top": np.where(canvas.box(0, 4, 8, 1), np.uint32(lit), plain * ~upper),
    }


def spikes() -> dict[str, Picture]:
    """Each is named after what it is fixed to."""
    return {name: np.rot90(SPIKES, turns) for turns, name in enumerate(("floor", "right_wall", "ceiling", "left_wall"))}


def wind(direction: str, variant: int) -> list[Picture]:
    frames = []
    for frame in range(WIND_FRAMES):
        canvas = Canvas(CELL, CELL)
        head = 2 * ((frame + 3 * variant) % WIND_FRAMES)
        canvas.fill(canvas.box(head - 4, (1, 6, 3)[variant], 5, 1), c.MIST)
        canvas.fill(canvas.box(head - 1, (1, 6, 3)[variant], 2, 1), c.SNOW)
        frames.append(np.rot90(canvas.pixels, ("right", "up", "left").index(direction)))
    return frames


def candle() -> list[Picture]:
    stick = grid("...67... ...66... ...56... ..bccb..")
    return [np.vstack([grid(flame), stick]) for flame in FLAMES]


def window(is_lit: bool) -> Picture:
    canvas = Canvas(16, 24)
    glass = canvas.ellipse(8, 9, 4.4, 6) | canvas.box(4, 9, 8, 11)
    canvas.fill(grow(grow(glass)), c.INDIGO)
    canvas.fill(grow(glass), c.INK)
    canvas.shade(
        glass, (c.RUST, c.COPPER, c.GOLD) if is_lit else (c.NAVY, c.SEA), (canvas.y - 3) / 6 + canvas.dither() / 2
    )
    canvas.fill(glass & (canvas.box(7, 0, 1, 24) | (canvas.y % 6 == 3.5)), c.WINE if is_lit else c.INK)
    canvas.fill(canvas.box(1, 21, 14, 2), c.INDIGO)
    canvas.fill(canvas.box(1, 20, 14, 1), c.STEEL)
    return canvas.pixels


def fir() -> Picture:
    canvas = Canvas(24, 32)
    canvas.fill(canvas.box(11, 26, 3, 6), c.WINE)
    for top, half in ((12, 15), (7, 13), (3, 10), (0, 7)):
        bottom = top + half + np.sin(canvas.x * 1.5 + top)
        bough = (np.abs(canvas.x - 12.5) < (canvas.y - top) * (0.55 + top / 70)) & (canvas.y < bottom + 1)
        canvas.fill(bough, c.SEA)
        canvas.fill(bough & (canvas.y < bottom - 2), c.STEEL)
        canvas.fill(bough & (canvas.y < bottom - 2) & (canvas.x < 12), c.MIST)
    canvas.outline(c.NIGHT)
    return canvas.pixels


def wheel(size: int, turn: float) -> Picture:
    canvas = Canvas(size, size)
    mask = cog(canvas, size / 2, size / 2, size / 2, 12, turn, 4)
    canvas.fill(mask, c.WINE)
    canvas.fill(rim(mask, 0, -1), c.RUST)
    return canvas.pixels


def clock() -> Picture:
    canvas = Canvas(24, 24)
    face = canvas.ellipse(12, 12, 10, 10)
    canvas.bevel(canvas.ellipse(12, 12, 12, 12), (c.WINE, c.RUST, c.COPPER))
    canvas.fill(face, c.MAUVE)
    canvas.fill(border(face), c.PLUM)
    for angle in np.arange(12) * np.pi / 6:
        canvas.fill(canvas.ellipse(12 + 7.4 * np.cos(angle), 12 + 7.4 * np.sin(angle), 0.75, 0.75), c.HEATHER)
    canvas.fill(canvas.line((8, 9), (11, 12), (11, 6)), c.PLUM)
    return canvas.pixels


def telescope() -> Picture:
    canvas = Canvas(32, 32)
    for foot in (7, 15, 23):
        canvas.fill(canvas.stroke((15, 18), (foot, 32), 1), c.RUST)
    canvas.bevel(canvas.stroke((3, 21), (12, 15), 1.5), (c.RUST, c.COPPER, c.GOLD))
    canvas.bevel(canvas.stroke((11, 16), (26, 6), 2.6, 4), (c.SEA, c.TEAL, c.ICE), 2)
    canvas.bevel(canvas.stroke((25, 2), (30, 9), 1.6), (c.RUST, c.COPPER, c.GOLD))
    canvas.bevel(canvas.ellipse(15, 17, 2.6, 2.6), (c.RUST, c.COPPER, c.GOLD))
    canvas.outline(c.INK)
    return canvas.pixels


def scenery() -> dict[str, Picture]:
    """Pictures of one cell or several."""
    return {name: grid(text) for name, text in SMALL.items()} | {
        "banner": grid(BANNER),
        "window_lit": window(True),
        "window_dark": window(False),
        "fir": fir(),
        "wheel": wheel(24, 0),
        "clock": clock(),
        "telescope": telescope(),
    }
