"""Every game that the house deals."""

from typing import Any

from bot.games import contract, facts
from bot.games.contract import Game
from bot.games.dominoes import facts as goat_facts
from bot.games.dominoes.game import Goat
from bot.games.dominoes.view import GoatView
from bot.games.poker import facts as poker_facts
from bot.games.poker import variants
from bot.games.poker.game import Poker
from bot.games.poker.view import PokerView

View = PokerView | GoatView
AnyGame = Game[Any, View]

_DEALT: tuple[AnyGame, ...] = (
    Poker(variants.HOLDEM),
    Poker(variants.IRISH),
    Poker(variants.DOMINO_POKER),
    Goat(),
    Poker(variants.OMAHA),
    Poker(variants.PINEAPPLE),
)
GAMES = {game.key: game for game in _DEALT}

FACTS: dict[str, type[facts.Fact]] = {
    name: kind
    for module in (facts, contract, poker_facts, goat_facts)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, facts.Fact)
}
"""By the names that they are stored under."""
