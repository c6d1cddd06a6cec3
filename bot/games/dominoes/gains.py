"""The arithmetic at the end of a deal, in the games where points are good."""

from collections.abc import Sequence

from bot.frozen import replace
from bot.games.dominoes.facts import Gain, Scored
from bot.games.dominoes.state import DominoState
from bot.games.house_rules import Rules
from bot.games.pieces import put
from bot.games.tiles import is_double, pips


def to_nearest_five(points: int) -> int:
    return (points + 2) // 5 * 5


def block_counts(values: Sequence[int], sides: int, rules: Rules) -> list[int]:
    """By side, from each seat's pips. The lowest wins a block."""
    measure = min if rules.get("block") == "player" else sum
    return [measure(values[side::sides]) for side in range(sides)]


def score(state: DominoState) -> Scored:
    assert state.last is not None
    setup, seat, led = state.setup, state.last.seat, state.line.led
    values, sides = tuple(sum(map(pips, hand)) for hand in state.hands), len(state.scores)
    if state.at_the_target:
        sheet = replace(setup.sheet, scores=state.scores, leader=seat)
        return Scored("target", seat, led, values, (), sheet, state.variant.losing(state.scores))
    went_out = not state.hands[seat]
    winner = seat if went_out else _block_winner(values, sides, setup.rules)
    gain = None if winner is None else _gain(state, values, winner % sides, went_out)
    if gain:
        total = state.scores[gain.side] + gain.points
        state = state._replace(scores=put(state.scores, gain.side, total))
    leader = state.leader if winner is None else winner
    if setup.rules.get("lead") == "next":
        leader = (state.leader + 1) % len(values)
    sheet = replace(setup.sheet, scores=state.scores, leader=leader)
    losers = state.variant.losing(state.scores) if state.at_the_target else ()
    return Scored("out" if went_out else "fish", seat, led, values, (), sheet, losers, gain)


def _block_winner(values: Sequence[int], sides: int, rules: Rules) -> int | None:
    """The seat with the lighter hand of the winning side. None in a tie."""
    counts = block_counts(values, sides, rules)
    if counts.count(min(counts)) > 1:
        return None
    return min(range(counts.index(min(counts)), len(values), sides), key=values.__getitem__)


def _gain(state: DominoState, values: Sequence[int], side: int, went_out: bool) -> Gain:
    assert state.last is not None
    rules, own = state.setup.rules, sum(values[side :: len(state.scores)])
    # A tile whose numbers were the two ends leaves the same number at both.
    fitted_both = went_out and not is_double(state.last.tiles[0]) and len({*state.line.ends}) == 1
    capicua = int(rules.get("capicua", 0)) if fitted_both else 0
    gain = Gain(side, sum(values) - own, own if rules.get("count") == "all" else 0, capicua)
    if state.variant.fives:
        return replace(gain, rounding=to_nearest_five(gain.points) - gain.points)
    return gain
