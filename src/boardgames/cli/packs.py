"""`boardgames export`, `boardgames import` and `boardgames packs`"""

import os
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from boardgames.cli.common import open_library, print_json, print_warnings
from boardgames.engine.errors import UserError, WrongCall
from boardgames.engine.wording import printable, quoted, suggestion
from boardgames.storage.levels.library import Library
from boardgames.storage.packs.contents import content_files, is_pack, read_label
from boardgames.storage.packs.exporting import export
from boardgames.storage.packs.importing import earlier_version, install, open_pack, uninstall
from boardgames.storage.packs.installed import Item, Label, Pack


def run(arguments: Namespace) -> int:
    {"export": _export, "import": _import, "packs": _packs}[arguments.command](arguments, open_library())
    return 0


def _export(arguments: Namespace, library: Library) -> None:
    if not is_pack(arguments.output):
        raise WrongCall(f"a pack's name ends in .zip, as in -o {printable(arguments.output.stem) or 'pack'}.zip")
    paths, label = [], Label()
    for name in arguments.paths:
        if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on names that are too long)
            if not (found := content_files(Path(name))):
                raise UserError(f"{name}: there is no level, campaign, deck or record in this folder")
            paths += found
            label = read_label(Path(name)) if len(arguments.paths) == 1 else label
        else:
            paths.append(library.find(name))
    given = {key: value for key in ("name", "author", "description") if (value := getattr(arguments, key))}
    exported = export(paths, arguments.output, replace(label, **given), library)
    print_warnings(exported.warnings)
    print(printable(f"{arguments.output}: {exported.summary}"))


def _import(arguments: Namespace, library: Library) -> None:
    opened = open_pack(arguments.pack, library, to_keep=True)
    if arguments.name:
        opened = opened.named(arguments.name)
    old = earlier_version(opened, library.packs)
    pack = install(opened, library.packs, old)
    print_warnings(opened.warnings)
    if arguments.json:
        print_json(_described(pack) | {"updated": old is not None})
    else:
        _print(pack, "Updated " if old else "Installed ")


def _packs(arguments: Namespace, library: Library) -> None:
    packs = {pack.id: pack for pack in library.packs.all()}
    if arguments.remove is not None:
        if (pack := packs.get(arguments.remove) or packs.get(arguments.remove.strip().lower())) is None:
            cure = suggestion(arguments.remove, packs) if packs else "none is installed"
            raise WrongCall(f"there is no pack {quoted(arguments.remove)}; {cure}")
        uninstall(pack)
        if arguments.json:
            print_json(_described(pack))
        else:
            print(printable(f"Removed {pack.about.name}. Your saves, marks and progress are kept."))
    elif arguments.json:
        print_json([_described(pack) for pack in packs.values()])
    elif not packs:
        print("No packs are installed. `boardgames import pack.zip` installs one.")
    else:
        for pack in packs.values():
            _print(pack)


def _name(pack: Pack, item: Item) -> str:
    """As `play` takes it."""
    return f"{item.game}/{pack.stem_of(item)}" if item.kind == "level" else str(pack.path_of(item))


def _described(pack: Pack) -> dict[str, object]:
    about = pack.about
    items = [{"kind": i.kind, "game": i.game, "name": _name(pack, i), "title": i.title} for i in about.items]
    return {"id": pack.id, "name": about.name, "author": about.author, "description": about.description, "items": items}


def _print(pack: Pack, lead: str = "") -> None:
    print(printable(f"{lead}{pack.about.name} ({pack.id}): {pack.about.summary or pack.about.description}"))
    for item in pack.about.items:
        print(printable(f"  {item.kind:<8} {_name(pack, item):<32} {item.title}"))
