"""The art, tiles and sound of Dune Rush, the starter about slopes, loops and speed."""

from pathlib import Path

import numpy as np

from canvas import save
from starters.momentum import backdrops, creatures, effects, font, hero, music, props, screens, scripted, sounds, tiles


def write_art(folder: Path) -> None:
    strips = {
        "gem": props.coin(),
        "energy": props.energy(),
        "feather": props.feather(),
        "achievement": props.achievement(),
        "checkpoint": props.checkpoint(),
        "level_exit": props.level_exit(),
        "spring": props.spring(),
        "platform": props.platform(),
        "gate": props.gate(),
        "switch": props.switch(),
        "sign": props.sign(),
        "saw": props.saw(),
        "round_bumper": props.round_bumper(),
        "scarab": creatures.scarab(),
        "vulture": creatures.vulture(),
        "sinking_raft": scripted.sinking_raft(),
        "pool": scripted.pool(),
        "bomb_dropper": scripted.bomb_dropper(),
        "bomb": scripted.bomb(),
        "race_flag": scripted.race_flag(),
    } | {effect.__name__: effects.play(effect) for effect in effects.EFFECTS}
    pictures = {name: np.hstack(frames) for name, frames in strips.items()}
    pictures |= {"hero": hero.sheet(), "font": font.sheet()} | backdrops.layers() | screens.pictures()
    for name, picture in pictures.items():
        save(picture, folder / f"{name}.png")


def write(folder: Path) -> None:
    write_art(folder / "art")
    tiles.write(folder / "tilesets")
    sounds.write(folder / "sounds")
    music.write(folder / "music")
