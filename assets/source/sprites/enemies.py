"""The beetle, the frog, the bat and the spitter plant."""

from math import cos, pi, sin

from canvas import Canvas, Picture, Point, from_text, grow
from palette import AMETHYST, FUR, GOLD, GRASS, INK, PINK, STONE, WHITE
from sprites.brush import EMBER, blob, grid, mirrored, part, tint

COLOURS = {"k": INK, "w": WHITE, "y": GOLD[2], "o": EMBER[2]}
BLOOM = (AMETHYST[1], *PINK)


def beetle(frame: int) -> Picture:
    canvas = Canvas(32, 32)
    bob = frame % 2
    part(canvas, canvas.ellipse(14, 23 + bob, 10, 3), AMETHYST[:3])
    for index, hip in enumerate((6, 13, 20)):
        phase = frame * pi / 2 + index * pi
        x, y = hip + round(cos(phase) * 1.6), 30 - (sin(phase) < -0.5) * 2
        leg = canvas.stroke((hip, 24), (x, y), 1.1) | canvas.box(x - 1, y - 1, 4, 2)
        part(canvas, leg, AMETHYST[2:])
    blob(canvas, canvas.path([(26, 19 + bob), (29, 14 + bob), (29, 10 + bob), (27, 6 + bob)], 2.4, 0.7), STONE[3:])
    blob(canvas, canvas.ellipse(24.5, 21 + bob, 5.6, 5), AMETHYST[:4])
    shell = canvas.ellipse(12, 20 + bob, 11, 12.5) & (canvas.y < 23 + bob)
    blob(canvas, shell, EMBER[:4])
    for x, y, radius in ((6, 17, 1.9), (13, 19, 1.9), (14, 13, 1.9)):
        canvas.fill(canvas.ellipse(x, y + bob, radius, radius), EMBER[0])
    canvas.fill(shell & canvas.line((17, 10 + bob), (19, 15 + bob), (19, 22 + bob)), EMBER[0])
    canvas.fill(canvas.line((6, 12 + bob), (8, 10 + bob), (10, 10 + bob)), EMBER[5])
    part(canvas, canvas.stroke((2.5, 23 + bob), (20.5, 23 + bob), 1.1), (GOLD[0], GOLD[1], GOLD[2]))
    canvas.paste(from_text(["kk...", "wwkk.", "wwwkk", "wwwkw", ".www."], COLOURS), 24, 18 + bob)
    return canvas.pixels


def frog(frame: int) -> Picture:
    canvas = Canvas(32, 32)
    hx, hy = ((21, 17), (21, 18), (21, 11), (21, 18))[frame]
    rump = ((12, 23), (12, 23.5), (13, 17), (11, 14))[frame]
    sitting: list[Point] = [(10, 25), (5, 29.5), (14, 30)]
    leaping: list[list[Point]] = [[(10, 20), (7, 25), (3, 29.5)], [(8, 14), (4, 10), (2.5, 4)]]
    hind = [sitting, sitting, *leaping][frame]
    fore = ([(19, 24), (19, 29.5), (22, 30)],) * 2 + ([(20, 17), (21, 22), (19, 24)], [(18, 23), (20, 28), (23, 30)])
    part(canvas, canvas.path([(x + 5, y) for x, y in fore[frame]], 1.4, 1), GRASS[1:4])
    if frame > 1:
        part(canvas, canvas.path([(x + 5, y + 0.5) for x, y in hind], 2.2, 1), GRASS[1:4])
    blob(canvas, canvas.ellipse(hx + 4.5, hy - 5, 3, 3.4), GRASS[2:5])
    body = canvas.stroke(rump, (hx - 2, hy + 1), 7 if frame < 2 else 5.5, 6.5) | canvas.ellipse(hx + 1, hy, 8.6, 5.5)
    throat = canvas.ellipse(hx + 2, hy + 4, *((7, 5) if frame == 1 else (5.5, 3.5)))
    body |= throat | canvas.ellipse(hx - 1, hy - 5, 4.4, 4.4)
    blob(canvas, body, GRASS[2:])
    canvas.bevel(body & canvas.ellipse(hx + 3, hy + 7, 9, 7) & (canvas.y > hy + 2), (FUR[1], FUR[3], FUR[2]), 2)
    canvas.fill(canvas.line((hx - 3, hy + 2), (hx - 1, hy + 1), (hx + 9, hy + 1)), INK)
    for x, y in ((-2, -3), (2, -4.5), (3, -0.5)):
        canvas.bevel(canvas.ellipse(rump[0] + x, rump[1] + y, 1.6, 1.3) & body, EMBER[1:4], 0)
    thigh = canvas.ellipse(10, 25, 5, 4.2) if frame < 2 else canvas.stroke(hind[0], hind[1], 3.2, 2)
    blob(canvas, canvas.path(hind, 2.2, 1.1) | thigh, GRASS[2:5])
    part(canvas, canvas.path(fore[frame], 1.6, 1), GRASS[2:5], 0)
    for toe in (hind[-1], fore[frame][-1]):
        canvas.fill(canvas.ellipse(toe[0], toe[1], 1.5, 1.1), EMBER[2])
    canvas.paste(from_text(["kkk...", "kyykkk", "kyykyk", "koykyk", ".kkkk."], COLOURS), hx - 4, hy - 7)
    canvas.fill(canvas.box(hx + 7, hy - 2, 1, 1), GRASS[0])
    return canvas.pixels


def bat(frame: int) -> Picture:
    canvas = Canvas(32, 32)
    y = (17, 16, 14, 15)[frame]
    wings: list[list[Point]] = [
        [(7, 8), (2, 2), (3, 8), (1, 13), (5, 14), (5, 19), (9, 19)],
        [(6, 9), (1, 13), (1, 19), (4, 17), (6, 21), (8, 18), (10, 20)],
        [(5, 14), (1, 20), (3, 28), (5, 24), (8, 26), (9, 21), (11, 21)],
        [(7, 9), (2, 13), (2, 22), (5, 19), (7, 22), (9, 19), (10, 20)],
    ]
    wrist, *edge = wings[frame]
    wing = mirrored(canvas.polygon((12, y - 2), wrist, *edge, (13, y + 4)))
    part(canvas, wing, (PINK[0], PINK[1], PINK[1]), 2)
    for tip in edge[1::2] if frame else edge[2::2]:
        canvas.fill(wing & mirrored(canvas.line(wrist, tip)), PINK[0])
    bone = mirrored(canvas.line((12, y - 2), wrist, edge[0]))
    canvas.bevel(grow(bone) & wing, AMETHYST[1:4])
    part(canvas, mirrored(canvas.box(13, y + 6, 2, 3)), PINK)
    ears = mirrored(canvas.polygon((11, y - 2), (10, y - 9), (14, y - 5)))
    blob(canvas, canvas.ellipse(16, y, 6.4, 5.6) | canvas.ellipse(16, y + 3, 4.5, 4.4) | ears, AMETHYST[1:4])
    canvas.fill(mirrored(canvas.polygon((11, y - 5), (11, y - 6), (12, y - 5))), PINK[2])
    face = ["kk....kk", "yyk..kyy", "yyykkyyy", ".yy..yy.", "........", ".kkkkkk.", "..w..w..", "..w..w.."]
    canvas.paste(from_text(face, COLOURS), 12, y - 3)
    return canvas.pixels


def spitter(frame: int) -> Picture:
    canvas = Canvas(32, 32)
    x, y, wide, tall = ((15, 12, 8, 7.5), (16, 13, 8, 7.5), (14, 13, 9.6, 9.4), (17, 13, 8.5, 6.2))[frame]
    part(canvas, canvas.path([(16, 29), (13, 25), (12, 21), (x - 2, y + 3)], 2, 1.6), GRASS[2:5])
    for side in (-1, 1):
        tip = (16 + side * 13.5, 23 + frame % 2)
        middle = (16 + side * 7, 27.5)
        blob(canvas, canvas.stroke((16, 30), middle, 1, 3) | canvas.stroke(middle, tip, 3, 0.6), GRASS[2:])
        canvas.fill(canvas.line((16 + side * 2, 29), (16 + side * 7, 27), (16 + side * 10, 25)), GRASS[1])
    for dx, dy in ((-1, 0.3), (-0.85, -0.55), (-0.25, -1)):
        reach = 1.28 if frame == 2 else 1.42
        part(canvas, canvas.stroke((x, y), (x + dx * wide * reach, y + dy * tall * reach), 4.5, 0.7), GRASS[3:])
    mouth, gape = x + wide + (2.5, 2.5, 2, 2)[frame], (4, 4, 2.8, 6.4)[frame]
    bulb = canvas.ellipse(x, y, wide, tall)
    blob(canvas, bulb | canvas.stroke((x, y + 1), (mouth - 1, y + 1), 4, 2.4), BLOOM)
    for dx, dy in ((-0.55, 0.1), (-0.15, 0.55), (-0.3, -0.5)):
        spot = canvas.ellipse(round(x + dx * wide), round(y + dy * tall), 1.7, 1.7)
        canvas.fill(spot, FUR[3] if dy < 0 else PINK[2])
    lips = canvas.ellipse(mouth, y + 1, 2.4 + (frame == 3), gape)
    tint(canvas, grow(grow(lips)), BLOOM, -1)
    blob(canvas, lips, GOLD[:3])
    canvas.fill(canvas.ellipse(mouth + 0.6, y + 1, 1 + (frame == 3), gape - 1.6), INK)
    eye = ["kk...", "..kkk", "kk..."] if frame == 2 else ["kk...", "kwkkk", "kwwkk", ".kkk."]
    canvas.paste(from_text(eye, COLOURS), x + 1, y - 3)
    return canvas.pixels


def sheet() -> Picture:
    return grid([draw(frame) for frame in range(4)] for draw in (beetle, frog, bat, spitter))
