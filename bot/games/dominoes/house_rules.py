"""Goat's house rules."""

from bot.games.house_rules import HouseRule, Value, switch
from bot.text.phrases import Phrase, phrase

_TARGETS: dict[Value, Phrase] = {
    points: phrase("The match ends when a side has more than {points} points.", points=points)
    for points in (100, 300, 500)
}

HOUSE_RULES = (
    HouseRule("target", phrase("Target"), _TARGETS),
    HouseRule(
        "wager",
        phrase("Wager"),
        {0: phrase("The match is played for no chips.")},
        chips=phrase(
            "Each player puts up this many chips, and the match's winners share them all."
        ),
        labels={0: phrase("none")},
    ),
    HouseRule(
        "lead",
        phrase("Next lead"),
        {
            "partner": phrase(
                "After someone goes out, their partner leads the next deal. With no partners, they"
                " do."
            ),
            "finisher": phrase("Whoever goes out leads the next deal."),
        },
        labels={"partner": phrase("their partner"), "finisher": phrase("whoever went out")},
    ),
    switch(
        "lead_double",
        phrase("Lead a double"),
        on=phrase(
            "After the first deal, a leader who holds any double from 1-1 to 5-5 must lead a"
            " double."
        ),
        off=phrase("After the first deal, the leader may start with any tile."),
    ),
    switch(
        "draw",
        phrase("Drawing"),
        off=phrase("Whoever cannot play misses that turn. Nobody draws more tiles."),
        on=phrase("Whoever cannot play draws spare tiles until one fits, or none is left."),
    ),
    switch(
        "two_doubles",
        phrase("Two doubles"),
        off=phrase("You lay one tile in a turn."),
        on=phrase("If you hold the double for each open end, you may lay both in one turn."),
    ),
    switch(
        "bonuses",
        phrase("Bonuses"),
        on=phrase(
            "6-6 counts 50 and 0-0 counts 25 when led, used to go out, or left alone in a hand."
        ),
        off=phrase("Every tile counts only its pips, which are its dots."),
    ),
    switch(
        "full_fish",
        phrase("Fish counts every hand"),
        on=phrase("When nobody can play, the loser is charged for everyone's tiles."),
        off=phrase(
            "When nobody can play, the losing side is charged for its own tiles, or for all if it"
            " played last."
        ),
    ),
    switch(
        "rule_13",
        phrase("Rule of 13"),
        on=phrase(
            "A side stays at 0 until it is charged 13 or more in one deal. Smaller charges wait."
        ),
        off=phrase("Every charge is added to the score at once, however small."),
    ),
)
