"""Every game that the house deals."""

from typing import Any

from bot.games import facts
from bot.games.contract import Game
from bot.games.poker import facts as poker_facts
from bot.games.poker import variants
from bot.games.poker.game import Poker
from bot.games.poker.view import PokerView

View = PokerView
AnyGame = Game[Any, View]

GAMES: dict[str, AnyGame] = {
    game.key: game for game in map(Poker, (variants.HOLDEM, variants.OMAHA))
}

FACTS: dict[str, type[facts.Fact]] = {
    name: kind
    for module in (facts, poker_facts)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, facts.Fact)
}
"""By the names that they are stored under."""
