"""Writes every background, and draws the highland's. Those wrap sideways and are as tall as the sample map."""

from pathlib import Path
from random import Random

import numpy as np

from backgrounds import dusk, interiors
from backgrounds.distance import HEIGHT, WIDTH, cloud, fir, paste_wrapped, peak
from canvas import Canvas, Picture, rim, save
from palette import FAR_PEAK, HAZE, HILL, NEAR_PEAK, SKY


def clouds() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(5)
    level = (canvas.y - 150 + canvas.dither() * 10) / 44
    # Above the haze, the map's background colour shows through.
    canvas.shade(level >= 1, SKY, level)
    places = [(20, 296, 120), (250, 282, 70), (400, 318, 150), (640, 286, 90), (800, 330, 110)]
    for x, base, width in [*places, (130, 200, 90), (480, 176, 130), (760, 216, 60), (300, 90, 80), (850, 100, 110)]:
        paste_wrapped(canvas, cloud(random, width), x, base - width // 2)
    return canvas.pixels


def mountains() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(8)
    for x, top in ((30, 330), (230, 322), (420, 340), (560, 318), (740, 335), (880, 326)):
        peak(canvas, random, x, top, FAR_PEAK)
    for x, top in ((140, 296), (470, 310), (810, 288), (330, 338), (650, 334), (50, 356), (905, 348), (215, 366)):
        peak(canvas, random, x, top, NEAR_PEAK)
    level = (canvas.y - 412 + canvas.dither() * 9 + 3 * np.sin(canvas.x * np.pi / 80)) / 13
    canvas.shade(canvas.opaque & (level >= 0), HAZE, level)
    return canvas.pixels


def hills() -> Picture:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(2)
    turn = canvas.x * 2 * np.pi / WIDTH
    for base, tone, size in ((458, 5, 12), (486, 4, 17), (536, 3, 24), (596, 2, 32)):
        ridge = base + 13 * np.sin(turn * 3 + random.uniform(0, 6)) + 7 * np.sin(turn * 7 + random.uniform(0, 6))
        for _ in range(13):
            grove = random.randrange(WIDTH)
            for _ in range(random.randint(2, 7)):
                x, height = (grove + random.randint(-size, size)) % WIDTH, size + random.randint(-3, 6)
                tree = fir(height, HILL[tone - 2], HILL[tone - 1])
                paste_wrapped(canvas, tree, x - height // 2, int(ridge[0, x]) - height + 4)
        land = canvas.y > ridge
        canvas.fill(land, HILL[tone])
        canvas.fill(canvas.y > ridge + 17 + 6 * np.sin(turn * 11 + base) + canvas.dither() * 9, HILL[tone - 1])
        canvas.fill(rim(land, 1, -2), HILL[tone + 1])
        for _ in range(70):
            x = random.randrange(WIDTH)
            streak = np.full((1, random.randint(2, 7)), HILL[tone + 1], np.uint32)
            paste_wrapped(canvas, streak, x, int(ridge[0, x]) + random.randint(5, 12))
    return canvas.pixels


def write(folder: Path) -> None:
    pictures = {
        "clouds": clouds(),
        "mountains": mountains(),
        "hills": hills(),
        "cavern-far": interiors.cavern_far(),
        "cavern-near": interiors.cavern_near(),
        "temple-far": interiors.temple_far(),
        "temple-near": interiors.temple_near(),
        "dusk": dusk.summit(),
        "title": dusk.title(),
    }
    for name, picture in pictures.items():
        save(picture, folder / f"{name}.png")
