"""The house rules of each domino game."""

from bot.games.house_rules import HouseRule, Value, switch
from bot.text.phrases import Phrase, phrase

_TARGETS: dict[Value, Phrase] = {
    points: phrase("The match ends when a side has more than {points} points.", points=points)
    for points in (100, 300, 500)
}

_WAGER = HouseRule(
    "wager",
    phrase("Wager"),
    {0: phrase("The match is played for no chips.")},
    chips=phrase("Each player puts up this many chips, and the match's winners share them all."),
    labels={0: phrase("none")},
)
_NO_DRAWS = phrase("Whoever cannot play misses that turn. Nobody draws more tiles.")
_DRAWS = phrase("Whoever cannot play draws spare tiles until one fits, or none is left.")


def _first_to(*targets: int) -> HouseRule:
    wins: dict[Value, Phrase] = {
        points: phrase("The first side to reach {points} points wins the match.", points=points)
        for points in targets
    }
    return HouseRule("target", phrase("Target"), wins)


def _capicua(points: int) -> Phrase:
    return phrase(
        "Going out with a tile whose two different numbers are the two open ends adds {points}.",
        points=points,
    )


GOAT = (
    HouseRule("target", phrase("Target"), _TARGETS),
    _WAGER,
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
    switch("draw", phrase("Drawing"), off=_NO_DRAWS, on=_DRAWS),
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

PARTNERS = (
    _first_to(100, 150, 200, 500),
    _WAGER,
    HouseRule(
        "set",
        phrase("Set"),
        {
            "double-six": phrase("There are 28 tiles, up to 6-6, and everyone gets seven."),
            "double-nine": phrase(
                "There are 55 tiles, up to 9-9. Everyone gets ten, and 15 are not used."
            ),
        },
    ),
    HouseRule(
        "lead",
        phrase("Next lead"),
        {
            "next": phrase("The lead passes to the next player after each deal, whoever won it."),
            "winner": phrase("Whoever wins a deal leads the next one."),
        },
        labels={"next": phrase("the next player"), "winner": phrase("the winner")},
    ),
    HouseRule(
        "block",
        phrase("Blocked deal"),
        {
            "side": phrase("When nobody can play, the side with the fewest pips wins the deal."),
            "player": phrase(
                "When nobody can play, the side with the lightest single hand wins the deal."
            ),
        },
        labels={"side": phrase("the lighter side"), "player": phrase("the lightest hand")},
    ),
    HouseRule(
        "count",
        phrase("Pips that count"),
        {
            "opponents": phrase("A deal's winners score the pips that their opponents still hold."),
            "all": phrase("A deal's winners score the pips left in every hand, their own too."),
        },
        labels={"opponents": phrase("the opponents'"), "all": phrase("everyone's")},
    ),
    HouseRule(
        "capicua",
        phrase("Capicúa"),
        {
            0: phrase("There is no bonus for a last tile that fits both ends."),
            25: _capicua(25),
            100: _capicua(100),
        },
        labels={0: phrase("none")},
    ),
)

DRAW = (
    _first_to(100, 50, 200),
    _WAGER,
    switch("draw", phrase("Drawing"), on=_DRAWS, off=_NO_DRAWS),
)

ALL_FIVES = (_first_to(150, 100, 250), _WAGER)
