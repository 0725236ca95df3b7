"""The title's backdrop, the logo, the game's icon and the icons of the HUD."""

import numpy as np

from canvas import Canvas, Picture, Point, grow, rim, shift
from starters.momentum import backdrops, hero, props, scenery
from starters.momentum.colours import BRASS, INK, RED, TEAL, WHITE
from starters.momentum.drawing import SCREEN, grid, inked, part, wave

# The strokes of the logo's letters, in a box 18 wide and 28 high.
STROKES: dict[str, list[list[Point]]] = {
    "D": [[(0, 0), (12, 0), (18, 6), (18, 22), (12, 28), (0, 28), (0, 0)]],
    "U": [[(0, 0), (0, 24), (4, 28), (14, 28), (18, 24), (18, 0)]],
    "N": [[(0, 28), (0, 0), (2, 0), (16, 28), (18, 28), (18, 0)]],
    "E": [[(18, 0), (0, 0), (0, 28), (18, 28)], [(0, 14), (13, 14)]],
    "R": [[(0, 28), (0, 0), (14, 0), (18, 4), (18, 11), (14, 15), (0, 15)], [(10, 15), (18, 28)]],
    "S": [[(18, 0), (4, 0), (0, 4), (0, 10), (4, 14), (14, 14), (18, 18), (18, 24), (14, 28), (0, 28)]],
    "H": [[(0, 0), (0, 28)], [(18, 0), (18, 28)], [(0, 14), (18, 14)]],
}
CLOCK = grid("""
    ...yyy
    ....o
    ..TTTTT
    .TwwkwwT
    TwwwkwwwT
    twwwkwwwt
    twwwkRRwt
    twwwwwwwt
    .uwwwwwu
    ..uuuuu
""")
CUP = grid("""
    ..YYYyy
    yyYyyyoyy
    y.Yyyyo.y
    y.Yyyyo.y
    .yYyyyoy
    ...yyo
    ....o
    ....o
    ..Yyyyo
    ..bbbbb
""")


def logo() -> Picture:
    canvas = Canvas(322, 76)
    upright = Canvas(322, 76)
    upright.x = canvas.x + (canvas.y - 42) * 0.3
    for word, left, ramp in (("DUNE", 42, (*BRASS[2:], WHITE)), ("RUSH", 180, (*TEAL[1:], WHITE))):
        face = np.zeros_like(canvas.opaque)
        for index, letter in enumerate(word):
            for stroke in STROKES[letter]:
                face |= upright.path([(left + index * 31 + x, 20 + y) for x, y in stroke], 4.6)
        for y, length in ((21, 24), (33, 30), (45, 20)):
            face |= upright.stroke((left - 10, y), (left - 8 - length, y), 2, 0.6) & (word == "DUNE")
        block = np.asarray(np.any([shift(face, depth // 2, depth) for depth in range(6)], axis=0))
        canvas.fill(grow(grow(block)), INK)
        canvas.fill(block, RED[0])
        canvas.fill(shift(face, 1, 2), RED[1])
        canvas.shade(face, ramp, 2.0 - (canvas.y > 29 + 2 * wave(canvas.x, 62)) - (canvas.y > 44 + wave(canvas.x, 62)))
        canvas.fill(rim(face, 0, -1), WHITE)
    part(canvas, canvas.stroke((30, 66), (272, 66), 0.6, 3.2), RED[1:])
    canvas.paste(hero.ball(0.5).pixels[14:, 6:34], 272, 50)
    return canvas.pixels


def title() -> Picture:
    ramp = backdrops.DUSK[1:] + (0xFFC27D,)
    canvas = backdrops.sky(ramp, (396, 140, 38), (0xFFDC96, 0xFFF1B5), (0xFA9A6B, 0xB04A7A), 6)
    land = Canvas(backdrops.WIDTH, SCREEN[1])
    backdrops.mesas(land, 182, 62, 11, (0xB9587A, 0xCF6674, 0xE8836F), 14)
    backdrops.dunes(land, 190, 22, 6, (0x7F3779, 0x9B4378, 0xE0696F), 5)
    canvas.paste(land.pixels, 0, 0)
    crest = 206 - 34 * np.exp(-(((canvas.x - 396) / 84) ** 2)) - 12 * np.exp(-(((canvas.x - 30) / 70) ** 2))
    canvas.paste(scenery.palm(), 6, 102)
    for depth, colour in ((0, 0xFFC27D), (1, 0xE0696F), (3, 0x7F3779), (8, 0x562B70), (30, 0x452666), (56, 0x38225F)):
        canvas.fill(canvas.y > crest + depth + depth / 9 * wave(canvas.x, 190), colour)
    canvas.paste(hero.gait(4, True), 374, 133)
    for x, y in ((424, 150), (444, 154), (463, 162)):
        canvas.paste(props.coin()[0], x, y)
    return canvas.pixels


def icon() -> Picture:
    canvas = Canvas(32, 32)
    disc = canvas.ellipse(16, 16, 15, 15)
    part(canvas, disc, BRASS[2:], 2)
    canvas.paste(np.where(disc, hero.figure(hero.Pose())[:32, 5:37], 0), 0, 0)
    return canvas.pixels


def pictures() -> dict[str, Picture]:
    return {
        "title": title(),
        "logo": logo(),
        "icon": icon(),
        "hud_time": inked(np.pad(CLOCK, ((0, 0), (0, 1)))),
        "hud_best": inked(np.pad(CUP, ((0, 0), (0, 1)))),
        "hud_coin": props.coin()[0],
        "hud_energy": inked(np.pad(props.BOLT, ((0, 0), (0, 1)))),
    }
