"""Pip, put together from a head, a torso, boots and hands. talus.toml counts the frames in the order of `states`."""

from pathlib import Path

import numpy as np

from canvas import Picture, save

from .kit import LEAF, WOOD, Placed, bare, compose, inked, outlined, stand, stretch

SIZE = 24
Offset = tuple[int, int]
Step = tuple[str, int, int]


def head(eyes: str = "eyes") -> Picture:
    return compose(19, 12, (bare("head"), 0, 0), (bare(eyes), 11, 5))


def boot(step: Step) -> Placed:
    name, x, lift = step
    return inked(name), 8 + x, 19 - lift


def hand(x: int, y: int) -> Placed:
    return outlined(bare("hand")[:2], WOOD[0]), x, y


def pose(
    near: Step = ("boot", 0, 0),
    far: Step = ("boot", 4, 0),
    arm: Offset = (8, 15),
    bob: int = 0,
    lean: int = 0,
    eyes: str = "eyes",
) -> Picture:
    body = compose(22, 22, (bare("torso"), 3, 13 + min(bob, 0)), (head(eyes), 1 + lean, 2 + bob))
    return compose(SIZE, SIZE, boot(far), (outlined(body), 0, 0), boot(near), hand(arm[0], arm[1] + bob))


def stride(reach: int, lean: int) -> list[Picture]:
    cycle = [
        ("boot_heel", 2 + reach, 1),
        ("boot", 2 + reach // 2, 0),
        ("boot", 1, 0),
        ("boot_toe", 1 - reach, 1),
        ("boot_toe", 1 - reach // 2, 2),
        ("boot", 3, 2),
    ]
    swing, bobs = (-2, -1, 1, 3, 2, 0), (-1, 1, 0)
    return [pose(cycle[i], cycle[(i + 3) % 6], (9 + swing[i], 15), bobs[i % 3], lean) for i in range(6)]


def crouch(eyes: str) -> Picture:
    low = outlined(np.delete(head(eyes), [2, 3], axis=0))
    return compose(SIZE, SIZE, (inked("boot"), 13, 20), (low, 1, 12), (inked("boot"), 5, 20))


def glide(sway: int) -> Picture:
    """Pip tucks in to fit under the leaf."""
    body = outlined(compose(22, 22, (bare("torso")[2:], 3, 17), (np.delete(head(), [2, 3], axis=0), 1, 7)))
    stalk = np.full((4, 1), LEAF[0], np.uint32)
    toe, sail = inked("boot_toe"), outlined(np.delete(bare("sail"), 2 + sway, axis=0))
    return compose(SIZE, SIZE, (stalk, 11, 5), (toe, 12 - sway, 19), (body, 0, 0), (toe, 6 + sway, 19), (sail, sway, 0))


def swim(phase: int) -> Picture:
    kick, arm = (0, 2, 4, 2)[phase], ((18, 17), (15, 19), (11, 19), (14, 17))[phase]
    body = outlined(compose(22, 22, (bare("torso"), 0, 13), (head(), 3, 4 + phase // 2)))
    toe = inked("boot_toe")
    return compose(SIZE, SIZE, (toe, 0, 15 + kick), (body, 0, 0), (toe, 3, 19 - kick), hand(*arm))


def climb(reach: int) -> Picture:
    body = outlined(compose(22, 22, (bare("back"), 5, 13), (bare("nape"), 4, 2)))
    sole = outlined(bare("boot")[1:, :3])
    limbs = [hand(2, 10 - reach), hand(18, 10 + reach), (sole, 7, 19 + reach // 2), (sole, 12, 19 - reach // 2)]
    return compose(SIZE, SIZE, *limbs, (body, 0, 0))


def states() -> dict[str, list[Picture]]:
    rest, breath = pose(), pose(bob=1)
    sore = pose(("boot_heel", 3, 1), ("boot_heel", 7, 3), (5, 12), lean=-1, eyes="eyes_sore")
    flat = stand(outlined(stretch(head("eyes_sore"), 21, 10)), SIZE, SIZE)
    return {
        "idle": [rest, rest, breath, breath, rest, rest, breath, pose(bob=1, eyes="eyes_shut")],
        "walk": stride(2, 0),
        "run": stride(5, 1),
        "jump": [pose(("boot_toe", -2, 0), ("boot_heel", 6, 3), (17, 13), -1)],
        "fall": [pose(("boot_heel", 0, i), ("boot_heel", 6, 1 - i), (5, 12 + i), -1) for i in range(2)],
        "skid": [pose(("boot_heel", 4, 0), ("boot_heel", 8, 0), (5, 14), 1, -1, "eyes_cross")],
        "hurt": [sore],
        "down": [compose(SIZE, SIZE, (flat, 0, 0), (bare("star"), x, 2)) for x in (3, 11)],
        "crouch": [crouch("eyes")],
        "pound": [stand(np.rot90(inked("ball"), -turn), SIZE, SIZE) for turn in range(4)],
        "swim": [swim(phase) for phase in range(4)],
        "climb": [climb(reach) for reach in (2, 0, -2, 0)],
        "glide": [glide(sway) for sway in (0, 1)],
    }


def write(folder: Path) -> None:
    frames = [frame for state in states().values() for frame in state]
    frames += [np.zeros_like(frames[0])] * (-len(frames) % 8)
    save(np.vstack([np.hstack(frames[i : i + 8]) for i in range(0, len(frames), 8)]), folder / "hero.png")
