"""The seven effects, each six frames long."""

from math import cos, sin, tau

import numpy as np

from canvas import Canvas, Picture, Point

from .kit import CREAM, GOLD, LEAF, RED, WHITE, WOOD

SIZE = 24
MIDDLE = SIZE / 2


def around(count: int, radius: float, turn: float = 0) -> list[Point]:
    angles = [tau * (i / count + turn) for i in range(count)]
    return [(MIDDLE + radius * cos(angle), MIDDLE + radius * sin(angle)) for angle in angles]


def twinkle(canvas: Canvas, x: float, y: float, size: float, colour: int) -> None:
    across, down = abs(canvas.x - int(x) - 0.5), abs(canvas.y - int(y) - 0.5)
    canvas.fill(np.sqrt(across) + np.sqrt(down) <= np.sqrt(size), colour)


def dust(canvas: Canvas, age: int) -> None:
    size = (2, 3, 3, 2.4, 1.7, 1)[age]
    for side in (-1, 0, 1):
        puff = canvas.ellipse(MIDDLE + side * (2 + age), MIDDLE - age * (1 - abs(side) / 2), size, size)
        canvas.bevel(puff, (WOOD[4], CREAM, WHITE))


def hit(canvas: Canvas, age: int) -> None:
    if age < 3:
        twinkle(canvas, MIDDLE, MIDDLE, (8, 11, 6)[age], GOLD[1])
        twinkle(canvas, MIDDLE, MIDDLE, (6, 7, 3)[age], WHITE)
    for start, end in zip(around(4, 2 + 2 * age, 1 / 8), around(4, 7 + 1.2 * age, 1 / 8), strict=True):
        canvas.fill(canvas.line(start, end), GOLD[2])


def burst(canvas: Canvas, age: int) -> None:
    size = (4, 4.5, 3.8, 3, 2, 1)[age]
    for x, y in around(7, (2, 5, 7, 8.5, 9.5, 10.5)[age], age / 60):
        canvas.bevel(canvas.ellipse(x, y, size, size), (RED[3], WHITE, WHITE))
    twinkle(canvas, MIDDLE, MIDDLE, max(7 - 2 * age, 0), GOLD[1])


def sparkle(canvas: Canvas, age: int) -> None:
    for i, (x, y) in enumerate(around(5, 2 + 1.5 * age, -0.25)):
        twinkle(canvas, x, y, (2, 4, 4, 3, 2, 1)[age], (WHITE, GOLD[2])[(i + age) % 2])


def glow(canvas: Canvas, age: int) -> None:
    size = (3, 5, 6, 5, 3, 1.5)[age]
    canvas.fill(canvas.ellipse(MIDDLE, MIDDLE, size + 3, size + 3) & (canvas.dither() < 0.5), GOLD[1])
    canvas.fill(canvas.ellipse(MIDDLE, MIDDLE, size, size), GOLD[2])
    canvas.fill(canvas.ellipse(MIDDLE, MIDDLE, size / 2, size / 2), WHITE)


def debris(canvas: Canvas, age: int) -> None:
    for i, (x, y) in enumerate(around(6, 3 + 1.3 * age, 0.05)):
        y += 0.35 * age * age - 1.4 * age
        tip = (x + 2 * cos(i + age), y + 2 * sin(i + age))
        canvas.bevel(canvas.stroke((x, y), tip, 1.7 - age / 6), WOOD[1:4] if i % 3 else LEAF[1:])


def ring(canvas: Canvas, age: int) -> None:
    reach = np.hypot(canvas.x - MIDDLE, canvas.y - MIDDLE)
    radius = (4, 7, 9, 10.5, 11.3, 12)[age]
    canvas.fill((reach < radius) & (reach > radius - 3 + age * 0.48), WHITE if age < 3 else CREAM)


def strips() -> dict[str, list[Picture]]:
    result: dict[str, list[Picture]] = {}
    for effect in (dust, hit, burst, sparkle, glow, debris, ring):
        for age in range(6):
            canvas = Canvas(SIZE, SIZE)
            effect(canvas, age)
            result.setdefault(effect.__name__, []).append(canvas.pixels)
    return result
