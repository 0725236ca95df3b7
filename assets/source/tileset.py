"""Lays the pieces out as a Tiled tileset and derives each tile's heightmaps."""

from pathlib import Path

import numpy as np

import scenery
import structures
import terrain
from canvas import TILE, Canvas, Mask, Picture, save
from palette import GOLD, PINK

COLUMNS, ROWS = 16, 13
FRAME_MS = 180

# Cells are (column, row).
Cell = tuple[int, int]
LEDGE: Cell = (8, 6)
# First frames; the other three lie to the right.
ANIMATED: list[Cell] = [(0, 12), (4, 12), (4, 10), (4, 11)]


def solids() -> dict[Cell, terrain.Solid]:
    return {
        (0, 0): terrain.plateau(),
        (5, 0): terrain.slope(1),
        (6, 0): terrain.slope(2),
        (8, 0): terrain.slope(4),
        (12, 0): terrain.hill(4, 1),
        (5, 2): terrain.finds(),
        (8, 2): terrain.stratum(),
        (12, 2): terrain.cliff_foot(),
        (0, 3): terrain.quarter_pipe(),
        (8, 3): terrain.hill(6, 2),
        (14, 3): terrain.bedrock(),
        (4, 3): structures.loop_top(),
        (4, 7): structures.loop_base(),
        LEDGE: structures.ledge(),
        (12, 6): structures.blocks(),
    }


def decorations() -> dict[Cell, Picture]:
    return {
        (0, 7): scenery.tree(),
        (4, 10): scenery.banner(),
        (8, 7): structures.post(),
        (9, 7): structures.sign(),
        (8, 8): scenery.pine(),
        (10, 9): structures.pillar(3, broken=False),
        (11, 10): structures.pillar(2, broken=True),
        (12, 8): scenery.bush(wide=True),
        (14, 8): scenery.bush(wide=False),
        (12, 9): scenery.boulders(),
        (14, 9): scenery.cairn(),
        (12, 10): scenery.scree(),
        (0, 12): scenery.flowers(GOLD, 1),
        (4, 12): scenery.flowers(PINK, 5),
        (8, 12): np.hstack([scenery.tufts(seed, height) for seed, height in enumerate((4, 5, 9, 15))]),
    }


def heightmaps(mask: Mask) -> dict[str, str]:
    sides = {"top": mask.T, "bottom": mask.T[:, ::-1], "left": mask, "right": mask[:, ::-1]}
    reach = {side: np.where(lines.any(axis=1), TILE - lines.argmax(axis=1), 0) for side, lines in sides.items()}
    return {f"heightmap.{side}": " ".join(map(str, heights)) for side, heights in reach.items()}


def tile_xml(column: int, row: int, mask: Mask) -> list[str]:
    tile = row * COLUMNS + column
    body = []
    if mask.any():
        properties = heightmaps(mask)
        if row == LEDGE[1] and 0 <= column - LEDGE[0] < 3:
            properties["solidity"] = "one_way"
        lines = [f'   <property name="{name}" value="{value}"/>' for name, value in sorted(properties.items())]
        body += ["  <properties>", *lines, "  </properties>"]
    if (column, row) in ANIMATED:
        lines = [f'   <frame tileid="{tile + frame}" duration="{FRAME_MS}"/>' for frame in range(4)]
        body += ["  <animation>", *lines, "  </animation>"]
    return [f' <tile id="{tile}">', *body, " </tile>"] if body else []


def write(folder: Path) -> None:
    sheet = Canvas(COLUMNS * TILE, ROWS * TILE)
    solid = sheet.opaque
    for (column, row), (picture, mask) in solids().items():
        left, top = column * TILE, row * TILE
        sheet.paste(picture, left, top)
        solid[top : top + mask.shape[0], left : left + mask.shape[1]] = mask
    for (column, row), picture in decorations().items():
        sheet.paste(picture, column * TILE, row * TILE)
    save(sheet.pixels, folder / "highland.png")

    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        (
            f'<tileset version="1.10" tiledversion="1.10.2" name="highland" tilewidth="{TILE}" tileheight="{TILE}" '
            f'tilecount="{COLUMNS * ROWS}" columns="{COLUMNS}">'
        ),
        f' <image source="highland.png" width="{COLUMNS * TILE}" height="{ROWS * TILE}"/>',
    ]
    cells = solid.reshape(ROWS, TILE, COLUMNS, TILE)
    for row, column in np.ndindex(ROWS, COLUMNS):
        lines += tile_xml(column, row, cells[row, :, column])
    (folder / "highland.tsx").write_text("\n".join([*lines, "</tileset>", ""]), newline="\n")
