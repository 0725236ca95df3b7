"""Every picture that is built into the game."""

from pathlib import Path

from canvas import save
from sprites import boss, enemies, font, hero, landmarks, mechanisms, particles, parts, portraits, props, treasures
from sprites.brush import grid


def write(folder: Path, font_path: Path) -> None:
    save(font.sheet(), font_path)
    sheets = {
        "ball": mechanisms.ball(),
        "boss": boss.sheet(),
        "checkpoint": grid([map(landmarks.checkpoint, range(5))]),
        "crate": mechanisms.crate(),
        "door": grid([map(landmarks.door, (False, True))]),
        "effects": particles.sheet(),
        "enemies": enemies.sheet(),
        "gate": grid(map(mechanisms.gate, (False, True))),
        "goal": grid([map(landmarks.goal, range(5))]),
        "hazards": mechanisms.hazards(),
        "hero": hero.sheet(),
        "hud": portraits.hud(),
        "icon": props.icon(),
        "items": treasures.items(),
        "parts": parts.sheet(),
        "pickups": treasures.pickups(),
        "pivot": mechanisms.pivot(),
        "plank": mechanisms.plank(),
        "plate": grid([map(mechanisms.plate, (False, True))]),
        "platform": props.platform(),
        "shots": particles.shots(),
        "sign": landmarks.sign(),
        "spring": props.spring(),
        "switch": grid([map(mechanisms.switch, (False, True))]),
    }
    for name, picture in sheets.items():
        save(picture, folder / f"{name}.png")
