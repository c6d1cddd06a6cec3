"""Goat's house rules."""

from bot.games.house_rules import HouseRule, Value, switch
from bot.text.phrases import Phrase, phrase

_TARGETS: dict[Value, Phrase] = {
    points: phrase("The match ends when a side has more than {points}.", points=points)
    for points in (100, 300, 500)
}

HOUSE_RULES = (
    HouseRule("target", phrase("Target"), _TARGETS),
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
    switch(
        "lead_double",
        phrase("Lead a double"),
        on=phrase("A leader with a double other than 0-0 and 6-6 must lead a double."),
        off=phrase("After the first deal, any tile may be led."),
    ),
    switch(
        "draw",
        phrase("Drawing"),
        off=phrase("Whoever cannot play knocks."),
        on=phrase("Whoever cannot play draws until they can, or the boneyard is empty."),
    ),
    switch(
        "two_doubles",
        phrase("Two doubles"),
        off=phrase("One tile a turn."),
        on=phrase("A double may go on each end in one turn."),
    ),
    switch(
        "bonuses",
        phrase("Bonuses"),
        on=phrase("6-6 counts 50 and 0-0 counts 25 when led, played last or left alone in a hand."),
        off=phrase("Only pips count."),
    ),
    switch(
        "full_fish",
        phrase("Full fish"),
        on=phrase("The loser of a fish is charged every hand at the table."),
        off=phrase("The loser of a fish is charged its own hands, unless it made the fish."),
    ),
    switch(
        "rule_13",
        phrase("Rule 13"),
        on=phrase("A side's first entry must be 13 or more. Less waits, until that side wins."),
        off=phrase("Every charge goes on the sheet."),
    ),
)
