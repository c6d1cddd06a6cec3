"""Members who dispute the hands that they lose, and the promise that it gains them nothing."""

from collections import defaultdict

from bot.games.poker.facts import Acted
from bot.table import commands as c
from bot.table.player import Asker
from tests.simulation.fault import require
from tests.simulation.insides import alarm_time
from tests.simulation.members import ADMIN, PLAYERS

_LONGEST_STOP = 120
_GIVEN_BACK = "SELECT server, hand, user FROM corrections WHERE undone AND chips < 0"
_TOO_SOON = """SELECT a.server, a.admin FROM log a JOIN log b USING (server, admin, kind)
    WHERE kind = 'dispute' AND a.number < b.number AND b.at - a.at BETWEEN 0 AND 1799
    AND 'agreed' NOT IN (a.detail, b.detail)"""


class Disputes:
    def __init__(self, rng, crowd):
        self._rng, self._crowd = rng, crowd
        self._willing = defaultdict(set)
        """By server and hand, those who have raised a dispute or said yes to one."""
        self._still_in = {}
        self._stopped = {}

    def raise_one(self, session):
        """Mostly by one who was dealt in, who may then try to get away."""
        table, hand, _ = session.state
        rng, number = self._rng, self._rng.choice((table.hand, table.previous_hand)) or 1
        people = [one for one in hand.deal.players if not one.computer] if hand else []
        player = rng.choice([*people * 5, rng.choice(PLAYERS)])
        self._willing[table.server, number].add(player.id)
        self._crowd.change(session, c.RaiseDispute(number), player)
        if rng.random() < 0.2:
            escape = rng.choice((c.Leave(), c.Close(), c.SitOut(), c.Pause(), c.Resume()))
            self._crowd.change(session, escape, player)

    def correct_one(self, session, registry):
        table, rng = session.state.table, self._rng
        seated = [seat.player for seat in table.people]
        giver, taker = rng.sample(seated if seated[1:] else PLAYERS, 2)
        number = rng.choice((table.previous_hand, table.previous_hand, rng.randint(1, 30))) or 1
        command = c.Correct(number, giver.id, taker.id, rng.choice((1, 7, 40, 900)), "a reason")
        self._crowd.ask("Correct", registry.correct(table.server, command, ADMIN))

    def answer(self, session):
        table, hand, _ = session.state
        dispute, rng = table.dispute, self._rng
        if table.in_hand and dispute.hand == hand.number:
            folded = {
                one.seat for one in hand.facts if isinstance(one, Acted) and one.verb == "fold"
            }
            players = (one for seat, one in enumerate(hand.deal.players) if seat not in folded)
            owners = table.match.players if table.match and not hand.game.betting else players
            self._still_in[table.server, hand.number] = {one.id for one in owners}
        user = rng.choice([*dispute.awaited * 6, dispute.by, rng.choice(PLAYERS).id])
        if agrees := rng.random() < 0.85:
            self._willing[table.server, dispute.hand].add(user)
        answer = c.AnswerDispute(dispute.hand, dispute.by, agrees)
        self._crowd.change(session, answer, Asker(PLAYERS[user - 1]))

    def all_agreed_to_void(self, server, number):
        return self._still_in.get((server, number), {0}) <= self._willing[server, number]

    def check_table(self, session, clock):
        table, hand, _ = session.state
        if table.dispute is None:
            self._stopped.pop(table.id, None)
            return
        # A finished hand comes back from a restart without its moves.
        played = hand and ("all" if hand.finished else len(hand.moves))
        key, now = (table.dispute.hand, table.dispute.by), (table.hand, played)
        was_key, was = self._stopped.get(table.id, (None, None))
        require(was_key != key or was == now, "Play goes on during a dispute.", was, now, table)
        self._stopped[table.id] = key, now
        if not session.timer.unsaved:
            wait = alarm_time(session, clock) - clock.steady()
            require(wait <= _LONGEST_STOP + 1, "A dispute stalls its table.", table.id, wait)

    def check(self, sqlite, clock):
        for server, hand, user in sqlite.execute(_GIVEN_BACK):
            require(user in self._willing[server, hand], "A hand is undone unasked.", hand, user)
        too_soon = not clock.set_back and sqlite.execute(_TOO_SOON).fetchall()
        require(not too_soon, "A member has disputed twice in 30 minutes.", too_soon)
