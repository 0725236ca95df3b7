"""Effects that play once. Each draws one frame, at an age from 0 to 1."""

from collections.abc import Callable

from canvas import Canvas, Picture
from starters.momentum.colours import BRASS, RED, SAND, SKIN, TEAL, WHITE
from starters.momentum.drawing import around, part, polar, sun, zigzag

SIZE, FRAMES = 32, 6
CENTRE = (16.0, 16.0)


def dust(canvas: Canvas, age: float) -> None:
    for dx, dy, size in ((-7, -2, 3.2), (7, -3, 3.0), (0, -5, 4.0)):
        radius = size * (1.1 - abs(age - 0.25) * 1.15)
        puff = canvas.ellipse(16 + dx * (0.3 + age), 17 + dy * age, radius, radius)
        canvas.bevel(puff, (SAND[4], SAND[7], WHITE))


def hit(canvas: Canvas, age: float) -> None:
    hollow = polar(canvas, *CENTRE)[0] < age * 13 - 2
    canvas.fill(sun(canvas, *CENTRE, 8 + age * 6, rays=6) & ~hollow, RED[2])
    canvas.fill(sun(canvas, *CENTRE, 6 + age * 6, rays=6) & ~hollow, WHITE)


def burst(canvas: Canvas, age: float) -> None:
    for index in range(7):
        radius = 5.2 - age * 4.2
        puff = canvas.ellipse(*around(CENTRE, 4 + age * 10, index / 7), radius, radius)
        canvas.bevel(puff, (RED[2], BRASS[3], BRASS[4]), 2)
    canvas.fill(polar(canvas, *CENTRE)[0] < 7 - age * 16, WHITE)


def sparkle(canvas: Canvas, age: float) -> None:
    stars = [(CENTRE, 3.2 - age * 4)] + [(around(CENTRE, 4 + age * 8, i / 4 + 0.125), 2.3 - age) for i in range(4)]
    for (x, y), size in stars:
        spread = abs(canvas.x - round(x) - 0.5) ** 0.5 + abs(canvas.y - round(y) - 0.5) ** 0.5
        canvas.fill(spread < size, BRASS[3])
        canvas.fill(spread < size - 0.4, WHITE)


def glow(canvas: Canvas, age: float) -> None:
    reach, bearing = polar(canvas, *CENTRE)
    rays = (zigzag(bearing * 10) > 0.6) & (abs(reach - 5 - age * 9) < 4 - age * 3)
    canvas.fill(rays, TEAL[3])
    canvas.fill(reach < 5 - age * 7, WHITE)


def debris(canvas: Canvas, age: float) -> None:
    for dx, lift, size in ((-11, 16, 4), (10, 20, 4), (-4, 26, 3), (6, 10, 3), (-8, 8, 2)):
        x, y = 15 + dx * (0.25 + age * 0.9), 14 - lift * age + 20 * age * age
        part(canvas, canvas.box(x, y, size - age, size - age), SKIN, edge=SAND[0])


def ring(canvas: Canvas, age: float) -> None:
    gap = abs(polar(canvas, *CENTRE)[0] - 4 - 11 * age**0.7)
    canvas.fill(gap < 2 - age * 1.5, TEAL[3])
    canvas.fill(gap < 1 - age, WHITE)


def play(effect: Callable[[Canvas, float], None]) -> list[Picture]:
    canvases = [Canvas(SIZE, SIZE) for _ in range(FRAMES)]
    for frame, canvas in enumerate(canvases):
        effect(canvas, frame / (FRAMES - 1))
    return [canvas.pixels for canvas in canvases]


EFFECTS = (dust, hit, burst, sparkle, glow, debris, ring)
