"""What a table can be asked to play besides one game: dealer's choice, or a mixed game.

A mixed game is a fixed rotation of poker games, each played for an orbit at its own limit.
"""

from typing import NamedTuple

from bot.games.catalog import GAMES, has_tiles
from bot.games.house_rules import Rules
from bot.text.phrases import Phrase, phrase

DEALERS_CHOICE = "dealers-choice"
POKER_GAMES = tuple(key for key, game in GAMES.items() if game.betting)


class Round(NamedTuple):
    game: str
    limit: str = "fixed-limit"

    @property
    def title(self) -> Phrase:
        return GAMES[self.game].title({"limit": self.limit})


class Mix(NamedTuple):
    name: Phrase
    rounds: tuple[Round, ...]


_HORSE = tuple(map(Round, ("holdem", "omaha-hi-lo", "razz", "stud", "stud-hi-lo")))

MIXES = {
    "horse": Mix(phrase("HORSE"), _HORSE),
    "eight-game": Mix(
        phrase("Eight-Game"),
        (Round("triple-draw"), *_HORSE, Round("holdem", "no-limit"), Round("omaha", "pot-limit")),
    ),
}

TOURNAMENT_GAMES = (*(key for key in POKER_GAMES if not has_tiles(key)), *MIXES)


def game_name(key: str) -> Phrase:
    if key in GAMES:
        return GAMES[key].name
    return MIXES[key].name if key in MIXES else phrase("Dealer's choice")


def least_seats(key: str) -> int:
    return GAMES[key].least_seats if key in GAMES else 2


def most_seats(key: str, rules: Rules) -> int:
    """Dealer's choice offers only the games that fit, so it seats as many as any of them."""
    if key in GAMES:
        return GAMES[key].seats(rules)
    if key in MIXES:
        return min(GAMES[one.game].seats(rules) for one in MIXES[key].rounds)
    return max(GAMES[game].seats(rules) for game in POKER_GAMES)
