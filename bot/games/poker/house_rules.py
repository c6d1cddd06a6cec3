"""Poker's house rules."""

from bot.games.house_rules import HouseRule

_LIMITS = {
    "no-limit": "Bet anything from the big blind to your whole stack.",
    "pot-limit": "Bet or raise at most the size of the pot.",
    "fixed-limit": "Bets are one big blind up to the flop and two after it, with four raises.",
}


def limit(*limits: str) -> HouseRule:
    return HouseRule("limit", "Limit", {name: _LIMITS[name] for name in limits})


HOLE_CARDS = HouseRule(
    "hole_cards",
    "Hole cards",
    {
        "any": "Your hand is the best five of your cards and the board.",
        "both": "Your hand is both of your cards and three from the board.",
    },
)

RETURN_STACK = HouseRule(
    "return_stack",
    "Coming back",
    {
        True: "Whoever sits down again within an hour brings the stack that they left with.",
        False: "Whoever sits down again buys in as a newcomer does.",
    },
)

BLIND_GAMES = (
    HouseRule(
        "pot_limit",
        "Pot-limit formula",
        {
            "standard": "The raiser's call counts in the pot: at 5/10, up to 35, then 120.",
            "before-call": "The raiser's call does not count: at 5/10, up to 25, then 65.",
        },
    ),
    HouseRule(
        "straddle",
        "Straddles",
        {
            "off": "Nobody straddles.",
            "live": "Left of the big blind may post double, and may raise when it comes round.",
            "no-option": "Left of the big blind may post double, and is not asked unless raised.",
        },
    ),
    HouseRule(
        "antes",
        "Antes",
        {
            "each": "Everyone posts the stakes' ante, if there is one.",
            "big-blind": "The big blind antes for all: the stakes' ante, or else one big blind.",
        },
    ),
    HouseRule(
        "entry",
        "Newcomers",
        {
            "post": "A newcomer waits for the big blind, or posts one to play sooner.",
            "free": "A newcomer is dealt into the next hand.",
        },
    ),
    RETURN_STACK,
    HouseRule(
        "showdown",
        "Showdown",
        {
            "all": "Every hand still in is turned up.",
            "muck": "A beaten hand stays unseen, unless someone is all-in.",
        },
    ),
)

FAVOURITES = (
    HouseRule(
        "run_twice",
        "Run it twice",
        {
            False: "The board is dealt once.",
            True: "After an all-in, if all in the pot agree, the rest of the board is dealt twice,"
            " each for half.",
        },
        favourite=True,
    ),
    HouseRule(
        "odds",
        "All-in odds",
        {
            False: "No chances are shown.",
            True: "Each hand's chance of winning is shown while an all-in runs out.",
        },
        favourite=True,
    ),
    HouseRule(
        "rabbit",
        "Rabbit hunting",
        {
            False: "Cards that were not dealt stay unseen.",
            True: "After a hand that ends early, the rest of the board may be turned up.",
        },
        favourite=True,
    ),
    HouseRule(
        "bomb_pots",
        "Bomb pots",
        {
            "off": "Every hand has blinds.",
            "on call": "When the host calls one, all ante two big blinds and go to the flop.",
            **{
                hands: f"Every {hands} hands, and when the host calls one." for hands in (5, 10, 20)
            },
        },
        favourite=True,
    ),
)

SEVEN_TWO = HouseRule(
    "seven_two",
    "7-2 bounty",
    {
        "off": "Seven-deuce is just a bad hand.",
        **{
            blinds: f"Win the main pot alone with 7-2: it is shown, and each pays you {blinds} big"
            " blinds."
            for blinds in (2, 5, 10)
        },
    },
    favourite=True,
)

USUAL_SPREAD = 5
"""The largest bet, in least bets."""

DOMINO_POKER = (
    HouseRule("ante", "Ante", {"usual": "The small blind."}, chips="Everyone posts this."),
    HouseRule(
        "min_bet",
        "Least bet",
        {"usual": "The big blind."},
        chips="A bet or raise adds at least this, and at least the last full raise.",
    ),
    HouseRule(
        "max_bet",
        "Largest bet",
        {"usual": "Five times the least."},
        chips="A bet or raise adds at most this.",
    ),
    RETURN_STACK,
)
