"""Why a play was chosen, in a sentence that sets it against the next best."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.contract import Decision, Option
from bot.games.dominoes.view import GoatView
from bot.players.dominoes.bit_sets import SUITS, Play
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.outcomes import Result
from bot.players.dominoes.play_scores import Liking, makes_fish
from bot.players.estimates import about
from bot.text.refusal import listed

# Smaller differences than these, in losing the deal and in points, are not given as the reason.
_TELLING_CHANCE, _TELLING_POINTS = 0.02, 1


class Candidate(NamedTuple):
    option: Option
    play: Play
    liking: Liking


def only_play(view: GoatView, decision: Decision) -> str:
    held, verb = view.players[decision.seat].held, "play" if view.line.tiles else "lead"
    if held == 1:
        return "It is your last tile, so you go out."
    return f"It is the only one of your {held} tiles that you may {verb}."


@dataclass(frozen=True, slots=True)
class Comparison:
    view: GoatView
    decision: Decision
    clues: Clues
    chosen: Candidate
    rival: Candidate

    def by_instinct(self) -> str:
        edge = self._edge()
        return f"You pass over {self._rival()}, {f'and {edge}' if edge else 'on a whim'}."

    def close_call(self, ours: Result, theirs: Result) -> str:
        edge = self._edge()
        return f"It is a close call: {self._goat(ours, theirs)}{edge and f', but {edge}'}."

    def by_the_odds(self, ours: Result, theirs: Result) -> str:
        """The match decides, but the deal is easier to follow when it points the same way."""
        saved = theirs.points - ours.points
        if theirs.loses - ours.loses >= _TELLING_CHANCE:
            odds = f"{self._you('lose')} this deal {self._against(ours.loses, theirs.loses)}"
        elif saved >= _TELLING_POINTS:
            points = f"{saved:.0f} point{'s' * (round(saved) > 1)}"
            odds = (
                f"{self._you('end')} this deal about {points} better off after it, on average,"
                f" than after {self._rival()}"
            )
        elif round(100 * ours.goat) < round(100 * theirs.goat):
            odds = f"with the score as it is, {self._goat(ours, theirs)}"
        else:
            odds = f"there is little in it: {self._goat(ours, theirs)}"
        return f"{odds[0].upper()}{odds[1:]}{self._remark()}."

    def _goat(self, ours: Result, theirs: Result) -> str:
        return f"{self._you('end')} up the goat {self._against(ours.goat, theirs.goat)}"

    def _you(self, verb: str) -> str:
        return f"your side {verb}s" if len(self.view.players) == 4 else f"you {verb}"

    def _against(self, ours: float, theirs: float) -> str:
        other = about(theirs).removeprefix("about ")
        return f"{about(ours)} of the time after it, against {other} after {self._rival()}"

    def _rival(self) -> str:
        option = self.rival.option
        name = " with ".join(option.pieces)
        ways = sum(other.pieces == option.pieces for other in self.decision.options)
        return f"{name} on the {option.least}" if ways > 1 else name

    def _remark(self) -> str:
        """What a learner can see for themselves that this play does and its rival does not."""
        clues, ours, theirs = self.clues, self.chosen.play, self.rival.play
        if ours.tiles == clues.hand:
            return ", and it puts you out"
        if makes_fish(clues, ours) != makes_fish(clues, theirs):
            return ", and it makes a fish" if makes_fish(clues, ours) else ", which makes a fish"
        after = self.view.players[(clues.seat + 1) % len(self.view.players)]
        shown = [number for number in after.knocks if not SUITS[number] & ~ours.ends]
        if any(SUITS[number] & ~theirs.ends for number in shown):
            return f", and the next player has knocked on {listed(map(str, shown), 'and')}"
        return ""

    def _edge(self) -> str:
        """The part of the rule of thumb that favours it most, if any does."""
        ours, theirs = self.chosen.play, self.rival.play
        replies = ((self.clues.hand ^ ours.tiles) & ours.ends).bit_count()
        fish = "makes a fish" if makes_fish(self.clues, ours) else "avoids a fish"
        words = {
            "pips": f"sheds {ours.pips} pips rather than {theirs.pips}",
            "doubles": "gets rid of a double" if ours.doubles == 1 else "gets rid of two doubles",
            "reply": f"leaves ends that fit {replies} of your tiles",
            "block": "leaves fewer tiles that the next player could play",
            "feed": "leaves more tiles that your partner could play",
            "out": "puts you out",
            "fish": fish
            if makes_fish(self.clues, ours) != makes_fish(self.clues, theirs)
            else "makes the lighter fish",
        }
        gains = zip(Liking._fields, self.chosen.liking, self.rival.liking, strict=True)
        gain, reason = max((one - other, reason) for reason, one, other in gains)
        return f"this {words[reason]}" if gain > 0 else ""
