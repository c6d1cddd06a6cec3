"""The pages that all the domino games share, and those of the games where points are good."""

from bot.games.catalog import GAMES
from bot.games.dominoes.variant import DominoVariant
from bot.games.dominoes.variants import VARIANTS
from bot.games.house_rules import Rules
from cogs.core.message import lines
from cogs.help.rules.chart import chart
from cogs.help.rules.terms import Page, Terms

_COUNT = (
    "After every tile, the first one too, the open ends are added up. **If this count is a"
    " multiple of five, whoever laid the tile scores it.** Each button says what its tile would"
    " score.",
    "- A double at an end counts both of its halves.",
    "- The first double that is laid is the **spinner**. It counts both halves until there is a"
    " tile on each side of it.",
    "- Then two more **arms** can grow from it, which makes four ends. An arm counts nothing until"
    " it has a tile.",
    "> Ann leads `5-5` and scores 10. Bob lays `5-0` beside it, and scores 10 + 0 = 10. Ann lays"
    " `5-3` on its other side, and 0 + 3 scores nothing. Bob begins an arm with `5-2`, and scores"
    " 0 + 3 + 2 = 5.",
)


def pages(terms: Terms) -> list[Page]:
    variant, rules = VARIANTS[terms.game], terms.rules
    count = [Page("The count", lines(_COUNT))] if variant.fives else []
    later = _lead(variant, rules), _scoring(variant, rules), _match(variant, rules)
    return [basics(terms), turn(terms), *count, *later]


def basics(terms: Terms) -> Page:
    variant, rules = VARIANTS[terms.game], terms.rules
    use = "You draw from it when you can't play." if variant.has_draws(rules) else "It is not used."
    sides = "Four players make two **sides**, with partners opposite."
    if not variant.partners:
        sides = "There are no partners, so each player is a **side**."
    elif variant.least_seats < 4:
        sides += " With fewer, each player is a side."
    few, many = (variant.hand_size(players, rules) for players in (2, 4))
    each = f"Everyone is dealt {few}."
    if few != many:
        each = f"Two players are dealt {few} each, and three or four are dealt {many}."
    text = lines(
        str(GAMES[terms.game].about),
        "" if variant.low_is_good else f"- There are {len(variant.pack(rules))} tiles. {each}",
        "- **Pips** are the dots on a tile.",
        "- A **double** has two equal halves.",
        f"- {sides}",
        f"- The **boneyard** is any tiles that were not dealt. {use}"
        if variant.undealt(variant.least_seats, rules)
        else "",
    )
    return Page("Basics", text, chart(terms.game))


def turn(terms: Terms) -> Page:
    variant, rules = VARIANTS[terms.game], terms.rules
    which = "any" if variant.fives else "either"
    way = "counter-clockwise" if variant.counter_clockwise else "clockwise"
    stuck = "If nothing fits, you **knock**, which means that you miss the turn. I knock for you."
    if variant.has_draws(rules):
        stuck = (
            "If nothing fits, you draw from the boneyard until a tile does. Once it is empty you"
            " **knock**, which means that you miss the turn. I draw and knock for you."
        )
    text = lines(
        f"Turns go {way}. On yours, add one tile to {which} end of the"
        " line on the table."
        " **The ends must match:** the halves that touch have the same number.",
        "> The line `6-4 4-1` has open ends of 6 and 1. You could lay `6-2` or `3-1`, but not"
        " `5-4`.",
        "If you can play, you must. Each tile that fits has a button.",
        stuck,
        "If you hold the double for each open end, you may lay both at once."
        if rules.get("two_doubles")
        else "",
    )
    return Page("A turn", text)


def _lead(variant: DominoVariant, rules: Rules) -> Page:
    lighter = "the lighter hand of the winning side" if variant.partners else "its winner"
    later = (
        f"In later deals the leader is whoever went out in the deal before, or after a block"
        f" {lighter}. After a tied block, the same player leads again."
    )
    if rules.get("lead") == "next":
        later = "After each deal the lead passes to the next player, whoever won."
    text = lines(
        "To **lead** is to lay a deal's first tile.",
        "In a match's first deal, whoever holds the highest double must lead it. If nobody has a"
        " double, the lead is the tile with the most pips.",
        f"{later} That leader may start with any tile.",
    )
    return Page("Who leads", text)


def _scoring(variant: DominoVariant, rules: Rules) -> Page:
    scores, example = "the pips that the other sides still hold", "Ann scores 13."
    if variant.least_seats == 4:
        example = "Bob's partner holds `3-0`, and Ann's holds `2-2`. Ann's side scores 13 + 3 = 16."
        scores = "the pips that the other side still holds"
    if rules.get("count") == "all":
        scores, example = "the pips in every hand", example.replace("= 16", "+ 4 = 20")
    if variant.fives:
        scores += ", added up and rounded to the nearest five"
        example = "That is 13, so Ann scores 15."
    winner = "the lightest single hand" if rules.get("block") == "player" else "the fewest pips"
    stuck = "play or draw" if variant.has_draws(rules) else "play"
    text = lines(
        "A deal ends in one of two ways.",
        f"**Someone goes out** by laying their last tile. Their side scores {scores}.",
        f"> Ann goes out, and Bob holds `6-4 2-1`. {example}",
        f"**In a block**, nobody can {stuck}. The side with {winner} wins the deal, and scores in"
        " the same way. In a tie, nobody scores for it.",
        f"A **capicúa** adds {rules['capicua']}. That is going out with a tile whose two different"
        " numbers are the two open ends, such as `6-1` when the ends are 6 and 1."
        if rules.get("capicua")
        else "",
    )
    return Page("Scoring", text)


def _match(variant: DominoVariant, rules: Rules) -> Page:
    wager = int(rules["wager"])
    text = lines(
        f"Points add up from deal to deal. The first side to reach {rules['target']} wins the"
        f" match{', even in the middle of a deal' if variant.fives else ''}.",
        f"Each player puts up a **wager** of {wager:,} chips, and the winning side takes them all."
        if wager
        else "",
    )
    return Page("The match", text)
