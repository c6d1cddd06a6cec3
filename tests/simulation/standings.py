"""The running totals, against the ledger and the stored hands. Checked at every audit."""

from collections import Counter
from contextlib import suppress

from bot.club.seasons import Proposal
from bot.store.database import StoreError
from tests.simulation.fairness import restraints
from tests.simulation.fault import require
from tests.simulation.members import ADMIN, SERVERS

_WINNINGS = """
    SELECT a.server, user, sum(CASE a.id WHEN target THEN amount ELSE -amount END)
    FROM transfers JOIN accounts a ON a.id IN (source, target)
    WHERE reason IN ('hand', 'match', 'prize', 'correction')
    AND user != 0 GROUP BY a.server, user"""
_DEALT_IN = """
    SELECT r.server, game, user, count(*)
    FROM results r JOIN hands USING (server, number)
    WHERE NOT (SELECT practice FROM tables WHERE id = table_id) AND NOT tournament
    AND (r.server, r.number) NOT IN (SELECT server, hand FROM corrections WHERE undone)
    GROUP BY 1, 2, 3"""
_COUNTED = """
    SELECT server, game, user, json_extract(counts, '$.hands') + json_extract(counts, '$.deals')
    FROM tallies WHERE game != ''"""
_SEASON_NET = """iif(season = (SELECT coalesce(json_extract(charter, '$.season'), 1) FROM clubs c
    WHERE c.server = t.server), season_net, 0)"""
_SEASONS = f"""
    SELECT server, user, {_SEASON_NET} + (
        SELECT coalesce(sum(chips), 0) FROM season_places p
        WHERE (p.server, p.user, p.board) = (t.server, t.user, '')
    ) FROM tallies t WHERE game = '' AND user > 0"""
_CONTESTS = "SELECT server, game, user, tournament, count(*) FROM finishes GROUP BY 1, 2, 3, 4"
_CONTESTS_COUNTED = """
    SELECT server, game, user, value, json_extract(counts, iif(value, '$.tournaments', '$.matches'))
    FROM tallies, json_each('[0, 1]') WHERE game != ''"""
_TALLIED = {
    "All games' winnings": "SELECT server, user, net FROM tallies WHERE game = ''",
    "Each game's winnings": (
        "SELECT server, user, sum(net) FROM tallies WHERE game != '' GROUP BY server, user"
    ),
}


async def check(night, sqlite):
    await _end_a_season(night, sqlite)

    def read(query):
        return Counter({row[:-1]: row[-1] for row in sqlite.execute(query)})

    won = read(_WINNINGS)
    for what, query in _TALLIED.items():
        require(read(query) == won, f"{what} disagree with the ledger.", read(query), won)
    for member, chips in read(_SEASONS).items():
        whole = chips + night.left_out[member] == won[member]
        require(whole, "The seasons do not add up to all time.", member, chips)
    counted, dealt = read(_COUNTED), read(_DEALT_IN)
    require(counted == dealt, "The statistics count other hands.", counted, dealt)
    counted, kept = read(_CONTESTS_COUNTED), read(_CONTESTS)
    require(counted == kept, "The league and the ratings count other contests.", counted, kept)


async def _end_a_season(night, sqlite):
    """With hands in play, and on a disk that may be about to fail. Bankrolls carry over."""
    seasons, now = night.process.club.seasons, night.clock.now()
    server, admin = SERVERS[0], ADMIN.player.id
    this_season = f"SELECT user, {_SEASON_NET} FROM tallies t WHERE server = ? AND game = ''"
    # A season's final table has nobody who was suspended at its end.
    suspended = {
        (server, user): chips
        for user, chips in sqlite.execute(this_season, (server,)).fetchall()
        if restraints(sqlite, server, user).get("suspended_until", 0) > now
    }
    with suppress(StoreError):
        ending = await seasons.propose(server, admin, Proposal(1, False, "", now))
        await seasons.end(server, admin, 1, ending.season, now)
        night.left_out.update(suspended)
        night.tally["season ended"] += 1
