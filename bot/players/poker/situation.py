"""The chips, positions and odds in a betting decision, and its moves."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from bot.games.contract import Decision, Move, Option
from bot.games.options import STAYS, move_for
from bot.games.poker.equity import percent
from bot.games.poker.view import PlayerView, PokerView
from bot.players.levels import about
from bot.text.phrases import Phrase, phrase

RAISES = ("bet", "raise", "complete")
_OVERCALL = 0.7
"""The standing that it takes to come in behind a bet and a call."""
_COMMITTED = 0.6
"""Whoever would put in this much of a stack puts in the rest."""


class Chances(NamedTuple):
    folds: float
    """The chance that they all do."""
    equity: float
    """The share of the pot to expect if they don't."""


class HandOdds(Protocol):
    def against(self, bars: Mapping[int, float]) -> Chances:
        """Each of these seats stays in with the hands of at least that standing."""


class ContestedPot(NamedTuple):
    amount: int
    rivals: list[int]


class BettingSpot:
    def __init__(self, view: PokerView, decision: Decision) -> None:
        self.view, self.decision, self.seat = view, decision, decision.seat
        self.own = view.players[self.seat]
        self.rivals: dict[int, PlayerView] = {
            seat: p for seat, p in enumerate(view.players) if seat != self.seat and not p.folded
        }
        call, more = decision.option("call"), decision.option("bet", "raise")
        self.owed = call.least if call else 0
        self.more: Option | None = more if more and more.offered else None
        self.reach = min(
            self.own.bet + self.own.stack, max(p.bet + p.stack for p in self.rivals.values())
        )
        """The largest bet that can be matched."""
        self.pots = self._pots()
        self.pot = sum(pot.amount for pot in self.pots)
        """What a call would play for, itself included."""
        self.need = self.owed / self.pot if self.owed else 0.0

    @property
    def in_position(self) -> bool:
        return all(seat < self.seat or p.all_in for seat, p in self.rivals.items())

    @property
    def last_round(self) -> bool:
        return self.view.street == self.view.streets[-1].key

    @property
    def to_come(self) -> float:
        """0 to 1: how much betting a call would leave for later rounds."""
        left = max(0, self.reach - self.own.bet - self.owed)
        if self.last_round or not left:
            return 0
        most = 0.4 if self.view.rules.get("limit") == "fixed-limit" else 1
        return min(most, left / (3 * self.pot))

    @property
    def raises(self) -> int:
        """On this street, a bet included."""
        view = self.view
        return sum(turn.street == view.street and turn.acted.verb in RAISES for turn in view.turns)

    def give_up(self) -> Move:
        return Move(self.seat, "fold" if self.owed else "check")

    def stay(self) -> Move:
        option = self.decision.option(*STAYS)
        assert option is not None
        return move_for(self.decision, option)

    def bet(self, share: float) -> Move:
        """A bet or raise of about this share of the pot."""
        return self.raise_to(self.view.price + share * self.pot)

    def raise_to(self, amount: float) -> Move:
        assert self.more is not None
        to = self.reach if amount >= _COMMITTED * self.reach else _rounded(amount, self.view)
        return Move(self.seat, self.more.verb, max(self.more.least, min(to, self.more.most)))

    def equity(self, odds: HandOdds, counted: Collection[int]) -> float:
        """The share to expect of all that a call or check plays for, side pots included."""
        price = self.own.bet + self.owed
        won = 0.0
        for pot in self.pots:
            rivals = {seat: self.rivals[seat] for seat in pot.rivals if seat in counted}
            bars = {s: 0 if p.all_in or p.bet >= price else _OVERCALL for s, p in rivals.items()}
            folds, share = odds.against(bars)
            won += (pot.amount or not self.pot) * (folds + (1 - folds) * share)
        return won / (self.pot or 1)

    def priced(self, chance: float) -> Phrase:
        need, have = percent(self.need), about(chance)
        return phrase(
            "To call you need to win {share} of the time, and your chance is {chance}",
            share=need,
            chance=have,
        )

    def by_the_odds(self, chance: float) -> Phrase:
        return phrase("{odds}.", odds=self.priced(chance))

    def refused(self, chance: float, players_behind: int = 0) -> Phrase:
        """Why to fold, where the two figures may look as if they said to call."""
        odds = self.priced(chance)
        if chance >= self.need and players_behind:
            return phrase("{odds}, which is too close with players still to act.", odds=odds)
        if chance >= self.need:
            return phrase("{odds}, which is too close with more betting to come.", odds=odds)
        if percent(chance) == percent(self.need):
            return phrase("{odds}, which falls just short.", odds=odds)
        return self.by_the_odds(chance)

    def _pots(self) -> list[ContestedPot]:
        """Someone who has yet to match the bet may still contend for every pot."""
        total = self.own.paid + self.owed
        paid = [total if seat == self.seat else p.paid for seat, p in enumerate(self.view.players)]
        dead = self.view.pot + self.owed - sum(paid)
        short = {p.paid for p in self.rivals.values() if p.all_in and p.paid < total}
        layers, taken = [], 0
        for level in sorted({*short, total}):
            reached = dead + sum(min(chips, level) for chips in paid)
            rivals = [s for s, p in self.rivals.items() if not p.all_in or p.paid >= level]
            layers.append(ContestedPot(reached - taken, rivals))
            taken = reached
        return layers


def _rounded(amount: float, view: PokerView) -> int:
    """To the chips that a person would reach for: 25, 70, 240, 1,300."""
    unit = 5 if view.min_bet % 5 == 0 or amount >= 30 else 1
    while amount >= 20 * unit:
        unit *= 2 if str(unit)[0] == "5" else 5
    return unit * round(amount / unit)
