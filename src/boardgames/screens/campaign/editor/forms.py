"""The rows that change a mission and its campaign."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from boardgames.engine.campaign.draft import CampaignDraft
from boardgames.engine.editing.fields import Field, Keys, Values
from boardgames.engine.level import Level

_LIGHTS: Final = {
    "": "The game's own",
    "#ffb060": "Firelight",
    "#ff5040": "Alarm",
    "#ffe890": "Noon",
    "#70e090": "Forest",
    "#60d8ff": "Ice",
    "#6078ff": "Night",
    "#c070ff": "Sorcery",
}


class Row(NamedTuple):
    field: Field[CampaignDraft]
    lines: int = 1


def campaign_rows(draft: CampaignDraft, backdrops: list[str]) -> list[Row]:
    def row(label: str, key: str, values: Values = None, lines: int = 1, hint: str = "") -> Row:
        value = getattr(draft.campaign, key)
        return Row(Field(label, value, _with(values, value), lambda new: draft.with_keys(**{key: new}), hint), lines)

    return [
        row("Campaign name", "name"),
        row("Description", "description", lines=4, hint="A sentence or two for the list"),
        row("Author", "author"),
        row("Backdrop", "backdrop", _named("The game's own", backdrops)),
    ]


def mission_rows(draft: CampaignDraft, index: int, level: Level | None, emblems: list[str]) -> Iterator[Row]:
    """`level` is the mission's, if it can be read."""
    game, campaign = draft.game, draft.campaign
    mission, change = campaign.missions[index], partial(draft.with_mission, index)

    def row(label: str, key: str, values: Values = None, lines: int = 1, hint: str = "") -> Row:
        value = getattr(mission, key) or (0 if isinstance(values, range) else "")
        return Row(Field(label, value, _with(values, value), lambda new: change(**{key: new}), hint), lines)

    def custom(label: str, value: Any, values: Values, make: Callable[[Any], CampaignDraft]) -> Row:
        return Row(Field(label, value, values, make))

    yield row("Mission name", "name", hint=level.name if level else "")
    yield row("Story before it", "briefing", lines=3, hint="The level's own briefing")
    yield row("Story after a win", "debriefing", lines=2, hint="None")
    if level:
        seats, bots = len(mission.opponents) or len(level.default_players()) - 1, game.bots_for(2)
        labels = {"": "The level's own"} | {bot: game.bot_label(bot) for bot in bots}
        first = next(iter(mission.opponents), "")
        yield custom("Against", first, _with(labels, first), lambda bot: change(opponents=[bot] * seats if bot else []))
    yield row("Par (0: the level's)", "par", range(1000))
    if level and hasattr(level, "floor") and isinstance(floors := Keys(level).field("", "floor").values, Mapping):
        yield row("Floor", "floor", {"": "The level's own", **floors})
    yield row("Light", "light", _LIGHTS)
    yield row("Emblem", "emblem", _named("The usual", emblems))
    if len(campaign.leading_to(mission)) > 1:
        yield custom("Needs every road won", mission.needs == "all", None, lambda on: change(needs="all" * on))
    across, down = campaign.place_of(mission)
    yield custom("Across", round(across * 100), range(101), lambda new: draft.placing(index, (new / 100, down)))
    yield custom("Down", round(down * 100), range(101), lambda new: draft.placing(index, (across, new / 100)))
    yield custom("Number", index + 1, range(1, len(campaign.missions) + 1), lambda new: draft.moving(index, new - 1))


def _named(usual: str, names: list[str]) -> dict[str, str]:
    return {"": usual} | {name: name if "." in name else name.replace("-", " ").capitalize() for name in names}


def _with(values: Values, value: Any) -> Values:
    """A file may hold something that the menu does not offer."""
    return {**values, value: values.get(value, value)} if isinstance(values, Mapping) else values
