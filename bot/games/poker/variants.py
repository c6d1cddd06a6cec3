"""Poker variants, as records."""

from bot.frozen import replace
from bot.games.poker import house_rules, lows, short_deck, tile_ranking
from bot.games.poker.favourites import SEVEN_TWO
from bot.games.poker.house_rules import FLOP_GAMES, HOLE_CARDS, limit
from bot.games.poker.ranking import BEST_FIVE, EXACTLY_TWO
from bot.games.poker.variant import Opener, Street, Variant
from bot.text.phrases import Phrase, phrase, sentences

_STREETS = (
    Street("pre-flop", phrase("Pre-flop")),
    Street("flop", phrase("Flop"), board=3),
    Street("turn", phrase("Turn"), board=1, big_bets=True),
    Street("river", phrase("River"), board=1, big_bets=True),
)

_BOARD = phrase(
    "Five more, the board, are turned up for all to share: first three (the flop), then one (the"
    " turn) and one more (the river). There is betting before the flop, and after each of these."
)
_EXACTLY_TWO = phrase("Your hand is exactly two of your cards with exactly three from the board.")
_FIVE_CARDS = phrase("Everyone gets five cards, which only they can see.")

HOLDEM = Variant(
    key="holdem",
    name=phrase("Texas Hold'em"),
    hole=2,
    streets=_STREETS,
    ranking=BEST_FIVE,
    house_rules=(limit("no-limit", "pot-limit", "fixed-limit"), HOLE_CARDS, *FLOP_GAMES, SEVEN_TWO),
    about=sentences(phrase("Everyone gets two cards, which only they can see."), _BOARD),
)

OMAHA = replace(
    HOLDEM,
    key="omaha",
    name=phrase("Omaha"),
    hole=4,
    ranking=EXACTLY_TWO,
    group="omaha",
    house_rules=(limit("pot-limit", "no-limit", "fixed-limit"), *FLOP_GAMES),
    about=sentences(
        phrase("Everyone gets four cards, which only they can see."),
        _BOARD,
        _EXACTLY_TWO,
    ),
)

OMAHA_HI_LO = replace(
    OMAHA,
    key="omaha-hi-lo",
    name=phrase("Omaha Hi/Lo"),
    low=lows.EIGHT_OR_BETTER_WITH_TWO,
)

FIVE_CARD_OMAHA = replace(
    OMAHA_HI_LO,
    key="five-card-omaha",
    name=phrase("Five-card Omaha"),
    hole=5,
    house_rules=(*OMAHA.house_rules, house_rules.SPLIT),
    about=sentences(_FIVE_CARDS, _BOARD, _EXACTLY_TWO),
    most_seats=8,
)

SHORT_DECK = replace(
    HOLDEM,
    key="short-deck",
    name=phrase("Short Deck"),
    ranking=short_deck.SHORT_HANDS,
    house_rules=(HOLDEM.house_rules[0], *house_rules.SHORT_DECK, *FLOP_GAMES),
    about=sentences(phrase("The pack has no twos, threes, fours or fives."), HOLDEM.about),
    pieces=short_deck.PACK,
    most_seats=9,
)


def _with_discards(key: str, name: Phrase, hole: int, deal: Phrase, discard: Phrase) -> Variant:
    before, flop, *after = _STREETS
    return replace(
        HOLDEM,
        key=key,
        name=name,
        hole=hole,
        streets=(before, replace(flop, discards=hole - 2), *after),
        house_rules=(limit("no-limit", "pot-limit"), HOLE_CARDS, *FLOP_GAMES),
        about=sentences(deal, _BOARD, discard),
    )


IRISH = _with_discards(
    "irish",
    phrase("Irish Poker"),
    4,
    phrase("Everyone gets four cards, which only they can see."),
    phrase("After the flop's betting, everyone still in secretly throws two of theirs away."),
)
PINEAPPLE = _with_discards(
    "pineapple",
    phrase("Crazy Pineapple"),
    3,
    phrase("Everyone gets three cards, which only they can see."),
    phrase("After the flop's betting, everyone still in secretly throws one of theirs away."),
)

DOMINO_POKER = Variant(
    key="domino-poker",
    name=phrase("Domino Poker"),
    hole=5,
    streets=(Street("betting", phrase("Betting")),),
    ranking=tile_ranking.TILE_HANDS,
    house_rules=house_rules.DOMINO_POKER,
    about=phrase(
        "Everyone gets five tiles, which only they can see, from a set of twenty that has no"
        " blanks and no double one. No tiles are laid. There is one round of betting, and then"
        " everyone still in shows theirs."
    ),
    pieces=tile_ranking.SET,
    most_seats=4,
)


def _stud_streets(first: Opener, later: Opener) -> tuple[Street, ...]:
    return (
        Street("third", phrase("Third street"), up=1, opener=first),
        Street("fourth", phrase("Fourth street"), up=1, opener=later),
        Street("fifth", phrase("Fifth street"), up=1, big_bets=True, opener=later),
        Street("sixth", phrase("Sixth street"), up=1, big_bets=True, opener=later),
        Street("seventh", phrase("Seventh street"), down=1, big_bets=True, opener=later),
    )


STUD = Variant(
    key="stud",
    name=phrase("Seven-card Stud"),
    hole=3,
    streets=_stud_streets("lowest card", "highest hand"),
    ranking=BEST_FIVE,
    house_rules=house_rules.STUD_GAMES,
    about=phrase(
        "There is no board. Everyone gets two cards face down and one face up (third street), then"
        " three more face up, one at a time, and a last one face down (seventh street). There is"
        " betting on each street. Your hand is any five of your seven."
    ),
    most_seats=8,
    group="stud",
)
STUD_HI_LO = replace(STUD, key="stud-hi-lo", name=phrase("Stud Hi/Lo"), low=lows.EIGHT_OR_BETTER)
RAZZ = replace(
    STUD,
    key="razz",
    name=phrase("Razz"),
    streets=_stud_streets("highest card", "lowest hand"),
    ranking=lows.ACE_TO_FIVE,
)

_BEFORE_THE_DRAW = Street("pre-draw", phrase("Before the draw"))
_ONE_DRAW = phrase(
    "After a round of betting, each player may throw away any of them and get new ones, which is"
    " the draw. Then there is one more round of betting."
)
_THREE_DRAWS = phrase(
    "There are three draws, in which each player may throw away any of them and get new ones. There"
    " is betting before the first draw, and after each."
)

FIVE_CARD_DRAW = Variant(
    key="five-card-draw",
    name=phrase("Five-card Draw"),
    hole=5,
    streets=(_BEFORE_THE_DRAW, Street("draw", phrase("Draw"), big_bets=True, draw=True)),
    ranking=BEST_FIVE,
    house_rules=house_rules.ONE_DRAW,
    about=sentences(_FIVE_CARDS, _ONE_DRAW),
    most_seats=6,
    group="draw",
)
SINGLE_DRAW = replace(
    FIVE_CARD_DRAW,
    key="single-draw",
    name=phrase("2-7 Single Draw"),
    ranking=lows.DEUCE_TO_SEVEN,
    most_seats=7,
)
TRIPLE_DRAW = replace(
    SINGLE_DRAW,
    key="triple-draw",
    name=phrase("2-7 Triple Draw"),
    streets=(
        _BEFORE_THE_DRAW,
        Street("first draw", phrase("First draw"), draw=True),
        Street("second draw", phrase("Second draw"), big_bets=True, draw=True),
        Street("third draw", phrase("Third draw"), big_bets=True, draw=True),
    ),
    house_rules=house_rules.THREE_DRAWS,
    about=sentences(_FIVE_CARDS, _THREE_DRAWS),
    most_seats=6,
)
BADUGI = replace(
    TRIPLE_DRAW,
    key="badugi",
    name=phrase("Badugi"),
    hole=4,
    ranking=lows.BADUGI_HANDS,
    about=sentences(phrase("Everyone gets four cards, which only they can see."), _THREE_DRAWS),
    most_seats=8,
)
