"""What a table will do next if nobody does anything, and when.

After a restart, a pause or an outage, every clock starts afresh. The exceptions are a slow game's
turn and a tournament's level, which go by a stopwatch that is stored with the table.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple, Protocol

from bot.engine import formats, patience, turns
from bot.engine.hand import Hand
from bot.engine.patience import Wait
from bot.engine.stopwatch import Stopwatch
from bot.engine.table import SLOW_CLOCK, Table
from bot.engine.tournament import play
from bot.games.contract import Dealing, Decision
from bot.games.facts import Shown

# Pauses, in seconds, which the pace multiplies.
RUN_OUT_PAUSE = 2.5
ABSENT_PAUSE = 1.5
THINKING_PAUSES = 0.9, 2.4
PLANNED_PAUSE = 0.7
PAUSE_AFTER_FOLDS = 4
PAUSE_AFTER_SHOWDOWN = 8
PAUSE_AFTER_SCORING = 14
_RETRY_PAUSES = (1, 2, 5, 15)

# These it does not.
_LEAST_AFTER_A_STOP = 5 * 60
"""Of a slow turn."""
_TICK = 60
_SLOW_TICK = 5 * 60
"""How much of the stopwatch a crash can lose."""
_LATEST_START = 10 * 60
_JUST_AFTER = 0.01
_HANDS_WAIT = 10
"""The longest that the next deal waits for the last hand's private messages."""
_SLOW_RETRIES = (30, 60, 120, 300)


class Due(NamedTuple):
    at: float
    what: Literal[
        "hand", "dealer", "computer", "absent", "planned", "ping", "timeout", "close", "tick",
        "unseat", "lapse", "start", "postpone", "no deal", "finish",
    ]  # fmt: skip
    decision: Decision | None = None
    user: int = 0

    @property
    def blames(self) -> bool:
        """It costs a member something for not having acted."""
        return self.what in ("timeout", "unseat", "lapse", "finish")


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
    def __init__(self, pace: float, now: float, elapsed: float) -> None:
        self._pace = pace
        self.watch = Stopwatch(elapsed)
        self._moved = self._attended = self._woken = now
        self._progress: tuple[int, int] | None = None
        self._turns: dict[_Turn, float] = {}
        self._seen: dict[_Turn, float] = {}
        self._pinged: set[_Turn] = set()
        self._waits: dict[Wait, float] = {}
        """When each runs out."""

    def attend(self, now: float) -> None:
        """A person did something."""
        self._attended = now

    def stop(self) -> None:
        self._turns, self._seen, self._waits = {}, {}, {}

    def restart(self, table: Table, hand: Hand | None, now: float) -> None:
        self.stop()
        self._woken = now
        self.follow(table, hand, now)

    def stamp(self, table: Table, hand: Hand | None, now: float) -> Table:
        """The table with the stopwatch's reading, if it has any use for it."""
        if not (table.tournament or _is_slow(hand)):
            return table
        return replace(table, elapsed=self.watch.reading(now))

    def stamp_turn(self, table: Table, old: Hand | None, hand: Hand | None, now: float) -> Table:
        table = self.stamp(table, hand, now)
        if _is_slow(hand) and _round(hand) != _round(old):
            return replace(table, turn_began=table.elapsed)
        return table

    def seen(self, shown: Iterable[_Turn], now: float) -> None:
        """A turn's time runs from when the table first shows it, however long Discord took."""
        for turn in shown:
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
        open_ = [_turn(hand, decision) for decision in hand.decisions] if hand else []
        self._turns = {turn: self._turns.get(turn, now) for turn in open_}
        self._seen = {turn: self._seen[turn] for turn in open_ if turn in self._seen}
        self._pinged &= set(open_)
        self._waits = {
            wait: self._waits.get(wait, now + long) for wait, long in patience.waits(table)
        }

    def runs_out(self, wait: Wait) -> float | None:
        return self._waits.get(wait)

    def deadline(self, table: Table, hand: Hand, decision: Decision) -> float | None:
        began = self._turns.get(_turn(hand, decision))
        return None if began is None else self._time_up(table, hand, decision, began)

    def ping(self, hand: Hand, decision: Decision) -> None:
        self._pinged.add(_turn(hand, decision))

    def pinged(self, hand: Hand, decision: Decision) -> bool:
        return _turn(hand, decision) in self._pinged

    def closing(self, table: Table, stalled: bool) -> Due:
        return Due(patience.closing_time(table, self._attended, stalled), "close")

    def dues(self, table: Table, hand: Hand | None, audience: Audience) -> Iterator[Due]:
        picking = 0.0
        for (what, user), at in () if audience.dark else self._waits.items():
            if what == "pick":
                picking = at
            else:
                yield Due(at, what, user=user)
        if hand and not hand.finished:
            if isinstance(hand.status, Dealing):
                yield Due(self._moved + RUN_OUT_PAUSE * self._pace, "dealer")
            for decision in hand.decisions:
                yield from self._turn_dues(table, hand, decision, audience.dark)
        elif audience.caught_up and formats.can_deal(table):
            pause = self._pause_after(hand) * self._pace + _HANDS_WAIT * audience.sending_hands
            yield Due(max(self._moved + pause, picking), "hand")
        if not audience.dark:
            yield from self._clock_dues(table, hand)

    def _clock_dues(self, table: Table, hand: Hand | None) -> Iterator[Due]:
        tournament, reading = table.tournament, None
        if tournament and tournament.structure:
            marks = (
                table.elapsed + _TICK,
                play.moment(table).ends,
                tournament.structure.late_until,
            )
            reading = min(mark for mark in marks if mark > table.elapsed) + _JUST_AFTER
        elif tournament and (at := tournament.terms.starts_at):
            yield Due(at, "postpone" if self._woken > at + _LATEST_START else "start")
        elif table.in_hand and _is_slow(hand):
            reading = table.elapsed + _SLOW_TICK
        if reading and (when := self.watch.when(reading)):
            yield Due(when, "tick")

    def _time_up(self, table: Table, hand: Hand, decision: Decision, since: float) -> float:
        seat, allowed = table.find(hand.deal.players[decision.seat].id), hand.deal.clock
        if turns.is_vote(decision):
            allowed = min(allowed, patience.briefly(patience.VOTE_WAIT, allowed))
        elif seat and seat.extended == (hand.number, decision.id):
            allowed *= 2
        by_the_watch = self.watch.when(table.turn_began + allowed) if _is_slow(hand) else None
        return max(by_the_watch, since + _LEAST_AFTER_A_STOP) if by_the_watch else since + allowed

    def _turn_dues(self, table: Table, hand: Hand, decision: Decision, dark: bool) -> Iterator[Due]:
        player, turn = hand.deal.players[decision.seat], _turn(hand, decision)
        seat = table.find(player.id)
        if player.computer:
            began = self._turns.get(turn, self._moved)
            yield Due(began + _thinking_pause(hand, decision) * self._pace, "computer", decision)
        elif seat and seat.leaving == "choice":
            yield Due(self._moved, "absent", decision)
        elif seat and seat.plan:
            yield Due(self._moved + PLANNED_PAUSE * self._pace, "planned", decision)
        elif table.absent(player.id):
            if turn in self._turns and not dark:
                yield Due(self._moved + ABSENT_PAUSE * self._pace, "absent", decision)
        elif turn in self._seen and not dark:
            yield Due(self._time_up(table, hand, decision, self._seen[turn]), "timeout", decision)
            if turn not in self._pinged and (_is_slow(hand) or not turns.is_vote(decision)):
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


def _thinking_pause(hand: Hand, decision: Decision) -> float:
    """Longer over a bet to call. It goes by public facts alone, so it is never a tell."""
    pause = Random(f"{hand.deal.seal} {decision.seat} {decision.id}").uniform(*THINKING_PAUSES)
    call = decision.option("call")
    return pause * (1.5 if call and call.least > 2 * hand.deal.setup.min_bet else 1)


def _is_slow(hand: Hand | None) -> bool:
    return hand is not None and hand.deal.clock >= SLOW_CLOCK


def _round(hand: Hand | None) -> object:
    """It changes when a new turn begins. Decisions that are made together share an id."""
    return hand and (hand.deal.seal, {decision.id for decision in hand.decisions})
