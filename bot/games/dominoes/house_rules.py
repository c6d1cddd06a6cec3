"""Goat's house rules."""

from bot.games.house_rules import HouseRule

HOUSE_RULES = (
    HouseRule(
        "target",
        "Target",
        {
            points: f"The match ends when a side has more than {points}."
            for points in (100, 300, 500)
        },
    ),
    HouseRule(
        "wager",
        "Wager",
        {0: "Nothing is at stake."},
        chips="Each player puts this up, and the sides that are not the goat share it all.",
    ),
    HouseRule(
        "lead",
        "Next lead",
        {
            "partner": "After someone goes out, their partner leads.",
            "finisher": "Whoever goes out leads.",
        },
    ),
    HouseRule(
        "lead_double",
        "Lead a double",
        {
            True: "A leader with a double other than 0-0 and 6-6 must lead a double.",
            False: "After the first deal, any tile may be led.",
        },
    ),
    HouseRule(
        "draw",
        "Drawing",
        {
            False: "Whoever cannot play knocks.",
            True: "Whoever cannot play draws until they can, or the boneyard is empty.",
        },
    ),
    HouseRule(
        "two_doubles",
        "Two doubles",
        {False: "One tile a turn.", True: "A double may go on each end in one turn."},
    ),
    HouseRule(
        "bonuses",
        "Bonuses",
        {
            True: "6-6 counts 50 and 0-0 counts 25 when led, played last or left alone in a hand.",
            False: "Only pips count.",
        },
    ),
    HouseRule(
        "full_fish",
        "Full fish",
        {
            True: "The loser of a fish is charged every hand at the table.",
            False: "The loser of a fish is charged its own hands, unless it made the fish.",
        },
    ),
    HouseRule(
        "rule_13",
        "Rule 13",
        {
            True: "A side's first entry must be 13 or more. Less waits, until that side wins.",
            False: "Every charge goes on the sheet.",
        },
    ),
)
