"""What to do when a player's own bot has failed, or when a saved game names one that has not been chosen."""

from collections.abc import Callable
from functools import partial

from boardgames.engine.errors import BotNotChosen, UserError
from boardgames.engine.players import bot_label
from boardgames.screens.match.leaving import way_out
from boardgames.storage.matches.bot_files import bot_files
from boardgames.ui.input import Input, Key
from boardgames.ui.match.scene import MatchScene
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


class BotTrouble(Dialog):
    """No answer that runs a file is the default: a record from a friend may name any."""

    def __init__(self, scene: MatchScene) -> None:
        self._scene, match, failure = scene, scene.session.match, scene.host.bot_failure
        seat = match.to_move or 1
        name, built_in = match.players[seat - 1], match.game.bots_for(seat)
        stand_in = "normal" if "normal" in built_in else built_in[-1]
        answers = [
            self._answer(f"Use the {bot_label(stand_in).lower()}", partial(match.replace_player, seat, stand_in))
        ]
        if not isinstance(failure, BotNotChosen):
            title, message = "The bot has failed", str(failure)
            answers.append(self._answer("Try again", lambda: None))
        else:
            title, path = "This game has a bot file", bot_files(scene.app.store.folder).get(name)
            where = "It is in your bots folder" if path else "It is not in your bots folder"
            message = f"{name} plays seat {seat}. It is a program, and runs only if you choose it. {where}."
            answers += [self._answer("Run it", partial(match.choose_bot_file, path))] if path else []
        super().__init__(title, message)
        self.answers = [way_out(scene), *answers]

    def _answer(self, label: str, mend: Callable[[], object]) -> Action:
        def play_on() -> None:
            try:
                mend()
            except UserError as error:
                self.app.notify(str(error), warning=True)
            self.app.remove(self._scene)
            self.app.navigator.play(self._scene.session)

        return Action(label, play_on)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.name == "escape":
            self.answers[0].run()
