"""The tileset, and the tables that a map is built from.

`TILES` has the id of each single tile, `STAMPS` the rows of ids of each larger picture, and `ground` picks terrain.
"""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from canvas import Picture, save

from . import decor, terrain
from .drawing import CELL, placed
from .terrain import Shape

NAME = "tower"
COLUMNS = 16
THEMES = ("foot", "wall", "dome")
BLOCK = {"heightmap.top": " ".join([str(CELL)] * CELL)}
LEDGE = {
    "heightmap.bottom": " ".join([str(decor.LEDGE_HEIGHT)] * CELL),
    "heightmap.top": BLOCK["heightmap.top"],
    "solidity": "one_way",
}
SCENERY = {"solidity": "none"}
WIND_ALPHA = 160


@dataclass
class Tile:
    picture: Picture
    properties: dict[str, str]
    # The id and the milliseconds of each frame.
    animation: list[tuple[int, int]] = field(default_factory=list)


class Sheet:
    def __init__(self) -> None:
        self.tiles: list[Tile] = []
        self.names: dict[str, int] = {}
        self.stamps: dict[str, list[list[int]]] = {}
        self.grounds: dict[str, dict[Shape, list[int]]] = {}

    def add(self, picture: Picture, properties: dict[str, str]) -> int:
        self.tiles.append(Tile(picture, properties))
        return len(self.tiles) - 1

    def animate(self, frames: list[Picture], properties: dict[str, str], millis: int) -> int:
        ids = [self.add(frame, properties) for frame in frames]
        self.tiles[ids[0]].animation = [(frame, millis) for frame in ids]
        return ids[0]

    def end_row(self) -> None:
        while len(self.tiles) % COLUMNS:
            self.add(placed(CELL, CELL), {})

    def add_stamps(self, pictures: dict[str, Picture]) -> None:
        """Side by side and whole, so that each can be picked as one block."""
        self.end_row()
        first, left = len(self.tiles), 0
        band = placed(COLUMNS * CELL, max(picture.shape[0] for picture in pictures.values()))
        for name, picture in pictures.items():
            height, width = picture.shape
            band[:height, left * CELL : left * CELL + width] = picture
            self.stamps[name] = [
                [first + y * COLUMNS + left + x for x in range(width // CELL)] for y in range(height // CELL)
            ]
            left += width // CELL
        for row in np.vsplit(band, len(band) // CELL):
            for cell in np.hsplit(row, COLUMNS):
                self.add(cell, SCENERY if cell.any() else {})


def build() -> Sheet:
    sheet = Sheet()
    for material, draw in terrain.MATERIALS.items():
        properties = BLOCK | ({"role": "ice"} if material == "ice" else {})
        sheet.grounds[material] = {
            shape: [sheet.add(draw(shape, variant), properties) for variant in range(terrain.variants(shape))]
            for shape in terrain.SHAPES
        }
        sheet.names[f"{material}_block"] = sheet.grounds[material][terrain.SHAPES[0]][0]
        sheet.end_row()
    for theme in THEMES:
        for pieces, properties in ((decor.ledges(theme), LEDGE), (decor.back_walls(theme), SCENERY)):
            sheet.names |= {f"{theme}_{name}": sheet.add(piece, properties) for name, piece in pieces.items()}
        sheet.end_row()
    for name, picture in decor.spikes().items():
        sheet.names[f"spikes_{name}"] = sheet.add(picture, {"role": "hazard"})
    sheet.names["candle"] = sheet.animate(decor.candle(), SCENERY, 140)
    sheet.end_row()
    scenery = decor.scenery()
    sheet.names |= {name: sheet.add(scenery.pop(name), SCENERY) for name in decor.SMALL}
    sheet.add_stamps({name: scenery.pop(name) for name in ("fir", "telescope", "clock", "wheel", "banner")})
    sheet.add_stamps(scenery)
    for direction in ("left", "right", "up"):
        role = f"wind_{direction}"
        for variant, suffix in enumerate(("", "_2", "_3")):
            sheet.names[role + suffix] = sheet.animate(decor.wind(direction, variant), {"role": role}, 50)
    sheet.end_row()
    return sheet


SHEET = build()
TILES = SHEET.names
STAMPS = SHEET.stamps


def ground(material: str, around: Shape) -> list[int]:
    """The ids that fit a cell, plainest first. `around` says which neighbours are ground, clockwise from the top."""
    return SHEET.grounds[material][terrain.reduced(around)]


def element(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def document() -> ElementTree.Element:
    count = len(SHEET.tiles)
    root = ElementTree.Element("tileset", version="1.10", tiledversion="1.10.2", name=NAME)
    root.attrib |= {"tilewidth": str(CELL), "tileheight": str(CELL), "tilecount": str(count), "columns": str(COLUMNS)}
    element(root, "image", source=f"{NAME}.png", width=COLUMNS * CELL, height=count // COLUMNS * CELL)
    rare = {number for material in SHEET.grounds for number in ground(material, (True,) * 8)[1:]}
    for number, tile in enumerate(SHEET.tiles):
        if not tile.properties:
            continue
        node = element(root, "tile", id=number, **({"probability": 0.15} if number in rare else {}))
        properties = element(node, "properties")
        for name, value in tile.properties.items():
            element(properties, "property", name=name, value=value)
        if tile.animation:
            animation = element(node, "animation")
            for frame, millis in tile.animation:
                element(animation, "frame", tileid=frame, duration=millis)
    sets = element(root, "wangsets")
    for (material, shapes), colour in zip(
        SHEET.grounds.items(), ("#a07f9f", "#6771a9", "#f5b54c", "#55b9cc"), strict=True
    ):
        block = TILES[f"{material}_block"]
        wang = element(sets, "wangset", name=material.title(), type="mixed", tile=block)
        element(wang, "wangcolor", name=material.title(), color=colour, tile=block, probability=1)
        for shape, ids in shapes.items():
            # Tiled has no Wang id for a tile that joins nothing.
            for number in ids if any(shape) else []:
                element(wang, "wangtile", tileid=number, wangid=",".join(str(int(side)) for side in shape))
    return root


def write(folder: Path) -> None:
    path = folder / f"{NAME}.png"
    rows = [SHEET.tiles[first : first + COLUMNS] for first in range(0, len(SHEET.tiles), COLUMNS)]
    save(np.vstack([np.hstack([tile.picture for tile in row]) for row in rows]), path)
    with Image.open(path) as image:
        pixels = np.array(image)
    wind = pixels[TILES["wind_left"] // COLUMNS * CELL :, :, 3]
    wind[wind > 0] = WIND_ALPHA
    Image.fromarray(pixels).save(path, optimize=True)
    root = document()
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    (folder / f"{NAME}.tsx").write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', newline="\n")
