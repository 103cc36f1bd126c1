"""Reading a campaign file, and making sure that every mission can be set up and that its stored win still wins."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from boardgames.engine.errors import BadContent, MoveError
from boardgames.engine.match import Match
from boardgames.engine.reading.values import check_version, convert
from boardgames.engine.wording import quoted, suggestion
from boardgames.games.laser_chess.campaign.definition import CAMPAIGN_FORMAT, UPGRADES, Bought, Campaign, Mission
from boardgames.games.laser_chess.campaign.progress import Expedition, Progress, is_won
from boardgames.games.laser_chess.kinds import complete_kinds
from boardgames.games.laser_chess.state import Position
from boardgames.storage.levels.library import Library
from boardgames.storage.levels.pictures import sprite_file
from boardgames.storage.reading import blaming, read_json


def read_campaign(path: Path) -> Campaign:
    """Raises `BadContent`."""
    data = read_json(path)
    with blaming(path):
        check_version(data, CAMPAIGN_FORMAT)
        campaign = convert(data, Campaign)
        campaign = replace(campaign, pieces=complete_kinds(campaign.pieces))
        _check_sprites(campaign, path.parent)
        _check_squad(campaign)
        for number, mission in enumerate(campaign.missions, start=1):
            with _within(number):
                _check_mission(campaign, mission)
    return campaign


def check_campaign(path: Path, library: Library) -> Campaign:
    """Reads it, and replays each stored win with only the salvage that is certain by then. Raises `BadContent`."""
    campaign = read_campaign(path)
    with blaming(path):
        for number, mission in enumerate(campaign.missions, start=1):
            if mission.solution:
                with _within(number):
                    _check_loadout(campaign, mission)
                    _check_solution(campaign, mission, library)
    return campaign


@contextmanager
def _within(number: int) -> Iterator[None]:
    try:
        yield
    except BadContent as error:
        error.key = ".".join(filter(None, (f"missions entry {number}", error.key)))
        raise


def _check_sprites(campaign: Campaign, folder: Path) -> None:
    for name, kind in campaign.pieces.items():
        if not sprite_file(campaign.game, str(kind.sprite), folder):
            cure = "name a bundled one, or put the SVG or PNG file beside the campaign"
            raise BadContent(f"there is no sprite {quoted(str(kind.sprite))}; {cure}", key=f"pieces.{name}.sprite")


def _check_squad(campaign: Campaign) -> None:
    kinds = [name for name, kind in campaign.pieces.items() if kind.side == "squad"]
    missions = [mission.id for mission in campaign.missions]
    for name, offer in campaign.squad.items():
        if name not in kinds:
            raise BadContent(f"{quoted(name)} is no squad piece; {suggestion(name, kinds)}", key="squad")
        if offer.after and offer.after not in missions:
            problem = f"there is no mission {quoted(offer.after)}; {suggestion(offer.after, missions)}"
            raise BadContent(problem, key=f"squad.{name}.after")
    if not any(offer.start for offer in campaign.squad.values()):
        raise BadContent('the squad starts with no pieces; give one kind a "start"', key="squad")


def _check_mission(campaign: Campaign, mission: Mission) -> None:
    if not mission.id or campaign.mission(mission.id) is not mission:
        raise BadContent(f"{quoted(mission.id)} is empty or taken; give each mission its own", key="id")
    if mission.emblem not in campaign.pieces:
        cure = suggestion(mission.emblem, campaign.pieces)
        raise BadContent(f"there is no piece {quoted(mission.emblem)}; {cure}", key="emblem")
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
            raise BadContent("the shop does not sell this by then; buy less", key=f"loadout.{name}")
    if (cost := campaign.cost(mission.loadout)) > worst_case.earned:
        raise BadContent(f"costs {cost} salvage, but only {worst_case.earned} is certain by then", key="loadout")


def _check_solution(campaign: Campaign, mission: Mission, library: Library) -> None:
    level = campaign.level(mission, mission.loadout)
    match: Match[Position] = Match(library.catalog[campaign.game], level, level.default_players(), seed=0)
    for number, move in enumerate(mission.solution, start=1):
        try:
            match.play(move)
        except MoveError as error:
            raise BadContent(f"move {number} ({quoted(move)}) is illegal: {error}", key="solution") from None
        match.advance()
    if not is_won(match):
        raise BadContent("these moves do not win; record a win, or remove them", key="solution")
