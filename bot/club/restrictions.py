"""What holds a member back: a suspension, a break, and a cap on a day's losses.

All of it is kept under a keyed hash of the member's id, so that deleting their data lifts none.
"""

import hmac
from collections.abc import Collection
from typing import NamedTuple

from bot.club import settings
from bot.club.settings import ClubSettings
from bot.frozen import replace
from bot.store import clubs, codec, ledger
from bot.store.database import Sql
from bot.stored import stored
from bot.text.durations import roughly
from bot.text.phrases import Phrase, Refusal, phrase, sentences

FOR_GOOD = 1e11


@stored("restrictions")
class Restrictions:
    suspended_until: float = 0
    forfeit: int = 0
    """The log's entry under which the chips that they still have at tables go to the house."""
    break_until: float = 0
    limit: int | None = None
    looser: tuple[float, int | None] | None = None
    """When a higher limit, or none, takes its place."""
    daily_at: float = 0
    nudged_at: float = 0
    deleted_in_season: int = 0
    lost: tuple[float, int] = (0, 0)
    """When they deleted their data, and what they had lost on that day."""

    def limit_at(self, at: float) -> int | None:
        return self.looser[1] if self.looser and at >= self.looser[0] else self.limit

    def suspended(self, at: float) -> bool:
        return at < self.suspended_until

    def barred(self, at: float) -> bool:
        return self.suspended(at) or at < self.break_until

    def require_welcome(self, at: float) -> None:
        if self.suspended_until == FOR_GOOD:
            raise Refusal("You're suspended from this club, until an admin reinstates you.")
        if at < self.suspended_until:
            left = roughly(self.suspended_until - at)
            raise Refusal("You're suspended from this club for another {time}.", time=left)
        if at < self.break_until:
            left = roughly(self.break_until - at)
            cause = phrase("You're on a break for another {time}.", time=left)
            kept = None if self.forfeit else phrase("Your chips are kept for you.")
            raise Refusal(sentences(cause, kept))


class Allowance(NamedTuple):
    cap: int
    own: bool
    """Whether the cap is the member's own limit, rather than the club's."""
    lost: int
    """Today. Negative for a member who is ahead."""
    at_tables: int

    @property
    def left(self) -> int:
        """Of the cap, if they lost all that they have at tables. It may be negative."""
        return self.cap - self.lost - self.at_tables

    @property
    def room(self) -> int:
        """What could be bought and lost without passing the cap."""
        return max(0, self.left)

    @property
    def excess(self) -> int:
        """How far past the cap they would be if they lost all that they have at tables."""
        return max(0, -self.left)

    @property
    def today(self) -> Phrase:
        if self.lost < 0:
            return phrase("{chips} won", chips=-self.lost)
        return phrase("{chips} lost", chips=self.lost)


async def of_member(sql: Sql, server: int, user: int) -> Restrictions:
    return (await of_each(sql, server, [user]))[user]


async def save(sql: Sql, server: int, user: int, record: Restrictions) -> None:
    (hashed_id,) = await hashed_ids(sql, server, [user])
    await clubs.put_restrictions(sql, server, hashed_id, codec.dump(record))


async def remember(sql: Sql, server: int, user: int, at: float) -> None:
    """Keep what a member's deletion would otherwise wipe clean."""
    club, own = await settings.read(sql, server), await of_member(sql, server, user)
    lost = max(0, await _lost_today(sql, server, user, club, own, at))
    await save(sql, server, user, replace(own, deleted_in_season=club.season, lost=(at, lost)))


async def allowance(sql: Sql, server: int, user: int, at: float) -> Allowance | None:
    """None if neither they nor the club limit a day's losses."""
    club, own = await settings.read(sql, server), await of_member(sql, server, user)
    limit = own.limit_at(at)
    caps = [cap for cap in (limit, club.loss_cap) if cap is not None]
    if not caps:
        return None
    lost = await _lost_today(sql, server, user, club, own, at)
    _, at_tables = await ledger.worth(sql, server, user)
    return Allowance(min(caps), limit == min(caps), lost, at_tables)


async def require_room(sql: Sql, server: int, user: int, chips: int, at: float) -> None:
    """Refuse to put chips on a table for someone who may not risk them."""
    own = await of_member(sql, server, user)
    own.require_welcome(at)
    if own.forfeit:
        if (await ledger.worth(sql, server, user)).at_tables:
            raise Refusal("Your forfeited chips are still in play. Come back when that is over.")
        await save(sql, server, user, replace(own, forfeit=0))
    allowed = await allowance(sql, server, user, at)
    if allowed and chips > allowed.room:
        tomorrow = (await settings.read(sql, server)).midnight(at, 1)
        raise Refusal(_over_the_cap(allowed, chips, tomorrow - at))


def _over_the_cap(allowed: Allowance, chips: int, wait: float) -> Phrase:
    """Its figures add up to the cap."""
    if allowed.own:
        cap = phrase("Your limit on a day's losses is {cap}.", cap=allowed.cap)
    else:
        cap = phrase("The club's limit on a day's losses is {cap}.", cap=allowed.cap)
    figures = {"today": allowed.today, "out": allowed.at_tables, "n": chips}
    figures |= {"excess": allowed.excess, "room": allowed.room or phrase("nothing")}
    if allowed.excess:
        cause = phrase(
            "With {today} today and {out} at tables, you are {excess} over it, so you can't put"
            " in {n} more.",
            **figures,
        )
    else:
        cause = phrase(
            "With {today} today and {out} at tables, you can put in {room}, but this needs {n}.",
            **figures,
        )
    advice = phrase("A new day starts in {time}. Practice tables are free.", time=roughly(wait))
    return sentences(cap, cause, advice)


async def _lost_today(
    sql: Sql, server: int, user: int, club: ClubSettings, own: Restrictions, at: float
) -> int:
    midnight, (deleted_at, before) = club.midnight(at), own.lost
    lost = -await ledger.winnings(sql, server, user, midnight)
    return lost + before if deleted_at >= midnight else lost


async def of_each(sql: Sql, server: int, users: Collection[int]) -> dict[int, Restrictions]:
    hashed = await hashed_ids(sql, server, users)
    rows = await clubs.restrictions(sql, server, hashed)
    return {user: codec.load(Restrictions, rows.get(key, "{}")) for key, user in hashed.items()}


async def hashed_ids(sql: Sql, server: int, users: Collection[int]) -> dict[str, int]:
    key = await clubs.mark_key(sql)
    return {
        hmac.digest(key.encode(), f"{server}:{user}".encode(), "sha256").hex(): user
        for user in users
    }
