"""A tournament, apart from any table: its terms, its entrants, its clock and its escrow."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from bot.frozen import replace
from bot.games.poker.pots import split
from bot.stored import stored
from bot.table.group import Group
from bot.table.player import Player
from bot.table.stakes import Stakes
from bot.table.state import Table
from bot.tournament.prizes import payouts
from bot.tournament.structure import Extras, Moment, Structure, plan

MOST_ENTRANTS = 200
MOST_REENTRIES = 3
MOST_REBUYS = 10
_LEVELS_WITH_A_SAY = 2


@stored("tournament terms")
class Terms:
    buyin: int
    seconds: int
    """How long it should last."""
    bounty: int = 0
    """The part of each buy-in that goes to whoever knocks its player out."""
    reentries: int = 0
    starts_at: float | None = None
    """None is when it is full."""
    name: str = ""
    seats: int = 10
    """How many can enter."""
    table_size: int = 10
    chairs: int = 10
    """A field of up to so many plays at one table, in the channel."""
    rebuys: int = 0
    addon: bool = False
    stack: int = 0
    """To start with. This, `level` and `prizes` are worked out unless the host has set them."""
    level: int = 0
    """In seconds."""
    prizes: tuple[int, ...] = ()
    """From first place, in hundredths of a percent."""

    @property
    def extras(self) -> Extras:
        return Extras(self.rebuys, self.addon, self.stack, self.level, self.table_size)


@stored("bust")
class Bust:
    """The knockout that awaits a player with no chips, unless they rebuy."""

    out: tuple[int, int]
    victors: tuple[int, ...]


@stored("entrant")
class Entrant:
    player: Player
    entries: int = 1
    out: tuple[int, int] | None = None
    """The count of hands at their knockout, and how they rank among those who went with them."""
    bounties: int = 0
    place: int = 0
    """Once it is over, as is `prize`."""
    prize: int = 0
    rebuys: int = 0
    addon: bool = False
    bust: Bust | None = None
    away_since: float | None = None
    """On the tournament's clock."""
    addon_until: float = 0
    """On that clock, if being all-in has kept them from the add-on."""

    @property
    def buyins(self) -> int:
        return self.entries + self.rebuys + self.addon


@stored("tournament")
class Tournament:
    id: int
    """That of its home, under which the ledger holds its escrow."""
    terms: Terms
    entrants: tuple[Entrant, ...] = ()
    structure: Structure | None = None
    """Worked out when it starts."""
    elapsed: float = 0
    """Seconds on its clock."""
    hands: int = 0
    chop: tuple[int, ...] | None = None
    """While a deal is on offer, the users who accept it."""
    offers: tuple[tuple[int, int], ...] = ()
    """Each user who has offered one or asked to cancel, and in which level."""
    over: bool = False
    postponed: bool = False
    """Its starting time passed while the bot was down, so only the host can start it."""
    cancelling: tuple[int, ...] = ()
    """The users who have agreed to cancel it since the last move or card."""
    cancel_asked: bool = False
    shares: tuple[tuple[int, int], ...] = ()
    """Each user's in the deal that is on offer, once they have been worked out."""
    round: tuple[int, ...] | None = None
    """While play is hand for hand, the numbers of the tables that have dealt this one."""

    @property
    def champion(self) -> int | None:
        """Nobody is, if a deal has left the first place shared."""
        first = [entrant.player.id for entrant in self.entrants if entrant.place == 1]
        return first[0] if self.over and len(first) == 1 else None

    @property
    def entries(self) -> int:
        return sum(entrant.entries for entrant in self.entrants)

    @property
    def escrow(self) -> dict[int, int]:
        """By user."""
        held = () if self.over else self.entrants
        return {entrant.player.id: entrant.buyins * self.terms.buyin for entrant in held}

    @property
    def pool(self) -> int:
        """For the places. Bounties are besides."""
        buyins = sum(entrant.buyins for entrant in self.entrants)
        return buyins * self.terms.buyin - self.entries * self.terms.bounty

    @property
    def prizes(self) -> tuple[int, ...]:
        if not self.entrants[1:]:
            return ()
        return payouts(self.pool, self.entries, len(self.entrants), self.terms.prizes)

    def find(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player.id == user), None)

    def entrant(self, user: int) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.player.id == user)

    def with_entrant(self, user: int, **changes: Any) -> "Tournament":
        entrants = (replace(e, **changes) if e.player.id == user else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    @property
    def open(self) -> bool:
        """To entries."""
        return self.structure is None or self.elapsed < self.structure.late_until

    @property
    def full(self) -> bool:
        return len(self.entrants) >= self.terms.seats

    @property
    def addon_open(self) -> bool:
        return bool(self.structure and not self.open and self.elapsed < self.structure.addon_until)

    def offers_addon(self, entrant: Entrant) -> bool:
        in_time = self.addon_open or self.elapsed < entrant.addon_until
        return in_time and not (entrant.addon or entrant.out)

    @property
    def on_offer(self) -> bool:
        """The players are being asked to end it, so no hand is dealt."""
        return self.chop is not None or self.cancel_asked

    def with_nothing_on_offer(self) -> "Tournament":
        return replace(self, chop=None, shares=(), cancel_asked=False, cancelling=())

    def with_consent_withdrawn(self) -> "Tournament":
        """Whoever agreed to end it did so for the stacks as they were."""
        return replace(self, chop=None if self.chop is None else (), shares=(), cancelling=())

    def may_interrupt(self, user: int) -> bool:
        """With a deal or a request to cancel, which each may do once a level."""
        return self._interruption(user) not in self.offers

    def interrupted_by(self, user: int) -> "Tournament":
        """It takes the place of whatever else was on offer."""
        made = self._interruption(user)
        agreed = tuple(other for other in self.cancelling if other == user)
        return replace(self.with_nothing_on_offer(), offers=(*self.offers, made), cancelling=agreed)

    def _interruption(self, user: int) -> tuple[int, int]:
        return user, self.structure.at(self.elapsed).number if self.structure else 0

    def has_a_say(self, entrant: Entrant) -> bool:
        """In ending it early. A computer has none, nor has anyone who has been away two levels."""
        if entrant.away_since is None or self.structure is None:
            return not entrant.player.computer
        levels = (self.elapsed - entrant.away_since) / self.structure.levels[0].seconds
        return not entrant.player.computer and levels < _LEVELS_WITH_A_SAY

    @property
    def expected(self) -> int:
        """The size of field that the lobby's stack, levels and prizes are shown for."""
        if self.terms.starts_at is None and not self.postponed:
            return self.terms.seats
        return max(len(self.entrants), self.terms.chairs)

    @property
    def may_reenter(self) -> tuple[int, ...]:
        """The people who are out, and could come back."""
        out = (one for one in self.entrants if one.out and self.open and not one.player.computer)
        return tuple(one.player.id for one in out if one.entries <= self.terms.reentries)

    def planned_for(self, table: Table, players: int = 0) -> Structure:
        """Before the start, what its structure would be for so many, or for those expected."""
        if self.structure:
            return self.structure
        terms, limit = self.terms, str(table.in_force["limit"])
        count = players or self.expected
        return plan(terms.seconds, count, table.game, limit, terms.reentries, terms.extras)

    def moment_at(self, table: Table) -> Moment:
        return self.planned_for(table).at(self.elapsed)

    def blinds(self, table: Table) -> Stakes:
        """The next hand's."""
        level = self.moment_at(table).level
        small, big = level.small_blind, level.big_blind
        return replace(table.stakes, small_blind=small, big_blind=big, ante=level.ante)

    def placed(self, stacks: Mapping[int, int]) -> tuple[Entrant, ...]:
        """In order, with the places and prizes that these stacks would finish in. Equals share
        their places' prizes."""

        def height(entrant: Entrant) -> tuple[int, int]:
            falling = entrant.bust.out if entrant.bust else None
            return entrant.out or falling or (self.hands + 2, stacks.get(entrant.player.id, 0))

        prizes = self.prizes
        found: list[Entrant] = []
        for _, group in groupby(sorted(self.entrants, key=height, reverse=True), key=height):
            equals, above = list(group), len(found)
            shares = split(sum(prizes[above : above + len(equals)]), range(len(equals)))
            found += [replace(equals[at], place=above + 1, prize=chips) for at, chips in shares]
        return tuple(found)


TournamentStep = tuple[Tournament, Group]
