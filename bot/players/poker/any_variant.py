"""One way to play every poker variant: sample the hand's share of the pot, and bet by that."""

from random import Random
from typing import NamedTuple

from bot.frozen import replace
from bot.games.contract import Decision, Move
from bot.games.poker.equity import percent
from bot.games.poker.view import PokerView
from bot.players.levels import Level, ReasonedMove, Strategy, Style, about
from bot.players.poker.sampling import Sampler
from bot.players.poker.situation import RAISES, BettingSpot
from bot.text.phrases import Phrase, phrase, plural

_MOST_RIVALS = 3
"""Those who are dealt cards in a trial."""


class Habits(NamedTuple):
    trials: int
    margin: float
    """How far above an even share, toward the whole pot, a hand must be to bet."""
    wary: float
    """How much a bet of the pot shortens the odds against the hand."""
    remembers: float
    """The same, for each bet of an earlier round."""
    bluffs: float
    size: float
    """A share of the pot."""


_HABITS: dict[Level, Habits] = {
    "easy": Habits(trials=32, margin=0.3, wary=0, remembers=0, bluffs=0.03, size=0.35),
    "normal": Habits(trials=96, margin=0.2, wary=0.8, remembers=0, bluffs=0.06, size=0.65),
    "hard": Habits(trials=320, margin=0.14, wary=0.8, remembers=0.15, bluffs=0.08, size=0.7),
}


def think(view: PokerView, decision: Decision, strategy: Strategy, rng: Random) -> ReasonedMove:
    habits, sampler = _HABITS[strategy.level], Sampler(view, decision.seat, rng)
    rivals = _likely_rivals(view, decision.seat)
    if decision.option("discard"):
        throws = [option.pieces for option in decision.options]
        thrown, share = sampler.best_throw(throws, rivals, habits.trials)
        why = phrase("That leaves you the largest share of the pot: {share}.", share=about(share))
        return ReasonedMove(Move(decision.seat, "discard", pieces=thrown), why)
    spot = BettingSpot(view, decision)
    share = sampler.share(rivals, habits.trials)
    share /= share + (1 - share) * _respect(spot, habits)
    return _by_the_share(spot, rivals, share, habits, strategy.style, rng)


def _likely_rivals(view: PokerView, seat: int) -> list[int]:
    """Those who have put in the most. Before the first raise, not everyone will stay."""
    others = [at for at, one in enumerate(view.players) if at != seat and not one.folded]
    others.sort(key=lambda at: (view.players[at].all_in, view.players[at].paid), reverse=True)
    in_for_it = sum(view.players[at].all_in or view.players[at].bet >= view.price for at in others)
    return others[: min(_MOST_RIVALS, max(in_for_it, (len(others) + 2) // 3))]


def _respect(spot: BettingSpot, habits: Habits) -> float:
    """By how much the others' bets say that they are likelier to win than random hands are."""
    respect = 1.0
    for turn in spot.view.turns:
        if turn.acted.seat in spot.rivals and turn.acted.verb in RAISES:
            size = min(2, (turn.acted.total - turn.price) / max(1, turn.pot)) ** 0.5
            now = turn.street == spot.view.street
            respect *= 1 + (habits.wary if now else habits.remembers) * size
    return respect


def _by_the_share(
    spot: BettingSpot, rivals: list[int], share: float, habits: Habits, style: Style, rng: Random
) -> ReasonedMove:
    even, players = 1 / (len(rivals) + 1), spot.view.players
    expected = plural(
        "Against {count} other hand, you should win {share} of the pot on average",
        "Against {count} other hands, you should win {share} of the pot on average",
        len(rivals),
        share=about(share),
    )

    def because(move: Move, reason: Phrase) -> ReasonedMove:
        return ReasonedMove(move, replace(reason, values={**reason.values, "odds": expected}))

    margin = (habits.margin - 0.05 * style.bold) * (1 + 0.5 * spot.raises)
    strong = share >= min(0.97, even + margin * (1 - even))
    traps = not spot.last_round and rng.random() < 0.05 * (1 + style.sly)
    bluffs = not spot.owed and rng.random() < habits.bluffs * (1 + style.sly) / len(spot.rivals)
    if spot.more and ((strong and not traps) or bluffs):
        size = habits.size * (1 + 0.2 * style.bold) * rng.choice((0.8, 1, 1.2))
        reason = (
            phrase("{odds}, which is worth a bet.")
            if strong
            else phrase("{odds}, so this is a bluff.")
        )
        return because(spot.bet(size), reason)
    if spot.decision.option("bring in"):
        return because(spot.stay(), phrase("{odds}, so put in only the bring-in."))
    if not spot.owed:
        return because(spot.stay(), phrase("{odds}, and checking is free."))
    price = spot.own.bet + spot.owed
    to_join = sum(min(players[at].stack, max(0, price - players[at].bet)) for at in rivals)
    need = spot.owed / (spot.pot + to_join)
    # Later rounds will cost more, and so may those who are still to act in this one.
    wanted = need + habits.wary * max(0, even - need) * (0 if spot.last_round else spot.to_come)
    wanted *= (0.7 + 0.375 * habits.wary) * (1 - 0.15 * style.loose)
    reason = phrase("{odds}, and to call you need {need}.", odds=expected, need=percent(need))
    if share >= wanted:
        return because(spot.stay(), reason)
    if share >= need:
        reason = phrase(
            "{odds}, which is too close to the {need} that a call needs.",
            odds=expected,
            need=percent(need),
        )
    return because(spot.give_up(), reason)
