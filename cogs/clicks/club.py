"""The buttons of the club's log, and of a member's break."""

from cogs import admins
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, server
from cogs.messages.message import Message


async def _log(click: Click) -> Answer:
    page = await admins.read_log(click.desk, click.interaction, click.press.amount)
    return await click.instead(page)


async def _take_break(click: Click) -> Answer:
    desk, club, seconds = click.desk, server(click.interaction), click.press.amount
    until = await desk.club.care.take_break(club, click.user, seconds, desk.clock.now())
    await desk.lobby.bar(club, click.user)
    text = (
        f"You're on a break until <t:{until:.0f}:f>. Any hand that you are"
        " in is yours to finish, and your chips will be here. Nobody else is told."
    )
    return await click.instead(Message(text))


HANDLERS: Handlers = {"log": _log, "break-sure": _take_break}
