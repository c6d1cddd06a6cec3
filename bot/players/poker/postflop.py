"""The hard player once there is a hand to judge: value bets, bluffs and pot odds."""

from random import Random

from bot.games.contract import Move
from bot.games.poker.view import PokerView
from bot.players.levels import ReasonedMove, Style, about
from bot.players.poker.fast_ranking import FLOP
from bot.players.poker.ranges import folding
from bot.players.poker.situation import BettingSpot, Chances, HandOdds
from bot.text.phrases import phrase

_SIZES = {0: (1, 2), 3: (0.45, 0.7), 4: (0.6, 0.85), 5: (0.5, 0.8, 1.1)}
"""Shares of the pot, by the cards on the board. Domino Poker has one round to build a pot in."""
_RAISES = (0.7, 1)
_DRAW = 8
_NO_BLUFF = 0.35
"""With a better chance than this, the coach does not call a bet a bluff."""


class Postflop:
    def __init__(
        self, spot: BettingSpot, odds: HandOdds, outs: int, style: Style, rng: Random
    ) -> None:
        self.spot, self.odds, self.outs, self.style, self.rng = spot, odds, outs, style, rng
        self.chance = spot.equity(odds, spot.rivals)
        shares = _RAISES if spot.owed else _SIZES[len(spot.view.board)]
        sizes = (spot.bet(share * (1 + 0.15 * style.bold)) for share in shares if spot.more)
        self.bets = list(dict.fromkeys(sizes))
        leader = _leader(spot.view)
        self.expects_a_bet = leader in spot.rivals and leader > spot.seat

    def think(self) -> ReasonedMove:
        bet = self.bets and (self._value() or self._bluff())
        return bet or (self._call() if self.spot.owed else self._check())

    def _risk(self, bet: Move) -> int:
        return min(bet.amount, self.spot.reach) - self.spot.own.bet

    def _reply(self, bet: Move) -> Chances:
        """Someone whose last move was a check gives up more readily."""
        spot, risk = self.spot, self._risk(bet)
        bar = folding(risk, max(spot.pot - spot.owed, risk / 8), len(spot.rivals))
        moves = {turn.acted.seat: turn.acted.verb for turn in spot.view.turns}
        weakness = {seat: 0.25 if moves.get(seat) == "check" else 0.08 for seat in spot.rivals}
        return self.odds.against(
            {s: 0 if p.all_in else bar + weakness[s] * (1 - bar) for s, p in spot.rivals.items()}
        )

    def _value(self) -> ReasonedMove | None:
        spot = self.spot
        # Before the last card, a bet also makes worse hands give up their chances.
        wanted = 0.54 if spot.last_round else 0.44 if len(spot.view.board) == FLOP else 0.47
        wanted += 0.1 * bool(spot.owed) - 0.04 * self.style.bold
        for bet in reversed(self.bets):
            larger = (bet.amount - self.bets[0].amount) / max(spot.pot, self.bets[0].amount)
            called = self._reply(bet).equity
            if called < wanted + min(0.22, 0.3 * larger):
                continue
            if self.rng.random() < self._trapping(called):
                have = about(self.chance)
                why = phrase(
                    "Your chance of winning is {have}, and a check may tempt someone to bet.",
                    have=have,
                )
                return ReasonedMove(spot.stay(), why)
            have = phrase(
                "Your chance is {chance} against the hands that would call", chance=about(called)
            )
            if called > 0.5:
                return ReasonedMove(bet, phrase("{have}, so build the pot.", have=have))
            why = phrase("{have}, so make weaker hands fold or pay.", have=have)
            return ReasonedMove(bet, why)
        return None

    def _trapping(self, called: float) -> float:
        """How often a good hand checks, so that a check is no sure sign of a bad one."""
        spot = self.spot
        if spot.owed or spot.in_position or len(spot.rivals) > 2 or called < 0.5:
            return 0
        return (0.5 if self.expects_a_bet else 0.12) * (1 + 0.6 * self.style.sly)

    def _bluff(self) -> ReasonedMove | None:
        spot, bet = self.spot, self.rng.choice(self.bets)
        if any(p.all_in for p in spot.rivals.values()) or self.rng.random() >= self._bluffing():
            return None
        risk, (folds, called) = self._risk(bet), self._reply(bet)
        played_for = spot.pot + 2 * (risk - spot.owed)
        # A weak hand is often bet off its share before the showdown.
        kept = 1 if spot.last_round or self.outs >= _DRAW else 0.75
        pot = spot.pot - spot.owed
        betting = folds * pot + (1 - folds) * (kept * called * played_for - risk)
        have = phrase("Your chance at a showdown is {chance}", chance=about(self.chance))
        if self.outs >= _DRAW:
            have = phrase(
                "Your chance is {chance} with the cards to come", chance=about(self.chance)
            )
        if betting > max(0, kept * self.chance * spot.pot - spot.owed):
            values = {"have": have, "risk": risk, "pot": pot, "often": about(folds)}
            why = phrase("{have}, and a bet should also win at once {often} of the time.", **values)
            if self.chance <= _NO_BLUFF:
                why = phrase(
                    "{have}, and a bluff of {risk} at a pot of {pot} should work {often} of the"
                    " time.",
                    **values,
                )
            return ReasonedMove(bet, why)
        cheap = spot.last_round and betting > -0.3 * spot.pot
        if cheap and self.rng.random() < 0.4:
            why = phrase(
                "{have}, and if you sometimes bluff, others will call your good hands.", have=have
            )
            return ReasonedMove(bet, why)
        return None

    def _bluffing(self) -> float:
        """How often, where it would pay. Always would soon be noticed."""
        spot = self.spot
        if spot.raises > 1 or spot.need > 0.32 or (spot.last_round and self.chance > 0.27):
            return 0
        if spot.owed:
            often = 0.25 if self.outs >= _DRAW else 0.06 * bool(spot.view.board)
        elif self.outs >= _DRAW:
            often = 0.8
        elif self.expects_a_bet:
            often = 0.1
        else:
            often = 0.5 if spot.last_round else 0.7
        return float(often * (1 + 0.4 * self.style.sly) / len(spot.rivals) ** 1.3)

    def _call(self) -> ReasonedMove:
        spot, chance = self.spot, self.chance
        # A draw wins more when it comes in, and a middling hand faces more bets.
        later = -0.02 if self.outs >= _DRAW else 0.03 if spot.in_position else 0.05
        margin = spot.to_come * (later - 0.03 * self.style.loose) * min(1, 4 * spot.need)
        if chance < spot.need + margin:
            return ReasonedMove(spot.give_up(), spot.refused(chance))
        if chance < spot.need:
            why = phrase(
                "{odds}, but the right card would win you more in later bets.",
                odds=spot.priced(chance),
            )
            return ReasonedMove(spot.stay(), why)
        return ReasonedMove(spot.stay(), spot.by_the_odds(chance))

    def _check(self) -> ReasonedMove:
        have = phrase("Your chance of winning is {chance}", chance=about(self.chance))
        why = phrase("{have}, and nobody could call a bet.", have=have)
        if self.bets:
            why = phrase(
                "{have}, and {called} against the hands that would call, which is too little to"
                " bet.",
                have=have,
                called=about(self._reply(self.bets[0]).equity),
            )
        return ReasonedMove(self.spot.stay(), why)


def _leader(view: PokerView) -> int:
    """Who made the last bet or raise and has not checked since, or -1."""
    leader = -1
    for move in (turn.acted for turn in view.turns):
        if move.verb in ("bet", "raise"):
            leader = move.seat
        elif move.verb == "check" and move.seat == leader:
            leader = -1
    return leader
