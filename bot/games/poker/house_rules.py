"""Poker's house rules."""

from dataclasses import replace

from bot.games.house_rules import HouseRule, switch
from bot.text.phrases import phrase

_LIMITS = {
    "no-limit": phrase("Bet anything from the big blind to your whole stack."),
    "pot-limit": phrase("Bet or raise at most the size of the pot."),
    "fixed-limit": phrase(
        "Bets are one big blind up to the flop and two after it, with four raises."
    ),
}


def limit(*limits: str) -> HouseRule:
    return HouseRule("limit", phrase("Limit"), {name: _LIMITS[name] for name in limits})


HOLE_CARDS = HouseRule(
    "hole_cards",
    phrase("Hole cards"),
    {
        "any": phrase("Your hand is the best five of your cards and the board."),
        "both": phrase("Your hand is both of your cards and three from the board."),
    },
)

RETURN_STACK = switch(
    "return_stack",
    phrase("Coming back"),
    on=phrase("Whoever sits down again within an hour brings the stack that they left with."),
    off=phrase("Whoever sits down again buys in as a newcomer does."),
)

_WITH_BLINDS = (
    HouseRule(
        "pot_limit",
        phrase("Pot-limit formula"),
        {
            "standard": phrase("The raiser's call counts in the pot: at 5/10, up to 35, then 120."),
            "before-call": phrase("The raiser's call does not count: at 5/10, up to 25, then 65."),
        },
    ),
    HouseRule(
        "straddle",
        phrase("Straddles"),
        {
            "off": phrase("Nobody straddles."),
            "live": phrase(
                "Left of the big blind may post double, and may raise when it comes round."
            ),
            "no-option": phrase(
                "Left of the big blind may post double, and is not asked unless raised."
            ),
        },
    ),
    HouseRule(
        "antes",
        phrase("Antes"),
        {
            "each": phrase("Everyone posts the stakes' ante, if there is one."),
            "big-blind": phrase(
                "The big blind antes for all: the stakes' ante, or else one big blind."
            ),
        },
    ),
    HouseRule(
        "entry",
        phrase("Newcomers"),
        {
            "post": phrase("A newcomer waits for the big blind, or posts one to play sooner."),
            "free": phrase("A newcomer is dealt into the next hand."),
        },
    ),
    RETURN_STACK,
    HouseRule(
        "showdown",
        phrase("Showdown"),
        {
            "all": phrase("Every hand still in is turned up."),
            "muck": phrase("A beaten hand stays unseen, unless someone is all-in."),
        },
    ),
)

_FAVOURITES = (
    switch(
        "run_twice",
        phrase("Run it twice"),
        off=phrase("The board is dealt once."),
        on=phrase(
            "After an all-in, if all in the pot agree, the rest of the board is dealt twice,"
            " each for half."
        ),
    ),
    switch(
        "odds",
        phrase("All-in odds"),
        off=phrase("No chances are shown."),
        on=phrase("Each hand's chance of winning is shown while an all-in runs out."),
    ),
    switch(
        "rabbit",
        phrase("Rabbit hunting"),
        off=phrase("Cards that were not dealt stay unseen."),
        on=phrase("After a hand that ends early, the rest of the board may be turned up."),
    ),
    HouseRule(
        "bomb_pots",
        phrase("Bomb pots"),
        {
            "off": phrase("Every hand has blinds."),
            "on call": phrase(
                "When the host calls one, all ante two big blinds and go to the flop."
            ),
            **{
                hands: phrase("Every {hands} hands, and when the host calls one.", hands=hands)
                for hands in (5, 10, 20)
            },
        },
    ),
)

CARD_GAMES = (*_WITH_BLINDS, *(replace(rule, favourite=True) for rule in _FAVOURITES))

SEVEN_TWO = HouseRule(
    "seven_two",
    phrase("7-2 bounty"),
    {
        "off": phrase("Seven-deuce is just a bad hand."),
        **{
            blinds: phrase(
                "Win the main pot alone with 7-2: it is shown, and each pays you {blinds} big"
                " blinds.",
                blinds=blinds,
            )
            for blinds in (2, 5, 10)
        },
    },
    favourite=True,
)

USUAL_SPREAD = 5
"""The largest bet, in least bets."""

DOMINO_POKER = (
    HouseRule(
        "ante",
        phrase("Ante"),
        {"usual": phrase("The small blind.")},
        chips=phrase("Everyone posts this."),
    ),
    HouseRule(
        "min_bet",
        phrase("Least bet"),
        {"usual": phrase("The big blind.")},
        chips=phrase("A bet or raise adds at least this, and at least the last full raise."),
    ),
    HouseRule(
        "max_bet",
        phrase("Largest bet"),
        {"usual": phrase("Five times the least.")},
        chips=phrase("A bet or raise adds at most this."),
    ),
    RETURN_STACK,
)
