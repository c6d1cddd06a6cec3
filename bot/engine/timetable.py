"""What a table will do next if nobody does anything, and when.

Times are the bot's `Uptime`. A pause or an outage stops every wait, which goes on from where it
stood. A quick turn starts afresh after an outage, since its player may have tried to move. A
restart keeps only what is stored with the table: a slow game's waits and a tournament's level.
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
from bot.runtime.uptime import Uptime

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
"""Of a slow turn, and of a wait in which clicks may have been lost."""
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
        "unseat", "lapse", "start", "postpone", "no deal", "finish", "resume",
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
    def __init__(self, pace: float, uptime: Uptime, table: Table) -> None:
        self._pace, self._uptime = pace, uptime
        self._watch = Stopwatch(table.elapsed)
        self._awake, self._playing = Stopwatch(0), Stopwatch(0)
        self._moved = uptime.now()
        self._attended = self._host_seen = self._saved = 0.0
        """On `_awake`, which runs while clicks can arrive."""
        self._progress: tuple[int, int] | None = None
        self._turns: dict[_Turn, float] = {}
        self._seen: dict[_Turn, float] = {}
        """On `_playing`, which runs while a player can be held to a clock."""
        self._pinged: set[_Turn] = set()
        self._waits: dict[Wait, float] = {}
        """When each runs out, on its stopwatch."""
        self._stored = table.waits_left

    def run(self, table: Table, awake: bool, playable: bool, now: float) -> None:
        """A table is `playable` while its players can see it, and their moves can be saved."""
        playing = awake and playable and table.phase != "paused"
        begun = table.phase in ("running", "closing") and not play.is_held(table)
        self._awake.run(awake, now)
        self._playing.run(playing, now)
        self._watch.run(playing and begun, now)

    def attend(self, now: float) -> None:
        """A person did something."""
        self._attended = self._awake.reading(now)

    def see_host(self, now: float) -> None:
        self._host_seen = self._awake.reading(now)

    def host_has_gone(self, now: float) -> bool:
        return self._awake.reading(now) >= self._host_seen + patience.HOST_WAIT

    def restart_turns(self, table: Table, hand: Hand | None, now: float) -> None:
        self._turns, self._seen = {}, {}
        self.follow(table, hand, now)

    def extend_waits(self, table: Table, now: float) -> None:
        """Clicks have been lost, and nobody knows since when."""
        for wait, long in patience.waits(table):
            least = self._watch_of(wait).reading(now) + min(long, _LEAST_AFTER_A_STOP)
            self._waits[wait] = max(self._waits.get(wait, least), least)

    def stamp(self, table: Table, hand: Hand | None, now: float) -> Table:
        """The table with its clocks' readings, if it has any use for them."""
        if table.tournament or _is_slow(hand):
            table = replace(table, elapsed=self._watch.reading(now))
        waits = self._waits.items() if _keeps_waits(table) else ()
        left = {_key(table, wait): at - self._watch_of(wait).reading(now) for wait, at in waits}
        return table if left == table.waits_left else replace(table, waits_left=left)

    def stamp_turn(self, table: Table, old: Hand | None, hand: Hand | None, now: float) -> Table:
        table = self.stamp(table, hand, now)
        if _is_slow(hand) and _round(hand) != _round(old):
            return replace(table, turn_began=table.elapsed)
        return table

    def seen(self, shown: Iterable[_Turn], now: float) -> None:
        """A turn's time runs from when the table first shows it, however long Discord took."""
        for turn in shown:
            if turn in self._turns:
                self._seen.setdefault(turn, self._playing.reading(now))

    def saved(self, now: float) -> None:
        self._saved = self._awake.reading(now)

    def follow(self, table: Table, hand: Hand | None, now: float) -> None:
        """Start a clock for whatever is new, and drop those that are over."""
        progress = (hand.number, len(hand.facts)) if hand else None
        if progress != self._progress:
            self._progress, self._moved = progress, now
        open_ = [_turn(hand, decision) for decision in hand.decisions] if hand else []
        self._turns = {turn: self._turns.get(turn, self._playing.reading(now)) for turn in open_}
        self._seen = {turn: self._seen[turn] for turn in open_ if turn in self._seen}
        self._pinged &= set(open_)
        waits = {}
        for wait, long in patience.waits(table):
            left = self._stored.get(_key(table, wait), long) if self._stored else long
            waits[wait] = self._waits.get(wait, self._watch_of(wait).reading(now) + left)
        self._waits, self._stored = waits, {}

    def runs_out(self, wait: Wait) -> float | None:
        """By the wall clock, as are `deadline` and `reaches`."""
        if wait not in self._waits:
            return None
        return self._uptime.to_wall(self._watch_of(wait).when(self._waits[wait]))

    def deadline(self, table: Table, hand: Hand, decision: Decision) -> float | None:
        began = self._turns.get(_turn(hand, decision))
        if began is None:
            return None
        return self._uptime.to_wall(self._time_up(table, hand, decision, began))

    def reaches(self, elapsed: float) -> float | None:
        """When the table's own stopwatch will read so much."""
        return self._uptime.to_wall(self._watch.when(elapsed))

    def ping(self, hand: Hand, decision: Decision) -> None:
        self._pinged.add(_turn(hand, decision))

    def pinged(self, hand: Hand, decision: Decision) -> bool:
        return _turn(hand, decision) in self._pinged

    def closing(self, table: Table, stalled: bool) -> Due:
        since = self._awake.when(self._attended)
        assert since is not None
        if table.tournament and (starts := table.tournament.terms.starts_at):
            since = max(since, self._uptime.from_wall(starts))
        return Due(since + patience.idle_wait(table, stalled), "close")

    def dues(
        self, table: Table, hand: Hand | None, audience: Audience, now: float
    ) -> Iterator[Due]:
        picking: float | None = self._moved
        for wait, reading in self._waits.items():
            (what, user), at = wait, self._watch_of(wait).when(reading)
            if what == "pick":
                picking = at
            elif at is not None:
                yield Due(at, what, user=user)
        if hand and not hand.finished:
            if isinstance(hand.status, Dealing):
                yield Due(self._moved + RUN_OUT_PAUSE * self._pace, "dealer")
            for decision in hand.decisions:
                yield from self._turn_dues(table, hand, decision)
        elif audience.caught_up and picking is not None and formats.can_deal(table):
            pause = self._pause_after(hand) * self._pace + _HANDS_WAIT * audience.sending_hands
            yield Due(max(self._moved + pause, picking), "hand")
        if not audience.dark:
            yield from self._clock_dues(table, hand, now)

    def _clock_dues(self, table: Table, hand: Hand | None, now: float) -> Iterator[Due]:
        tournament, ticks = table.tournament, []
        if tournament and tournament.structure:
            marks = (
                table.elapsed + _TICK,
                play.moment(table).ends,
                tournament.structure.late_until,
            )
            reading = min(mark for mark in marks if mark > table.elapsed) + _JUST_AFTER
            ticks.append(self._watch.when(reading))
        elif tournament and (starts := tournament.terms.starts_at):
            at = self._uptime.from_wall(starts)
            yield Due(at, "postpone" if now > at + _LATEST_START else "start")
        elif table.in_hand and _is_slow(hand):
            ticks.append(self._watch.when(table.elapsed + _SLOW_TICK))
        if self._waits and _keeps_waits(table):
            ticks.append(self._awake.when(self._saved + _SLOW_TICK))
        # Each commit between hands looks at the limits again, and so finds that the day has turned.
        if any(seat.excess for seat in table.seats):
            ticks.append(self._awake.when(self._saved + _TICK))
        yield from (Due(at, "tick") for at in ticks if at is not None)

    def _watch_of(self, wait: Wait) -> Stopwatch:
        return self._awake if wait[0] == "resume" else self._playing

    def _time_up(self, table: Table, hand: Hand, decision: Decision, since: float) -> float | None:
        seat, allowed = table.find(hand.deal.players[decision.seat].id), hand.deal.clock
        if turns.is_vote(decision):
            allowed = min(allowed, patience.briefly(patience.VOTE_WAIT, allowed))
        elif seat and seat.extended == (hand.number, decision.id):
            allowed *= 2
        if not _is_slow(hand):
            return self._playing.when(since + allowed)
        at = self._watch.when(table.turn_began + allowed)
        least = self._playing.when(since + _LEAST_AFTER_A_STOP)
        return None if at is None or least is None else max(at, least)

    def _turn_dues(self, table: Table, hand: Hand, decision: Decision) -> Iterator[Due]:
        player, turn = hand.deal.players[decision.seat], _turn(hand, decision)
        seat, began = table.find(player.id), self._playing.when(self._turns.get(turn, 0))
        if player.computer:
            pause = _thinking_pause(hand, decision) * self._pace
            yield Due((self._moved if began is None else began) + pause, "computer", decision)
        elif seat and seat.leaving == "choice":
            yield Due(self._moved, "absent", decision)
        elif seat and seat.plan:
            yield Due(self._moved + PLANNED_PAUSE * self._pace, "planned", decision)
        elif table.absent(player.id):
            if began is not None:
                yield Due(self._moved + ABSENT_PAUSE * self._pace, "absent", decision)
        elif turn in self._seen:
            if (at := self._time_up(table, hand, decision, self._seen[turn])) is not None:
                yield Due(at, "timeout", decision)
            pings = turn not in self._pinged and (_is_slow(hand) or not turns.is_vote(decision))
            at = self._playing.when(self._seen[turn] + min(hand.deal.clock / 3, 60))
            if pings and at is not None:
                yield Due(at, "ping", decision)

    def _pause_after(self, hand: Hand | None) -> float:
        if hand is None:
            return 0
        if not hand.game.betting:
            return PAUSE_AFTER_SCORING
        showdown = any(isinstance(fact, Shown) for fact in hand.facts)
        return PAUSE_AFTER_SHOWDOWN if showdown else PAUSE_AFTER_FOLDS


def _turn(hand: Hand, decision: Decision) -> _Turn:
    return hand.number, decision.seat, decision.id


def _key(table: Table, wait: Wait) -> str:
    return f"{wait[0]} {table.mark(wait[1])}"


def _keeps_waits(table: Table) -> bool:
    """Short ones may as well start afresh after a restart."""
    return table.clock >= SLOW_CLOCK and table.phase != "closed"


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
