"""Whole tournaments through the real rules, on a fake clock with a real table's pauses."""

from collections import Counter
from math import log
from random import Random
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.games.contract import Dealing, Finished, Move, Setup
from bot.games.facts import Shown
from bot.games.poker.blinds import forced_bets
from bot.games.poker.button import first_positions, next_positions
from bot.table.deadlines import PAUSE_AFTER_FOLDS, PAUSE_AFTER_SHOWDOWN, RUN_OUT_PAUSE
from bot.tournament.structure import plan
from tests.tournament.field import FIELDS, STYLES, choose

SECONDS_PER_ACTION = 6
"""On average, from a turn's start until the table shows the move. One in twenty takes over 14."""
_SPREAD = 0.65
_RETURNING = 0.7
"""The share of those knocked out who re-enter while they may."""

FORMS = [
    (game, limit)
    for game in ("holdem", "omaha", "irish", "pineapple")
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


def play(event, seed, structure=None):
    rng, seconds, counts = Random(f"{event} {seed}"), 60 * event.minutes, Counter()
    structure = structure or plan(seconds, event.players, event.game, event.limit, event.reentries)
    styles = [STYLES[rng.choice(FIELDS[event.field])] for _ in range(event.players)]
    stacks = dict.fromkeys(range(event.players), structure.stack)
    lives = dict.fromkeys(stacks, event.reentries)
    positions, clock, rules = first_positions(stacks, 0), 0, {"limit": event.limit}
    while True:
        moment = structure.at(clock)
        if moment.resting:
            clock = moment.ends
            continue
        small, big, ante = moment.level.small_blind, moment.level.big_blind, moment.level.ante
        posts = forced_bets(positions, stacks, (small, big), ante, rules)
        dealt = tuple(stacks[chair] for chair in positions.order)
        setup = Setup(event.game, dealt, rules, posts, small, big, 2 * big)
        players = [styles[chair] for chair in positions.order]
        after, took, pause = _hand(setup, players, event.per_action, rng, counts)
        clock += took
        for chair, stack in zip(positions.order, after, strict=True):
            if stack:
                stacks[chair] = stack
            elif lives[chair] and clock < structure.late_until and rng.random() < _RETURNING:
                stacks[chair], lives[chair] = structure.stack, lives[chair] - 1
                counts["re-entries"] += 1
            else:
                del stacks[chair]
        assert sum(stacks.values()) == structure.stack * (event.players + counts["re-entries"])
        if len(stacks) == 1:
            return Run(clock / seconds, counts)
        clock += pause
        positions = next_positions(positions, dict.fromkeys(stacks, "in"))


def _hand(setup, styles, per_action, rng, counts):
    def thinking():
        return rng.lognormvariate(log(per_action) - _SPREAD**2 / 2, _SPREAD)

    game, took, showdown = GAMES[setup.game], 0, False
    deck = rng.sample(game.pieces, len(game.pieces))
    state, _ = game.begin(setup)
    while not isinstance(status := game.status(state), Finished):
        if isinstance(status, Dealing):
            took += RUN_OUT_PAUSE * status.dramatic
            moves = [Move(status.seat, status.verb, 0, tuple(deck[i] for i in status.positions))]
        elif state.stage == "discard":
            took += max(thinking() for _ in status.decisions)
            moves = [decision.on_timeout for decision in status.decisions]
        else:
            (decision,) = status.decisions
            took += thinking()
            moves = [choose(styles[decision.seat], state, decision, rng)]
            counts["actions"] += 1
        for move in moves:
            state, facts = game.play(state, move)
            showdown |= any(isinstance(fact, Shown) for fact in facts)
    counts.update(hands=1, flops=bool(state.board), showdowns=showdown)
    return status.stacks, took, PAUSE_AFTER_SHOWDOWN if showdown else PAUSE_AFTER_FOLDS
