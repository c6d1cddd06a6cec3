"""Betting and side pots, which the card games and Domino Poker share."""

from cogs.core.message import lines
from cogs.help.rules.terms import Page, Terms
from cogs.live.families.wording import pieces_word

_MOVES = (
    "- **Check**: stay in for free, if you have no bet to match.",
    "- **Bet**: put in the round's first chips.",
    "- **Call**: match the highest bet.",
    "- **Raise**: make that bet higher.",
    "- **Fold**: give up this hand, and the chips that you have put in.",
)


def betting_page(order: str, sizes: str) -> Page:
    text = lines(
        f"{order} On your turn, choose one:",
        _MOVES,
        "The round ends when everyone has had a turn, and has called or folded.",
        sizes,
    )
    return Page("Betting", text)


def all_in_page(terms: Terms) -> Page:
    text = lines(
        "Your chips at the table are your **stack**. To put in all of it is to go **all-in**. You"
        " can always call that way, even if the bet is larger. You bet no more, and stay in until"
        f" the {pieces_word(terms.game)} are shown.",
        "From each player you can win only as much as you put in. The rest makes a **side pot**,"
        " which only those who paid into it can win. A bet that nobody calls goes back.",
        "> Ann is all-in for 100, while Bob and Cy put in 200 each. The best of all three hands"
        " wins the main pot of 300. The better of Bob's and Cy's wins the side pot of 200.",
    )
    return Page("All-in", text)
