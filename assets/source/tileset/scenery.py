"""Plants and loose stones, none of which collide."""

from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import TILE, Canvas, Picture, from_text, grow, rim, shift
from palette import BLUE, GOLD, GRASS, PINK, ROCK, STONE, WOOD, Ramp


def foliage(canvas: Canvas, random: Random, boughs: Sequence[tuple[int, int, int, int]]) -> None:
    """Ellipses from back to front, each covered in small leaves that take its light."""
    for x, y, half_width, half_height in boughs:
        bough = canvas.ellipse(x, y, half_width, half_height)
        canvas.fill(bough, GRASS[1])
        for dy in range(half_height, -half_height - 1, -3):
            for dx in range(-half_width + dy % 2 * 2, half_width + 1, 5):
                u, v = dx / half_width, dy / half_height
                if u * u + v * v > 1:
                    continue
                light = 3.3 - 1.75 * v - 0.7 * u - 0.6 * (u * u + v * v) + random.uniform(-0.3, 0.3)
                level = min(max(round(light), 1), 5)
                leaf_x, leaf_y = x + dx + random.randint(-1, 1), y + dy + random.randint(-1, 1)
                leaf = canvas.ellipse(leaf_x, leaf_y, 3.4, 2.4) | canvas.ellipse(leaf_x - 1, leaf_y + 2, 1.5, 1.6)
                if random.random() < 0.4:
                    canvas.fill(shift(leaf, 0, 1), GRASS[level - 1])
                canvas.fill(leaf, GRASS[level])


def tree() -> Picture:
    canvas, random = Canvas(4 * TILE, 5 * TILE), Random(1)
    limbs = [
        ((63, 162), (66, 128), 10, 7),
        ((66, 128), (60, 98), 7, 6),
        ((60, 98), (64, 60), 6, 4),
        ((61, 110), (34, 80), 4, 2.5),
        ((66, 118), (86, 102), 4, 3),
        ((86, 102), (96, 78), 3, 2),
        ((60, 152), (46, 161), 5, 2),
        ((67, 152), (81, 161), 5, 2),
    ]
    wood = np.logical_or.reduce([canvas.stroke(*limb) for limb in limbs])
    canvas.fill(wood, WOOD[2])
    canvas.fill(rim(wood, -3, 0) & (canvas.y > 104), WOOD[3])
    grain = ((canvas.x + 2 * np.sin(canvas.y / 9)) % 5 < 1) & (np.sin(canvas.y / 4 + canvas.x // 5 * 2) > -0.4)
    canvas.fill(rim(wood, 4, 1) | wood & (grain | (canvas.y < 98)), WOOD[1])
    canvas.fill(canvas.ellipse(65, 132, 3.5, 5), WOOD[3])
    canvas.fill(canvas.ellipse(65, 132, 2.4, 3.8), WOOD[0])
    canvas.outline(WOOD[0])
    crown = Canvas(4 * TILE, 5 * TILE)
    boughs = [(64, 64, 34, 22), (62, 28, 28, 20), (92, 48, 23, 17), (34, 48, 24, 17), (66, 56, 22, 15)]
    foliage(crown, random, [*boughs, (102, 76, 19, 13), (27, 76, 20, 13)])
    crown.outline(GRASS[0])
    canvas.paste(crown.pixels, 0, 0)
    return canvas.pixels


def pine() -> Picture:
    canvas = Canvas(2 * TILE, 4 * TILE)
    canvas.fill(canvas.stroke((32, 128), (32, 90), 4.5, 3), WOOD[1])
    canvas.fill(canvas.box(29, 114, 3, 14), WOOD[2])
    across = canvas.x - 32
    for hem, half in ((108, 30), (88, 26), (68, 21), (49, 16), (30, 11)):
        down = (canvas.y - hem + 30) / 30
        teeth = abs((across + hem) % 7 - 3.5) * 1.3 - (across / half) ** 2 * 5
        tier = (abs(across) < half * np.clip(down * 1.12, 0, 1) ** 1.25) & (canvas.y < hem + teeth)
        canvas.fill(shift(tier, 1, 4) & canvas.opaque, GRASS[0])
        needles = np.sin(across / np.maximum(down, 0.2) * 0.9 + hem) * 0.45
        canvas.shade(tier, GRASS[1:5], 0.7 + down * 0.9 - across / half * 1.5 + needles)
    canvas.outline(GRASS[0])
    return canvas.pixels


def bush(wide: bool) -> Picture:
    canvas, random = Canvas(TILE * (1 + wide), TILE), Random(3)
    foliage(canvas, random, [(31, 19, 16, 13), (47, 27, 11, 9), (16, 27, 10, 8)] if wide else [(16, 26, 10, 10)])
    canvas.outline(GRASS[0])
    for x, y in ((24, 14), (37, 12), (33, 22), (48, 24), (14, 25)) if wide else ():
        canvas.paste(blossom(PINK), x - 2, y - 2)
    return canvas.pixels


def stones(columns: int, ramp: Ramp, heap: Sequence[tuple[int, int, int, int]]) -> Picture:
    """Faceted stones from back to front, each given as centre x, base y, half width and height."""
    canvas = Canvas(columns * TILE, TILE)
    for x, base, half, height in heap:
        u, v = (canvas.x - x) / half, (base - canvas.y) / height
        stone = (v > 0) & (v < 0.96 - u * 0.1) & (v < 2.7 - 2.6 * abs(u)) & (v < 1.35 + u * 0.85) & (v < 1.25 - u * 0.7)
        canvas.fill(grow(stone), ramp[0])
        canvas.fill(stone, ramp[2])
        canvas.fill(stone & (v > 0.58 + abs(u - 0.05) * 0.12 + u * 0.15), ramp[3])
        canvas.fill(stone & (u > 0.3 + (v - 0.5) ** 2 * 0.7) | rim(stone, 0, 2), ramp[1])
        canvas.fill(rim(stone, 0, -1) & (u < 0.35), ramp[4])
        if half > 12:
            crack = canvas.stroke((x - 5, base - height * 0.6), (x - 7, base - 9), 0.6)
            canvas.fill(crack | canvas.stroke((x - 7, base - 9), (x - 4, base - 5), 0.6), ramp[1])
    for column in range(columns):
        canvas.paste(tufts(20 + column, 4), column * TILE, 0)
    return canvas.pixels


def boulders() -> Picture:
    return stones(2, STONE[1:], [(27, 34, 21, 30), (49, 33, 12, 16), (9, 33, 7, 9)])


def scree() -> Picture:
    heap = [(33, 18, 8, 11), (24, 25, 8, 11), (41, 26, 9, 12), (13, 33, 9, 12), (52, 33, 8, 10), (31, 33, 10, 12)]
    return stones(2, (ROCK[2], *ROCK[5:]), [*heap, (43, 33, 5, 6), (21, 33, 4, 5)])


def cairn() -> Picture:
    return stones(1, STONE[1:], [(16, 33, 12, 10), (15, 24, 9, 8), (17, 17, 7, 7), (16, 11, 4, 6)])


def tufts(seed: int, height: int) -> Picture:
    canvas, random = Canvas(TILE, TILE), Random(seed)
    for colour, scale in ((GRASS[2], 1.0), (GRASS[3], 0.8), (GRASS[4], 0.55)):
        for x in range(3, 30, 4):
            root = x + random.uniform(-1.5, 1.5)
            tall = height * scale * random.uniform(0.4, 1.2) * (1.1 - abs(x - 16) / 30)
            lean = (x - 16) / 40 + random.uniform(-0.3, 0.3)
            canvas.fill(canvas.stroke((root, 32.5), (root + lean * tall, 32 - tall), 1.3, 0.4), colour)
    return canvas.pixels


def grasses() -> Picture:
    return np.hstack([tufts(seed, height) for seed, height in enumerate((4, 5, 9, 15))])


def blossom(ramp: Ramp) -> Picture:
    colours = {"d": ramp[-3], "m": ramp[-2], "l": ramp[-1], "o": GOLD[1]}
    return from_text([".l.l.", "lllll", ".lom.", "mmmmm", ".d.d."], colours)


def flowers(ramp: Ramp, seed: int) -> Picture:
    """Four frames of swaying, side by side."""
    frames = []
    for frame in range(4):
        canvas, random = Canvas(TILE, TILE), Random(seed)
        for index, x in enumerate((7, 15, 24)):
            top, sway = random.randint(14, 23), (0, 1, 0, -1)[(frame + index) % 4]
            canvas.fill(canvas.stroke((x + 0.5, 32), (x + sway + 0.5, top), 0.6), GRASS[1])
            canvas.fill(canvas.stroke((x + 1, 30), (x + 4, 26), 0.9), GRASS[2])
            canvas.paste(blossom(ramp), x + sway - 2, top - 2)
        canvas.paste(tufts(seed, 6), 0, 0)
        frames.append(canvas.pixels)
    return np.hstack(frames)


def banner() -> Picture:
    """Four frames, each one tile wide and two high."""
    frames = []
    for frame in range(4):
        canvas = Canvas(TILE, 2 * TILE)
        along = (canvas.x - 7) / 23
        phase = along * 7 - frame * np.pi / 2
        across = abs(canvas.y - 17 - np.sin(phase) * 2.4 * along)
        cloth = (along > 0) & (across < 8 - along * 2) & (along < 0.75 + across / 22)
        canvas.shade(cloth, BLUE[1:3], 1.4 - np.cos(phase))
        canvas.fill(cloth & (across + abs(canvas.x - 15) < 4), GOLD[2])
        canvas.fill(canvas.box(4, 6, 3, 58), WOOD[2])
        canvas.fill(canvas.box(4, 6, 1, 58), WOOD[4])
        canvas.bevel(canvas.ellipse(5.5, 4.5, 2.6, 2.6), GOLD[1:])
        canvas.outline(WOOD[0])
        frames.append(canvas.pixels)
    return np.hstack(frames)
