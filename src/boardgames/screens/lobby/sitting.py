"""This window's part in a game between machines."""

from boardgames.engine.rules import Seat
from boardgames.engine.wording import capitalised
from boardgames.net.guest import Guest
from boardgames.net.protocol import Chair, Poll
from boardgames.net.server import Server
from boardgames.ui.app import App
from boardgames.ui.widgets.text_editing import copy


def sentence(words: object) -> str:
    return capitalised(str(words)).rstrip(".") + "."


class Sitting:
    """Every screen is a guest. The host's has the server too, whose match holds secrets and is never drawn."""

    def __init__(self, app: App, guest: Guest, server: Server | None = None) -> None:
        self.app, self.guest, self.server = app, guest, server
        self.invitations = [str(one) for one in (server.invitations() if server else [guest.invitation])]
        """The likeliest first."""

    def poll(self) -> bool:
        """Never waits. Says whether anything may have changed."""
        if self.server:
            self.server.poll()
        return self.guest.poll()

    def close(self) -> None:
        self.guest.close()
        if self.server:
            self.server.close()

    @property
    def chairs(self) -> dict[Seat, Chair]:
        return dict(enumerate(self.guest.lobby.chairs if self.guest.lobby else (), start=1))

    @property
    def own_question(self) -> Poll | None:
        """An undo or a rematch that this screen wants, and others have yet to agree to."""
        poll = self.guest.lobby.poll if self.guest.lobby and self.guest.is_connected else None
        return poll if poll and poll.seat in self.guest.seats else None

    def name_of(self, seat: Seat) -> str:
        chair, level = self.chairs.get(seat), self.guest.level
        usual = self.app.store.catalog[level.game].seat_names if level else ()
        return (chair and chair.name) or (usual[seat - 1] if seat <= len(usual) else f"Seat {seat}")

    def copy_invitation(self) -> None:
        if copy(self.invitations[0]):
            self.app.notify("The invitation is copied. Send it to your friends.")
        else:
            self.app.notify(f"The clipboard cannot be used. The invitation is {self.invitations[0]}", warning=True)
