"""Whole tournaments through the real rules, on a fake clock with a real table's pauses."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, log
from random import Random
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.games.contract import Dealing, Finished, Move, Setup
from bot.games.facts import Shown
from bot.games.folds import Folds
from bot.games.house_rules import in_force
from bot.games.poker.blinds import forced_bets, has_blinds, setup_without_blinds
from bot.games.poker.button import Positions, first_positions, next_positions
from bot.players.levels import Strategy
from bot.players.poker import think
from bot.table.deadlines import PAUSE_AFTER_FOLDS, PAUSE_AFTER_SHOWDOWN, RUN_OUT_PAUSE
from bot.tournament.prizes import payouts
from bot.tournament.structure import Extras, plan
from tests.games.dealing import random_deck
from tests.tournament.field import FIELDS, STYLES, Style, choose

SECONDS_PER_ACTION = 6
"""On average, from a turn's start until the table shows the move. One in twenty takes over 14."""
_SPREAD = 0.65
_RETURNING = 0.7
"""The share of those knocked out who rebuy or re-enter while they may, and that take an add-on."""
_KEEN = 0.25
"""The share who rebuy as soon as they may, without waiting to be knocked out."""
_NONE = Extras()

SCRIPTED = ("holdem", "omaha", "irish", "pineapple")
"""The other games are played by easy and normal computers."""
FORMS = [
    (game, limit)
    for game in SCRIPTED
    for rule in GAMES[game].house_rules
    if rule.name == "limit"
    for limit in rule.choices
]


class Event(NamedTuple):
    minutes: int
    players: int
    game: str = "holdem"
    limit: str = "no-limit"
    reentries: int = 0
    per_action: float = SECONDS_PER_ACTION
    field: str = "mixed"


class Run(NamedTuple):
    length: float
    """As a share of the planned length."""
    counts: Counter

    @property
    def on_time(self):
        return 0.75 <= self.length <= 1.25


@dataclass(eq=False)
class Entrant:
    style: Style
    stack: int
    reentries: int
    rebuys: int
    keen: bool


@dataclass(eq=False)
class Table:
    seats: dict[int, Entrant]
    """By chair."""
    positions: Positions | None = None
    due: float | None = None
    """When its hand ends, or the pause after it. None while it is ready to deal."""
    result: tuple | None = None
    """Of the hand in play: the stacks by chair, and the pause that follows."""


def play(event, seed, structure=None, extras=_NONE):
    return Tournament(event, seed, structure, extras).play()


class Tournament:
    """Its tables play in parallel on one clock."""

    def __init__(self, event, seed, structure=None, extras=_NONE):
        self.event, self.rng, self.counts = event, Random(f"{event} {seed}"), Counter()
        self.structure = structure or plan(
            60 * event.minutes, event.players, event.game, event.limit, event.reentries, extras
        )
        self.clock, self.addon_due, self.size = 0, extras.addon, extras.table_size
        field = [self._entrant(extras.rebuys) for _ in range(event.players)]
        count = ceil(event.players / self.size)
        self.tables = [Table(dict(enumerate(field[at::count]))) for at in range(count)]

    @property
    def left(self):
        return [entrant for table in self.tables for entrant in table.seats.values()]

    @property
    def on_the_bubble(self):
        entries = self.event.players + self.counts["re-entries"]
        return len(self.left) == len(payouts(10**6, entries, self.event.players)) + 1

    def play(self):
        while len(self.left) > 1:
            self._sell_addons()
            self._break_and_balance()
            for table in self._ready():
                self.deal(table)
            table = min((one for one in self.tables if one.due), key=lambda one: one.due)
            self.clock, table.due = table.due, None
            if table.result:
                self._settle(table)
        bought = sum(self.counts[what] for what in ("re-entries", "rebuys", "add-ons"))
        assert self.left[0].stack == self.structure.stack * (self.event.players + bought)
        return Run(self.clock / (60 * self.event.minutes), self.counts)

    def deal(self, table):
        moment, rules = self.structure.at(self.clock), {"limit": self.event.limit}
        if moment.resting:
            table.due = moment.ends
            return
        for entrant in table.seats.values():
            if entrant.keen and entrant.stack <= self.structure.stack:
                self._rebuy(entrant)
        stacks = {chair: entrant.stack for chair, entrant in table.seats.items()}
        positions = table.positions = _next_positions(table)
        small, big, ante = moment.level.small_blind, moment.level.big_blind, moment.level.ante
        posts = forced_bets(positions, stacks, (small, big), ante, rules)
        dealt = tuple(stacks[chair] for chair in positions.order)
        setup = Setup(self.event.game, dealt, rules, posts, small, big, 2 * big)
        if not has_blinds(rules := in_force(GAMES[setup.game].house_rules, rules)):
            setup = setup_without_blinds(setup.game, dealt, rules, (small, big), big)
        styles = [table.seats[chair].style for chair in positions.order]
        after, took, pause = _hand(setup, styles, self.event.per_action, self.rng, self.counts)
        table.due = self.clock + took
        table.result = dict(zip(positions.order, after, strict=True)), pause

    def _entrant(self, rebuys):
        style = STYLES[self.rng.choice(FIELDS[self.event.field])]
        keen = bool(rebuys) and self.rng.random() < _KEEN
        return Entrant(style, self.structure.stack, self.event.reentries, rebuys, keen)

    def _ready(self):
        idle = [table for table in self.tables if table.due is None]
        if idle != self.tables and self.on_the_bubble:
            return []
        least = max(2, max(len(table.seats) for table in self.tables) - 2)
        return [table for table in idle if len(table.seats) >= least]

    def _settle(self, table):
        (stacks, pause), table.result = table.result, None
        table.due = self.clock + pause
        for chair, stack in stacks.items():
            entrant = table.seats[chair]
            entrant.stack = stack
            may_return = (entrant.rebuys or entrant.reentries) and self._late_entry_is_open
            if not stack and may_return and self.rng.random() < _RETURNING:
                self._rebuy(entrant)
                if not entrant.stack:
                    entrant.stack, entrant.reentries = self.structure.stack, entrant.reentries - 1
                    self.counts["re-entries"] += 1
            if not entrant.stack:
                del table.seats[chair]

    @property
    def _late_entry_is_open(self):
        return self.clock < self.structure.late_until

    def _rebuy(self, entrant):
        if entrant.rebuys and self._late_entry_is_open:
            entrant.stack, entrant.rebuys = entrant.stack + self.structure.stack, entrant.rebuys - 1
            self.counts["rebuys"] += 1

    def _sell_addons(self):
        in_play = any(table.result for table in self.tables)
        if self.addon_due and not self._late_entry_is_open and not in_play:
            self.addon_due = False
            for entrant in self.left:
                if self.rng.random() < _RETURNING:
                    entrant.stack += self.structure.stack
                    self.counts["add-ons"] += 1

    def _break_and_balance(self):
        """Players leave a table only between its hands."""
        for table in sorted(self.tables, key=lambda table: len(table.seats)):
            if table.result:
                continue
            if len(self.left) <= self.size * (len(self.tables) - 1):
                self.tables.remove(table)
                for entrant in table.seats.values():
                    self._seat(entrant)
            while table in self.tables and len(table.seats) > len(self._shortest.seats) + 1:
                self._seat(table.seats.pop(_next_positions(table).big))

    @property
    def _shortest(self):
        return min(self.tables, key=lambda table: len(table.seats))

    def _seat(self, entrant):
        seats = self._shortest.seats
        seats[self.rng.choice([at for at in range(self.size) if at not in seats])] = entrant


def _next_positions(table):
    if table.positions is None:
        return first_positions(table.seats, min(table.seats))
    return next_positions(table.positions, dict.fromkeys(table.seats, "in"))


def _hand(setup, styles, per_action, rng, counts):
    def thinking():
        return rng.lognormvariate(log(per_action) - _SPREAD**2 / 2, _SPREAD)

    game, took, showdown = GAMES[setup.game], 0, False
    deck, (state, so_far), folds = random_deck(rng, game), game.begin(setup), Folds()
    while not isinstance(status := game.status(state), Finished):
        if isinstance(status, Dealing):
            took += RUN_OUT_PAUSE * status.dramatic
            moves = [Move(status.seat, status.verb, 0, status.taken_from(deck))]
        elif state.stage == "discard":
            took += max(thinking() for _ in status.decisions)
            moves = [decision.on_timeout for decision in status.decisions]
        else:
            (decision,) = status.decisions
            took += thinking()
            if setup.game in SCRIPTED:
                moves = [choose(styles[decision.seat], state, decision, rng)]
            else:
                strategy = Strategy(
                    ("easy", "normal")[[*STYLES.values()].index(styles[decision.seat]) % 2]
                )
                moves = [think(folds.view(so_far, decision.seat), decision, strategy, rng).move]
            counts["actions"] += 1
        for move in moves:
            state, facts = game.play(state, move)
            so_far += facts
            showdown |= any(isinstance(fact, Shown) for fact in facts)
    counts.update(hands=1, flops=bool(state.board), showdowns=showdown)
    return status.stacks, took, PAUSE_AFTER_SHOWDOWN if showdown else PAUSE_AFTER_FOLDS
