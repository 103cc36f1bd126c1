"""Reading a campaign file, and making sure that every mission can be set up and that its stored win still wins."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from boardgames.engine.errors import BadContent, Key, MoveError, check_all, check_each, problems_of, within
from boardgames.engine.match import Match
from boardgames.engine.reading.board import board_problems
from boardgames.engine.reading.values import check_version, convert
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.laser_chess.campaign.definition import CAMPAIGN_FORMAT, UPGRADES, Bought, Campaign, Mission
from boardgames.games.laser_chess.campaign.progress import Expedition, Progress, is_won
from boardgames.games.laser_chess.kinds import complete_kinds
from boardgames.games.laser_chess.level import SIZE
from boardgames.games.laser_chess.state import Position
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.pictures import check_sprites
from boardgames.storage.reading import blaming, read_json


def read_campaign(path: Path) -> Campaign:
    """Raises `BadContent`."""
    data = read_json(path)
    with blaming(path):
        check_version(data, CAMPAIGN_FORMAT)
        return convert(data, Campaign, complete=partial(_completed, folder=path.parent))


def check_campaign(path: Path, library: Library) -> Campaign:
    """Reads it, and replays each stored win with only the salvage that is certain by then. Raises `BadContent`."""
    campaign = read_campaign(path)

    def check_win(mission: Mission) -> None:
        if mission.solution:
            _check_loadout(campaign, mission)
            _check_solution(campaign, mission, library)

    with blaming(path):
        _check_missions(campaign, check_win)
    return campaign


def _completed(written: Campaign, folder: Path) -> Campaign:
    def campaign() -> Campaign:
        return replace(written, pieces=complete_kinds(written.pieces))

    check_all(
        lambda: check_sprites(campaign(), folder),
        lambda: _squad_problems(campaign()),
        lambda: _check_missions(written, lambda mission: board_problems(mission.board, None, SIZE)),
        lambda: _check_missions(written, partial(_mission_problems, campaign())),
    )
    return campaign()


def _check_missions(campaign: Campaign, check: Callable[[Mission], object]) -> None:
    def check_one(index: int) -> None:
        with within("missions", index):
            check_each(check, [campaign.missions[index]])

    check_each(check_one, range(len(campaign.missions)))


def _squad_problems(campaign: Campaign) -> Iterator[BadContent]:
    kinds = [name for name, kind in campaign.pieces.items() if kind.side == "squad"]
    missions = [mission.id for mission in campaign.missions]
    for name, offer in campaign.squad.items():
        if name not in kinds:
            yield BadContent(f"{quoted(name)} is no squad piece; {suggestion(name, kinds)}", key="squad", at=name)
        if offer.after and offer.after not in missions:
            problem = f"there is no mission {quoted(offer.after)}; {suggestion(offer.after, missions)}"
            yield BadContent(problem, key=Key("squad", name, "after"))
    if not any(offer.start for offer in campaign.squad.values()):
        yield BadContent('the squad starts with no pieces; give one kind a "start"', key="squad")


def _mission_problems(campaign: Campaign, mission: Mission) -> Iterator[BadContent]:
    if not mission.id or campaign.mission(mission.id) is not mission:
        yield BadContent(f"{quoted(mission.id)} is empty or taken; give each mission its own", key="id")
    if mission.emblem not in campaign.pieces:
        cure = suggestion(mission.emblem, campaign.pieces)
        yield BadContent(f"there is no piece {quoted(mission.emblem)}; {cure}", key="emblem")
    if not problems_of(partial(_squad_problems, campaign)):
        campaign.level(mission, {})
        campaign.level(mission, {name: Bought(pieces=len(offer.pieces)) for name, offer in campaign.squad.items()})


def _check_loadout(campaign: Campaign, mission: Mission) -> None:
    earlier = campaign.missions[: campaign.missions.index(mission)]
    worst_case = Expedition(campaign, Progress(losses={won.id: won.bonus for won in earlier}))
    for name, bought in mission.loadout.items():
        offer = campaign.squad.get(name)
        if (
            not offer
            or not worst_case.is_on_sale(name)
            or any(bought.steps(u) > len(offer.prices(u)) for u in UPGRADES)
        ):
            raise BadContent("the shop does not sell this by then; buy less", key=Key("loadout", name))
    if (cost := campaign.cost(mission.loadout)) > worst_case.earned:
        raise BadContent(f"costs {cost} salvage, but only {worst_case.earned} is certain by then", key="loadout")


def _check_solution(campaign: Campaign, mission: Mission, library: Library) -> None:
    level = campaign.level(mission, mission.loadout)
    match: Match[Position] = Match(library.catalog[campaign.game], level, level.default_players(), seed=0)
    for number, move in enumerate(mission.solution, start=1):
        try:
            match.play(move)
        except MoveError as error:
            problem = f"move {number} ({quoted(move)}) is illegal: {error}"
            raise BadContent(problem, key="solution", at=number - 1) from None
        match.advance()
    if not is_won(match):
        raise BadContent("these moves do not win; record a win, or remove them", key="solution")
