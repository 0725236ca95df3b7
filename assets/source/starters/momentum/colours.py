"""Every colour of Dune Rush. Ramps run from dark to light. Turquoise marks the hero and whatever helps."""

from palette import Ramp

INK = 0x2A1230
WHITE = 0xFFFDF2

SAND: Ramp = (0x6E2F2A, 0xA9552F, 0xC46C34, 0xD27E3A, 0xE39A45, 0xF5BC55, 0xFFD978, 0xFFF1B5)
CLAY: Ramp = (0x3F1530, 0x6B2236, 0x8A2D38, 0xA13A3A, 0xC4523E, 0xE87F4E, 0xFAAB6B, 0xFFD9A0)
IRON: Ramp = (0x170F28, 0x221D3C, 0x2D2C4E, 0x393D60, 0x505B7E, 0x8190AB, 0xBDC9D6, 0xEEF4F2)
BRASS: Ramp = (0x5E3226, 0x9C5A28, 0xD6922E, 0xFFCB3D, 0xFFF1B5)
TEAL: Ramp = (0x17456B, 0x14808F, 0x22BDB4, 0x8CF2D8)
RED: Ramp = (0x7D1838, 0xCC2B45, 0xFF5C4D, 0xFFA98A)
SKIN: Ramp = (0xB9695E, 0xF2B08A, 0xFFE0B8)
CACTUS: Ramp = (0x1B4740, 0x2A7A4A, 0x58B04E, 0xB0DE6A)
PLUM: Ramp = (0x3B1F57, 0x643391, 0x9B55C9, 0xDDA0F0)
PINK = 0xF2748C

# The letters of the text grids.
KEY = {
    "k": INK,
    "w": WHITE,
    "p": PINK,
    **dict(zip("dsl", SKIN, strict=True)),
    **dict(zip("nutT", TEAL, strict=True)),
    **dict(zip("mrRP", RED, strict=True)),
    **dict(zip("aboyY", BRASS, strict=True)),
    **dict(zip("1234", PLUM, strict=True)),
}
