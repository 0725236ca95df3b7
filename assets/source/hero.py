"""The player: a pika in climbing gear. The head is drawn pixel by pixel and the limbs are posed."""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Mask, Picture, Point, border, from_text, grow, rim
from palette import BLUE, FUR, GOLD, INK, PINK, SCARF, WHITE, WOOD

FRAME = 48
SOLE = 43

COLOURS = {"d": FUR[0], "f": FUR[1], "l": FUR[2], "c": FUR[3], "q": PINK[0], "p": PINK[1], "k": INK, "w": WHITE}
HEAD = [
    "..cccc.....cccc.....",
    ".cllllc...cffffc....",
    "clpppllc..fdqqfc....",
    "cpqqpplc..fdqqdf....",
    "cpqqqpldllllldd.....",
    "lfpqqpllllllllll....",
    ".ffppflllllllllll...",
    "..dfffllllllllllll..",
    "..dffffllkkllllkkl..",
    ".dffffflkwkklllwkl..",
    ".dffffflkwkklllkkl..",
    "ddffffflkkkklcckkcc.",
    ".dfffffflkkccccccqqk",
    "ddffffpppccccccccckk",
    ".ddffffppccckcccccc.",
    "..ddffflccccckkkcc..",
    "....dddfllcccccc....",
]


@dataclass(frozen=True)
class Pose:
    """Feet and hands are (near, far). A foot's y is its lift off the ground; hands are relative to the shoulder."""

    feet: tuple[Point, Point]
    hands: tuple[Point, Point]
    bob: int = 0
    lean: int = 0
    scarf: Point = (-8, 7)
    flutter: float = 0


def part(canvas: Canvas, mask: Mask, ramp: tuple[int, ...], shadow: int = 1) -> None:
    canvas.fill(grow(mask), INK)
    canvas.bevel(mask, ramp, shadow)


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


def figure(pose: Pose) -> Picture:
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
    head = Canvas(FRAME, FRAME)
    head.paste(from_text(HEAD, COLOURS), 14 + pose.lean, y - 24)
    head.outline(INK)
    canvas.paste(head.pixels, 0, 0)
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
    rows = [
        [figure(pose) for pose in idle],
        [figure(stride(frame, running=False)) for frame in range(8)],
        [figure(stride(frame, running=True)) for frame in range(8)],
        [ball(frame) for frame in range(4)],
        [figure(pose) for pose in fall],
        [figure(pose) for pose in skid],
    ]
    canvas = Canvas(8 * FRAME, len(rows) * FRAME)
    for row, frames in enumerate(rows):
        for column, picture in enumerate(frames):
            canvas.paste(picture, column * FRAME, row * FRAME)
    return canvas.pixels
