"""`boardgames generate`"""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial

from boardgames.cli.common import show_progress
from boardgames.engine.catalog import GameInfo
from boardgames.engine.editing.tidy import schema_reference, tidy
from boardgames.engine.errors import WrongCall
from boardgames.engine.recipes import Choices, Generated, Ingredient, Recipe
from boardgames.engine.rng import fresh_seed
from boardgames.engine.wording import printable, quoted, suggestion
from boardgames.engine.worker import finished
from boardgames.games import CATALOG

_STEPS = 100


def run(arguments: Namespace) -> int:
    game, recipes = _recipes_of(arguments.game.strip().lower())
    given = vars(_parser(game, recipes).parse_args(arguments.options))
    seed = given.pop("seed", arguments.seed)
    recipe = _recipe_for(recipes, given)
    choices = recipe.defaults() | given
    if objection := recipe.objection(choices):
        raise WrongCall(objection)
    if seed is None:
        seed = fresh_seed()
        print(f"Using --seed {seed}", file=sys.stderr)
    made = _make(recipe, seed, choices)
    text = tidy({"$schema": schema_reference(game.id), **made.data})
    # Escaped, so that the file is the same whatever the terminal's encoding.
    print("".join(char if char.isascii() else json.dumps(char)[1:-1] for char in text), end="")
    if made.remark:
        print(printable(made.remark), file=sys.stderr)
    return 0


def _recipes_of(game_id: str) -> tuple[GameInfo, Sequence[Recipe]]:
    game, able = CATALOG.get(game_id), [game.id for game in CATALOG.values() if game.recipes]
    if game is None:
        raise WrongCall(f"there is no game {quoted(game_id)}; {suggestion(game_id, able)}")
    if game.recipes is None:
        raise WrongCall(f"{game.title} has no generator; use one of {', '.join(able)}")
    return game, game.recipes.load()


def _parser(game: GameInfo, recipes: Sequence[Recipe]) -> ArgumentParser:
    parser = ArgumentParser(
        prog=f"boardgames generate {game.id}",
        description=f"Prints a new level of {game.title}. The same seed and options give the same level.",
        argument_default=SUPPRESS,
        conflict_handler="resolve",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="default: a random one")
    for recipe in recipes:
        group = parser.add_argument_group(recipe.label.lower())
        for part in recipe.ingredients:
            group.add_argument(
                f"--{part.key.replace('_', '-')}",
                dest=part.key,
                type=partial(_value, part),
                metavar="N" if isinstance(part.values, range) else "WORD",
                help=f"{part.label.lower()}: {_allowed(part)}; default: {part.default}",
            )
    return parser


def _allowed(part: Ingredient) -> str:
    values = part.values
    if isinstance(values, range) and values.step == 1:
        return f"a whole number from {values[0]} to {values[-1]}"
    return f"one of {', '.join(map(str, values))}"


def _value(part: Ingredient, text: str) -> int | str:
    by_text: dict[str, int | str] = {str(value): value for value in part.values}
    if (word := text.strip().lower()) not in by_text:
        raise ArgumentTypeError(f"needs {_allowed(part)}, not {quoted(text)}")
    return by_text[word]


def _recipe_for(recipes: Sequence[Recipe], given: Choices) -> Recipe:
    for recipe in recipes:
        if given.keys() <= recipe.defaults().keys():
            return recipe
    flags = [[f"--{key}" for key in recipe.defaults() if key in given] for recipe in recipes]
    raise WrongCall(f"these do not go together; use either {' or '.join(' '.join(some) for some in flags if some)}")


def _make(recipe: Recipe, seed: int, choices: Choices) -> Generated:
    made = finished(
        recipe.make(seed, choices), lambda at: show_progress(min(_STEPS - 1, int(at.share * _STEPS)), _STEPS)
    )
    show_progress(_STEPS, _STEPS)
    return made
