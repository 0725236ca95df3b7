"""Three parallax layers for each level. They repeat sideways."""

from math import tau
from pathlib import Path
from random import Random

import numpy as np

from canvas import Canvas, Field, Picture, rim, save
from palette import Ramp

from .kit import CREAM, LEAF, RED, WHITE, blend, hazed
from .scenery import crown, mill, tree, windmill

WIDTH, HEIGHT = 512, 216


def wrap(canvas: Canvas, picture: Picture, middle: int, bottom: int) -> None:
    for lap in (-WIDTH, 0, WIDTH):
        canvas.paste(picture, middle - picture.shape[1] // 2 + lap, bottom - picture.shape[0])


def cloud(width: int, shade: int, light: int, flat: float) -> Picture:
    canvas = Canvas(width, round(width * 0.36 * flat) + 1)
    floor = canvas.pixels.shape[0]
    for x, y, size in (
        (0.42, 0.16, 0.19),
        (0.65, 0.1, 0.15),
        (0.22, 0.06, 0.13),
        (0.83, 0.03, 0.11),
        (0.09, 0, 0.08),
        (0.5, 0, 0.16),
    ):
        across, down, middle = size * width, size * width * flat, floor - y * width * flat
        puff = canvas.ellipse(x * width, middle, across, down)
        canvas.fill(puff, shade)
        canvas.fill(puff & canvas.ellipse(x * width - 2, middle - 3 * flat, across + 1, down + 1), light)
    canvas.fill(canvas.opaque & (canvas.y > floor - 2), shade)
    return canvas.pixels


def sky(stops: Ramp, clouds: Ramp, flat: float, sun: tuple[int, int, int]) -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    bands = tuple(blend(stops[i], stops[i + 1], step / 3) for i in range(len(stops) - 1) for step in range(3))
    canvas.shade(~canvas.opaque, bands, canvas.y / 160 * len(bands) + canvas.dither() * 0.3)
    x, y, radius = sun
    for halo in (1.9, 1.4):
        disc = canvas.ellipse(x, y, radius * halo, radius * halo)
        canvas.pixels[disc] = hazed(canvas.pixels, CREAM, 0.22)[disc]
    canvas.fill(canvas.ellipse(x, y, radius, radius), 0xFFF7CF)
    for x, y, width in ((50, 62, 84), (170, 36, 48), (235, 92, 66), (385, 70, 100), (470, 30, 40), (120, 108, 40)):
        wrap(canvas, cloud(width, clouds[0], clouds[1], flat), x, y)
    return canvas.pixels


def hill(canvas: Canvas, level: int, swell: int, phase: float, colour: int, rows: bool = False) -> Field:
    """Fills below a rolling line, and returns the line's height in each column."""
    turn = canvas.x * tau / WIDTH
    line = level + swell * (np.sin(2 * turn + phase) + 0.45 * np.sin(5 * turn + 2 * phase))
    land = canvas.y > line
    canvas.fill(land, colour)
    if rows:
        canvas.fill(land & ((canvas.x + 2.2 * (canvas.y - line)) % 32 < 12), blend(colour, CREAM, 0.16))
    canvas.fill(rim(land, 0, -2), blend(colour, CREAM, 0.28))
    return np.asarray(line[0])


def hedge(canvas: Canvas, level: int, ramp: Ramp, size: int, seed: int) -> None:
    dice = Random(seed)
    canvas.fill(canvas.y > level + size // 3, ramp[0])
    for x in range(0, WIDTH, size * 2 // 3):
        wrap(canvas, crown(size, size * 3 // 4, ramp, size / 7, x), x, level + size // 2 + dice.randrange(size // 4))


def tints(dark: int, light: int) -> Ramp:
    return tuple(blend(dark, light, i / 3) for i in range(4))


def orchard() -> list[Picture]:
    air, far, near = 0xBFE8E4, Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    hill(far, 116, 13, 1, 0xA2D4DC)
    line = hill(far, 136, 9, 3.4, 0xA6D9B4, rows=True)
    wrap(far, hazed(windmill(), air, 0.45), 300, int(line[300]) + 4)
    for x in (20, 38, 56, 150, 168, 232, 350, 368, 386, 460):
        wrap(far, hazed(tree(15, 17, LEAF, x), air, 0.64), x, int(line[x]) + 4)
    line = hill(near, 166, 6, 0.3, 0x98D198, rows=True)
    for x in (30, 92, 190, 250, 312, 420, 474):
        wrap(near, hazed(tree(38 + x % 7, 46 + x % 9, LEAF, x, RED[1]), air, 0.52), x, int(line[x]) + 6)
    hedge(near, 190, tints(0x66AB88, 0x92CC96), 40, 1)
    return [sky((0x58B4EE, 0x8FD3F4, 0xC8EEF2, 0xF4F8DC), (0xD3ECF8, WHITE), 1, (305, 34, 13)), far.pixels, near.pixels]


def pond() -> list[Picture]:
    air, far, near = 0xC4E4DE, Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    hill(far, 104, 14, 2.2, 0xB0D0DA)
    hedge(far, 124, tints(0x93C2C0, 0xAED6C8), 34, 2)
    wrap(far, hazed(mill(), air, 0.6)[::2, ::2], 200, 143)
    for y in range(142, HEIGHT):
        mirrored = np.roll(far.pixels[max(283 - y, 0)], (0, 1, 0, -1)[y // 2 % 4])
        far.pixels[y] = hazed(np.where(mirrored == 0, np.uint32(0xDDF1EA), mirrored), 0x92CCDC, 0.55)
    dice = Random(3)
    for _ in range(60):
        far.fill(far.box(dice.randrange(WIDTH - 20), dice.randrange(142, 200), dice.randrange(4, 18), 1), 0xDDF1EA)
    ramp = tints(0x65A5A0, 0x98CDB0)
    for x, size in ((60, 84), (340, 100), (410, 64)):
        wrap(near, willow(size, ramp), x, 196)
    for x in range(4, WIDTH - 4, 5):
        tip = (x + dice.randrange(-3, 4), dice.randrange(168, 190))
        near.fill(near.stroke((x, 205), tip, 1.4, 0.5), ramp[1])
        if x % 3 == 0:
            near.fill(near.ellipse(*tip, 1.4, 3.5), 0x84999A)
    hedge(near, 194, tints(0x589896, 0x7AB6A4), 32, 4)
    return [
        sky((0x86BEDC, 0xB4DEE4, 0xE6F2DC, 0xFFF0D2), (0xD2E6EC, 0xF6FBF4), 0.6, (110, 56, 11)),
        far.pixels,
        near.pixels,
    ]


def willow(size: int, ramp: Ramp) -> Picture:
    canvas, dice = Canvas(size, size * 5 // 4), Random(size)
    canvas.fill(
        canvas.path([(size / 2, size * 1.3), (size / 2 - 3, size), (size / 2, size / 2)], size / 13, 3), 0x749498
    )
    for x in range(4, size - 3, 3):
        end = (x, size * dice.uniform(0.6, 0.98) - max(0, 14 - abs(x - size / 2)))
        canvas.fill(canvas.stroke((x, size / 3), end, 2.2, 0.7), ramp[x % 2])
    canvas.paste(crown(size, size * 3 // 5, ramp, size / 8, size), 0, 0)
    return canvas.pixels


def treetops() -> list[Picture]:
    far, near = Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    hill(far, 146, 10, 4, 0xEE9C88)
    hedge(far, 160, tints(0xCF7C88, 0xE6938A), 28, 5)
    for x, y in ((90, 84), (104, 78), (113, 88), (330, 104), (342, 98)):
        far.fill(far.line((x - 3, y - 2), (x, y), (x + 3, y - 2)), 0x96588A)
    ramp = tints(0x94598A, 0xC27488)
    for x, y, size in ((40, 150, 76), (150, 176, 56), (370, 140, 88), (450, 174, 60)):
        near.fill(near.stroke((x, y - 10), (x + 2, HEIGHT), size / 16), ramp[0])
        near.fill(near.stroke((x, y + 18), (x + size / 4, y - 10), size / 36), ramp[0])
        wrap(near, crown(size, size * 3 // 5, ramp, size / 9, x), x, y)
    hedge(near, 192, tints(0x6C4680, 0x945A88), 44, 6)
    return [
        sky((0x584A9C, 0xA868A8, 0xF28E94, 0xFFBC88, 0xFFE09A), (0xD8809E, 0xFBAEA0), 0.4, (250, 128, 26)),
        far.pixels,
        near.pixels,
    ]


def write(folder: Path) -> None:
    for level in (orchard, pond, treetops):
        for name, layer in zip(("sky", "far", "near"), level(), strict=True):
            save(layer, folder / f"{level.__name__}_{name}.png")
