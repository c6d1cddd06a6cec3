"""The hard player before the flop: ranges by position, and push or fold when short."""

from random import Random

from bot.games.contract import Move
from bot.games.poker.equity import percent
from bot.players.levels import ReasonedMove, Style
from bot.players.poker import ranges, starting_hands
from bot.players.poker.fast_ranking import Holding
from bot.players.poker.simulation import Trials
from bot.players.poker.situation import BettingSpot
from bot.players.poker.starting_hands import rated
from bot.text.phrases import Phrase, phrase, plural

_TRIALS = 240
_CHEAP = 0.18
"""At this price, any cards are worth a call."""


class Preflop:
    def __init__(self, spot: BettingSpot, held: Holding, style: Style, rng: Random) -> None:
        self.spot, self.held, self.style, self.rng = spot, held, style, rng
        view = spot.view
        entries, self.raised = ranges.entries(view)
        self.entered = {entry.seat for entry in entries if entry.seat in spot.rivals}
        self.behind = sum(s not in self.entered and not p.all_in for s, p in spot.rivals.items())
        self.blind = ranges.big_blind(view)
        self.blinds = spot.reach / self.blind
        self.top = starting_hands.top(held.hole)
        self.rated = rated(self.top)

    def think(self) -> ReasonedMove:
        spot = self.spot
        if self.raised is not None:
            return (spot.more and self._reraise(self.raised)) or self._call()
        may_shove = spot.more is None or spot.more.most >= spot.reach
        return self._push() if self.blinds <= starting_hands.SHORT and may_shove else self._open()

    def _widened(self, share: float) -> float:
        """By style, and by whatever antes there are to win."""
        antes = sum(self.spot.view.pots) / self.blind
        return min(1, float(share * 1.3**self.style.loose * (1 + min(0.4, 0.25 * antes))))

    def _push(self) -> ReasonedMove:
        spot = self.spot
        share = starting_hands.pushing(self.behind + 2 * len(self.entered), self.blinds)
        share = 1 if 0 < spot.need < _CHEAP and not spot.more else self._widened(share)
        stake = plural("a big blind or so", "{count} big blinds", max(1, round(self.blinds)))
        values = {"rated": self.rated, "stake": stake, "hands": self._range(share)}
        if self.top <= share:
            why = phrase(
                "{rated}, and with {stake} at stake you risk it all with {hands}.", **values
            )
            return ReasonedMove(spot.raise_to(spot.reach) if spot.more else spot.stay(), why)
        if 0 < spot.need < _CHEAP:
            return self._limp()
        why = phrase(
            "{rated}, and with {stake} at stake you risk it all only with {hands}.", **values
        )
        return ReasonedMove(spot.give_up(), why)

    def _open(self) -> ReasonedMove:
        spot, limpers = self.spot, len(self.entered)
        plays = self._widened(starting_hands.opening(self.behind, len(spot.view.players)))
        raises = min(plays, 0.32) * 0.85 ** (limpers - 1) if limpers else plays
        raises *= 1.15**self.style.bold if limpers else min(1, 1.25**self.style.bold)
        values = {"rated": self.rated, "where": _crowd(limpers, self.behind)}
        # The wider the range, the less it risks.
        size = (2 if raises > 0.6 else 2.5) + (not spot.in_position) / 2
        size += limpers + 0.6 * self.style.bold
        hands = self._range(raises)
        if spot.more and self.top <= raises:
            why = phrase("{rated}, and {where} you raise with {hands}.", hands=hands, **values)
            return ReasonedMove(spot.raise_to(size * self.blind), why)
        if spot.more and not limpers and (bounty := self._bounty()):
            why = phrase(
                "Your 7-2 earns a bounty of {bounty} big blinds from each player if it wins.",
                bounty=bounty,
            )
            return ReasonedMove(spot.raise_to(size * self.blind), why)
        if not spot.owed:
            why = phrase("{rated}, and {where} you raise only with {hands}.", hands=hands, **values)
            free = phrase("You can see the flop for nothing.")
            return ReasonedMove(spot.stay(), why if spot.more else free)
        if spot.own.bet:
            plays = max(plays, self._widened(0.65))
        elif limpers:
            plays *= 1.2
        if self.top <= plays or spot.need < _CHEAP / 2:
            return self._limp()
        hands = self._range(plays)
        why = phrase("{rated}, and {where} you play only {hands}.", hands=hands, **values)
        return ReasonedMove(spot.give_up(), why)

    def _range(self, share: float) -> Phrase:
        """Says so if the hand is not in it, though the two round alike."""
        best = _best(share)
        if self.top > share and best == _best(self.top):
            return phrase("{best}, which yours just misses", best=best)
        return best

    def _limp(self) -> ReasonedMove:
        values = {"rated": self.rated, "owed": self.spot.owed, "pot": self.spot.pot}
        why = phrase("{rated}, but it costs only {owed} to play for a pot of {pot}.", **values)
        return ReasonedMove(self.spot.stay(), why)

    def _bounty(self) -> int:
        blinds = self.spot.view.rules.get("seven_two")
        seven_two = sorted(card >> 2 for card in self.held.hole) == [0, 5]
        return blinds if seven_two and isinstance(blinds, int) else 0

    def _reraise(self, raised: float) -> ReasonedMove | None:
        spot = self.spot
        short = self.blinds <= 2 * starting_hands.SHORT
        raises = starting_hands.reraising(raised) * 1.25**self.style.bold * (1.6 if short else 1)
        bet = spot.bet((0.8 if spot.in_position else 1.1) / spot.raises**0.5)
        if self.top > raises:
            # The hands just above these are better used for a call.
            return self._bluff(bet) if 1.8 * raises < self.top < 3.2 * raises else None
        if short or bet.amount > spot.reach / 3:
            bet = spot.raise_to(spot.reach)
        values = {"rated": self.rated, "hands": _best(raised)}
        why = phrase("{rated}, and the last raise could have been made with {hands}.", **values)
        return ReasonedMove(bet, why)

    def _bluff(self, bet: Move) -> ReasonedMove | None:
        spot = self.spot
        may_fold = spot.raises == 1 and not any(p.all_in for p in spot.rivals.values())
        deep = self.blinds > 4 * starting_hands.SHORT and bet.amount < spot.reach / 5
        if not (may_fold and deep and self.rng.random() < 0.45 + self.style.sly / 4):
            return None
        risk = bet.amount - spot.own.bet
        values = {"rated": self.rated, "works": percent(risk / (risk + spot.view.pot))}
        why = phrase("{rated}, but a bluff pays if it works {works} of the time.", **values)
        return ReasonedMove(bet, why)

    def _call(self) -> ReasonedMove:
        spot = self.spot
        seats = [s for s, p in spot.rivals.items() if s in self.entered or p.all_in]
        count = _TRIALS * (4 if spot.owed > 10 * self.blind else 1) / max(1, len(seats)) ** 0.6
        chance = spot.equity(Trials(self.held, seats, int(count), self.rng, spot.view), seats)
        # A hand that has to get through three more rounds wins less than its share.
        handicap = (0.04 if spot.in_position else 0.07) + 0.015 * (self.held.dealt - 2)
        margin = spot.to_come * handicap * min(1, 3 * spot.need) + 0.012 * self.behind
        margin -= 0.02 * self.style.loose
        if chance >= spot.need + margin:
            return ReasonedMove(spot.stay(), spot.by_the_odds(chance))
        if self.top <= starting_hands.reraising(0) / 2:
            why = phrase("{rated}, so it is too good to fold.", rated=self.rated)
            return ReasonedMove(spot.stay(), why)
        return ReasonedMove(spot.give_up(), spot.refused(chance, self.behind))


def _best(share: float) -> Phrase:
    if share >= 1:
        return phrase("any cards")
    return phrase("the best {percentage}% of hands", percentage=max(1, round(100 * share)))


def _crowd(limpers: int, behind: int) -> Phrase:
    if limpers:
        return plural("after {count} call", "after {count} calls", limpers)
    return phrase("with {behind} still to act", behind=behind)
