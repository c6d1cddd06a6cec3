"""The members at one table, who play on through restarts and remember what they were promised."""

import asyncio
from collections import Counter, defaultdict
from random import Random

from tests.process import moves, screen
from tests.process.member import Asked, Member
from tests.process.moves import Move
from tests.process.stored import Deed, Stored, StoredHand
from tests.process.table import Table
from tests.standin import until

_LONGEST_THOUGHT = 0.2
_MOST_STEPS = 10_000
"""In one life of the bot."""
_TOPS_UP = 0.03
_BOUGHT = ("You add", "will be added")


class Party:
    def __init__(self, table: Table, rng: Random, tally: Counter[str]) -> None:
        self.table = table
        self.resumed = False
        """What the last kill interrupted has been taken up again."""
        self._rng, self._tally = rng, tally
        self._deeds: defaultdict[tuple[int, int], list[Deed]] = defaultdict(list)
        """By hand and user."""
        self._spent: set[screen.Ticket] = set()
        self._move: Move | None = None
        self._last: Move | None = None
        self._repeat: Move | None = None
        """A button whose move is in the journal, though nobody has been told."""
        self._purchases: list[Asked] = []
        self._left: StoredHand | None = None

    async def play(self) -> None:
        """Until it is cancelled."""
        await self._take_up()
        self.resumed = True
        for _ in range(_MOST_STEPS):
            await self._step()

    def check(self, stored: Stored) -> None:
        """With the bot dead: the journal holds each acknowledged move once, and no other but
        perhaps the one in flight."""
        self.resumed = False
        hands = {n: hand for n, hand in stored.hands.items() if hand.channel == self.table.channel}
        if self._move and self._move.asked:
            self._settle(self._move, hands[self._move.hand])
        lost = {number for number, _ in self._deeds} - hands.keys()
        assert not lost, f"Hands {lost} were played in, and are gone or void."
        for number, hand in hands.items():
            for user in hand.people:
                made = self._deeds[number, user]
                assert hand.deeds(user) == made, f"Hand {number}: {made}, not {hand.deeds(user)}."
        for member in self.table.members.values():
            self._check_purchases(member, stored.purchases[member.id])
        self._left = hands[max(hands)]

    def forget(self, hand: int) -> None:
        for member in self.table.members.values():
            self._deeds.pop((hand, member.id), None)

    def _settle(self, move: Move, hand: StoredHand) -> None:
        assert not move.refused, f"Hand {move.hand}: {move.deed} was refused: {move.reply}"
        if move.acknowledged:
            self._played(move)
            return
        deferred = "deferred" if move.asked.record.responded else "unanswered"
        if len(hand.deeds(move.member.id)) > len(self._deeds[move.hand, move.member.id]):
            self._tally[f"in flight at a kill: {deferred}, and played"] += 1
            self._played(move, acknowledged=False)
            self._repeat = move if move.button else None
        else:
            self._tally[f"in flight at a kill: {deferred}, and not played"] += 1
            move.asked = None

    def _check_purchases(self, member: Member, booked: int) -> None:
        if not self.table.buys_in:
            assert not booked, f"{member.name} has paid for chips that are free."
            return
        own = [asked for asked in self._purchases if asked.record.user_id == member.id]
        told = [asked.reply for asked in own if asked.reply]
        # One more for sitting down.
        least = sum(any(words in text for words in _BOUGHT) for text in told) + 1
        most = least + len(own) - len(told)
        assert least <= booked <= most, f"{member.name} bought {least} times, not {booked}."

    async def _take_up(self) -> None:
        if self._left and self._left.awaited:
            await self._look_at_cards(self._left)
        if repeat := self._repeat:
            repeat.asked = repeat.send()
            await until(lambda: repeat.reply)
            assert repeat.refused, repeat.reply
            self._tally["old buttons refused, their move being played"] += 1
            self._repeat = None
        if move := self._move:
            await self._make(move)
            self._tally["old buttons that worked"] += move.button

    async def _look_at_cards(self, left: StoredHand) -> None:
        """The hand waits for a person, so it must be just as the kill left it."""
        board = self.table.board
        if not (cards := screen.buttons(board, "cards")):
            return
        member = self._rng.choice([m for m in self.table.members.values() if m.id in left.people])
        asked = member.tap(board, cards[-1].press.id)
        await until(lambda: asked.answer or asked.missed)
        if panel := asked.answer:
            assert screen.hand_number(panel) == left.hand.number, panel.content
            assert set(screen.own_pieces(panel.content)) == left.held(member.id), panel.content
            self._tally["My cards the same after a restart"] += 1

    async def _step(self) -> None:
        await until(self._wanted)
        table, name = self.table, self._wanted()
        board, member = table.board, table.members[name]
        if name in screen.unready(board):
            member.tap(board, screen.buttons(board, "ready")[0].press.id)
            await until(lambda: name not in screen.unready(table.board))
        elif name in screen.broke(board):
            await self._buy(member.tap(board, screen.buttons(board, "rebuy")[0].press.id))
            await until(lambda: name not in screen.broke(table.board))
        elif table.buys_in and self._rng.random() < _TOPS_UP:
            await self._buy(member.type(table.channel, "table topup", amount="10"))
        else:
            self._move = await moves.choose(table, member, self._rng, self._spent)
            await asyncio.sleep(self._rng.uniform(0, _LONGEST_THOUGHT))
            await self._make(self._move)

    def _wanted(self) -> str | None:
        """Who has something to do. The table may not yet show a move made just before a kill."""
        board = self.table.board
        if self._last and not self._last.on_the_table:
            return None
        return next(iter(screen.unready(board) + screen.broke(board) + screen.awaited(board)), None)

    async def _make(self, move: Move) -> None:
        move.asked = move.send()
        await until(lambda: move.acknowledged or move.refused)
        assert not move.refused, f"Hand {move.hand}: {move.deed} was refused: {move.reply}"
        self._played(move)

    def _played(self, move: Move, acknowledged: bool = True) -> None:
        self._deeds[move.hand, move.member.id].append(move.deed)
        self._spent.add(move.ticket)
        self._move, self._last = None, move
        self._tally[f"moves acknowledged: {'tapped' if move.button else 'typed'}"] += acknowledged

    async def _buy(self, asked: Asked) -> None:
        self._purchases.append(asked)
        await until(lambda: asked.reply or asked.missed)
