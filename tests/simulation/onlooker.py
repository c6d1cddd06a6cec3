"""Stands where Discord would: slow, unreachable or gone on cue, and checking all it is handed."""

import asyncio
from itertools import count, cycle

from bot.engine.services import Gone, Unreachable
from bot.text.language import LANGUAGES, speaking
from cogs.live.messages.events import log_lines
from tests.simulation.fault import Fault, require
from tests.simulation.secrecy import check_view

_THOROUGH_EVERY = 16


class Onlooker:
    def __init__(self, clock, tally, faults, rests=(0,)):
        self._clock, self._tally, self._faults, self._rests = clock, tally, faults, rests
        self._told, self._languages = {}, cycle(LANGUAGES)
        self.registry = None
        self.unreachable, self.gone = set(), set()
        """Channels."""
        self.threads = count(1_000_000)
        self.deaf = False
        """No click can arrive, and nothing has said so."""
        self.delays = {}
        """Seconds that the next send takes, by user. No user means a channel."""
        self.hands = {}
        """The latest view that each user was sent."""
        self.results = set()
        """The server and number of each hand whose end was shown to its channel."""
        self.lost = set()
        """Tables that could not have their last word: the channel was deleted, or unreachable."""
        self.turns = {}
        """By table: when each of its open turns was first shown."""

    def rest(self, table_id):
        return self._rests[table_id % len(self._rests)]

    async def hears(self, server):
        await asyncio.sleep(5 * self.deaf)
        return not self.deaf

    def forget(self, table_id):
        self.turns.pop(table_id, None)

    async def open_thread(self, view):
        await asyncio.sleep(0)
        if view.threads_in in self.gone:
            self.lost.add(view.id)
            raise Gone
        if view.threads_in in self.unreachable:
            raise Unreachable("The channel is unreachable.")
        self._tally["thread"] += 1
        return next(self.threads)

    async def show_table(self, view):
        await self._send(None, view)
        if view.phase == "closed" and view.channel in self.unreachable:
            self.lost.add(view.id)
        if view.channel in self.gone:
            self._tally["send to a deleted channel"] += 1
            self.lost.add(view.id)
            raise Gone
        if view.channel in self.unreachable:
            self._tally["send in an outage"] += 1
            raise Unreachable("The channel is unreachable.")
        if hand := view.hand:
            before, now = self.turns.get(view.id, {}), self._clock.steady()
            tickets = [(hand.number, turn.seat, turn.id) for turn in hand.turns]
            self.turns[view.id] = {ticket: before.get(ticket, now) for ticket in tickets}
            if hand.play.finished:
                self.results.add((view.server, hand.number))

    async def show_hand(self, user, view):
        await self._send(user, view)
        self.hands[user] = view
        return True

    def _check_words(self, view):
        """Each new log in the next language. It is the same in all of a table's views."""
        told = view.log, view.named, view.game
        if self._told.get(view.id) != told:
            self._told[view.id], language = told, next(self._languages)
            self._tally[f"log in {language}"] += bool(view.log)
            with speaking(language):
                require(all(log_lines(view, view.log)), "An event has no words.", view.log)

    async def _send(self, user, view):
        self._tally["view"] += 1
        session = next((s for s in self.registry.tables() if s.id == view.id), None)
        thorough = self._tally["view"] % _THOROUGH_EVERY == 0
        try:
            if session:
                check_view(view, user, session, thorough)
            self._check_words(view)
            named = {player.id for player in view.named}
            unnamed = {one for event in view.log for one in event.users if one} - named
            require(not unnamed, "The log is about someone whom it cannot name.", view.log)
        except (Fault, ValueError, LookupError) as fault:
            # The publisher would swallow it.
            self._faults.append(str(fault))
        if user in self.delays:
            self._tally["slow send"] += 1
            await asyncio.sleep(self.delays.pop(user))
