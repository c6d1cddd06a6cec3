"""A hand of cards played out many times against what the others are likely to hold."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, chain, combinations, islice
from random import Random

from bot.games.poker.equity import Cards
from bot.games.poker.view import FULL_BOARD, PokerView
from bot.players.poker import ranges
from bot.players.poker.fast_ranking import FLOP, Holding, appeals, reader
from bot.players.poker.situation import Chances
from bot.players.poker.starting_hands import best_first

_TRIALS_A_HAND = {0: 1, 3: 3, 4: 2, 5: 1}
"""By the cards on the board. Weighing a hand costs more than playing it out once more."""

Guess = tuple[Cards, float]
"""A hand and its standing."""


class Trials:
    """`betting` is the view to read ranges from. Without one, the others hold any cards."""

    def __init__(
        self,
        held: Holding,
        seats: Collection[int],
        count: int,
        rng: Random,
        betting: PokerView | None = None,
    ) -> None:
        runs = _runouts(held, count, rng)
        readers = [reader(held.board + run, held.two) for run in runs]
        rounds = max(1, count // len(runs))
        taken = [frozenset(run) for run in runs] * rounds
        self._rivals: dict[int, list[tuple[int, float]]] = {}
        for seat in seats:
            guesses = _guesses(held, seat, len(taken), rng, betting)
            fitting = (_fit(guesses, trial, cards, held) for trial, cards in enumerate(taken))
            self._rivals[seat] = [
                (read(hand), standing)
                for read, (hand, standing) in zip(readers * rounds, fitting, strict=True)
            ]
        choosing = held.discards and held.board
        holes = list(combinations(held.hole, 2)) if choosing else [held.hole]
        self._own = {hole: [read(hole) for read in readers] * rounds for hole in holes}
        self.keeps = {hole: self.against(dict.fromkeys(seats, 0), hole).equity for hole in holes}
        """The equity of each hand that could be kept."""
        self.kept = max(holes, key=self.keeps.__getitem__)

    def against(self, bars: Mapping[int, float], hole: Cards = ()) -> Chances:
        """With the hand that is best to keep, unless given another."""
        if not bars:
            return Chances(1, 1)
        stayed = [
            [n if s >= bar else 0 for n, s in self._rivals[seat]] for seat, bar in bars.items()
        ]
        own, called, won = self._own[hole or self.kept], 0, 0.0
        for mine, theirs in zip(own, zip(*stayed, strict=True), strict=True):
            if best := min(filter(None, theirs), default=0):
                called += 1
                if mine <= best:
                    won += 1 / (1 + theirs.count(mine))
        return Chances(1 - called / len(own), won / called if called else 0)


def _runouts(held: Holding, count: int, rng: Random) -> list[Cards]:
    """Dealt off whole shuffles, so that every card comes up as often as any other."""
    to_come = FULL_BOARD - len(held.board)
    if not to_come:
        return [()]
    deck = [card for card in range(52) if card not in held.seen]
    runs: list[Cards] = []
    while not runs or (to_come > 1 and len(runs) < count // (4 if held.board else 2)):
        rng.shuffle(deck)
        runs += zip(*[iter(deck)] * to_come, strict=False)
    return runs


def _fit(guesses: Sequence[Guess], first: int, taken: frozenset[int], held: Holding) -> Guess:
    """The nearest hand that has none of these cards."""
    for place in range(first, first - len(guesses), -1):
        if taken.isdisjoint(guesses[place][0]):
            return guesses[place]
    # In a small sample of a narrow range, every hand may have one.
    free = (card for card in range(52) if card not in taken and card not in held.seen)
    return tuple(islice(free, len(guesses[first][0]))), 0


def _guesses(
    held: Holding, seat: int, count: int, rng: Random, betting: PokerView | None
) -> list[Guess]:
    wild = int(count * ranges.wildness(betting, seat)) if betting else 0
    guesses = _range(held, seat, count - wild, rng, betting)
    if wild:
        guesses += [(hand, 1) for hand, _ in _range(held, seat, wild, rng, None)]
    rng.shuffle(guesses)
    return guesses


def _range(
    held: Holding, seat: int, count: int, rng: Random, betting: PokerView | None
) -> list[Guess]:
    moves = [e for e in ranges.entries(betting)[0] if e.seat == seat] if betting else []
    wanted = max(2, count // _TRIALS_A_HAND[len(held.board)])
    hands = _dealt(held, ranges.starting_weights(moves), wanted, rng)
    if held.discards and held.board:
        hands = _kept(hands, held)
    weights = [1.0] * len(hands)
    for size in range(FLOP, len(held.board) + 1) if betting else ():
        assert betting is not None
        appeal = appeals(hands, held.board[:size], held.two)
        order = sorted(range(len(hands)), key=appeal.__getitem__)
        hands, weights = [hands[at] for at in order], [weights[at] for at in order]
        for tell in ranges.tells(betting, seat, size):
            weights = ranges.narrowed(weights, tell)
    places = _spread(weights, count, rng)
    return [(hands[place], (number + 0.5) / count) for number, place in enumerate(places)]


def _dealt(held: Holding, weights: Sequence[float], wanted: int, rng: Random) -> list[Cards]:
    """About this many starting hands, the worst first, and none with a card that is in sight."""
    ordered = best_first(held.dealt)
    width = len(ordered) / ranges.BANDS
    count = round(wanted / (1 - len(held.seen) / 52) ** held.dealt)
    while True:
        bands = _spread(weights, count, rng)
        drawn = [ordered[int((band + rng.random()) * width)] for band in bands]
        hands = [hand for hand in reversed(drawn) if held.seen.isdisjoint(hand)]
        if len(hands) >= wanted // 2:
            return hands
        count *= 2


def _kept(hands: Sequence[Cards], held: Holding) -> list[Cards]:
    """The two cards of each that look best with the flop."""
    choices = [list(combinations(hand, 2)) for hand in hands]
    twos = list(dict.fromkeys(chain.from_iterable(choices)))
    appeal = dict(zip(twos, appeals(twos, held.board[:FLOP], held.two), strict=True))
    return [max(choice, key=appeal.__getitem__) for choice in choices]


def _spread(weights: Sequence[float], count: int, rng: Random) -> list[int]:
    """Places in order, at even steps of weight, which is steadier than drawing each by chance."""
    totals = list(accumulate(weights))
    step, start = totals[-1] / count, rng.random()
    last = len(totals) - 1
    return [bisect_left(totals, (start + number) * step, 0, last) for number in range(count)]
