"""Writes levels/schema/ from the games' level and campaign types. Run it after changing one.

python tools/schemas.py
"""

import json
from pathlib import Path

from boardgames.engine.editing.schema import campaign_schema_of, schema_of
from boardgames.games import CATALOG
from boardgames.storage.folders import BUNDLED_LEVELS


def schema_files() -> dict[Path, str]:
    return {
        BUNDLED_LEVELS / "schema" / f"{game.id}{kind}.schema.json": json.dumps(make(game), indent=2) + "\n"
        for game in CATALOG.values()
        for kind, make in (("", schema_of), ("-campaign", campaign_schema_of))
    }


def main() -> None:
    for path, text in schema_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
        print(path)


if __name__ == "__main__":
    main()
