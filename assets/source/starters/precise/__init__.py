"""The art and sound of Night Climb: a lamplighter climbs an observatory tower on a snowy night."""

from pathlib import Path

from . import backgrounds, effects, font, hero, machines, music, props, screens, scripted, sounds, tileset


def write(folder: Path) -> None:
    for pictures in (backgrounds, effects, font, hero, machines, props, screens, scripted):
        pictures.write(folder / "art")
    tileset.write(folder / "tilesets")
    sounds.write(folder / "sounds")
    music.write(folder / "music")
