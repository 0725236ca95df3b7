"""Shots, which loop in four frames, and effects, which play once in six."""

from math import pi, sin

import numpy as np

from brush import AURA, FIRE, VIOLET, blob, block, flame, grid, line, polar, star
from canvas import Canvas, Picture, Point, grow
from palette import CLOUD, GOLD, GRASS, INK, SCARF, STONE, WHITE, Ramp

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
    flame(canvas, (8, 12), 7, 14, frame, FIRE[1:4])
    canvas.fill(canvas.ellipse(8, 10, 5.2, 5) & ~np.isin(canvas.pixels, FIRE[2:]), FIRE[1])
    for radius, colour in ((4.2, FIRE[2]), (3.3, FIRE[4]), (2 + frame % 2 * 0.4, WHITE)):
        canvas.fill(canvas.stroke((8, 10), (8, 10 - radius), radius, 1), colour)
    canvas.outline(FIRE[0])
    return np.rot90(canvas.pixels)


def spark(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    cross = line(canvas, (7, 7), (9, 9)) | line(canvas, (7, 9), (9, 7))
    canvas.fill(cross if frame % 2 else star(canvas, 8, 8, 2), GOLD[2])
    canvas.outline(GOLD[0])
    canvas.fill(star(canvas, 8, 8, 1), WHITE)
    canvas.fill(canvas.box(4 - frame, 7 + frame % 2, 1, 1), GOLD[2])
    return canvas.pixels


def spit(frame: int) -> Picture:
    canvas = Canvas(16, 16)
    squash = sin(frame * pi / 2) * 0.6
    radius = np.hypot((canvas.x - 8) / (5.2 + squash), (canvas.y - 8) / (5.2 - squash))
    canvas.shade(radius < 1, VIOLET, 1.0 + radius * 2.6)
    canvas.outline(INK)
    canvas.bevel(radius < 0.36 + frame % 2 * 0.1, (GRASS[4], GRASS[5], WHITE))
    canvas.fill(canvas.box(5, 4, 2, 1), WHITE)
    return canvas.pixels


def puffs(canvas: Canvas, centres: list[Point], radius: float, ramp: Ramp, edge: int) -> None:
    balls = [canvas.ellipse(x, y, radius, radius) for x, y in centres]
    for ball in balls:
        canvas.fill(grow(ball), edge)
    for ball, (x, y) in zip(balls, centres, strict=True):
        canvas.shade(ball, ramp, 3.5 - np.hypot(canvas.x - x + radius / 4, canvas.y - y + radius / 2) / radius * 2.1)


def dust(canvas: Canvas, frame: int) -> None:
    reach, radius = (2, 5, 7.5, 9.5, 11, 12)[frame], (2.6, 4, 4.2, 3.3, 2.2, 1.1)[frame]
    puffs(canvas, [(16 + side * reach / 3, 15 - frame * 1.4) for side in (-1, 1)], radius * 0.85, STONE[3:], STONE[2])
    puffs(canvas, [(16 + side * reach, 18 - frame * 0.6) for side in (-1, 1)], radius, STONE[3:], STONE[2])


def hit(canvas: Canvas, frame: int) -> None:
    inner, outer, width = ((0, 7, 3), (0, 13, 3.6), (6, 14, 2), (10, 14.5, 1.4), (12, 14.5, 1), (14, 14.5, 0.8))[frame]
    for ray in range(8):
        angle, scale = ray * pi / 4, 1 - ray % 2 * 0.25
        start, end = polar(CENTRE, angle, inner * scale), polar(CENTRE, angle, outer * scale)
        canvas.fill(canvas.stroke(start, end, width, 0.6), WHITE if frame < 3 else GOLD[3])
    canvas.outline(GOLD[2] if frame < 2 else FIRE[2])


def burst(canvas: Canvas, frame: int) -> None:
    reach, radius = (2.5, 6, 8.5, 10.5, 12, 13)[frame], (4, 5.5, 5.4, 4, 2.7, 1.3)[frame]
    ramp = (FIRE[3:], FIRE[2:5], FIRE[1:4], VIOLET[2:], VIOLET[1:4], VIOLET[1:4])[frame]
    centres = [polar(CENTRE, puff * 2 * pi / 7 + 0.3, reach * (1 - puff % 2 * 0.14)) for puff in range(7)]
    puffs(canvas, sorted(centres, key=lambda centre: centre[1]), radius, ramp, FIRE[0] if frame < 3 else VIOLET[0])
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
    if frame < 5:
        wide, y = (6, 11, 13, 13, 11)[frame], (26, 25, 21, 16, 11)[frame]
        ring = canvas.ellipse(16, y, wide, wide / 3.2) & ~canvas.ellipse(16, y - 0.8, wide - 1.5, wide / 3.2 - 0.7)
        canvas.fill(ring, GRASS[5 if frame < 3 else 4])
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
        size = 3.7 - frame * 0.42 - index % 3 * 0.3
        corners = [polar(centre, corner * 1.5 + index + frame * 0.7, size) for corner in range(4)]
        block(canvas, canvas.polygon(*corners), STONE, 3 - index % 2)


def air_ring(canvas: Canvas, frame: int) -> None:
    wide, thick = (5, 9, 12, 13.5, 14.5, 15)[frame], (2.4, 2.8, 2.4, 1.8, 1.4, 1.2)[frame]
    tall = wide / 2.8
    ring = canvas.ellipse(16, 16, wide, tall) & ~canvas.ellipse(16, 15.6, wide - thick * 1.3, max(tall - thick / 1.5, 0.1))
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
