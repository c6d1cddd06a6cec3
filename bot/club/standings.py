"""Leaderboards and statistics, read from the running totals."""

from collections.abc import Iterable
from datetime import date
from itertools import accumulate
from typing import Literal, NamedTuple

from bot.club import league, places, ratings, restrictions, settings
from bot.club.imports import people
from bot.club.members import Name
from bot.club.places import Places, Score
from bot.club.totals import ALL_GAMES, Counts, Curve
from bot.games.catalog import GAMES, variant_of
from bot.store import bankrolls, codec, finishes, imports, seasons, tallies
from bot.store.database import Database, DatabaseClient, Row, Sql, snapshot
from bot.store.long_reads import LongReads
from bot.text.phrases import Refusal

BANKROLLS = "bankroll"
"""A season keeps this board, and one for each game's winnings."""
WINNINGS = ("week", "season", "ever")

By = Literal["bankroll", "week", "season", "ever", "points", "rating"]
Kind = Literal["", "cash", "tournament"]


class Query(NamedTuple):
    by: By = "bankroll"
    game: str = ALL_GAMES
    season: int = 0
    """The one being played, if none is given."""
    kind: Kind = ""
    """Of winnings. Wagers and imported games are cash."""


class Leaderboard(NamedTuple):
    query: Query
    """It names a season only if that has ended."""
    places: Places
    season: int
    monday: date
    best: int | None = None
    """How many of a member's results count in the league, if not all."""
    ends: date | None = None
    """The season's last day, if it is still to come."""


class Imported(NamedTuple):
    games: int
    net: int
    first: date
    last: date


class Statistics(NamedTuple):
    game: str
    played: int
    net: int
    season_net: int
    points: tuple[tuple[int, int], ...]
    """Winnings so far, by imported games, hands and matches played."""
    counts: Counts
    style: Counts
    """Of the hands whose first rounds of betting can be compared."""
    imported: Imported | None = None
    """It is part of `played`, `net` and `points`."""
    match_games: tuple[str, ...] = ()
    """The domino games that `counts` has deals of."""


class Standings(DatabaseClient):
    def __init__(self, database: Database, long_reads: LongReads) -> None:
        super().__init__(database)
        self._long_reads = long_reads

    async def board(self, server: int, query: Query, now: float) -> Leaderboard:
        """On a connection of its own, since it reads a row for every member. Ratings go through
        every match, and so are a long read."""
        if query.by == "rating":
            return await self._long_reads(_board, server, query, now)
        async with snapshot(self._database.path) as sql:
            return await _board(sql, server, query, now)

    async def league_after(self, server: int, table_id: int) -> Leaderboard | None:
        """As a table's tournament left it. None if that gave out no places."""
        if found := await finishes.of_table(self._database.reader, server, table_id):
            async with snapshot(self._database.path) as sql:
                return await _board(sql, server, Query("points", season=found[1]), 0, found[0])
        return None

    async def statistics(self, server: int, user: int, game: str) -> Statistics | None:
        """None for someone who has finished nothing."""
        sql, wanted = self._database.reader, [game] if game else [ALL_GAMES, *GAMES]
        rows = {r.game: r for r in await tallies.get(sql, server, wanted, [user])}
        earlier = [] if game else await imports.of_member(sql, server, user)
        stats = Statistics(game, 0, 0, 0, ((0, 0),), Counts(), Counts())
        if total := rows.get(game):
            counts = {key: codec.load(Counts, row.counts) for key, row in rows.items() if key}
            alike = [counted for key, counted in counts.items() if game or has_flop(key)]
            points = codec.load(Curve, total.curve).points(total.played, total.net)
            sums = sum(counts.values(), Counts()), sum(alike, Counts())
            stats = Statistics(game, total.played, total.net, total.season_net, points, *sums)
            stats = stats._replace(match_games=tuple(key for key in counts if counts[key].deals))
        if earlier:
            return _after_imports(stats, earlier, await settings.read(sql, server))
        return stats if total else None


def has_flop(game: str) -> bool:
    return GAMES[game].betting and bool(variant_of(game).board_size)


async def with_forfeits_at_tables(sql: Sql, server: int) -> set[int]:
    held = await restrictions.of_each(
        sql, server, await bankrolls.with_chips_at_tables(sql, server)
    )
    return {user for user, own in held.items() if own.forfeit}


async def winnings(sql: Sql, server: int, query: Query, since: float = 0) -> Places:
    """`query` names a season only if that has ended."""
    by, game, past, kind = query
    if past:
        rows = await seasons.kept(sql, server, past, game)
    elif by == "week":
        rows = await tallies.by_winnings_since(sql, server, game, since)
    else:
        rows = await tallies.by_winnings(sql, server, game, this_season=by == "season")
    season = past or ((await settings.read(sql, server)).season if by == "season" else 0)
    apart = await finishes.apart(sql, server, game, season, since if by == "week" else 0)
    scores = {one.user: one for one in _of_kind(rows, apart, kind)}
    guests: dict[int, Name] = {}
    if by == "ever" and not game and kind != "tournament":
        for person in await people.with_totals(sql, server):
            user = person.user or person.stand_in
            own = scores.get(user, Score(user, 0))
            scores[user] = Score(user, own.score + person.net, own.played + person.games, own[-1])
            guests |= {} if person.user else {user: Name(person.nickname, "")}
    return await places.ranked(sql, server, scores.values(), bool(past), guests)


async def _board(sql: Sql, server: int, query: Query, now: float, after: int = 0) -> Leaderboard:
    club = await settings.read(sql, server)
    _check(query, club.season)
    season = query.season or club.season
    past, since = season != club.season, club.midnight(now, -club.day(now).weekday())
    query = query._replace(season=season if past else 0)
    if query.by == "points":
        ranked = await league.table(sql, server, season, query.game, after)
    elif query.by == "rating":
        usual = next(key for key, game in GAMES.items() if not game.betting)
        game = query.game or await finishes.latest_match_game(sql, server) or usual
        query, ranked = query._replace(game=game), await ratings.table(sql, server, game)
    elif query.by == "bankroll":
        ranked = await _bankrolls(sql, server, query.season)
    else:
        ranked = await winnings(sql, server, query, since)
    best, ends = await league.best_of(sql, server, season), None if past else club.last_day
    return Leaderboard(query, ranked, season, club.day(since), best, ends)


def _check(query: Query, current: int) -> None:
    by, game, season, kind = query
    if game and by == "bankroll":
        raise Refusal("One bankroll serves every game. Leave out the game, or rank by winnings.")
    if kind and by not in WINNINGS:
        raise Refusal("Cash games and tournaments are shown apart only in a ranking by winnings.")
    if game and by == "rating" and GAMES[game].betting:
        raise Refusal("Only games that are played in matches have ratings, such as Goat.")
    if game and by == "points" and not GAMES[game].betting:
        raise Refusal("{game} has no tournaments. Rank it by rating.", game=GAMES[game].name)
    if season and by in ("week", "ever", "rating"):
        raise Refusal(
            "A past season can be ranked only by its own winnings, or by bankroll or points."
        )
    if not 0 <= season <= current:
        raise Refusal(
            "There is no season {n:d}. The club is in season {now:d}.", n=season, now=current
        )


def _of_kind(rows: Iterable[Row], apart: Iterable[finishes.Apart], kind: Kind) -> list[Score]:
    """The totals count a tournament, and a match without a wager, as they do a hand."""
    by_user, scores = {one.user: one for one in apart}, []
    for user, net, played in rows:
        _, prizes, tournaments, unwagered = by_user.get(user, (user, 0, 0, 0))
        cash = Score(user, net - prizes, played - tournaments - unwagered)
        whole = Score(user, net, cash.played, tournaments)
        scores.append({"": whole, "cash": cash, "tournament": Score(user, prizes, 0, tournaments)})
    return [one[kind] for one in scores if one[kind].played > 0 or one[kind].tournaments]


async def _bankrolls(sql: Sql, server: int, past: int) -> Places:
    """With chips at tables, unless those are forfeited."""
    if past:
        kept = await seasons.kept(sql, server, past, BANKROLLS)
        return await places.ranked(sql, server, (Score(*row) for row in kept), final=True)
    forfeited = await with_forfeits_at_tables(sql, server)
    scores = [
        Score(user, bankroll if user in forfeited else bankroll + at_tables)
        for user, bankroll, at_tables in await tallies.by_bankroll(sql, server)
    ]
    return await places.ranked(sql, server, scores)


def _after_imports(own: Statistics, games: list[Row], club: settings.ClubSettings) -> Statistics:
    nets = [0, *accumulate(net for _, net in games)]
    count, net = len(games), nets[-1]
    later = ((count + played, net + chips) for played, chips in own.points[1:])
    imported = Imported(count, net, club.day(games[0][0]), club.day(games[-1][0]))
    points = (*enumerate(nets), *later)
    return own._replace(
        played=own.played + count, net=own.net + net, points=points, imported=imported
    )
