"""Rabbit hunting: turning up the board cards that a finished hand never reached."""

from bot.games.catalog import GAMES
from bot.games.contract import Began
from bot.games.facts import Fact, Facts
from bot.games.pieces import Pieces
from bot.games.poker.boards import first_board
from bot.games.poker.facts import Hunted
from bot.games.poker.game import Poker
from bot.games.poker.view import FULL_BOARD, PokerView
from bot.text.refusal import Refusal

_NO_BOARD = "This game has no board, so there is no rabbit to hunt."


def can_hunt(view: PokerView) -> bool:
    return not _why_not(view)


def hunt(facts: Facts, deck: Pieces) -> Fact:
    """The fact to add to the hand's."""
    began = facts[0]
    assert isinstance(began, Began)
    game = GAMES[began.setup.game]
    if not isinstance(game, Poker):
        raise Refusal(_NO_BOARD)
    view = game.view(facts, None)
    if why := _why_not(view):
        raise Refusal(why)
    places = sum(first_board(game.variant, len(view.players)), ())
    return Hunted(tuple(deck[place] for place in places[len(view.board) :]))


def _why_not(view: PokerView) -> str:
    if not view.has_board:
        return _NO_BOARD
    if not view.rules.get("rabbit"):
        return "Rabbit hunting was off for this hand. The host can turn it on in /table settings."
    if not view.finished:
        return "The hand isn't over. Hunt the rabbit once it is."
    if len(view.board) == FULL_BOARD:
        return "The whole board was dealt, so there is no rabbit to hunt."
    return "The cards that would have come are on the table already." if view.rabbit else ""
