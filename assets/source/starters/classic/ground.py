"""Ground of any shape. A tile is painted amid its eight neighbours and then cut out, so that the seams agree."""

from dataclasses import dataclass

import numpy as np

from canvas import Canvas, Mask, Picture, border, grow, rim, shift
from palette import Ramp

from .kit import GOLD, LEAF, RED, WOOD, blend
from .layout import CELL, STEPS

MIDDLE = np.s_[CELL : 2 * CELL, CELL : 2 * CELL]
# How deep the turf hangs in each column.
FRINGE = np.array([5, 6, 7, 7, 7, 6, 5, 4, 5, 6, 6, 5, 4, 5, 5, 4])


@dataclass(frozen=True)
class Theme:
    name: str
    turf: Ramp
    soil: Ramp
    # The ellipses that texture the soil, in drawing order: (x, y, half width, half height).
    lumps: tuple[tuple[float, float, float, float], ...]
    leaves: Ramp
    accent: int
    # The ground is foliage, with a scalloped underside.
    leafy: bool = False


THEMES = (
    Theme(
        "orchard",
        LEAF,
        (WOOD[0], 0x985B3E, WOOD[2], 0xC4834B),
        ((4, 4, 3, 2), (12, 11, 2, 1.6)),
        LEAF,
        WOOD[4],
    ),
    Theme(
        "pond",
        (0x1F4F52, 0x2A7D62, 0x4CB271, 0x9BE08C),
        (0x35304F, 0x4D4A6B, 0x5F6080, 0x777B98),
        ((5, 4, 5, 3.6), (13.5, 5, 3, 3), (11, 12, 5, 3.6), (2.5, 12.5, 3, 3)),
        (0x1F4F52, 0x2A7D62, 0x4CB271, 0x9BE08C),
        0x4CB271,
    ),
    Theme(
        "treetops",
        (0x6B2A45, 0xD9622E, 0xFFAE38, GOLD[2]),
        (0x3D1F3F, 0x7D2C47, 0xB2433F, 0xD9622E),
        ((4, 12, 2.8, 4.2), (12, 13, 2.8, 4.2), (0, 4, 2.8, 4.2), (8, 5, 2.8, 4.2)),
        (0x6B2A45, RED[0], 0xD9622E, 0xFFAE38),
        GOLD[0],
        leafy=True,
    ),
)


def soil(theme: Theme, variant: int) -> Picture:
    canvas = Canvas(3 * CELL, 3 * CELL)
    dense = len(theme.lumps) > 2
    canvas.fill(~canvas.opaque, theme.soil[1 if dense else 2])
    if not dense:
        canvas.fill((canvas.y + 1.3 * np.sin(canvas.x * np.pi / 8)) % CELL // 1 == 15, theme.soil[1])
    for x, y, across, down in theme.lumps:
        dx, dy = (canvas.x - x + 8) % CELL - 8, (canvas.y - y + 8) % CELL - 8
        slant = (0.55 if y > 8 else -0.55) * theme.leafy
        lump = np.hypot((dx + slant * dy) / across, dy / down) <= 1
        if dense:
            canvas.fill(lump, theme.soil[2])
            canvas.fill(rim(lump, 0, 1), theme.soil[1])
            canvas.fill(rim(lump, -1, 2) & ~rim(lump, 0, 1) if theme.leafy else rim(lump, 0, -1), theme.soil[3])
        elif variant in (0, 2):
            canvas.bevel(lump, (theme.soil[1], theme.soil[3], theme.soil[3]))
    if variant == 1 and dense:
        canvas.fill(canvas.box(20, 20, 2, 1), theme.accent)
    if variant == 2:
        canvas.bevel(canvas.ellipse(26, 22, 2.6, 2.2), (theme.soil[1], theme.accent, theme.accent))
    if not theme.leafy and variant == 3:
        canvas.bevel(canvas.ellipse(21 + variant, 27, 3.6, 2.6), (theme.soil[1], theme.soil[3], theme.soil[3]))
    return canvas.pixels


def paint(theme: Theme, solid: Mask, variant: int = 0) -> Picture:
    canvas = Canvas(3 * CELL, 3 * CELL)
    if theme.leafy:
        solid = solid & ~(rim(solid, 0, 3) & (canvas.y % CELL > 12 + 4 * abs(np.sin(canvas.x * np.pi / 8))))
    canvas.pixels[solid] = soil(theme, variant)[solid]
    canvas.fill(solid & grow(grow(~solid)) | rim(solid, 0, 3), theme.soil[1])
    canvas.fill(rim(solid, -2, 0), theme.soil[3])
    canvas.fill(border(solid), theme.soil[0])
    depth = np.full(solid.shape, 99)
    for step in range(10, 0, -1):
        depth[rim(solid, 0, -step)] = step
    fringe = np.tile(FRINGE, 3)
    canvas.fill(depth <= fringe + 3, blend(theme.soil[0], theme.soil[1], 0.6))
    canvas.fill(depth <= fringe + 1, theme.turf[0])
    canvas.fill(depth <= fringe, theme.turf[1])
    canvas.fill(depth <= np.maximum(fringe - 1, 4), theme.turf[2])
    canvas.fill(depth <= 2 + (np.roll(fringe, 3 * variant + 2) > 5), theme.turf[3])
    canvas.fill(border(solid) & (depth <= fringe), theme.turf[0])
    if variant:
        bud = (depth == 4) & (canvas.x // 1 == CELL + 3 + variant * 3)
        canvas.fill(bud | shift(bud, 1, 0), GOLD[2])
    return canvas.pixels


def block(theme: Theme, neighbours: int, variant: int = 0) -> Picture:
    cells = np.zeros((3, 3), bool)
    cells[1, 1] = True
    for bit, (dx, dy) in STEPS.items():
        cells[1 + dy, 1 + dx] = bool(neighbours & bit)
    solid = cells.repeat(CELL, 0).repeat(CELL, 1)
    for dx in (-1, 1):
        for dy in (-1, 1):
            solid = solid & ~(rim(solid, dx, 0) & rim(solid, 0, dy))
    return paint(theme, solid, variant)[MIDDLE]


def slope(theme: Theme, start: int, rise: float) -> tuple[Picture, Picture, list[int]]:
    """A slope that is `start` high at its left edge, the tile under it, and its heightmap."""
    canvas = Canvas(3 * CELL, 3 * CELL)
    heights = np.ceil(start + (canvas.x - CELL) * rise)
    picture = paint(theme, 2 * CELL - canvas.y < heights)
    return picture[MIDDLE], picture[2 * CELL :, CELL : 2 * CELL], [int(h) for h in heights[0, CELL : 2 * CELL]]
