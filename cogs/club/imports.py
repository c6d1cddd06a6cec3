"""`/club import` and `/club nickname`, and the buttons of a preview."""

from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction

import discord
from discord.app_commands import Choice

from bot.club.club import StoreError
from bot.club.imports.files import require_small
from bot.club.imports.importing import Pending
from bot.club.imports.people import folded
from bot.club.members import Name
from bot.text.amounts import read_factor
from bot.text.phrases import Refusal, phrase, tr
from cogs.club.confirming import AdminOutcome, admit, announced, attempt, tell
from cogs.club.import_messages import PAGE, links_form, nickname_page, preview_message
from cogs.core.button_presses import ImportLinksPress, ImportPress
from cogs.core.click_router import Click, Handlers
from cogs.core.forms import chosen_users
from cogs.core.heavy import heavy
from cogs.core.message import Answer, Message
from cogs.core.request import MemberRequest
from cogs.core.text import plain, signed
from cogs.core.tokens import FAILURES

HANDLERS = Handlers()

_MOST_SUGGESTED = 25


async def show_preview(
    request: MemberRequest, file: discord.Attachment, multiplier: str | None
) -> Message:
    request.require_admin(tr("import games"))
    factor = read_factor(multiplier) if multiplier else Fraction(1)
    require_small(file.size)
    async with heavy(request):
        try:
            data = await file.read()
        except FAILURES:
            raise Refusal("Discord wouldn't give me that file. Please send it again.") from None
        upload = request.interaction.id, file.filename, data, factor
        pending = await request.club.imports.preview(
            request.server, request.entry("import"), *upload
        )
    return await _preview(request, pending)


async def take_back(request: MemberRequest, entry: int, reason: str) -> AdminOutcome:
    async with heavy(request):
        undoing = request.entry("undo", reason)._replace(amount=entry)
        done = await request.club.imports.undo(request.server, undoing)
    request.ctx.client.dispatch("deletion_unfinished")
    return await announced(request, done)


async def read_nicknames(request: MemberRequest, page: int = 0) -> Message:
    request.require_admin(tr("see the imported nicknames"))
    people = await request.club.imports.people(request.server)
    return nickname_page(people, await request.names(one.user for one in people), page)


async def link(request: MemberRequest, nickname: str, member: discord.User | None) -> None:
    """With no member, to nobody."""
    if member:
        await admit(request, member)
    entry = request.entry("nickname")._replace(user=member.id if member else 0)
    entry, person = await request.club.imports.link(request.server, entry, nickname)
    more = phrase(
        "That is {name}, with {net}.", name=plain(person.nickname), net=signed(person.net)
    )
    await tell(request, await announced(request, entry, lambda: more))


async def delete(request: MemberRequest, nickname: str) -> None:
    async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
        entry = asked.entry("nickname")
        entry = await asked.club.imports.delete(asked.server, entry, nickname, agreed)
        asked.ctx.client.dispatch("deletion_unfinished")
        return await announced(asked, entry)

    heading = tr("**Delete {name} from the imported games?**", name=plain(nickname))
    await attempt(request, heading, tr("Yes, delete"), act)


async def nicknames_like(request: MemberRequest, typed: str) -> list[Choice[str]]:
    with suppress(Refusal, StoreError):
        request.settings = await request.club.settings.of(request.server)
        people = await request.club.imports.people(request.server) if request.asker.admin else ()
        names = (name for one in people for name in one.nicknames if folded(typed) in folded(name))
        return [
            Choice(name=name, value=name) for name in sorted(names, key=folded)[:_MOST_SUGGESTED]
        ]
    return []


@HANDLERS.of(ImportPress)
async def _decide(click: Click[ImportPress]) -> Answer:
    pending, imports = _pending(click, click.press.ticket), click.club.imports
    if click.press.verb == "show":
        return await click.instead(await _preview(click, pending, click.press.page))
    if click.press.verb == "cancel":
        imports.drop(click.server)
        return await click.instead(tr("Nothing was imported."))
    async with heavy(click):
        for user in pending.chosen.keys() & pending.links.values():
            await click.club.members.admit(click.server, user, click.now, pending.chosen[user])
        entry = await imports.carry_out(click.server, click.entry("import"), pending.ticket)
    more = phrase("They count in `/leaderboard by:ever` and `/stats`, and no bankroll has moved.")
    await tell(click, await announced(click, entry, lambda: more))
    return None


@HANDLERS.of(ImportLinksPress)
async def _link(click: Click[ImportLinksPress]) -> Answer:
    pending, first = _pending(click, click.press.ticket), click.press.first
    if click.opens_form:
        await click.open_form(links_form(pending, first))
        return None
    chosen = chosen_users(click.interaction)
    if bots := [one.name for one in chosen.values() if one.bot]:
        raise Refusal("{name} is a bot, and can't be in the club.", name=bots[0])
    pending.chosen |= {user: Name(one.name, one.username) for user, one in chosen.items()}
    pending.links |= {int(place): int(user or 0) for place, user in click.filled_in.items()}
    return await click.instead(await _preview(click, pending, first // PAGE))


def _pending(request: MemberRequest, ticket: int) -> Pending:
    request.require_admin(tr("import games"))
    return request.club.imports.pending(request.server, request.user, ticket, request.now)


async def _preview(request: MemberRequest, pending: Pending, page: int = 0) -> Message:
    names = await request.names(map(pending.link_of, range(len(pending.preview.people))))
    return preview_message(pending, pending.chosen | names, page)
