"""The buttons of past hands, and the requests that the commands share with them."""

import discord

from bot.history.past_hands import Form, Recollection
from bot.text.refusal import Refusal
from cogs.core import delivery
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import server
from cogs.core.context import Context
from cogs.core.dispatch import Answer, say
from cogs.core.message import Message
from cogs.core.permissions import can_see
from cogs.core.presses import ExportHandsPress, HistoryPress, PastHandPress
from cogs.history import messages

HANDLERS = Handlers()


async def page(ctx: Context, interaction: discord.Interaction, number: int = 0) -> Message:
    entries, older = await ctx.history.page(server(interaction), interaction.user.id, number)
    return messages.history_page(entries, number, older)


async def export(
    ctx: Context, interaction: discord.Interaction, form: str, skip: int = 0
) -> Message:
    kind: Form = "stars" if form == "stars" else "phh"
    made = await ctx.history.export(server(interaction), interaction.user.id, kind, skip)
    return messages.export_message(made, kind, skip)


async def recall(ctx: Context, interaction: discord.Interaction, number: int) -> Recollection:
    """For those who were dealt in, and those who could have watched."""
    hand = await ctx.history.recall(server(interaction), number, interaction.user.id)
    if hand.past.seat is None and not await can_see(interaction, hand.channel):
        raise Refusal("Hand {hand:d} was played in a channel that you can't see.", hand=number)
    return hand


async def publish(ctx: Context, interaction: discord.Interaction, number: int) -> None:
    await recall(ctx, interaction, number)
    in_thread = isinstance(interaction.channel, discord.Thread)
    may = interaction.permissions
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        raise Refusal("You can't send messages in this channel, so I can't post one for you.")
    public = await ctx.history.recall(server(interaction), number, None)
    # A command's first answer is private for good, so it comes before the public one.
    await say(interaction, f"Hand {number} is posted, with only the cards that everyone saw.")
    account = messages.hand_account(public, interaction.user.display_name)
    await delivery.send(interaction.followup.send, account, ephemeral=False)


@HANDLERS.of(HistoryPress)
async def _page(click: Click[HistoryPress]) -> Answer:
    return await click.instead(await page(click.ctx, click.interaction, click.press.page))


@HANDLERS.of(ExportHandsPress)
async def _export(click: Click[ExportHandsPress]) -> Answer:
    return await export(click.ctx, click.interaction, click.press.file_form, click.press.skip)


@HANDLERS.of(PastHandPress)
async def _past_hand(click: Click[PastHandPress]) -> Answer:
    press = click.press
    if press.verb == "publish":
        await publish(click.ctx, click.interaction, press.hand)
        return None
    hand = await recall(click.ctx, click.interaction, press.hand)
    if press.verb == "verify":
        return messages.proof_message(hand)
    step = messages.hand_step(hand, press.step)
    return await click.instead(step) if press.verb == "step" else step
