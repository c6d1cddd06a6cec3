"""Poker's house rules."""

from bot.games.house_rules import HouseRule, switch
from bot.games.poker.favourites import FAVOURITES
from bot.text.phrases import Phrase, phrase

_LIMITS = {
    "no-limit": phrase("You may bet anything from the big blind to all your chips."),
    "pot-limit": phrase("You may bet or raise by at most the size of the pot."),
    "fixed-limit": phrase(
        "Each bet or raise is one big blind, or two on the turn and river. A round allows four"
        " raises."
    ),
}


def limit(*limits: str, fixed: Phrase = _LIMITS["fixed-limit"]) -> HouseRule:
    """`fixed` says from when the bets double."""
    meanings = _LIMITS | {"fixed-limit": fixed}
    return HouseRule("limit", phrase("Limit"), {name: meanings[name] for name in limits})


HOLE_CARDS = HouseRule(
    "hole_cards",
    phrase("Hole cards"),
    {
        "any": phrase(
            "Your hand is the best five cards that you can pick from your own and the board's."
        ),
        "both": phrase("Your hand must use both of your own cards, with three from the board."),
    },
    labels={"any": phrase("use any"), "both": phrase("must use both")},
)

RETURN_STACK = switch(
    "return_stack",
    phrase("Coming back"),
    on=phrase(
        "Whoever sits down again within an hour must bring at least the chips that they left with."
    ),
    off=phrase("Whoever leaves and sits down again may bring any buy-in that the stakes allow."),
)

_POT_LIMIT = HouseRule(
    "pot_limit",
    phrase("Pot-limit formula"),
    {
        "standard": phrase("The pot that limits a raise includes the raiser's own call."),
        "before-call": phrase("The pot that limits a raise leaves out the raiser's own call."),
    },
    labels={"before-call": phrase("before the call")},
)

_SHOWDOWN = HouseRule(
    "showdown",
    phrase("Showdown"),
    {
        "all": phrase("When the betting is over, everyone who has not folded shows their cards."),
        "muck": phrase(
            "A hand that loses to one already shown stays hidden, unless someone is all-in."
        ),
    },
    labels={"all": phrase("everyone shows"), "muck": phrase("losers need not show")},
)

_WITH_BLINDS = (
    _POT_LIMIT,
    HouseRule(
        "straddle",
        phrase("Straddles"),
        {
            "off": phrase(
                "Nobody straddles, which is to put in a third, larger blind before the deal."
            ),
            "live": phrase(
                "The player after the big blind may put in double before the deal, and still gets a"
                " turn to raise."
            ),
            "no-option": phrase(
                "The player after the big blind may put in double before the deal, but acts only if"
                " raised."
            ),
        },
        labels={"no-option": phrase("no option to raise")},
    ),
    HouseRule(
        "antes",
        phrase("Antes"),
        {
            "each": phrase(
                "If the stakes have an ante, everyone pays it into the pot before each hand."
            ),
            "big-blind": phrase(
                "The big blind alone pays an ante: the stakes' own, or one big blind if they have"
                " none."
            ),
        },
        labels={"each": phrase("everyone pays"), "big-blind": phrase("the big blind pays")},
    ),
    HouseRule(
        "entry",
        phrase("Newcomers"),
        {
            "post": phrase(
                "A newcomer waits until it is their big blind, or pays an extra one to play sooner."
            ),
            "free": phrase("A newcomer is dealt into the next hand, with nothing extra to pay."),
        },
        labels={"post": phrase("wait or pay"), "free": phrase("play at once")},
    ),
    RETURN_STACK,
    _SHOWDOWN,
)

FLOP_GAMES = (*_WITH_BLINDS, *FAVOURITES)

SPLIT = HouseRule(
    "split",
    phrase("Split pots"),
    {
        "high": phrase("The best hand takes the whole pot."),
        "hi-lo": phrase(
            "The best hand takes half of the pot, and the best low hand the other half."
        ),
    },
    labels={"high": phrase("high only"), "hi-lo": phrase("high and low")},
)

SHORT_DECK = (
    HouseRule(
        "trips",
        phrase("Three of a kind"),
        {
            "under-straight": phrase("A straight beats three of a kind, as it does in Hold'em."),
            "over-straight": phrase("Three of a kind beats a straight."),
        },
        labels={
            "under-straight": phrase("loses to a straight"),
            "over-straight": phrase("beats a straight"),
        },
    ),
    HouseRule(
        "blinds",
        phrase("Blinds"),
        {
            "usual": phrase("The two players after the button post a small blind and a big blind."),
            "button": phrase(
                "Everyone antes a big blind, the button posts one more, and the next player opens."
            ),
        },
        labels={"usual": phrase("small and big"), "button": phrase("antes and a button blind")},
    ),
)

STUD_GAMES = (
    limit(
        *("fixed-limit", "pot-limit", "no-limit"),
        fixed=phrase(
            "Each bet or raise is the small bet, or twice that from fifth street. A round allows"
            " four raises."
        ),
    ),
    _POT_LIMIT,
    HouseRule(
        "ante",
        phrase("Ante"),
        {"usual": phrase("Everyone pays a fifth of the small bet before the deal: 2 at 5/10.")},
        chips=phrase("Everyone pays this many chips into the pot before the deal."),
        labels={"usual": phrase("set by the stakes")},
    ),
    RETURN_STACK,
    _SHOWDOWN,
)

ONE_DRAW = (
    limit(
        *("no-limit", "pot-limit", "fixed-limit"),
        fixed=phrase(
            "Each bet or raise is one big blind, or two after the draw. A round allows four raises."
        ),
    ),
    *_WITH_BLINDS,
)

THREE_DRAWS = (
    limit(
        *("fixed-limit", "pot-limit", "no-limit"),
        fixed=phrase(
            "Each bet or raise is one big blind, or two after the second draw. A round allows four"
            " raises."
        ),
    ),
    *_WITH_BLINDS,
)

USUAL_SPREAD = 5
"""The largest bet, in least bets."""

DOMINO_POKER = (
    HouseRule(
        "ante",
        phrase("Ante"),
        {
            "usual": phrase(
                "Everyone pays the lower of the stakes' two amounts before the deal: 5 at 5/10."
            )
        },
        chips=phrase("Everyone pays this many chips into the pot before the deal."),
        labels={"usual": phrase("set by the stakes")},
    ),
    HouseRule(
        "min_bet",
        phrase("Least bet"),
        {
            "usual": phrase(
                "A bet or raise adds at least the higher of the stakes' two amounts: 10 at 5/10."
            )
        },
        chips=phrase(
            "A bet or raise adds at least this many chips, and no less than the last bet or raise."
        ),
        labels={"usual": phrase("set by the stakes")},
    ),
    HouseRule(
        "max_bet",
        phrase("Largest bet"),
        {"usual": phrase("A bet or raise adds at most five times the least bet.")},
        chips=phrase("A bet or raise adds at most this many chips."),
        labels={"usual": phrase("five times the least")},
    ),
    RETURN_STACK,
)
