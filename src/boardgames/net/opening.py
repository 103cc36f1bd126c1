"""Beginning to host: a new game, or a saved one."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from boardgames.engine.errors import UserError, WrongCall
from boardgames.engine.hosting.options import HERE_OPTION, NETWORK_OPTION, RESIGNED_OPTION
from boardgames.engine.hosting.shared_host import Run
from boardgames.engine.level import HUMAN, REMOTE, as_people
from boardgames.engine.match import Match
from boardgames.engine.players import player_name
from boardgames.engine.rng import secret_seed
from boardgames.engine.seat_names import name_options, names_in
from boardgames.net.door import Door
from boardgames.net.failures import NetFailure
from boardgames.net.hosted import Hosted, catch_up, hosted_cup_of, new_game_id, read_files, read_hosted
from boardgames.net.invitation import DEFAULT_PORT, LOOPBACK, new_code
from boardgames.net.live.cup_host import anteroom, is_anteroom, named
from boardgames.net.server import Server
from boardgames.storage.matches.cup import CUP_OPTION, Cup, Fixture, Player
from boardgames.storage.matches.cup_games import saves_of_next
from boardgames.storage.matches.kept_pictures import folder_for
from boardgames.storage.matches.saves import Slot
from boardgames.storage.store import Store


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
    cup: Cup | None = None,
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
    if not cup and (hosted_cup_of(match) or is_anteroom(match)):  # A record from somebody else's cup.
        del options[CUP_OPTION]
    match.seed, match.options = secret_seed(), options | {NETWORK_OPTION: new_game_id(), HERE_OPTION: here}
    own = secrets.token_urlsafe(16)
    tokens = tuple(own if player == HUMAN else "" for player in roster)
    hosted = Hosted(code=new_code(), bind=bind, port=door.port, roster=roster, tokens=tokens, cup=cup)
    return Server(store, door, hosted, match, run, slot=slot, folder=folder)


def host_cup(
    store: Store, players: Sequence[Player], fixtures: Sequence[Fixture], run: Run, bind: str, port: int | None
) -> Server:
    """Raises `UserError`."""
    cup = Cup(new_game_id(), tuple(players), tuple(fixtures))
    match = anteroom(store, cup)
    roster = [one.player if one.is_person else bot for one, bot in zip(players, match.players, strict=True)]
    return host_game(store, match, roster, run, bind=bind, port=port, cup=cup)


def resume_cup(
    store: Store, cup_id: str, run: Run, *, bind: str | None = None, port: int | None = None, has_screen: bool = True
) -> Server:
    """In the board game that it had got to, or else at its standings. Raises `UserError`."""
    if not ((hosted := read_files(store, cup_id)) and (cup := hosted.cup)):
        raise WrongCall("this cup was not hosted here, or its files in the hosted folder are gone")
    last = hosted.options.get(NETWORK_OPTION)
    if saves := [saved for saved in saves_of_next(store, cup) if saved.options.get(NETWORK_OPTION) == last]:
        match, slot = store.saves.resume(saves[0].path)
        folder, (match, early) = folder_for(match, store.library), catch_up(match, hosted)
        return _reopen(store, hosted, match, early, slot, run, folder, bind, port, has_screen)
    match = anteroom(store, named(cup, names_in(hosted.options, len(cup.players))))
    match.options = hosted.options | match.options | {NETWORK_OPTION: new_game_id()}
    match.options.pop(RESIGNED_OPTION, None)
    return _reopen(store, hosted, match, [], store.saves.new_slot(match.game.id), run, None, bind, port, has_screen)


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
    if hosted.cup:
        return resume_cup(store, hosted.cup.id, run, bind=bind, port=port, has_screen=has_screen)
    return _reopen(store, hosted, *catch_up(match, hosted), slot, run, folder, bind, port, has_screen)


def _reopen(
    store: Store,
    hosted: Hosted,
    match: Match[Any],
    early: Sequence[str],
    slot: Slot,
    run: Run,
    folder: Path | None,
    bind: str | None,
    port: int | None,
    has_screen: bool,
) -> Server:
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
