"""The title backdrop, the logo, the icon and the HUD's pictures."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, grow, rim, save, shift

from . import backgrounds as scene
from . import colours as c
from . import hero
from .drawing import grid, outlined, placed
from .props import STAR

# The strokes of each letter, with the baseline at 30, and its width.
LETTERS = {
    "N": (23, [[(2, 29), (2, 7), (17, 29), (17, 7)]]),
    "i": (9, [[(2, 16), (2, 29)]]),
    "g": (18, [[(12, 16), (5, 16), (2, 19), (2, 25), (5, 28), (12, 26)], [(12, 16), (12, 33), (9, 36), (3, 36)]]),
    "h": (17, [[(2, 6), (2, 29)], [(2, 19), (8, 16), (12, 19), (12, 29)]]),
    "t": (13, [[(4, 9), (4, 26), (7, 29), (10, 28)], [(1, 16), (9, 16)]]),
    " ": (11, []),
    "C": (22, [[(17, 10), (13, 7), (8, 7), (4, 10), (2, 15), (2, 21), (4, 26), (8, 29), (13, 29), (17, 26)]]),
    "l": (9, [[(2, 6), (2, 29)]]),
    "m": (25, [[(2, 16), (2, 29)], [(2, 19), (7, 16), (10, 19), (10, 29)], [(10, 19), (15, 16), (18, 19), (18, 29)]]),
    "b": (16, [[(2, 6), (2, 29), (9, 29), (12, 26), (12, 19), (9, 16), (2, 18)]]),
}
HUD = {
    "star": "...f... ..ffg.. fff8ffg .gfffc. ..ffg.. .fgcgg. .g...c.",
    "deaths": ".88887. 8888877 8008007 8008007 8880877 .88877. .8.8.7.",
    "time": "ccccccc .7fff6. ..7f6.. ...g... ..7.6.. .7fgg6. ccccccc",
}


def logo() -> Picture:
    canvas = Canvas(182, 46)
    letters, left, dots = canvas.opaque, 4, []
    for letter in "Night Climb":
        width, strokes = LETTERS[letter]
        for points in strokes:
            letters |= canvas.path([(left + x + 0.5, y + 2.5) for x, y in points], 2.4)
        if letter == "i":
            dots.append(left - 2)
        left += width
    canvas.fill(shift(letters, 0, 2) | shift(letters, 0, 1), c.RUST)
    scene.bands(canvas, letters, (c.FLAME, c.GOLD, c.COPPER), (canvas.y - 9) / 12)
    canvas.fill(rim(letters, 0, -3) & ~shift(letters, 0, 4) & (np.sin(canvas.x * 1.3) > 0.2), c.MIST)
    canvas.fill(rim(letters, 0, -2), c.SNOW)
    for left in dots:
        canvas.paste(STAR, left, 4)
    canvas.fill(grow(grow(canvas.opaque)) & ~canvas.opaque, c.INK)
    return canvas.pixels


def observatory(canvas: Canvas, x: int) -> None:
    across = canvas.x - x
    canvas.bevel(canvas.stroke((x, 42), (x + 21, 24), 2, 3.4), (c.RUST, c.COPPER, c.GOLD), 2)
    cupola = canvas.ellipse(x, 52, 19, 20) & (canvas.y < 52)
    scene.bands(canvas, cupola, (c.GOLD, c.COPPER, c.RUST, c.WINE), (across + 19) / 11)
    meridian = across / np.sqrt(np.maximum(400 - (canvas.y - 52) ** 2, 1))
    canvas.fill(cupola & (np.abs((meridian * 2.5) % 1 - 0.5) < 0.08), c.WINE)
    canvas.fill(rim(cupola, 0, -2), c.SNOW)
    canvas.fill(canvas.box(x, 25, 1, 7), c.RUST)
    half = 16 + np.maximum(canvas.y - 52, 0) // 32 * 2
    tower = (canvas.y > 52) & (np.abs(across) < half)
    level = (across + half) / 11 + ((canvas.y % 4 < 1) | ((canvas.x + canvas.y // 4 * 3) % 7 < 1)) * 0.7
    canvas.shade(tower, (c.SLATE, c.INDIGO, c.NAVY, c.NIGHT), level)
    for y, reach in ((52, 22), (84, 21), (116, 23)):
        canvas.fill(canvas.box(x - reach + 2, y, 2 * reach - 4, 4), c.NIGHT)
        canvas.bevel(canvas.box(x - reach, y - 1, 2 * reach, 3), (c.INDIGO, c.STEEL, c.FROST))
    for dx, y, is_lit in ((-9, 63, False), (4, 68, False), (-4, 96, True), (8, 126, True), (-11, 134, True)):
        canvas.paste(
            grid(".cc. cggc gffg gffg cccc gffg 5555" if is_lit else ".11. 1001 1001 1001 1111 1001 5555"), x + dx, y
        )


def title() -> Picture:
    canvas = scene.night(4)
    scene.moon(canvas, 281, 40, 25)
    scene.peaks(canvas, ((28, 84), (215, 108), (92, 110)), (c.NAVY, c.INDIGO, c.SLATE, c.STEEL))
    scene.clouds(canvas, 4, 126, c.NAVY, c.INDIGO)
    observatory(canvas, 280)
    scene.firs(canvas, 7, 168, 16, 40, c.NIGHT, c.NIGHT)
    rise = np.maximum(np.abs(canvas.x - 160) - 60, 0)
    hill = canvas.y > 181 - 30 * np.sin(np.minimum(rise / 75, 1) * np.pi / 2) ** 2
    canvas.fill(hill, c.INK)
    canvas.fill(rim(hill, 0, -5) & (canvas.dither() < 0.5) | rim(hill, 0, -3), c.SLATE)
    canvas.fill(rim(hill, 0, -1), c.MIST)
    canvas.fill(rim(hill, 0, -2) & (np.abs(canvas.x - 34) < 6 + 10 * canvas.dither()), c.GOLD)
    canvas.paste(hero.pose(face="up", scarf="wave", tip="flat"), 20, 135)
    random = np.random.RandomState(3)
    for _ in range(70):
        x, y = random.randint(scene.WIDTH), random.randint(165)
        if y < 80 or abs(x - 160) > 70:
            canvas.pixels[y, x] = c.MIST
    return canvas.pixels


def icon() -> Picture:
    canvas = Canvas(16, 16)
    canvas.fill(canvas.ellipse(8, 8, 10, 10), c.INDIGO)
    canvas.paste(hero.pose(scarf="wave"), 0, 0)
    canvas.paste(grid(".f. f8f .f."), 12, 1)
    return canvas.pixels.repeat(4, axis=0).repeat(4, axis=1)


def write(folder: Path) -> None:
    for draw in (title, logo, icon):
        save(draw(), folder / f"{draw.__name__}.png")
    for name, text in HUD.items():
        save(outlined(placed(9, 9, (grid(text), 1, 1))), folder / f"hud_{name}.png")
