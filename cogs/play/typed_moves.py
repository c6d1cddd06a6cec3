"""From what a member typed to a move, whichever game it turns out that they are in."""

import re

from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.dominoes.plays import typed_play
from bot.games.dominoes.view import GoatView
from bot.games.options import refusal
from bot.games.pieces import Pieces, read_cards
from bot.games.poker.typed_bets import typed_wager
from bot.games.tiles import read_tiles
from bot.text.refusal import Refusal
from bot.text.typed import tidied


def wager(verb: str, amount: str, decision: Decision, view: View) -> Move:
    if isinstance(view, GoatView):
        raise refusal(decision, "There is no betting in Goat: use /tile, or a tile's button.")
    return typed_wager(verb, amount, decision, view)


def takes_whole_stack(move: Move, view: View) -> bool:
    """A call's amount is what it adds, and a bet's or a raise's is what it comes to."""
    if isinstance(view, GoatView) or move.seat is None:
        return False
    player = view.players[move.seat]
    if move.verb == "call":
        return move.amount == player.stack
    return move.verb in ("bet", "raise") and move.amount == player.bet + player.stack


def discard(text: str, decision: Decision, view: View) -> Move:
    if not decision.option("discard"):
        raise refusal(decision, "There is nothing to discard now.")
    try:
        return Move(decision.seat, "discard", pieces=read_cards(text))
    except Refusal as unread:
        raise refusal(decision, str(unread)) from None


def tile(text: str, end: str | None, decision: Decision, view: View) -> Move:
    if not isinstance(view, GoatView):
        raise refusal(decision, "Tiles are laid only in Goat.")
    return typed_play(text, end, decision, view)


def read_pieces(text: str) -> Pieces:
    """Cards or tiles, or none for `all`. No tile has a suit or a number over 6."""
    words = re.sub("and|double|blank", "", tidied(text))
    if words in ("all", "both"):
        return ()
    return read_cards(text) if re.search("[7-9cdhsakqjt♠-♧❤]", words) else read_tiles(text)
