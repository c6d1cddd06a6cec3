"""Leaderboards and statistics, read from the running totals."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from bot.club import rankings, settings
from bot.club.rankings import BANKROLLS, Places
from bot.club.seasons import Seasons
from bot.club.statistics import Counts
from bot.club.totals import ALL_GAMES, Curve
from bot.games.catalog import GAMES
from bot.store import codec, tallies
from bot.store.database import Database
from bot.text.refusal import Refusal

By = Literal["bankroll", "week", "season", "ever"]


class Query(NamedTuple):
    by: By = "bankroll"
    game: str = ALL_GAMES
    season: int = 0
    """The one being played, if none is given."""


@dataclass(frozen=True, slots=True)
class Board:
    query: Query
    """It names a season only if that has ended."""
    places: Places
    season: int
    monday: date


@dataclass(frozen=True, slots=True)
class Statistics:
    game: str
    played: int
    net: int
    season_net: int
    points: tuple[tuple[int, int], ...]
    """Winnings so far, by hands and matches played."""
    counts: Counts
    style: Counts
    """Of the hands whose first rounds of betting can be compared."""


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.seasons = Seasons(database)

    async def board(self, server: int, query: Query, now: float) -> Board:
        sql = self._database.reader
        club = await settings.read(sql, server)
        _check(query, club.season)
        by, game, season = query
        since = club.midnight(now, -club.day(now).weekday())
        monday = club.day(since)
        board = BANKROLLS if by == "bankroll" else game
        if season not in (0, club.season):
            places = await rankings.past_season(sql, server, season, board)
            return Board(query, await rankings.told_apart(sql, server, places), season, monday)
        if by == "week":
            places = rankings.ranked(await tallies.by_winnings_since(sql, server, game, since))
        elif by == "ever":
            rows = await tallies.by_winnings(sql, server, game, this_season=False)
            places = rankings.ranked(rows)
        else:
            places = await rankings.this_season(sql, server, board)
        places = await rankings.told_apart(sql, server, places)
        return Board(Query(by, game), places, club.season, monday)

    async def statistics(self, server: int, user: int, game: str) -> Statistics | None:
        """None for someone who has finished nothing."""
        wanted = [game] if game else [ALL_GAMES, *GAMES]
        rows = {r.game: r for r in await tallies.get(self._database.reader, server, wanted, [user])}
        if game not in rows:
            return None
        counts = {key: codec.load(Counts, row.counts) for key, row in rows.items() if key}
        alike = [counted for key, counted in counts.items() if game or has_blinds(key)]
        total = rows[game]
        return Statistics(
            game,
            total.played,
            total.net,
            total.season_net,
            codec.load(Curve, total.curve).points(total.played, total.net),
            sum(counts.values(), Counts()),
            sum(alike, Counts()),
        )


def has_blinds(game: str) -> bool:
    return GAMES[game].betting and all(rule.name != "ante" for rule in GAMES[game].house_rules)


def _check(query: Query, current: int) -> None:
    if query.game and query.by == "bankroll":
        raise Refusal("One bankroll serves every game. Leave out the game, or rank by winnings.")
    if query.season and query.by in ("week", "ever"):
        raise Refusal("A season's table ranks by that season's winnings, or by bankroll.")
    if not 0 <= query.season <= current:
        raise Refusal(
            "There is no season {asked:d}. The club is in season {current:d}.",
            asked=query.season,
            current=current,
        )
