"""Games are imported and taken back in the middle of play, and count whole or not at all."""

from contextlib import suppress
from fractions import Fraction

from bot.club.log import Entry
from bot.store.database import StoreError
from tests.ledgers import ledger, zipped
from tests.simulation.fault import require
from tests.simulation.members import ADMIN, PLAYERS, SERVERS

_GAMES = 12
_COUNTED = """SELECT entry, count(DISTINCT game), sum(net), sum(abs(net)) FROM imported_games g
    JOIN imported_results ON game = g.id WHERE entry GROUP BY g.server, entry"""
_STANDING = """SELECT number FROM log l WHERE kind = 'import' AND NOT EXISTS (
    SELECT 1 FROM log WHERE server = l.server AND kind = 'undo' AND amount = l.number) ORDER BY 1"""


async def check(night, sqlite):
    """On a disk that may be about to fail."""
    imports, now, server = night.process.club.imports, night.clock.now(), SERVERS[0]
    entry, first = Entry("import", ADMIN.player.id, now), _GAMES * night.tally["step"] // 500
    member = night.rng.choice(PLAYERS)
    sittings = (member.name, str(member.id), 5), ("a guest", "guest", -5)
    data = zipped({f"{n}.csv": ledger(*sittings, week=n) for n in range(first, first + _GAMES)})
    night.disk.fail("statement", after=night.rng.randrange(120))
    with suppress(StoreError):
        if (
            len((await imports.preview(server, entry, 1, "", data, Fraction(1))).preview.games)
            == _GAMES
        ):
            done = await imports.carry_out(server, entry, 1)
            night.tally["import"] += 1
            if night.rng.random() < 0.5:
                await imports.undo(server, entry._replace(kind="undo", amount=done.number))
    night.disk.mend()
    whole = [(number, _GAMES, 0, 10 * _GAMES) for (number,) in sqlite.execute(_STANDING)]
    counted = sqlite.execute(_COUNTED).fetchall()
    require(counted == whole, "An import counts in part.", counted, whole)
