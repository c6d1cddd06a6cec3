"""Decks in a known order."""

from random import Random

from bot.games.pieces import read_cards
from bot.games.tiles import read_tiles


class StackedRandom(Random):
    """Seeded, and each of the next shuffles can be told what to leave at which position."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.coming = []
        self.draws_seats = False
        """Otherwise a draw of players or of chairs leaves them in their order."""

    def shuffle(self, deck):
        if not (deck and isinstance(deck[0], str)):
            if self.draws_seats:
                super().shuffle(deck)
            return
        super().shuffle(deck)
        for position, piece in (self.coming.pop(0) if self.coming else {}).items():
            if piece == "As" and "6-6" in deck:  # Whatever wins the draw for the first deal.
                piece = "6-6"
            found = deck.index(piece)
            deck[position], deck[found] = piece, deck[position]


def layout(*holes, board=""):
    """Positions for these hands, from the button's left, and this board."""
    holes = [read_tiles(hole) if "-" in hole else read_cards(hole) for hole in holes]
    deck = {
        turn * len(holes) + seat: card
        for seat, hole in enumerate(holes)
        for turn, card in enumerate(hole)
    }
    dealt = len(deck)
    for offset, card in zip((1, 2, 3, 5, 7), read_cards(board) if board else (), strict=False):
        deck[dealt + offset] = card
    return deck
