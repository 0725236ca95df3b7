"""Where each tile is. The tilesets orchard, pond and treetops share this layout, so one map suits them all."""

CELL = 16
COLUMNS = 16
ROWS = 14

# A ground tile's neighbours, as bits in the order of a Tiled Wang id.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
STEPS = {N: (0, -1), NE: (1, -1), E: (1, 0), SE: (1, 1), S: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (-1, -1)}


def significant(neighbours: int) -> int:
    """Drops each corner that lacks one of the two sides next to it."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if neighbours & sides != sides:
            neighbours &= ~corner
    return neighbours


# The 47 ground tiles, by `significant` neighbours.
GROUND = {neighbours: tile for tile, neighbours in enumerate(sorted({significant(n) for n in range(256)}))}
FILL, TOP = 255, E | SE | S | SW | W
VARIANTS = {FILL: (48, 49, 50), TOP: (51, 52)}

# "up" rises to the right. An "under" tile goes below its slope, to continue the turf.
TILES = {
    name: first + i
    for first, names in {
        53: "mud mud_body breakable thorns ladder ladder_top ledge_left ledge ledge_right ledge_single water",
        64: "up up_under down down_under",
        68: "up_low up_high up_low_under up_high_under down_high down_low down_high_under down_low_under",
        76: "water_surface",
        80: "apple",
        86: "daisies tulips tuft stones toadstools lily basket sack lantern fence",
        208: "wall vine",
    }.items()
    for i, name in enumerate(names.split())
}
# Frames follow the named tile: (count, milliseconds).
ANIMATIONS = {"water_surface": (4, 180), "apple": (6, 130)}

# Decoration of several cells: (top left tile, columns, rows).
STAMPS = {
    "tree": (96, 4, 5),
    "blossom_tree": (100, 4, 5),
    "mill": (104, 6, 6),
    "sunflower": (110, 1, 2),
    "reeds": (111, 1, 2),
    "weed": (142, 1, 2),
    "trunk": (174, 2, 1),
    "bush": (176, 2, 1),
    "big_bush": (178, 3, 2),
    "foliage": (181, 3, 2),
}
