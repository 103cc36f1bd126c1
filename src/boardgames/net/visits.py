"""The games that this player has joined, in `visits.json`: the last invitation, and the way back to each seat."""

import time
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.storage.document import Document
from boardgames.storage.store import Store

_MOST_KEPT: Final = 20


class Visit(Struct, frozen=True, kw_only=True):
    invitation: str
    token: str = ""
    game: str = ""
    """While the player has a seat in a game there: which game, on what level, and when they last joined it."""
    level: str = ""
    joined: int = 0


class VisitList(Struct, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    visits: tuple[Visit, ...] = ()
    """The latest is last."""
    replays: tuple[str, ...] = ()
    """The games that have been saved and counted, so that coming back to one does neither again."""
    unanswered: Visit | None = None
    """The latest join that has had no welcome. Its token is the key that it offered, which may hold a seat."""


class Visits:
    def __init__(self, store: Store) -> None:
        store.writer.flush()
        self._file = Document(store.folder / "visits.json", VisitList, store.writer)

    @property
    def last_invitation(self) -> str:
        return self._file.value.visits[-1].invitation if self._file.value.visits else ""

    @property
    def under_way(self) -> list[Visit]:
        """The latest first."""
        return [visit for visit in reversed(self._file.value.visits) if visit.game]

    def token_for(self, invitation: str) -> str:
        """A token goes only to the address that gave it."""
        return next((visit.token for visit in self._file.value.visits if visit.invitation == invitation), "")

    def unanswered_key(self, invitation: str) -> str:
        knock = self._file.value.unanswered
        return knock.token if knock and knock.invitation == invitation else ""

    def knock(self, invitation: str, key: str) -> None:
        self._file.change(lambda old: replace(old, unanswered=Visit(invitation=invitation, token=key)))

    def remember(self, invitation: str, token: str) -> None:
        known = next((one for one in self._file.value.visits if one.invitation == invitation), None)
        visit = replace(known, token=token or known.token) if known else Visit(invitation=invitation, token=token)

        def with_visit(old: VisitList) -> VisitList:
            others = [other for other in old.visits if other.invitation != invitation]
            knock = None if old.unanswered and old.unanswered.invitation == invitation else old.unanswered
            return replace(old, visits=(*others, visit)[-_MOST_KEPT:], unanswered=knock)

        if self._file.value.visits[-1:] != (visit,) or self.unanswered_key(invitation):
            self._file.change(with_visit)

    def enter_game(self, invitation: str, game: str, level: str) -> None:
        self._change(invitation, game=game, level=level, joined=int(time.time()))

    def leave_game(self, invitation: str) -> None:
        """There is nothing to come back to."""
        if any(visit.invitation == invitation for visit in self.under_way):
            self._change(invitation, game="", level="", joined=0)

    def _change(self, invitation: str, **changes: object) -> None:
        def changed(visit: Visit) -> Visit:
            return replace(visit, **changes) if visit.invitation == invitation else visit

        self._file.change(lambda old: replace(old, visits=tuple(map(changed, old.visits))))

    def is_first_ending(self, key: str) -> bool:
        if key in self._file.value.replays:
            return False
        self._file.change(lambda old: replace(old, replays=(*old.replays, key)[-_MOST_KEPT:]))
        return True
