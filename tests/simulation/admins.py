"""What admins and members ask of the club in the middle of play, and the promises about it."""

from dataclasses import replace

from bot.club.log import Entry
from bot.table.commands import VoidHand
from tests.simulation.fault import require
from tests.simulation.members import ADMIN, PLAYERS

_UNEXPLAINED = """
    SELECT server, user, sum(chips) FROM (
        SELECT server, user, -amount AS chips FROM adjustments
        UNION ALL SELECT server, user, iif(target = a.id, amount, -amount)
        FROM accounts a JOIN transfers ON a.id IN (source, target)
        WHERE kind = 'bankroll' AND reason IN ('grant', 'take', 'undo', 'forfeit')
    ) GROUP BY server, user HAVING sum(chips) != 0"""


def request(rng, club, registry, session, now):
    """A kind, and the coroutine that asks for it."""
    server, user = (
        session.server,
        rng.choice([s.player for s in session.state.table.people] or PLAYERS).id,
    )

    def entry(kind, **fields):
        return Entry(kind, ADMIN.player.id, now, "a reason", **{"user": user} | fields)

    async def suspend():
        until = round(now + rng.choice((5, 30)))
        await club.adjustments.suspend(server, entry("suspend", amount=until), rng.random() < 0.2)
        await registry.bar(server, user, suspended=True)

    async def daily():
        await club.settings.amend(
            server, lambda old: (replace(old, daily_floor=10_500), entry("settings"))
        )
        await club.members.daily(server, user, now)

    async def limit():
        """Raising one takes a day, so only a few ever set one. The tables are not always told."""
        member = user if user <= PLAYERS[2].id else PLAYERS[0].id
        await club.self_limits.set_limit(server, member, rng.choice((250, 900, 3000, None)), now)
        if rng.random() < 0.5:
            await registry.review_limits(server)

    async def cap():
        chips = rng.choice((400, 2500, None, None, None))
        await club.settings.amend(
            server, lambda old: (replace(old, loss_cap=chips), entry("settings"))
        )

    async def undo():
        """Of an old entry, or of a new one."""
        number = rng.randint(1, 6)
        if rng.random() < 0.5:
            number = (
                await club.adjustments.grant_or_take(server, entry("grant", amount=9))
            ).entry.number
        await club.adjustments.undo(server, entry("undo", amount=number))

    requests = {
        "grant": lambda: club.adjustments.grant_or_take(
            server, entry("grant", amount=700, user=rng.choice((user, 0)))
        ),
        "take": lambda: club.adjustments.grant_or_take(server, entry("take", amount=900)),
        "undo": undo,
        "daily": daily,
        "admin's void": lambda: session.submit(VoidHand("a reason"), ADMIN),
        "suspend": suspend,
        "limit": limit,
        "cap": cap,
    }
    kind = rng.choice([*requests, "admin's void"])
    return kind, requests[kind]()


async def check(night, sqlite):
    unexplained = sqlite.execute(_UNEXPLAINED).fetchall()
    require(not unexplained, "The club's log does not explain a bankroll.", unexplained)
