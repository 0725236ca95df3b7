"""The pictures, tiles and sounds of Pip's Orchard. `layout` names the tiles."""

from pathlib import Path

from . import backdrops, font, hero, music, screens, scripted, sounds, sprites, tiles


def write(folder: Path) -> None:
    for module in (hero, sprites, scripted, font, backdrops, screens):
        module.write(folder / "art")
    tiles.write(folder / "tilesets")
    sounds.write(folder / "sounds")
    music.write(folder / "music")
