"""What a table's picture is drawn from."""

from dataclasses import dataclass

from bot.frozen import quick_init
from bot.games.catalog import View
from bot.table.player import Player


@quick_init
@dataclass(frozen=True, slots=True)
class Sitter:
    chair: int
    """From 0, clockwise."""
    player: Player
    stack: int | None
    """None in a game that is played without chips, and before a tournament starts."""
    seat: int | None = None
    """Their place among the view's players, if they were dealt in."""
    note: str = ""
    """Why they were not: "Sitting out", "Waiting", "No chips". In a match, "Ready" or "Away"."""
    avatar: bytes | None = None
    """Their picture, as Discord serves it. Without one, their initials are drawn."""


@quick_init
@dataclass(frozen=True, slots=True)
class Scene:
    title: str
    """Such as "No-limit Texas Hold'em · 5/10"."""
    chairs: int
    sitters: tuple[Sitter, ...]
    number: int | None = None
    """The hand's."""
    play: View | None = None
    button: int | None = None
    """A chair, which may be empty."""
    to_act: tuple[int, ...] = ()
    """Seats."""
    banner: str = ""
    """Such as "Paused" or "Waiting for players"."""
    match: str = ""
    """With no hand to show: a match of this game is to be played, so its sides are drawn."""
    server: int | None = None
    """Members may have an avatar for this server alone."""
