"""Regenerates the sample's tilesets, backgrounds and music, and the sprites and sounds built into the game.

Needs numpy, pillow and oggenc (from vorbis-tools): python assets/source/generate.py
"""

from pathlib import Path

import backgrounds
import sprites
import tileset
from audio import music, sounds


def main() -> None:
    assets = Path(__file__).resolve().parent.parent
    game = assets.parent / "runtime/game"
    sprites.write(game / "art", game.parent / "sim" / "font.png")
    tileset.write(assets / "tilesets")
    backgrounds.write(assets / "backgrounds")
    sounds.write(game / "sounds")
    music.write(assets / "music")


if __name__ == "__main__":
    main()
