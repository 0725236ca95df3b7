"""The temple's guardian. Its shapes are the left half of the face, mirrored before they are lit."""

import numpy as np

from canvas import Canvas, Mask, Picture, Point, grow, rim, shift
from palette import GOLD, INK, STONE, WHITE, Ramp
from sprites.brush import AURA, EMBER, blaze, blob, block, carve, grid, inset, mirrored, moss, star, tint

GLOWS = (AURA, (GOLD[0], *GOLD[1:], WHITE), EMBER[1:])
CRACKS: list[list[Point]] = [
    [(62, 17), (59, 24), (63, 29), (60, 34), (62, 39)],
    [(29, 49), (31, 54), (27, 58), (28, 63)],
    [(76, 44), (71, 51), (72, 56), (67, 60)],
    [(33, 16), (35, 22), (31, 27), (33, 33)],
    [(49, 38), (46, 45), (50, 50), (47, 57)],
    [(72, 56), (75, 59)],
    [(31, 54), (36, 56)],
]


def both(canvas: Canvas, *corners: Point) -> Mask:
    return mirrored(canvas.polygon(*corners))


def horns(canvas: Canvas, phase: int, glow: Ramp) -> None:
    path: list[Point] = [(26, 29), (15, 27), (8, 21), (6, 14), (8, 8), (13, 3)]
    horn = canvas.path(path, 6.8, 0.8)
    for side, mask in enumerate((horn, horn[:, ::-1])):
        snapped = phase + side >= 2
        stump = canvas.y - 17 + abs(canvas.x % 6 - 3)
        if snapped:
            mask = mask & (stump > 0)
        block(canvas, mask, STONE, 4, 3)
        if snapped:
            canvas.fill(mask & (stump < 2), glow[2])
    for ring in (((3, 12), (10, 14)), ((3, 22), (12, 19)), ((9, 29), (14, 22))):
        tint(canvas, mirrored(canvas.line(*ring)), STONE, -2)
    block(canvas, both(canvas, (16, 21), (19, 21), (18, 34), (14, 33)), GOLD, 1)


def ears(canvas: Canvas, glow: Ramp, spread: int) -> None:
    x = 12 - spread
    block(canvas, both(canvas, (x - 4, 61), (x + 3, 61), (x + 3, 67), (x, 75 + spread), (x - 4, 67)), STONE, 3, 2)
    canvas.fill(mirrored(canvas.box(x - 1, 63, 2, 5)), glow[2])
    disc = canvas.ellipse(x, 48, 8.4, 9.4)
    for mask in (disc, disc[:, ::-1]):
        blob(canvas, mask, GOLD)
        blob(canvas, inset(mask, 3), STONE[1:4], GOLD[0])
    canvas.bevel(mirrored(canvas.ellipse(x, 48, 2.2, 3)), glow[1:4])


def crown(canvas: Canvas, glow: Ramp, phase: int, frame: int) -> None:
    block(canvas, both(canvas, (24, 22), (22, 10), (30, 12), (35, 22)), STONE, 2, 2)
    block(canvas, both(canvas, (33, 22), (31, 6), (39, 8), (43, 22)), STONE, 3, 2)
    if phase < 2:
        block(canvas, both(canvas, (41, 22), (40, 7), (47, 2), (47, 22)), STONE, 4, 2)
        carve(canvas, mirrored(canvas.line((43, 13), (43, 9), (47, 6))), STONE)
    carve(canvas, mirrored(canvas.line((35, 10), (36, 16)) | canvas.line((26, 14), (27, 17))), STONE)
    if phase == 2:
        blaze(canvas, (48, 23), 15, 23, frame)
    band = both(canvas, (20, 22), (30, 19), (47, 19), (47, 25), (30, 25), (19, 28))
    block(canvas, band, GOLD, 1)
    for x in (23, 28, 33):
        canvas.fill(mirrored(canvas.box(x, 22 + (x < 25), 3, 2)), GOLD[0])
    diamond = abs(canvas.x - 48) * 1.15 + abs(canvas.y - 24)
    block(canvas, diamond < 11.5, GOLD, 2)
    canvas.fill(diamond < 8.5, INK)
    canvas.shade(diamond < 7.5, glow, 0.0 + (canvas.x < 48) + 2 * (canvas.y < 24))
    canvas.fill(diamond < 3, glow[4])


def eyes(canvas: Canvas, glow: Ramp, frame: int) -> None:
    socket = both(canvas, (23, 36), (43, 42), (42, 50), (29, 50), (23, 45))
    canvas.fill(socket, INK)
    heat = (4.3, 4.7, 6.2, 5.6)[frame] - np.hypot((abs(canvas.x - 48) - 14) / 1.9, (canvas.y - 45) / 1.4)
    canvas.shade(inset(socket) & (heat > 0), glow, heat)
    if frame < 2:
        canvas.fill(mirrored(canvas.box(34, 42, 2, 5)), INK)
    frown = (0, 0, 1, -1)[frame]
    brow = both(canvas, (17, 31), (25, 30), (43, 37 + frown), (47, 37), (47, 42), (42, 43 + frown), (18, 37))
    block(canvas, brow, STONE, 4, 3)
    carve(canvas, mirrored(canvas.line((24, 33), (23, 35)) | canvas.line((29, 34), (28, 36))), STONE)


def jaw(canvas: Canvas, drop: int, phase: int, glow: Ramp) -> None:
    piece = Canvas(96, 96)
    for x in (37, 43):
        block(piece, mirrored(piece.box(x, 70, 4, 4)), STONE, 4)
    block(piece, both(piece, (22, 65), (27, 67), (31, 73), (47, 73), (47, 82), (32, 82), (23, 75)), STONE, 3, 3)
    block(piece, both(piece, (39, 77), (47, 77), (47, 86), (42, 85), (39, 82)), GOLD, 1)
    piece.fill(mirrored(piece.box(43, 80, 1, 4) | piece.box(47, 80, 1, 5)), GOLD[0])
    carve(piece, mirrored(piece.line((25, 72), (26, 75), (31, 78), (35, 78))), STONE)
    block(piece, mirrored(piece.path([(32, 72), (30.5, 67), (31, 61)], 3, 0.7)), STONE, 4)
    if phase:
        piece.fill(piece.line((60, 74), (62, 77), (59, 80), (60, 82)), glow[2] if phase == 2 else INK)
    canvas.paste(piece.pixels, 0, drop)


def damage(canvas: Canvas, phase: int, glow: Ramp, frame: int) -> None:
    for path in CRACKS[: (0, 4, 7)[phase]]:
        crack = canvas.line(*path)
        canvas.fill(shift(crack, -1, 0) & canvas.opaque, INK)
        if phase == 2:
            canvas.fill(grow(crack) & canvas.opaque, glow[0])
        canvas.fill(crack, glow[2 + frame % 2] if phase == 2 else glow[0])
    if phase == 2:
        hole = canvas.polygon(
            (65, 29), (70, 31), (76, 29), (78, 36), (75, 40), (77, 48), (72, 45), (68, 53), (66, 42), (60, 37), (66, 35)
        )
        canvas.fill(grow(hole), INK)
        canvas.shade(hole, glow, 4.6 + frame % 2 * 0.6 - np.hypot(canvas.x - 70, (canvas.y - 40) / 1.5) / 2)
        canvas.fill(rim(hole, 0, -2), EMBER[0])
        blaze(canvas, (76, 37), 6, 20, frame)


def guardian(phase: int, frame: int) -> Picture:
    canvas = Canvas(96, 96)
    glow, drop = GLOWS[phase], (0, 1, -1, 8)[frame]
    horns(canvas, phase, glow)
    ears(canvas, glow, (0, 1, -1, 2)[frame])
    block(canvas, both(canvas, (47, 20), (22, 23), (19, 40), (20, 59), (27, 67), (47, 67)), STONE, 3, 3)
    block(canvas, mirrored(canvas.box(24, 62, 6, 8 + drop)), STONE, 1)
    throat = mirrored(canvas.box(29, 64, 19, 11 + drop))
    canvas.fill(grow(throat), INK)
    blaze = (1.6, 2.2, 4.5, 6)[frame] - np.hypot((canvas.x - 48) / 3.6, (canvas.y - 70 - drop / 2) / 2)
    canvas.shade(throat & (blaze > 0), glow, blaze)
    crown(canvas, glow, phase, frame)
    block(canvas, both(canvas, (19, 48), (28, 52), (39, 52), (35, 59), (26, 65), (20, 60)), STONE, 3, 3)
    canvas.fill(mirrored(canvas.line((23, 54), (23, 58), (26, 60), (29, 58), (27, 56))), glow[1 + (frame > 1)])
    for x in (36, 42):
        block(canvas, mirrored(canvas.box(x, 64, 5, 4)), STONE, 4)
    block(canvas, both(canvas, (35, 60), (47, 59), (47, 63), (35, 63), (28, 66), (29, 63)), STONE, 3)
    eyes(canvas, glow, frame)
    block(canvas, both(canvas, (44, 43), (47, 43), (47, 59), (40, 57), (38, 54), (43, 50)), STONE, 4, 2)
    tint(canvas, canvas.box(49, 43, 9, 16), STONE, -1)
    canvas.fill(mirrored(canvas.box(41, 55, 3, 2)), INK)
    jaw(canvas, drop, phase, glow)
    tint(canvas, (canvas.x > 70) & (canvas.y > 38), STONE, -1)
    if phase < 2:
        moss(canvas, 18, 30, "35743232")
        moss(canvas, 68, 30, "1223542")
    damage(canvas, phase, glow, frame)
    if frame == 2:
        canvas.fill(mirrored(star(canvas, 33, 45, 9)) | star(canvas, 48, 24, 10), WHITE)
    for x, y in ((18, 80), (76, 82), (25, 88), (69, 89))[: 2 + phase]:
        y += (0, -1, -2, 1)[frame] + (3 if frame == 3 else 0)
        block(canvas, canvas.polygon((x - 2, y - 2), (x + 2, y - 3), (x + 2, y), (x - 1, y + 1)), STONE, 3)
    return canvas.pixels


def sheet() -> Picture:
    return grid([guardian(phase, frame) for frame in range(4)] for phase in range(3))
