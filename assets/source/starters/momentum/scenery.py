"""Tiles other than the ground's shapes: ledges, tiles with roles, and decoration."""

import numpy as np

from canvas import Canvas, Picture, rim, shift
from starters.momentum.colours import BRASS, CACTUS, INK, IRON, PINK, RED, SAND, SKIN, TEAL, WHITE
from starters.momentum.drawing import CELL, around, gear, part, polar, sun, zigzag
from starters.momentum.ground import DUNES, WORKS, Place
from starters.momentum.terrain import square

LEDGE_THICKNESS = 10
BELT_FRAMES = 4


def ledge(place: Place) -> Picture:
    """Left end, middle and right end."""
    canvas = Canvas(3 * CELL, CELL)
    side = np.minimum(canvas.x, 3 * CELL - canvas.x)
    part(canvas, (side > 4) & (canvas.y > 6) & (canvas.y < 9 + np.sqrt(36 - (canvas.x % 12 - 6) ** 2) * 0.7), TEAL[1:])
    part(canvas, (side > 1) & (canvas.y > 1) & (canvas.y < 8), place.trim[2:], 2, place.trim[0])
    canvas.fill((abs(canvas.y - 4) < 1) & (zigzag(canvas.x / 12) < 0.1), place.trim[1])
    return canvas.pixels


def breakable() -> Picture:
    cell = Canvas(CELL, CELL)
    cell.fill(~cell.opaque, INK)
    cell.bevel(cell.box(1, 1, 22, 22), (*SKIN[:2], WHITE), 2)
    cell.bevel(cell.box(3, 3, 18, 17), (SKIN[2], SKIN[2], SKIN[0]))
    cracks = cell.line((13, 1), (10, 7), (13, 12), (9, 17), (11, 22)) | cell.line((13, 12), (18, 13), (22, 10))
    cracks |= cell.line((1, 10), (5, 8), (10, 7))
    cell.fill(shift(cracks, 1, 0) & cell.box(1, 1, 22, 22), SKIN[0])
    cell.fill(cracks, SAND[0])
    return cell.pixels


def conveyor() -> Picture:
    """The frames of a belt that carries to the right."""
    frames = []
    for frame in range(BELT_FRAMES):
        cell = Canvas(CELL, CELL)
        cell.fill(~cell.opaque, IRON[0])
        cell.bevel(cell.box(0, 1, CELL, 8), IRON[3:6])
        cell.fill((abs(cell.y - 5) < 3) & ((cell.x + abs(cell.y - 5) - frame * 3) % 12 < 4), RED[2])
        cell.bevel(cell.box(0, 21, CELL, 2), IRON[2:5])
        for x in (6, 18):
            cell.bevel(cell.ellipse(x, 15, 5, 5), BRASS[1:4])
            ends = [around((x, 15), 3.5, frame / 8 + half) for half in (0, 0.5)]
            cell.fill(cell.path(ends, 0.8), BRASS[0])
        frames.append(cell.pixels)
    return np.hstack(frames)


def spikes() -> Picture:
    cell = Canvas(CELL, CELL)
    for x in (4, 12, 20):
        blade = (abs(cell.x - x) < (cell.y - 2) / 5) & (cell.y < 21) & (abs(cell.x - x) < 3)
        cell.fill(blade, IRON[5])
        cell.fill(blade & (cell.x < x), IRON[7])
        cell.fill(blade & (cell.y < 11), RED[2])
    cell.outline(INK)
    part(cell, cell.box(0, 21, CELL, 3), RED[:3])
    return cell.pixels


def cactus() -> Picture:
    cell = Canvas(CELL, CELL)
    for turns in np.linspace(0.44, 1.06, 10):
        cell.fill(cell.stroke((12, 15), around((12, 15), 11, turns), 0.6), WHITE)
    body = cell.ellipse(12, 16, 7.5, 9)
    part(cell, body, CACTUS[1:], 2)
    rib = (cell.x - 12) / np.sqrt(np.maximum(1 - ((cell.y - 16) / 10) ** 2, 0.05))
    cell.fill(body & (zigzag(rib / 4.5) < 0.3), CACTUS[1])
    cell.fill(body & (zigzag(rib / 4.5) > 0.75) & (cell.y % 4 < 1), WHITE)
    cell.bevel(cell.ellipse(12, 6, 3, 2.2), RED[1:])
    cell.outline(INK)
    return cell.pixels


def buried(place: Place) -> Picture:
    """Three cells of fill, each with something in it."""
    canvas = Canvas(3 * CELL, CELL)
    canvas.paste(np.tile(square(place, 255), 3), 0, 0)
    if place is WORKS:
        part(canvas, gear(canvas, 12, 12, 9, 8), (BRASS[0], BRASS[1], BRASS[1]), edge=IRON[0])
        for x, glow in ((36, TEAL[:3]), (60, RED[:3])):
            part(canvas, canvas.ellipse(x, 12, 7, 7), IRON[2:5], edge=IRON[0])
            part(canvas, canvas.ellipse(x, 12, 4, 4), glow, 2, IRON[0])
        return canvas.pixels
    bones = canvas.box(4, 11, 13, 1) | canvas.ellipse(18, 11.5, 3.5, 3) | canvas.line((2, 8), (4, 11), (2, 14))
    bones |= canvas.box(7, 9, 1, 5) | canvas.box(10, 8, 1, 7) | canvas.box(13, 8, 1, 7)
    bones |= sun(canvas, 36, 12, 8) & ~canvas.ellipse(36, 12, 3, 3)
    canvas.fill(shift(bones, 0, 1), place.rock[1])
    canvas.fill(bones, place.rock[5])
    canvas.fill(canvas.box(18, 10, 2, 1), place.rock[1])
    for x, y, size in ((57, 10, 4.0), (65, 15, 3.0), (56, 18, 2.0)):
        part(canvas, canvas.ellipse(x, y, size * 1.2, size * 0.8), place.rock[3:6], edge=place.rock[1])
    return canvas.pixels


def palm() -> Picture:
    canvas = Canvas(3 * CELL, 4 * CELL)
    trunk = canvas.path([(34, 96), (32, 72), (33, 48), (38, 24)], 4.5, 2.5)
    part(canvas, trunk, SAND[1:4], edge=SAND[0])
    canvas.fill(trunk & ((canvas.y + abs(canvas.x - 33) / 2) % 6 < 1.5), SAND[1])
    canvas.fill(rim(trunk, -2, 0), SAND[4])
    for dx, lift, droop in ((-20, 8, 30), (19, 8, 32), (-31, 22, 32), (29, 22, 32), (-20, 44, 32), (20, 46, 34)):
        spine = [(38 + dx * t, 23 - lift * t + droop * t * t) for t in np.linspace(0, 1, 9)]
        leaf = canvas.path(spine[:5], 1, 3.6) | canvas.path(spine[4:], 3.6, 0.6)
        leaf |= shift(leaf, 0, 3) & (canvas.x % 4 < 2)
        part(canvas, leaf, CACTUS[1:], 4, CACTUS[0])
    for x, y in ((35, 26), (41, 27)):
        part(canvas, canvas.ellipse(x, y, 2.5, 2.5), RED[1:], edge=SAND[0])
    return canvas.pixels


def snag(place: Place) -> Picture:
    """A dead tree, with a few dry crowns."""
    canvas = Canvas(3 * CELL, 4 * CELL)
    wood = canvas.path([(36, 96), (38, 78), (32, 62), (36, 44), (33, 30)], 5, 1.2)
    wood |= canvas.path([(37, 74), (50, 62), (55, 47)], 3, 1) | canvas.path([(32, 62), (20, 56), (16, 47)], 2.5, 1)
    part(canvas, wood, place.rock[1:4], edge=place.rock[0])
    canvas.fill(rim(wood, -1, 0), place.rock[4])
    for x, y, size in ((33, 28, 17), (56, 45, 12), (15, 46, 11)):
        crown = canvas.ellipse(x, y, size, 4) | canvas.ellipse(x + 2, y - 4, size * 0.6, 4)
        part(canvas, crown | (shift(crown, 0, 1) & (canvas.x % 4 < 2)), CACTUS[1:], 4, CACTUS[0])
    return canvas.pixels


def mirror() -> Picture:
    """A dish that gathers sunlight, on a mast."""
    canvas = Canvas(3 * CELL, 4 * CELL)
    mast = canvas.line((27, 95), (34, 40), (37, 40), (44, 95), (29, 80), (41, 68), (32, 56), (38, 48))
    part(canvas, mast | shift(mast, 1, 0), IRON[3:6])
    part(canvas, canvas.ellipse(36, 30, 21, 21), BRASS[1:4], 2)
    reach, bearing = polar(canvas, 36, 30)
    glint = abs(canvas.x + canvas.y - 56)
    canvas.shade(reach < 17, TEAL, 1.0 + (glint < 7) + (glint < 2))
    canvas.fill((reach < 18) & ((zigzag(bearing * 8) * reach < 1.5) | (reach > 17)), TEAL[0])
    part(canvas, sun(canvas, 36, 30, 7), BRASS[2:])
    return canvas.pixels


def tall(place: Place) -> Picture:
    return palm() if place is DUNES else mirror() if place is WORKS else snag(place)


def obelisk(place: Place) -> Picture:
    canvas = Canvas(CELL, 3 * CELL)
    stone = abs(canvas.x - 12) < np.minimum(canvas.y - 6, 4.5 + canvas.y / 20)
    part(canvas, stone, place.trim[1:4], edge=place.trim[0])
    canvas.fill(stone & (canvas.x < 14), place.trim[3])
    canvas.fill(sun(canvas, 11.5, 23.5, 4.5), TEAL[1])
    canvas.fill(canvas.box(9, 32, 5, 28) & ((canvas.y + abs(canvas.x - 11.5)) % 6 < 2), place.trim[1])
    part(canvas, canvas.box(2, 66, 20, 6), place.trim[1:4], edge=place.trim[0])
    return canvas.pixels


def post(place: Place) -> Picture:
    """Holds up a ledge, and repeats downward."""
    cell = Canvas(CELL, CELL)
    part(cell, cell.box(9, 0, 6, CELL), place.rock[1:4], edge=place.rock[0])
    cell.fill(cell.box(10, 0, 1, CELL), place.rock[4])
    part(cell, cell.box(8, 10, 8, 3), place.trim[1:4], edge=place.rock[0])
    return cell.pixels


def boulders(place: Place) -> Picture:
    canvas = Canvas(2 * CELL, CELL)
    if place is WORKS:
        part(canvas, gear(canvas, 18, 20, 15, 10), BRASS[:3])
        part(canvas, gear(canvas, 37, 22, 9, 8), IRON[3:6])
        return canvas.pixels
    for corners in (((6, 24), (9, 12), (17, 7), (27, 9), (33, 24)), ((26, 24), (30, 16), (38, 15), (43, 24))):
        stone = canvas.polygon(*corners)
        part(canvas, stone, place.rock[3:6], edge=place.rock[0])
        canvas.fill(rim(stone, 5, 0), place.rock[2])
        canvas.fill(rim(stone, -1, -3), place.rock[5])
    return canvas.pixels


def tuft(place: Place) -> Picture:
    cell = Canvas(CELL, CELL)
    if place is WORKS:
        part(cell, cell.box(11, 14, 2, 10), IRON[3:6])
        part(cell, cell.ellipse(12, 11, 3.5, 4), BRASS[2:], edge=BRASS[0])
        return cell.pixels
    for index, tip in enumerate(((3, 18), (21, 17), (7, 13), (17, 12), (12, 14))):
        cell.fill(cell.stroke((12, 25), tip, 1.6, 0.5), CACTUS[1 + index // 2 % 2])
    return cell.pixels


def flower(place: Place) -> Picture:
    cell = Canvas(CELL, CELL)
    if place is WORKS:
        part(cell, cell.path([(5, 24), (5, 18), (7, 16), (17, 16), (19, 18), (19, 24)], 2), IRON[3:6])
        part(cell, cell.box(11, 11, 2, 4) | cell.box(8, 10, 8, 2), RED[:3])
        return cell.pixels
    for x, y in ((7, 16), (16, 13)):
        cell.fill(cell.line((11, 24), (x, y + 4), (x, y)), CACTUS[1])
        cell.fill(cell.ellipse(x + 0.5, y + 0.5, 2.6, 2.6), PINK)
        cell.fill(cell.box(x, y, 1, 1), WHITE)
    return cell.pixels


def arrow(place: Place) -> Picture:
    cell = Canvas(CELL, CELL)
    part(cell, cell.box(10, 12, 3, 12), place.trim[:3])
    board = cell.polygon((2, 3), (16, 3), (21, 8), (16, 13), (2, 13))
    part(cell, board, TEAL[:3])
    cell.fill(cell.box(4, 5, 14, 7) & ((cell.x + abs(cell.y - 8.5) - 2) % 6 < 3) & board, WHITE)
    return cell.pixels
