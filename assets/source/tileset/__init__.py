"""Lays the pieces out as Tiled tilesets and derives each tile's heightmaps."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from canvas import TILE, Canvas, Mask, Picture, save
from paint import recolour
from palette import GOLD, PINK, Ramp
from tileset import cavern, masonry, parts, scenery, structures, temple, terrain, walls

COLUMNS, ROWS = 16, 13
FRAME_MS = 180

# Cells are (column, row).
Cell = tuple[int, int]
FINDS: Cell = (5, 2)
LEDGE: Cell = (8, 6)
# First frames; the other three lie to the right.
ANIMATED: list[Cell] = [(0, 12), (4, 12), (4, 10), (4, 11)]
# Every place lists its decorations in this order, with the same footprints.
SLOTS: list[Cell] = [(0, 7), (4, 10), (8, 7), (9, 7), (8, 8), (10, 9), (11, 10)]
SLOTS += [(12, 8), (14, 8), (12, 9), (14, 9), (12, 10), (0, 12), (4, 12), (8, 12)]


def solids(ground: terrain.Ground) -> dict[Cell, terrain.Solid]:
    return {
        (0, 0): terrain.plateau(ground),
        (5, 0): terrain.slope(ground, 1),
        (6, 0): terrain.slope(ground, 2),
        (8, 0): terrain.slope(ground, 4),
        (12, 0): terrain.hill(ground, 4, 1),
        FINDS: terrain.finds(ground),
        (8, 2): terrain.stratum(ground),
        (12, 2): terrain.cliff_foot(ground),
        (0, 3): terrain.quarter_pipe(ground),
        (8, 3): terrain.hill(ground, 6, 2),
        (14, 3): terrain.bedrock(ground),
        (4, 3): structures.loop_top(),
        (4, 7): structures.loop_base(),
        LEDGE: structures.ledge(),
        (12, 6): structures.blocks(),
    }


def decorations() -> list[Picture]:
    return [
        scenery.tree(),
        scenery.banner(),
        structures.post(),
        structures.sign(),
        scenery.pine(),
        structures.pillar(3, broken=False),
        structures.pillar(2, broken=True),
        scenery.bush(wide=True),
        scenery.bush(wide=False),
        scenery.boulders(),
        scenery.cairn(),
        scenery.scree(),
        scenery.flowers(GOLD, 1),
        scenery.flowers(PINK, 5),
        scenery.grasses(),
    ]


def heightmaps(mask: Mask) -> dict[str, str]:
    if not mask.any():
        return {}
    sides = {"top": mask.T, "bottom": mask.T[:, ::-1], "left": mask, "right": mask[:, ::-1]}
    reach = {side: np.where(lines.any(axis=1), TILE - lines.argmax(axis=1), 0) for side, lines in sides.items()}
    return {f"heightmap.{side}": " ".join(map(str, heights)) for side, heights in reach.items()}


def tile_xml(tile: int, properties: Mapping[str, str], animated: bool) -> list[str]:
    body = []
    if properties:
        lines = [f'   <property name="{name}" value="{value}"/>' for name, value in sorted(properties.items())]
        body += ["  <properties>", *lines, "  </properties>"]
    if animated:
        lines = [f'   <frame tileid="{tile + frame}" duration="{FRAME_MS}"/>' for frame in range(4)]
        body += ["  <animation>", *lines, "  </animation>"]
    return [f' <tile id="{tile}">', *body, " </tile>"] if body else []


def write_sheet(path: Path, picture: Picture, tiles: Sequence[str]) -> None:
    height, width = picture.shape
    save(picture, path.with_suffix(".png"))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        (
            f'<tileset version="1.10" tiledversion="1.10.2" name="{path.name}" tilewidth="{TILE}" tileheight="{TILE}" '
            f'tilecount="{picture.size // TILE**2}" columns="{width // TILE}">'
        ),
        f' <image source="{path.name}.png" width="{width}" height="{height}"/>',
    ]
    path.with_suffix(".tsx").write_text("\n".join([*lines, *tiles, "</tileset>", ""]), newline="\n")


def write_place(path: Path, pieces: Mapping[Cell, terrain.Solid], ornaments: Sequence[Picture]) -> None:
    sheet = Canvas(COLUMNS * TILE, ROWS * TILE)
    solid = sheet.opaque
    for (column, row), (picture, mask) in pieces.items():
        left, top = column * TILE, row * TILE
        sheet.paste(picture, left, top)
        solid[top : top + mask.shape[0], left : left + mask.shape[1]] = mask
    for (column, row), picture in zip(SLOTS, ornaments, strict=True):
        sheet.paste(picture, column * TILE, row * TILE)

    tiles = []
    cells = solid.reshape(ROWS, TILE, COLUMNS, TILE)
    for row, column in np.ndindex(ROWS, COLUMNS):
        properties = heightmaps(cells[row, :, column])
        if row == LEDGE[1] and 0 <= column - LEDGE[0] < 3:
            properties["solidity"] = "one_way"
        tiles += tile_xml(row * COLUMNS + column, properties, (column, row) in ANIMATED)
    write_sheet(path, sheet.pixels, tiles)


def write_parts(path: Path) -> None:
    strip = np.hstack([parts.strip(), walls.strip()])
    cell = Canvas(TILE, TILE)
    tiles = []
    for tile in range(strip.shape[1] // TILE):
        properties = heightmaps(cell.y > TILE - parts.HEIGHTS.get(tile, 0))
        if tile in parts.ROLES:
            properties["role"] = parts.ROLES[tile]
        tiles += tile_xml(tile, properties, tile in parts.ANIMATED)
    write_sheet(path, np.vstack(np.hsplit(strip, 4)), tiles)


def dyed(ground: terrain.Ground, dyes: Mapping[Ramp, Ramp]) -> dict[Cell, terrain.Solid]:
    return {cell: (recolour(picture, dyes), mask) for cell, (picture, mask) in solids(ground).items()}


def write(folder: Path) -> None:
    write_place(folder / "highland", solids(terrain.HIGHLAND), decorations())
    write_place(folder / "cavern", dyed(cavern.GROUND, cavern.DYES), cavern.decorations())
    paving = dyed(masonry.GROUND, masonry.DYES)
    paving |= {LEDGE: masonry.ledge(paving[LEDGE][1]), FINDS: masonry.medallions()}
    write_place(folder / "temple", paving, temple.decorations())
    write_parts(folder / "parts")
