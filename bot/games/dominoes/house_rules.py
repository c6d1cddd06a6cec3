"""Goat's house rules."""

from bot.games.house_rules import HouseRule
from bot.text.phrases import phrase

HOUSE_RULES = (
    HouseRule(
        "target",
        phrase("Target"),
        {
            points: phrase("The match ends when a side has more than {points}.", points=points)
            for points in (100, 300, 500)
        },
    ),
    HouseRule(
        "wager",
        phrase("Wager"),
        {0: phrase("Nothing is at stake.")},
        chips=phrase("Each player puts this up, and the sides that are not the goat share it all."),
    ),
    HouseRule(
        "lead",
        phrase("Next lead"),
        {
            "partner": phrase("After someone goes out, their partner leads."),
            "finisher": phrase("Whoever goes out leads."),
        },
    ),
    HouseRule(
        "lead_double",
        phrase("Lead a double"),
        {
            True: phrase("A leader with a double other than 0-0 and 6-6 must lead a double."),
            False: phrase("After the first deal, any tile may be led."),
        },
    ),
    HouseRule(
        "draw",
        phrase("Drawing"),
        {
            False: phrase("Whoever cannot play knocks."),
            True: phrase("Whoever cannot play draws until they can, or the boneyard is empty."),
        },
    ),
    HouseRule(
        "two_doubles",
        phrase("Two doubles"),
        {
            False: phrase("One tile a turn."),
            True: phrase("A double may go on each end in one turn."),
        },
    ),
    HouseRule(
        "bonuses",
        phrase("Bonuses"),
        {
            True: phrase(
                "6-6 counts 50 and 0-0 counts 25 when led, played last or left alone in a hand."
            ),
            False: phrase("Only pips count."),
        },
    ),
    HouseRule(
        "full_fish",
        phrase("Full fish"),
        {
            True: phrase("The loser of a fish is charged every hand at the table."),
            False: phrase("The loser of a fish is charged its own hands, unless it made the fish."),
        },
    ),
    HouseRule(
        "rule_13",
        phrase("Rule 13"),
        {
            True: phrase(
                "A side's first entry must be 13 or more. Less waits, until that side wins."
            ),
            False: phrase("Every charge goes on the sheet."),
        },
    ),
)
