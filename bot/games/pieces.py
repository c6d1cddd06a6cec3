"""Cards, as records write them (`As`, `Th`) and as people do (`A♠`, `10h`)."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from bot.text.other_languages import CARD_LETTERS
from bot.text.phrases import Refusal, quoted
from bot.text.tidying import tidied

T = TypeVar("T")

Piece = str
Pieces = tuple[Piece, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARDS: Pieces = tuple(rank + suit for rank in RANKS for suit in SUITS)
UNKNOWN_CARD = "??"

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", SUITS * 2 + "h", ",;+&/.-[]() ")
_WORDS = re.compile(r"\b(?:(ace|king|queen|jack|ten|clubs?|diamonds?|hearts?|spades?)|of|and)\b")
_RANK = "10|[2-9tjqka]"
_CARD = re.compile(rf"({_RANK})([cdhs])")


def put(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    """With one seat's changed."""
    changed = [*items]
    changed[seat] = item
    return tuple(changed)


@cache
def round_the_table(seat: int, players: int, each: int) -> tuple[int, ...]:
    """A seat's positions in the deck, when pieces go out one at a time from the button's left."""
    return tuple(range(seat, players * each, players))


def rank(card: Piece) -> int:
    """2 to 14, ace high."""
    return RANKS.index(card[0]) + 2


def suit(card: Piece) -> str:
    return card[1]


def known(pieces: Iterable[Piece]) -> bool:
    return "?" not in "".join(pieces)


def face(card: Piece) -> str:
    """The rank as it is printed on the card."""
    return "10" if card[0] == "T" else card[0]


def written(pieces: Iterable[Piece]) -> str:
    """`A♠ 10♥`. Tiles, and what is unknown, stay as they are."""
    return " ".join(face(p) + _SYMBOLS[suit(p)] if p in CARDS else p for p in pieces)


def read_cards(text: str) -> Pieces:
    """Cards as people type them: `As Kd`, `asKD`, `A♠ K♦`, `10h, Th`, `7 of hearts`."""
    # Each of these words begins with its own letter.
    letters = _WORDS.sub(lambda word: (word[1] or "")[:1], tidied(text))
    letters = letters.translate(_TO_LETTERS).translate(CARD_LETTERS)
    unread, typed = _CARD.sub("", letters), quoted(text)
    if re.fullmatch(rf"(?:{_RANK})+", unread):
        raise Refusal(
            "Each card in {typed} needs its suit. Write them like As Kd or 10♥.", typed=typed
        )
    if unread or not letters:
        raise Refusal("I can't read {typed} as cards. Write them like As Kd or 10♥.", typed=typed)
    return each_once(tuple(r.replace("10", "t").upper() + s for r, s in _CARD.findall(letters)))


def each_once(pieces: Pieces) -> Pieces:
    for piece in pieces:
        if pieces.count(piece) > 1:
            raise Refusal("You named {piece} twice.", piece=written([piece]))
    return pieces


def check_count(pieces: Pieces, due: int) -> None:
    if len(pieces) != due:
        raise Refusal("{count} should be dealt here, not {given}.", count=due, given=len(pieces))
