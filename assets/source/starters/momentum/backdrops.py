"""Three parallax layers for each place: sky, far and near. All repeat sideways."""

from random import Random

import numpy as np

from canvas import Canvas, Field, Picture, rim, shift
from palette import Ramp
from starters.momentum.drawing import SCREEN, gear, wave, zigzag

WIDTH, HEIGHT = 2 * SCREEN[0], SCREEN[1]

NOON: Ramp = (0x3F8FD6, 0x52A5DF, 0x6DBAE4, 0x8FCEE6, 0xB6E0E4, 0xDCEDDC, 0xFBF3D5)
AFTERNOON: Ramp = (0x5B7FC7, 0x7F8FCF, 0xA89FD0, 0xD0AECB, 0xF0BFC0, 0xFFD3B8, 0xFFE6BC)
DUSK: Ramp = (0x241A4D, 0x38225F, 0x562B70, 0x7F3779, 0xB04A7A, 0xE0696F, 0xFA9A6B)


def sky(ramp: Ramp, sun: tuple[int, int, int], light: Ramp, cloud: Ramp, seed: int) -> Canvas:
    """Bands that interleave in lines like heat haze, a sun as (x, y, radius), and streaks of cloud."""
    canvas, random = Canvas(*SCREEN), Random(seed)
    x, y, radius = sun
    level = canvas.y / 27 + np.choose(canvas.y.astype(int) % 4, [0, 0.2, 0.1, 0.3])
    reach = np.hypot(canvas.x - x, canvas.y - y)
    canvas.shade(~canvas.opaque, ramp, level + (reach < radius * 1.45) + (reach < radius * 2.1) * 0.5)
    canvas.fill(reach < radius + 2, light[0])
    canvas.fill(reach < radius, light[1])
    for index in range(5):
        top, length = random.randint(36, 120), random.randint(26, 50)
        puffs = canvas.ellipse(240, top, length, 3)
        for share, height in ((-0.4, 6), (0, 11), (0.42, 7)):
            puffs |= canvas.ellipse(240 + share * length, top, length * 0.36, height * length / 42) & (canvas.y < top)
        puffs |= canvas.ellipse(240 + length * 0.7, top + 6, length * 0.6, 1.5)
        puffs = np.roll(puffs, index * 96 + random.randint(-20, 20), axis=1)
        canvas.fill(puffs, cloud[1])
        canvas.fill(rim(puffs, 2, 3), cloud[0])
    return canvas


def offset(canvas: Canvas, x: float) -> Field:
    """The signed distance from a column, the short way round."""
    return np.asarray((canvas.x - x + WIDTH / 2) % WIDTH - WIDTH / 2)


def dunes(canvas: Canvas, base: int, height: int, count: int, ramp: Ramp, seed: int) -> None:
    """A row of dunes, each with a winding crest between its lit and its shaded side."""
    random = Random(seed)
    canvas.fill(canvas.y > base, ramp[1])
    for index in random.sample(range(count), count):
        across = offset(canvas, (index + random.uniform(-0.25, 0.25)) * WIDTH / count)
        tall, wide = height * random.uniform(0.6, 1), WIDTH / count * 0.9
        share = np.minimum(np.hypot(across, 5) / np.where(across < 0, wide, wide * 0.8), 1)
        body = (canvas.y > base - tall * (1 - share) ** 1.7) & (canvas.y < base + 14) & (share < 1)
        down = (canvas.y - base + tall) / (tall + 14)
        crest = np.sin(down * 6) * 13 * np.minimum(down * 3, 1) + down**3 * wide * 0.5
        canvas.fill(body, ramp[1])
        canvas.fill(rim(body, 0, -1) & (canvas.y < base - 2), ramp[2])
        canvas.fill(
            body & (across > crest) & (np.hypot(across / (wide * 0.62), np.maximum(canvas.y - base + 6, 0) / 20) < 1),
            ramp[0],
        )


def mesas(canvas: Canvas, base: int, height: int, count: int, ramp: Ramp, seed: int) -> None:
    random = Random(seed)
    for index in range(count):
        across = offset(canvas, (index + random.uniform(-0.3, 0.3)) * WIDTH / count)
        tall, half = height * random.uniform(0.55, 1), random.choice((7, 12, 26, 38, 50))
        down = canvas.y - base + tall
        steps = np.array([random.randint(0, 2) for _ in range(40)])[(canvas.y // 9).astype(int)]
        edge = half + np.minimum(down, 4) + down * 0.08 + steps + np.maximum(down - tall * 0.62, 0) * 1.5
        body = (down > (across > half * 0.3) * 4) & (abs(across) < edge)
        shaded = across > edge * 0.42 + steps * 2
        canvas.fill(body, ramp[1])
        canvas.fill(body & ((canvas.y + wave(canvas.x, 60)) % 23 < 3) | rim(body, -1, -2), ramp[2])
        gullies = (zigzag(across / 17 + index / 3) < 0.14 - down / tall / 5) & (down > 9)
        canvas.fill(body & (shaded | gullies), ramp[0])


def dunes_far() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    for x, top in ((150, 104), (222, 132), (610, 122), (850, 142)):
        across = offset(canvas, x)
        body = abs(across) < (canvas.y - top) // 4 * 4
        canvas.fill(body, 0xEFDCCB)
        canvas.fill(body & (across > (canvas.y - top) * 0.3), 0xC9BFD0)
        canvas.fill(body & (canvas.y < top + 13) & (across < 2), 0xFFF8E0)
    dunes(canvas, 186, 30, 7, (0xDDC0C0, 0xF5DDC0, 0xFDEDD0), 2)
    return canvas.pixels


def dunes_near() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    dunes(canvas, 216, 46, 5, (0xD4A5AE, 0xF0C8AC, 0xFADFBC), 5)
    dunes(canvas, 258, 52, 4, (0xBE8A9E, 0xE3AE9B, 0xF2C8A8), 9)
    return canvas.pixels


def canyon_far() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    mesas(canvas, 200, 92, 9, (0xD2A4BA, 0xE8B4B6, 0xF3C4B8), 4)
    dunes(canvas, 200, 12, 6, (0xD2A4BA, 0xDFABB4, 0xF3C4B8), 1)
    return canvas.pixels


def canyon_near() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    ramp = (0xA07098, 0xC0839A, 0xD2959E)
    span = (abs(canvas.x - 248) < 78 + (canvas.y - 130) * 0.25) & (
        canvas.y > 130 + ((canvas.x - 248) / 26) ** 2 // 2 * 2
    )
    span &= ~canvas.ellipse(248, 222, 56, 74)
    canvas.fill(span, ramp[1])
    canvas.fill(span & (canvas.y % 23 < 3) | rim(span, -1, -2), ramp[2])
    canvas.fill(rim(span, 11, 6), ramp[0])
    mesas(canvas, 250, 150, 4, ramp, 11)
    dunes(canvas, 252, 22, 5, (0x8C6290, 0xA07098, 0xC0839A), 3)
    return canvas.pixels


def works(base: int, height: int, count: int, ramp: Ramp, lamp: int, seed: int) -> Picture:
    """Domed towers and chimneys with wheels between them, joined by an arcade."""
    canvas, random = Canvas(WIDTH, HEIGHT), Random(seed)
    pitch = WIDTH / count
    for index in range(0, count, 2):
        wheel = gear(canvas, (index + 0.5) * pitch, base - height * 0.18, height * random.uniform(0.24, 0.36), 14)
        canvas.fill(wheel, ramp[0])
        canvas.fill(rim(wheel, 0, -1), ramp[1])
    arches = np.hypot(canvas.x % 40 - 20, np.minimum(canvas.y - base - 22, 0)) < 14
    canvas.fill(canvas.y > base, ramp[1])
    canvas.fill(arches, ramp[0])
    canvas.fill(canvas.box(0, base, WIDTH, 1), ramp[2])
    for index in range(count):
        across = offset(canvas, round((index + random.uniform(-0.15, 0.15)) * pitch))
        top, half = base - round(height * random.uniform(0.45, 1)), round(height * random.uniform(0.09, 0.17))
        down = canvas.y - top
        body = np.hypot(across, np.minimum(down, 0) * 0.9) < half
        body |= (abs(across) < 1) & (down > -half - 12) | (abs(across) < half + 2) & (down > 0) & (down % 36 < 3)
        body |= (abs(across - half - 7) < 3 + (down < 18)) & (down > 14) & (index % 2 == 0)
        canvas.fill(body, ramp[1])
        canvas.fill(body & ((across < -half * 0.45) | shift(rim(body, 0, 1), 0, 1) | (abs(down % 36 - 4) < 1)), ramp[0])
        canvas.fill(rim(body, 1, -1), ramp[2])
        lit = (canvas.y // 18 * 7 + across // 7 * 3 + index) % 5 < 2
        canvas.fill((abs(across) < half - 3) & (down > 0) & (across % 7 < 2) & (abs(down % 18 - 10) < 2) & lit, lamp)
    return canvas.pixels


def dusk_sky() -> Picture:
    canvas, random = sky(DUSK, (330, 150, 44), (0xFFB874, 0xFFDC96), (0xE0696F, 0x95407A), 6), Random(1)
    dark = np.isin(canvas.pixels, DUSK[:3])
    for _ in range(60):
        canvas.fill(dark & canvas.box(random.randrange(SCREEN[0]), random.randrange(80), 1, 1), 0xD9B5E0)
    return canvas.pixels


def layers() -> dict[str, Picture]:
    return {
        "dunes_sky": sky(NOON, (372, 58, 20), (0xFBF3D5, 0xFFFDF2), (0xCDE6EE, 0xFFFDF2), 3).pixels,
        "dunes_far": dunes_far(),
        "dunes_near": dunes_near(),
        "canyon_sky": sky(AFTERNOON, (120, 92, 27), (0xFFE6BC, 0xFFF8E0), (0xF0BFC0, 0xFFE9D6), 8).pixels,
        "canyon_far": canyon_far(),
        "canyon_near": canyon_near(),
        "works_sky": dusk_sky(),
        "works_far": works(200, 72, 12, (0xA04C7A, 0xAE567C, 0xE58577), 0xFA9A6B, 2),
        "works_near": works(232, 128, 6, (0x562F68, 0x683870, 0xA8557A), 0xD9806E, 7),
    }
