"""Writes a Tiled tileset for each place. All three have the same layout, which PIECES names."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from canvas import Canvas, Mask, Picture, save
from starters.momentum import props, scenery, terrain
from starters.momentum.drawing import CELL
from starters.momentum.ground import PLACES, Place
from starters.momentum.terrain import SE, SW, E, S, W

COLUMNS, ROWS = 16, 21


class Piece(NamedTuple):
    """A rectangle of the sheet, in cells."""

    column: int
    row: int
    columns: int = 1
    rows: int = 1

    def tile(self, column: int = 0, row: int = 0) -> int:
        return (self.row + row) * COLUMNS + self.column + column


# The first three rows hold the square ground, in this order of neighbours.
SQUARES = sorted({terrain.significant(neighbours) for neighbours in range(256)})
FLOOR, FILL = E | SE | S | SW | W, 255

# Slopes and curves rise to the right and include the row beneath; flip them to fall.
SOLID = {
    "floor_variants": Piece(0, 3, 2),
    "fill_variants": Piece(2, 3, 2),
    "buried": Piece(4, 3, 3),
    "breakable": Piece(7, 3),
    "conveyor_right": Piece(8, 3, 4),
    "conveyor_left": Piece(12, 3, 4),
    "slope_1_1": Piece(0, 4, 1, 2),
    "slope_1_2": Piece(1, 4, 2, 2),
    "slope_1_4": Piece(3, 4, 4, 2),
    "swell": Piece(8, 4, 4, 2),
    "concave_1_1": Piece(12, 4, 2, 2),
    "convex_1_1": Piece(14, 4, 2, 2),
    "concave_1_4": Piece(0, 6, 8, 2),
    "convex_1_4": Piece(8, 6, 8, 2),
    "concave_1_2": Piece(0, 8, 4, 2),
    "convex_1_2": Piece(4, 8, 4, 2),
    "steepen": Piece(8, 8, 4, 4),
    "ease": Piece(12, 8, 4, 4),
    "quarter_pipe": Piece(0, 12, 5, 5),
    "pipe_lip": Piece(5, 12),
    "loop_top": Piece(6, 12, 5, 5),
    "loop_foot": Piece(6, 17, 5, 4),
    "ramp": Piece(12, 12, 4, 4),
}
ROLES = {"pickup": Piece(0, 10, 6), "cactus": Piece(6, 10), "spikes": Piece(7, 10), "ledge": Piece(0, 11, 3)}
DECORATION = {
    "post": Piece(3, 11),
    "tuft": Piece(4, 11),
    "flower": Piece(5, 11),
    "arrow": Piece(6, 11),
    "tall": Piece(0, 17, 3, 4),
    "obelisk": Piece(3, 18, 1, 3),
    "boulders": Piece(4, 20, 2),
}
PIECES = SOLID | ROLES | DECORATION
ROLE_OF = {name: name for name in ("pickup", "breakable", "conveyor_left", "conveyor_right")}
ROLE_OF |= {"cactus": "hazard", "spikes": "hazard"}
# The first tile of these plays the whole piece, at so many milliseconds a frame.
ANIMATED = {"pickup": 90, "conveyor_left": 50, "conveyor_right": 50}


def square_tile(neighbours: int) -> int:
    """The ground for a cell whose solid neighbours are these bits, from terrain.N clockwise to terrain.NW."""
    return SQUARES.index(terrain.significant(neighbours))


def pictures(place: Place) -> dict[str, Picture]:
    return {name: terrain.incline(place, name) for name in terrain.INCLINES} | {
        "floor_variants": np.hstack([terrain.square(place, FLOOR, seed) for seed in (1, 2)]),
        "fill_variants": np.hstack([terrain.square(place, FILL, seed) for seed in (4, 8)]),
        "buried": scenery.buried(place),
        "breakable": scenery.breakable(),
        "conveyor_right": scenery.conveyor(),
        "conveyor_left": np.hstack([frame[:, ::-1] for frame in np.hsplit(scenery.conveyor(), scenery.BELT_FRAMES)]),
        "ramp": terrain.incline(place, "steepen", ends_in_cliff=True),
        "quarter_pipe": terrain.quarter_pipe(place),
        "pipe_lip": terrain.pipe_lip(place),
        "loop_top": terrain.loop_top(place),
        "loop_foot": terrain.loop_foot(place),
        "pickup": np.hstack([np.pad(frame, 4) for frame in props.coin()]),
        "cactus": scenery.cactus(),
        "spikes": scenery.spikes(),
        "ledge": scenery.ledge(place),
        "post": scenery.post(place),
        "tuft": scenery.tuft(place),
        "flower": scenery.flower(place),
        "arrow": scenery.arrow(place),
        "tall": scenery.tall(place),
        "obelisk": scenery.obelisk(place),
        "boulders": scenery.boulders(place),
    }


def heightmaps(mask: Mask) -> dict[str, str]:
    """Only the top for a shape that stands on the bottom of its cell, and else all four sides."""
    sides = {"top": mask.T}
    if (mask[:-1] & ~mask[1:]).any():
        sides |= {"bottom": mask.T[:, ::-1], "left": mask, "right": mask[:, ::-1]}
    reach = {side: np.where(lines.any(axis=1), CELL - lines.argmax(axis=1), 0) for side, lines in sides.items()}
    return {f"heightmap.{side}": " ".join(map(str, heights)) for side, heights in reach.items()}


def properties(name: str, mask: Mask) -> dict[str, str]:
    if name in DECORATION:
        return {"solidity": "none"}
    if name == "ledge":
        return {"solidity": "one_way"} | heightmaps(Canvas(CELL, CELL).y < scenery.LEDGE_THICKNESS)
    return ({} if name in ROLES else heightmaps(mask)) | ({"role": ROLE_OF[name]} if name in ROLE_OF else {})


def tile_xml(tile: int, name: str, mask: Mask) -> list[str]:
    lines = [f' <tile id="{tile}">', "  <properties>"]
    lines += [f'   <property name="{key}" value="{value}"/>' for key, value in sorted(properties(name, mask).items())]
    lines.append("  </properties>")
    if name in ANIMATED and tile == PIECES[name].tile():
        frames = range(tile, tile + PIECES[name].columns)
        lines += ["  <animation>", *(f'   <frame tileid="{i}" duration="{ANIMATED[name]}"/>' for i in frames)]
        lines.append("  </animation>")
    return [*lines, " </tile>"]


def wang_xml() -> list[str]:
    members = {tile: neighbours for tile, neighbours in enumerate(SQUARES) if neighbours}
    for name, neighbours in (("floor_variants", FLOOR), ("fill_variants", FILL)):
        members |= {PIECES[name].tile(column): neighbours for column in range(PIECES[name].columns)}
    ids = {tile: ",".join(str(neighbours >> bit & 1) for bit in range(8)) for tile, neighbours in members.items()}
    return [
        " <wangsets>",
        f'  <wangset name="Ground" type="mixed" tile="{square_tile(FLOOR)}">',
        f'   <wangcolor name="Ground" color="#f5bc55" tile="{square_tile(FLOOR)}" probability="1"/>',
        *(f'   <wangtile tileid="{tile}" wangid="{wang}"/>' for tile, wang in ids.items()),
        "  </wangset>",
        " </wangsets>",
    ]


def write_place(place: Place, folder: Path) -> None:
    sheet = Canvas(COLUMNS * CELL, ROWS * CELL)
    names = dict.fromkeys(range(len(SQUARES)), "square")
    for tile, neighbours in enumerate(SQUARES):
        sheet.paste(terrain.square(place, neighbours), tile % COLUMNS * CELL, tile // COLUMNS * CELL)
    for name, picture in pictures(place).items():
        piece = PIECES[name]
        assert picture.shape == (piece.rows * CELL, piece.columns * CELL), name
        sheet.paste(picture, piece.column * CELL, piece.row * CELL)
        names |= {piece.tile(column, row): name for row, column in np.ndindex(piece.rows, piece.columns)}
    save(sheet.pixels, folder / f"{place.name}.png")

    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        (
            f'<tileset version="1.10" tiledversion="1.10.2" name="{place.name}" tilewidth="{CELL}" '
            f'tileheight="{CELL}" tilecount="{COLUMNS * ROWS}" columns="{COLUMNS}">'
        ),
        f' <image source="{place.name}.png" width="{COLUMNS * CELL}" height="{ROWS * CELL}"/>',
    ]
    cells = sheet.opaque.reshape(ROWS, CELL, COLUMNS, CELL)
    for tile, name in sorted(names.items()):
        mask = cells[tile // COLUMNS, :, tile % COLUMNS]
        if mask.any():
            lines += tile_xml(tile, name, mask)
    (folder / f"{place.name}.tsx").write_text("\n".join([*lines, *wang_xml(), "</tileset>", ""]), newline="\n")


def write(folder: Path) -> None:
    for place in PLACES:
        write_place(place, folder)
