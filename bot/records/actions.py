"""A record's actions, read as moves. Whether one is legal is for the game to say."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache

from bot.games.catalog import GAMES, AnyGame
from bot.games.contract import Move
from bot.games.pieces import UNKNOWN_CARD, Pieces, read_cards
from bot.games.poker.game import CHECK_DOWN
from bot.games.poker.run_twice import VOTES
from bot.games.tiles import UNKNOWN_TILE, is_tile, tile
from bot.records.fields import described
from bot.records.units import CHIPS, Unit
from bot.text.refusal import Refusal, listed, quoted

Words = Sequence[str]
Verb = Callable[[int, Words], Move]

NO_END = -1
"""The amount of a `play` that does not say which end it joins."""

_LONGEST = 200
_PLAYER = re.compile(r"p([1-9][0-9]{0,5})")
_AMOUNT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?", re.ASCII)
# PHH also lets half a card be unknown, as in `A?`, which is of no use at a showdown.
_CARD = re.compile(r"(?:10|[2-9tjqka?])[cdhs♣♦♥♠?]")
_BETWEEN_CARDS = str.maketrans("", "", ",\ufe0e\ufe0f")
_TILE = re.compile(r"[0-6?]-[0-6?]")


def read_action(action: object, players: int, game: AnyGame, unit: Unit = CHIPS) -> Move | None:
    """None for an empty one. `cc` is read as a check and `cbr` as a bet, whatever is owed."""
    if not isinstance(action, str):
        raise Refusal(f"An action should be text in quotes, not {described(action)}.")
    text = action.partition("#")[0].strip()
    if len(text) > _LONGEST:
        raise Refusal("That is too long to be an action.")
    move = _move(text, game.key, unit)
    if move and move.seat is not None and move.seat >= players:
        raise Refusal(f"There is no p{move.seat + 1}: the hand has {players} players.")
    return move


def read_rabbit(value: object) -> Move:
    """A record's `_rabbit`."""
    if not isinstance(value, str) or len(value) > _LONGEST:
        raise Refusal(f"_rabbit should be cards in quotes, such as Js3d, not {described(value)}.")
    try:
        return Move(None, "rabbit", pieces=_cards(value.lower().split()))
    except Refusal as refusal:
        raise Refusal(f"_rabbit: {refusal}") from None


def written_tiles(text: str) -> Pieces:
    """`6-4,1-5,?-?`. A tile that is half unknown is unknown."""
    words = text.replace(",", " ").split()
    for word in words:
        if not _TILE.fullmatch(word):
            raise Refusal(f"{quoted(word)} can't be read as a tile, such as 6-4 or ?-?.")
    return tuple(UNKNOWN_TILE if "?" in w else tile(int(w[0]), int(w[2])) for w in words)


@lru_cache(maxsize=8192)
def _move(text: str, key: str, unit: Unit) -> Move | None:
    game = GAMES[key]
    tiles = is_tile(game.pieces[0])
    verbs = (_TILE_POKER if tiles else _CARD_POKER) if game.betting else _GOAT
    match text.lower().split():
        case []:
            return None
        case ["d", "dh", player, *words]:
            return Move(_seat(player), "hole", pieces=_tiles(words) if tiles else _cards(words))
        case ["d", "checkdown"] if game.betting:
            return CHECK_DOWN
        case ["d", *_] if tiles:
            raise Refusal("The dealer's actions are written like d dh p1 6-4,5-5,2-1.")
        case ["d", "db", *words]:
            return Move(None, "board", pieces=_cards(words))
        case ["d", *_]:
            raise Refusal("The dealer's actions are written like d dh p1 AsKd and d db 2c7d9h.")
        case [player, "cbr", *words] if game.betting:
            return _bet(_seat(player), words, unit)
        case [player, verb, *words] if verb in verbs:
            return verbs[verb](_seat(player), words)
    choices = listed(["cbr", *verbs] if game.betting else verbs, "or")
    raise Refusal(f"That is not an action. Write a player, such as p1, and {choices}.")


def _seat(word: str) -> int:
    player = _PLAYER.fullmatch(word)
    if player is None:
        raise Refusal(f"{quoted(word)} is not a player. They are p1, p2 and so on.")
    return int(player[1]) - 1


def _cards(words: Words) -> Pieces:
    letters = "".join(words).translate(_BETWEEN_CARDS)
    if not letters:
        raise Refusal("The cards are missing.")
    if _CARD.sub("", letters):
        raise Refusal(f"{quoted(' '.join(words))} can't be read as cards, such as AsKd or ????.")
    return tuple(map(_card, _CARD.findall(letters)))


@lru_cache(maxsize=256)
def _card(letters: str) -> str:
    return UNKNOWN_CARD if "?" in letters else read_cards(letters)[0]


def _tiles(words: Words) -> Pieces:
    tiles = written_tiles(" ".join(words))
    if not tiles:
        raise Refusal("The tiles are missing.")
    return tiles


def _bare(verb: str) -> Verb:
    def read(seat: int, words: Words) -> Move:
        if words:
            raise Refusal(f"Nothing should follow it, but {quoted(' '.join(words))} does.")
        return Move(seat, verb)

    return read


def _bet(seat: int, words: Words, unit: Unit) -> Move:
    if len(words) != 1 or not _AMOUNT.fullmatch(words[0]):
        raise Refusal("cbr takes one amount in plain digits, as in cbr 1200.")
    return Move(seat, "bet", unit.read(Decimal(words[0]), "cbr"))


def _show(pieces: Callable[[Words], Pieces]) -> Verb:
    def read(seat: int, words: Words) -> Move:
        if not words:
            return Move(seat, "muck")
        return Move(seat, "show", pieces=() if list(words) == ["-"] else pieces(words))

    return read


def _discard(seat: int, words: Words) -> Move:
    return Move(seat, "discard", pieces=_cards(words) if words else ())


def _play(seat: int, words: Words) -> Move:
    if len(words) < 2 or "-" in words[-1]:
        return Move(seat, "play", NO_END, _tiles(words))
    if words[-1] not in tuple("0123456"):
        raise Refusal(f"An end is a number from 0 to 6, not {quoted(words[-1])}.")
    return Move(seat, "play", int(words[-1]), _tiles(words[:-1]))


_BETTING: dict[str, Verb] = {"f": _bare("fold"), "cc": _bare("check")}
_VOTES: dict[str, Verb] = {verb: _bare(verb) for verb in VOTES}
_CARD_POKER: dict[str, Verb] = {**_BETTING, "sm": _show(_cards), "sd": _discard, **_VOTES}
_TILE_POKER: dict[str, Verb] = {**_BETTING, "sm": _show(_tiles)}
_GOAT: dict[str, Verb] = {"play": _play}
