"""The promises of a night or a tournament at several tables, checked at every step."""

from collections import Counter
from math import ceil

from bot.table.commands import Abandon
from bot.table.formats.format import can_deal
from bot.table.formats.tournament_table import is_deserted
from bot.table.step import Request
from bot.tournament.ending import NeedsIcm
from bot.tournament.prizes import icm
from tests.simulation.fault import require


class Groups:
    def __init__(self, tally):
        self._tally, self._places, self._ended = tally, {}, {}

    def check(self, sessions):
        homes = {}
        for session in (session for session in sessions if not session.closed):
            homes.setdefault(session.state.table.home, []).append(session.state)
        for home, states in homes.items():
            require(states[0].table.id == home, "A table has outlived its lobby.", states[0].table)
            tables = [state.table for state in states if not state.table.lobby]
            seats = Counter(seat.player.id for table in tables for seat in table.seats)
            require(set(seats.values()) <= {1}, "A player is at two tables.", home, seats)
            for table in tables:
                chairs = [seat.chair for seat in table.seats]
                require(len(set(chairs)) == len(chairs), "Two players share a chair.", table)
            if (tournament := states[0].tournament) and tournament.structure:
                check_tournament(tournament, tables)
                self._try_ending(states)
                self._tally["re-entry"] += tournament.entries > len(tournament.entrants)
                self._tally["hand for hand"] += bool(tournament.round)
                self._tally["final table"] += any(table.format.final for table in tables)
            elif not tournament:
                require(tables, "A lobby has no tables.", home)
                self._tally["night of several tables"] += len(tables) > 1
            self._note_moves(home, tables, bool(tournament))

    def _try_ending(self, states):
        """Few tournaments really end early, so each is also ended on a copy between its hands."""
        home, *others = states
        tournament = home.tournament
        moment = tournament.hands, tournament.entrants
        if not tournament.hands or any(state.table.in_hand for state in states):
            return
        if self._ended.get(tournament.id) == moment:
            return
        self._ended[tournament.id] = moment
        command = Abandon("channel gone")
        try:
            change = home.apply(command, others=others)
        except NeedsIcm as need:
            request = Request(icm={need.question: icm(*need.question)})
            change = home.apply(command, request, others=others)
        placed = change.tournament.entrants
        paid, held = sum(one.prize + one.bounties for one in placed), tournament.escrow
        require(paid == sum(held.values()), "An early end would pay the wrong sum.", placed, held)
        check_prize_order([one.prize for one in placed])
        for one in (one for one in tournament.entrants if one.bust):
            self._tally["early end before a rebuy"] += 1
            kept = change.tournament.entrant(one.player.id).bounties - one.bounties
            require(not kept, "A player with no chips would keep their bounty.", one)

    def _note_moves(self, home, tables, tournament):
        for table in tables:
            for user in (seat.player.id for seat in table.seats):
                was = self._places.get((home, user), table.id)
                self._places[home, user] = table.id
                if was != table.id and any(other.id == was for other in tables):
                    self._tally["balancing move" if tournament else "move in a night"] += 1


def check_prize_order(prizes):
    require(prizes == sorted(prizes, reverse=True), "A lower place won more.", prizes)


def check_tournament(tournament, tables):
    seated = sorted(seat.player.id for table in tables for seat in table.seats)
    left = sorted(one.player.id for one in tournament.entrants if not one.out)
    require(left == seated, "A player is at no table, or is out and seated.", left, seated)
    bought = sum(one.entries + one.rebuys + one.addon for one in tournament.entrants)
    chips = sum(seat.stack + seat.incoming for table in tables for seat in table.seats)
    issued = bought * tournament.structure.stack
    require(chips == issued, "Tournament chips are not conserved.", chips, issued)
    bounties = sum(one.bounties for one in tournament.entrants)
    held = sum(tournament.prizes) + bounties + len(left) * tournament.terms.bounty
    paid = bought * tournament.terms.buyin
    require(held == paid, "The prize pool is not conserved.", held, paid)
    if all(table.number for table in tables):
        _check_balance(tables, tournament.terms.table_size)
    _check_that_play_goes_on(tournament, tables)


def _check_balance(tables, size):
    counts = [len(table.seats) for table in tables]
    resting = [t for t in tables if not t.in_hand and all(seat.stack for seat in t.seats)]
    needed = max(1, ceil(sum(counts) / size))
    if needed == 1:
        drawn = len(tables) == 1 or len(resting) < len(tables)
        require(drawn, "The final table has not been drawn.", counts)
        require(len(tables) == 1 or not any(map(can_deal, resting)), "A table deals on.", counts)
        return
    require(len(tables) <= needed or not resting, "A table has not been broken.", counts)
    for table in resting:
        longest = len(table.seats) == max(counts) > min(counts) + 1
        require(not longest, "The tables are not balanced between hands.", counts)
        short = len(table.seats) <= max(counts) - 3
        require(not (short and can_deal(table)), "A table three short deals on.", counts)


def _check_that_play_goes_on(tournament, tables):
    """Tables that wait for each other must not all wait."""
    seats = [seat for table in tables for seat in table.seats]
    excused = (
        tournament.on_offer
        or tournament.structure.at(tournament.elapsed).resting
        or len(seats) < 2
        or not all(seat.stack for seat in seats)
        or all(seat.player.computer for seat in seats)
        or any(table.phase == "paused" or table.split or is_deserted(table) for table in tables)
    )
    dealing = any(table.in_hand or can_deal(table) for table in tables)
    require(excused or dealing, "Every table of a tournament waits for another.", tables)
