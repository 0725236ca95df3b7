"""The sprites of the classes that scripts make: a boar, the hornet queen, a paper donkey and a stall."""

from math import cos, sin, tau
from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, save

from .kit import BLUE, CREAM, GOLD, INK, LEAF, PLUM, RED, STONE, WHITE, WOOD, bare, compose, inked, outlined, stand


def dizzy(picture: Picture, x: int, y: int, step: int) -> Picture:
    """Adds stars that circle a place."""
    angles = [(step / 12 + i / 3) * tau for i in range(3)]
    stars = [(inked("twinkle"), x - 2 + round(6 * cos(at)), y - 2 + round(2 * sin(at))) for at in angles]
    return compose(picture.shape[1], picture.shape[0], (picture, 0, 0), *stars)


def boar(stride: int = 0, bob: int = 0, eye: str = "eye_calm", stoop: int = 0) -> Picture:
    canvas, y = Canvas(32, 28), 18 + bob
    for x, way, colour in ((11, -1, WOOD[0]), (20, 1, WOOD[0]), (8, 1, WOOD[1]), (17, -1, WOOD[1])):
        canvas.fill(canvas.stroke((x, 22), (x + way * stride, 26), 1.6) & (canvas.y < 27), colour)
    canvas.fill(canvas.line((5, y - 1), (3, y - 2), (2, y - 4), (3, y - 5)), RED[2])
    for x, top in ((8, 7), (11, 9), (14, 9), (17, 9)):
        canvas.fill(canvas.polygon((x - 1, y - top), (x + 4, y - 4), (x - 1, y - 3)), PLUM[0])
    canvas.bevel(canvas.ellipse(14, y, 9.5, 6), STONE, 2)
    y += stoop
    canvas.bevel(canvas.ellipse(22, y, 5.5, 5.5) | canvas.box(23, y - 1, 5, 5), STONE)
    canvas.fill(canvas.polygon((18, y - 8), (21, y - 5), (18, y - 3)), STONE[0])
    canvas.fill(canvas.box(19, y - 6, 1, 2), RED[2])
    canvas.bevel(canvas.box(27, y - 1, 3, 5), RED[1:])
    canvas.fill(canvas.box(29, y + 1, 1, 1), INK)
    canvas.paste(inked("tusk"), 22, y)
    canvas.paste(bare(eye), 21, y - 4)
    canvas.outline(INK)
    return canvas.pixels


def charger() -> list[Picture]:
    """One frame standing, and four each of trotting, charging and being dazed."""
    strides = (2, 0, -2, 0)
    return [
        boar(),
        *(boar(stride, int(stride == 0)) for stride in strides),
        *(boar(stride * 3 // 2, -int(stride > 0), "eye_cross", 2) for stride in strides),
        *(dizzy(boar(3, 2, "eye_dazed", 1), 21, 6, step) for step in range(4)),
    ]


def queen(wing: int, sting: tuple[int, int], eye: str, drop: int = 0) -> Picture:
    """`wing` is the height of her wings' tips, and `drop` lowers her head."""
    wings, canvas = Canvas(48, 40), Canvas(48, 40)
    for x, colour in ((17, BLUE[2]), (10, WHITE)):
        wings.bevel(wings.stroke((24, 21), (x, wing + (x < 15) * 3), 1, 4), (BLUE[2], colour, WHITE))
    wings.outline(INK)
    for x in (23, 27):
        canvas.fill(canvas.line((x, 29), (x + 1, 34), (x - 1, 37)), WOOD[1])
    canvas.fill(canvas.stroke((13, 31), sting, 3, 0.5), CREAM)
    belly = canvas.ellipse(16, 29 + drop / 2, 9, 7)
    canvas.bevel(belly, GOLD, 2)
    canvas.fill(belly & ((canvas.x + (canvas.y - 29) ** 2 / 22) % 6 < 2.4), WOOD[0])
    canvas.bevel(canvas.ellipse(26, 26 + drop, 5, 6), RED[:3], 2)
    canvas.bevel(canvas.ellipse(29, 26 + drop, 3, 7), (STONE[2], WHITE, WHITE))
    canvas.paste(outlined(bare("queen")), 28, 18 + drop)
    for x in (32, 37):
        canvas.paste(bare(eye)[:, :: 1 if x < 35 else -1], x, 22 + drop)
    canvas.paste(inked("crown"), 30, 12 + drop)
    canvas.outline(INK)
    return compose(48, 40, (wings.pixels, 0, drop), (canvas.pixels, 0, 0))


def hornet_queen() -> list[Picture]:
    """Four frames each of hovering, diving and resting."""
    beats = (6, 10, 15, 10)
    return [
        *(queen(wing, (3, 35), "eye_calm") for wing in beats),
        *(queen(wing, (19, 39), "eye_cross", -2) for wing in beats),
        *(dizzy(queen(16, (2, 33), "eye_dazed", 5), 35, 11, step) for step in range(4)),
    ]


def pinata(step: int) -> Picture:
    canvas, bob, stride = Canvas(20, 20), step % 2, (1, 0, -1, 0)[step]
    legs = canvas.box(4 + stride, 14, 3, 5) | canvas.box(11 - stride, 14, 3, 5)
    head = canvas.box(11, 4 + bob, 4, 8) | canvas.box(11, 5 + bob, 7, 4)
    ears = canvas.box(11, 1 + bob, 1, 3) | canvas.box(13, 1 + bob, 2, 3)
    frills = (canvas.y - bob + 1 + (canvas.x.astype(int) % 2) * (canvas.y > 10)) // 2.5 % 5
    paper = (GOLD[1], RED[2], RED[3], BLUE[1], GOLD[1], RED[1], LEAF[3], PLUM[1])
    canvas.shade(legs | head | ears | canvas.box(3, 10 + bob, 12, 6), paper, frills + 5 * (canvas.y - bob > 11.5))
    canvas.fill(canvas.box(16, 5 + bob, 2, 4), CREAM)
    canvas.fill(canvas.box(14, 5 + bob, 1, 2), INK)
    canvas.fill(canvas.line((2, 10 + bob), (1, 12), (1, 14 - bob)), RED[1])
    canvas.outline(INK)
    return canvas.pixels


def shop(step: int) -> Picture:
    """A stall under a striped awning, kept by an owl."""
    canvas = Canvas(48, 48)
    canvas.fill(canvas.box(6, 12, 36, 24), WOOD[0])
    for x in (5, 41):
        canvas.fill(canvas.box(x, 12, 2, 24), WOOD[3])
    canvas.paste(inked("owl_blink" if step == 3 else "owl"), 8, 21 + step % 2)
    life = outlined(inked("face"), GOLD[2])
    canvas.paste(stand(life, 18, 16, step % 2), 23, 19)
    canvas.fill(canvas.box(5, 36, 38, 12), WOOD[2])
    canvas.fill(canvas.box(5, 37, 38, 11) & ((canvas.x % 6 < 1) | (canvas.y < 38)), WOOD[1])
    canvas.bevel(canvas.box(3, 34, 42, 3), WOOD[2:])
    canvas.paste(stand(inked("apple"), 16, 14), 16, 34)
    scallops = np.hypot((canvas.x - 3) % 6 - 3, canvas.y - 14) < 3.2
    awning = canvas.polygon((9, 4), (38, 4), (44, 13), (3, 13)) | (scallops & canvas.box(3, 13, 42, 4))
    stripes = ((canvas.x - 24) / np.clip(0.6 + canvas.y / 32, 0, 1) + 3) // 6 % 2 < 1
    canvas.bevel(awning, (WOOD[4], CREAM, WHITE), 2)
    canvas.bevel(awning & stripes, RED[:3], 2)
    canvas.outline(INK)
    return canvas.pixels


def write(folder: Path) -> None:
    strips = {
        "charger": charger(),
        "hornet_queen": hornet_queen(),
        "pinata": [pinata(step) for step in range(4)],
        "shop": [shop(step) for step in range(4)],
    }
    for name, frames in strips.items():
        save(np.hstack(frames), folder / f"{name}.png")
