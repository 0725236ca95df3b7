"""What stands in the temple. It is jade and gold, so that none of it passes for the sandstone ground."""

from collections.abc import Sequence
from random import Random

import numpy as np

from canvas import TILE, Canvas, Mask, Picture, grow, rim, shift
from paint import flame, frames, inlay, lathe, recolour
from palette import BLUE, FIRE, GEM, GOLD, JADE, MASONRY, ROCK, STONE, WOOD, Ramp
from tileset import masonry, scenery, structures

GILT: Ramp = (WOOD[0], WOOD[2], *GOLD)
CLAY: Ramp = (ROCK[0], *ROCK[3:8])
GLAZE: Ramp = (JADE[0], BLUE[0], BLUE[1], BLUE[1], BLUE[2], BLUE[3])


def carve(canvas: Canvas, mask: Mask, ramp: Ramp = JADE, depth: int = 3) -> None:
    """One rounded mass of a sculpture, in a ramp of six."""
    canvas.fill(grow(mask), ramp[0])
    canvas.fill(mask, ramp[3])
    canvas.fill(rim(mask, -depth // 2, -depth // 2 - 1), ramp[4])
    canvas.fill(rim(mask, depth * 2, depth), ramp[2])
    canvas.fill(rim(mask, depth // 2 + 1, 1), ramp[1])
    canvas.fill(rim(mask, 0, -1) & rim(mask, -1, -1), ramp[5])


def plinth(canvas: Canvas, half: int, height: int) -> None:
    floor, width = canvas.pixels.shape
    left, top = width // 2 - half, floor - height
    carve(canvas, canvas.box(left + 3, top, half * 2 - 6, height), depth=2)
    studs = abs((canvas.x - width / 2) % 10 - 5) + abs(canvas.y - top - height // 2 + 0.5) < 3
    canvas.bevel(studs & (abs(canvas.x - width / 2) < (half - 3) // 10 * 10), GOLD[:3])
    for y in (top, floor - 4):
        carve(canvas, canvas.box(left, y, half * 2, 4), depth=1)


def statue() -> Picture:
    """A robed pika before the sun, holding a bowl with a gem."""
    canvas = Canvas(4 * TILE, 5 * TILE)
    # Drawing by distance from the middle makes each shape a pair.
    pair = Canvas(4 * TILE, 5 * TILE)
    pair.x = abs(pair.x - 64)
    radius, turn = np.hypot(pair.x, pair.y - 50), np.arctan2(pair.x, 50 - pair.y)
    rays = (radius < 49 - abs((turn * 8 / np.pi + 0.5) % 1 - 0.5) * 30) & (radius > 36)
    carve(canvas, rays, GILT, 1)
    carve(canvas, abs(radius - 36) < 2.5, GILT, 1)
    canvas.shade(radius < 33, BLUE, np.where(abs(radius - 29) < 0.6, 1.0, 0.0))
    robe = lathe(canvas, 64, [(64, 15), (74, 25), (100, 29), (130, 33), (140, 38)], JADE[:5])
    folds = robe & (canvas.y > 100) & (pair.x / (canvas.y - 30) * 100 % 8 < 1.2)
    inlay(canvas, folds, JADE[1:5], (JADE[0], *JADE[1:4]))
    inlay(canvas, robe & ((abs(canvas.y - 132) < 2) | (pair.x < 5)), JADE[1:5], GILT[1:5])
    carve(canvas, pair.ellipse(14, 138, 9, 4), depth=1)
    carve(canvas, pair.stroke((23, 79), (28, 98), 7, 8) | pair.stroke((28, 98), (16, 102), 8, 6))
    carve(canvas, pair.stroke((0, 70), (17, 66), 5), GILT, 2)
    carve(canvas, pair.ellipse(17, 29, 10, 11))
    canvas.bevel(pair.ellipse(17, 29, 5.5, 6.5), (JADE[2], JADE[1], JADE[0]), 2)
    carve(canvas, pair.ellipse(0, 48, 21, 18) | pair.ellipse(0, 55, 24, 12), depth=4)
    canvas.bevel(pair.ellipse(0, 58, 9, 6.5), (JADE[2], JADE[4], JADE[5]))
    face = pair.ellipse(11, 48, 4.6, 3.6) & ~pair.ellipse(11, 46.4, 5, 3.4)
    face |= pair.ellipse(0, 54.5, 3, 2) | pair.stroke((0, 56), (0, 59), 0.6) | pair.stroke((0, 59), (4, 61), 0.6)
    canvas.fill(face, JADE[0])
    canvas.bevel(pair.x + abs(pair.y - 39) * 0.8 < 3.5, GOLD[:3])
    jewel = pair.x + abs(pair.y - 88) * 0.7 < 7
    canvas.fill(grow(jewel), JADE[0])
    canvas.shade(jewel, GEM, 0.0 + (canvas.x < 64) + (canvas.y < 88))
    lathe(canvas, 64, [(94, 16), (98, 15), (104, 10), (107, 4)], GILT)
    carve(canvas, pair.ellipse(13, 103, 5, 4), depth=1)
    plinth(canvas, 48, 18)
    random = Random(3)
    for x, y, length in ((24, 141, 11), (98, 120, 22), (35, 76, 10)):
        structures.ivy(canvas, grow(canvas.opaque), random, x, y, length)
    return canvas.pixels


def obelisk() -> Picture:
    canvas = Canvas(2 * TILE, 4 * TILE)
    across = canvas.x - 32
    half = np.minimum((canvas.y - 2) * 0.62, 9 + canvas.y * 0.055)
    shaft = abs(across) < half
    canvas.fill(shaft, JADE[3])
    canvas.fill(rim(shaft, -2, 0), JADE[4])
    canvas.fill(shaft & (across > half * 0.5), JADE[1])
    inlay(canvas, (canvas.y < 19) | (abs(canvas.y - 23) < 1) | (abs(canvas.y - 106) < 1), JADE, (*GILT[1:], GOLD[3]))
    for index, top in enumerate(range(34, 100, 13)):
        x, y = abs(canvas.x - 29.5), canvas.y - top - 0.5
        sun = (abs(np.hypot(x, y) - 3.6) < 0.6) | (np.hypot(x, y) < 1.1)
        peak = (y < 4) & (y > x * 1.6 - 4.5) & ((y < x * 1.6 - 2.5) | (y > 2))
        water = (x < 5) & (abs(abs(y + abs(x % 4 - 2) - 1) - 2) < 0.5)
        glyph = (sun, peak, water)[index % 3]
        canvas.fill(shift(glyph, 0, -1), JADE[1])
        canvas.fill(glyph, GEM[2])
    canvas.outline(JADE[0])
    plinth(canvas, 24, 17)
    return canvas.pixels


def pillar(rows: int, broken: bool) -> Picture:
    canvas = Canvas(TILE, rows * TILE)
    canvas.paste(recolour(structures.pillar(rows, broken), {STONE: (JADE[0], JADE[0], *JADE[1:5])}), 0, 0)
    inlay(canvas, (abs(canvas.y - rows * TILE + 8) < 2) | (abs(canvas.y - 10) < 2 * (not broken)), JADE[1:5], GOLD)
    return canvas.pixels


def urns(columns: int, group: Sequence[tuple[int, int, int, Ramp]]) -> Picture:
    """Each is given as x, height, radius and material."""
    canvas = Canvas(columns * TILE, TILE)
    shape = [(0, 0.7), (0.08, 0.7), (0.14, 0.42), (0.24, 0.48), (0.36, 0.92), (0.52, 1), (0.72, 0.82), (0.92, 0.45)]
    for x, height, radius, ramp in group:
        top = TILE - height
        if height > 22:
            handles = abs(np.hypot(abs(canvas.x - x) - radius * 0.7, canvas.y - top - height * 0.27) - 3.4) < 0.8
            canvas.fill(grow(handles), ramp[0])
            canvas.fill(handles, GOLD[1])
        body = lathe(canvas, x, [(top + y * height, r * radius) for y, r in [*shape, (1, 0.6)]], ramp)
        zigzag = abs(canvas.y - top - height * 0.52 - abs(canvas.x % 6 - 3) + 1.5) < 1
        canvas.shade(body & (zigzag | (canvas.y < top + 2)), GOLD, 2.4 - (canvas.x - x) / radius * 2)
    return canvas.pixels


def altar() -> Picture:
    canvas = Canvas(2 * TILE, TILE)
    plinth(canvas, 28, 20)
    cloth = (abs(canvas.x - 32) < 9) & (canvas.y > 11) & (canvas.y < 30 - abs(canvas.x - 32) * 0.6)
    canvas.fill(grow(cloth), GOLD[1])
    canvas.bevel(cloth, BLUE[:3])
    canvas.bevel(canvas.ellipse(32, 20, 3, 3), GOLD[1:])
    lathe(canvas, 32, [(3, 9), (6, 7), (8, 2), (10, 4)], GILT)
    for x in (12, 52):
        lathe(canvas, x, [(4, 3), (6, 3), (8, 1), (11, 3)], GILT)
    return canvas.pixels


def rubble(columns: int, blocks: Sequence[tuple[int, int, int, int, float]]) -> Picture:
    """Each block is given as its centre, half width, half height and tilt."""
    canvas = Canvas(columns * TILE, TILE)
    for x, y, half_width, half_height, tilt in blocks:
        u, v = abs(canvas.x - x + (canvas.y - y) * tilt), abs(canvas.y - y - (canvas.x - x) * tilt)
        carve(canvas, (u < half_width) & (v < half_height) & (u + v < half_width + half_height - 1.5), depth=1)
        if half_height > 5:
            canvas.bevel(u + v < 3.6, GOLD[:3])
    return canvas.pixels


def brazier(frame: int) -> Picture:
    canvas = Canvas(TILE, 2 * TILE)
    for x, half, height, lag in ((10, 4, 14, 1), (22, 4, 16, 2), (16, 7, 25, 0)):
        flame(canvas, x, 29, half, height, (frame + lag) % 4)
    lathe(canvas, 16, [(36, 3), (43, 2), (54, 3), (59, 5), (61, 9), (64, 9)], JADE)
    lathe(canvas, 16, [(45, 3), (47, 5), (49, 3)], GILT)
    bowl = lathe(canvas, 16, [(28, 13), (31, 12), (35, 9), (38, 3)], GILT)
    canvas.fill(bowl & (abs(canvas.y - 32) < 1) & (abs(canvas.x % 4 - 2) < 1), FIRE[0])
    return canvas.pixels


def candles(frame: int, group: Sequence[tuple[int, int]], wax: Ramp) -> Picture:
    canvas = Canvas(TILE, TILE)
    for index, (x, tall) in enumerate(group):
        top = TILE - tall
        lathe(canvas, x + 0.5, [(top, 2.4), (top + 2, 1.6), (30, 1.6), (32, 3.5)], wax)
        flame(canvas, x + 0.5, top - 1, 2, 7, (frame + index) % 4)
    return canvas.pixels


def decorations() -> list[Picture]:
    chips = [rubble(1, [(9, 31, 3, 2, 0.2), (21, 31, 2, 2, 0)]), rubble(1, [(13, 29, 5, 4, -0.3), (24, 31, 3, 2, 0)])]
    return [
        statue(),
        frames(brazier),
        masonry.post(),
        recolour(structures.sign(), {WOOD: JADE[:5], STONE[5:]: GOLD[2:3]}),
        obelisk(),
        pillar(3, broken=False),
        pillar(2, broken=True),
        urns(2, [(30, 30, 11, GLAZE), (48, 21, 8, CLAY), (14, 16, 8, CLAY)]),
        urns(1, [(16, 20, 9, CLAY)]),
        altar(),
        urns(1, [(16, 30, 10, GLAZE)]),
        rubble(2, [(32, 15, 10, 6, 0.25), (20, 26, 12, 6, 0), (44, 26, 9, 7, -0.2), (58, 30, 3, 3, 0.3)]),
        frames(lambda frame: candles(frame, [(8, 7), (15, 13), (23, 9)], (MASONRY[2], *MASONRY[6:]))),
        frames(lambda frame: candles(frame, [(11, 15), (20, 8)], (ROCK[0], ROCK[3], *FIRE[:2]))),
        np.hstack([*chips, scenery.grasses()[:, 2 * TILE :]]),
    ]
