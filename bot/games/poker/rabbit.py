"""Rabbit hunting: turning up the board cards that a finished hand never reached."""

from bot.games.catalog import GAMES, View
from bot.games.contract import setup_of
from bot.games.facts import Facts
from bot.games.pieces import Pieces
from bot.games.poker.facts import Hunted
from bot.games.poker.game import Poker
from bot.games.poker.view import PokerView
from bot.text.phrases import Phrase, Refusal, phrase

_NO_BOARD = phrase("This game has no board, so there is no rabbit to hunt.")


def can_hunt(view: View) -> bool:
    return isinstance(view, PokerView) and not _why_not(view)


def hunt(facts: Facts, deck: Pieces) -> Hunted:
    """The fact to add to the hand's."""
    game = GAMES[setup_of(facts).game]
    if not isinstance(game, Poker):
        raise Refusal(_NO_BOARD)
    view = game.view(facts, None)
    if why := _why_not(view):
        raise Refusal(why)
    positions = game.variant.positions_after(len(view.players), 0)[len(view.board) :]
    return Hunted(tuple(deck[at] for at in positions), positions=positions)


def _why_not(view: PokerView) -> Phrase | None:
    if not view.has_board:
        return _NO_BOARD
    if not view.rules.get("rabbit"):
        return phrase(
            "Rabbit hunting was off for this hand. The host can turn it on in the house rules."
        )
    if view.two_boards:
        return phrase("There is no rabbit hunt in a hand with two boards.")
    if not view.finished:
        return phrase("The hand isn't over. Hunt the rabbit once it is.")
    if len(view.board) == sum(street.board for street in view.streets):
        return phrase("The whole board was dealt, so there is no rabbit to hunt.")
    if view.rabbit:
        return phrase("The cards that would have come are on the table already.")
    return None
