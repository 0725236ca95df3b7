"""Regenerates the art and sound of the sample and the starters, and the sprites and sounds built into the game.

Needs numpy, pillow and oggenc (from vorbis-tools): python assets/source/generate.py
"""

from pathlib import Path

import backgrounds
import sprites
import tileset
from audio import music, sounds
from starters import classic, momentum, precise


def main() -> None:
    assets = Path(__file__).resolve().parent.parent
    game = assets.parent / "runtime/game"
    sprites.write(game / "art", game.parent / "sim" / "font.png")
    tileset.write(assets / "tilesets")
    backgrounds.write(assets / "backgrounds")
    sounds.write(game / "sounds")
    music.write(assets / "music")
    precise.write(assets / "starters/precise")
    classic.write(assets / "starters/classic")
    momentum.write(assets / "starters/momentum")


if __name__ == "__main__":
    main()
