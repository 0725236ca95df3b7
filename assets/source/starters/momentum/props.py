"""The things that stand in a level. Each function gives the frames of one sprite."""

import numpy as np

from canvas import Canvas, Picture, border
from starters.momentum.colours import BRASS, INK, IRON, RED, SAND, TEAL, WHITE
from starters.momentum.drawing import grid, inked, part, polar, sun, zigzag

COIN = grid("""
    ....YYYYYY
    ..YYyyyyyyYy
    .YYyyybbyyyyy
    .Yyybyyyybyyo
    Yyyyyobboyyyyo
    YyyyoYYYYoyyyo
    YybybYwYYbybyo
    YybybYYYYbybyo
    YyyyoYYYYoyyyo
    Yyyyyobboyyyyo
    .yyybyyyybyyo
    .yyyyybbyyyoo
    ..ooyyyyyyoo
    ....oooooo
""")
BOLT = grid("....wT ...wT ..wTT .wTTTTT wTTTTt ...Tt ..Tt ..t")
LETTER = grid("wwwwwwwwwww wswwwwwwwsw wwsswwwssww wwwwsRswwww wwwwRRRwwww wwwwwrwwwww lllllllllll")


def coin() -> list[Picture]:
    frames = []
    for width in (14, 12, 8, 2, 8, 12):
        face = COIN[:, ((np.arange(width) + 0.5) * 14 / width).astype(int)]
        canvas = Canvas(16, 16)
        canvas.paste(face, 8 - width // 2, 1)
        canvas.fill(canvas.box(7, 1, 2, 14) & (width == 2), BRASS[4])
        canvas.outline(BRASS[0])
        frames.append(canvas.pixels)
    return frames


def energy() -> list[Picture]:
    """A flask of water."""
    frames = []
    for lift in (0, 1, 2, 1):
        canvas = Canvas(18, 22)
        part(canvas, canvas.box(7, 3 - lift, 4, 5), BRASS[1:4])
        part(canvas, canvas.ellipse(9, 14 - lift, 7, 7), TEAL[1:], 2)
        canvas.paste(np.where(BOLT, WHITE, BOLT), 6, 10 - lift)
        frames.append(canvas.pixels)
    return frames


def feather() -> list[Picture]:
    """The double jump, in a turning sun."""
    frames = []
    for frame in range(4):
        canvas = Canvas(32, 32)
        part(canvas, sun(canvas, 16, 16, 14.5, frame / 48, 12), BRASS[2:], 2)
        vane = canvas.stroke((13, 19), (18, 13), 3, 4.2) | canvas.stroke((18, 13), (24, 7), 4.2, 1)
        part(canvas, vane | canvas.line((8, 24), (13, 19)), TEAL[1:], 2)
        canvas.fill(canvas.line((8, 24), (21, 10)), WHITE)
        frames.append(canvas.pixels)
    return frames


def achievement() -> list[Picture]:
    """A letter on a medal."""
    canvas = Canvas(24, 24)
    part(canvas, sun(canvas, 12, 12, 10.8, 0, 12), BRASS[2:], 2)
    canvas.paste(inked(LETTER), 6, 8)
    return [canvas.pixels]


def checkpoint() -> list[Picture]:
    """A post box, shut and then with its flag flying."""
    frames = []
    for frame in range(5):
        canvas = Canvas(32, 48)
        part(canvas, canvas.box(14, 4, 2, 30), IRON[5:])
        if frame:
            ripple = np.sin(canvas.x / 2.2 - frame * np.pi / 2) * (canvas.x - 16) / 9
            part(canvas, (canvas.x > 17) & (abs(canvas.y - 12 - ripple) < (31 - canvas.x) / 2.8), TEAL[1:], 2)
        else:
            part(canvas, canvas.polygon((17, 10), (20, 19), (17, 24)), RED[:3])
        part(canvas, sun(canvas, 15, 5, 4.4, frame / 32), BRASS[2:] if frame else IRON[4:7])
        part(canvas, canvas.box(13, 38, 4, 10) | canvas.box(10, 46, 10, 2), BRASS[1:4])
        part(canvas, canvas.box(7, 31, 16, 9) | canvas.ellipse(15, 31, 8, 6), TEAL[1:] if frame else RED[1:], 2)
        canvas.fill(canvas.box(10, 31, 10, 2), INK)
        canvas.fill(canvas.box(12, 32, 6, 4) & (frame > 0), WHITE)
        frames.append(canvas.pixels)
    return frames


def level_exit() -> list[Picture]:
    """A finishing arch under a turning sun."""
    frames = []
    for frame in range(4):
        canvas = Canvas(56, 80)
        for x in (4, 47):
            pole = canvas.box(x, 22, 5, 58)
            part(canvas, pole, (WHITE,) * 3)
            canvas.fill(pole & ((canvas.y + canvas.x + frame * 3) % 12 < 6), RED[1])
            part(canvas, canvas.box(x - 2, 75, 9, 5) | canvas.ellipse(x + 2.5, 20, 3.5, 3.5), BRASS[2:])
        part(canvas, sun(canvas, 28, 15, 13.5, frame / 48, 12), BRASS[2:], 2)
        canvas.paste(inked(LETTER), 22, 10)
        sag = canvas.y - np.round(np.sin(canvas.x / 5 - frame * np.pi / 2) * 0.9)
        banner = (abs(canvas.x - 28) < 18) & (abs(sag - 34) < 6)
        part(canvas, banner, (WHITE,) * 3)
        canvas.fill(banner & (((canvas.x - 2) // 4 + sag // 4) % 2 == 0), IRON[2])
        frames.append(canvas.pixels)
    return frames


def spring() -> list[Picture]:
    frames = []
    for top in (12, 16, 1, 5, 10):
        canvas = Canvas(24, 28)
        turns = [(7.0 + i % 2 * 10, top + 5 + (20 - top) * i / 4) for i in range(5)]
        part(canvas, canvas.path(turns, 1.1), IRON[5:])
        part(canvas, canvas.box(3, 25, 18, 3), BRASS[1:4])
        part(canvas, canvas.stroke((3.5, top + 2.5), (20.5, top + 2.5), 2.6), RED[1:])
        canvas.fill(canvas.polygon((9, top + 3), (11, top + 1), (12, top + 1), (14, top + 3)), WHITE)
        frames.append(canvas.pixels)
    return frames


def platform() -> list[Picture]:
    canvas = Canvas(24, 12)
    part(canvas, canvas.box(1, 1, 22, 5), BRASS[2:])
    part(canvas, canvas.box(2, 7, 20, 4), TEAL[:3])
    canvas.fill(canvas.box(9, 8, 6, 2), TEAL[3])
    canvas.fill(canvas.box(3, 3, 1, 1) | canvas.box(20, 3, 1, 1), BRASS[1])
    return [canvas.pixels]


def gate() -> list[Picture]:
    canvas = Canvas(24, 24)
    for x in (2, 10, 18):
        part(canvas, canvas.box(x, 0, 4, 24), IRON[4:7])
        canvas.fill(canvas.box(x + 1, 0, 1, 24), IRON[6])
    part(canvas, canvas.box(1, 9, 22, 6), BRASS[1:4])
    part(canvas, abs(canvas.x - 12) + abs(canvas.y - 12) < 6, RED[1:], 2)
    return [canvas.pixels]


def switch() -> list[Picture]:
    frames = []
    for tip, ramp in (((6, 7), RED[1:]), ((18, 7), TEAL[1:])):
        canvas = Canvas(24, 24)
        part(canvas, canvas.stroke((12, 20), tip, 1.2), IRON[5:])
        part(canvas, canvas.ellipse(*tip, 4, 4), ramp, 2)
        part(canvas, canvas.ellipse(12, 24, 9, 7), BRASS[2:])
        part(canvas, canvas.box(10, 21, 4, 2), ramp)
        frames.append(canvas.pixels)
    return frames


def sign() -> list[Picture]:
    canvas = Canvas(24, 24)
    part(canvas, canvas.box(10, 14, 4, 10), SAND[1:4])
    part(canvas, canvas.box(2, 2, 20, 14), SAND[1:4])
    canvas.fill(canvas.box(4, 4, 16, 10), SAND[7])
    canvas.fill(canvas.box(6, 6, 12, 1) | canvas.box(6, 8, 9, 1) | canvas.box(6, 11, 11, 1), SAND[1])
    return [canvas.pixels]


def saw() -> list[Picture]:
    frames = []
    for frame in range(4):
        canvas = Canvas(24, 24)
        reach, bearing = polar(canvas, 12, 12)
        blade = reach < 7.6 + 3.8 * ((bearing * 8 - frame / 4) % 1)
        part(canvas, blade, IRON[5:])
        canvas.fill(border(blade), IRON[7])
        canvas.fill((abs(reach - 5.6) < 0.7) & (zigzag(bearing * 2 - frame / 4) > 0.4), IRON[4])
        part(canvas, reach < 3, RED[1:])
        frames.append(canvas.pixels)
    return frames


def round_bumper() -> list[Picture]:
    frames = []
    for radius, ramp in ((10, RED[1:]), (8.5, (RED[3], WHITE, WHITE)), (11, BRASS[2:]), (10.5, RED[1:])):
        canvas = Canvas(24, 24)
        part(canvas, canvas.ellipse(12, 12, radius, radius), ramp, 2)
        part(canvas, canvas.ellipse(12, 12, radius - 3.5, radius - 3.5), (IRON[6], WHITE, WHITE), edge=RED[0])
        part(canvas, canvas.ellipse(12, 12, radius - 6.5, radius - 6.5), BRASS[2:], edge=RED[0])
        frames.append(canvas.pixels)
    return frames
