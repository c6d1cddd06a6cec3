"""Betting and side pots, which the card games and Domino Poker share."""

from bot.games.catalog import has_tiles
from bot.text.phrases import tr
from cogs.core.message import lines
from cogs.help.rules.terms import Page, PageTerms


def betting_page(order: str, sizes: str) -> Page:
    choose = tr("On your turn, choose one:")
    text = lines(
        f"{order} {choose}",
        "- " + tr("**Check**: stay in for free, if you have no bet to match."),
        "- " + tr("**Bet**: put in the round's first chips."),
        "- " + tr("**Call**: match the highest bet."),
        "- " + tr("**Raise**: make that bet higher."),
        "- " + tr("**Fold**: give up this hand, and the chips that you have put in."),
        tr("The round ends when everyone has had a turn, and has called or folded."),
        sizes,
    )
    return Page(tr("Betting"), text)


def all_in_page(terms: PageTerms) -> Page:
    stack = tr(
        "Your chips at the table are your **stack**. To put in all of it is to go **all-in**. You"
        " can always call that way, even if the bet is larger."
    )
    stay = tr("You bet no more, and stay in until the cards are shown.")
    if has_tiles(terms.game):
        stay = tr("You bet no more, and stay in until the tiles are shown.")
    text = lines(
        f"{stack} {stay}",
        tr(
            "From each player you can win only as much as you put in. The rest makes a **side"
            " pot**, which only those who paid into it can win. A bet that nobody calls goes back."
        ),
        "> "
        + tr(
            "Ann is all-in for 100, while Bob and Cy put in 200 each. The best of all three hands"
            " wins the main pot of 300. The better of Bob's and Cy's wins the side pot of 200."
        ),
    )
    return Page(tr("All-in"), text)
