"""Beginning to host: a new game, or a saved one."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from boardgames.engine.errors import UserError, WrongCall
from boardgames.engine.hosting.options import HERE_OPTION, NETWORK_OPTION
from boardgames.engine.hosting.shared_host import Run
from boardgames.engine.level import HUMAN, REMOTE
from boardgames.engine.match import Match
from boardgames.engine.players import player_name
from boardgames.engine.rng import secret_seed
from boardgames.engine.seat_names import name_options, names_in
from boardgames.net.door import Door
from boardgames.net.failures import NetFailure
from boardgames.net.hosted import Hosted, catch_up, new_game_id, read_hosted
from boardgames.net.invitation import DEFAULT_PORT, LOOPBACK, new_code
from boardgames.net.server import Server
from boardgames.storage.matches.saves import Slot
from boardgames.storage.store import Store


def as_people(roster: Sequence[str]) -> list[str]:
    """The players for a `Match`, to which a friend is a person like any other."""
    return [HUMAN if player == REMOTE else player for player in roster]


def host_game(
    store: Store,
    match: Match[Any],
    roster: Sequence[str],
    run: Run,
    *,
    slot: Slot | None = None,
    folder: Path | None = None,
    bind: str = LOOPBACK,
    port: int | None = None,
) -> Server:
    """Opens a lobby with a new invitation, for a match whose players are `as_people(roster)`. Raises `UserError`.

    The match gets a secret seed. `folder` has the level's pictures. With no `port`, any will do.
    """
    roster = tuple(map(player_name, roster))
    if tuple(as_people(roster)) != match.players:
        raise WrongCall(f"this game is for {','.join(match.players)}; name remote in place of a human")
    if REMOTE not in roster:
        raise WrongCall("no seat is for a friend; name at least one player remote")
    if match.rules.has_secrets and roster.count(HUMAN) > 1:
        raise WrongCall("this game has secrets, so only one person can play it at the host's screen")
    if match.level.tutorial:
        raise WrongCall("a tutorial is for one person at one screen; choose another level")
    door = _any_door(bind) if port is None else Door(bind, port)
    names = names_in(match.options, len(roster))
    friends = name_options([name if player == REMOTE else "" for name, player in zip(names, roster, strict=True)])
    here = " ".join(str(seat) for seat, player in enumerate(roster, start=1) if player == HUMAN)
    options = {key: value for key, value in match.options.items() if key not in friends}
    match.seed, match.options = secret_seed(), options | {NETWORK_OPTION: new_game_id(), HERE_OPTION: here}
    own = secrets.token_urlsafe(16)
    tokens = tuple(own if player == HUMAN else "" for player in roster)
    hosted = Hosted(code=new_code(), bind=bind, port=door.port, roster=roster, tokens=tokens)
    return Server(store, door, hosted, match, run, slot=slot, folder=folder)


def is_hosted(store: Store, match: Match[Any]) -> bool:
    """Whether a save is of a game that this data folder has hosted."""
    try:
        return read_hosted(store, match) is not None
    except UserError:
        return True  # Resuming it says what is wrong.


def resume_game(
    store: Store,
    match: Match[Any],
    slot: Slot,
    run: Run,
    *,
    folder: Path | None = None,
    bind: str | None = None,
    port: int | None = None,
    has_screen: bool = True,
) -> Server:
    """With the same invitation and tokens. Without a screen, the host's own seats are opened. Raises `UserError`."""
    if (hosted := read_hosted(store, match)) is None:
        raise WrongCall("this game was not hosted here")
    match, early = catch_up(match, hosted)
    if not has_screen and HUMAN in hosted.roster:
        tokens = tuple(token * (player != HUMAN) for player, token in zip(hosted.roster, hosted.tokens, strict=True))
        hosted = replace(hosted, tokens=tokens, roster=tuple(REMOTE if one == HUMAN else one for one in hosted.roster))
        match.options[HERE_OPTION] = ""
    door = Door(bind := bind or hosted.bind, hosted.port if port is None else port)
    hosted = replace(hosted, bind=bind, port=door.port)
    return Server(store, door, hosted, match, run, slot=slot, folder=folder, early=early)


def _any_door(bind: str) -> Door:
    try:
        return Door(bind, DEFAULT_PORT)
    except NetFailure:
        return Door(bind, 0)
