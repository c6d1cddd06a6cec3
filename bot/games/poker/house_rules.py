"""Poker's house rules."""

from dataclasses import replace

from bot.games.house_rules import HouseRule, switch
from bot.text.phrases import phrase

_LIMITS = {
    "no-limit": phrase("You may bet anything from the big blind to all your chips."),
    "pot-limit": phrase("You may bet or raise by at most the size of the pot."),
    "fixed-limit": phrase(
        "Each bet or raise is one big blind, or two on the turn and river. A round allows four"
        " raises."
    ),
}


def limit(*limits: str) -> HouseRule:
    return HouseRule("limit", phrase("Limit"), {name: _LIMITS[name] for name in limits})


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

_WITH_BLINDS = (
    HouseRule(
        "pot_limit",
        phrase("Pot-limit formula"),
        {
            "standard": phrase("The pot that limits a raise includes the raiser's own call."),
            "before-call": phrase("The pot that limits a raise leaves out the raiser's own call."),
        },
        labels={"before-call": phrase("before the call")},
    ),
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
    HouseRule(
        "showdown",
        phrase("Showdown"),
        {
            "all": phrase(
                "When the betting is over, everyone who has not folded shows their cards."
            ),
            "muck": phrase(
                "A hand that loses to one already shown stays hidden, unless someone is all-in."
            ),
        },
        labels={"all": phrase("everyone shows"), "muck": phrase("losers need not show")},
    ),
)

_BOMB_POT_GAPS = (5, 10, 20)
_BOUNTIES = (2, 5, 10)

_FAVOURITES = (
    switch(
        "run_twice",
        phrase("Run it twice"),
        off=phrase("After an all-in, the rest of the board is dealt once, as usual."),
        on=phrase(
            "After an all-in, the players may agree to deal the rest twice, each time for half"
            " the pot."
        ),
    ),
    switch(
        "odds",
        phrase("All-in odds"),
        off=phrase("Nobody's chance of winning is shown."),
        on=phrase(
            "After an all-in, each hand's chance of winning is shown as the last cards are dealt."
        ),
    ),
    switch(
        "rabbit",
        phrase("Rabbit hunting"),
        off=phrase("Cards that were not dealt stay unseen."),
        on=phrase(
            "After a hand that ends early, its players may look at the cards that would have come."
        ),
    ),
    HouseRule(
        "bomb_pots",
        phrase("Bomb pots"),
        {
            "off": phrase("There are no bomb pots, in which everyone pays to see the flop."),
            "on call": phrase(
                "When the host calls one, everyone pays two big blinds and the hand starts at the"
                " flop."
            ),
            **{
                hands: phrase(
                    "Every {hands} hands, or on the host's call, all pay two big blinds and start"
                    " at the flop.",
                    hands=hands,
                )
                for hands in _BOMB_POT_GAPS
            },
        },
        labels={"on call": phrase("when the host calls one")}
        | {hands: phrase("every {hands} hands", hands=hands) for hands in _BOMB_POT_GAPS},
    ),
)

CARD_GAMES = (*_WITH_BLINDS, *(replace(rule, favourite=True) for rule in _FAVOURITES))

SEVEN_TWO = HouseRule(
    "seven_two",
    phrase("7-2 bounty"),
    {
        "off": phrase("Winning with a seven and a two earns nothing extra."),
        **{
            blinds: phrase(
                "If you win the main pot alone with a seven and a two, everyone pays you {blinds}"
                " big blinds.",
                blinds=blinds,
            )
            for blinds in _BOUNTIES
        },
    },
    favourite=True,
    labels={blinds: phrase("{blinds} big blinds", blinds=blinds) for blinds in _BOUNTIES},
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
