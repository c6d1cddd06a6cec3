"""What each format keeps between moves, as a field of its table."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from bot.games.contract import Sheet
from bot.games.house_rules import Rules
from bot.games.mixes import DEALERS_CHOICE, MIXES, POKER_GAMES, Round
from bot.stored import stored
from bot.table.player import Player
from bot.table.stakes import Stakes

Others = Literal["nobody", "away", "present"]


@stored("dealer's choice")
class DealersChoice:
    games: tuple[str, ...] = POKER_GAMES
    """The host's list, in the order of a rotation."""
    rotating: bool = False
    hands: int = 0
    """Still to be dealt in this orbit."""
    picked_at: int | None = None
    """The chair whose pick the next orbit's game is. The host's first pick is from -1."""
    mix: str = ""
    """The mixed game that fixes the list and its limits, if any does."""
    orbits: int = 0
    """Those of the mixed game that have begun."""

    @property
    def key(self) -> str:
        """What the table was asked to play."""
        return self.mix or DEALERS_CHOICE

    @property
    def round(self) -> Round:
        """Of a mixed game: the one being played, or else its first."""
        rounds = MIXES[self.mix].rounds
        return rounds[max(0, self.orbits - 1) % len(rounds)]

    @property
    def next_round(self) -> Round:
        """Of a mixed game: the one that the next orbit begins."""
        rounds = MIXES[self.mix].rounds
        return rounds[self.orbits % len(rounds)]

    def afresh(self) -> "DealersChoice":
        """For another table."""
        return DealersChoice(self.games, self.rotating, mix=self.mix)


@stored("match")
class Match:
    """What everyone agreed to, and how it stands."""

    game: str
    rules: Rules
    clock: int
    players: tuple[Player, ...]
    """By place. A place's wager is theirs, whoever plays it."""
    sheet: Sheet = field(default_factory=Sheet)
    substitutes: Mapping[int, Player] = field(default_factory=dict)
    """By place."""
    abandoning: tuple[int, ...] = ()
    stopped_by: tuple[int, ...] = ()
    """The users who are cutting it short, without all the others' consent."""

    @property
    def wager(self) -> int:
        return int(self.rules["wager"])

    @property
    def everyone(self) -> tuple[Player, ...]:
        return (*self.players, *self.substitutes.values())


@stored("cash table")
class CashTable:
    hands_left: int = 0
    """To be dealt before the table closes, if the host has said."""
    bomb_called: bool = False
    since_bomb: int = 0


@stored("match table")
class MatchTable:
    match: Match | None = None
    wagers: Mapping[int, int] = field(default_factory=dict)
    """By user. Before a match, these players are ready."""
    terms: int = 0
    """The fingerprint of what they are ready for."""
    winners_stay: bool = False
    goats: tuple[int, ...] = ()
    """The users who lost the last match, and could still be asked to give up their seats."""
    arrivals: tuple[int, ...] = ()
    """The people who are seated, the longest first."""


@stored("tournament table")
class TournamentTable:
    """What its tournament has told the table. Its stacks are only a score."""

    tournament: int = 0
    blinds: Stakes | None = None
    """The next hand's, once the tournament has started."""
    on_hold: bool = False
    """For a break, a deal that is on offer, a rebuy or the other tables."""
    unattended: int = 0
    """The hands in a row that were dealt with everyone away."""
    others: Others = "nobody"
    """The people at the tournament's other tables."""
    final: bool = False


def first_game(game: str) -> tuple[str, DealersChoice | None]:
    """What a table that is asked to play this starts with."""
    if game in MIXES:
        games = tuple(dict.fromkeys(one.game for one in MIXES[game].rounds))
        return games[0], DealersChoice(games, rotating=True, mix=game)
    return (POKER_GAMES[0], DealersChoice()) if game == DEALERS_CHOICE else (game, None)
