"""The pages of Domino Poker."""

from bot.games.catalog import GAMES
from bot.text.phrases import tr, tr_plural
from cogs.core.message import lines
from cogs.help.rules.betting import all_in_page, betting_page
from cogs.help.rules.chart import chart
from cogs.help.rules.terms import Page, PageTerms


def pages(terms: PageTerms) -> list[Page]:
    ante, _, least, most = terms.amounts
    basics = lines(
        tr(
            "The chips that everyone bets make the **pot**. You win it by showing the best five"
            " tiles, or by betting so that all the others give up."
        ),
        tr(
            "The dots on a tile are its **pips**. A **double**, such as `4-4`, has the same number"
            " on both halves. Doubles make most of the good hands."
        ),
        tr("First everyone pays an **ante** of {ante} into the pot.", ante=ante) if ante else "",
        str(GAMES[terms.game].about),
    )
    order = tr("The player after the dealer starts, and turns go clockwise.")
    sizes = tr_plural(
        "A bet or raise adds {least} to {count} chips, and no less than the last one.",
        "A bet or raise adds {least} to {count} chips, and no less than the last one.",
        most,
        least=least,
    )
    return [
        Page(tr("Basics"), basics),
        betting_page(order, sizes),
        all_in_page(terms),
        Page(tr("Hands"), _hands(), chart(terms.game)),
        Page(tr("Who wins"), _winner()),
    ]


def _hands() -> str:
    return lines(
        tr("Best first. You have the first that fits."),
        "1. " + tr("**Royal**: five doubles"),
        "2. " + tr("**Straight Sixes**: a run on 6"),
        "3. " + tr("**Four of a Kind**: four doubles"),
        "4. " + tr("**Straight Fives**: a run on 5"),
        "5. " + tr("**Full House**: three doubles, and two tiles that share a number"),
        "6. " + tr("**Straight Fours**: a run on 4"),
        "7. " + tr("**Three of a Kind**: three doubles"),
        "8. " + tr("**Flush**: all five share a number"),
        "9. " + tr("**Pair**: two doubles"),
        "10. " + tr("**Heaviest Tile**: none of these"),
        tr("In a run on 6, every tile has a 6, and their other halves are 1 to 5 or 2 to 6."),
    )


def _winner() -> str:
    return lines(
        tr(
            "Most hands have one double or none, so their heaviest tile decides. **Any double"
            " beats any other tile.** Between the others, more pips win, and then the higher half."
        ),
        "> " + tr("`2-2` beats `6-5`, which beats `6-3`, which beats `5-4`."),
        tr(
            "Between two Pairs, the highest double wins. Between two Flushes, the higher shared"
            " number wins."
        ),
        "> "
        + tr(
            "`6-6 2-2 5-1 4-3 2-1` beats `5-5 4-4 6-5 6-4 3-2`, since both are Pairs, and the"
            " double six is the highest double."
        ),
        tr("Two hands can never tie."),
    )
