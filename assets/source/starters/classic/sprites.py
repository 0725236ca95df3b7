"""Every sprite but the hero. Each file is one row of frames."""

from math import sin, tau
from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, save

from . import effects
from .kit import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    LEAF,
    RED,
    STONE,
    WHITE,
    WOOD,
    bare,
    compose,
    inked,
    outlined,
    recolour,
    stand,
    stretch,
)
from .scenery import crown


def glint(picture: Picture, diagonal: int, colours: tuple[int, ...], shine: int) -> Picture:
    y, x = np.indices(picture.shape)
    return np.where((abs(x + y - diagonal) <= 1) & np.isin(picture, colours), np.uint32(shine), picture)


def apples() -> list[Picture]:
    steps = zip((2, 2, 3, 3, 3, 2), (-9, -9, 7, 11, 15, -9), strict=True)
    return [stand(glint(inked("apple"), at, RED[:2], RED[2]), lift=lift) for lift, at in steps]


def hovering(picture: Picture) -> list[Picture]:
    return [stand(picture, lift=lift) for lift in (0, 1, 2, 1)]


def checkpoint(turn: int | None) -> Picture:
    """A pinwheel, which is grey and still until it is reached."""
    canvas = Canvas(16, 32)
    canvas.fill(canvas.box(7, 8, 2, 23), WOOD[3])
    canvas.fill(canvas.box(8, 8, 1, 23), WOOD[2])
    reach = np.hypot(canvas.x - 8, canvas.y - 8)
    blade = (np.arctan2(canvas.y - 8, canvas.x - 8) / tau * 4 - (turn or 0) * 0.67) % 4
    colours = STONE[1:] * 2 if turn is None else (RED[1], GOLD[1], BLUE[1], LEAF[3])
    wheel = reach < 3 + 4.6 * (blade % 1) ** 0.6
    canvas.shade(wheel & (reach < 7.2), colours, blade)
    canvas.fill(reach < 1.5, WHITE)
    canvas.bevel(canvas.ellipse(8, 31, 5, 3) & (canvas.y < 31), LEAF[1:])
    canvas.outline(INK)
    return canvas.pixels


def level_exit(phase: int) -> Picture:
    """A round-topped door in a stump, under a pennant."""
    canvas = Canvas(40, 48)
    canvas.fill(canvas.box(19, 1, 1, 14), WOOD[4])
    wave = canvas.y - 5 - np.sin(canvas.x / 2 - phase * tau / 4) * (canvas.x - 20) / 9
    canvas.bevel((canvas.x > 20) & (abs(wave) < (33 - canvas.x) / 3.6), RED[:3])
    stump = canvas.polygon((7, 18), (32, 18), (33, 40), (38, 47), (1, 47), (6, 40))
    canvas.fill(stump, WOOD[2])
    canvas.fill(stump & ((canvas.x + np.sin(canvas.y / 3)) % 5 < 1.2), WOOD[1])
    canvas.paste(crown(38, 15, LEAF, 5, 3), 1, 9)
    for radius, colour in ((10, WOOD[0]), (9, WOOD[4]), (7, INK), (6, GOLD[1])):
        arch = canvas.ellipse(20, 34, radius, radius) | canvas.box(20 - radius, 34, 2 * radius, 14)
        canvas.fill(arch, colour)
    canvas.fill(arch & (canvas.x % 4 < 1), GOLD[0])
    canvas.fill(canvas.ellipse(20, 34, 3, 3), WOOD[1])
    canvas.fill(canvas.ellipse(20, 34, 2, 2), (GOLD[2], WHITE)[phase // 2])
    canvas.fill(canvas.box(23, 40, 2, 2), RED[0])
    canvas.outline(INK)
    return canvas.pixels


def spring(width: int, height: int, lift: int) -> Picture:
    stem = outlined(stretch(bare("stem")[:5], 8, max(lift, 2)))
    cap = outlined(stretch(recolour(bare("cap"), (*RED[:3], WHITE), (*BLUE, GOLD[2])), width, height))
    return compose(24, 24, (stand(stem, 24, 24), 0, 0), (stand(cap, 24, 24, lift + 1), 0, 0))


def hive(swell: int) -> Picture:
    canvas = Canvas(24, 24)
    for y, half in ((20, 9), (16, 9.5), (12, 8.5), (8, 6.5), (5, 3.5)):
        canvas.bevel(canvas.ellipse(12, y + swell * (y < 14), half + swell, 3), (WOOD[2], GOLD[1], GOLD[2]))
    canvas.fill(canvas.ellipse(12, 18, 3 + swell, 3.5 + swell), INK)
    canvas.fill(canvas.box(11, 17, 1, 1) | canvas.box(13, 17, 1, 1), WHITE)
    canvas.outline(INK)
    return canvas.pixels


def conker(step: int) -> Picture:
    """A chestnut that walks about in its prickly husk."""
    canvas, middle = Canvas(16, 16), 9 + step % 2
    for angle in np.radians((-10, 30, 62, 90, 118, 150, 190)):
        tip = (8 + 7.4 * np.cos(angle), middle - 8 * np.sin(angle))
        canvas.fill(canvas.stroke((8, middle), tip, 2.2, 0.4), CREAM)
    canvas.bevel(canvas.ellipse(8, middle, 5, 4.6), LEAF[1:])
    canvas.fill(canvas.ellipse(9.5, middle + 1, 3.5, 2.6), WOOD[1])
    for x in (8, 11):
        canvas.fill(canvas.box(x, middle, 1, 2), WHITE)
    stride = (0, 1, 2, 1)[step]
    canvas.fill(canvas.box(4 + stride, 14, 2, 1) | canvas.box(10 - stride, 14, 2, 1), GOLD[0])
    canvas.outline(INK)
    return canvas.pixels


def rosette() -> Picture:
    canvas = Canvas(20, 24)
    for side in (-1, 1):
        canvas.bevel(canvas.stroke((10, 12), (10 + side * 4, 20), 2.2), BLUE)
    petals = np.hypot(canvas.x - 10, canvas.y - 10) < 8 + 0.7 * np.cos(10 * np.arctan2(canvas.y - 10, canvas.x - 10))
    canvas.bevel(petals, GOLD)
    canvas.bevel(canvas.ellipse(10, 10, 4.5, 4.5), RED[:3])
    canvas.outline(INK)
    return canvas.pixels


def portrait() -> Picture:
    canvas = Canvas(40, 40)
    oval, skin, flour = canvas.ellipse, (WOOD[3], WOOD[4], WOOD[4]), (STONE[2], WHITE, WHITE)
    canvas.bevel(oval(20, 42, 18, 11), LEAF[:3])
    canvas.fill(canvas.box(12, 33, 16, 7), CREAM)
    canvas.bevel(oval(7, 22, 3, 3.5) | oval(33, 22, 3, 3.5), skin)
    canvas.bevel(oval(20, 23, 12.5, 12.5), skin, 2)
    canvas.bevel(oval(8, 17, 3, 4) | oval(32, 17, 3, 4), flour)
    canvas.bevel(oval(19, 8, 15, 6.5), flour, 2)
    canvas.bevel(canvas.box(8, 11, 24, 4), RED[:3])
    canvas.fill(oval(20, 30, 4, 3), RED[0])
    for side in (-1, 1):
        canvas.fill(oval(20 + side * 9, 24, 2.5, 1.6), RED[2])
        canvas.fill(canvas.box(19 + side * 5, 19, 2, 4), INK)
        canvas.fill(canvas.box(19 + side * 5, 19, 1, 1) | canvas.box(18 + side * 6, 16, 4, 2), WHITE)
        curl = [(20 + side * 3, 27), (20 + side * 7, 29), (20 + side * 12, 27)]
        canvas.bevel(canvas.path(curl, 2.8, 1), flour)
    canvas.bevel(oval(20, 24, 3, 2.6), RED[1:])
    canvas.outline(INK)
    card = Canvas(40, 40)
    card.fill(~card.opaque, WOOD[1])
    card.fill(card.box(1, 1, 38, 38), BLUE[2])
    card.paste(canvas.pixels[:39], 0, 0)
    return card.pixels


def creatures() -> dict[str, list[Picture]]:
    miller = bare("miller")
    nod = np.delete(miller, 14, axis=0)
    blink = nod.copy()
    blink[6] = recolour(blink[6], [INK], [WOOD[4]])
    sit, puff = (stand(outlined(bare(name)[:10])) for name in ("toad_sit", "toad_puff"))
    return {
        "enemy": [
            compose(16, 16, (bare(f"beetle_legs_{legs}"), 2, 14), (inked("beetle"), 0, 3 + legs % 2))
            for legs in (0, 1, 2, 1)
        ],
        "wasp": [
            compose(16, 16, (inked(f"wing_{wing}"), 1, 0), (inked("wasp"), 0, 4 + wing // 2)) for wing in (0, 1, 2, 1)
        ],
        "conker": [conker(step) for step in range(4)],
        "toad_idle": [sit, sit, puff, puff],
        "toad_walk": [sit, stand(outlined(stretch(bare("toad_sit")[:10], 14, 9)))],
        "toad_jump": [stand(inked("toad_leap"))],
        "talker": [stand(outlined(frame), 24, 24) for frame in (miller, nod, miller, blink)],
        "portrait": [portrait()],
        "enemy_shot": [inked("burr"), outlined(np.rot90(bare("burr"), 2))],
        "wall_turret": [stand(inked(name), lift=2) for name in ("spitter", "spitter_open")],
        "enemy_spawner": [hive(0), hive(1)],
    }


def things() -> dict[str, list[Picture]]:
    crumbly = inked("crumbly")
    crumbs = np.where(Canvas(16, 16).dither() < 0.13, crumbly, np.uint32(0))
    shaken = [compose(16, 16, (crumbly, way, int(way > 0))) for way in (1, -1)]
    return {
        "checkpoint": [checkpoint(turn) for turn in (None, *range(6))],
        "level_exit": [level_exit(phase) for phase in range(4)],
        "spring": [spring(*size) for size in ((16, 8, 5), (20, 5, 2), (14, 10, 9), (18, 7, 4))],
        "platform": [compose(16, 8, (bare("plank")[[0, 1, 2, 2, 3, 2, 4, 5]], 0, 0))],
        "gate": [inked("gate")[1:-1]],
        "sign": [stand(inked("sign"), lift=-1)],
        "item": hovering(inked("leaf")),
        "achievement": [rosette()],
        "gem": apples(),
        "energy": hovering(inked("heart")),
        "life": hovering(outlined(inked("face"), GOLD[2])),
        "crumbling_block": [crumbly, *shaken, crumbs],
        "speech": [stand(inked("speech"), lift=round(1 + sin(i * tau / 4))) for i in range(4)],
    }


def bonus_block() -> list[Picture]:
    """Four frames with a passing gleam, and the emptied block."""
    block = inked("bonus")
    spent = block.copy()
    spent[3:13, 3:13] = GOLD[1]
    gleams = [glint(block, at, GOLD[1:2], CREAM) for at in (-9, 8, 15, 22)]
    return [*gleams, recolour(spent, (WOOD[2], *GOLD, CREAM), (WOOD[0], *WOOD[1:4], WOOD[3]))]


def write(folder: Path) -> None:
    for name, frames in (creatures() | things() | effects.strips()).items():
        save(np.hstack(frames), folder / f"{name}.png")
    for number, frame in enumerate(bonus_block()):
        save(frame, folder / "bonus_block" / f"{number}.png")
