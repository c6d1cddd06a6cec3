"""The easy and normal players, who judge their own hand and hardly read the others'."""

from random import Random
from typing import NamedTuple

from bot.players.levels import Level, ReasonedMove, Strategy, Style, about
from bot.players.poker import starting_hands
from bot.players.poker.domino_poker import TileOdds
from bot.players.poker.fast_ranking import holding
from bot.players.poker.simulation import Trials
from bot.players.poker.situation import BettingSpot, HandOdds
from bot.players.poker.starting_hands import SHORT, rated
from bot.text.phrases import phrase


class Habits(NamedTuple):
    plays: float
    """The share of starting hands, at a table of six, as is `raises`."""
    raises: float
    bets: float
    """The chance of winning that it takes to bet."""
    wary: float
    """How much a bet or raise of the pot lowers a hand in its owner's eyes."""
    bluffs: float
    size: float
    """A share of the pot."""
    trials: int


_HABITS: dict[Level, Habits] = {
    "easy": Habits(plays=0.6, raises=0.04, bets=0.8, wary=0, bluffs=0.03, size=0.35, trials=48),
    "normal": Habits(plays=0.3, raises=0.11, bets=0.66, wary=1, bluffs=0.08, size=0.65, trials=144),
}


def think(spot: BettingSpot, strategy: Strategy, rng: Random) -> ReasonedMove:
    habits, rival = _HABITS[strategy.level], min(spot.rivals)
    if spot.view.has_board:
        held = holding(spot.view, spot.seat)
        if not held.board:
            return _before_flop(spot, starting_hands.top(held.hole), habits, strategy.style)
        odds: HandOdds = Trials(held, [rival], habits.trials, rng)
    else:
        odds = TileOdds(spot.own.pieces, [rival])
    return _with_a_hand(spot, odds.against({rival: 0}).equity, habits, strategy.style, rng)


def _before_flop(spot: BettingSpot, top: float, habits: Habits, style: Style) -> ReasonedMove:
    """`top` is the share of starting hands that are better."""
    view = spot.view
    table = (6 / len(view.players)) ** 0.7
    raises = habits.raises * table * 1.5**style.bold * 0.3**spot.raises
    why = phrase("{rated}.", rated=rated(top))
    if spot.more and top <= raises:
        short = spot.reach <= SHORT * view.min_bet
        size = habits.size * (1.3 + 0.3 * style.bold)
        return ReasonedMove(spot.raise_to(spot.reach) if short else spot.bet(size), why)
    dear = max(1, spot.owed / view.min_bet) ** (0.35 + 0.25 * habits.wary)
    plays = habits.plays * table * 1.35**style.loose / dear * (1.4 if spot.own.bet else 1)
    priced_in = spot.need < 0.15
    stays = top <= max(plays, 0.02) or priced_in
    return ReasonedMove(spot.stay() if stays else spot.give_up(), why)


def _with_a_hand(
    spot: BettingSpot, strength: float, habits: Habits, style: Style, rng: Random
) -> ReasonedMove:
    """`strength` is the chance of beating one unknown hand."""
    chance = strength ** (len(spot.rivals) ** 0.7)
    if spot.owed:
        bet = min(2, spot.owed / max(1, spot.pot - 2 * spot.owed))
        chance **= 1 + habits.wary * (bet + spot.raises - 0.5)
    wanted = habits.bets - 0.06 * style.bold
    wanted += (1 - wanted) * (1 - 0.45**spot.raises)
    bluffs = not spot.owed and rng.random() < habits.bluffs * (1 + style.sly) / len(spot.rivals)
    traps = not spot.last_round and rng.random() < 0.1 * (1 + style.sly)
    if spot.more and ((chance >= wanted and not traps) or bluffs):
        size = habits.size * (1 + 0.2 * style.bold) * rng.choice((0.8, 1, 1.2))
        why = phrase(
            "Your chance of winning is {chance}, so this is a bluff.", chance=about(chance)
        )
        if chance >= wanted:
            why = phrase(
                "Your chance of winning is {chance}, so this is worth a bet.", chance=about(chance)
            )
        return ReasonedMove(spot.bet(size), why)
    if not spot.owed:
        why = phrase(
            "Your chance of winning is {chance}, and checking is free.", chance=about(chance)
        )
        return ReasonedMove(spot.stay(), why)
    calls = chance >= spot.need * (0.7 + 0.3 * habits.wary) * (1 - 0.15 * style.loose)
    return ReasonedMove(spot.stay() if calls else spot.give_up(), spot.by_the_odds(chance))
