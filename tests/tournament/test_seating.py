"""Fields of up to 200, played down to a winner through the pure transitions."""

from collections import Counter
from dataclasses import replace
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.poker.button import between
from bot.table import commands as c
from bot.table.formats import blinds
from bot.table.formats.format import can_deal
from bot.table.formats.state import TournamentTable
from bot.text.phrases import Refusal
from bot.tournament import balance
from bot.tournament.balance import TableCount
from bot.tournament.registration import arrange
from bot.tournament.state import Terms, Tournament
from tests.groups import HOST, Tables, home
from tests.simulation.groups import check_tournament


@st.composite
def fields(draw):
    size = draw(st.integers(2, 10))
    count = draw(st.integers(2, min(40, 200 // size)))
    seated = st.tuples(st.integers(1, size), st.booleans())
    tables = draw(st.lists(seated, min_size=count, max_size=count))
    return [TableCount(number, *table) for number, table in enumerate(tables, 1)], size


@given(fields())
def test_a_table_breaks_only_between_hands_and_as_soon_as_the_rest_can_seat_it(field):
    tables, size = field
    players, number = sum(table.players for table in tables), balance.to_break(tables, size)
    fits = size < players <= size * (len(tables) - 1)
    assert (number is not None) == (fits and not all(table.busy for table in tables))
    assert number is None or not tables[number - 1].busy


@given(fields())
def test_the_fewest_moves_bring_tables_within_one_player_of_each_other(field):
    tables, size = [table._replace(busy=False) for table in field[0]], field[1]
    before, moves = sorted(table.players for table in tables), 0
    while pair := balance.to_move(tables, size):
        moves += 1
        for number, change in zip(pair, (-1, 1), strict=True):
            table = tables[number - 1]
            tables[number - 1] = table._replace(players=table.players + change)
    after = sorted(table.players for table in tables)
    assert after[-1] - after[0] <= 1 or sum(after) <= size
    assert moves == sum(max(0, was - now) for was, now in zip(before, after, strict=True))


@given(fields())
def test_a_longest_table_never_waits_unless_for_the_final_table(field):
    tables, size = field
    longest = max(tables, key=lambda table: table.players)
    assert balance.waits(longest, tables, size) == (sum(t.players for t in tables) <= size)


class Field(Tables):
    def __init__(self, players, size, seed, reentries=0):
        terms = Terms(100, 3600, 25, reentries, seats=players, table_size=size, chairs=size)
        table = replace(arrange(home(), terms), format=TournamentTable(1))
        super().__init__(table, Tournament(1, terms), seed)
        self.events = Counter()
        self.join(*range(1, players + 1))

    def give(self, *request, **more):
        before, change = self.tables, super().give(*request, **more)
        if self.tournament.structure and not self.tournament.over:
            check_tournament(self.tournament, [*self.tables.values()])
            self._check_moves(before, change)
        return change

    def _check_moves(self, before, change):
        """Of a move that is the only one from its table, which goes on."""
        for number, table in self.tables.items():
            step = next(one.step for one in change.each if one.step.table.number == number)
            gone = [e.user for e in step.events if getattr(e, "kind", "") == "moves to"]
            if len(gone) != 1 or table.positions is None:
                continue
            self.events["balancing move"] += 1
            mover = before[number].seat(gone[0])
            with_them = replace(table, seats=(*table.seats, mover))
            if len({seat.chair for seat in with_them.seats}) == len(with_them.seats):
                assert blinds.upcoming(with_them).big == mover.chair
            target = next(t for t in self.tables.values() if t.find(gone[0]))
            if (positions := blinds.upcoming(target)) and len(target.seats) > 2:
                assert target.seat(gone[0]).chair != positions.small

    def play_a_little(self):
        going = [n for n, table in self.tables.items() if table.in_hand or can_deal(table)]
        table = self.tables[number := self.rng.choice(going)]
        if table.in_hand:
            self.move(number, lambda _: self.rng.random() < 0.4)
        else:
            self.deal(number)
            self._check_deal(table, self.states[number].table)

    def _check_deal(self, before, table):
        """Only a newcomer between the button and the small blind misses a hand."""
        for seat in (seat for seat in table.seats if table.in_hand and not seat.in_hand):
            self.events["newcomer waits"] += 1
            assert seat.entry != "in"
            assert between(before.positions.small, seat.chair, before.positions.big)


@pytest.mark.parametrize(
    ("players", "size"), [(200, 9), (45, 9), (25, 6), (19, 9), (13, 2), (11, 10)]
)
def test_a_field_stays_seated_and_balanced_to_its_winner(players, size):
    field = Field(players, size, seed=players)
    counts = [len(table.seats) for table in field.tables.values()]
    assert len(counts) == ceil(players / size) and max(counts) - min(counts) <= 1
    while not field.tournament.over:
        field.play_a_little()
    entrants = field.tournament.entrants
    assert sum(one.prize + one.bounties for one in entrants) == 100 * players
    assert entrants[0].place == 1 and len(entrants) == players
    assert players < 100 or min(field.events["balancing move"], field.events["newcomer waits"]) > 3


def test_every_reentry_finds_a_seat_even_once_tables_have_broken():
    field = Field(20, 6, seed=1, reentries=1)
    while len(field.tables) > 1:
        field.play_a_little()
    for user in field.tournament.may_reenter:
        field.give(0, c.Join(), user)
    assert len(field.tables) == 4 and not field.tournament.may_reenter


def test_seats_are_drawn_evenly():
    fields = (Field(6, 3, seed) for seed in range(300))
    seats = Counter(
        (n, table.seat(1).chair)
        for one in fields
        for n, table in one.tables.items()
        if table.find(1)
    )
    assert len(seats) == 6 and all(30 < count < 70 for count in seats.values())


def test_an_admin_who_plays_cannot_void_a_hand_at_another_table():
    field = Field(6, 3, 1)
    field.deal(2)
    with pytest.raises(Refusal, match="another admin"):
        field.give(2, c.VoidHand("a reason"), field.guests(1)[0], admin=True)


def test_someone_who_is_out_neither_stops_the_tables_nor_wipes_a_deal():
    field = Field(6, 3, 1)
    while not (out := [one.player.id for one in field.tournament.entrants if one.out]):
        field.deal(1)
        field.finish(1, field.guests(1)[:2])
    with pytest.raises(Refusal, match="You're out"):
        field.give(0, c.CancelTournament(), out[0])
    field.give(0, c.OfferChop(), HOST)
    with pytest.raises(Refusal, match="A deal is on offer"):
        field.give(0, c.CancelTournament(), field.guests(2)[0])


def test_a_deal_that_waits_for_another_tables_hand_can_be_declined():
    field = Field(6, 3, 1)
    field.deal(2)
    field.give(1, c.OfferChop(), field.guests(1)[0])
    assert not can_deal(field.tables[1])
    field.give(1, c.PlayOn(), field.guests(1)[1])
    assert can_deal(field.tables[1])
