"""What a family of games must supply to be shown, and what is said the same way for all."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from bot.games.catalog import View, family_of
from bot.games.contract import Family
from bot.games.facts import Fact
from bot.games.options import legal_now
from bot.text.phrases import listed, tr
from bot.views.table import HandView, Turn
from cogs.core.message import Row
from cogs.core.text import bold
from cogs.live.families import dominoes, poker


class Wording(Protocol):
    STEPS: tuple[type[Fact], ...]
    """The facts that each end a step of a past hand."""

    def terms(self, hand: HandView[Any]) -> str:
        """What is at stake, for the title."""

    def choosing_line(self, hand: HandView[Any], names: str) -> str:
        """What the table says that the players with a secret decision are to do."""

    def state_lines(self, hand: HandView[Any]) -> Iterable[str]: ...

    def middle_line(self, hand: HandView[Any]) -> str:
        """What lies in the middle of the table."""

    def move_lines(self, hand: HandView[Any]) -> Iterable[str]:
        """Every move so far, for the table's message."""

    def since_own_turn(self, hand: HandView[Any], timed_out: bool) -> str:
        """What has been done since the viewer's last move."""

    def own_stack(self, hand: HandView[Any]) -> str:
        """For a panel's heading, if the game is played with stacks."""

    def panel_lines(self, hand: HandView[Any], middle: str) -> Iterable[str]:
        """The little of the table that a player needs in words, around its `middle_line`."""

    def price_line(self, hand: HandView[Any]) -> str:
        """What staying in would cost a viewer who waits for their turn."""

    def pictured(self, hand: HandView[Any]) -> tuple[HandView[Any], object]:
        """What the viewer's picture shows, and a value that changes when it must be redrawn."""

    def around_the_table(self, hand: HandView[Any]) -> str:
        """The rest of that picture, for its alt text."""

    def result_lines(self, hand: HandView[Any]) -> Iterable[str]: ...

    def own(self, hand: HandView[Any], brief: bool = False) -> str:
        """The viewer's pieces, and what they make. `brief` leaves out a kicker."""

    def own_picture(self, hand: HandView[Any]) -> str:
        """What their private picture shows besides them, in words."""

    def move_rows(self, table: int, hand: HandView[Any], turn: Turn | None) -> tuple[Row, ...]:
        """The last row is short, to be shared with other buttons."""

    def told(self, hand: HandView[Any], fact: Fact) -> str:
        """A sentence for the hand's history, or nothing."""

    def outcome(self, hand: HandView[Any], net: int) -> str:
        """How it went for the viewer, in a word or two."""

    def folds_by_leaving(self, hand: HandView[Any]) -> bool:
        """Whether the viewer would fold it by leaving now."""

    def face_up(self, hand: HandView[Any]) -> HandView[Any]:
        """For a private picture of a past hand, in which the reader's own cards lie open."""

    def stacks_line(self, hand: HandView[Any]) -> str: ...


WORDINGS: dict[Family, Wording] = {"poker": poker, "dominoes": dominoes}


def wording(hand: HandView[View]) -> Wording:
    return WORDINGS[family_of(hand.play)]


def turn_lines(hand: HandView[View], brief: bool = False) -> Iterator[str]:
    """`brief` leaves out what the others could do, and who is choosing alongside the viewer."""
    own = hand.own_turn
    others = [turn for turn in hand.turns if turn is not own]
    if others and not (brief and own and own.secret):
        names, first = listed(bold(hand.players[turn.seat]) for turn in others), others[0]
        if first.option("twice"):
            waiting = tr(
                "{names} to say: run it twice or once. Twice takes everyone in the pot.",
                names=names,
            )
        elif first.secret:
            waiting = wording(hand).choosing_line(hand, names)
        elif brief:
            waiting = tr("{names} to act.", names=names)
        else:
            waiting = tr("{names} to act: {moves}.", names=names, moves=legal_now(first.options))
        yield waiting + _clock([] if own else others)
    if own:
        silence = " " + tr("No answer means once.") if own.option("twice") else ""
        yield tr("**Your turn**: {moves}.", moves=legal_now(own.options)) + silence + _clock([own])


def _clock(turns: list[Turn]) -> str:
    deadlines = [turn.deadline for turn in turns if turn.deadline]
    if not deadlines:
        return ""
    return " " + tr("Time runs out {when}.", when=f"<t:{min(deadlines):.0f}:R>")
