"""A night or a tournament on the pure transitions alone, with no database and no clock."""

from dataclasses import replace
from random import Random

from bot.games.options import move_for
from bot.journal.change import State
from bot.table import commands as c
from bot.table.player import NOBODY, Asker, Player
from bot.table.stakes import FIRST_STAKES
from bot.table.state import Table
from bot.table.step import Request
from bot.tournament.ending import NeedsIcm
from bot.tournament.prizes import icm

HOST = 1


def home(game="holdem", size=6, **more):
    return Table(
        1, 1, 1, game, {}, FIRST_STAKES, size, False, Player(HOST, "p1"), threads_in=1, **more
    )


class Tables:
    def __init__(self, table, tournament=None, seed=1):
        self.rng, self.states, self._hands = Random(seed), {0: State(table, None, tournament)}, 0

    @property
    def tournament(self):
        return self.states[0].tournament

    @property
    def tables(self):
        """By number, those that are open and have seats."""
        found = (state.table for state in self.states.values())
        return {t.number: t for t in found if t.phase != "closed" and not t.lobby}

    def give(self, number, command, user=0, admin=False, known=None):
        by = Asker(Player(user, f"p{user}"), admin) if user else NOBODY
        others = [s for n, s in self.states.items() if n != number and s.table.phase != "closed"]
        request = Request(by, self.rng, c.Funds(10_000), icm=known or {})
        try:
            change = self.states[number].apply(command, request, others=others)
        except NeedsIcm as need:
            return self.give(number, command, user, admin, {need.question: icm(*need.question)})
        for one in change.each:
            table, hand = replace(one.step.table, id=one.step.table.number + 1), one.step.hand
            if hand and not hand.number:
                self._hands += 1
                table, hand = replace(table, hand=self._hands), replace(hand, number=self._hands)
            self.states[table.number] = State(table, hand, one.tournament)
        return change

    def join(self, *users):
        for user in users:
            self.give(0, c.Join(), user)

    def deal(self, number):
        self.give(number, c.Due(0, "hand"))

    def move(self, number, all_in):
        """The dealer's, or a player's, who folds unless `all_in` says otherwise of their id."""
        hand = self.states[number].hand
        if not hand.decisions:
            self.give(number, c.Due(0, "dealer"))
            return
        (decision,) = hand.decisions
        user = hand.deal.players[decision.seat].id
        move = move_for(decision, decision.option("fold") or decision.option("check"))
        if all_in(user):
            option = decision.option("bet", "raise") or decision.option("call", "check")
            move = replace(move_for(decision, option), amount=option.most)
        self.give(number, c.Act(hand.ticket(decision), move), user)

    def finish(self, number, all_in=()):
        while self.states[number].table.in_hand:
            self.move(number, all_in.__contains__)

    def guests(self, number):
        return [seat.player.id for seat in self.tables[number].seats if seat.player.id != HOST]
