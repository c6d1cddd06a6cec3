"""What the narration of a replayed hand has in common, whatever the game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from bot.games.catalog import GAMES, has_tiles
from bot.games.contract import Dealing, Deciding, Status, setup_of
from bot.games.facts import Facts
from bot.games.options import legal_now
from bot.records.units import Unit
from bot.text.phrases import Phrase, phrase

_TILES_DUE = {
    "hole": phrase("The record stops with tiles still to be dealt."),
    "draw": phrase("The record stops with a draw due, of a tile that _boneyard does not name."),
    "showdown": phrase("The record stops at the showdown, without the tiles that decide it."),
}
_CARDS_DUE = {
    "hole": phrase("The record stops with hole cards still to be dealt."),
    "board": phrase("The record stops with board cards due."),
    "showdown": phrase("The record stops at the showdown, without the cards that decide it."),
}


class Narrator(ABC):
    def __init__(self, facts: Facts, names: Sequence[str], unit: Unit, suits: bool) -> None:
        self.facts, self.names, self.unit, self.suits = facts, names, unit, suits
        self.setup = setup_of(facts)
        self.game = GAMES[self.setup.game]

    @abstractmethod
    def lines(self) -> Iterator[Phrase]: ...

    def ending(self, status: Status) -> Iterator[Phrase]:
        if isinstance(status, Dealing):
            due = _TILES_DUE if has_tiles(self.game.key) else _CARDS_DUE
            yield due.get(status.verb, phrase("The record stops with the dealer to move."))
        for decision in status.decisions if isinstance(status, Deciding) else ():
            name, moves = self.names[decision.seat], legal_now(decision.options, self.unit.span)
            yield phrase("The record stops with {name} to {moves}.", name=name, moves=moves)


def series(items: Iterable[object], mark: str = ", ") -> Phrase:
    """A list with only punctuation between its items."""
    values = {f"item{place}": item for place, item in enumerate(items)}
    return Phrase(mark.join(f"{{{place}}}" for place in values), values)
