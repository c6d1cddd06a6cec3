"""From what a member typed to a move, whichever game it turns out that they are in."""

import re

from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.options import refusal
from bot.games.pieces import Pieces, read_cards
from bot.games.tiles import read_tiles
from bot.text.phrases import phrase
from bot.text.refusal import Refusal
from bot.text.typed import tidied


def discard(text: str, decision: Decision, view: View) -> Move:
    if not decision.option("discard"):
        raise refusal(decision, phrase("There is nothing to discard now."))
    try:
        return Move(decision.seat, "discard", pieces=read_cards(text))
    except Refusal as unread:
        raise refusal(decision, unread.phrase) from None


def read_pieces(text: str) -> Pieces:
    """Cards or tiles, or none for `all`. No tile has a suit or a number over 6."""
    words = re.sub("and|double|blank", "", tidied(text))
    if words in ("all", "both"):
        return ()
    return read_cards(text) if re.search("[7-9cdhsakqjt♠-♧❤]", words) else read_tiles(text)
