"""What a table will do next if nobody does anything, and when.

None of this is stored. After a restart, a pause or an outage, every clock starts afresh.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol

from bot.engine import formats
from bot.engine.hand import Hand
from bot.engine.table import Table
from bot.games.contract import Dealing, Decision
from bot.games.facts import Shown

# Pauses, in seconds, which the pace multiplies.
RUN_OUT_PAUSE = 2.5
THINKING_PAUSE = 1.5
PAUSE_AFTER_FOLDS = 4
PAUSE_AFTER_SHOWDOWN = 8
PAUSE_AFTER_SCORING = 14
_RETRY_PAUSES = (1, 2, 5, 15)

# Patience, in seconds, which it does not.
REBUY_WAIT = 5 * 60
SIT_OUT_WAIT = 20 * 60
IDLE_WAIT = 2 * 3600
STALLED_WAIT = 24 * 3600
_HANDS_WAIT = 10
"""The longest that the next deal waits for the last hand's private messages."""
_SLOW_RETRIES = (30, 60, 120, 300)


class Due(NamedTuple):
    at: float
    what: Literal["hand", "dealer", "computer", "absent", "ping", "timeout", "unseat", "close"]
    decision: Decision | None = None
    user: int = 0

    @property
    def blames(self) -> bool:
        """It costs a member something for not having acted."""
        return self.what in ("timeout", "unseat")


def retry_pause(failures: int, pace: float) -> float:
    """A few quick tries, and then slow ones at any pace."""
    pauses = (*(pause * pace for pause in _RETRY_PAUSES), *_SLOW_RETRIES)
    return pauses[min(failures, len(pauses)) - 1]


class Audience(Protocol):
    @property
    def dark(self) -> bool: ...

    @property
    def caught_up(self) -> bool: ...

    @property
    def sending_hands(self) -> bool: ...


_Turn = tuple[int, int, int]
"""A hand, a seat and a decision."""


class Timetable:
    def __init__(self, pace: float, now: float) -> None:
        self._pace = pace
        self._moved = self._attended = now
        self._progress: tuple[int, int] | None = None
        self._turns: dict[_Turn, float] = {}
        self._seen: dict[_Turn, float] = {}
        self._pinged: set[_Turn] = set()
        self._unready: dict[int, float] = {}

    def attend(self, now: float) -> None:
        """A person did something."""
        self._attended = now

    def stop(self) -> None:
        self._turns, self._seen, self._unready = {}, {}, {}

    def seen(self, turns: Iterable[_Turn], now: float) -> None:
        """A turn's time runs from when the table first shows it, however long Discord took."""
        for turn in turns:
            if turn in self._turns:
                self._seen.setdefault(turn, now)

    def follow(self, table: Table, hand: Hand | None, now: float) -> None:
        """Start a clock for whatever is new, and drop those that are over."""
        progress = (hand.number, len(hand.facts)) if hand else None
        if progress != self._progress:
            self._progress, self._moved = progress, now
        if table.phase in ("paused", "closed"):
            self.stop()
            return
        turns = [_turn(hand, decision) for decision in hand.decisions] if hand else []
        self._turns = {turn: self._turns.get(turn, now) for turn in turns}
        self._seen = {turn: self._seen[turn] for turn in turns if turn in self._seen}
        self._pinged &= set(turns)
        unready = [s.player.id for s in table.seats if not (table.ready(s) or s.in_hand)]
        self._unready = {user: self._unready.get(user, now) for user in unready}

    def deadline(self, hand: Hand, decision: Decision) -> float | None:
        began = self._turns.get(_turn(hand, decision))
        return None if began is None else began + hand.deal.clock

    def ping(self, hand: Hand, decision: Decision) -> None:
        self._pinged.add(_turn(hand, decision))

    def pinged(self, hand: Hand, decision: Decision) -> bool:
        return _turn(hand, decision) in self._pinged

    def closing(self, table: Table, stalled: bool) -> Due:
        """A table that nobody attends pays everyone out in the end."""
        waits_long = stalled or table.phase == "paused" or table.in_hand
        wait = STALLED_WAIT if waits_long else IDLE_WAIT
        # A slow hand may pass through every seat's clock twice with nobody at fault.
        return Due(self._attended + max(wait, 2 * table.size * table.clock), "close")

    def dues(self, table: Table, hand: Hand | None, audience: Audience) -> Iterator[Due]:
        if hand and not hand.finished:
            if isinstance(hand.status, Dealing):
                yield Due(self._moved + RUN_OUT_PAUSE * self._pace, "dealer")
            for decision in hand.decisions:
                yield from self._turn_dues(table, hand, decision, audience.dark)
        elif audience.caught_up and formats.can_deal(table):
            pause = self._pause_after(hand) * self._pace + _HANDS_WAIT * audience.sending_hands
            yield Due(self._moved + pause, "hand")
        for user, since in () if audience.dark else self._unready.items():
            seat = table.seat(user)
            wait = REBUY_WAIT if table.betting and seat.bought and not seat.stack else SIT_OUT_WAIT
            yield Due(since + max(wait, 2 * table.clock), "unseat", user=user)

    def _turn_dues(self, table: Table, hand: Hand, decision: Decision, dark: bool) -> Iterator[Due]:
        player, turn = hand.deal.players[decision.seat], _turn(hand, decision)
        seat = table.find(player.id)
        if player.computer:
            yield Due(self._moved + THINKING_PAUSE * self._pace, "computer", decision)
        elif seat and seat.leaving == "choice":
            yield Due(self._moved, "absent", decision)
        elif table.absent(player.id):
            if turn in self._turns and not dark:
                yield Due(self._moved + THINKING_PAUSE * self._pace, "absent", decision)
        elif turn in self._seen and not dark:
            yield Due(self._seen[turn] + hand.deal.clock, "timeout", decision)
            if turn not in self._pinged:
                yield Due(self._seen[turn] + min(hand.deal.clock / 3, 60), "ping", decision)

    def _pause_after(self, hand: Hand | None) -> float:
        if hand is None:
            return 0
        if not hand.game.betting:
            return PAUSE_AFTER_SCORING
        showdown = any(isinstance(fact, Shown) for fact in hand.facts)
        return PAUSE_AFTER_SHOWDOWN if showdown else PAUSE_AFTER_FOLDS


def _turn(hand: Hand, decision: Decision) -> _Turn:
    return hand.number, decision.seat, decision.id
