"""The scarab and the vulture. Plum marks them as foes."""

from canvas import Canvas, Picture
from starters.momentum.colours import BRASS, INK, PLUM
from starters.momentum.drawing import grid, inked, part

SCARAB = grid("""
    ...................Y
    .....334444.......yY
    ...334ww44433.....yo
    ..3344w4333333...yyo
    .233433333y3332.yyo
    .23333333yYy332k2yo
    2233333333y3332k3332
    222333333333322k3wwR2
    122223333332222k2wwR2
    112222222222221k22222
    oyyyyyyyyyyyyyok1221y
    .bbbbbbbbbbbbb...11.y
""")
VULTURE = grid("""
    .....................pPPP
    ....................pPkkPP
    ....................pPwRPYYy
    ................ww..pPPPyyyyy
    ........222222.wwwwppp.pooooy
    33....22333332wwwwppp.......o
    2332222333333wwwwwlp
    .222222222222lwwwwl
    2211122222221.llll
    .....1111111
    .......o.o
    ......oo.oo
""")


def scarab() -> list[Picture]:
    frames = []
    for frame in range(4):
        canvas = Canvas(24, 24)
        for index, x in enumerate((5, 10, 15)):
            step = (frame + index * 2) % 4
            toe = (x + (2, 0, -2, 0)[step], 22 - (step == 3))
            canvas.fill(canvas.line((x, 18), (x - 1, 20), toe, (toe[0] + 1, toe[1])), BRASS[2])
        canvas.outline(INK)
        canvas.paste(inked(SCARAB), 0, 6 + frame % 2)
        frames.append(canvas.pixels)
    return frames


def vulture() -> list[Picture]:
    frames = []
    for lift, bob in ((13, 1), (8, 1), (-5, 0), (-11, -1), (-6, -1), (7, 0)):
        canvas = Canvas(32, 28)
        y = 15 + bob
        canvas.paste(inked(VULTURE), 0, y - 7)
        wrist = (14.0, y - lift * 0.7)
        wing = canvas.stroke((13, y), wrist, 2.5, 2) | canvas.polygon((8, y), (14, y), wrist, (7, y - lift * 0.7))
        for feather in range(3):
            tip = (5.0 - feather * 1.5, y - lift * (1 - feather * 0.27))
            wing |= canvas.stroke((13, y - lift * (0.7 - feather * 0.25)), tip, 1.8, 0.9)
        part(canvas, wing, PLUM[:3])
        canvas.fill(wing & (canvas.x < 7), PLUM[3])
        frames.append(canvas.pixels)
    return frames
