"""Ending a season: its tables are kept, and the next begins, in one transaction."""

from typing import Literal, NamedTuple
from zlib import crc32

from bot.club import league, places, season_story, settings, stakes, standings
from bot.club.confirmations import MINUTES_TO_CONFIRM
from bot.club.places import LeftOut, RankedMember
from bot.club.season_story import Leaders, Story
from bot.club.standings import Query
from bot.frozen import replace
from bot.store import bankrolls, clubs, log, seasons
from bot.store.database import DatabaseClient, Sql, snapshot
from bot.text.phrases import Refusal, phrase

_CHANNELS_TRIED = 3


class Proposal(NamedTuple):
    ticket: int
    """Ties a confirmation to the question that it answers."""
    fresh: bool
    reason: str
    at: float


class Surprise(NamedTuple):
    """A member whose part in the result the admin may not expect."""

    place: RankedMember
    why: Literal["suspended", "deleted", "forfeited"]
    """The first two are left out and would have won. The last wins."""


class SeasonEnding(NamedTuple):
    season: int
    leaders: Leaders
    bankroll: int | None
    """What everyone starts the next with, if bankrolls are fresh."""
    reason: str
    surprises: tuple[Surprise, ...] = ()
    others_left_out: int = 0
    least_buyin: int = 0
    """At the default stakes, if a fresh bankroll is less."""

    @property
    def digest(self) -> int:
        """Of the surprises, for the button that confirms them. With none it is 0."""
        named = [f"{one.place.user} {one.why}" for one in self.surprises]
        if self.least_buyin:
            named.append(f"{self.bankroll} {self.least_buyin}")
        return crc32(",".join(sorted(named)).encode())


class ChipsAtTables(Refusal):
    """Chips that came home after the bankrolls were reset would be a head start."""

    def __init__(self, channels: list[int]) -> None:
        cause = phrase("Bankrolls can't be reset while some chips are still at tables.")
        super().__init__(cause)
        self.channels = channels


class NewSurprises(Refusal):
    def __init__(self, ending: SeasonEnding) -> None:
        cause = phrase("Something has changed since I asked, so the season goes on for now.")
        super().__init__(cause)
        self.ending = ending


class Seasons(DatabaseClient):
    async def propose(self, server: int, admin: int, proposal: Proposal) -> SeasonEnding:
        """How the season would end if it ended now."""
        async with snapshot(self._database.path) as sql:
            ending, _ = await _ending(sql, server, proposal, proposal.at)
        async with self._database.transaction() as sql:
            await seasons.propose(sql, server, admin, proposal)
        return ending

    async def withdraw(self, server: int, admin: int, ticket: int, season: int) -> None:
        async with self._database.transaction() as sql:
            await _take(sql, server, admin, ticket, season)

    async def end(
        self, server: int, admin: int, ticket: int, season: int, at: float, seen: int | None = None
    ) -> SeasonEnding:
        """`seen` is the digest of the surprises that the question named."""
        async with self._database.transaction() as sql:
            proposal = await _take(sql, server, admin, ticket, season)
            if proposal is None or at > proposal.at + 60 * MINUTES_TO_CONFIRM:
                raise Refusal("That question has expired. Ask again with /club season.")
            ending, out = await _ending(sql, server, proposal, at)
            if seen is not None and ending.digest not in (0, seen):
                raise NewSurprises(ending)
            await _close(sql, server, admin, ending, out, at)
        return ending

    async def coming_ends(self) -> dict[int, float]:
        """By server, for each season that has a last day."""
        sql = self._database.reader
        servers = await seasons.clubs_with_a_last_day(sql)
        ends = {server: (await settings.read(sql, server)).season_over_at for server in servers}
        return {server: at for server, at in ends.items() if at}

    async def end_if_due(self, server: int, at: float) -> None:
        """Bankrolls carry over. The season is then among the `untold`."""
        async with self._database.transaction() as sql:
            if (over_at := (await settings.read(sql, server)).season_over_at) and over_at <= at:
                ending, out = await _ending(sql, server, Proposal(0, False, "", at), at)
                await _close(sql, server, 0, ending, out, at)

    async def untold(self) -> list[tuple[int, int]]:
        """The server and the number of each season whose story has yet to be posted."""
        return [(server, season) for server, season in await seasons.untold(self._database.reader)]

    async def note_told(self, server: int, season: int) -> None:
        async with self._database.transaction() as sql:
            await seasons.note_told(sql, server, season)

    async def channels(self, server: int) -> list[int]:
        """Where the club has played most lately."""
        return await seasons.latest_channels(self._database.reader, server, _CHANNELS_TRIED)

    async def story(self, server: int, season: int) -> Story:
        """Of one that has ended."""
        async with snapshot(self._database.path) as sql:
            return await season_story.read(sql, server, season)


async def _close(
    sql: Sql, server: int, admin: int, ending: SeasonEnding, out: dict[int, LeftOut], at: float
) -> None:
    season, club = ending.season, await settings.read(sql, server)
    forfeited = await standings.with_forfeits_at_tables(sql, server)
    await seasons.keep_bankrolls(sql, server, season, out, forfeited)
    await seasons.keep_winnings(sql, server, season, out)
    await seasons.note_end(sql, server, season, club.league_best, untold=not admin)
    await seasons.drop_proposals(sql, server)
    if ending.bankroll is not None:
        await _reset_bankrolls(sql, server, season, ending.bankroll, at)
    await settings.write(sql, server, replace(club, season=season + 1, season_ends=None))
    detail = "" if ending.bankroll is None else "fresh"
    entry = log.Entry("season", admin, at, ending.reason, amount=season, detail=detail)
    await log.add(sql, server, entry)


async def _take(sql: Sql, server: int, admin: int, ticket: int, season: int) -> Proposal | None:
    if (await settings.read(sql, server)).season != season:
        raise Refusal("Season {n:d} has already ended. /leaderboard has its standings.", n=season)
    row = await seasons.take_proposal(sql, server, admin, ticket)
    return Proposal(ticket, *row) if row else None


async def _ending(
    sql: Sql, server: int, proposal: Proposal, at: float
) -> tuple[SeasonEnding, dict[int, LeftOut]]:
    """With every member who is left out of its tables."""
    if proposal.fresh and (channels := await seasons.channels_with_chips(sql, server)):
        raise ChipsAtTables(channels)
    club = await settings.read(sql, server)
    out = await places.left_out(sql, server, club.season, at)
    winnings = await standings.winnings(sql, server, Query("season"))
    points = await league.table(sql, server, club.season)
    kept = Leaders(places.without(winnings, out), places.without(points, out), club.league_best)
    everyone = points if kept.by_points else winnings
    to_win = kept.champions[0].score if kept.champions else 1
    leaders = [place for place in everyone if place.score >= to_win]
    passed_over = [Surprise(place, out[place.user]) for place in leaders if place.user in out]
    forfeits = set(await log.forfeits_this_season(sql, server)) - out.keys()
    forfeited = [Surprise(place, "forfeited") for place in leaders if place.user in forfeits]
    bankroll = club.starting_bankroll if proposal.fresh else None
    least = (await stakes.find(sql, server, None)).min_buyin
    if bankroll is None or bankroll >= least:
        least = 0
    surprises = (*passed_over, *forfeited)
    others = len(winnings) - len(kept.winnings) - len(passed_over)
    ending = SeasonEnding(club.season, kept, bankroll, proposal.reason, surprises, others, least)
    return ending, out


async def _reset_bankrolls(sql: Sql, server: int, season: int, chips: int, at: float) -> None:
    held = await bankrolls.balances(sql, server, await clubs.members(sql, server))
    owed = {user: chips - balance for user, balance in held.items()}
    await bankrolls.adjust(sql, server, owed, f"season:{server}:{season}", "season", at)
