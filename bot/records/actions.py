"""A record's actions, as far as every game writes them alike."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from bot.games.contract import Move
from bot.games.pieces import Pieces
from bot.games.tiles import UNKNOWN_TILE, is_tile, tile
from bot.records.fields import described
from bot.text.phrases import Refusal, any_of, phrase, quoted

Words = Sequence[str]

LONGEST_ACTION = 200
TILE_DEALS = phrase("The dealer's actions are written like d dh p1 6-4,5-5,2-1.")
_PLAYER = re.compile(r"p([1-9][0-9]{0,5})")
_SEATS = {f"p{seat + 1}": seat for seat in range(10)}
_TILE = re.compile(r"[0-9?]-[0-9?]")


def read_action(action: object, players: int, read: Callable[[str], Move]) -> Move | None:
    """None for an empty one. `read` is the game's own reader, and gets lower case."""
    if not isinstance(action, str):
        raise Refusal("An action should be text in quotes, not {value}.", value=described(action))
    move = _read_text(action, read) if len(action) <= LONGEST_ACTION else _read(action, read)
    if move is not None and move.seat is not None and move.seat >= players:
        values = {"player": move.seat + 1, "players": players}
        raise Refusal("There is no p{player:d}: the hand has {players} players.", **values)
    return move


def _read(action: str, read: Callable[[str], Move]) -> Move | None:
    text = action.partition("#")[0].strip()
    if len(text) > LONGEST_ACTION:
        raise Refusal("That is too long to be an action.")
    return read(text.lower()) if text else None


_read_text = lru_cache(maxsize=8192)(_read)
"""Most actions recur from hand to hand. A long comment is not worth keeping."""


def written_tiles(text: str) -> Pieces:
    """`6-4,1-5,?-?`. A tile that is half unknown is unknown."""
    words = text.replace(",", " ").split()
    for word in words:
        if not _TILE.fullmatch(word):
            raise Refusal("{word} can't be read as a tile, such as 6-4 or ?-?.", word=quoted(word))
    return tuple(UNKNOWN_TILE if "?" in w else tile(int(w[0]), int(w[2])) for w in words)


def read_seat(word: str) -> int:
    if word in _SEATS:
        return _SEATS[word]
    player = _PLAYER.fullmatch(word)
    if player is None:
        raise Refusal("{typed} is not a player. They are p1, p2 and so on.", typed=quoted(word))
    return int(player[1]) - 1


def named_tiles(words: Words) -> Pieces:
    tiles = written_tiles(" ".join(words))
    if not tiles:
        raise Refusal("The tiles are missing.")
    return tiles


def unknown_action(verbs: Iterable[str]) -> Refusal:
    verb = any_of(verbs)
    return Refusal("That is not an action. Write a player, such as p1, and {verb}.", verb=verb)


def spell(pieces: Pieces) -> str:
    """As an action writes them."""
    return ("," if any(map(is_tile, pieces)) else "").join(pieces)
