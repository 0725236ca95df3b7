"""The shapes that backgrounds are made of."""

from random import Random

import numpy as np

from canvas import Canvas, Field, Picture
from palette import CLOUD, Ramp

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


def fir(height: int, dark: int, light: int) -> Picture:
    canvas = Canvas(height, height)
    across = canvas.x - height // 2 - 0.5
    body = abs(across) < canvas.y * 0.22 + canvas.y % 5 * 0.4
    canvas.fill(body, dark)
    canvas.fill(body & (across < canvas.y % 5 * 0.5 - 1.5), light)
    return canvas.pixels


def wave(along: Field, period: int, random: Random, *counts: int) -> Field:
    """A smooth curve from -1 to 1 that repeats every `period`, made of sines with so many crests each."""
    sines = [np.sin(along * 2 * np.pi * count / period + random.uniform(0, 7)) for count in counts]
    return np.asarray(np.average(sines, axis=0, weights=[1 / count for count in counts]))


def paste_tiled(canvas: Canvas, picture: Picture, left: int, top: int) -> None:
    for turn in (-HEIGHT, 0, HEIGHT):
        paste_wrapped(canvas, picture, left, top + turn)
