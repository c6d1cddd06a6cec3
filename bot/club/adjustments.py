"""What admins do to members and their bankrolls. Each act is in the log, in one transaction."""

from typing import NamedTuple

from bot.club import restrictions
from bot.club.confirmations import Agreed, Surprises, require_agreed
from bot.club.log import require_not_undone
from bot.frozen import replace
from bot.store import bankrolls, clubs, ledger, log
from bot.store.database import DatabaseClient, Sql
from bot.store.log import Entry
from bot.text.durations import read_duration, roughly
from bot.text.phrases import Refusal, phrase, plural, sentences
from bot.text.tidying import tidied

_LONGEST_SUSPENSION = 10 * 365 * 86400
_FOR_GOOD = ("for good", "forever", "for ever", "permanent", "permanently")


class Adjusted(NamedTuple):
    entry: Entry
    moved: dict[int, int]
    """Into each member's bankroll, or out if negative."""


def read_suspension(length: str | None, at: float) -> int:
    """When one that begins now ends, or 0 for never."""
    if length is None or tidied(length) in _FOR_GOOD:
        return 0
    seconds = read_duration(length, bare="days")
    if not 60 <= seconds <= _LONGEST_SUSPENSION:
        raise Refusal(
            "A suspension can last from a minute to ten years. For one with no end, leave"
            " out the length."
        )
    return round(at + seconds)


class Adjustments(DatabaseClient):
    async def grant_or_take(self, server: int, entry: Entry) -> Adjusted:
        if not entry.amount and entry.kind == "grant":
            raise Refusal("There is nothing to grant: the amount must be at least 1.")
        if not entry.amount:
            raise Refusal("There is nothing to take: the amount must be at least 1.")
        async with self._database.transaction() as sql:
            users = [entry.user] if entry.user else await clubs.members(sql, server)
            chips = entry.amount if entry.kind == "grant" else -entry.amount
            return await _move(sql, server, entry, dict.fromkeys(users, chips))

    async def undo(self, server: int, entry: Entry, agreed: Agreed = None) -> Adjusted:
        """Reverse the entry whose number is this one's `amount`."""
        number = entry.amount
        async with self._database.transaction() as sql:
            undone = await log.get(sql, server, number)
            if undone is None:
                raise Refusal(
                    "The log has no entry {entry:d}. /club log gives their numbers.", entry=number
                )
            moved = await log.adjustments(sql, server, number)
            own = await restrictions.of_member(sql, server, undone.user)
            still_to_come = own.forfeit == number and await _at_tables(sql, server, undone.user)
            if undone.kind not in ("grant", "take", "suspend") or not (moved or still_to_come):
                raise Refusal(
                    "Entry {entry:d} has no chips to undo. A grant, a take or a forfeit can be"
                    " undone, for those who are still members, and so can a correction or an"
                    " import.",
                    entry=number,
                )
            later = await log.after(sql, server, number)
            require_not_undone(number, later)
            if any(one.kind == "season" for one in later):
                raise Refusal("Entry {n:d} is from an earlier season, so it is final.", n=number)
            back, surprises = await _reversal(sql, server, undone, moved)
            require_agreed(surprises, agreed)
            if own.forfeit == number:
                await restrictions.save(sql, server, undone.user, replace(own, forfeit=0))
            return await _move(sql, server, entry._replace(user=undone.user), back)

    async def suspend(
        self, server: int, entry: Entry, forfeit: bool, agreed: Agreed = None
    ) -> Adjusted:
        """Until the entry's `amount`. Forfeited chips at tables follow when they come home."""
        user, entry = entry.user, entry._replace(detail="forfeit" if forfeit else "")
        async with self._database.transaction() as sql:
            own = await restrictions.of_member(sql, server, user)
            until = entry.amount or restrictions.FOR_GOOD
            require_agreed(_shortening(own.suspended_until, until, entry.at), agreed)
            held = await ledger.balance(sql, ledger.bankroll(server, user))
            done = await _move(sql, server, entry, {user: -held if forfeit else 0})
            owed = done.entry.number if forfeit else own.forfeit
            own = replace(own, suspended_until=until, forfeit=owed)
            await restrictions.save(sql, server, user, own)
        return done

    async def reinstate(self, server: int, entry: Entry, agreed: Agreed = None) -> Entry:
        async with self._database.transaction() as sql:
            own = await restrictions.of_member(sql, server, entry.user)
            if not own.suspended(entry.at):
                raise Refusal("That member isn't suspended.")
            if own.forfeit and await _at_tables(sql, server, entry.user):
                kept = phrase(
                    "Some of their forfeited chips are still at a table. They would keep those."
                )
                require_agreed({"forfeit": kept}, agreed)
            own = replace(own, suspended_until=0, forfeit=0)
            await restrictions.save(sql, server, entry.user, own)
            return await log.add(sql, server, entry)

    async def forfeit_to_come(self, server: int, user: int) -> bool:
        """Whether chips that this member has forfeited are still at a table."""
        sql = self._database.reader
        own = await restrictions.of_member(sql, server, user)
        return bool(own.forfeit and await _at_tables(sql, server, user))


async def collect_forfeit(
    sql: Sql, server: int, user: int, chips: int, key: str, at: float
) -> None:
    """Take chips that have just come back from a table, if their owner has forfeited them."""
    own = await restrictions.of_member(sql, server, user)
    if own.forfeit:
        await ledger.adjust(sql, server, user, -chips, f"forfeit:{key}", "forfeit", at)
        await log.add_adjustments(sql, server, own.forfeit, {user: -chips})


async def _at_tables(sql: Sql, server: int, user: int) -> int:
    return (await ledger.worth(sql, server, user)).at_tables


def _shortening(old: float, new: float, at: float) -> Surprises:
    if new >= old:
        return {}
    if old == restrictions.FOR_GOOD:
        already = phrase("They are already suspended for good.")
    else:
        already = phrase("They are already suspended for another {time}.", time=roughly(old - at))
    back = phrase(
        "This suspension replaces that one, so they would be back in {time}.",
        time=roughly(new - at),
    )
    return {f"suspended {old}": sentences(already, back)}


async def _reversal(
    sql: Sql, server: int, undone: Entry, moved: dict[int, int]
) -> tuple[dict[int, int], Surprises]:
    """What an undo can move for each member, and the surprise if that is not the whole entry."""
    held = await bankrolls.balances(sql, server, moved)
    back = {user: max(-chips, -held[user]) for user, chips in moved.items()}
    number, whole, part = undone.number, abs(undone.moved), abs(sum(back.values()))
    if part == whole:
        return back, {}
    causes = []
    if short := [user for user in moved if back[user] != -moved[user]]:
        gap = sum(moved[user] + back[user] for user in short)
        lack = plural(
            "{count} bankroll is {n} short.", "{count} bankrolls are {n} short.", len(short), n=gap
        )
        causes.append(lack)
        if (await bankrolls.with_chips_at_tables(sql, server)).intersection(short):
            causes.append(phrase("Chips at tables can't be taken."))
    if gone := whole - abs(sum(moved.values())):
        causes.append(phrase("Members who have since deleted their data account for {n}.", n=gone))
    if not part:
        none = phrase("None of entry {n:d}'s {whole} can be recovered now.", n=number, whole=whole)
        raise Refusal(sentences(none, *causes))
    if undone.moved > 0:
        only = phrase("Only {part} of its {whole} can be recovered.", part=part, whole=whole)
    else:
        only = phrase("Only {part} of its {whole} can be given back.", part=part, whole=whole)
    once = phrase("An entry can be undone only once.")
    return back, {f"part {part}": sentences(only, *causes, once)}


async def _move(sql: Sql, server: int, entry: Entry, wanted: dict[int, int]) -> Adjusted:
    """One member must have all that is taken. Of everyone, each gives what they have."""
    entry, moved = await log.add(sql, server, entry), {}
    held = await bankrolls.balances(sql, server, wanted)
    for user, chips in wanted.items():
        if entry.user and held[user] < -chips:
            raise _too_little(-chips, held[user], await _at_tables(sql, server, user))
        if chips := max(chips, -held[user]):
            moved[user] = chips
    reason = "forfeit" if entry.kind == "suspend" else entry.kind
    await bankrolls.adjust(sql, server, moved, f"club:{server}:{entry.number}", reason, entry.at)
    await log.add_adjustments(sql, server, entry.number, moved)
    return Adjusted(entry._replace(moved=sum(moved.values())), moved)


def _too_little(chips: int, held: int, at_tables: int) -> Refusal:
    figures = {"n": chips, "held": held, "out": at_tables}
    if not at_tables:
        return Refusal("That takes {n}, but their bankroll is only {held}.", **figures)
    return Refusal(
        "That takes {n}, but their bankroll is only {held}, and {out} at tables can't be taken.",
        **figures,
    )
