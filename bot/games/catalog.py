"""Every game that the house deals."""

from typing import Any

from bot.games.contract import Game
from bot.games.poker import variants
from bot.games.poker.game import Poker
from bot.games.poker.view import PokerView

View = PokerView
AnyGame = Game[Any, View]

GAMES: dict[str, AnyGame] = {game.key: game for game in (Poker(variants.HOLDEM),)}
