"""What the log and the panel say."""

from collections.abc import Mapping

from boardgames.engine.rules import Seat, opponent
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.notation import LETTERS
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import SEATS, Exchange, Revealed, Rolled, SuddenDeath
from boardgames.games.wiz_duels.view.dice_arrangement import Spot, Spread


def narrate(rules: WizDuels, event: Event, names: Mapping[Seat, str]) -> str | None:
    match event:
        case Rolled(seat, faces) if faces:
            red, blue = rules.colours(faces)
            return f"{names[seat]} rolls {red} red, {blue} blue ({', '.join(map(str, faces))})."
        case Revealed(exchange):
            return " ".join(_hits(exchange, seat, names[seat]) for seat in SEATS)
        case SuddenDeath(left):
            return f"Sudden death: {counted(left, 'round')} left."
    return None


def _hits(exchange: Exchange, seat: Seat, name: str) -> str:
    attack, defence = exchange.placements[seat - 1].attack, exchange.placements[opponent(seat) - 1].defence
    if hits := [LETTERS[column] for column in attack if column not in defence]:
        return f"{name} hits on {', '.join(hits)} (−{exchange.losses[opponent(seat) - 1]})."
    return f"{name} is blocked." if attack else f"{name} has no attack."


def placing_prompt(spread: Spread, held: int | None) -> str:
    if held is not None:
        space = "a square red attack space" if spread.rows[held] == "attack" else "a round blue defence space"
        return f"Put it on {space}" + ("." if held in spread.loose() else ", or back in the tray.")
    if spread.loose():
        return "Drag red dice to attack spaces and blue dice to defence, or click a space."
    return "Rearrange them if you like, then press Ready."


def space_note(rules: WizDuels, space: Spot, rival: str) -> str:
    cost, letter = rules.level.column_damage[space.number], LETTERS[space.number]
    if space.kind == "attack":
        return f"Column {letter}: an attack here costs {rival} {cost} health, unless it is blocked."
    return f"Column {letter}: a defence here saves you {cost} health if {rival} attacks it."


def stacking_note(rules: WizDuels, spread: Spread | None) -> str:
    if spread and not spread.loose():
        attack, defence = spread.placement()
        if stacked := [LETTERS[column] for column in attack if column in defence]:
            return f"Stacked on {', '.join(stacked)}: there you can hit, and cannot be hit."
        if attack and defence and len(spread.faces) == rules.level.columns:
            return "One die in each column only ties with the same. To pull ahead, stack red and blue in one column."
    return "To pull ahead, stack: attack and defend in the same column."
