"""The art and sound of Night Climb: a lamplighter climbs an observatory tower on a snowy night."""

from pathlib import Path

from . import backgrounds, effects, font, hero, machines, music, props, screens, sounds, tileset


def write(folder: Path) -> None:
    for pictures in (backgrounds, effects, font, hero, machines, props, screens):
        pictures.write(folder / "art")
    tileset.write(folder / "tilesets")
    sounds.write(folder / "sounds")
    music.write(folder / "music")
