"""What a bot's database holds, in the terms in which members remember it."""

import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bot.games.dominoes.facts import Laid
from bot.games.facts import Fact, Received
from bot.games.pieces import written
from bot.games.poker.facts import Acted, Awarded, Threw
from bot.journal.recall import recalled
from bot.journal.restore import read_table
from bot.store import hands, ledger, tables
from bot.store.database import snapshot
from bot.store.key_file import load_or_make
from bot.table.hand import Hand

_PURCHASES = """SELECT user, count(*) FROM transfers JOIN accounts a ON a.id = target
    WHERE reason IN ('buy-in', 'top-up') GROUP BY user"""


class Deed(NamedTuple):
    """A move. A bet and a raise are both a `wager`."""

    verb: str
    amount: int = 0
    pieces: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class StoredHand:
    channel: int
    hand: Hand

    @property
    def people(self) -> list[int]:
        return [player.id for player in self.hand.deal.players if not player.computer]

    @property
    def awaited(self) -> set[int]:
        players = self.hand.deal.players
        return {players[decision.seat].id for decision in self.hand.decisions} & set(self.people)

    @property
    def pots(self) -> list[int]:
        return [fact.amount for fact in self.hand.facts if isinstance(fact, Awarded)]

    def deeds(self, user: int) -> list[Deed]:
        return [deed for fact in self._own_facts(user) if (deed := _deed(fact))]

    def received(self, user: int) -> set[str]:
        dealt = (fact.pieces for fact in self._own_facts(user) if isinstance(fact, Received))
        return {written([piece]) for pieces in dealt for piece in pieces}

    def held(self, user: int) -> set[str]:
        return self.received(user).difference(*(deed.pieces for deed in self.deeds(user)))

    def _own_facts(self, user: int) -> list[Fact]:
        seat = self.hand.deal.seat_of(user)
        return [fact for fact in self.hand.facts if getattr(fact, "seat", None) == seat]


class Stored(NamedTuple):
    hands: dict[int, StoredHand]
    """By number. A void hand is not among them."""
    purchases: Counter[int]
    """How many times each user has bought chips."""


class StoredTournament(NamedTuple):
    seats: dict[int, tuple[int, int]]
    """Each seated user's channel and stack."""
    still_in: set[int]
    pool: int
    escrow: int
    """What the ledger holds for it."""
    last_nets: dict[int, dict[int, int]]
    """What each user won in the last finished hand, by channel."""


def copy_of(database: Path) -> Path:
    """The checks read a copy, so that it is the bot that recovers from the write-ahead log."""
    copy = database.parent / "examined"
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    for file in database.parent.glob(f"{database.name}*"):
        if file.is_file():
            shutil.copy(file, copy)
    return copy / database.name


async def read_tournament(database: Path) -> StoredTournament:
    """The only one that is open. Nobody may have two seats in it."""
    async with snapshot(database) as sql:
        states = [await read_table(sql, row[-1]) for row in await tables.in_use(sql)]
        home, _, tournament = states[0]
        accounts, nets = await ledger.accounts_at(sql, home.server, home.id), {}
        query = "SELECT number FROM hands WHERE status = 'finished' ORDER BY number"
        for (number,) in await sql.rows(query):
            row = await hands.get(sql, home.server, number)
            nets[row.channel] = dict(recalled(row).nets)
    seats = [(s.player.id, (t.channel, s.stack)) for t, _, _ in states for s in t.seats]
    assert len(dict(seats)) == len(seats), f"Someone is at two tables: {seats}"
    still_in = {entrant.player.id for entrant in tournament.entrants if not entrant.out}
    escrow = sum(chips for _, chips in accounts)
    return StoredTournament(dict(seats), still_in, tournament.pool, escrow, nets)


async def read(database: Path, server: int, skipping: set[int] = frozenset()) -> Stored:
    found = {}
    async with snapshot(database) as sql:
        for (number,) in await sql.rows("SELECT number FROM hands WHERE status != 'void'"):
            if number in skipping:
                continue
            row = await hands.get(sql, server, number)
            if row.status == "finished":
                hand = recalled(row)
            else:
                deal, moves = await hands.read_open(sql, load_or_make(database), server, number)
                hand = Hand.begin(deal, number, moves)
            found[number] = StoredHand(row.channel, hand)
        return Stored(found, Counter(dict(map(tuple, await sql.rows(_PURCHASES)))))


def _deed(fact: Fact) -> Deed | None:
    match fact:
        case Acted(verb="bet" | "raise" | "complete", total=total):
            return Deed("wager", total)
        case Acted(verb="bring in", added=added):
            return Deed("call", added)
        case Acted(verb=verb, added=added):
            return Deed(verb, added)
        case Threw(pieces=pieces):
            return Deed("discard", pieces=frozenset(written(pieces).split()))
        case Laid(tiles=tiles):
            return Deed("lay", pieces=frozenset(tiles))
    return None
