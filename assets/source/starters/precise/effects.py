"""The effects, each drawn for a time from 0 to 1."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Point, border

from . import colours as c
from .drawing import save_row

FRAMES = 6
WARM = (c.SNOW, c.FLAME, c.FLAME, c.GOLD, c.COPPER, c.RUST)
COLD = (c.SNOW, c.SNOW, c.FROST, c.FROST, c.MIST, c.STEEL)


def faded(ramp: tuple[int, ...], time: float) -> int:
    return ramp[round(time * (len(ramp) - 1))]


def around(canvas: Canvas, count: int, radius: float, turn: float = 0) -> list[Point]:
    middle = len(canvas.pixels) / 2
    angles = (np.arange(count) + turn) * 2 * np.pi / count
    return [(middle + radius * np.cos(angle), middle + radius * np.sin(angle)) for angle in angles]


def dust(canvas: Canvas, time: float) -> None:
    for dx, dy, size in ((-5, -1, 2.2), (5, -2, 2), (0, -5, 1.8)):
        radius = 0.7 + size * (1 - time) * 0.8
        canvas.fill(
            canvas.ellipse(8 + dx * (0.3 + 0.8 * time), 8 + dy * (0.3 + 0.7 * time), radius, radius), faded(COLD, time)
        )


def hit(canvas: Canvas, time: float) -> None:
    for start, end in zip(around(canvas, 4, 6.5 * time, 0.5), around(canvas, 4, 5 + 3 * time, 0.5), strict=True):
        canvas.fill(canvas.stroke(start, end, 1.6 - time, 0.5), faded(WARM, time))


def burst(canvas: Canvas, time: float) -> None:
    size = 2.8 - 2 * time
    for i, (x, y) in enumerate(around(canvas, 10, 2 + 12 * time**0.6, time)):
        colour = faded((c.SNOW, c.ROSE, c.RED, c.RED, c.CRIMSON) if i % 2 else WARM, time)
        canvas.fill(canvas.ellipse(x, y, size, size), colour)


def sparkle(canvas: Canvas, time: float) -> None:
    for x, y, peak, size in ((7.5, 7.5, 0.2, 6), (12.5, 3.5, 0.6, 3), (3.5, 11.5, 0.85, 3)):
        reach = size * (1 - 1.8 * abs(time - peak))
        dx, dy = np.abs(canvas.x - x), np.abs(canvas.y - y)
        canvas.fill(dx + dy + 2 * dx * dy < reach, c.FLAME)
        canvas.fill(dx + dy < reach / 3, c.SNOW)


def glow(canvas: Canvas, time: float) -> None:
    radius = 4 + 7 * time
    canvas.fill(canvas.ellipse(12, 12, radius, radius) & (canvas.dither() < 0.5 - 0.45 * time), faded(WARM, time))


def debris(canvas: Canvas, time: float) -> None:
    for dx, dy, size in ((-6, -7, 2), (5, -9, 2), (-2, -3, 3), (6, -2, 2), (1, -11, 1)):
        x, y = round(7 + dx * time), round(6 + dy * time + 10 * time**2)
        canvas.bevel(canvas.box(x, y, size, size), (c.MAUVE, c.HEATHER, faded(COLD, time)))


def ring(canvas: Canvas, time: float) -> None:
    radius = 3 + 8.5 * time**0.7
    canvas.fill(border(canvas.ellipse(12, 12, radius, radius)), faded((c.SNOW, c.PALE, c.ICE, c.TEAL), time))


def write(folder: Path) -> None:
    for draw, size in ((dust, 16), (hit, 16), (burst, 32), (sparkle, 16), (glow, 24), (debris, 16), (ring, 24)):
        canvases = [Canvas(size, size) for _ in range(FRAMES)]
        for frame, canvas in enumerate(canvases):
            draw(canvas, frame / (FRAMES - 1))
        save_row([canvas.pixels for canvas in canvases], folder / f"{draw.__name__}.png")
