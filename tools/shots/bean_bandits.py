from boardgames.engine.rules import CHANCE
from boardgames.games.bean_bandits.state import Phase
from boardgames.games.bean_bandits.view.spots import HeldItem
from tests.support.matches import match_of

SKIP = {"minigames": "skip"}
PLAYERS = ["human", "normal", "hard", "easy"]


def moves_until(level, seed, condition):
    """Bots play every seat until the condition holds."""
    match = match_of(level, players=["normal"] * 4, seed=seed)
    while not (match.steps and condition(match)):
        match.play_chance() if match.to_move == CHANCE else match.play(match.question().answer()[0])
    return match.moves


def shots(driver):
    def open_at(level, seed, phase, earliest, also=lambda state: True):
        def is_due(match):
            state = match.state
            return state.round >= earliest and state.phase is phase and state.seat == 1 and also(state)

        return driver.play(level, moves_until(level, seed, is_due), PLAYERS, seed, options=SKIP)

    open_at("bean-bandits", 3, Phase.ROLL, 1)
    yield "start"

    scene = open_at("bean-bandits", 3, Phase.STEP, 6, lambda state: state.steps >= 4)
    driver.hover(scene.client.view.bandits[1].at)
    yield "hover"
    walks = scene.controller.walks
    goal = max(walks, key=lambda cell: (walks[cell].trap is not None, len(walks[cell].path)))
    driver.drag(scene.client.view.bandit.at, goal, release=False)
    driver.wait(0.2)
    yield "drag"
    driver.key("escape")

    open_at("bean-bandits/cramped-crypt", 5, Phase.ROTATE, 4)
    driver.key("r")
    driver.wait(0.07)
    yield "turn"

    open_at("bean-bandits/great-vault", 1, Phase.STEP, 12)
    yield "large"

    scene = open_at("bean-bandits/party", 3, Phase.PICK, 3)
    driver.hover(next(iter(scene.controller.spots())))
    yield "pick"

    scene = open_at("bean-bandits/party", 4, Phase.STEP, 3, lambda state: len(state.bandit.items) == 2)
    yield "items"
    held = next(spot for spot in map(HeldItem, (0, 1)) if scene.controller.can_lift(spot))
    driver.drag(held, scene.controller.targets(held)[0], release=False)
    driver.wait(0.2)
    yield "use"
    driver.key("escape")

    for level in ("four-corners", "portal-isles", "toll-road"):
        open_at(f"bean-bandits/{level}", 1, Phase.STEP, 3)
        yield level

    moves = moves_until("bean-bandits", 3, lambda match: match.state.phase is Phase.RANK)
    driver.play("bean-bandits", moves, PLAYERS, options=SKIP, settle=False)
    driver.wait(1.8)
    yield "podium"

    *moves, last = moves_until("bean-bandits", 3, lambda match: match.outcome)
    driver.play("bean-bandits", moves)
    driver.submit(last)
    driver.wait(2.2)
    yield "escape"
