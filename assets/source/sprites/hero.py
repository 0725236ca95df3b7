"""The player: a pika in climbing gear. The limbs are posed around a head from portraits.py."""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Picture, Point, border, from_text, grow, rim
from palette import BLUE, FUR, GOLD, INK, PINK, SCARF, WHITE, WOOD
from sprites.brush import grid, mirrored, part, star
from sprites.portraits import BEHIND, COLOURS, DETERMINED, FAINTED, HEAD, LOOKING_UP, WINCING, outlined

FRAME = 48
SOLE = 43


@dataclass(frozen=True)
class Pose:
    """Feet and hands are (near, far). A foot's y is its lift off the ground; hands are relative to the shoulder."""

    feet: tuple[Point, Point]
    hands: tuple[Point, Point]
    bob: int = 0
    lean: int = 0
    scarf: Point = (-8, 7)
    flutter: float = 0


def scarf_tail(canvas: Canvas, knot: Point, reach: Point, flutter: float) -> None:
    steps = [step / 6 for step in range(7)]
    path = [(knot[0] + reach[0] * t, knot[1] + reach[1] * t + sin(t * 6 - flutter) * 1.8 * t) for t in steps]
    strokes = [canvas.stroke(start, end, 1.3 + index * 0.15) for index, (start, end) in enumerate(pairwise(path))]
    part(canvas, np.logical_or.reduce(strokes), SCARF)


def leg(canvas: Canvas, hip: Point, foot: Point, near: bool) -> None:
    x, sole = 24 + round(foot[0]), SOLE - round(foot[1])
    shin = canvas.stroke(hip, (x - 0.5, sole - 3), 2, 1.5)
    boot = (canvas.ellipse(x + 1, sole - 0.5, 3.7, 2.8) | canvas.box(x - 2, sole - 4, 4, 4)) & (canvas.y < sole)
    canvas.fill(grow(shin | boot), INK)
    canvas.fill(shin, FUR[1] if near else FUR[0])
    canvas.bevel(boot, WOOD[1:4] if near else (WOOD[1], WOOD[1], WOOD[2]))


def arm(canvas: Canvas, shoulder: Point, hand: Point, near: bool) -> None:
    end = (shoulder[0] + hand[0], shoulder[1] + hand[1])
    paw = canvas.ellipse(*end, 2, 2)
    part(canvas, canvas.stroke(shoulder, end, 1.5) | paw, (FUR[1], FUR[2], FUR[2]) if near else (FUR[0], *FUR[:2]))
    canvas.fill(paw, FUR[3] if near else FUR[2])


def figure(pose: Pose, head: list[str] = HEAD) -> Picture:
    canvas = Canvas(FRAME, FRAME)
    x, y = 24 + pose.lean * 0.5, 30 + pose.bob
    neck = 24 + pose.lean * 0.8
    scarf_tail(canvas, (neck - 5, y - 6), pose.scarf, pose.flutter)
    arm(canvas, (x + 3, y - 2), pose.hands[1], near=False)
    leg(canvas, (26, y + 4), pose.feet[1], near=False)
    part(canvas, canvas.ellipse(x - 6.5 - pose.lean * 0.3, y + 3, 2.4, 2.4), FUR[1:])
    leg(canvas, (22, y + 4), pose.feet[0], near=True)
    body = canvas.stroke((neck, y - 3), (24, y + 0.5), 4.8, 5.7)
    part(canvas, body, BLUE[1:], 2)
    canvas.fill(rim(body, -2, 0), BLUE[1])
    canvas.fill(body & canvas.box(0, y + 2, FRAME, 2), WOOD[1])
    canvas.fill(canvas.box(26, y + 2, 2, 2), GOLD[2])
    part(canvas, canvas.stroke((neck - 4.5, y - 5.5), (neck + 4.5, y - 5), 2.2), SCARF)
    canvas.paste(outlined(head), 13 + pose.lean, y - 25)
    arm(canvas, (x - 2, y - 0.5), pose.hands[0], near=True)
    return canvas.pixels


def stride(frame: int, running: bool) -> Pose:
    phase = frame * pi / 4
    reach, lift, swing = (8.5, 6, 6) if running else (5, 3, 4)

    def foot(angle: float) -> Point:
        kick = 2 * cos(angle) ** 2 if running else 0
        return (reach * cos(angle) - running, max(0, -sin(angle)) * lift + kick)

    drop = 1.5 if running else 4
    return Pose(
        feet=(foot(phase), foot(phase + pi)),
        hands=((-swing * cos(phase), drop + abs(sin(phase))), (swing * cos(phase) + 1, drop - 1)),
        bob=(-1, 0, 0, -1)[frame % 4] if running else (1, 0, -1, 0)[frame % 4],
        lean=4 if running else 1,
        scarf=(-17, -1) if running else (-12, 4),
        flutter=phase * 2,
    )


def ball(frame: int) -> Picture:
    """The features turn while the light stays overhead."""
    canvas = Canvas(FRAME, FRAME)
    x, y = canvas.x - 24, canvas.y - 29
    body = np.hypot(x, y) <= 15
    light = 2.9 - np.hypot(x + 3, y + 5) / 8.5
    curl = Canvas(30, 30)
    back = ~curl.ellipse(18, 11, 12.5, 12) & (curl.y > 9)
    curl.fill(back, BLUE[2])
    curl.fill(rim(~back, -2, 3), SCARF[1])
    curl.fill(grow(curl.opaque) & ~curl.opaque, INK)
    part(curl, curl.ellipse(22, 24, 3.6, 2.6), WOOD[1:4])
    curl.fill(curl.ellipse(22, 15, 5, 3.6), FUR[3])
    curl.fill(curl.ellipse(12, 7, 4.8, 4.8), FUR[0])
    curl.fill(curl.ellipse(12, 7, 3.8, 3.8), FUR[3])
    curl.bevel(curl.ellipse(12, 7, 2.5, 2.5), (PINK[1], PINK[1], PINK[0]))
    curl.paste(from_text(["k...k....", ".kkk.....", ".......kk", "pp.....kk"], COLOURS), 18, 11)
    canvas.shade(body, FUR[:3], light + 0.6)
    canvas.paste(np.rot90(curl.pixels, -frame), 9, 14)
    for ramp in (BLUE[1:], SCARF):
        canvas.shade(canvas.pixels == ramp[1], ramp, light + 0.3)
    canvas.fill(border(body), INK)
    return np.where(body, canvas.pixels, np.uint32(0))


def slumped(frame: int) -> Picture:
    canvas = Canvas(FRAME, FRAME)
    scarf_tail(canvas, (18, 34), (-10, 7), 0)
    part(canvas, canvas.ellipse(14, 40, 2.4, 2.4), FUR[1:])
    part(canvas, canvas.stroke((23, 35), (20, 38), 4.8, 5.2) & (canvas.y < SOLE), BLUE[1:], 2)
    for x, fur, leather in ((35, FUR[0], WOOD[:3]), (31, FUR[1], WOOD[1:4])):
        part(canvas, canvas.stroke((24, 41), (x, 41), 1.8), (fur,) * 3)
        part(canvas, canvas.stroke((x, 41), (x + 1.5, 38), 2.2), leather)
    part(canvas, canvas.stroke((19, 32 + frame), (28, 34 + frame), 2.2), SCARF)
    canvas.paste(outlined(FAINTED), 15, 14 + frame)
    arm(canvas, (20, 36.5), (-1, 4.5), near=True)
    for x, y in (((16, 12), (33, 11)), ((21, 10), (29, 13)))[frame]:
        canvas.fill(grow(star(canvas, x, y, 1.5)), GOLD[0])
        canvas.fill(star(canvas, x, y, 1.5), GOLD[3])
    return canvas.pixels


def climbing(frame: int) -> Picture:
    canvas = Canvas(FRAME, FRAME)
    reach, bob = (1, 0, -1, 0)[frame], frame % 2
    for side in (-1, 1):
        x, sole = 24 + side * 4, SOLE - 2 - side * reach * 2
        part(canvas, canvas.stroke((24 + side * 3, 33), (x, sole - 3), 2), (FUR[0], FUR[1], FUR[1]))
        part(canvas, canvas.box(x - 2, sole - 4, 4, 4) | canvas.box(x - 2.5 + side / 2, sole - 2, 5, 2), WOOD[1:4])
        arm(canvas, (24 + side * 5, 27), (side * 6, -7 + side * reach * 4), near=True)
    body = canvas.stroke((24, 27 - bob), (24, 30 - bob), 5, 5.8)
    part(canvas, body, BLUE[1:], 2)
    canvas.fill(body & canvas.box(0, 31 - bob, FRAME, 2), WOOD[1])
    part(canvas, canvas.ellipse(24 + reach, 35 - bob, 2.4, 2.4), FUR[1:])
    part(canvas, mirrored(canvas.stroke((19, 24 - bob), (24, 25 - bob), 2.2)), SCARF)
    canvas.paste(outlined(BEHIND), 14, 5 - bob)
    part(canvas, canvas.stroke((26, 26 - bob), (28 + reach, 31 - bob), 1.4, 1.8), SCARF)
    return canvas.pixels


def pushing(frame: int) -> Picture:
    def foot(angle: float) -> Point:
        return (-6 + 4.5 * cos(angle), max(0, -sin(angle)) * 2)

    phase = frame * pi / 2
    pose = Pose((foot(phase), foot(phase + pi)), ((13, 0), (9, -4)), 2 + frame % 2, 2, (-11, 5), phase)
    return figure(pose, DETERMINED)


def dashing(frame: int) -> Picture:
    canvas = Canvas(FRAME, FRAME)
    for left, y, length in ((1, 13, 13), (0, 30, 7), (5, 42, 14)):
        canvas.fill(canvas.line((left + frame * 3, y), (left + length - frame, y)), WHITE)
    pose = Pose(((-12, 6 + frame), (-5, 3 + frame)), ((-8, -1), (11, -1)), 1, 8, (-21, -4), frame * pi)
    canvas.paste(figure(pose, DETERMINED), 0, 0)
    return canvas.pixels


def shooting(frame: int, upwards: bool) -> Picture:
    """The second frame is the recoil."""
    if upwards:
        pose = Pose(((-5, 0), (5, 0)), ((-5, 3), (5, -19 + frame)), 1 + frame, -6, (-6, 9), frame * pi)
    else:
        pose = Pose(((-5, 0), (6, 0)), ((-4, 3), (12 - frame, -4)), 0, -1 - frame, (-11, 3), frame * pi)
    return figure(pose, LOOKING_UP if upwards else DETERMINED)


def sheet() -> Picture:
    idle = [
        Pose(((-3, 0), (4, 0)), ((-2, 4), (4, 4)), bob, scarf=(-8, 6), flutter=frame * pi / 2)
        for frame, bob in enumerate((0, 0, 1, 1))
    ]
    fall = [
        Pose(((-5, 1 + step), (6, 3 - step)), ((-8, -2 - step), (9, -3 + step)), -1, 0, (-12, -9), step * pi)
        for step in (0, 1)
    ]
    skid = [Pose(((3, 0), (10, 0)), ((-7, 1 + step), (8, -1 - step)), 2, -4, (-9, -4), step * pi) for step in (0, 1)]
    hurt = [
        Pose(((1, 2 + step), (9, 5 + step)), ((-8, 1 - step), (9, -4)), 0, -4 - step, (-8, -7), step * pi)
        for step in (0, 1)
    ]
    rows = [
        [figure(pose) for pose in idle],
        [figure(stride(frame, running=False)) for frame in range(8)],
        [figure(stride(frame, running=True)) for frame in range(8)],
        [ball(frame) for frame in range(4)],
        [figure(pose) for pose in fall],
        [figure(pose) for pose in skid],
        [figure(pose, WINCING) for pose in hurt],
        [slumped(frame) for frame in range(2)],
        [climbing(frame) for frame in range(4)],
        [pushing(frame) for frame in range(4)],
        [dashing(frame) for frame in range(2)],
        [shooting(frame, upwards=False) for frame in range(2)],
        [shooting(frame, upwards=True) for frame in range(2)],
    ]
    return grid(rows)
