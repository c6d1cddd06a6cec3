"""Why a play was chosen, in a sentence that sets it against the next best."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.contract import Decision, Option
from bot.games.dominoes.typed_plays import end_name
from bot.games.dominoes.view import DominoView
from bot.games.options import together
from bot.players.dominoes.bit_sets import SUITS, Play
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.outcomes import DealOutcome
from bot.players.dominoes.rule_of_thumb import PlayScore, makes_fish
from bot.players.levels import about
from bot.text.phrases import Phrase, all_of, phrase, plural

# Smaller differences than these, in losing the deal and in points, are not given as the reason.
_LEAST_CHANCE, _LEAST_POINTS = 0.02, 1


class Candidate(NamedTuple):
    option: Option
    play: Play
    score: PlayScore


def only_play(view: DominoView, decision: Decision) -> Phrase:
    held = view.players[decision.seat].held
    if held == 1:
        return phrase("It is your last tile, so you go out.")
    if view.line.tiles:
        return phrase("It is the only one of your {held} tiles that you may play.", held=held)
    return phrase("It is the only one of your {held} tiles that you may lead.", held=held)


@dataclass(frozen=True, slots=True)
class Comparison:
    view: DominoView
    decision: Decision
    clues: Clues
    chosen: Candidate
    rival: Candidate

    def by_rule_of_thumb(self) -> Phrase:
        if edge := self._edge():
            return phrase(
                "You could also play {other}, but {edge}.", other=self._rival(), edge=edge
            )
        return phrase("You could also play {other}, so this is just a guess.", other=self._rival())

    def close_call(self, ours: DealOutcome, theirs: DealOutcome) -> Phrase:
        odds = self._goat(ours, theirs)
        if edge := self._edge():
            return phrase("It is a close call: {odds}, but {edge}.", odds=odds, edge=edge)
        return phrase("It is a close call: {odds}.", odds=odds)

    def by_the_odds(self, ours: DealOutcome, theirs: DealOutcome) -> Phrase:
        """The match decides, but the deal is easier to follow when it points the same way."""
        saved, goat = theirs.points - ours.points, self._goat(ours, theirs)
        if theirs.loses - ours.loses >= _LEAST_CHANCE:
            often = self._against(ours.loses, theirs.loses)
            odds = phrase("You lose this deal {often}", often=often)
            if self._partners:
                odds = phrase("Your side loses this deal {often}", often=often)
        elif saved >= _LEAST_POINTS:
            better = phrase(
                "about {points} better off after it, on average, than after {other}",
                points=plural("{count} point", "{count} points", round(saved)),
                other=self._rival(),
            )
            odds = phrase("You end this deal {better}", better=better)
            if self._partners:
                odds = phrase("Your side ends this deal {better}", better=better)
        elif round(100 * ours.goat) < round(100 * theirs.goat):
            odds = phrase("With the score as it is, {goat}", goat=goat)
        else:
            odds = phrase("It makes little difference: {goat}", goat=goat)
        return self._with_remark(odds)

    @property
    def _partners(self) -> bool:
        return self.view.partners

    @property
    def _is_goat(self) -> bool:
        """Its players have their own words for a block and for a loser."""
        return self.view.variant.low_is_good

    def _goat(self, ours: DealOutcome, theirs: DealOutcome) -> Phrase:
        often = self._against(ours.goat, theirs.goat)
        if not self._is_goat and self._partners:
            return phrase("your side loses the match {often}", often=often)
        if not self._is_goat:
            return phrase("you lose the match {often}", often=often)
        if self._partners:
            return phrase("your side ends up the goat {often}", often=often)
        return phrase("you end up the goat {often}", often=often)

    def _against(self, ours: float, theirs: float) -> Phrase:
        less = f"{theirs:.0%}" if 0.01 <= theirs <= 0.99 else about(theirs)
        values = {"chance": about(ours), "theirs": less, "other": self._rival()}
        return phrase("{chance} of the time after it, against {theirs} after {other}", **values)

    def _rival(self) -> str | Phrase:
        option = self.rival.option
        tile = together(option.pieces)
        ways = sum(other.pieces == option.pieces for other in self.decision.options)
        end = end_name(option, self.decision.options)
        return phrase("{tile} on the {end}", tile=tile, end=end) if ways > 1 else tile

    def _with_remark(self, odds: Phrase) -> Phrase:
        """Adds what a learner can see that this play does and its rival does not."""
        clues, ours, theirs = self.clues, self.chosen.play, self.rival.play
        if ours.tiles == clues.hand:
            return phrase("{odds}, and it empties your hand.", odds=odds)
        if ours.points > theirs.points:
            return phrase("{odds}, and it scores {points}.", odds=odds, points=ours.points)
        if makes_fish(clues, ours) != makes_fish(clues, theirs) and not self._is_goat:
            if makes_fish(clues, ours):
                return phrase("{odds}, and it blocks the game, so nobody can play.", odds=odds)
            return phrase("{odds}, which blocks the game.", odds=odds)
        if makes_fish(clues, ours) > makes_fish(clues, theirs):
            return phrase("{odds}, and it makes a fish, where nobody can play.", odds=odds)
        if makes_fish(clues, ours) < makes_fish(clues, theirs):
            return phrase("{odds}, which makes a fish.", odds=odds)
        after = self.view.players[(clues.seat + 1) % len(self.view.players)]
        shown = [number for number in after.knocks if not SUITS[number] & ~ours.ends]
        if any(SUITS[number] & ~theirs.ends for number in shown):
            values = {"odds": odds, "ends": all_of(shown)}
            return phrase("{odds}, and the next player could not match {ends} earlier.", **values)
        return phrase("{odds}.", odds=odds)

    def _edge(self) -> Phrase | None:
        """The part of the rule of thumb that favours it most, if any does."""
        ours, theirs = self.chosen.play, self.rival.play
        replies = ((self.clues.hand ^ ours.tiles) & ours.ends).bit_count()
        reasons = {
            "pips": phrase("this gets rid of {a} pips rather than {b}", a=ours.pips, b=theirs.pips),
            "doubles": plural(
                "this gets rid of a double", "this gets rid of two doubles", ours.doubles
            ),
            "reply": phrase("this leaves ends that fit {count} of your tiles", count=replies),
            "block": phrase("this leaves fewer tiles that the next player could play"),
            "feed": phrase("this leaves more tiles that your partner could play"),
            "out": phrase("this empties your hand"),
            "fish": self._fish_edge(),
            "scores": phrase("this scores {points}", points=ours.points),
            "risk": phrase("this gives the next player less chance to score"),
        }
        gains = zip(PlayScore._fields, self.chosen.score, self.rival.score, strict=True)
        gain, reason = max((one - other, reason) for reason, one, other in gains)
        return reasons[reason] if gain > 0 else None

    def _fish_edge(self) -> Phrase:
        ours, theirs = (makes_fish(self.clues, one.play) for one in (self.chosen, self.rival))
        if self._is_goat and ours == theirs:
            return phrase("this makes a fish with fewer pips left")
        if self._is_goat:
            return phrase("this makes a fish") if ours else phrase("this avoids a fish")
        if ours == theirs:
            return phrase("this blocks the game with fewer pips left")
        return phrase("this blocks the game") if ours else phrase("this avoids a block")
