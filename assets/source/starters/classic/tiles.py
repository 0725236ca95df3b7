"""Writes one tileset for each theme, as a picture and a Tiled file."""

from dataclasses import dataclass, field
from math import tau
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np
from PIL import Image

from canvas import Canvas, Picture, border, save

from . import scenery
from .ground import THEMES, Theme, block, slope
from .kit import GOLD, INK, WHITE, WOOD, bare, compose, hazed, inked, outlined, stand
from .layout import ANIMATIONS, CELL, COLUMNS, FILL, GROUND, ROWS, STAMPS, TILES, VARIANTS
from .sprites import apples

WATER, SHALLOWS, WATER_ALPHA = 0x2F8FD8, 0x8FE0F8, 128
BLOSSOM = (0xB85C84, 0xE88AA6, 0xFFB9C6, 0xFFE8E6)
SLOPES = {
    "up": (0, 1),
    "down": (16, -1),
    "up_low": (0, 0.5),
    "up_high": (8, 0.5),
    "down_high": (16, -0.5),
    "down_low": (8, -0.5),
}


def top(heights: list[int]) -> dict[str, str]:
    return {"heightmap.top": " ".join(map(str, heights))}


FULL = top([CELL] * CELL)
DECORATION = {"solidity": "none"}


@dataclass
class Sheet:
    canvas: Canvas = field(default_factory=lambda: Canvas(COLUMNS * CELL, ROWS * CELL))
    properties: dict[int, dict[str, str]] = field(default_factory=dict)

    def put(self, first: int, picture: Picture, properties: dict[str, str]) -> None:
        self.canvas.paste(picture, first % COLUMNS * CELL, first // COLUMNS * CELL)
        for row in range(picture.shape[0] // CELL):
            for column in range(picture.shape[1] // CELL):
                self.properties[first + row * COLUMNS + column] = properties


def mud(surface: bool) -> Picture:
    canvas = Canvas(CELL, CELL)
    canvas.fill(~canvas.opaque, WOOD[0])
    for x, y in ((4, 12), (12, 9), (9, 3)):
        canvas.fill(canvas.box(x - 1, y, 3, 1), WOOD[1])
    if surface:
        canvas.fill(canvas.y < 5.5 + 1.8 * np.sin(canvas.x * tau / 8) + np.sin(canvas.x * tau / 16), WOOD[1])
        canvas.fill(canvas.box(0, 1, 16, 1), WOOD[2])
        canvas.fill(canvas.box(2, 2, 3, 1) | canvas.box(10, 1, 2, 1), WOOD[4])
        canvas.bevel(canvas.ellipse(12, 4, 2, 2), (WOOD[0], WOOD[2], WOOD[4]))
        canvas.fill(canvas.box(0, 0, 16, 1), INK)
    return canvas.pixels


def ladder(head: bool) -> Picture:
    canvas = Canvas(CELL, CELL)
    for y in (2, 10):
        canvas.bevel(canvas.box(3, y, 10, 2), WOOD[2:])
    for x in (2, 12):
        canvas.fill(canvas.box(x, int(head), 1, 16), WOOD[4])
        canvas.fill(canvas.box(x + 1, int(head), 1, 16), WOOD[3])
    canvas.outline(WOOD[0])
    return canvas.pixels


def ledge(theme: Theme, left: bool, right: bool) -> Picture:
    """A mossy bough."""
    canvas = Canvas(CELL, CELL)
    bough = canvas.stroke((3 if left else -9, 4), (13 if right else 25, 4), 3.9) | canvas.box(
        left, 0, 16 - left - right, 2
    )
    canvas.bevel(bough, WOOD[1:4], 2)
    canvas.fill(canvas.box(3, 4, 4, 1) | canvas.box(10, 5, 3, 1), WOOD[1])
    canvas.fill(bough & (canvas.y < 3 + np.sin(canvas.x * tau / 8)), theme.turf[2])
    canvas.fill(bough & (canvas.y < 2), theme.turf[3])
    canvas.fill(
        border(bough) | bough & (canvas.y < 1) | canvas.box(0, 1, left, 5) | canvas.box(15, 1, right, 5), WOOD[0]
    )
    if left or right:
        canvas.bevel(canvas.stroke((7, 8), (5 if left else 9, 12), 2.4, 0.8), theme.turf[1:])
    return canvas.pixels


def water(phase: int) -> Picture:
    canvas = Canvas(CELL, CELL)
    depth = canvas.y - 1.4 - 1.1 * np.sin((canvas.x / CELL - phase / 4) * tau)
    for start, colour in ((0, WHITE), (1, SHALLOWS), (3.5, WATER)):
        canvas.fill(depth > start, colour)
    return canvas.pixels


def vine(theme: Theme) -> Picture:
    canvas = Canvas(CELL, CELL)
    canvas.fill(abs(canvas.x - 8 - np.sin(canvas.y * tau / CELL)) < 0.6, theme.leaves[0])
    for x, y in ((11, 4), (5, 12)):
        canvas.bevel(canvas.ellipse(x, y, 2.6, 1.8), theme.leaves[1:])
    return canvas.pixels


def add_terrain(sheet: Sheet, theme: Theme) -> None:
    for neighbours, tile in GROUND.items():
        sheet.put(tile, block(theme, neighbours), FULL)
    for neighbours, tiles in VARIANTS.items():
        for variant, tile in enumerate(tiles, 1):
            sheet.put(tile, block(theme, neighbours, variant), FULL)
    for name, (start, rise) in SLOPES.items():
        surface, under, heights = slope(theme, start, rise)
        sheet.put(TILES[name], surface, top(heights))
        sheet.put(TILES[f"{name}_under"], under, FULL)
    for name, ends in {
        "_left": (True, False),
        "": (False, False),
        "_right": (False, True),
        "_single": (True, True),
    }.items():
        shape = {"heightmap.bottom": " ".join(["8"] * CELL), "solidity": "one_way"}
        sheet.put(TILES[f"ledge{name}"], ledge(theme, *ends), FULL | shape)


def add_roles(sheet: Sheet) -> None:
    for name, picture, properties in (
        ("mud", mud(True), FULL | {"role": "mud"}),
        ("mud_body", mud(False), FULL | {"role": "mud"}),
        ("breakable", inked("crate"), FULL | {"role": "breakable"}),
        ("thorns", stand(inked("thorns"), lift=-1), {"role": "hazard"}),
        ("ladder", ladder(False), {"role": "ladder"}),
        ("ladder_top", ladder(True), {"role": "ladder"}),
        ("water", np.full((CELL, CELL), WATER, np.uint32), {"role": "water"}),
        ("water_surface", np.hstack([water(phase) for phase in range(4)]), {"role": "water"}),
        ("apple", np.hstack(apples()), {"role": "pickup"}),
    ):
        sheet.put(TILES[name], picture, properties)


def add_decoration(sheet: Sheet, theme: Theme) -> None:
    small = {name: stand(bare(name)) for name in ("daisies", "tulips", "tuft", "stones", "toadstools", "lily")}
    small |= {name: stand(outlined(bare(name), WOOD[1]), lift=-1) for name in ("basket", "sack")}
    small |= {
        "lantern": compose(CELL, CELL, (bare("lantern"), 4, 0)),
        "fence": scenery.fence(),
        "wall": hazed(block(theme, FILL), INK, 0.55),
        "vine": vine(theme),
    }
    for name, picture in small.items():
        sheet.put(TILES[name], picture, DECORATION)
    for name, picture in {
        "tree": scenery.tree(64, 80, theme.leaves, 1, GOLD[1]),
        "blossom_tree": scenery.tree(64, 80, BLOSSOM, 4),
        "mill": scenery.mill(),
        "sunflower": scenery.sunflower(),
        "reeds": scenery.reeds(heads=True),
        "weed": scenery.reeds(heads=False),
        "trunk": scenery.trunk(),
        "bush": scenery.crown(32, 24, theme.leaves, 5.5, 2)[:16],
        "big_bush": stand(scenery.crown(48, 38, theme.leaves, 7, 5)[:25], 48, 32),
        "foliage": scenery.crown(48, 32, theme.leaves, 7, 6),
    }.items():
        sheet.put(STAMPS[name][0], picture, DECORATION)


def describe(name: str, sheet: Sheet) -> Element:
    size = {"tilewidth": str(CELL), "tileheight": str(CELL), "tilecount": str(COLUMNS * ROWS), "columns": str(COLUMNS)}
    root = Element("tileset", {"version": "1.10", "name": name} | size)
    SubElement(root, "image", source=f"{name}.png", width=str(COLUMNS * CELL), height=str(ROWS * CELL))
    animations = {TILES[key]: timing for key, timing in ANIMATIONS.items()}
    for tile, properties in sorted(sheet.properties.items()):
        element = SubElement(root, "tile", id=str(tile))
        if any(tile in tiles for tiles in VARIANTS.values()):
            element.set("probability", "0.25")
        listed = SubElement(element, "properties")
        for key, value in sorted(properties.items()):
            SubElement(listed, "property", name=key, value=value)
        if tile in animations:
            count, millis = animations[tile]
            animation = SubElement(element, "animation")
            for frame in range(count):
                SubElement(animation, "frame", tileid=str(tile + frame), duration=str(millis))
    wang = SubElement(SubElement(root, "wangsets"), "wangset", name="Ground", type="mixed", tile=str(GROUND[0]))
    SubElement(wang, "wangcolor", name="Ground", color="#62b844", tile=str(GROUND[0]), probability="1")
    # Tiled takes a Wang id of all zeros for no id, so the lone block is placed by hand.
    for neighbours, first in list(GROUND.items())[1:]:
        for tile in (first, *VARIANTS.get(neighbours, ())):
            SubElement(wang, "wangtile", tileid=str(tile), wangid=",".join(str(neighbours >> i & 1) for i in range(8)))
    indent(root, " ")
    return root


def save_with_clear_water(picture: Picture, path: Path) -> None:
    save(picture, path)
    with Image.open(path) as image:
        pixels = np.array(image)
    pixels[np.isin(picture, (WATER, SHALLOWS)), 3] = WATER_ALPHA
    Image.fromarray(pixels).save(path, optimize=True)


def write(folder: Path) -> None:
    for theme in THEMES:
        sheet = Sheet()
        add_terrain(sheet, theme)
        add_roles(sheet)
        add_decoration(sheet, theme)
        save_with_clear_water(sheet.canvas.pixels, folder / f"{theme.name}.png")
        ElementTree(describe(theme.name, sheet)).write(folder / f"{theme.name}.tsx", "UTF-8", xml_declaration=True)
