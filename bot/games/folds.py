"""One hand's views, each folded no further back than the facts that are new to it."""

from typing import NamedTuple

from bot.games.catalog import GAMES, View
from bot.games.contract import Fold, setup_of
from bot.games.facts import Facts, seen_by


class _Kept(NamedTuple):
    facts: Facts
    fold: Fold[View]
    view: View


class Folds:
    """Its answer is always `game.view(facts, seat)`, whatever it was asked before, so all the
    moments of a hand can share one, even those that were never committed."""

    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[int | None, _Kept] = {}

    def view(self, facts: Facts, seat: int | None) -> View:
        kept = self._kept.get(seat)
        if kept and facts[: len(kept.facts)] == kept.facts:
            if len(facts) == len(kept.facts):
                return kept.view
            fold, new = kept.fold, facts[len(kept.facts) :]
        else:
            setup = setup_of(facts)
            fold, new = GAMES[setup.game].fold(setup, seat), facts
        fold = fold.after(seen_by(new, seat))
        kept = self._kept[seat] = _Kept(facts, fold, fold.view())
        return kept.view
