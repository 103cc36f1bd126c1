"""The command line's grammar."""

import re
from argparse import REMAINDER, SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from boardgames import __version__
from boardgames.engine.errors import WrongCall
from boardgames.engine.players import THINK_LIMIT, checked_think_limit, is_bot_file

_LEVEL_HELP = "a game, a game and a level as shown by `list`, or a file"


def parse(argv: Sequence[str]) -> Namespace:
    parser = build_parser()
    arguments = parser.parse_args(argv, Namespace(command=None, module="window", size=None))
    if arguments.size and arguments.module not in ("window", "play", "edit", "friends"):
        parser.error(f"--size is the window's size, and {arguments.command} opens no window")
    return arguments


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="boardgames", description="Five tabletop games. With no command, opens the home screen."
    )
    parser.add_argument("--version", action="version", version=f"boardgames {__version__}")
    _add_size(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, module: str, purpose: str, *, prints: bool = True) -> ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(module=module)
        if prints:
            added.add_argument("--json", action="store_true", help="print JSON")
        return added

    play = command("play", "play", "open straight into a game, or resume a record", prints=False)
    play.add_argument("level", metavar="LEVEL", help=f"{_LEVEL_HELP}; or a record, or a pack")
    play.add_argument("--players", type=_players, help="one for each seat, as in human,hard or human,mybot.py")
    play.add_argument("--seed", type=int, metavar="N", help="default: a random one")
    _add_think_limit(play)
    _add_size(play)

    edit = command("edit", "edit", "open the level editor", prints=False)
    edit.add_argument("level", metavar="LEVEL", help=_LEVEL_HELP)
    _add_size(edit)

    command("list", "listing", "list the games, their levels and their bots")

    check = command("check", "check", "check level files, and warn of what would spoil a game")
    check.add_argument("paths", nargs="+", metavar="PATH", help="a level file, a folder of them, or a pack")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")

    replay = command("replay", "replay", "play a record's moves and print the position")
    replay.add_argument("records", nargs="+", type=Path, metavar="RECORD")
    replay.add_argument("--advance", action="store_true", help="let chance and bots play until a human must move")
    replay.add_argument("--seat", type=_positive, metavar="N", help="show only what this seat may know")

    review = command("review", "review", "find a record's worst mistakes, and the better moves")
    review.add_argument("record", type=Path, metavar="RECORD")
    review.add_argument("--seat", type=_positive, metavar="N", help="default: the people's seats, or else all")

    simulate = command("simulate", "simulate", "let bots play each other")
    simulate.add_argument("level", metavar="LEVEL", help=_LEVEL_HELP)
    simulate.add_argument("--players", type=_players, required=True, help="one bot a seat, as in mybot.py,hard")
    simulate.add_argument("--games", type=_positive, default=100, metavar="N", help="default: 100")
    simulate.add_argument("--seed", type=int, metavar="N", help="default: a random one")
    simulate.add_argument("--rotate", action="store_true", help="move the players round the seats each game")
    forcing = 'a move that chance plays whenever it can, as in "rank 1 2"; may be repeated'
    simulate.add_argument("--force", action="append", default=[], metavar="MOVE", help=forcing)
    simulate.add_argument("--jobs", type=_positive, default=1, metavar="N", help="processes to use; default: 1")
    simulate.add_argument("--save", type=Path, metavar="FOLDER", help="also write each game's record there")
    _add_think_limit(simulate)

    host = command("host", "friends", "host a game for friends on other machines, in a window", prints=False)
    host.add_argument("level", metavar="LEVEL", help=f"{_LEVEL_HELP}; or a record, to resume it")
    host.add_argument("--players", type=_players, help="one for each seat; default: human, and remote for the rest")
    host.add_argument("--bind", metavar="ADDRESS", help="127.0.0.1 lets in only this machine; default: 0.0.0.0")
    host.add_argument("--port", type=_port, metavar="N", help="0 picks a free one; default: 24242, if it is free")
    host.add_argument("--no-hints", action="store_true", help="turn the players' hints off")
    _add_think_limit(host)
    _add_size(host)

    join = command("join", "friends", "join a friend's game, in a window", prints=False)
    join.add_argument("invitation", nargs="+", metavar="INVITATION", help="as in 192.168.1.20:24242/7KQM-X2DA")
    join.add_argument("--name", help="what the others see; default: the name in your first seat")
    join.add_argument("--watch", action="store_true", help="take no seat")
    _add_size(join)

    serve = command("serve", "serve", "host a game for friends on other machines, without a window")
    serve.add_argument("level", metavar="LEVEL", help=f"{_LEVEL_HELP}; a record, to resume it; or cup")
    serve.add_argument("--games", type=_names, help="a cup's, as in sumo,runes,crownfall; default: five minigames")
    serve.add_argument("--players", type=_players, help="one for each seat, as in remote,hard; default: all remote")
    serve.add_argument("--bind", metavar="ADDRESS", help="0.0.0.0 lets other machines in; default: 127.0.0.1")
    serve.add_argument("--port", type=_port, metavar="N", help="0 picks a free one; default: 24242, if it is free")
    serve.add_argument("--no-hints", action="store_true", help="turn the players' hints off")
    _add_think_limit(serve)

    export = command("export", "packs", "pack levels, campaigns, decks or records with their pictures", prints=False)
    export.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder of them, or a level's name")
    export.add_argument("-o", "--output", type=Path, required=True, metavar="pack.zip", help="the pack to write")
    export.add_argument("--name", help="default: the zip's name")
    export.add_argument("--author", metavar="NAME")
    export.add_argument("--description", metavar="TEXT")

    importing = command("import", "packs", "install a pack, or update it")
    importing.add_argument("pack", type=Path, metavar="pack.zip")
    importing.add_argument("--name", help="install it under this name, beside any other version")

    packs = command("packs", "packs", "list the installed packs")
    packs.add_argument("--remove", metavar="ID", help="remove one; saves, marks and progress stay")

    generate = command("generate", "generate", "print a new level", prints=False)
    generate.add_argument("game", metavar="GAME")
    generate.add_argument("--seed", type=int, metavar="N", help="default: a random one")
    # Reading these needs the game's generator, which is too slow to import for every command.
    options = generate.add_argument("options", nargs=REMAINDER, help="the game's own; see `generate GAME --help`")
    options.required = False
    return parser


def _add_size(parser: ArgumentParser) -> None:
    """Without a default, so that a command does not undo a size given before it."""
    parser.add_argument("--size", type=_size, default=SUPPRESS, metavar="WxH", help="the window's size, as in 1280x720")


def _add_think_limit(parser: ArgumentParser) -> None:
    purpose = f"how long a bot file may take for a move; default: {THINK_LIMIT:g}"
    parser.add_argument("--think-limit", type=_think_limit, default=THINK_LIMIT, metavar="SECONDS", help=purpose)


def _players(text: str) -> tuple[str, ...]:
    return tuple(name.strip() if is_bot_file(name) else name.strip().lower() for name in text.split(","))


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _think_limit(text: str) -> float:
    try:
        return checked_think_limit(float(text))
    except ValueError:
        raise ArgumentTypeError(f"needs a number of seconds, as in 2.5, not {text!r}") from None
    except WrongCall as error:
        raise ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) == 0:
        raise ArgumentTypeError(f"needs a whole number from 1, not {text!r}")
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise ArgumentTypeError(f"needs a port from 0 to 65535, not {text!r}")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{3,4})[xX×]([0-9]{3,4})", text)
    if not found or not all(540 <= int(side) <= 8192 for side in found.groups()):
        raise ArgumentTypeError(f"needs a width and a height from 540 to 8192, as in 1280x720, not {text!r}")
    return int(found[1]), int(found[2])
