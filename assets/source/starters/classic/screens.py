"""The title backdrop, the logo, the icon and the pictures of the HUD."""

from math import cos, radians, sin
from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, Point, grow, rim, save, shift

from . import backdrops, hero
from .kit import BLUE, CREAM, GOLD, INK, LEAF, RED, STONE, WHITE, WOOD, bare, inked, outlined, recolour, stretch
from .scenery import crown, fence, sunflower, tree


def arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    return [(x + across * cos(radians(a)), y + down * sin(radians(a))) for a in np.linspace(start, end, 14)]


# The strokes of the logo's letters, from the left end of the baseline.
LETTERS: dict[str, list[list[Point]]] = {
    "P": [[(0, 0), (0, -20), *arc(5, -14, 7, 6, -90, 90), (0, -8)]],
    "i": [[(0, 0), (0, -11)], [(0, -19), (0, -19.5)]],
    "p": [[(0, 5), (0, -12)], arc(6, -6, 6, 6, 0, 360)],
    "'": [[(1, -21), (0, -16)]],
    "s": [[(9, -13), (3, -13), (0, -10.5), (2, -7.5), (7, -6), (9, -3), (6, 0), (0, 0)]],
    "r": [[(0, 0), (0, -15)], arc(8, -7, 8, 8, 180, 285)],
    "c": [arc(7, -7.5, 7, 7.5, 50, 310)],
    "h": [[(0, 0), (0, -23)], [*arc(6.5, -8, 6.5, 7, 180, 360), (13, 0)]],
    "a": [arc(7, -7.5, 7, 7.5, 0, 360), [(14, -15), (14, 0)]],
    "d": [arc(7, -7.5, 7, 7.5, 0, 360), [(14, -25), (14, 0)]],
}


def logo() -> Picture:
    canvas = Canvas(190, 72)
    lines = (
        ("Pip's", (45, 65, 74, 95, 103), 27, 2.8, (WOOD[4], CREAM, WHITE)),
        ("rchard", (48, 64, 86, 108, 132, 148), 61, 3.3, GOLD),
    )
    for text, lefts, baseline, radius, ramp in lines:
        for i, (letter, left) in enumerate(zip(text, lefts, strict=True)):
            strokes = [[(left + 8 + x, baseline + y - i % 2) for x, y in stroke] for stroke in LETTERS[letter]]
            canvas.bevel(np.asarray(np.any([canvas.path(stroke, radius) for stroke in strokes], axis=0)), ramp, 2)
    canvas.fill(canvas.stroke((33, 38), (31, 28), 1.5), WOOD[2])
    apple = canvas.ellipse(27, 50, 11, 14.5) | canvas.ellipse(38, 50, 11, 14.5)
    canvas.fill(apple, RED[1])
    canvas.fill(rim(apple, 2, 3), RED[0])
    canvas.fill(canvas.path(arc(29, 49, 9, 9, 185, 245), 1.4), RED[3])
    canvas.fill(canvas.ellipse(33, 50, 4, 6), INK)
    canvas.bevel(canvas.path([(35, 32), (40, 28), (48, 26)], 1, 1) | canvas.ellipse(41, 28.5, 5.5, 3.5), LEAF[1:], 2)
    edge = grow(grow(canvas.opaque))
    canvas.fill((edge | shift(edge, 0, 1) | shift(edge, 0, 2)) & ~canvas.opaque, INK)
    canvas.outline(WHITE)
    return canvas.pixels


def title() -> Picture:
    canvas = Canvas(384, 216)
    sky, far, _ = backdrops.orchard()
    canvas.paste(np.roll(sky, 24, axis=1), 0, 0)
    canvas.paste(far, 0, -22)
    meadow = canvas.y > 128 + 5 * np.cos(canvas.x / 61 + 3.1)
    canvas.shade(
        meadow,
        (0x7CC45C, 0x62B054, 0x4A9A52, LEAF[1]),
        (canvas.y - 124 + 3 * np.sin(canvas.x / 40)) / 17 + canvas.dither() / 3,
    )
    canvas.fill(rim(meadow, 0, -2), LEAF[3])
    for x in (*range(-4, 80, 16), *range(308, 384, 16)):
        canvas.paste(fence(), x, 124)
    canvas.paste(tree(116, 150, LEAF, 2, RED[1]), -28, 32)
    canvas.paste(tree(96, 122, LEAF, 7, RED[1]), 318, 52)
    for name, x, y in (
        ("daisies", 4, 184),
        ("tulips", 100, 196),
        ("daisies", 280, 196),
        ("tuft", 96, 158),
        ("tuft", 286, 152),
        ("tulips", 340, 180),
    ):
        canvas.paste(bare(name), x, y)
    canvas.paste(sunflower(), 330, 146)
    canvas.fill(canvas.ellipse(72, 191, 17, 3) | canvas.ellipse(312, 189, 16, 3), LEAF[0])
    canvas.paste(stretch(hero.pose(arm=(17, 14)), 48, 48), 46, 144)
    canvas.paste(stretch(inked("basket"), 32, 24), 296, 166)
    for x in (-20, 22, 318, 354):
        canvas.paste(crown(60, 44, LEAF, 8, x), x, 196)
    return canvas.pixels


def icon() -> Picture:
    canvas = Canvas(32, 32)
    canvas.fill(canvas.ellipse(16, 16, 15, 15), BLUE[2])
    canvas.fill(canvas.opaque & (canvas.y > 24), LEAF[2])
    canvas.outline(INK)
    canvas.paste(hero.pose(), 3, 5)
    canvas.paste(inked("apple"), 19, 18)
    return stretch(canvas.pixels, 64, 64)


def write(folder: Path) -> None:
    heart = outlined(bare("heart")[1:])
    for name, picture in {
        "title": title(),
        "logo": logo(),
        "icon": icon(),
        "hud_heart": heart,
        "hud_heart_lost": recolour(heart, (*RED[:3], WHITE), (STONE[0], STONE[0], STONE[1], STONE[1])),
        "hud_life": inked("face"),
        "hud_apple": inked("apple"),
        "hud_star": inked("star"),
    }.items():
        save(picture, folder / f"{name}.png")
