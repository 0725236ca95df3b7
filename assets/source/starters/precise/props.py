"""What the hero finds, lights, reads and talks to."""

from pathlib import Path

import numpy as np

from canvas import Canvas, Picture, grow, rim, save

from . import colours as c
from .drawing import grid, outlined, placed, recoloured, save_row

STAR = grid("....f.... ...f8g... ...f8g... fff888ffg .gf888fc. ..gfffc.. ..ffgfg.. .fgc.cgg. .gc...cc.")
STAR_TURNING = grid("..f.. ..8g. .f8g. ff8fg gf8fc .ffc. .fgg. fgcgg gc.cc")
STAR_EDGE = grid(".f. .8. f8g f8g f8g f8g ffg gfc .g.")
FEATHER = grid("""
    .......888 .....88f8g ....88f8fg ...88f8fg. ..88f8ffg. ..8f8ffg.. ..f8fgg... ..8gg..... .8........ 7.........
""")
SPARK = grid("...p... ...pp.. ..ppi.. .pp8pi. pp888pi ip888it ipp8pit .iiiit.")
LAMP = grid("""
    ....6.... ...888... ..87776.. .5555544. ..4sss4.. ..4sss4.. ..4sts4.. ..4s5s4.. ...554... ....5....
    ..55544.. ....5.... ....5.... ....5.... ....5.... ....5.... ...654... ...554... ..65544..
""")
FLAMES = ("gfg f8f f8f g8g", "fgg f8f 88f f8g", "ggg gff f8f g8f", "ggf f8f f88 g8f")
SIGN = grid("""
    .88888877.. ccc8cccc7cb cbbbbbbbbbw cbSSbSSSbbw cbbbbbbbbbw cbSSSbSbbbw bwwwwwwwwww ....bw..... ....cb..... ....cb.....
""")
ASTRONOMER = """
    .....tt..... ....titti... ....tfts.g.. ...ittts.... ...ittfss... .iiitttttss. ...7SSSSS... ...7g0gg0...
    ...7SSrrS... ..t788888... .itt78887t.. .ittt888tS.. .iSttt8tts.. .ittftttts.. .itttttfss.. ..ww...ww...
"""


def checkpoint() -> list[Picture]:
    dark = outlined(placed(16, 24, (LAMP, 4, 5)))
    frames = [dark]
    for i, flame in enumerate(FLAMES):
        canvas = Canvas(16, 24)
        reach = 6.2 + i % 2
        canvas.fill(canvas.ellipse(8.5, 11, reach, reach) & ((canvas.x + canvas.y) % 2 == 0), c.COPPER)
        canvas.paste(recoloured(dark, {"4": "c", "5": "g", "6": "f"}), 0, 0)
        canvas.paste(grid(flame), 7, 9)
        frames.append(canvas.pixels)
    return frames


def doorway(frame: int) -> Picture:
    """An arch with stairs that lead up into the light."""
    canvas = Canvas(24, 24)
    opening = canvas.ellipse(12, 11, 6, 6) | canvas.box(6, 11, 12, 13)
    arch = canvas.ellipse(12, 11, 10, 10) | canvas.box(2, 11, 20, 13)
    canvas.bevel(arch, (c.SLATE, c.STEEL, c.SNOW))
    angle = np.arctan2(canvas.y - 11, canvas.x - 12)
    joints = np.where(canvas.y > 11, canvas.y % 4 < 1, np.abs(np.sin(angle * 3.5)) < 0.24)
    canvas.fill(arch & joints & ~rim(arch, 0, -1), c.SLATE)
    canvas.fill(grow(opening), c.WINE)
    glow = np.hypot(canvas.x - 12, canvas.y - 13) / (3.4 + 0.4 * np.sin(frame * np.pi / 2))
    canvas.shade(opening, (c.SNOW, c.FLAME, c.GOLD), glow + canvas.dither() * 0.5)
    for step in range(4):
        stair = opening & canvas.box(6 + 3 * step, 22 - 2 * step, 12, 12)
        canvas.fill(stair, c.RUST)
        canvas.fill(stair & (canvas.y < 23 - 2 * step), c.COPPER)
    canvas.paste(grid(".g. gfg .g."), 11, 1)
    canvas.outline(c.INK)
    return canvas.pixels


def great_lamp(frame: int) -> Picture:
    """Dark in frame 0, and lit in the others."""
    lamp = Canvas(48, 48)
    brass = (c.RUST, c.COPPER, c.GOLD)
    glass = lamp.polygon((14, 17), (34, 17), (31, 35), (17, 35))
    glow = np.hypot(lamp.x - 24, lamp.y - 26) / (3.6 + 0.4 * (frame % 2)) + lamp.dither() * 0.5
    lamp.shade(glass, (c.SNOW, c.FLAME, c.GOLD) if frame else (c.TEAL, c.SEA, c.DEEP), glow)
    for top, bottom in ((14, 17), (34, 31)):
        lamp.fill(lamp.stroke((top, 17), (bottom, 35), 1), c.COPPER)
    lamp.bevel(lamp.box(22, 37, 4, 8) | lamp.box(15, 35, 18, 3) | lamp.box(17, 45, 14, 3), brass)
    lamp.bevel(lamp.ellipse(24, 17, 12, 7) & (lamp.y < 17) | lamp.ellipse(24, 9, 2, 2), brass)
    lamp.outline(c.INK)
    canvas = Canvas(48, 48)
    if frame:
        reach = np.hypot(canvas.x - 24, canvas.y - 25) / (22 + frame % 2)
        canvas.fill(canvas.dither() < 1.6 * (1 - reach), c.COPPER)
    canvas.paste(lamp.pixels, 0, 0)
    return canvas.pixels


def stardust(frame: int) -> Picture:
    """Motes that rise, in a picture that repeats."""
    canvas = Canvas(32, 32)
    for i, (x, y) in enumerate(((3, 5), (12, 22), (20, 11), (27, 29))):
        is_bright = (frame + 4 * i) % 16 < 3
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)) if is_bright else ():
            canvas.pixels[(y - 2 * frame + dy) % 32, x + dx] = c.TEAL
        canvas.pixels[(y - 2 * frame) % 32, x] = c.PALE if is_bright else c.ICE
    return canvas.pixels


def floating(picture: Picture, rise: int) -> Picture:
    height, width = picture.shape
    return outlined(placed(16, 16, (picture, (17 - width) // 2, (17 - height) // 2 - rise)))


def astronomer() -> list[Picture]:
    man = grid(ASTRONOMER)
    nodding = placed(12, 16, (man[10:], 0, 10), (man[:10], 0, 1))
    return [outlined(placed(16, 24, (frame, 2, 8))) for frame in (man, man, nodding, nodding)]


def portrait() -> Picture:
    canvas = Canvas(32, 32)
    canvas.pixels[:] = c.NAVY
    canvas.fill(canvas.ellipse(16, 17, 14, 14), c.INDIGO)
    man = Canvas(32, 32)
    man.bevel(man.ellipse(16, 33, 14, 9), (c.SEA, c.TEAL, c.ICE))
    man.bevel(man.ellipse(16, 18, 10.5, 6), (c.MIST, c.FROST, c.FROST))
    man.bevel(man.polygon((8, 19), (23, 19), (22, 26), (17, 31), (14, 31), (9, 26)), (c.MIST, c.FROST, c.FROST))
    face = """
        rrrrrrrrrrrrrrrr S8888SSSSSS8888S 88SggSSSSSSggS88 SSg88gSSSSg88gSS SgS80SggggS80SgS SSg80gSSSSg80gSS
        SrrggSSrrSSggrrS SrrSSSrrrrSSSrrS .S8888CrrC8888S. 8888888778888888 88877.wwww.77888 .7.....rr.....7.
    """
    man.paste(grid(face), 8, 12)
    for x, y in ((12, 25), (16, 26), (19, 25)):
        man.fill(man.box(x, y, 1, 3), c.MIST)
    man.bevel(man.polygon((8, 10), (13, 2), (19, 1), (25, 4), (20, 4), (23, 10)), (c.SEA, c.TEAL, c.ICE))
    man.bevel(man.ellipse(16, 10.5, 12.5, 2), (c.SEA, c.TEAL, c.ICE))
    man.paste(grid(".f. fff .f."), 14, 4)
    man.paste(grid("fg gc"), 25, 5)
    canvas.paste(outlined(man.pixels), 0, 0)
    for x, y in ((3, 4), (6, 2), (29, 15), (2, 20)):
        canvas.pixels[y, x] = c.MIST
    return canvas.pixels


def write(folder: Path) -> None:
    rises = (0, 0, 1, 1, 1, 0, 0, -1)
    turns = (STAR, STAR, STAR, STAR, STAR, STAR_TURNING, STAR_EDGE, np.fliplr(STAR_TURNING))
    save_row([floating(star, rise) for star, rise in zip(turns, rises, strict=True)], folder / "gem.png")
    save_row([floating(FEATHER, rise) for rise in (0, 1, 0, -1)], folder / "item.png")
    sparks = [floating(np.fliplr(SPARK) if i % 2 else SPARK, i // 2) for i in range(4)]
    ghost = np.where(sparks[0] == c.INK, np.uint32(c.TEAL), np.uint32(0))
    save_row([*sparks, ghost], folder / "dash_refill.png")
    save_row(checkpoint(), folder / "checkpoint.png")
    save_row([doorway(frame) for frame in range(4)], folder / "level_exit.png")
    save_row([great_lamp(frame) for frame in range(3)], folder / "great_lamp.png")
    save_row([stardust(frame) for frame in range(16)], folder / "stardust.png")
    save(outlined(placed(16, 16, (SIGN, 3, 6))), folder / "sign.png")
    save_row(astronomer(), folder / "talker.png")
    save(portrait(), folder / "portrait.png")
    dots = ("838888888", "838838888", "838838838")
    bubbles = [grid(f".8888888. 888888888 {row} 888888888 .7788777. ...87.... ...7.....") for row in dots]
    save_row([outlined(placed(12, 10, (bubble, 2, 1))) for bubble in bubbles], folder / "speech.png")
