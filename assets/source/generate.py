"""Redraws the sample's art and the engine's built-in art. Needs numpy and pillow: python assets/source/generate.py"""

from pathlib import Path

import backgrounds
import font
import hero
import props
import tileset
from canvas import save


def main() -> None:
    assets = Path(__file__).resolve().parent.parent
    built_in = assets.parent / "runtime/game/art"
    tileset.write(assets / "tilesets")
    save(backgrounds.clouds(), assets / "backgrounds/clouds.png")
    save(backgrounds.mountains(), assets / "backgrounds/mountains.png")
    save(backgrounds.hills(), assets / "backgrounds/hills.png")
    save(hero.sheet(), built_in / "hero.png")
    save(props.spring(), built_in / "spring.png")
    save(props.platform(), built_in / "platform.png")
    save(props.icon(), built_in / "icon.png")
    save(font.sheet(), built_in / "font.png")


if __name__ == "__main__":
    main()
