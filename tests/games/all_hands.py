"""Our rankings against PokerKit's, over every hand: `python -m tests.games.all_hands`."""

import sys
from collections import Counter
from itertools import combinations

import pokerkit

from bot.games.pieces import CARDS
from bot.games.poker import lows, short_deck

KIT_CARDS = {card: next(pokerkit.Card.parse(card)) for card in CARDS}
RANKINGS = {
    "short deck": (short_deck.SHORT_HANDS, pokerkit.ShortDeckHoldemHand, short_deck.PACK, 5),
    "ace-to-five": (lows.ACE_TO_FIVE, pokerkit.RegularLowHand, CARDS, 5),
    "eight or better": (lows.EIGHT_OR_BETTER, pokerkit.EightOrBetterLowHand, CARDS, 5),
    "deuce-to-seven": (lows.DEUCE_TO_SEVEN, pokerkit.StandardLowHand, CARDS, 5),
    "badugi": (lows.BADUGI_HANDS, pokerkit.BadugiHand, CARDS, 4),
}


def kit_value(kind, hand):
    """Higher wins. A hand that does not qualify is below all that do."""
    cards = [KIT_CARDS[card] for card in hand]
    if kind is pokerkit.BadugiHand:
        entry = kind.from_game(cards).entry
    else:
        entry = kind.lookup.get_entry_or_none(cards)
    if entry is None:
        return float("-inf")
    return -entry.index if kind.low else entry.index


def compare(name, hands):
    """Asserts that both put these hands in one order, and gives how many places that has."""
    ranking, kind, _, _ = RANKINGS[name]
    pairs = Counter((ranking.score(hand, (), {}), kit_value(kind, hand)) for hand in hands)
    ours, theirs = zip(*sorted(pairs), strict=True)
    assert len(set(ours)) == len(set(theirs)) == len(pairs), "They disagree on which hands tie."
    assert list(theirs) == sorted(theirs), "They disagree on the order."
    return pairs.total(), len(pairs)


if __name__ == "__main__":
    for name in sys.argv[1:] or RANKINGS:
        hands, places = compare(name, combinations(*RANKINGS[name][2:]))
        print(f"{name}: {hands:,} hands fall in the same order, of {places:,} places", flush=True)
