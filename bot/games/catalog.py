"""Every game that the house deals."""

from typing import Any

from bot.games.contract import Family, Game
from bot.games.dominoes import variants as dominoes
from bot.games.dominoes.game import Dominoes
from bot.games.dominoes.view import DominoView
from bot.games.poker import variants
from bot.games.poker.game import Poker
from bot.games.poker.variant import Variant
from bot.games.poker.view import PokerView
from bot.games.tiles import is_tile

View = PokerView | DominoView
AnyGame = Game[Any, View]

_DEALT: tuple[AnyGame, ...] = (
    Poker(variants.HOLDEM),
    Poker(variants.IRISH),
    Poker(variants.DOMINO_POKER),
    Dominoes(dominoes.GOAT),
    Poker(variants.OMAHA),
    Poker(variants.PINEAPPLE),
    Poker(variants.OMAHA_HI_LO),
    Poker(variants.FIVE_CARD_OMAHA),
    Poker(variants.SHORT_DECK),
    Poker(variants.STUD),
    Poker(variants.STUD_HI_LO),
    Poker(variants.RAZZ),
    Poker(variants.FIVE_CARD_DRAW),
    Poker(variants.SINGLE_DRAW),
    Poker(variants.TRIPLE_DRAW),
    Poker(variants.BADUGI),
    Dominoes(dominoes.PARTNERS),
    Dominoes(dominoes.DRAW),
    Dominoes(dominoes.ALL_FIVES),
)
GAMES = {game.key: game for game in _DEALT}


def family_of(view: View) -> Family:
    return GAMES[view.game].family


def has_tiles(key: str) -> bool:
    """Rather than cards."""
    return is_tile(GAMES[key].pieces[0])


def variant_of(key: str) -> Variant:
    """Of a poker game."""
    game = GAMES[key]
    assert isinstance(game, Poker)
    return game.variant
