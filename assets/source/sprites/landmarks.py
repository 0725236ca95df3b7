"""What marks the way: the door, the lantern shrine, the beacon and the signboard."""

from math import pi

import numpy as np

from canvas import Canvas, Picture, border, grow, rim
from palette import BLUE, GEM, GOLD, GRASS, INK, STONE, WOOD
from sprites.brush import EMBER, blaze, blob, block, carve, inset, mirrored, moss, part, polar, star, tint


def door(is_open: bool) -> Picture:
    canvas = Canvas(48, 64)
    arch = canvas.ellipse(24, 24, 22, 22) & (canvas.y < 24) | canvas.box(2, 24, 44, 39)
    way = canvas.ellipse(24, 24, 14, 14) | canvas.box(10, 24, 28, 39)
    block(canvas, arch & ~way, STONE, 3, 2)
    for angle in (0.17, 0.33):
        carve(canvas, mirrored(canvas.line((24, 24), polar((24, 24), pi + angle * pi, 24))), STONE)
    for y in (36, 46):
        carve(canvas, canvas.box(0, y, 48, 1), STONE)
    canvas.fill(grow(way), INK)
    if is_open:
        canvas.fill(way & ~(canvas.ellipse(24, 28, 11, 13) | canvas.box(13, 28, 22, 36)), STONE[0])
        for step, colour in enumerate((STONE[2], STONE[1], STONE[0])):
            canvas.fill(canvas.box(10 + step * 3, 59 - step * 3, 28 - step * 6, 2), colour)
    else:
        canvas.shade(way, WOOD, 2.0 + (canvas.x % 5 < 1) - (canvas.x % 5 > 4))
        tint(canvas, rim(way, 0, -4) | rim(way, -1, 0), WOOD, -1)
        for y in (24, 50):
            block(canvas, way & canvas.box(0, y, 48, 3), STONE, 1, edge=WOOD[0])
            canvas.fill(mirrored(canvas.box(12, y + 1, 1, 1) | canvas.box(19, y + 1, 1, 1)), STONE[4])
        canvas.fill(way & canvas.box(23, 0, 2, 64), WOOD[0])
        ring = mirrored(border(canvas.ellipse(19.5, 40.5, 2.7, 2.7)))
        canvas.fill(grow(ring), WOOD[0])
        canvas.shade(ring, GOLD, 3.4 - (canvas.y - 38) / 2)
    for top, height in ((24, 4), (56, 7)):
        block(canvas, mirrored(canvas.box(1, top, 9, height)), STONE, 4)
    block(canvas, canvas.box(11, 61, 26, 2), STONE, 3)
    block(canvas, mirrored(canvas.polygon((18, 1), (23, 1), (23, 12), (20, 12))), STONE, 4)
    canvas.bevel(abs(canvas.x - 24) + abs(canvas.y - 6.5) < 4, GEM, 2)
    moss(canvas, 1, 24, "46953232")
    moss(canvas, 39, 56, "12235342")
    return canvas.pixels


def checkpoint(frame: int) -> Picture:
    canvas = Canvas(32, 64)
    block(canvas, canvas.box(11, 37, 10, 19), STONE, 3, 2)
    block(canvas, canvas.box(3, 58, 26, 5), STONE, 3)
    block(canvas, mirrored(canvas.polygon((7, 57), (7, 55), (10, 53), (15, 53), (15, 57))), STONE, 4)
    rune = abs(canvas.x - 16) * 1.4 + abs(canvas.y - 46) < 4.5
    canvas.bevel(rune, GOLD[1:] if frame else (STONE[1], STONE[1], STONE[0]))
    block(canvas, canvas.box(6, 17, 20, 18), WOOD, 3 if frame else 2)
    window = canvas.box(9, 20, 14, 14)
    canvas.fill(grow(window), INK)
    if frame:
        canvas.shade(window, EMBER, 3.1 + frame % 2 * 0.3 - np.hypot(canvas.x - 16, canvas.y - 30) / 3.6)
        blaze(canvas, (16, 34), 6.5, 17, frame, EMBER[3:] + EMBER[5:])
    else:
        canvas.fill(window & ~rim(window, 0, -3), STONE[0])
        canvas.fill(canvas.box(14, 31, 4, 3) | canvas.box(16, 29, 1, 2), STONE[2])
    block(canvas, mirrored(canvas.polygon((4, 35), (15, 35), (15, 39), (8, 39), (4, 37))), STONE, 4)
    roof = mirrored(canvas.polygon((1, 13), (4, 15), (9, 12), (13, 7), (15, 7), (15, 18), (4, 18), (1, 16)))
    block(canvas, roof, BLUE, 2 if frame else 1, 2)
    tint(canvas, mirrored(canvas.line((13, 10), (11, 15)) | canvas.line((9, 14), (7, 16))), BLUE, -1)
    canvas.fill(rim(roof, 0, 1), GOLD[2] if frame else GOLD[0])
    blob(canvas, canvas.ellipse(16, 4, 2.6, 3), GOLD[1:] if frame else STONE[2:5])
    moss(canvas, 3, 58, "3423211")
    moss(canvas, 22, 35, "123643")
    for side, x in enumerate((2, 29) if frame else ()):
        age = (frame + side * 2) % 4
        canvas.fill(star(canvas, x, 32 - age * 3, 2 if age in (1, 2) else 0.5), GOLD[3])
    return canvas.pixels


def goal(frame: int) -> Picture:
    canvas = Canvas(64, 96)
    if frame:
        blaze(canvas, (32, 45), 21, 44, frame)
        canvas.outline(EMBER[0])
        for index, x in enumerate((9, 52, 17, 46)):
            age = (frame + index) % 4
            canvas.fill(star(canvas, x + age % 2 * 2, 22 - age * 5 - index, 2.2 - age * 0.5), EMBER[4])
    else:
        for start, end in (((18, 42), (33, 30)), ((46, 42), (29, 29)), ((24, 43), (41, 33))):
            part(canvas, canvas.stroke(start, end, 2.4), WOOD[:3], 2)
    buttress = mirrored(canvas.polygon((9, 85), (11, 76), (17, 72), (20, 60), (25, 60), (25, 85)))
    block(canvas, buttress, STONE, 2, 2)
    tower = mirrored(canvas.polygon((23, 54), (31, 54), (31, 85), (20, 85)))
    block(canvas, tower, STONE, 3, 3)
    for y in (64, 72, 79):
        tint(canvas, canvas.box(0, y, 64, 1), STONE, -1)
    block(canvas, canvas.box(6, 84, 52, 5), STONE, 4)
    block(canvas, canvas.box(1, 89, 62, 6), STONE, 3)
    carve(canvas, mirrored(canvas.box(12, 90, 1, 5) | canvas.box(25, 90, 1, 5) | canvas.box(18, 85, 1, 3)), STONE)
    for ray in range(8):
        spoke = canvas.stroke((32, 71), polar((32, 71), ray * pi / 4, 9.5 - ray % 2), 3, 0.6)
        canvas.bevel(spoke, GOLD[1:] if frame else (STONE[1], STONE[1], STONE[0]))
    blob(canvas, canvas.ellipse(32, 71, 4.2, 4.2), EMBER[2:] if frame else STONE[1:4], EMBER[0] if frame else INK)
    block(canvas, canvas.box(18, 55, 28, 4), STONE, 4)
    metal = (WOOD[1], *GOLD) if frame else (*WOOD[:2], *GOLD[:2], WOOD[4])
    block(canvas, mirrored(canvas.path([(13, 47), (6, 43), (3.5, 37), (5.5, 30)], 3, 0.7)), metal, 2)
    bowl = canvas.ellipse(32, 42, 22, 13) & (canvas.y > 42)
    blob(canvas, bowl, metal[:4])
    for at in (17, 24.5, 32, 39.5, 47):
        stud = abs(canvas.x - at) + abs(canvas.y - 48.5 + abs(at - 32) / 15) < 2.8
        canvas.fill(grow(stud), metal[0])
        canvas.bevel(stud, GEM if frame else STONE[:3])
    block(canvas, canvas.box(8, 40, 48, 3), metal, 3)
    moss(canvas, 6, 84, "3574323211")
    moss(canvas, 51, 89, "112324532")
    moss(canvas, 39, 55, "1237542")
    return canvas.pixels


def sign() -> Picture:
    canvas = Canvas(32, 32)
    block(canvas, canvas.box(14, 1, 4, 30), WOOD, 2)
    board = canvas.polygon((2, 4), (29, 4), (30, 5), (30, 12), (28, 13), (30, 14), (30, 21), (2, 21), (1, 20), (1, 5))
    block(canvas, board, WOOD, 3, 2)
    canvas.fill(inset(board, 3), WOOD[4])
    for y, words in ((9, ((7, 5), (13, 3), (17, 8))), (12, ((7, 3), (11, 7), (19, 5))), (15, ((7, 7), (15, 5)))):
        for left, width in words:
            canvas.fill(canvas.box(left, y, width, 1), WOOD[1])
    canvas.fill(mirrored(canvas.box(3, 6, 1, 1) | canvas.box(3, 18, 1, 1)), WOOD[0])
    part(canvas, canvas.polygon((9, 30), (8, 26), (12, 29), (13, 26), (16, 30), (21, 27), (21, 30)), GRASS[2:5])
    return canvas.pixels
