"""The pages that all the domino games share, and those of the games where points are good."""

from bot.games.catalog import GAMES
from bot.games.dominoes.variant import DominoVariant
from bot.games.dominoes.variants import VARIANTS
from bot.games.house_rules import Rules
from bot.text.phrases import tr, tr_plural
from cogs.core.message import lines
from cogs.help.rules.chart import chart
from cogs.help.rules.terms import Page, PageTerms


def pages(terms: PageTerms) -> list[Page]:
    variant, rules = VARIANTS[terms.game], terms.rules
    count = [_count()] if variant.fives else []
    later = _lead(variant, rules), _scoring(variant, rules), _match(variant, rules)
    return [basics(terms), turn(terms), *count, *later]


def basics(terms: PageTerms) -> Page:
    variant, rules = VARIANTS[terms.game], terms.rules
    boneyard = tr("The **boneyard** is any tiles that were not dealt.")
    use = (
        tr("You draw from it when you can't play.")
        if variant.has_draws(rules)
        else tr("It is not used.")
    )
    sides = tr("Four players make two **sides**, with partners opposite.")
    if not variant.partners:
        sides = tr("There are no partners, so each player is a **side**.")
    elif variant.least_seats < 4:
        sides += " " + tr("With fewer, each player is a side.")
    few, many = (variant.hand_size(players, rules) for players in (2, 4))
    size = len(variant.pack(rules))
    pack = tr_plural("There is {count} tile.", "There are {count} tiles.", size)
    each = tr("Everyone is dealt {tiles}.", tiles=few)
    if few != many:
        each = tr(
            "Two players are dealt {few} each, and three or four are dealt {many}.",
            few=few,
            many=many,
        )
    text = lines(
        str(GAMES[terms.game].about),
        "" if variant.low_is_good else f"- {pack} {each}",
        "- " + tr("**Pips** are the dots on a tile."),
        "- " + tr("A **double** has two equal halves."),
        f"- {sides}",
        f"- {boneyard} {use}" if variant.undealt(variant.least_seats, rules) else "",
    )
    return Page(tr("Basics"), text, chart(terms.game))


def turn(terms: PageTerms) -> Page:
    variant, rules = VARIANTS[terms.game], terms.rules
    way = (
        tr("Turns go counter-clockwise.")
        if variant.counter_clockwise
        else tr("Turns go clockwise.")
    )
    add = tr("On yours, add one tile to either end of the line on the table.")
    if variant.fives:
        add = tr("On yours, add one tile to any end of the line on the table.")
    fit = tr("**The ends must match:** the halves that touch have the same number.")
    stuck = tr(
        "If nothing fits, you **knock**, which means that you miss the turn. I knock for you."
    )
    if variant.has_draws(rules):
        stuck = tr(
            "If nothing fits, you draw from the boneyard until a tile does. Once it is empty you"
            " **knock**, which means that you miss the turn. I draw and knock for you."
        )
    text = lines(
        f"{way} {add} {fit}",
        "> "
        + tr(
            "The line `6-4 4-1` has open ends of 6 and 1. You could lay `6-2` or `3-1`, but not"
            " `5-4`."
        ),
        tr("If you can play, you must. Each tile that fits has a button."),
        stuck,
        tr("If you hold the double for each open end, you may lay both at once.")
        if rules.get("two_doubles")
        else "",
    )
    return Page(tr("A turn"), text)


def _count() -> Page:
    text = lines(
        tr(
            "After every tile, the first one too, the open ends are added up. **If this count is a"
            " multiple of five, whoever laid the tile scores it.** Each button says what its tile"
            " would score."
        ),
        "- " + tr("A double at an end counts both of its halves."),
        "- "
        + tr(
            "The first double that is laid is the **spinner**. It counts both halves until there"
            " is a tile on each side of it."
        ),
        "- "
        + tr(
            "Then two more **arms** can grow from it, which makes four ends. An arm counts nothing"
            " until it has a tile."
        ),
        "> "
        + tr(
            "Ann leads `5-5` and scores 10. Bob lays `5-0` beside it, and scores 10 + 0 = 10. Ann"
            " lays `5-3` on its other side, and 0 + 3 scores nothing. Bob begins an arm with"
            " `5-2`, and scores 0 + 3 + 2 = 5."
        ),
    )
    return Page(tr("The count"), text)


def _lead(variant: DominoVariant, rules: Rules) -> Page:
    later = (
        tr(
            "In later deals the leader is whoever went out in the deal before, or after a block"
            " the lighter hand of the winning side. After a tied block, the same player leads"
            " again."
        )
        if variant.partners
        else tr(
            "In later deals the leader is whoever went out in the deal before, or after a block"
            " its winner. After a tied block, the same player leads again."
        )
    )
    if rules.get("lead") == "next":
        later = tr("After each deal the lead passes to the next player, whoever won.")
    text = lines(
        tr("To **lead** is to lay a deal's first tile."),
        tr(
            "In a match's first deal, whoever holds the highest double must lead it. If nobody has"
            " a double, the lead is the tile with the most pips."
        ),
        f"{later} " + tr("That leader may start with any tile."),
    )
    return Page(tr("Who leads"), text)


def _scoring(variant: DominoVariant, rules: Rules) -> Page:
    out = tr("**Someone goes out** by laying their last tile.")
    held = tr("Ann goes out, and Bob holds `6-4 2-1`.")
    block = tr("**In a block**, nobody can play.")
    if variant.has_draws(rules):
        block = tr("**In a block**, nobody can play or draw.")
    winner = (
        tr("The side with the lightest single hand wins the deal, and scores in the same way.")
        if rules.get("block") == "player"
        else tr("The side with the fewest pips wins the deal, and scores in the same way.")
    )
    tie = tr("In a tie, nobody scores for it.")
    text = lines(
        tr("A deal ends in one of two ways."),
        f"{out} {_what_scores(variant, rules)}",
        f"> {held} {_example_score(variant, rules)}",
        f"{block} {winner} {tie}",
        tr(
            "A **capicúa** adds {points:d}. That is going out with a tile whose two different"
            " numbers are the two open ends, such as `6-1` when the ends are 6 and 1.",
            points=int(rules["capicua"]),
        )
        if rules.get("capicua")
        else "",
    )
    return Page(tr("Scoring"), text)


def _what_scores(variant: DominoVariant, rules: Rules) -> str:
    if variant.fives:
        return tr(
            "Their side scores the pips that the other sides still hold, added up and rounded to"
            " the nearest five."
        )
    if rules.get("count") == "all":
        return tr("Their side scores the pips in every hand.")
    if variant.least_seats == 4:
        return tr("Their side scores the pips that the other side still holds.")
    return tr("Their side scores the pips that the other sides still hold.")


def _example_score(variant: DominoVariant, rules: Rules) -> str:
    if variant.fives:
        return tr("That is 13, so Ann scores 15.")
    if variant.least_seats != 4:
        return tr("Ann scores 13.")
    total = "13 + 3 + 4 = 20" if rules.get("count") == "all" else "13 + 3 = 16"
    return tr(
        "Bob's partner holds `3-0`, and Ann's holds `2-2`. Ann's side scores {total}.", total=total
    )


def _match(variant: DominoVariant, rules: Rules) -> Page:
    wager, target = int(rules["wager"]), int(rules["target"])
    wins = tr("The first side to reach {target:d} wins the match.", target=target)
    if variant.fives:
        wins = tr(
            "The first side to reach {target:d} wins the match, even in the middle of a deal.",
            target=target,
        )
    text = lines(
        tr("Points add up from deal to deal.") + f" {wins}",
        tr_plural(
            "Each player puts up a **wager** of {count} chips, and the winning side takes them"
            " all.",
            "Each player puts up a **wager** of {count} chips, and the winning side takes them"
            " all.",
            wager,
        )
        if wager
        else "",
    )
    return Page(tr("The match"), text)
