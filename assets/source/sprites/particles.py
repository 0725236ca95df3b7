"""Shots, which loop in four frames, and effects, which play once in six."""

from math import atan2, pi, sin

import numpy as np

from canvas import Canvas, Picture, Point, grow
from palette import AMETHYST, CLOUD, GOLD, GRASS, INK, PINK, SCARF, STONE, WHITE, Ramp
from sprites.brush import AURA, EMBER, blaze, block, grid, polar, star

CENTRE = (16, 16)


def bolt(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    swell = frame % 2 * 0.4
    for index, colour in enumerate((*SCARF, WHITE)):
        radius = (4.4, 3.5, 2.8, 1.9 + swell)[index]
        canvas.fill(canvas.stroke((9.5, 8), (2 + index * 1.5 + frame % 2, 8), radius, 0.8), colour)
    canvas.fill(canvas.box(3 - frame, 4, 2, 1) | canvas.box(3 - (frame + 2) % 4, 11, 2, 1), SCARF[2])
    return canvas.pixels


def fireball(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    blaze(canvas, (8, 12), 5.6, 13, frame, EMBER[1:5])
    canvas.fill(canvas.ellipse(8, 10.5, 4.6, 4.4) & ~np.isin(canvas.pixels, EMBER[2:]), EMBER[1])
    for radius, colour in ((3.9, EMBER[2]), (3.2, EMBER[4]), (2 + frame % 2 * 0.4, WHITE)):
        canvas.fill(canvas.stroke((8, 10.5), (8, 10 - radius * 1.5), radius, 1), colour)
    canvas.outline(EMBER[0])
    return np.rot90(canvas.pixels)


def spark(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    cross = canvas.line((7, 7), (9, 9)) | canvas.line((7, 9), (9, 7))
    canvas.fill(cross if frame % 2 else star(canvas, 8, 8, 2), GOLD[2])
    canvas.outline(GOLD[0])
    canvas.fill(star(canvas, 8, 8, 1), WHITE)
    canvas.fill(canvas.box(4 - frame, 7 + frame % 2, 1, 1), GOLD[2])
    return canvas.pixels


def spit(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    squash = sin(frame * pi / 2) * 0.6
    radius = np.hypot((canvas.x - 8) / (5.2 + squash), (canvas.y - 8) / (5.2 - squash))
    canvas.shade(radius < 1, AMETHYST, 1.0 + radius * 2.6)
    canvas.outline(INK)
    canvas.bevel(radius < 0.36 + frame % 2 * 0.1, (PINK[1], PINK[2], WHITE))
    canvas.fill(canvas.box(5, 4, 2, 1), WHITE)
    return canvas.pixels


def puffs(canvas: Canvas, centres: list[Point], radius: float, ramp: Ramp, edge: int, decay: float = 0) -> None:
    """Smoke thins from the middle of the frame outwards, which leaves crescents."""
    cloud = Canvas(32, 32)
    for index, (x, y) in enumerate(centres):
        size = radius * (1 - index % 3 * 0.13)
        ball = cloud.ellipse(x, y, size, size)
        if decay:
            inwards = polar((x, y), atan2(16 - y, 16 - x), size * (2 - decay))
            ball &= ~cloud.ellipse(*inwards, size, size)
        cloud.shade(ball, ramp, 3.7 - np.hypot(cloud.x - x + size / 4, cloud.y - y + size / 2) / size * 1.9)
    cloud.outline(edge)
    canvas.paste(cloud.pixels, 0, 0)


def dust(canvas: Canvas, frame: int) -> None:
    reach, radius = (2.5, 5.5, 8, 9.5, 11, 12)[frame], (2.6, 4, 4.6, 4, 3, 1.5)[frame]
    centres = [
        (16 + x * reach, 18 + y * reach - frame * 0.5)
        for x, y in ((-0.3, -0.5), (0.45, -0.45), (0, 0), (-1, 0), (1, 0))
    ]
    puffs(
        canvas,
        centres if frame < 3 else centres[:2] + centres[3:],
        radius,
        (*STONE[4:], CLOUD[2]),
        STONE[3],
        (0, 0, 0, 0.9, 1.1, 0)[frame],
    )


def hit(canvas: Canvas, frame: int) -> None:
    inner, outer, width = ((0, 7, 3), (0, 13, 3.6), (6, 14, 2), (10, 14.5, 1.4), (12, 14.5, 1), (14, 14.5, 0.8))[frame]
    for ray in range(8):
        angle, scale = ray * pi / 4, 1 - ray % 2 * 0.25
        start, end = polar(CENTRE, angle, inner * scale), polar(CENTRE, angle, outer * scale)
        canvas.fill(canvas.stroke(start, end, width, 0.6), WHITE if frame < 3 else GOLD[3])
    canvas.outline(GOLD[2] if frame < 2 else EMBER[2])


def burst(canvas: Canvas, frame: int) -> None:
    reach, radius = (3, 6.5, 9, 10, 11.5, 13)[frame], (4.5, 6, 6, 4.8, 3.4, 1.6)[frame]
    ramp = (EMBER[3:], EMBER[3:], EMBER[2:5], EMBER[1:4], STONE[2:5], STONE[2:5])[frame]
    centres = [polar(CENTRE, puff * 2 * pi / 7 + 0.3, reach * (1 - puff % 2 * 0.14)) for puff in range(7)]
    puffs(canvas, centres, radius, ramp, (EMBER[1], EMBER[0], STONE[1])[frame // 2], (0, 0, 0.4, 0.8, 1, 0)[frame])
    if frame < 4:
        canvas.fill(star(canvas, 16, 16, (14, 13, 7, 3)[frame]), WHITE)
    if frame < 2:
        canvas.fill(canvas.ellipse(16.5, 16.5, 4.5, 4.5), WHITE)


def sparkle(canvas: Canvas, frame: int) -> None:
    if frame < 4:
        canvas.fill(star(canvas, 16, 16, (6, 13, 8, 3)[frame]), WHITE)
    for index in range(5 if frame else 0):
        x, y = polar(CENTRE, index * 2 * pi / 5 + frame * 0.14 + 0.5, (0, 7, 9.5, 11, 12, 13)[frame])
        canvas.fill(star(canvas, x, y, (0, 1, 2, 3, 1.5, 0.5)[frame]), GOLD[3])
    canvas.outline(GOLD[1])


def heal(canvas: Canvas, frame: int) -> None:
    radius = np.hypot(canvas.x - 16, canvas.y - 16)
    inner, outer = ((0, 5), (4, 10), (10, 13), (13, 14.6), (14.3, 15.4), (0, 0))[frame]
    glow = (radius > inner) & (radius < outer) & (canvas.dither() < (1, 1, 1, 1, 0.5, 0)[frame])
    canvas.shade(glow, (*GRASS[4:], CLOUD[2]), (outer - radius) / 1.1)
    for x, y, delay in ((15, 20, 0), (7, 23, 1), (24, 21, 1), (11, 27, 2), (20, 28, 2)):
        age = frame - delay
        if 0 <= age < 5:
            size, top = (1, 2, 2, 1, 0)[age], y - age * 4
            cross = canvas.box(x - size, top, size * 2 + 1, 1) | canvas.box(x, top - size, 1, size * 2 + 1)
            canvas.fill(grow(cross), GRASS[3])
            canvas.fill(cross, WHITE if age < 3 else GRASS[5])


def rubble(canvas: Canvas, frame: int) -> None:
    if frame < 4:
        centres = [polar(CENTRE, puff * pi / 2 + 0.4, 3 + frame * 2) for puff in range(4)]
        puffs(canvas, centres, (5, 5, 3.4, 1.6)[frame], STONE[3:], STONE[2])
    for index, (dx, dy) in enumerate(((-1.2, -3.6), (1.4, -3.9), (-2, -1.7), (2, -2), (-1.3, 0.5), (1.1, 0.3))):
        age = frame + 1.6
        centre = (16 + dx * age, 16 + dy * age + 0.62 * frame * frame * (0.55 if dy > 0 else 1))
        size = 4 - frame * 0.34 - index % 3 * 0.3
        corners = [polar(centre, corner * 1.5 + index + frame * 0.7, size) for corner in range(4)]
        block(canvas, canvas.polygon(*corners), STONE, 4 - index % 2)


def air_ring(canvas: Canvas, frame: int) -> None:
    wide, thick = (5, 9, 12, 13.5, 14.5, 15)[frame], (2.4, 2.8, 2.4, 1.8, 1.4, 1.2)[frame]
    tall = wide / 2.8
    ring = canvas.ellipse(16, 16, wide, tall) & ~canvas.ellipse(
        16, 15.6, wide - thick * 1.3, max(tall - thick / 1.5, 0.1)
    )
    if frame > 3:
        ring &= abs(canvas.x - 16) % 6 < 8 - frame
    canvas.bevel(ring, (CLOUD[1], WHITE, WHITE))
    if frame < 5:
        canvas.outline(AURA[1])


def shots() -> Picture:
    return grid([draw(frame) for frame in range(4)] for draw in (bolt, fireball, spark, spit))


def sheet() -> Picture:
    rows = []
    for draw in (dust, hit, burst, sparkle, heal, rubble, air_ring):
        canvases = [Canvas(32, 32) for _ in range(6)]
        for frame, canvas in enumerate(canvases):
            draw(canvas, frame)
        rows.append([canvas.pixels for canvas in canvases])
    return grid(rows)
