"""Parallax layers. Each wraps horizontally and is as tall as the map, so it needs no offset."""

from random import Random

import numpy as np

from canvas import Canvas, Field, Picture, rim
from palette import CLOUD, FAR_PEAK, HAZE, HILL, NEAR_PEAK, SKY, Ramp

WIDTH, HEIGHT = 960, 832


def offset_from(canvas: Canvas, x: float) -> Field:
    """Signed distance from column `x`, the short way round."""
    return (canvas.x - x + WIDTH / 2) % WIDTH - WIDTH / 2


def jagged(along: Field, random: Random, step: int) -> Field:
    """Straight segments between random values from -1 to 1, repeating every WIDTH."""
    knots = np.arange(0, WIDTH, step)
    return np.asarray(np.interp(along, knots, [random.uniform(-1, 1) for _ in knots], period=WIDTH))


def paste_wrapped(canvas: Canvas, picture: Picture, left: int, top: int) -> None:
    for turn in (-WIDTH, 0, WIDTH):
        canvas.paste(picture, left + turn, top)


def cloud(random: Random, width: int) -> Picture:
    canvas = Canvas(width + 40, width // 2)
    base = width // 2 - 2
    for scale, lift in ((1.0, 1.0), (0.62, 0.7)):
        x = 22.0
        while x < width + 18:
            radius = (4 + width * 0.15 * np.sin((x - 20) / width * np.pi) ** 2 * random.uniform(0.65, 1.1)) * scale
            y = base - radius * lift
            puff = canvas.ellipse(x, y, radius * 1.3, radius) & (canvas.y < base)
            canvas.fill(puff, CLOUD[1])
            canvas.fill(
                puff & canvas.ellipse(x - radius * 0.25, y - radius * 0.35, radius * 1.15, radius * 0.8), CLOUD[2]
            )
            x += radius * 1.35 + 2
    canvas.fill(canvas.opaque & (canvas.y > base - 4 + np.sin(canvas.x / 6)), CLOUD[1])
    canvas.fill(canvas.stroke((8, base), (width + 30, base), 1.6), CLOUD[1])
    canvas.fill(canvas.stroke((30, base + 1), (width, base + 1), 1), CLOUD[0])
    return canvas.pixels


def clouds() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(5)
    level = (canvas.y - 150 + canvas.dither() * 10) / 44
    # Above the haze, the map's background colour shows through.
    canvas.shade(level >= 1, SKY, level)
    places = [(20, 296, 120), (250, 282, 70), (400, 318, 150), (640, 286, 90), (800, 330, 110)]
    for x, base, width in [*places, (130, 200, 90), (480, 176, 130), (760, 216, 60), (300, 90, 80), (850, 100, 110)]:
        paste_wrapped(canvas, cloud(random, width), x, base - width // 2)
    return canvas.pixels


def peak(canvas: Canvas, random: Random, x: int, top: int, ramp: Ramp) -> None:
    across, down = offset_from(canvas, x), canvas.y - top
    rough = jagged(across, random, 20) * 7 + jagged(across, random, 6) * 2
    body = down > abs(across) ** 0.9 * 1.25 + rough * np.clip(abs(across) / 30, 0, 1)
    spine = (jagged(down, random, 12) * 11 + jagged(down, random, 4) * 2) * np.clip(down / 40, 0, 1) + down * 0.1
    lit = across < spine
    # Gullies fan out from the summit and swap light for shade.
    fan = (across + jagged(down, random, 8) * 4) / np.maximum(down + 25, 1) * 100
    gully = jagged(fan, random, 8) + jagged(down + fan * 2, random, 24) * 0.55
    lit ^= (gully > np.where(lit, 0.55, 0.85)) & (down > 12)
    snow = down < (395 - top) * 0.42 + jagged(fan, random, 12) * 8 + gully * 3
    canvas.shade(body, ramp, lit + 2.0 * snow)


def mountains() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(8)
    for x, top in ((30, 330), (230, 322), (420, 340), (560, 318), (740, 335), (880, 326)):
        peak(canvas, random, x, top, FAR_PEAK)
    for x, top in ((140, 296), (470, 310), (810, 288), (330, 338), (650, 334), (50, 356), (905, 348), (215, 366)):
        peak(canvas, random, x, top, NEAR_PEAK)
    level = (canvas.y - 412 + canvas.dither() * 9 + 3 * np.sin(canvas.x * np.pi / 80)) / 13
    canvas.shade(canvas.opaque & (level >= 0), HAZE, level)
    return canvas.pixels


def fir(height: int, dark: int, light: int) -> Picture:
    canvas = Canvas(height, height)
    across = canvas.x - height // 2 - 0.5
    body = abs(across) < canvas.y * 0.22 + canvas.y % 5 * 0.4
    canvas.fill(body, dark)
    canvas.fill(body & (across < canvas.y % 5 * 0.5 - 1.5), light)
    return canvas.pixels


def hills() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(2)
    turn = canvas.x * 2 * np.pi / WIDTH
    for base, tone, size in ((458, 5, 12), (486, 4, 17), (536, 3, 24), (596, 2, 32)):
        ridge = base + 13 * np.sin(turn * 3 + random.uniform(0, 6)) + 7 * np.sin(turn * 7 + random.uniform(0, 6))
        for _ in range(13):
            grove = random.randrange(WIDTH)
            for _ in range(random.randint(2, 7)):
                x, height = (grove + random.randint(-size, size)) % WIDTH, size + random.randint(-3, 6)
                tree = fir(height, HILL[tone - 2], HILL[tone - 1])
                paste_wrapped(canvas, tree, x - height // 2, int(ridge[0, x]) - height + 4)
        land = canvas.y > ridge
        canvas.fill(land, HILL[tone])
        canvas.fill(canvas.y > ridge + 17 + 6 * np.sin(turn * 11 + base) + canvas.dither() * 9, HILL[tone - 1])
        canvas.fill(rim(land, 1, -2), HILL[tone + 1])
        for _ in range(70):
            x = random.randrange(WIDTH)
            streak = np.full((1, random.randint(2, 7)), HILL[tone + 1], np.uint32)
            paste_wrapped(canvas, streak, x, int(ridge[0, x]) + random.randint(5, 12))
    return canvas.pixels
