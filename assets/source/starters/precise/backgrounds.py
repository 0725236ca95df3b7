"""Three layers for each level, as large as the screen and seamless from side to side."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Field, Mask, Picture, rim, save
from palette import Ramp

from . import colours as c
from .drawing import cog, grid, recoloured

WIDTH, HEIGHT = 320, 180


def screen() -> Canvas:
    return Canvas(WIDTH, HEIGHT)


def offset(canvas: Canvas, x: float, period: int = WIDTH) -> Field:
    """How far right of `x` each pixel is, by the shorter way round."""
    return (canvas.x - x + period / 2) % period - period / 2


def waves(position: Field, seed: int, *counts: int) -> Field:
    """Smooth noise that repeats with the screen."""
    phases = np.random.RandomState(seed).uniform(0, 7, len(counts))
    terms = [
        np.sin(position * n * 2 * np.pi / WIDTH + phase) / (i + 1)
        for i, (n, phase) in enumerate(zip(counts, phases, strict=True))
    ]
    return np.asarray(np.sum(terms, axis=0))


def bands(canvas: Canvas, mask: Mask, ramp: Ramp, level: Field) -> None:
    canvas.shade(mask, ramp, level + (canvas.dither() - 0.5) * 0.45)


def stars(canvas: Canvas, seed: int, count: int, depth: int) -> None:
    random = np.random.RandomState(seed)
    for i in range(count):
        star = ".4. 474 .4." if i % 19 == 0 else "4564"[i % 4]
        canvas.paste(grid(star), random.randint(WIDTH - 2), int(depth * random.rand() ** 1.4))


def moon(canvas: Canvas, x: int, y: int, radius: int) -> None:
    distance = np.hypot(canvas.x - x, canvas.y - y) + canvas.dither() * 3
    canvas.fill((distance < radius * 1.9) & (canvas.pixels == c.NIGHT), c.NAVY)
    canvas.fill(distance < radius * 1.4, c.INDIGO)
    disc = canvas.ellipse(x, y, radius, radius)
    canvas.fill(disc, c.MIST)
    canvas.fill(disc & canvas.ellipse(x - radius / 6, y - radius / 8, radius, radius), c.FROST)
    for dx, dy, size in ((-0.35, -0.3, 0.2), (0.3, 0.15, 0.26), (-0.25, 0.45, 0.13), (0.25, -0.55, 0.1)):
        crater = canvas.ellipse(x + dx * radius, y + dy * radius, size * radius, size * radius)
        canvas.fill(crater & ((canvas.x + canvas.y) % 2 == 0) | rim(crater, -1, -1), c.MIST)


def peaks(canvas: Canvas, summits: tuple[tuple[int, int], ...], ramp: Ramp) -> None:
    """`ramp` is shaded rock, lit rock, shaded snow and lit snow."""
    for x, top in summits:
        across, down = offset(canvas, x), canvas.y - top
        body = down > np.abs(across) * 0.85 + 1.4 * waves(canvas.x, x, 13, 31, 57)
        lit = across < down * 0.2 + 2.5 * waves(canvas.y, x, 14, 37)
        capped = down < 19 + 4 * waves(canvas.x + canvas.y * np.where(lit, 0.7, -0.7), top, 29, 53)
        canvas.shade(body, ramp, lit + 2.0 * capped)


def firs(canvas: Canvas, seed: int, base: int, height: int, count: int, body: int, snow: int) -> None:
    random = np.random.RandomState(seed)
    canvas.fill(canvas.y > base + 2 * waves(canvas.x, seed, 2, 5), body)
    for i in range(count):
        across = offset(canvas, int((i + random.rand()) * WIDTH / count) + 0.5)
        down = canvas.y - base + int(height * random.uniform(0.5, 1))
        tree = (down > 0) & (np.abs(across) < down * 0.2 + down % 5 * 0.55) & (canvas.y < base + 5)
        canvas.fill(tree, body)
        canvas.fill(rim(tree, 0, -1) & (across < 1), snow)


def clouds(canvas: Canvas, seed: int, top: int, body: int, edge: int) -> None:
    random = np.random.RandomState(seed)
    bank = canvas.y > top + 6
    for x in range(0, WIDTH, 16):
        radius = random.uniform(9, 20)
        bank |= np.hypot(offset(canvas, x), (canvas.y - top - random.uniform(2, 10)) * 1.9) < radius
    canvas.fill(bank, body)
    canvas.fill(rim(bank, 0, -1) | rim(bank, 0, -3) & (canvas.dither() < 0.5), edge)


def night(seed: int) -> Canvas:
    canvas = screen()
    bands(canvas, canvas.y > 0, (c.NIGHT, c.NAVY, c.INDIGO, c.DUSK), canvas.y / 38)
    stars(canvas, seed, 110, 110)
    return canvas


def foot() -> list[Picture]:
    sky, far, near = night(1), screen(), screen()
    moon(sky, 232, 40, 13)
    # Dimmed, so that snow shows in front of it.
    sky.pixels = recoloured(sky.pixels, {"7": "5", "6": "4"})
    peaks(far, ((150, 88), (30, 76), (262, 92), (95, 102), (205, 106)), (c.NAVY, c.INDIGO, c.INDIGO, c.SLATE))
    firs(far, 2, 150, 18, 46, c.NAVY, c.INDIGO)
    for x, y in ((60, 150), (72, 153), (83, 149), (228, 152), (240, 150)):
        far.paste(grid("..444.. .44444. 4444444 .11111. .1c1b1. .11111."), x, y)
    across = offset(near, 170)
    bay = offset(near, 170, 32)
    ruin = (np.abs(across) < 52) & (near.y > 116 + 4 * np.round(waves(near.x // 8 * 8, 4, 4, 11) + np.abs(across) / 20))
    ruin &= np.hypot(bay, np.minimum(near.y - 146, 0)) > 10
    near.fill(ruin, c.NIGHT)
    near.fill(ruin & (near.y % 4 < 1) & ((near.x + near.y * 5) % 13 < 4), c.NAVY)
    near.fill(rim(ruin, 0, -1), c.SLATE)
    firs(near, 5, 174, 48, 13, c.NIGHT, c.INDIGO)
    return [sky.pixels, far.pixels, near.pixels]


def wall() -> list[Picture]:
    sky, far, near = screen(), screen(), screen()
    level = sky.y / 70
    for seed, hem, strength in ((3, 58, 2.3), (8, 92, 1.2)):
        above = hem + 13 * waves(sky.x, seed, 1, 3, 5) - sky.y
        length = 22 + 5 * waves(sky.x // 2 * 2, seed, 4, 23, 47)
        level += strength * np.where(above > 0, np.exp(-np.abs(above) / length), np.exp(-np.abs(above) / 2.5))
    bands(sky, sky.y > 0, (c.NIGHT, c.DEEP, c.SEA, c.TEAL), np.minimum(level, 3.02))
    stars(sky, 6, 80, 120)
    peaks(far, ((70, 112), (240, 104), (285, 122), (130, 128)), (c.DEEP, c.SEA, c.SEA, c.TEAL))
    clouds(far, 1, 146, c.SEA, c.TEAL)
    clouds(near, 2, 160, c.DEEP, c.SEA)
    for x, top, half in ((40, 108, 7), (196, 126, 6)):
        across, down = np.abs(offset(near, x)), near.y - top
        turret = across < np.where(down < 24, down * (half + 3) / 24, half)
        near.fill(turret, c.NIGHT)
        near.fill(turret & (down < 24) & (offset(near, x) < -down / 8), c.INDIGO)
        near.fill(near.box(x - 1, top + 29, 2, 4), c.COPPER)
    clouds(near, 3, 174, c.NIGHT, c.DEEP)
    return [sky.pixels, far.pixels, near.pixels]


def dome() -> list[Picture]:
    sky, far, near = screen(), screen(), screen()
    galaxy = np.abs(sky.y - 75 - 26 * waves(sky.x, 2, 1) + 4 * waves(sky.x + sky.y, 1, 7, 16))
    bands(sky, sky.y > 0, (c.NIGHT, c.NAVY, c.INDIGO, c.DUSK), 3.4 - galaxy / 20)
    stars(sky, 9, 260, 178)
    bay = np.abs(offset(far, 0, 80))
    reach = np.hypot(bay + 16, np.minimum(far.y - 68, 0))
    glass = (reach < 45) & (far.y < 128)
    far.fill(~glass, c.NIGHT)
    far.fill(~glass & (reach < 49) & (far.y < 132) | (bay > 37) | (np.abs(far.y - 142) < 2), c.PLUM)
    far.fill(glass & ((np.abs(bay - 10) < 1) & (far.y > 68) | (far.y % 30 == 8.5) & (far.y > 60)), c.NIGHT)
    far.fill(glass & (np.abs(np.hypot(bay, far.y - 52) - 15) < 0.8), c.NIGHT)
    far.fill(rim(~glass, 0, -1) | (bay % 8 == 4.5) & (far.y == 142.5), c.WINE)
    wheels = ((52, 158, 46, 18), (118, 176, 28, 12), (262, 22, 40, 16), (207, 4, 23, 10), (268, 172, 30, 12))
    for x, y, radius, teeth in wheels:
        wheel = cog(near, x, y, radius, teeth, 0.3, 6)
        near.fill(wheel, c.PLUM)
        near.fill(rim(wheel, 0, -1) | rim(wheel, -1, 0), c.WINE)
    for x, y, radius in ((30, 46, 6), (96, 24, 4), (160, 62, 8)):
        near.fill(near.box(x, 0, 1, y), c.WINE)
        near.bevel(near.ellipse(x + 0.5, y, radius, radius), (c.PLUM, c.WINE, c.MAUVE), 3)
    near.fill(near.line((147, 66), (173, 59)), c.MAUVE)
    return [sky.pixels, far.pixels, near.pixels]


def write(folder: Path) -> None:
    for level in (foot, wall, dome):
        for name, layer in zip(("sky", "far", "near"), level(), strict=True):
            save(layer, folder / f"{level.__name__}_{name}.png")
