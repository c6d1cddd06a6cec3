"""What a table will do next if nobody does anything, and when.

Times are seconds that the bot has run. A pause or an outage stops every wait, which goes on from
where it stood. A quick turn starts afresh after an outage, since its player may have tried to
move. A restart keeps only a slow game's waits, which are stored with the table.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from bot.frozen import replace
from bot.games.contract import Dealing, Decision
from bot.games.facts import Shown
from bot.table import turns, wait_lengths
from bot.table.commands import Due, Ticket
from bot.table.formats import dealers_choice
from bot.table.formats.format import can_deal
from bot.table.formats.tournament_table import is_deserted
from bot.table.hand import SLOW_CLOCK, Hand
from bot.table.state import Table
from bot.table.wait_lengths import PICK, Wait

# Pauses, in seconds, which the pace multiplies.
RUN_OUT_PAUSE = 2.5
ABSENT_PAUSE = 1.5
THINKING_PAUSES = 0.9, 2.4
PREMOVE_PAUSE = 0.7
PAUSE_AFTER_FOLDS = 4
PAUSE_AFTER_SHOWDOWN = 8
PAUSE_AFTER_SCORING = 14
# These it does not.
_LEAST_AFTER_A_STOP = 5 * 60
"""Of a slow turn, and of a wait in which clicks may have been lost."""
_LIMITS_TICK = 60
_SLOW_TICK = 5 * 60
"""How much of a slow game's time a crash can lose."""


class Stopwatch:
    def __init__(self, elapsed: float = 0) -> None:
        self._elapsed = elapsed
        self._zero: float | None = None
        """While it runs, when it would have read nothing."""

    def run(self, running: bool, now: float) -> None:
        if running and self._zero is None:
            self._zero = now - self._elapsed
        elif not running:
            self._elapsed, self._zero = self.reading(now), None

    @property
    def running(self) -> bool:
        return self._zero is not None

    def reading(self, now: float) -> float:
        return self._elapsed if self._zero is None else now - self._zero

    def when(self, reading: float) -> float | None:
        """None while it is stopped."""
        return None if self._zero is None else self._zero + reading


class Deadlines:
    def __init__(
        self, pace: float, to_wall: Callable[[float | None], float | None], elapsed: float
    ) -> None:
        self._pace, self.to_wall = pace, to_wall
        self.awake = Stopwatch()
        """Runs while clicks can arrive."""
        self._playing = Stopwatch()
        """Runs while a player can be held to a clock."""
        self.game = Stopwatch(elapsed)
        """Runs while a slow game or a tournament is being played, and is stored with it."""
        self._moved = self.saved = 0.0
        self._progress: tuple[int, int] | None = None
        self._turns: dict[Ticket, float] = {}
        self._seen: dict[Ticket, float] = {}
        self.pinged: set[Ticket] = set()
        self.lingering: set[Ticket] = set()
        """Untimed turns that have outlasted a clock. A tournament's blinds wait for them."""
        self._untimed = False
        self._waits: dict[Wait, float] = {}
        """When each runs out, on its stopwatch."""

    def run(self, table: Table, awake: bool, playable: bool, now: float) -> None:
        """A table is `playable` while its players can see it, and their moves can be saved."""
        playing = awake and playable and table.phase != "paused" and not table.dispute
        begun = table.phase in ("running", "closing") and not is_deserted(table)
        self.awake.run(awake, now)
        self._playing.run(playing, now)
        if not table.lobby:
            self.game.run(playing and begun and not self.lingering, now)

    def follow(
        self, table: Table, hand: Hand | None, waits: Mapping[Wait, int], now: float
    ) -> None:
        """Start a clock for whatever is new, and drop those that are over."""
        progress = (hand.number, len(hand.facts)) if hand else (0, 0)
        stored = table.waits_left if self._progress is None else {}
        if progress != self._progress:
            self._progress, self._moved = progress, now
        open_ = [hand.ticket(decision) for decision in hand.decisions] if hand else []
        self._turns = {turn: self._turns.get(turn, self._playing.reading(now)) for turn in open_}
        self._seen = {turn: self._seen[turn] for turn in open_ if turn in self._seen}
        self.pinged &= set(open_)
        self.lingering &= set(open_)
        if table.untimed != self._untimed:
            self._untimed, self.pinged, self.lingering = table.untimed, set(), set()
            self.restart_turns(now)
        # An orbit has one wait for its pick, or sitting out and coming back would renew it.
        kept = (*waits, *([] if table.in_hand or table.untimed else [PICK]))
        self._waits = {wait: self._waits[wait] for wait in kept if wait in self._waits}
        for wait, long in waits.items():
            reading = self._watch_of(wait).reading(now)
            if wait not in self._waits:
                self._waits[wait] = reading + stored.get(_key(table, wait), long)
            # Once the host has ended a slow game, nobody waits on by its clock.
            self._waits[wait] = min(self._waits[wait], reading + long)

    def restart_turns(self, now: float) -> None:
        self._turns, self._seen = dict.fromkeys(self._turns, self._playing.reading(now)), {}

    def extend_waits(self, waits: Mapping[Wait, int], now: float) -> None:
        """Clicks have been lost, and nobody knows since when."""
        for wait, long in waits.items():
            least = self._watch_of(wait).reading(now) + min(long, _LEAST_AFTER_A_STOP)
            self._waits[wait] = max(self._waits[wait], least)

    def seen(self, shown: Iterable[Ticket], now: float) -> None:
        """A turn's time runs from when the table first shows it, however long Discord took."""
        for turn in shown:
            if turn in self._turns:
                self._seen.setdefault(turn, self._playing.reading(now))

    def stamp(self, table: Table, old: Hand | None, hand: Hand | None, now: float) -> Table:
        """A slow game's table, with its clocks' readings."""
        if hand and hand.slow:
            elapsed = self.game.reading(now)
            goes_on = _round(hand) == _round(old) and not self._untimed
            began = table.turn_began if goes_on else elapsed
            table = replace(table, elapsed=elapsed, turn_began=began)
        waits = self._waits.items() if _keeps_waits(table) else ()
        left = {_key(table, wait): at - self._watch_of(wait).reading(now) for wait, at in waits}
        return table if left == table.waits_left else replace(table, waits_left=left)

    def runs_out(self, wait: Wait) -> float | None:
        """By the wall clock, as is `deadline`."""
        reading = self._waits.get(wait)
        return None if reading is None else self.to_wall(self._watch_of(wait).when(reading))

    def deadline(self, table: Table, hand: Hand, decision: Decision) -> float | None:
        began = self._turns.get(hand.ticket(decision))
        if began is None or table.untimed:
            return None
        return self.to_wall(self._time_up(table, hand, decision, began))

    def dues(self, table: Table, hand: Hand | None, deal_delay: float | None) -> Iterator[Due]:
        picking = None if table.untimed and dealers_choice.awaited(table) else self._moved
        for wait, reading in self._waits.items():
            (what, user), at = wait, self._watch_of(wait).when(reading)
            if what == "pick":
                picking = at if dealers_choice.awaited(table) else picking
            elif at is not None:
                yield Due(at, what, user=user)
        if table.dispute:
            return
        if hand and not hand.finished:
            if isinstance(hand.status, Dealing):
                yield Due(self._moved + RUN_OUT_PAUSE * self._pace, "dealer")
            for decision in hand.decisions:
                yield from self._turn_dues(table, hand, decision)
        elif deal_delay is not None and table.split and not table.lobby:
            pause = (_pause_after(hand) * self._pace if hand else 0) + deal_delay
            yield Due(self._moved + pause, "split")
        elif deal_delay is not None and picking is not None and can_deal(table):
            pause = (_pause_after(hand) * self._pace if hand else 0) + deal_delay
            yield Due(max(self._moved + pause, picking), "hand")
        yield from (Due(at, "tick") for at in self._ticks(table, hand) if at is not None)

    def _ticks(self, table: Table, hand: Hand | None) -> Iterator[float | None]:
        if table.in_hand and hand and hand.slow:
            yield self.game.when(table.elapsed + _SLOW_TICK)
        if self._waits and _keeps_waits(table):
            yield self.awake.when(self.saved + _SLOW_TICK)
        # Each commit between hands looks at the limits again, and so finds that the day has turned.
        if any(seat.excess for seat in table.seats):
            yield self.awake.when(self.saved + _LIMITS_TICK)

    def _watch_of(self, wait: Wait) -> Stopwatch:
        return self.awake if wait[0] in ("resume", "no undo") else self._playing

    def _time_up(self, table: Table, hand: Hand, decision: Decision, since: float) -> float | None:
        seat, allowed = table.find(hand.deal.players[decision.seat].id), hand.deal.clock
        if turns.is_vote(decision):
            allowed = min(allowed, wait_lengths.briefly(wait_lengths.VOTE_WAIT, allowed))
        elif seat and seat.extended == (hand.number, decision.id):
            allowed *= 2
        if not hand.slow:
            return self._playing.when(since + allowed)
        at = self.game.when(table.turn_began + allowed)
        least = self._playing.when(since + _LEAST_AFTER_A_STOP)
        return None if at is None or least is None else max(at, least)

    def _turn_dues(self, table: Table, hand: Hand, decision: Decision) -> Iterator[Due]:
        player, turn = hand.deal.players[decision.seat], hand.ticket(decision)
        seat, began = table.find(player.id), self._playing.when(self._turns.get(turn, 0))
        if player.computer:
            pause = _thinking_pause(hand, decision) * self._pace
            yield Due((self._moved if began is None else began) + pause, "computer", decision)
        elif seat and seat.leaving == "choice":
            yield Due(self._moved, "absent", decision)
        elif seat and seat.premove:
            yield Due(self._moved + PREMOVE_PAUSE * self._pace, "premove", decision)
        elif table.absent(player.id):
            if began is not None:
                yield Due(self._moved + ABSENT_PAUSE * self._pace, "absent", decision)
        elif table.untimed:
            if began is not None and turn not in self.lingering:
                yield Due(began + hand.deal.clock, "linger", decision)
        elif turn in self._seen:
            if (at := self._time_up(table, hand, decision, self._seen[turn])) is not None:
                yield Due(at, "timeout", decision)
            pings = turn not in self.pinged and (hand.slow or not turns.is_vote(decision))
            at = self._playing.when(self._seen[turn] + min(hand.deal.clock / 3, 60))
            if pings and at is not None:
                yield Due(at, "ping", decision)


def _pause_after(hand: Hand) -> float:
    if not hand.game.betting:
        return PAUSE_AFTER_SCORING
    showdown = any(isinstance(fact, Shown) for fact in hand.facts)
    return PAUSE_AFTER_SHOWDOWN if showdown else PAUSE_AFTER_FOLDS


def _thinking_pause(hand: Hand, decision: Decision) -> float:
    """Longer over a bet to call. It goes by public facts alone, so it is never a tell."""
    pause = Random(f"{hand.deal.seal} {decision.seat} {decision.id}").uniform(*THINKING_PAUSES)
    call = decision.option("call")
    return pause * (1.5 if call and call.least > 2 * hand.deal.setup.min_bet else 1)


def _key(table: Table, wait: Wait) -> str:
    return f"{wait[0]} {table.mark(wait[1])}"


def _keeps_waits(table: Table) -> bool:
    """Short ones may as well start afresh after a restart."""
    return table.clock >= SLOW_CLOCK and table.phase != "closed"


def _round(hand: Hand | None) -> object:
    """It changes when a new turn begins. Decisions that are made together share an id."""
    return hand and (hand.deal.seal, {decision.id for decision in hand.decisions})
