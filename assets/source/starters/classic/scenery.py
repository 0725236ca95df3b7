"""Trees, bushes and buildings, for both the tilesets and the backdrops."""

from math import cos, sin, tau
from random import Random

import numpy as np

from canvas import Canvas, Picture, rim
from palette import Ramp

from .kit import BLUE, CREAM, GOLD, LEAF, RED, STONE, WOOD, bare


def crown(width: int, height: int, ramp: Ramp, size: float, seed: int) -> Picture:
    """An oval of leafy clumps in four shades, lit from the upper left."""
    canvas, dice = Canvas(width, height), Random(seed)
    across, down = width / 2 - size - 0.5, height / 2 - size - 0.5
    clumps = []
    for share in (1, 0.62, 0.25):
        count = max(2, round(share * (across + down) * 2.7 / size))
        for i in range(count):
            angle = tau * (i + dice.random() / 2) / count
            clumps.append((cos(angle) * share, sin(angle) * share))
    canvas.fill(canvas.ellipse(width / 2, height / 2, across + 1, down + 1), ramp[1])
    for u, v in sorted(clumps, key=lambda clump: -clump[1]):
        x, y = width / 2 + u * across, height / 2 + v * down
        radius = size * (0.95 + 0.07 * np.sin(9 * np.arctan2(canvas.y - y, canvas.x - x) + u * 9))
        clump = np.hypot(canvas.x - x, canvas.y - y) < radius
        shade = 1 if v + u / 3 > 0.35 else 2
        canvas.fill(clump, ramp[shade - 1])
        canvas.fill(clump & (np.hypot(canvas.x - x + 1, canvas.y - y + size / 4) < radius), ramp[shade])
        canvas.fill(np.hypot(canvas.x - x + size / 4, canvas.y - y + size / 3) < radius * 0.48, ramp[shade + 1])
    return canvas.pixels


def tree(width: int, height: int, ramp: Ramp, seed: int, fruit: int = 0) -> Picture:
    canvas, middle, thick = Canvas(width, height), width / 2, width / 15
    fork = (middle + 1, height * 0.7)
    wood = canvas.path([(middle, height + 2), (middle - 1, height * 0.85), fork], thick * 1.4, thick * 0.8)
    for side in (-1, 1):
        wood |= canvas.stroke(fork, (middle + side * width / 5, height * 0.5), thick * 0.7)
    canvas.fill(wood, WOOD[2])
    canvas.fill(rim(wood, -1, 0), WOOD[3])
    canvas.fill(rim(wood, round(thick * 0.7), 0) | wood & (canvas.y < height * 0.72), WOOD[1])
    canvas.paste(crown(width, round(height * 0.66), ramp, max(width / 7.5, 4), seed), 0, 0)
    for i in range(9 if fruit else 0):
        reach = 0.38 * ((i + 0.5) / 9) ** 0.5
        x, y = width * (0.5 + reach * cos(i * 2.4 + seed)), height * 0.66 * (0.5 + reach * sin(i * 2.4 + seed))
        canvas.fill(canvas.ellipse(round(x), round(y), width / 28, width / 28), fruit)
        if width > 50:
            canvas.fill(canvas.box(round(x) - 1, round(y) - 1, 1, 1), CREAM)
    return canvas.pixels


def mill() -> Picture:
    """A half-timbered water mill with its wheel."""
    canvas = Canvas(96, 96)
    canvas.bevel(canvas.box(46, 8, 9, 22), STONE)
    canvas.fill(canvas.box(8, 40, 56, 56), CREAM)
    canvas.fill(canvas.box(8, 40, 56, 8), WOOD[4])
    for x in (8, 26, 43, 61):
        canvas.fill(canvas.box(x, 40, 3, 30), WOOD[1])
    canvas.fill(canvas.stroke((29, 66), (43, 46), 1.2) | canvas.box(8, 66, 56, 3), WOOD[1])
    base, course = canvas.box(7, 69, 58, 27), canvas.y // 5
    canvas.fill(base, STONE[2])
    canvas.fill(base & ((canvas.y % 5 < 1) | ((canvas.x + course * 5) % 10 < 1)), STONE[1])
    for x in (14, 49):
        canvas.fill(canvas.box(x, 50, 9, 11), WOOD[1])
        canvas.fill(canvas.box(x + 1, 51, 7, 9) & ~canvas.box(x + 4, 51, 1, 9) & ~canvas.box(x, 55, 9, 1), BLUE[2])
    door = canvas.ellipse(26, 81, 7, 7) | canvas.box(19, 81, 14, 15)
    canvas.fill(door, WOOD[1])
    canvas.fill(door & (canvas.x % 4 < 1), WOOD[0])
    roof = canvas.polygon((16, 17), (55, 17), (69, 43), (2, 43))
    canvas.fill(roof, RED[1])
    scale = canvas.y + 2 * ((canvas.x + canvas.y // 6 * 3) % 6 / 3 - 1) ** 2
    canvas.fill(roof & (scale % 6 > 4.6) | rim(roof, 0, 2), RED[0])
    canvas.fill(rim(roof, 0, -1), RED[2])
    reach, spoke = np.hypot(canvas.x - 72, canvas.y - 73), np.arctan2(canvas.y - 73, canvas.x - 72) / tau
    canvas.fill((reach < 22.5) & (abs(spoke * 16 % 1 - 0.5) < 0.16) & (reach > 16), WOOD[1])
    canvas.fill((reach < 17) & (abs(spoke * 8 % 1 - 0.5) * reach < 1.7), WOOD[1])
    canvas.bevel((abs(reach - 17) < 2.2) | (reach < 4), WOOD[1:4])
    canvas.outline(WOOD[0])
    return canvas.pixels


def windmill() -> Picture:
    canvas = Canvas(44, 52)
    tower = canvas.polygon((18, 20), (26, 20), (30, 51), (14, 51))
    canvas.fill(tower, CREAM)
    canvas.fill(rim(tower, 3, 0), WOOD[3])
    canvas.fill(canvas.ellipse(22, 20, 6, 6) & (canvas.y < 22) | canvas.box(20, 40, 3, 5), RED[0])
    for i in range(4):
        x, y = cos(0.6 + i * tau / 4), sin(0.6 + i * tau / 4)
        canvas.fill(
            canvas.stroke((22 + 7 * x - 2 * y, 20 + 7 * y + 2 * x), (22 + 17 * x - 2 * y, 20 + 17 * y + 2 * x), 2.4),
            CREAM,
        )
        canvas.fill(canvas.line((22, 20), (22 + 19 * x, 20 + 19 * y)), WOOD[1])
    return canvas.pixels


def fence() -> Picture:
    canvas = Canvas(16, 16)
    canvas.fill(canvas.box(0, 7, 16, 2) | canvas.box(0, 12, 16, 2), WOOD[3])
    for x in (2, 10):
        picket = canvas.box(x, 4, 4, 12) | canvas.box(x + 1, 3, 2, 1)
        canvas.fill(picket, CREAM)
        canvas.fill(rim(picket, 1, 0), WOOD[4])
    return canvas.pixels


def sunflower() -> Picture:
    canvas = Canvas(16, 32)
    canvas.fill(canvas.box(7, 12, 2, 20), LEAF[1])
    for y, side in ((20, -1), (25, 1)):
        canvas.bevel(canvas.stroke((8 + side * 3, y), (8 + side * 7, y - 3), 2.2, 0.6), LEAF[1:])
    canvas.paste(bare("sunflower"), 1, 3)
    return canvas.pixels


def reeds(heads: bool) -> Picture:
    canvas = Canvas(16, 32)
    for foot, tip, top in ((5, 1, 15), (7, 5, 5), (9, 11, 10), (11, 14, 19)):
        canvas.fill(canvas.path([(foot, 32), (foot, 24), (tip, top)], 1.1, 0.5), LEAF[1 + top % 2])
        if heads and top < 12:
            canvas.bevel(canvas.stroke((tip, top), (tip, top + 5), 1.7), (WOOD[0], WOOD[1], GOLD[0]))
    return canvas.pixels


def trunk() -> Picture:
    """A length of tree trunk that repeats upward."""
    canvas = Canvas(32, 16)
    wood, grain = canvas.box(2, 0, 28, 16), canvas.x + np.sin(canvas.y * tau / 16 + canvas.x // 7 * 2)
    canvas.shade(wood, (WOOD[2], WOOD[1], WOOD[1], WOOD[1], WOOD[0]), grain / 6)
    canvas.fill(wood & (grain % 7 < 1) | rim(wood, -1, 0), WOOD[0])
    return canvas.pixels
