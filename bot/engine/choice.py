"""Dealer's choice: a table whose game changes each orbit. This is stored with the table."""

from dataclasses import dataclass

from bot.games.catalog import GAMES

DEALERS_CHOICE = "dealers-choice"
POKER_GAMES = tuple(key for key, game in GAMES.items() if game.betting)


@dataclass(frozen=True, slots=True)
class Choice:
    games: tuple[str, ...] = POKER_GAMES
    """The host's list, in the order of a rotation."""
    rotating: bool = False
    hands: int = 0
    """Still to be dealt in this orbit."""
    picked_at: int | None = None
    """The chair whose pick the next orbit's game is. The host's first pick is from -1."""


def first_game(game: str) -> tuple[str, Choice | None]:
    """What a table that is asked to play this starts with."""
    return (POKER_GAMES[0], Choice()) if game == DEALERS_CHOICE else (game, None)
