"""The extras of the games with a board, which are off until the host asks for them."""

from bot.frozen import replace
from bot.games.house_rules import HouseRule, Value, switch
from bot.text.phrases import Phrase, phrase

_BOMB_POT_GAPS = (5, 10, 20)
_BOUNTIES = (2, 5, 10)
_BOMB_GAMES: dict[Value, Phrase] = {
    "holdem": phrase("Texas Hold'em"),
    "omaha": phrase("Omaha"),
    "omaha-hi-lo": phrase("Omaha Hi/Lo"),
    "five-card-omaha": phrase("Five-card Omaha"),
    "short-deck": phrase("Short Deck"),
    "irish": phrase("Irish Poker"),
    "pineapple": phrase("Crazy Pineapple"),
}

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
    HouseRule(
        "boards",
        phrase("Boards"),
        {
            1: phrase("One board is dealt, as usual."),
            2: phrase("Two boards are dealt side by side, and each decides half of the pot."),
        },
    ),
    HouseRule(
        "bomb_boards",
        phrase("Bomb pot boards"),
        {
            1: phrase("A bomb pot has as many boards as any other hand."),
            2: phrase("A bomb pot has two boards, and each decides half of the pot."),
        },
    ),
    HouseRule(
        "bomb_game",
        phrase("Bomb pot game"),
        {
            "same": phrase("A bomb pot is of the game that the table is playing."),
            **{
                key: phrase("Every bomb pot is {game}, if it has seats for everyone.", game=name)
                for key, name in _BOMB_GAMES.items()
            },
        },
        labels={"same": phrase("the table's own"), **_BOMB_GAMES},
    ),
)

FAVOURITES = tuple(replace(rule, favourite=True) for rule in _FAVOURITES)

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
