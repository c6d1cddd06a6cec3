"""A member's own limit and breaks, and the nudge that they get when a night goes badly."""

from bot.club import restrictions
from bot.club.restrictions import Allowance, Restrictions
from bot.frozen import replace
from bot.store import ledger
from bot.store.database import DatabaseClient, Sql
from bot.text.amounts import read_amount
from bot.text.durations import read_duration, roughly
from bot.text.phrases import Phrase, Refusal, phrase, plural, sentences

LOOSENING_TAKES = 86400

_LONGEST_BREAK = 365 * 86400
_LATELY = 3600
_FAST_LOSS = 0.25
"""Of all that they had."""
_MANY_BUYINS = 4
_NUDGE_REST = 6 * 3600


def read_limit(text: str) -> int | None:
    """On a day's losses: a member's own, or the club's. None for `off`."""
    chips = read_amount(text, named={"off": -1})
    if not chips:
        raise Refusal("A limit of 0 would stop all play for chips. For no limit, type “off”.")
    return chips if chips > 0 else None


def read_break(text: str) -> int:
    seconds = read_duration(text, bare="days")
    if not 60 <= seconds <= _LONGEST_BREAK:
        raise Refusal("A break can last from a minute to a year.")
    return seconds


class SelfLimits(DatabaseClient):
    async def of_member(self, server: int, user: int) -> Restrictions:
        return await restrictions.of_member(self._database.reader, server, user)

    async def allowance(self, server: int, user: int, at: float) -> Allowance | None:
        return await restrictions.allowance(self._database.reader, server, user, at)

    async def set_limit(self, server: int, user: int, limit: int | None, at: float) -> Restrictions:
        """A lower one holds at once, and a higher one, or none, after a day."""
        async with self._database.transaction() as sql:
            own = await restrictions.of_member(sql, server, user)
            now = own.limit_at(at)
            if now is None or (limit is not None and limit <= now):
                own = replace(own, limit=limit, looser=None)
            elif not (own.looser and own.looser[1] == limit):
                own = replace(own, limit=now, looser=(at + LOOSENING_TAKES, limit))
            await restrictions.save(sql, server, user, own)
        return own

    async def take_break(self, server: int, user: int, seconds: int, at: float) -> float:
        """When it ends. A break can be made longer, and never shorter."""
        async with self._database.transaction() as sql:
            own = await restrictions.of_member(sql, server, user)
            if own.break_until > at + seconds:
                raise Refusal(
                    "You're already on a break for another {time}, and a break can't be cut short.",
                    time=roughly(own.break_until - at),
                )
            await restrictions.save(sql, server, user, replace(own, break_until=at + seconds))
        return at + seconds

    async def nudge(self, server: int, user: int, at: float) -> Phrase | None:
        """A word for someone who has just put more chips at risk, if they seem to need one."""
        if not (seen := await concern(self._database.reader, server, user, at)):
            return None
        async with self._database.transaction() as sql:
            own = await restrictions.of_member(sql, server, user)
            await restrictions.save(sql, server, user, replace(own, nudged_at=at))
        advice = phrase(
            "It happens to everyone, and the game can wait if you'd like a breather."
            " /account limit and /account break are there if they help. Only you can see this."
        )
        return sentences(seen, advice)


async def concern(sql: Sql, server: int, user: int, at: float) -> Phrase | None:
    """What a nudge would open with, if one is due."""
    since = at - _LATELY
    lost = -await ledger.winnings(sql, server, user, since, by_deal=False)
    if lost <= 0 or at < (await restrictions.of_member(sql, server, user)).nudged_at + _NUDGE_REST:
        return None
    if lost >= _FAST_LOSS * (lost + sum(await ledger.worth(sql, server, user))):
        return phrase("It's been a rough hour: you're down {chips}.", chips=lost)
    latest = await ledger.statement(sql, server, user, 10 * _MANY_BUYINS)
    buyins = sum(when >= since and reason == "buy-in" for when, _, reason in latest)
    if buyins < _MANY_BUYINS:
        return None
    return plural(
        "That makes {count} buy-in in an hour.", "That makes {count} buy-ins in an hour.", buyins
    )
