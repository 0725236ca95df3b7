"""Sunset: the summit's sky and the title picture."""

from collections.abc import Sequence
from random import Random

import numpy as np

from backgrounds.distance import HEIGHT, WIDTH, fir, jagged, offset_from, paste_wrapped, peak, wave
from canvas import Canvas, Picture, grow, rim
from paint import lathe, recolour
from palette import CLEAR, DUSK, EARTH, GRASS, INK, ROCK, SCARF, SECOND_SCARF, SLATE, SUN, Ramp
from sprites import hero
from tileset import scenery
from tileset.terrain import HIGHLAND

GLOW: Ramp = DUSK + SUN


def sky(canvas: Canvas, top: int, horizon: int, sun: tuple[int, int]) -> None:
    random = Random(1)
    across, down = offset_from(canvas, sun[0]), canvas.y - sun[1]
    level = np.clip((canvas.y - top) / (horizon - top), 0, 1) ** 1.25 * 9.2
    level += 1.9 * np.exp(-(np.hypot(across / 170, down / 70) ** 2)) + wave(canvas.x, WIDTH, random, 3, 7) * 0.07
    canvas.shade(~canvas.opaque, GLOW[:-1], level + canvas.dither() * 0.35)
    for _ in range(260):
        x, y = random.randrange(WIDTH), random.randrange(horizon)
        if x < level.shape[1] and level[y, x] < 3.4:
            canvas.pixels[y, x] = random.choice((DUSK[5], DUSK[5], DUSK[7], SUN[1]))
    canvas.fill(np.hypot(across, down) < 30, SUN[1])
    canvas.fill(np.hypot(across, down) < 27, SUN[2])


def streaks(canvas: Canvas, places: Sequence[tuple[int, int, int, int]]) -> None:
    """Long clouds lit from below, each given as x, y, half width and tone."""
    for x, y, half, tone in places:
        random, wisp = Random(x), Canvas(half * 4, 48)
        body = wisp.ellipse(half * 2, 28, half, 2.5)
        for _ in range(9):
            along = random.uniform(-0.6, 0.6)
            body |= wisp.ellipse(half * (2 + along), 25, half * 0.2, random.uniform(4, 11) * (1 - abs(along)))
        body &= wisp.y < 30
        body |= wisp.ellipse(half * 2.6, 34, half * 0.6, 1.6) | wisp.ellipse(half * 1.2, 24, half * 0.5, 1.4)
        wisp.fill(body, GLOW[tone + 1])
        wisp.fill(rim(body, 2, 4), GLOW[tone + 2])
        wisp.fill(rim(body, 0, 1), GLOW[tone + 3])
        paste_wrapped(canvas, wisp.pixels, x - half * 2, y - 28)


def ridge(canvas: Canvas, summits: Sequence[tuple[int, int]], foot: int, ramp: Ramp) -> None:
    """Peaks, each given as x and height above `foot`."""
    # `peak` measures its snow line from this row.
    base = 420
    layer, random = Canvas(WIDTH, HEIGHT), Random(foot)
    for x, height in summits:
        peak(layer, random, x, base - height, ramp)
    canvas.paste(layer.pixels, 0, foot - base)


def cloud_bank(canvas: Canvas, base: int, size: int, tone: int) -> None:
    """Two rows of billows, each bright at its crest and fading below."""
    random, x = Random(base), canvas.x[0]
    for row in (base - size // 2, base + size // 3):
        crest = np.full(WIDTH, float(HEIGHT))
        for middle in range(0, WIDTH, size * 2 // 3):
            radius = size * random.uniform(0.45, 1.1)
            away = ((x - middle + WIDTH / 2) % WIDTH - WIDTH / 2) / radius
            dome = row + random.uniform(-0.15, 0.15) * size - np.sqrt(np.maximum(1 - away**2, 0)) * radius * 0.6
            crest = np.where(abs(away) < 1, np.minimum(crest, dome), crest)
        swell = wave(canvas.x, WIDTH, random, 5, 9) * size * 0.5
        body = canvas.y > crest + swell
        canvas.fill(body, DUSK[tone])
        canvas.fill(body & (canvas.y + canvas.dither() * size * 0.4 < row + swell + size * 0.2), DUSK[tone + 1])


def summit() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    sky(canvas, 60, 560, (400, 492))
    streaks(canvas, [(150, 300, 110, 4), (640, 270, 90, 3), (830, 356, 130, 5), (420, 385, 100, 6)])
    streaks(canvas, [(110, 440, 90, 7), (680, 446, 110, 7), (350, 509, 60, 7)])
    far = [(40, 62), (190, 78), (310, 50), (480, 52), (600, 74), (740, 60), (880, 80)]
    ridge(canvas, far, 580, (DUSK[6], DUSK[7], DUSK[7], DUSK[9]))
    cloud_bank(canvas, 606, 14, 8)
    ridge(canvas, [(120, 150), (700, 170), (810, 110), (250, 85), (560, 80)], 660, DUSK[3:6] + DUSK[8:9])
    cloud_bank(canvas, 682, 20, 6)
    ridge(canvas, [(420, 105), (930, 120), (500, 62)], 760, (DUSK[2], DUSK[3], DUSK[4], DUSK[7]))
    cloud_bank(canvas, 768, 26, 4)
    cloud_bank(canvas, 822, 32, 3)
    return canvas.pixels


def beacon(canvas: Canvas, x: int, foot: int) -> None:
    """Unlit, since the game is about relighting it. Only the sunset picks it out."""
    for side in (-1, 1):
        horn = canvas.path([(x + side * 8, foot - 35), (x + side * 10, foot - 39), (x + side * 9, foot - 43)], 1.6, 0.7)
        log = canvas.stroke((x + side * 5, foot - 35), (x - side * 2, foot - 41), 1.4)
        canvas.fill(horn | log, DUSK[0])
        canvas.fill(rim(horn, -1, 0), DUSK[6])
        canvas.fill(rim(log, 0, -1), DUSK[4])
    tower = [(-35, 9), (-32, 8), (-29, 5), (-10, 6), (-9, 8), (0, 9), (1, 11), (5, 12)]
    lathe(canvas, x, [(foot + y, radius) for y, radius in tower], (DUSK[0], *DUSK[1:4], DUSK[5]))
    canvas.fill(canvas.box(x - 8, foot - 35, 16, 1), DUSK[6])
    canvas.fill(canvas.box(x - 1, foot - 24, 2, 4) | canvas.box(x - 2, foot - 5, 4, 6), DUSK[0])
    crag = canvas.polygon((x - 21, foot + 13), (x - 13, foot + 3), (x - 4, foot + 6), (x + 4, foot + 13))
    canvas.fill(crag, DUSK[8])
    canvas.fill(canvas.polygon((x, foot + 7), (x + 13, foot + 2), (x + 20, foot + 13), (x + 4, foot + 13)), SLATE[5])


def lookout() -> Picture:
    """The ledge and the two who stand on it."""
    canvas, random = Canvas(224, 360), Random(3)
    shaded: dict[Ramp, Ramp] = {GRASS: (INK, GRASS[0], GRASS[0], *GRASS[1:4]), ROCK: (EARTH[0], *EARTH, *ROCK[2:5])}
    canvas.paste(recolour(scenery.pine(), shaded), -14, 166)
    depth = canvas.y - 292
    rock = (depth > 0) & (canvas.x < 182 - np.maximum(depth - 8, 0) ** 0.8 * 2.4 + jagged(canvas.y, random, 6) * 4)
    ground = Canvas(224, 360)
    HIGHLAND.cover(ground, rock, depth, HIGHLAND.field(7, 12, 1)[:360], 1)
    canvas.fill(grow(rock) & (depth > 0), INK)
    canvas.paste(recolour(ground.pixels, shaded), 0, 0)
    canvas.fill(rim(rock, 2, 0) & (depth > 10), ROCK[4])
    canvas.paste(recolour(scenery.bush(wide=False), shaded), 34, 261)
    figure = hero.sheet()[: hero.FRAME, : hero.FRAME]
    sole = int(np.flatnonzero((figure != CLEAR).any(axis=1))[-1])
    canvas.paste(recolour(figure, {SCARF: SECOND_SCARF}), 80, 292 - sole)
    canvas.paste(figure, 122, 292 - sole)
    for x in (0, 62, 148):
        canvas.paste(recolour(scenery.tufts(x, 7), shaded), x, 261)
    return canvas.pixels


def title() -> Picture:
    """The game writes down the middle, so the sun and the beacon keep to the sides."""
    canvas, random = Canvas(WIDTH, 360), Random(6)
    sky(canvas, 10, 280, (72, 238))
    streaks(canvas, [(60, 122, 80, 3), (625, 146, 60, 4), (140, 178, 56, 6)])
    ridge(canvas, [(20, 58), (215, 44), (310, 34), (410, 52), (640, 60)], 280, DUSK[5:7] + DUSK[6:8])
    ridge(canvas, [(540, 180), (630, 105), (470, 78)], 306, (DUSK[1], DUSK[2], SLATE[5], DUSK[8]))
    beacon(canvas, 540, 133)
    cloud_bank(canvas, 308, 14, 4)
    for base, tone, size in ((326, 2, 14), (350, 1, 24)):
        crest = base + wave(canvas.x, WIDTH, random, 3, 7) * 9 - (abs(canvas.x - 320) / 90) ** 2
        canvas.fill(canvas.y > crest, DUSK[tone])
        for _ in range(110):
            x, height = random.randrange(640), size + random.randint(-4, 6)
            if abs(x - 320) > size * 4:
                canvas.paste(fir(height, DUSK[tone], DUSK[tone]), x - height // 2, int(crest[0, x]) - height + 4)
    canvas.paste(lookout(), 0, 0)
    return canvas.pixels[:, :640]
