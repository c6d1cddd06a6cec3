"""Brings an earlier hand's message up to date, after a tap on it has turned up more cards.

Only a table's latest messages are kept track of, so an older one is edited by the tap's own token.
"""

from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord

from bot.engine.live_table import LiveTable
from bot.frozen import replace
from bot.games.catalog import View
from bot.text.phrases import Refusal, tr
from bot.views.table import HandView, SeatView, TableView
from cogs.core.button_presses import RabbitPress, RevealPress
from cogs.core.click_router import Click
from cogs.core.message import Message, lines
from cogs.core.text import cards
from cogs.core.tokens import Token, edited
from cogs.live.messages import private
from cogs.live.messages.table import rabbit_button, table_message

LateClick = Click[RabbitPress | RevealPress]


class _Question(NamedTuple):
    hand: int
    tap: discord.Interaction
    tapped: discord.Message | None
    """An interaction loses its message once it has been served."""


_asked: WeakKeyDictionary[LiveTable, dict[int, _Question]] = WeakKeyDictionary()
"""By member, the tap that brought their question, since the yes is on the question."""


def is_late(click: LateClick) -> bool:
    hand = click.table.view().hand
    return hand is None or hand.number != click.press.hand


def note_question(click: LateClick) -> None:
    tap = click.interaction
    _asked.setdefault(click.table, {})[click.user] = _Question(click.press.hand, tap, tap.message)


async def update_asker(click: LateClick) -> None:
    """After a yes, the message on which its question was asked for."""
    asked = _asked.get(click.table, {}).pop(click.user, None)
    if asked and asked.hand == click.press.hand:
        await update(click, asked.tap, asked.tapped)


async def update(
    click: LateClick, tap: discord.Interaction, tapped: discord.Message | None
) -> None:
    """A panel in the channel is left to the answer, since it shows the present hand."""
    # The table may have closed meanwhile.
    with suppress(Refusal):
        if tapped is None or tapped.flags.ephemeral or not is_late(click):
            return
        # Only the member's own DM is drawn from what they know.
        viewer, table = click.user if tap.guild_id is None else None, click.table
        hand = (await click.ctx.history.recall(table.server, click.press.hand, viewer)).view()
        if viewer is None:
            message = _public(table.view(), hand, tapped.content)
        elif hand.play.seat is not None:
            message = _own(table.view(viewer), hand, tapped)
        else:
            return
        await edited(Token(tap, tapped.id), tapped.id, message, None)


def _public(now: TableView, hand: HandView[View], before: str) -> Message:
    """Nothing of the table's present comes into it, and it keeps the small print that it had."""
    dealt = zip(hand.chairs, hand.players, strict=True)
    seats = tuple(SeatView(chair, one, 0, False, False, False, True) for chair, one in dealt)
    alone = replace(now.group, tables=(), wants_a_table=False, mergeable=())
    then = TableView(
        *(now.id, now.server, now.channel, hand.play.game, {}, now.stakes, now.clock, hand.size),
        *(now.practice, now.host, "running", False, seats, hand, (), ()),
        group=alone,
    )
    message = table_message(then)
    *body, seal = told = message.text.splitlines()
    news = (line for line in before.splitlines() if line.startswith("-# ") and line not in told)
    return replace(message, text=lines(body, news, seal))


def _own(now: TableView, hand: HandView[View], tapped: discord.Message) -> Message:
    assert hand.play.seat is not None
    buttons = (one for row in tapped.components for one in getattr(row, "children", ()))
    link = next((one.url for one in buttons if one.url), private.table_link(now, None))
    message, shown = private.record(now, hand, link), hand.play.players[hand.play.seat].shown
    *body, seal = message.text.splitlines()
    text = lines(body, tr("You showed {cards}.", cards=cards(shown)) if shown else "", seal)
    rabbit = rabbit_button(replace(now, hand=hand))
    return replace(message, text=text, rows=((rabbit,), *message.rows) if rabbit else message.rows)
