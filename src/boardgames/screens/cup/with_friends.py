"""The standings of a cup between machines. The host starts each game, once the players are ready."""

from collections.abc import Sequence

from boardgames.engine.level import HUMAN
from boardgames.net.live.line import GuestLine
from boardgames.net.protocol import Standings
from boardgames.screens.cup.champion import ChampionScene
from boardgames.screens.cup.playing import contest_of
from boardgames.screens.cup.standings_page import StandingsPage
from boardgames.screens.lobby.sitting import Sitting, sentence
from boardgames.storage.matches.cup import Standing
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.dialog import Dialog


class FriendsStandings(StandingsPage):
    def __init__(self, sitting: Sitting, told: Standings) -> None:
        super().__init__()
        self._sitting, self._told, self.cup = sitting, told, told.cup
        self._opened = ""
        self._has_crowned = False

    def follow(self, told: Standings) -> None:
        """Called every frame, whichever screen is on top."""
        self._told, cup, is_on_top = told, told.cup, self.app.scene is self
        if is_on_top and cup != self.cup:
            self.resume()
        if not told.is_playing or self._sitting.guest.failure:
            self._opened = ""
        elif self._opened != cup.next_mark and cup.fixtures[cup.played].contest:
            self._open_contest(told)

    def _open_contest(self, told: Standings) -> None:
        """It takes the place of anything else, since the others are waiting."""
        cup, guest = told.cup, self._sitting.guest
        self._opened = mark = cup.next_mark
        contest = contest_of(self.app.store, cup.fixtures[cup.played])
        line = GuestLine(guest, mark, guest.seats, lambda: self._told.is_playing and self._told.cup.next_mark == mark)
        if not (contest and contest.live_scene and len(cup.players) in contest.seat_counts):
            self.app.notify("This version cannot show the next game. A bot plays it for you.", warning=True)
            return
        if self.app.scene is not self:
            self.app.remove(self.app.stack[self.app.stack.index(self) + 1])
        players = [HUMAN if one.is_person else one.player for one in cup.players]
        self.app.push(contest.live_scene(players, [one.name for one in cup.players], line, self.app.navigator.home))

    def resume(self) -> None:
        if not self._told.cup.is_over:
            self._show(self._told.cup)
        elif self._has_crowned:
            self.app.navigator.home()
        else:
            self._has_crowned = True
            self.app.push(ChampionScene(self._told.cup))

    def close(self) -> None:
        guest = self._sitting.guest
        if guest.failure or (not guest.seats and not self._sitting.server):
            return self.app.navigator.home()
        if self._sitting.server:
            message = "The others must wait. Continue cup, on the home screen, hosts it again."
        else:
            message = "Your seat is kept, and a bot plays your minigames. Rejoin from the home screen."
        return self.app.push(Dialog("Leave the cup?", message, Action("Leave", self.app.navigator.home, "home")))

    def header_actions(self) -> Sequence[Action]:
        return [Action("Copy invitation", self._sitting.copy_invitation, "copy")]

    def _play_action(self) -> Action:
        guest, told = self._sitting.guest, self._told
        if not guest.is_connected:
            return Action("Not connected" if guest.failure else "Trying to get back...", self.close, enabled=False)
        if guest.seats and not (told.is_playing or set(guest.seats) <= set(told.ready)):
            label = f"Ready (starts in {told.starts_in})" if told.ready else "Ready"
            return Action(label, guest.say_go, "play", primary=True, default=True, key="ready")
        label = "Starting..." if told.is_playing else f"Starts in {told.starts_in}" if told.ready else "Waiting"
        return Action(label, guest.say_go, "clock", enabled=False)

    def _rule(self) -> str:
        return sentence(failure) if (failure := self._sitting.guest.failure) else super()._rule()

    def _name(self, standing: Standing) -> str:
        return standing.player.name + " (you)" * (self._sitting.guest.seats == (standing.seat,))

    def _note(self, standing: Standing) -> str:
        chair = self._sitting.chairs.get(standing.seat)
        return "Away" if chair and chair.state != "here" else "Ready" * (standing.seat in self._told.ready)
