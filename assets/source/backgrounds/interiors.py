"""Parallax layers for the cavern and the temple. They repeat both ways, and are dim so that sprites read."""

from random import Random

import numpy as np

from backgrounds.distance import HEIGHT, WIDTH, jagged, offset_from, paste_tiled, wave
from canvas import Canvas, Field, Picture, grow, rim, shift
from paint import crystal
from palette import AMETHYST, BLUE, CAVE, HALL, MOSS, SLATE
from tileset import cavern
from tileset.terrain import HIGHLAND

STOREY = HEIGHT // 2


def teeth(x: Field, random: Random, count: int, length: float) -> Field:
    """How far dripstone reaches in each column."""
    reach = np.zeros(WIDTH)
    for _ in range(count):
        size = length * (0.25 + random.random() ** 2.5)
        away = abs((x[0] - random.randrange(WIDTH) + WIDTH / 2) % WIDTH - WIDTH / 2)
        reach = np.maximum(reach, size * np.clip(1 - away / (size * 0.3 + 3), 0, 1) ** 1.6)
    return reach


def cavern_far() -> Picture:
    """Two galleries, each seen through nearer and darker openings."""
    canvas, random = Canvas(WIDTH, HEIGHT), Random(4)
    canvas.fill(~canvas.opaque, CAVE[2])
    stones = np.tile(HIGHLAND.field(3, 2, 0), (HEIGHT // 64, WIDTH // 96))
    patches = wave(canvas.x, WIDTH, random, 5, 9) + wave(canvas.y, HEIGHT, random, 6, 11)
    canvas.fill((stones < 3) & (patches + canvas.dither() * 0.5 > 0.3), CAVE[1])
    for middle in (STOREY // 2, STOREY * 3 // 2):
        y = (canvas.y - middle + wave(canvas.x, WIDTH, random, 1, 2) * 60 + STOREY) % HEIGHT - STOREY
        within = canvas.opaque
        for tone, half, columns in ((3, 190, 2), (4, 146, 3), (5, 104, 5), (6, 62, 8)):
            pinch = np.ones(WIDTH)
            for index in range(columns):
                away = abs(offset_from(canvas, (index + random.random() * 0.7) * WIDTH / columns)[0])
                pinch = np.minimum(pinch, np.clip((away - half * 0.07) / (half * 0.55), 0, 1))
            room = (half + wave(canvas.x, WIDTH, random, 4, 7) * 16) * np.sqrt(1 - (1 - pinch) ** 2)
            room += jagged(canvas.x, random, 6) * 3 * (pinch > 0)
            roof, floor = teeth(canvas.x, random, 70, half * 0.4), teeth(canvas.x, random, 34, half * 0.3)
            within &= (y > roof - room) & (y < room - floor)
            canvas.fill(within, CAVE[tone])
            for _ in range(260 if tone < 6 else 0):
                row, column = random.randrange(HEIGHT), random.randrange(WIDTH)
                if within[row, column] and y[row, column] < -half * 0.4:
                    canvas.pixels[row, column] = random.choice((MOSS[1], MOSS[1], MOSS[2]))
        canvas.fill(within & (y + canvas.dither() * 22 > 22), CAVE[7])
    return canvas.pixels


def outcrop(random: Random, side: int) -> Picture:
    """What grows out of a column, rooted in the middle of the picture."""
    canvas = Canvas(128, 128)
    if random.random() < 0.4:
        for x, y, half in ((10, 52, 20), (6, 72, 14), (4, 86, 9)):
            cavern.cap(canvas, 64 + side * x, y, half, half * 0.6, (CAVE[1], CAVE[3], MOSS[0], CAVE[6], MOSS[1]))
        return canvas.pixels
    ramp = random.choice(((CAVE[1], *SLATE[1:3], AMETHYST[0], SLATE[3]), (CAVE[1], CAVE[3], CAVE[4], BLUE[0], CAVE[7])))
    for dx, dy, half in ((18, -40, 5), (44, -6, 5), (42, -34, 7)):
        crystal(canvas, (64 - side * 8, 72), (64 + side * dx, 64 + dy + random.randint(-4, 4)), half, ramp)
    return canvas.pixels


def cavern_near() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(7)
    for x, girth in ((130, 36), (470, 22), (730, 30)):
        half = girth * (1 + 0.6 * wave(canvas.y, HEIGHT, random, 2, 3)) + wave(canvas.y, HEIGHT, random, 19, 31, 47) * 4
        across = offset_from(canvas, x) - wave(canvas.y, HEIGHT, random, 1, 3) * 16
        body = abs(across) < half
        for index in range(4):
            y, side = index * HEIGHT // 4 + random.randrange(130), (-1) ** index
            edge = np.flatnonzero(body[y])[min(0, -side)]
            paste_tiled(canvas, outcrop(random, side), int(edge) - 64, y - 64)
        stones = np.tile(HIGHLAND.field(2, 3, x).T, (HEIGHT // 64, WIDTH // 96))
        light = 1.9 - across / half * 1.2 + (stones > 4) * 0.7 - (stones < 3)
        canvas.shade(body, CAVE[:4], light)
        canvas.fill(rim(body, -1, 0), CAVE[4])
        canvas.fill(rim(body, 1, 0), CAVE[0])
    return canvas.pixels


def pointed(x: Field, y: Field, half: float, spring: float) -> Field:
    """Distance outside a pointed arch whose curve starts at height `spring`; `x` is the distance from its middle."""
    return np.asarray(np.hypot(x + half * 0.5, np.maximum(spring - y, 0)) - half * 1.5)


def temple_far() -> Picture:
    """Two storeys of bays, where windows take turns with carved suns."""
    canvas, random = Canvas(WIDTH, HEIGHT), Random(3)
    x, y = abs(canvas.x % 240 - 120), canvas.y % STOREY
    glazed = (canvas.x // 240 + canvas.y // STOREY) % 2 == 0
    course = (canvas.y // 13).astype(int)
    run = (canvas.x + course % 2 * 12) % WIDTH
    wear = np.array([[random.random() for _ in range(WIDTH // 24)] for _ in range(HEIGHT // 13)])
    worn = wear[course, (run // 24).astype(int)]
    joints = ((run % 24 < 1) | (canvas.y % 13 < 1)) & (worn > 0.35)
    bay = pointed(x, y, 84, 170)
    tones = np.where(bay < 0, 3.0, 4.0) - joints
    tones[(bay > -7) & (bay < 0)] = 2
    tones[(bay > 0) & (bay < 10)] = 5
    tones[(bay > 0) & (bay < 10) & (y % 13 < 1) | (abs(bay - 10.5) < 0.6)] = 3
    tones[x > 108] = (4 + (x % 6 < 3))[x > 108]
    tones[(abs(x - 108) < 1) | (x > 104) & (abs(abs(y - 170) - 6) < 1)] = 3
    tones[(x > 104) & (abs(y - 170) < 5)] = 5

    window = np.maximum(pointed(x, y, 30, 150), y - 290)
    tones[glazed & (window < 7)] = 4
    tones[glazed & (window < 2)] = 2
    leads = ((x + y) % 14 < 1) | ((y - x) % 14 < 1)
    panes = glazed & (window < 0) & (x > 1.5) & (abs(y - 160) > 1.5) & (abs(y - 225) > 1.5)
    tones[panes] = (6.0 + (y + canvas.dither() * 50 < 240) - leads)[panes]
    slant = canvas.x % 240 - 120 - (y - 290) * 0.55
    tones += glazed & (y > 298) & (abs(abs(slant) - 16) < 13) & (canvas.dither() > (y - 310) / 70)

    radius, turn = np.hypot(x, y - 190), np.arctan2(x, y - 190)
    rays = (radius > 32) & (radius < 54 - abs((turn * 6 / np.pi + 0.5) % 1 - 0.5) * 52)
    sun = ~glazed & (rays | (abs(radius - 26) < 2) | (x + abs(y - 190) < 15))
    tones[shift(sun, 1, 2)] = 2
    tones[sun] = 4
    tones[rim(sun, 0, -1)] = 5

    band = abs(y - 396)
    tones[band < 20] = 4
    tones[(abs(band - 12) < 1) | (band > 19) & (band < 20) | (abs(abs(canvas.x % 24 - 12) + band - 8) < 1.1)] = 3
    canvas.shade(~canvas.opaque, HALL, tones)
    return canvas.pixels


def temple_near() -> Picture:
    """An arcade of fluted pillars, hung with banners."""
    canvas = Canvas(WIDTH, HEIGHT)
    across, y = (canvas.x + 100) % 480 - 240, (canvas.y + 40) % HEIGHT
    x = abs(across)
    arch = np.hypot(x, (y - 190) * 1.45) - 216
    ring = (arch > 0) & (arch < 30) & (y < 190)
    wedge = np.arctan2(x, (190 - y) * 1.45) * 9 % 1
    canvas.shade(ring, HALL, 1.0 + (arch > 5) - (wedge < 0.06))
    canvas.fill(ring & (arch < 1.5), HALL[4])
    canvas.fill(ring & (arch > 28), HALL[0])
    keystone = (abs(y - 31) < 17) & (x < 15 - (y - 14) * 0.15)
    canvas.fill(grow(keystone), HALL[0])
    canvas.bevel(keystone, HALL[1:4], 2)
    canvas.fill(x + abs(y - 31) < 6, MOSS[1])

    beside = across % 480 - 240
    canvas.shade(abs(beside) < 24, HALL, 3.4 - abs(beside + 10) / 12 - (beside % 8 < 1.5) - (y % 52 < 1))
    for top, half, height in ((182, 38, 10), (193, 32, 8), (202, 27, 12), (580, 28, 6), (587, 31, 14), (602, 28, 6)):
        slab = (abs(beside) < half) & (y > top) & (y < top + height)
        canvas.fill(grow(slab), HALL[0])
        canvas.bevel(slab, (HALL[1], HALL[2], HALL[4]), 2)
    cloth = (abs(beside) < 16) & (y > 215) & (y < 340 + abs(beside))
    canvas.fill(grow(cloth), HALL[0])
    canvas.shade(cloth, CAVE, np.where(beside > 6, 3.0, 4.0))
    emblem = (abs(abs(beside) + abs(y - 300) - 7) < 1.5) | (abs(abs(beside) - 13) < 0.6)
    canvas.fill(cloth & emblem, HALL[6])
    return canvas.pixels
