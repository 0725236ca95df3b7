"""The armadillo courier: a drawn head and satchel on a posed body."""

from dataclasses import dataclass

import numpy as np

from canvas import Canvas, Picture, Point, rim, shift
from starters.momentum.colours import BRASS, INK, RED, SAND, SKIN, TEAL, WHITE
from starters.momentum.drawing import around, grid, inked, part, polar

SIZE, COLUMNS = 40, 8

EARS = grid("""
    dd...ss
    dpd..sps
    dpd..spps
    .dpd.spps
    .dpd.spps
    ..dd..sps
""")
SWEPT_EARS = grid("""
    .
    ..sss
    ..sppss
    dd.sppps
    dpddsppps
    .dppdssps
""")
HEAD = grid("""
    ...utTTTT
    .uutttttTTT
    uuttttttttTT
    uudsswwwwutt
    udssswwkkwstt
    udssswwkkwsslll
    ddssswwkkwssssllkk
    ddspsswwwssssssskk
    .dsslksssssllldd
    ..dsllkkkkkdd
    ...ddllllld
""")
EYES = {
    "open": grid("."),
    "shut": grid("ssss sssss kssss skkkk .sss"),
    "keen": grid("kkss wkkkk wwkkw wwkkw .www"),
    "wide": grid("wwww wwwww wwkww wwwww .www"),
    "hurt": grid("kkss sskks ssssk sskks kkss"),
}
SATCHEL = grid("""
    .wwww
    yyyyyyy
    oyyRyyo
    booRoob
    booooob
    .bbbbb
""")
SHOES = {
    "flat": grid(".wwR rRRRRP wwwwww"),
    "toe": grid("wRw wRR wRRR .wRP ..ww"),
    "heel": grid("...Pw ..RRw wRRRw rRRw .ww"),
}


@dataclass(frozen=True)
class Pose:
    """Feet and the hand are in the frame's pixels. `lean` moves the head forward and `bob` the body down."""

    near: tuple[int, int, str] = (17, 39, "flat")
    far: tuple[int, int, str] = (24, 39, "flat")
    hand: Point = (24, 29)
    lean: int = 0
    bob: int = 0
    eyes: str = "open"
    # How fast the air streams past, from 0 to 1, and the phase of what flutters in it.
    wind: float = 0
    flutter: float = 0


def leg(canvas: Canvas, hip: Point, foot: tuple[int, int, str], colour: int) -> None:
    x, y, kind = foot
    shoe = inked(SHOES[kind])
    part(canvas, canvas.stroke(hip, (x - 0.5, y - 3), 1.3), (colour,) * 3)
    canvas.paste(shoe, x - 4, y + 1 - len(shoe))


def figure(pose: Pose) -> Picture:
    canvas = Canvas(SIZE, SIZE)
    x, y = 18 + pose.lean / 3, 25 + pose.bob
    sway = np.sin(pose.flutter * 2 * np.pi)
    tail = canvas.path([(x - 4, y + 5), (x - 10, y + 7 - 3 * pose.wind), (x - 15, y + 4 + sway)], 2.4, 0.6)
    part(canvas, tail, TEAL[1:])
    canvas.fill(tail & (canvas.x % 3 < 1), TEAL[1])
    leg(canvas, (x + 3, y + 6), pose.far, SKIN[0])

    neck = (x + 1 + pose.lean / 2, y - 6)
    cloth = [(neck[0] - 4 * i, neck[1] - i * pose.wind * 1.3 + sway * (-1) ** i * (i > 1)) for i in range(5)]
    if pose.wind:
        part(canvas, canvas.path(cloth, 2.2, 1), RED[1:])
    part(canvas, canvas.ellipse(x + 2, y + 1, 5.5, 7), (SKIN[1], SKIN[2], SKIN[2]), 2)
    leg(canvas, (x, y + 6), pose.near, SKIN[1])
    slant = canvas.x - (y - canvas.y) * pose.lean / 14
    shell = (np.hypot((slant - x + 0.5) / 8.5, (canvas.y - y + 0.5) / 8.5) < 1) & (slant < x + 1.5)
    part(canvas, shell, TEAL[1:], 2)
    bands = polar(canvas, x + 9, y + 1)[1] * 19 % 1
    canvas.fill(shell & (bands > 0.72) & ~rim(shell, 0, 2), TEAL[3])
    canvas.fill(shell & (bands < 0.24), TEAL[0])
    canvas.fill(rim(shell, 1, 0), TEAL[1])
    canvas.paste(inked(SATCHEL), round(x) - 6, y + round(sway * pose.wind))

    left, top = 16 + pose.lean, y - 16 + max(pose.lean, 0) // 3
    part(canvas, canvas.stroke((left + 1, top + 11), (left + 8, top + 12), 1.7), RED[1:])
    head = Canvas(20, 16)
    head.paste(HEAD, 2, 5)
    head.paste(SWEPT_EARS if pose.wind > 0.5 else EARS, 0 if pose.wind > 0.5 else 1, 1 if pose.wind > 0.5 else 0)
    head.paste(EYES[pose.eyes], 7, 8)
    canvas.paste(inked(head.pixels), left - 3, top - 6)
    arm = canvas.stroke((x + 3, y - 1), pose.hand, 1.1) | canvas.ellipse(*pose.hand, 2, 2)
    part(canvas, arm, (SKIN[1], SKIN[1], SKIN[2]))
    return canvas.pixels


def stride(phase: float, reach: float, lift: float) -> tuple[int, int, str]:
    """A foot on its way round: back along the ground, then forward through the air."""
    forward, up = np.cos(phase * 2 * np.pi), max(-np.sin(phase * 2 * np.pi), 0)
    kind = "toe" if forward < -0.6 else "heel" if forward > 0.8 else "flat"
    return round(20 + reach * forward), round(39 - lift * up - (lift > 4) * 2 * (abs(forward) > 0.9)), kind


def gait(frame: int, fast: bool) -> Picture:
    phase = frame / 8
    reach, lift = (10, 6) if fast else (6, 3)
    bob = (0, 1, 0, -1)[frame % 4]
    swing = -np.cos(phase * 2 * np.pi)
    hand = (25 + 4 * swing, 28 + bob - 2 * swing) if fast else (23 + 3 * swing, 29 + bob - max(swing, 0))
    feet = stride(phase, reach, lift), stride(phase + 0.5, reach, lift)
    return figure(Pose(*feet, hand, 4 if fast else 1, bob, "keen" if fast else "open", float(fast), frame / 4))


def ball(turn: float, half_width: float = 10.5, half_height: float = 10.5) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    x, y = 20, 39 - half_height
    body = canvas.ellipse(x, y, half_width, half_height)
    reach, bearing = polar(canvas, x, y)
    swirl = (bearing - turn + reach / 90) % 1
    light = 1.0 + canvas.ellipse(x - 1, y - 2, half_width - 0.5, half_height - 1) + canvas.ellipse(x - 3, y - 5, 5, 3.5)
    canvas.shade(body, TEAL, np.where(swirl * 8 % 1 < 0.24, np.maximum(light - 2, 0), light))
    canvas.fill(body & (swirl < 0.125), RED[2])
    canvas.fill(body & (swirl < 0.125) & (light < 2), RED[1])
    part(canvas, canvas.ellipse(x, y, 3, 3), SKIN, edge=TEAL[0])
    canvas.fill(canvas.ellipse(*around((x, y), 2, turn + 0.5), 1.5, 1.5), BRASS[3])
    canvas.outline(INK)
    return canvas


def spin(frame: int) -> Picture:
    canvas = ball(frame / 4, 11.5 + frame % 2, 9.5 - frame % 2)
    reach, bearing = polar(canvas, 20, 30)
    canvas.fill((abs(reach - 14) < 0.7) & ((bearing - frame / 8) * 2 % 1 < 0.4) & (canvas.y < 36), WHITE)
    for index in range(3):
        age = (index + frame / 4) / 3
        puff = canvas.ellipse(10 - 7 * age, 38 - 10 * age, 3.2 - age, 3.2 - age)
        canvas.fill(shift(puff, 0, 1), SAND[4])
        canvas.fill(puff, SAND[7])
    return canvas.pixels


def down(frame: int) -> Picture:
    """Sat on the ground, seeing stars."""
    canvas = Canvas(SIZE, SIZE)
    canvas.paste(figure(Pose((27, 39, "heel"), (32, 39, "heel"), (21, 37), -1, 6, "hurt")), 0, 0)
    for star in range(2):
        x, y = around((0, 0), 1, frame / 8 + star / 2)
        canvas.paste(inked(grid(".y yYy .y")), round(20 + 9 * x), round(5 + 2 * y))
    return canvas.pixels


def frames() -> list[Picture]:
    """In the order of the states in talus.toml."""
    breaths = (0, 0, 1, 1, 0, 0, 1, 1)
    idle = [
        figure(Pose(hand=(24, 29 + bob), bob=bob, eyes="shut" if i == 6 else "open", flutter=i / 4))
        for i, bob in enumerate(breaths)
    ]
    poses = [Pose((15, 39, "toe"), (26, 34, "flat"), (29, 24), 1, -2, "open", 0.6, f) for f in (0.25, 0.75)]
    poses += [Pose((16, 37, "toe"), (26, 39, "heel"), (29, 23 + i), -1, -2, "wide", 0.5, 0.25 + i / 2) for i in (0, 1)]
    poses += [Pose((25, 39, "heel"), (31, 39, "heel"), (27, 26), -4, 2 + i, "wide", 0, i / 2) for i in (0, 1)]
    poses += [Pose((24, 37, "heel"), (30, 33 + i, "heel"), (28, 22), -4, -2, "hurt", 0.5, i / 2) for i in (0, 1)]
    return [
        *idle,
        *(gait(frame, fast) for fast in (False, True) for frame in range(8)),
        *(ball(frame / 8).pixels for frame in range(8)),
        *map(figure, poses),
        *map(spin, range(4)),
        *map(down, range(4)),
    ]


def sheet() -> Picture:
    pictures = frames()
    return np.vstack([np.hstack(pictures[first : first + COLUMNS]) for first in range(0, len(pictures), COLUMNS)])
