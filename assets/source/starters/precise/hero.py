"""The lamplighter, put together from a head, a coat, legs, a scarf and a lantern."""

from pathlib import Path

import numpy as np

from canvas import Picture, save

from .drawing import grid, outlined, placed, recoloured

SIZE = 16
COLUMNS = 8
HOOD = "..RRrr.. .RRRRRr. CRRRRRRR CRRbbbbb"
FACES = {
    "ahead": "CRbS0S0S CRSS0S0S .CRrSSS.",
    "blink": "CRbSSSSS CRSSbSbS .CRrSSS.",
    "up": "CRbS0S0S CRSSSSSS .CRrSCS.",
    "down": "CRbbSSSS CRSS0S0S .CRr0S0.",
    "ouch": "CRb0SSS0 CRSS0S0S .CRrSwS.",
}
TIPS = {"rest": "... .RR RC. C..", "high": "R.. CRR .CC ...", "flat": "... RRR .CC ...", "low": "... ..R .RC .C."}
COATS = {
    "rest": "..77888.. ..CRRRR.. .CRSRgRR.",
    "forward": "..77888.. ..CRRRRS. .CCRRgR..",
    "back": "..77888.. .SCRRRR.. ..CRRgRR.",
    "spread": "S.77888.S .CCRRRRR. .CRRRgRR.",
    "reach": "..77888RS ..CRRRR.. ..CRRgR..",
}
LEGS = {
    "stand": "..CCCCC.. ...5.5... ...cbcc..",
    "stride": "..CCCCC.. .c5...5c. .......c.",
    "land": "..CCCCC.. ..55.5... .c...cc..",
    "pass": "..CCCCC.. ..c55.... ....cc...",
    "push": "..CCCCC.. ...5.5c.. ..cc.....",
    "tuck": "..CCCC5c. ...5...c. ..c......",
    "dangle": ".CCCCCCC. ...5..5.. ...c..c..",
    "brace": "..CCCCC.. ....5.5.. .....c.cc",
    "grip": "..CCCC5c. ....55.c. ......c..",
    "trail": "c5CCCCC.. .c55..... .........",
}
SCARVES = {
    "rest": "..... ..... ....7 ...76 ...7.",
    "wave": "..... .7... 7.777 ..... .....",
    "ripple": "..... ..... .7..7 7.77. .....",
    "up": "..7.. ..67. ....7 ..... .....",
    "down": "..... ..... ....7 ...7. ..76.",
    "flat": "..... ..... 67777 ..... .....",
}
LANTERN = grid(".c. gfg f8f cgc")


def pose(
    legs: str = "stand",
    coat: str = "rest",
    face: str = "ahead",
    scarf: str = "rest",
    tip: str = "rest",
    lean: int = 0,
    bob: int = 0,
    lantern: tuple[int, int] = (12, 11),
) -> Picture:
    """`lean` moves the head forward, and `bob` moves all but the legs down."""
    body = placed(
        SIZE,
        SIZE,
        (grid(SCARVES[scarf]), 0, 8 + bob),
        (grid(LEGS[legs]), 3, 13),
        (grid(COATS[coat]), 3, 10 + bob),
        (grid(TIPS[tip]), 2 + lean, 2 + bob),
        (grid(f"{HOOD} {FACES[face]}"), 4 + lean, 3 + bob),
    )
    return outlined(placed(SIZE, SIZE, (LANTERN, *lantern), (body, 0, 0)))


def stride(lean: int, scarves: tuple[str, str]) -> list[Picture]:
    steps = (
        ("land", "back", 1, (11, 11)),
        ("pass", "rest", 0, (12, 11)),
        ("stride", "forward", -lean, (12, 9)),
        ("land", "forward", 1, (12, 10)),
        ("push", "rest", 0, (12, 11)),
        ("stride", "back", -lean, (11, 10)),
    )
    tips = ("flat", "rest", "low")
    return [
        pose(legs, coat, "ahead", scarves[i % 3 == 1], tips[i % 3], lean, bob, lantern)
        for i, (legs, coat, bob, lantern) in enumerate(steps)
    ]


def snuffed() -> list[Picture]:
    """The hero flashes, flies apart in sparks, and is gone."""
    struck = pose("dangle", "spread", "ouch", "up", "high", lantern=(12, 5))
    frames = [np.where(struck != 0, grid("8"), struck)]
    for radius, spark in ((3, "RfR f8f RfR"), (5, ".R. RfR .R."), (6, "... .g. ..."), (7, "... .C. ...")):
        angles = np.arange(8) * np.pi / 4
        parts = [(grid(spark), 7 + round(radius * np.cos(a)), 7 + round(radius * np.sin(a))) for a in angles]
        frames.append(placed(SIZE, SIZE, *parts))
    return [*frames, placed(SIZE, SIZE)]


def states() -> list[list[Picture]]:
    """Each row of the sheet."""
    idle = [pose(), pose(), pose(bob=1, tip="flat"), pose(bob=1, scarf="down")]
    idle += [pose(scarf="down", tip="low"), pose(face="blink"), *idle[2:]]
    jump = [
        pose("tuck", "forward", "up", "down", tip, bob=-1 + i, lantern=(12, 9)) for i, tip in enumerate(("low", "rest"))
    ]
    fall = [pose("dangle", "spread", "down", *parts, lantern=(12, 7)) for parts in (("up", "high"), ("wave", "flat"))]
    skid = [pose("brace", "back", "ahead", scarf, "high", -1, 1, (12, 9)) for scarf in ("up", "wave")]
    hurt = pose("dangle", "spread", "ouch", "up", "high", -1, lantern=(12, 6))
    dash = [pose("trail", "back", "ahead", scarf, "flat", 2, 1, (11, 11)) for scarf in ("flat", "wave")]
    wall = [pose("grip", "reach", "down", *parts, lantern=(2, 11)) for parts in (("up", "high"), ("wave", "flat"))]
    hands = grid("S S R R")
    hang = [
        placed(SIZE, SIZE, (pose(legs, "rest", "up", scarf, lean=-1, lantern=(2, y)), 0, 0), (hands, 11, 5))
        for legs, scarf, y in (("grip", "rest", 11), ("push", "down", 12))
    ]
    ablaze = {"R": "g", "C": "c", "r": "f"}
    return [
        idle,
        stride(0, ("rest", "down")),
        stride(1, ("wave", "ripple")),
        [*jump, *fall, *skid, hurt, recoloured(hurt, {"R": "8", "C": "7", "r": "8"})],
        [*(recoloured(frame, ablaze) for frame in dash), *wall, *hang],
        snuffed(),
    ]


def write(folder: Path) -> None:
    rows = [placed(SIZE * COLUMNS, SIZE, (np.hstack(frames), 0, 0)) for frames in states()]
    save(np.vstack(rows), folder / "hero.png")
