"""`boardgames list`"""

from argparse import Namespace

from boardgames.cli.common import open_library, print_json
from boardgames.engine.errors import BadContent
from boardgames.engine.wording import printable
from boardgames.storage.levels.library import LevelFile, Library


def run(arguments: Namespace) -> int:
    library = open_library()
    games = library.catalog.values()
    if arguments.json:
        print_json(
            [
                {
                    "game": game.id,
                    "levels": [file.name for file in library.files(game.id)],
                    "bots": game.all_bots(),
                }
                for game in games
            ]
        )
        return 0
    for game in games:
        print(f"{game.title} ({game.id}); bots: {', '.join(game.all_bots())}")
        for file in library.files(game.id):
            print(printable(f"  {file.name:<32} {_describe(file, library)}"))
    return 0


def _describe(file: LevelFile, library: Library) -> str:
    mark = " (yours, in place of the bundled one)" if file.replaces_bundled else " (yours)" if file.own else ""
    mark = f" (from {file.pack})" if file.pack else mark
    try:
        return library.read(file.path).name + mark
    except BadContent as error:
        return f"BROKEN{mark}: {error}"
