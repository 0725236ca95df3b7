"""What the scripts drive, and the water and the flags that go with them. Each function gives one sprite's frames."""

import numpy as np

from canvas import Canvas, Picture
from starters.momentum.colours import BRASS, INK, IRON, PLUM, RED, SAND, TEAL, WHITE
from starters.momentum.drawing import CELL, grid, part, sun, wave


def sinking_raft() -> list[Picture]:
    """A deck on two floats, in a picture that repeats."""
    canvas = Canvas(24, 14)
    for x in (6, 18):
        part(canvas, canvas.ellipse(x, 9, 5, 4.2), (SAND[1], SAND[3], SAND[5]))
        canvas.fill(canvas.ellipse(x, 9, 2.2, 1.8), SAND[1])
    part(canvas, canvas.box(0, 1, 24, 4), SAND[5:])
    canvas.fill(canvas.box(11, 1, 2, 6), RED[1])
    return [canvas.pixels]


def pool() -> list[Picture]:
    """Water from its surface down, in a picture that repeats sideways."""
    frames = []
    for frame in range(6):
        canvas = Canvas(2 * CELL, 3 * CELL)
        depth = canvas.y - 1.5 - 1.2 * wave(canvas.x + frame * 4, CELL)
        canvas.shade(depth > 0, (TEAL[3], TEAL[2], TEAL[1]), np.sqrt(abs(depth) / 11) + canvas.dither() * 0.3)
        canvas.fill((depth > 0) & (depth < 1.3), WHITE)
        for index, (x, y) in enumerate(((6, 12), (30, 18), (17, 34), (38, 43))):
            canvas.fill(canvas.box(x + abs((frame + 2 * index) % 6 - 3), y, 6, 1), TEAL[3 if y < 40 else 2])
        frames.append(canvas.pixels)
    return frames


def bomb_dropper() -> list[Picture]:
    """A scowling airship. It has a bomb in its claw in the first four frames, and none in the rest."""
    frames = []
    for frame in range(8):
        canvas = Canvas(40, 32)
        if frame < 4:
            part(canvas, canvas.ellipse(21, 26, 4.5, 4.5), (IRON[1], IRON[3], IRON[5]))
        spread = 4 if frame < 4 else 6
        for side in (-1, 1):
            part(canvas, canvas.path([(21 + side * 2, 19), (21 + side * spread, 23)], 1), BRASS[1:4])
        part(canvas, canvas.polygon((6, 3), (15, 11), (6, 19), (8, 11)), RED[:3])
        part(canvas, canvas.ellipse(3.5, 11.5, 1.2, (7, 4, 1.5, 4)[frame % 4]) | canvas.box(4, 11, 5, 1), IRON[5:])
        hull = canvas.ellipse(23, 11.5, 15, 8.5)
        part(canvas, hull, PLUM[1:], 3)
        canvas.fill(hull & ((abs(canvas.x - 16) < 1) | (abs(canvas.x - 23) < 1)), BRASS[3])
        canvas.paste(grid("kkk .wkkk .wwwRkk .wwRRw ..www"), 27, 7)
        canvas.paste(grid("kkkkkk .wkwk"), 29, 14)
        frames.append(canvas.pixels)
    return frames


def bomb() -> list[Picture]:
    """Dark, and then flashing."""
    frames = []
    for frame, ramp in enumerate(((IRON[1], IRON[3], IRON[5]), RED[:3], (RED[2], RED[3], WHITE))):
        canvas = Canvas(20, 24)
        part(canvas, canvas.box(8, 7, 4, 3), BRASS[1:4])
        part(canvas, canvas.ellipse(10, 16, 7, 7), ramp, 2)
        canvas.fill(canvas.box(6, 13, 2, 2), WHITE)
        canvas.fill(canvas.line((10, 6), (11, 4), (13, 4)), INK)
        canvas.fill(sun(canvas, 14, 4, 2.6 + frame * 0.6, frame / 12, 6), BRASS[3])
        canvas.fill(canvas.box(13, 3, 2, 2), WHITE)
        frames.append(canvas.pixels)
    return frames


def race_flag() -> list[Picture]:
    frames = []
    for frame in range(4):
        canvas = Canvas(56, 64)
        sag = canvas.y - np.round(np.sin(canvas.x / 3.5 - frame * np.pi / 2) * (canvas.x - 29) / 14)
        cloth = canvas.box(30, 0, 24, 64) & (abs(sag - 16) < 8)
        part(canvas, cloth, (WHITE,) * 3)
        canvas.fill(cloth & (((canvas.x - 2) // 4 + sag // 4) % 2 == 0), TEAL[1])
        part(canvas, canvas.box(27, 6, 2, 58), IRON[5:])
        part(canvas, canvas.box(23, 61, 10, 3) | canvas.ellipse(28, 4, 3, 3), BRASS[2:])
        frames.append(canvas.pixels)
    return frames
