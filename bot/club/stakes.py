"""The stakes that a server's admins have set."""

import re

from bot.club import settings
from bot.club.confirmations import Agreed, Surprises, require_agreed
from bot.store import clubs, codec, log
from bot.store.database import DatabaseClient, Sql
from bot.store.log import Entry
from bot.table.stakes import FIRST_STAKES, Stakes, name_key
from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Refusal, any_of, phrase, quoted
from bot.text.tidying import tidied

MOST_STAKES = 25
LONGEST_NAME = 32


def logged_stakes(entry: Entry) -> Stakes:
    return codec.load(Stakes, entry.detail)


def make_stakes(
    name: str, small: int, big: int, ante: int, min_buyin: int | None, max_buyin: int | None
) -> Stakes:
    """Stakes that can be played. A buy-in range not given is 40 to 200 big blinds."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refusal("A name for stakes is 1 to {most} printable characters.", most=LONGEST_NAME)
    if small < 1:
        raise Refusal("The small blind must be at least 1.")
    if big < small:
        blinds = {"bb": big, "sb": small}
        raise Refusal("The big blind ({bb}) can't be less than the small blind ({sb}).", **blinds)
    if min_buyin is None:
        min_buyin = max(min(40 * big, max_buyin or MOST_CHIPS), min(big + ante, MOST_CHIPS))
    if max_buyin is None:
        max_buyin = max(min(200 * big, MOST_CHIPS), min_buyin)
    if min_buyin < big + ante:
        raise Refusal("The least buy-in must cover the big blind and the ante: {n}.", n=big + ante)
    if max_buyin < min_buyin:
        ends = {"most": max_buyin, "least": min_buyin}
        raise Refusal("The largest buy-in ({most}) can't be less than the least ({least}).", **ends)
    return Stakes(name, small, big, ante, min_buyin, max_buyin)


class StakesStore(DatabaseClient):
    async def all(self, server: int) -> list[Stakes]:
        return await _all(self._database.reader, server)

    async def find(self, server: int, name: str | None = None) -> Stakes:
        """By name in any case, or by blinds that no others have, or the server's default."""
        return await find(self._database.reader, server, name)

    async def put(self, server: int, stakes: Stakes, entry: Entry, agreed: Agreed = None) -> Entry:
        """Like the other changes, it completes `entry`, keeps it in the log and returns it."""
        async with self._database.transaction() as sql:
            others = [other for other in await _all(sql, server) if other.key != stakes.key]
            for other in others:
                if _loosely(other.name) == _loosely(stakes.name):
                    raise Refusal(
                        "That name is too like {name}. Type it exactly to change those stakes,"
                        " or choose another name.",
                        name=quoted(other.name),
                    )
            if len(others) >= MOST_STAKES:
                raise Refusal(
                    "A server can have {n} stakes. Make room with /stakes remove.", n=MOST_STAKES
                )
            require_agreed(await _surprises(sql, server, stakes), agreed)
            await clubs.put_stakes(sql, server, stakes)
            return await _log(sql, server, entry, stakes)

    async def make_default(
        self, server: int, name: str, entry: Entry, agreed: Agreed = None
    ) -> tuple[Stakes, Entry]:
        async with self._database.transaction() as sql:
            stakes = await find(sql, server, name)
            if stakes.key != await clubs.default_stakes(sql, server):
                require_agreed(await _surprises(sql, server, stakes), agreed)
            await clubs.set_default_stakes(sql, server, stakes.key)
            return stakes, await _log(sql, server, entry, stakes)

    async def remove(self, server: int, name: str, entry: Entry) -> tuple[Stakes, Entry]:
        async with self._database.transaction() as sql:
            stakes = await find(sql, server, name)
            if stakes.key == await clubs.default_stakes(sql, server):
                if len(await _all(sql, server)) == 1:
                    raise Refusal(
                        "{name} are the default stakes, and the club's only ones. Change them, or"
                        " add others, with /stakes set.",
                        name=quoted(stakes.name),
                    )
                raise Refusal(
                    "{name} are the default stakes. Choose others with /stakes default first.",
                    name=quoted(stakes.name),
                )
            await clubs.remove_stakes(sql, server, stakes.key)
            return stakes, await _log(sql, server, entry, stakes)


def unaffordable(stakes: Stakes, bankroll: int) -> Surprises:
    """The surprise, if a starting bankroll cannot buy into these stakes."""
    if bankroll >= stakes.min_buyin:
        return {}
    surprise = phrase(
        "The least buy-in at {name} is {buyin}, which is more than a starting bankroll of"
        " {bankroll}, so a new member could not sit down.",
        name=quoted(stakes.name),
        buyin=stakes.min_buyin,
        bankroll=bankroll,
    )
    return {f"buy-in {stakes.min_buyin} {bankroll}": surprise}


async def _surprises(sql: Sql, server: int, stakes: Stakes) -> Surprises:
    return unaffordable(stakes, (await settings.read(sql, server)).starting_bankroll)


async def _log(sql: Sql, server: int, entry: Entry, stakes: Stakes) -> Entry:
    return await log.add(sql, server, entry._replace(detail=codec.dump(stakes)))


def _loosely(text: str) -> str:
    """Without what differs from one keyboard to the next."""
    return re.sub("[ ,']", "", tidied(text)) or text


async def _all(sql: Sql, server: int) -> list[Stakes]:
    return await clubs.stakes(sql, server) or [FIRST_STAKES]


async def find(sql: Sql, server: int, name: str | None) -> Stakes:
    default = await clubs.default_stakes(sql, server) or FIRST_STAKES.key
    key = default if name is None else name_key(name)
    known = await _all(sql, server)
    for stakes in known:
        if stakes.key == key:
            return stakes
    # Discord sends a suggestion's label in place of its value once the field has been edited.
    for way in ("name", "label", "blinds"):
        alike = [stakes for stakes in known if _loosely(str(getattr(stakes, way))) == _loosely(key)]
        if len(alike) == 1:
            return alike[0]
    typed, others = quoted(name or ""), any_of(quoted(stakes.name) for stakes in known)
    raise Refusal("There are no stakes called {name}. Choose {others}.", name=typed, others=others)
