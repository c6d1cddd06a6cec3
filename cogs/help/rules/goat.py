"""The pages of Goat."""

from bot.games.house_rules import Rules
from bot.text.phrases import tr, tr_plural
from cogs.core.message import lines
from cogs.help.rules.dominoes import basics, turn
from cogs.help.rules.terms import Page, PageTerms


def pages(terms: PageTerms) -> list[Page]:
    rules = terms.rules
    bonuses = [Page(tr("Bonuses"), _bonuses())] if rules["bonuses"] else []
    return [basics(terms), turn(terms), _lead(rules), _scoring(rules), *bonuses, _match(rules)]


def _lead(rules: Rules) -> Page:
    later = tr("In later deals the leader is whoever laid the last tile of the deal before.")
    if rules["lead"] == "partner":
        later += " " + tr(
            "But if that tile emptied their hand and they have a partner, the partner leads."
        )
    text = lines(
        tr("To **lead** is to lay a deal's first tile."),
        tr(
            "In a match's first deal, whoever holds `1-1` must lead it. If nobody does, the lead is"
            " the lowest double from `2-2` up, or else `0-0`, or else the tile with the most pips."
        ),
        later,
        tr("A leader who holds any double from `1-1` to `5-5` must lead a double.")
        if rules["lead_double"]
        else tr("That leader may start with any tile."),
        tr("If anyone is dealt five or more doubles, I deal again."),
    )
    return Page(tr("Who leads"), text)


def _scoring(rules: Rules) -> Page:
    fish = tr("**In a fish**, nobody can play.")
    if rules["draw"]:
        fish = tr("**In a fish**, nobody can play or draw.")
    loser = (
        tr("The side whose tiles count most loses, and is charged everyone's pips.")
        if rules["full_fish"]
        else tr(
            "The side whose tiles count most loses, and is charged its own pips, or everyone's if"
            " it laid the last tile."
        )
    )
    example = tr(
        "Ann makes a fish, holding `3-1`, and Bob holds `6-4 2-1`. Bob is charged {total}.",
        total="13 + 4 = 17" if rules["full_fish"] else "13",
    )
    text = lines(
        tr("A deal ends in one of two ways."),
        tr(
            "**Someone goes out** by laying their last tile. Every other side is charged the pips"
            " that it still holds."
        ),
        "> " + tr("Ann goes out, and Bob holds `6-4 2-1`. Bob is charged 13."),
        f"{fish} {loser}",
        f"> {example}",
        tr(
            "If sides tie for most, nobody loses, and all the points are **carried**: the next"
            " deal's biggest loser is charged them too."
        ),
    )
    return Page(tr("Scoring"), text)


def _match(rules: Rules) -> Page:
    wager = int(rules["wager"])
    text = lines(
        tr_plural(
            "Charges add up from deal to deal. The match ends when a side has more than"
            " {count:d} point. The side with the most is the **goat**, and loses. A tie"
            " makes more than one goat.",
            "Charges add up from deal to deal. The match ends when a side has more than"
            " {count:d} points. The side with the most is the **goat**, and loses. A tie"
            " makes more than one goat.",
            int(rules["target"]),
        ),
        tr_plural(
            "Each player puts up a **wager** of {count} chips, and the winners share them all. If"
            " every side is a goat, the wagers go back.",
            "Each player puts up a **wager** of {count} chips, and the winners share them all. If"
            " every side is a goat, the wagers go back.",
            wager,
        )
        if wager
        else "",
        _rule_of_13() if rules["rule_13"] else "",
    )
    return Page(tr("The match"), text)


def _bonuses() -> str:
    return lines(
        tr("`6-6` counts 50, and `0-0` counts 25:"),
        "- " + tr("When it is a player's only tile at the end, in place of its pips."),
        "- " + tr("When the deal was led with it. The loser pays, whoever led it."),
        "- " + tr("When someone goes out with it. Again, the loser pays."),
        tr(
            "Of two losers, the one whose tiles count more pays for the lead and the finish. If"
            " they are equal, the one whose turn was next pays."
        ),
        "> "
        + tr(
            "The deal was led with `6-6`, and Ann goes out with `0-0`. Bob, who is next, holds"
            " `1-1`, and Cy holds `2-0`. Bob is charged 2 + 50 + 25 = 77, and Cy is charged 2."
        ),
    )


def _rule_of_13() -> str:
    return lines(
        tr(
            "**The rule of 13:** a side stays at 0 until it is charged 13 or more in one deal."
            " Smaller charges wait, and are added then. They are wiped if a deal has a loser, and"
            " it is not that side."
        ),
        "> "
        + tr("Bob is charged 5, 3 and 10, and still has 0. Then he is charged 15, and has 33."),
    )
