"""“Report to the club”, on a message's menu. Discord hands over the one message with the click,
so this needs no privileged intent."""

from functools import partial

import discord
from discord import Interaction, app_commands

from bot.club.log import LONGEST_REASON, Entry
from bot.text.phrases import Refusal, tr
from cogs.club.messages import report_notice
from cogs.common.announce import to_log_channel
from cogs.core.context import Context
from cogs.core.dispatch import serve
from cogs.core.message import Answer
from cogs.core.request import MemberRequest


def report_menu(ctx: Context) -> app_commands.ContextMenu:
    @app_commands.context_menu(name="Report to the club")
    @app_commands.guild_only()
    async def report(interaction: Interaction, message: discord.Message) -> None:
        request = MemberRequest(ctx, interaction)
        await serve(request, partial(_report, request, message))

    return report


async def _report(request: MemberRequest, message: discord.Message) -> Answer:
    club, reporter, author = request.server, request.user, message.author
    if author.bot:
        raise Refusal(
            "Only a member's message can be reported. For a hand, tell an admin its number."
        )
    words = " ".join(message.content.split())
    words = words if len(words) <= LONGEST_REASON else f"{words[: LONGEST_REASON - 1]}…"
    entry = Entry("report", reporter, request.now, words, author.id, detail=message.jump_url)
    entry = await request.club.log.report(club, entry)
    names = await request.names([author.id])
    async with request.for_everyone():
        notice = report_notice(entry, names)
    if await to_log_channel(request, notice):
        return tr("Thank you. The admins have it, and only they can see who reported it.")
    return tr(
        "Thank you. It is in the club's log, which only admins can read. The club has no log"
        " channel that I can post in, so if it is urgent, tell an admin too."
    )
