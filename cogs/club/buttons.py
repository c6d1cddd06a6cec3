"""Admins' buttons: the pages of the log and the flags, a yes, and the end of a season."""

from contextlib import suppress

from bot.club.club import StoreError
from bot.club.seasons import ChipsAtTables, NewSurprises, Proposal
from bot.text.phrases import Refusal, tr
from cogs.club import confirming
from cogs.club.flag_messages import flags_page
from cogs.club.imports import read_nicknames
from cogs.club.messages import log_page
from cogs.club.season_messages import chips_still_out, crowning, season_question
from cogs.common.announce import announce
from cogs.core.button_presses import AdminPagePress, AdminYesPress, EndSeasonPress
from cogs.core.click_router import Click, Handlers
from cogs.core.heavy import StillWorking, heavy
from cogs.core.message import Answer, Message
from cogs.core.request import MemberRequest
from cogs.core.tokens import FAILURES

HANDLERS = Handlers()


async def read_log(request: MemberRequest, page: int = 0) -> Message:
    request.require_admin(tr("read the club's log"))
    entries, older = await request.club.log.page(request.server, page)
    users = {user for entry in entries for user in entry.users}
    return log_page(entries, await request.names(users), page, older)


async def read_flags(request: MemberRequest, page: int = 0) -> Message:
    request.require_admin(tr("see the club's flags"))
    if not request.settings.collusion_flags:
        raise Refusal(
            "Collusion flags are off in this club, so no hands are searched. To turn them on, use"
            " /club settings with collusion_flags set to True."
        )
    async with heavy(request):
        findings = await request.ctx.flags.find(request.server, request.now)
    users = {user for flag in findings.flags for user in flag.users}
    return flags_page(findings, await request.names(users), page)


async def end_season(request: MemberRequest, fresh_bankrolls: bool, reason: str) -> Answer:
    proposal = Proposal(request.interaction.id, fresh_bankrolls, reason, request.now)
    seasons = request.club.seasons
    try:
        async with heavy(request):
            ending = await seasons.propose(request.server, request.user, proposal)
    except ChipsAtTables as refusal:
        return _still_out(request, refusal)
    return season_question(ending, proposal.ticket)


@HANDLERS.of(AdminPagePress)
async def _page(click: Click[AdminPagePress]) -> Answer:
    read = {"log": read_log, "flags": read_flags, "nicknames": read_nicknames}[click.press.of]
    return await click.instead(await read(click, click.press.page))


@HANDLERS.of(AdminYesPress)
async def _go_ahead(click: Click[AdminYesPress]) -> None:
    ticket = click.press.question
    click.require_admin(tr("confirm that"))
    question = click.club.questions.take(ticket, click.server, click.user, click.now)
    try:
        outcome = await question.go_ahead(click)
    except (StoreError, StillWorking):
        # The admin is told to try again.
        click.club.questions.keep(ticket, question)
        raise
    await confirming.tell(click, outcome)


@HANDLERS.of(EndSeasonPress)
async def _decide_season(click: Click[EndSeasonPress]) -> Answer:
    press = click.press
    click.require_admin(tr("end a season") if press.ends else tr("decide when a season ends"))
    club, seasons = click.server, click.club.seasons
    if not press.ends:
        await seasons.withdraw(club, click.user, press.proposal, press.season)
        return await click.instead(tr("Season {season:d} goes on.", season=press.season))
    try:
        async with heavy(click):
            ending = await seasons.end(
                club, click.user, press.proposal, press.season, click.now, press.digest
            )
            story = await seasons.story(club, ending.season)
    except ChipsAtTables as refusal:
        return _still_out(click, refusal)
    except NewSurprises as changed:
        return await click.instead(season_question(changed.ending, press.proposal, str(changed)))
    # The club must hear of it even if the question can no longer be rewritten.
    with suppress(*FAILURES):
        await click.instead(tr("Season {season:d} has ended.", season=ending.season))
    async with click.for_everyone():
        await announce(click, crowning(story, await click.named(click.interaction.user)))
    return None


def _still_out(request: MemberRequest, refusal: ChipsAtTables) -> Message:
    """`/table close` refuses a tournament that has started, and a table that is closing."""
    playing_out = list(refusal.channels)
    for view in (table.view() for table in map(request.registry.at, refusal.channels) if table):
        if view.phase != "closing" and not (view.tournament and view.tournament.started):
            playing_out.remove(view.channel)
    return chips_still_out(refusal, playing_out)
