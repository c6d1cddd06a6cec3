"""The pages of Domino Poker."""

from bot.games.catalog import GAMES
from cogs.core.message import lines
from cogs.help.rules.betting import all_in_page, betting_page
from cogs.help.rules.chart import chart
from cogs.help.rules.terms import Page, Terms

_HANDS = (
    "Best first. You have the first that fits.",
    "1. **Royal**: five doubles",
    "2. **Straight Sixes**: a run on 6",
    "3. **Four of a Kind**: four doubles",
    "4. **Straight Fives**: a run on 5",
    "5. **Full House**: three doubles, and two tiles that share a number",
    "6. **Straight Fours**: a run on 4",
    "7. **Three of a Kind**: three doubles",
    "8. **Flush**: all five share a number",
    "9. **Pair**: two doubles",
    "10. **Heaviest Tile**: none of these",
    "In a run on 6, every tile has a 6, and their other halves are 1 to 5 or 2 to 6.",
)
_WINNER = (
    "Most hands have one double or none, so their heaviest tile decides. **Any double beats any"
    " other tile.** Between the others, more pips win, and then the higher half.",
    "> `2-2` beats `6-5`, which beats `6-3`, which beats `5-4`.",
    "Between two Pairs, the highest double wins. Between two Flushes, the higher shared number"
    " wins.",
    "> `6-6 2-2 5-1 4-3 2-1` beats `5-5 4-4 6-5 6-4 3-2`, since both are Pairs, and the double"
    " six is the highest double.",
    "Two hands can never tie.",
)


def pages(terms: Terms) -> list[Page]:
    ante, _, least, most = terms.amounts
    basics = lines(
        "The chips that everyone bets make the **pot**. You win it by showing the best five"
        " tiles, or by betting so that all the others give up.",
        "The dots on a tile are its **pips**. A **double**, such as `4-4`, has the same number on"
        " both halves. Doubles make most of the good hands.",
        f"First everyone pays an **ante** of {ante:,} into the pot." if ante else "",
        str(GAMES[terms.game].about),
    )
    order = "The player after the dealer starts, and turns go clockwise."
    sizes = f"A bet or raise adds {least:,} to {most:,} chips, and no less than the last one."
    return [
        Page("Basics", basics),
        betting_page(order, sizes),
        all_in_page(terms),
        Page("Hands", lines(_HANDS), chart(terms.game)),
        Page("Who wins", lines(_WINNER)),
    ]
