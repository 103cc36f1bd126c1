"""Writes levels/schema/ from the games' level types. Run it after changing one.

python tools/schemas.py
"""

import json
from pathlib import Path

from boardgames.engine.editing.schema import schema_of
from boardgames.games import CATALOG
from boardgames.storage.folders import BUNDLED_LEVELS


def schema_files() -> dict[Path, str]:
    return {
        BUNDLED_LEVELS / "schema" / f"{game.id}.schema.json": json.dumps(schema_of(game), indent=2) + "\n"
        for game in CATALOG.values()
    }


def main() -> None:
    for path, text in schema_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
        print(path)


if __name__ == "__main__":
    main()
