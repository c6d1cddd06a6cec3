"""The buttons of the club's log, of an admin's yes, and of a member's break."""

from bot.club.club import StoreError
from cogs import admins, confirming
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, require_admin, server
from cogs.messages.message import Message


async def _log(click: Click) -> Answer:
    page = await admins.read_log(click.desk, click.interaction, click.press.amount)
    return await click.instead(page)


async def _go_ahead(click: Click) -> Answer:
    desk, interaction, ticket = click.desk, click.interaction, click.press.amount
    require_admin(interaction, "confirm that")
    question = desk.club.questions.take(ticket, server(interaction), click.user, desk.clock.now())
    try:
        outcome = await question.go_ahead(interaction)
    except StoreError:
        # The admin is told to try again.
        desk.club.questions.keep(ticket, question)
        raise
    await confirming.tell(desk, interaction, outcome, click.instead)
    return None


async def _take_break(click: Click) -> Answer:
    desk, club, seconds = click.desk, server(click.interaction), click.press.amount
    until = await desk.club.self_limits.take_break(club, click.user, seconds, desk.clock.now())
    await desk.registry.bar(club, click.user)
    forfeited = (await desk.club.self_limits.of_member(club, click.user)).forfeit
    kept = "" if forfeited else ", and your chips will be here"
    text = (
        f"You're on a break until <t:{until:.0f}:f>. Any hand that you are"
        f" in is yours to finish{kept}. Nobody else is told."
    )
    return await click.instead(Message(text))


HANDLERS: Handlers = {"log": _log, "admin-sure": _go_ahead, "break-sure": _take_break}
