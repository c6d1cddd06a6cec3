"""Finished hands, each as the member who asks saw it."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.club.members import Name, shown_names
from bot.frozen import replace
from bot.games.catalog import View
from bot.games.facts import Facts, seen_by
from bot.games.poker import equity
from bot.games.poker.view import PokerView
from bot.history.past_matches import PastMatch, match_of
from bot.history.past_tables import TableSetup, setup_of
from bot.journal.recall import recalled
from bot.records import write_phh
from bot.records.past_hand import PastHand
from bot.records.poker import write_stars
from bot.records.proof import Proof, prove
from bot.store import corrections, hands
from bot.store.corrections import Correction as Correction
from bot.store.database import Database, DatabaseClient, Sql
from bot.store.hands import HandRow
from bot.store.long_reads import LongReads
from bot.table.hand import Hand
from bot.text.names import told_apart
from bot.text.phrases import Refusal
from bot.views.build import hand_view
from bot.views.table import HandView

PAGE = 10
MOST_EXPORTED = 2000
"""Keeps a file well under Discord's 10 MB."""

Form = Literal["phh", "stars"]
_Names = Mapping[tuple[int, str], str]
"""From a user and the name that they were dealt in under, to the name to show."""


class ListedHand(NamedTuple):
    view: HandView[View]
    dealt_at: float
    net: int
    match: PastMatch | None
    changes: Sequence[Correction] = ()
    """`net` allows for them."""


class Export(NamedTuple):
    text: str
    numbers: Sequence[int]
    left_out: int
    """Hands that the form is not for."""
    more: bool


@dataclass(frozen=True, slots=True)
class Recollection:
    """One hand, for one member, or for the public if there is none."""

    _hand: Hand
    _user: int | None
    past: PastHand
    channel: int
    match: PastMatch | None = None
    changes: Sequence[Correction] = ()
    """To its result, since it was played."""
    names: Mapping[int, Name] = field(default_factory=dict)
    """Of those whom the changes are about."""

    @property
    def facts(self) -> Facts:
        return self.past.facts

    @property
    def suits_trackers(self) -> bool:
        """They would count a tournament's chips, a practice table's, or those of a hand that has
        been put right, as winnings."""
        deal = self._hand.deal
        only_a_record = deal.tournament or deal.practice or self.changes
        return write_stars.has_stars_form(self.past) and not only_a_record

    def view(self, facts: int | None = None) -> HandView[View]:
        """The hand as it stood after so many of the facts, or at its end."""
        return hand_view(self._hand, self._user, facts=self.facts[:facts])

    async def view_with_odds(self, facts: int) -> HandView[View]:
        """With each hand's chance, if the table showed them then."""
        view = self.view(facts)
        public = hand_view(self._hand, None, facts=self.facts[:facts]).play
        if not (isinstance(public, PokerView) and equity.shows_chances(public)):
            return view
        assert isinstance(view.play, PokerView)
        chances = await asyncio.to_thread(equity.chances, public)
        return replace(view, play=replace(view.play, chances=chances))

    def record(self, form: Form) -> str:
        return write_phh.lone_phh(self.past) if form == "phh" else write_stars.stars([self.past])

    def proof(self) -> Proof:
        return prove(self.past, self._hand.deal.deck, self._hand.deal.salts, self._hand.facts)


class History(DatabaseClient):
    def __init__(self, database: Database, long_reads: LongReads) -> None:
        super().__init__(database)
        self._long_reads = long_reads

    async def recall(self, server: int, number: int, user: int | None) -> Recollection:
        row = await hands.get(self._database.reader, server, number)
        if row is None:
            raise Refusal("This server has no hand {n:d}. /history lists yours.", n=number)
        if row.status == "open":
            raise Refusal("Hand {n:d} is still being played. Ask again when it is over.", n=number)
        if row.status == "void":
            raise Refusal(
                "Hand {n:d} was void: its bets went back, and its cards stay unseen.", n=number
            )
        (hand,) = recollections(server, [row], user)
        changes = await self.changes(server, number)
        undone = any(one.undone for one in changes)
        match = None if undone else await match_of(self._database.reader, server, row)
        names = (
            await shown_names(self._database.reader, server, {c.user for c in changes}, {})
            if changes
            else {}
        )
        return replace(hand, match=match, changes=changes, names=names)

    async def changes(self, server: int, number: int) -> list[Correction]:
        return await corrections.of_hands(self._database.reader, server, [number])

    async def page(self, server: int, user: int, page: int) -> tuple[list[ListedHand], bool]:
        """A member's hands, newest first, and whether there are older ones."""
        rows = await hands.played_by(self._database.reader, server, user, page * PAGE, PAGE + 1)
        entries: list[ListedHand] = []
        matches: dict[int, PastMatch] = {}
        every = await corrections.of_hands(self._database.reader, server, [r.number for r in rows])
        for row in rows[:PAGE]:
            hand, match = recalled(row), matches.get(row.number)
            changes = [one for one in every if one.hand == row.number]
            if match is None and not (hand.game.betting or any(one.undone for one in changes)):
                match = await match_of(self._database.reader, server, row)
                matches |= dict.fromkeys(match.numbers, match) if match else {}
            net = hand.nets[user] + sum(one.chips for one in changes if one.user == user)
            entries.append(ListedHand(hand_view(hand, user), row.dealt_at, net, match, changes))
        return entries, len(rows) > PAGE

    async def setup_of(self, server: int, channel: int, table_id: int) -> TableSetup:
        return await setup_of(self._database.reader, server, channel, table_id)

    async def export(self, server: int, user: int, form: Form, skip: int = 0) -> Export:
        return await self._long_reads(_export, server, user, form, skip)


def recollections(server: int, rows: Sequence[HandRow], user: int | None) -> list[Recollection]:
    played = [(row, recalled(row)) for row in rows]
    names = _names([hand for _, hand in played])
    return [_recollection(server, row, user, _renamed(hand, names)) for row, hand in played]


def _names(played: Sequence[Hand]) -> _Names:
    """Namesakes are told apart over all these hands, or a tracker would count two as one."""
    usernames = {(p.id, p.name): p.username for hand in played for p in hand.deal.players}
    # A member may have gone by several names, so each gets a number, signed as their id is.
    numbers = {key: n if key[0] > 0 else -n for n, key in enumerate(usernames, 1)}
    shown = told_apart({n: (key[1], usernames[key]) for key, n in numbers.items()})
    return {key: shown[n] for key, n in numbers.items()}


def _renamed(hand: Hand, names: _Names) -> Hand:
    """Deleted members have no username, so their seats tell them apart."""
    players = [replace(p, name=names[p.id, p.name]) for p in hand.deal.players]
    counts = Counter(player.marked for player in players)
    apart = tuple(
        replace(p, name=f"{p.name} (seat {chair + 1})") if counts[p.marked] > 1 else p
        for p, chair in zip(players, hand.deal.chairs, strict=True)
    )
    return replace(hand, deal=replace(hand.deal, players=apart))


def _recollection(server: int, row: HandRow, user: int | None, hand: Hand) -> Recollection:
    deal, seat = hand.deal, hand.deal.seat_of(user)
    names, facts = tuple(str(player.marked) for player in deal.players), seen_by(hand.facts, seat)
    where_and_when = row.number, server, row.table_id, row.dealt_at
    seating = names, deal.chairs, deal.size, deal.button
    past = PastHand(*where_and_when, *seating, deal.seal, seat, facts)
    return Recollection(hand, user, past, row.channel)


async def _export(sql: Sql, server: int, user: int, form: Form, skip: int) -> Export:
    rows = await hands.played_by(sql, server, user, skip, MOST_EXPORTED + 1)
    every = recollections(server, rows[:MOST_EXPORTED][::-1], user)
    changes = await corrections.of_hands(sql, server, [row.number for row in rows])
    changed = {one.hand for one in changes}
    for_trackers = (one for one in every if one.suits_trackers and one.past.number not in changed)
    kept = [one.past for one in (every if form == "phh" else for_trackers)]
    text = write_phh.phh(kept) if form == "phh" else write_stars.stars(kept)
    numbers = [past.number for past in kept]
    return Export(text, numbers, len(every) - len(kept), len(rows) > MOST_EXPORTED)
