"""The palette: three ramps from dark to light, and a few accents."""

INK, NIGHT, NAVY, INDIGO, SLATE = 0x0C0A1C, 0x15142F, 0x1F2148, 0x2D3162, 0x434A82
STEEL, MIST, FROST, SNOW = 0x6771A9, 0x97A5D1, 0xCBDCF2, 0xF6FAFF
DEEP, SEA, TEAL, ICE, PALE = 0x12293F, 0x1A4359, 0x2B7387, 0x55B9CC, 0xA6EEEC
PLUM, WINE, RUST, COPPER, GOLD, FLAME = 0x28162F, 0x47243F, 0x83433F, 0xC07543, 0xF5B54C, 0xFFEE9F
CRIMSON, RED, ROSE, SKIN = 0x9E2848, 0xEA4450, 0xFF8E8E, 0xFFD2AE
DUSK, MAUVE, HEATHER = 0x41345F, 0x6B527F, 0xA07F9F

# What each character of a text grid stands for.
KEYS = {
    **dict(zip("012345678", (INK, NIGHT, NAVY, INDIGO, SLATE, STEEL, MIST, FROST, SNOW), strict=True)),
    **dict(zip("dstip", (DEEP, SEA, TEAL, ICE, PALE), strict=True)),
    **dict(zip("uwbcgf", (PLUM, WINE, RUST, COPPER, GOLD, FLAME), strict=True)),
    **dict(zip("CRrS", (CRIMSON, RED, ROSE, SKIN), strict=True)),
    **dict(zip("DMH", (DUSK, MAUVE, HEATHER), strict=True)),
}
