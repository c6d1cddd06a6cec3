"""How a simulated member finds a move on their screen, and how they know that it was played."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from random import Random

from simcord.backend.models import Message

from tests.process import screen
from tests.process.member import Asked, Member
from tests.process.screen import Button, Ticket
from tests.process.stored import Deed
from tests.process.table import Table
from tests.standin import until

_LIKING = {"check": 30, "call": 30, "fold": 12, "min": 6, "half": 3, "pot": 2, "allin": 0.7}
_TYPES = 0.3
_USES_MODAL = 0.5
_MOST_PICKS = 20
_PICK_WAIT = 2
_PLAYED = ("You fold", "You check", "You call", "You bet", "You raise", "You throw", "You lay")
_PLAYED += ("You bring", "You stand", "You're all-in")


@dataclass(slots=True)
class Move:
    table: Table
    member: Member
    hand: int
    turn: object
    ticket: Ticket
    deed: Deed
    send: Callable[[], Asked]
    button: bool
    """It names its decision, as a typed command does not."""
    asked: Asked | None = None

    @property
    def on_the_table(self) -> bool:
        return screen.turn(self.table.board, self.member.name) != self.turn

    @property
    def shown(self) -> bool:
        """The table has gone on from this turn, or the member's own DM has."""
        if self.on_the_table:
            return True
        source = self.asked and self.member.dms.get(self.asked.record.source_message_id)
        if not screen.hand_number(source):
            return False
        return self.ticket not in [button.ticket for button in screen.buttons(source)]

    @property
    def reply(self) -> str:
        if not self.asked:
            return ""
        # The answer to a yes takes the place of its question.
        record = self.asked.record
        source = self.asked.standin.backend.messages[record.channel_id].get(
            record.source_message_id
        )
        replaced = source and source.is_ephemeral and not screen.hand_number(source)
        if replaced and not screen.buttons(source, "allin", "call"):
            return source.content
        return self.asked.reply

    @property
    def acknowledged(self) -> bool:
        return self.shown or self.reply.startswith(_PLAYED)

    @property
    def refused(self) -> bool:
        return bool(self.reply) and not self.reply.startswith(_PLAYED)


async def choose(table: Table, member: Member, rng: Random, spent: set[Ticket]) -> Move:
    """Do all but the last tap of a move. `spent` are the decisions that have been made."""
    board, typed = table.board, rng.random() < _TYPES
    hand, turn = screen.hand_number(board), screen.turn(board, member.name)

    def move(button: Button, deed: Deed, send: Callable[[], Asked]) -> Move:
        return Move(table, member, hand, turn, button.ticket, deed, send, button=not typed)

    def command(name: str, **options: str) -> Callable[[], Asked]:
        return partial(member.type, table.channel, name, **options)

    if offered := screen.buttons(board, *_LIKING):
        (button,) = rng.choices(offered, [_LIKING[b.action] for b in offered])
        action, amount = button.action, button.press.amount
        deed = Deed(action if action in ("fold", "check", "call") else "wager", amount)
        if typed and deed.verb == "wager":
            return move(button, deed, command("raise", to=f"{amount:,}"))
        if typed:
            return move(button, deed, command(action))
        return move(button, deed, await _bet(member, board, button, rng))

    def offer() -> Message | None:
        dm = _newest_dm(member)
        found = [b.ticket for b in screen.buttons(dm, "option", "pick") if b.press.hand == hand]
        return dm if found and found[0] not in spent else None

    await until(offer)
    dm = offer()
    if table.game == "goat":
        button = rng.choice(screen.buttons(dm, "option"))
        deed = Deed("lay", pieces=frozenset(button.label.split(" on ")[0].split(" + ")))
        by_command = command("tile", tile=button.label)
    else:
        button = await _pick_discard(member, dm, rng)
        thrown = button.label.replace("Throw ", " throw ").split(" throw ")[1]
        deed = Deed("discard", pieces=frozenset(thrown.split()))
        by_command = command("discard", cards=thrown)
    return move(button, deed, by_command if typed else _tap(member, dm, button))


async def _bet(member: Member, board: Message, button: Button, rng: Random) -> Callable[[], Asked]:
    dm = _newest_dm(member)
    source = copy(dm if button in screen.buttons(dm) else board)
    if button.action == "allin" or button.label.endswith("(all-in)"):
        asked = member.tap(source, button.press.id)
        await until(lambda: _question(asked))
        return _tap(member, _question(asked), *screen.buttons(_question(asked), "allin", "call"))
    ask = screen.buttons(source, "bet-amount")
    if ask and button.action == "min" and rng.random() < _USES_MODAL:
        modal = await member.open_modal(source, ask[0].press.id)
        return partial(member.submit, source, modal, {"text": str(button.press.amount)})
    return _tap(member, source, button)


async def _pick_discard(member: Member, dm: Message, rng: Random) -> Button:
    """A restart forgets what was picked, so a tap may leave the DM as it was."""
    for _ in range(_MOST_PICKS):
        if ready := [b for b in screen.buttons(dm, "option") if b.label != "Stand pat"]:
            return ready[0]
        before = screen.buttons(dm, "pick")
        member.tap(dm, rng.choice([b for b in before if "✕" not in b.label]).press.id)
        with suppress(TimeoutError):
            await until(lambda before=before: screen.buttons(dm, "pick") != before, _PICK_WAIT)
    raise AssertionError(f"{member.name}'s picks never came to a discard.")


def _question(asked: Asked) -> Message | None:
    return next((said for said in asked.answers if screen.buttons(said, "allin", "call")), None)


def _newest_dm(member: Member) -> Message | None:
    return next((dm for dm in reversed(member.dms.values()) if not dm.is_ephemeral), None)


def _tap(member: Member, message: Message, button: Button) -> Callable[[], Asked]:
    """On the message as it is now, however much later the tap comes."""
    return partial(member.tap, copy(message), button.press.id)
