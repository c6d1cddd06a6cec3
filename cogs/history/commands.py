"""`/history`, `/hand` and `/verify`, and the buttons of past hands."""

from discord import app_commands

from bot.history.past_hands import Form, Recollection
from bot.text.phrases import Refusal, tr
from cogs.common.choices import choices
from cogs.common.hand_account import hand_account
from cogs.core.button_presses import ExportHandsPress, HistoryPress, MyHandsPress, PastHandPress
from cogs.core.click_router import Click, Handlers
from cogs.core.context import BaseCog
from cogs.core.dispatch import command
from cogs.core.heavy import heavy
from cogs.core.message import Answer, Message
from cogs.core.permissions import can_see, require_may_post
from cogs.core.request import MemberRequest
from cogs.history import messages, steps

HANDLERS = Handlers()

_FORMS = {
    "phh": "PHH, a hand history file for any game",
    "stars": "PokerStars-style text, for poker trackers",
}
_NUMBER = "The hand's number, as its table message and /history give it"


class HistoryCommands(BaseCog):
    @command("List your hands in this server, or export them", export="Send them as a file")
    @app_commands.choices(export=choices(_FORMS))
    @app_commands.guild_only()
    async def history(self, request: MemberRequest, export: str | None = None) -> Answer:
        return await (_export(request, export) if export else _page(request))

    @command(
        "Step through a finished hand, or post it for all to see",
        number=_NUMBER,
        public="Post what everyone saw of it in this channel",
    )
    @app_commands.guild_only()
    async def hand(self, request: MemberRequest, number: int, public: bool = False) -> Answer:
        if public:
            return await _publish(request, number)
        return await steps.hand_step(await _recall(request, number), 0, 0)

    @command("Check that a hand's deck was fixed before the deal", number=_NUMBER)
    @app_commands.guild_only()
    async def verify(self, request: MemberRequest, number: int) -> Answer:
        return messages.proof_message(await _recall(request, number))


async def _page(request: MemberRequest, number: int = 0) -> Message:
    entries, older = await request.ctx.history.page(request.server, request.user, number)
    return messages.history_page(entries, number, older)


async def _export(request: MemberRequest, form: str, skip: int = 0) -> Message:
    kind: Form = "stars" if form == "stars" else "phh"
    async with heavy(request):
        made = await request.ctx.history.export(request.server, request.user, kind, skip)
    return messages.export_message(made, kind, skip)


async def _recall(request: MemberRequest, number: int) -> Recollection:
    """For those who were dealt in, and those who could have watched."""
    hand = await request.ctx.history.recall(request.server, number, request.user)
    if hand.past.seat is None and not await can_see(request, hand.channel):
        raise Refusal("Hand {hand:d} was played in a channel that you can't see.", hand=number)
    return hand


async def _publish(request: MemberRequest, number: int) -> Answer:
    await _recall(request, number)
    require_may_post(request.interaction)
    public = await request.ctx.history.recall(request.server, number, None)
    # A command's first answer is private for good, so it comes before the public one.
    await request.say(
        tr("Hand {hand:d} is posted, with only the cards that everyone saw.", hand=number)
    )
    async with request.for_everyone():
        await request.post(hand_account(public, poster=request.interaction.user.display_name))
    return None


@HANDLERS.of(HistoryPress)
async def _turn_page(click: Click[HistoryPress]) -> Answer:
    return await click.instead(await _page(click, click.press.page))


@HANDLERS.of(MyHandsPress)
async def _from_the_menu(click: Click[MyHandsPress]) -> Answer:
    return await _page(click)


@HANDLERS.of(ExportHandsPress)
async def _export_more(click: Click[ExportHandsPress]) -> Answer:
    return await _export(click, click.press.file_form, click.press.skip)


@HANDLERS.of(PastHandPress)
async def _past_hand(click: Click[PastHandPress]) -> Answer:
    press = click.press
    if press.verb == "publish":
        return await _publish(click, press.hand)
    hand = await _recall(click, press.hand)
    if press.verb == "verify":
        return messages.proof_message(hand)
    if press.verb == "phh" or press.verb == "stars":
        return messages.hand_export(hand, press.verb)
    if press.verb == "match":
        return await click.instead(steps.match_sheet(hand, press.step, press.page))
    return await click.instead(await steps.hand_step(hand, press.step, press.page))
