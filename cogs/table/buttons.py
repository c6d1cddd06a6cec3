"""Buttons for one's seat and one's match, and the host's for the table."""

from collections.abc import Callable
from typing import Any

from bot.engine import bombs, choosing, computers, hosting, matchmaking, seating
from bot.text.refusal import Refusal
from cogs.common import seats
from cogs.common.hosting import as_host
from cogs.core.buttons import Click, Handlers
from cogs.core.dispatch import Answer
from cogs.core.message import Message, once_more
from cogs.core.presses import (
    AbandonPress,
    AtBlindPress,
    AutoTopUpPress,
    ClosePress,
    ComputersPress,
    Confirmable,
    HostPress,
    LeavePress,
    MenuPress,
    NextGamePress,
    PartnerPress,
    ReadyPress,
    SitInPress,
    SitOutPress,
    SplitPress,
    StraddlePress,
    TablePress,
)
from cogs.core.text import sentence
from cogs.live.messages import private
from cogs.live.messages.match import may_get_ready, terms_message
from cogs.table.messages import computers_panel, partner_choice, seat_menu
from cogs.table.split import split

HANDLERS = Handlers()

_HOST_REQUESTS: dict[str, Callable[..., Any]] = {
    "start": hosting.start,
    "pause": hosting.pause,
    "resume": hosting.resume,
    "bomb": bombs.call,
}


@HANDLERS.of(MenuPress)
async def _more(click: Click[MenuPress]) -> Answer:
    return _menu(click)


@HANDLERS.of(SitInPress)
async def _sit_in(click: Click[SitInPress]) -> Answer:
    ctx, session = click.ctx, click.session
    match click.press.verb:
        case "join":
            return await seats.join(ctx, session, click.interaction)
        case "substitute":
            return await seats.substitute(ctx, session, click.interaction)
        case "back":
            return await seats.come_back(ctx, session, click.user)
        case "post":
            return await _post(click)
        case "rebuy":
            return await seats.rebuy(ctx, session, click.user)
        case "topup":
            return await seats.top_up(ctx, session, click.user)
        case "take-off":
            return await seats.take_off(session, click.user)


async def _post(click: Click[SitInPress]) -> Answer:
    view, sure = click.session.view(click.user), click.press.confirmed
    if not sure and view.own and view.own.waiting and 0 < view.own.stack <= view.stakes.big_blind:
        question = f"Post all your **{view.own.stack:,}** as a big blind?"
        return once_more(question, "Yes, post it", click.press)
    return await _answer(click, await click.session.change(seating.post_blind, click.user))


@HANDLERS.of(LeavePress)
async def _leave(click: Click[LeavePress]) -> Answer:
    if not click.press.confirmed and private.holds_live_hand(click.session.view(click.user)):
        question = "Leave the table? Your hand is folded, and what you have bet stays in the pot."
        return once_more(question, "Yes, fold and leave", click.press)
    return await _answer(click, await click.session.change(seating.leave, click.user))


@HANDLERS.of(SitOutPress)
async def _sit_out(click: Click[SitOutPress]) -> Answer:
    view = click.session.view(click.user)
    if not click.press.confirmed and view.tournament and private.holds_live_hand(view):
        question = "Sit out now? Your hand is folded, and what you have bet stays in the pot."
        return once_more(question, "Yes, fold and sit out", click.press)
    return await _answer(click, await click.session.change(seating.sit_out, click.user))


@HANDLERS.of(StraddlePress)
async def _straddle(click: Click[StraddlePress]) -> Answer:
    view, press = click.session.view(click.user), click.press
    asks = press.wanted and not press.confirmed
    if asks and view.own and view.intent and (view.intent.straddle or 0) >= view.own.stack > 0:
        return once_more(f"Straddle for all your **{view.own.stack:,}**?", "Yes, straddle", press)
    return await seats.straddle(click.session, click.user, press.wanted)


@HANDLERS.of(AtBlindPress)
async def _until_blind(click: Click[AtBlindPress]) -> Answer:
    answer = await click.session.change(seating.until_blind, click.user, click.press.then)
    return await click.instead(_menu(click, answer))


@HANDLERS.of(AutoTopUpPress)
async def _keep_topped_up(click: Click[AutoTopUpPress]) -> Answer:
    answer = await click.session.change(seating.keep_topped_up, click.user, click.press.wanted)
    return await click.instead(_menu(click, answer))


@HANDLERS.of(NextGamePress)
async def _pick_game(click: Click[NextGamePress]) -> None:
    await click.session.change(choosing.pick, click.user, click.press.game)


@HANDLERS.of(ReadyPress)
async def _ready(click: Click[ReadyPress]) -> Answer:
    try:
        answer = await seats.ready(click.ctx, click.session, click.user, click.press.terms)
    except Refusal as refusal:
        # The answer to Join is never edited, so its Ready goes stale when the next friend joins.
        view = click.session.view(click.user)
        if view.match and may_get_ready(view) and view.match.terms != click.press.terms:
            return terms_message(view, view.match, sentence(str(refusal)))
        raise
    match = click.session.view().match
    return answer if match and match.rules["wager"] else None


@HANDLERS.of(PartnerPress)
async def _partner(click: Click[PartnerPress]) -> Answer:
    session, press = click.session, click.press
    if press.verb == "ask":
        return partner_choice(session.view(click.user))
    if press.verb == "choose":
        answer = await session.change(matchmaking.partner, click.user, press.partner)
    else:
        answer = await session.change(matchmaking.draw_partners, click.user, click.ctx.registry.rng)
    return await click.instead(answer)


@HANDLERS.of(AbandonPress)
async def _abandon(click: Click[AbandonPress]) -> Answer:
    return await click.session.change(matchmaking.abandon, click.user)


@HANDLERS.of(HostPress)
async def _host(click: Click[HostPress]) -> Answer:
    request = _HOST_REQUESTS[click.press.verb]
    answer = await as_host(click.ctx, click.session, click.interaction, request)
    # A click on the table itself is answered by the table's changing.
    return answer if click.private else None


@HANDLERS.of(ClosePress)
async def _close(click: Click[ClosePress]) -> Answer:
    ctx, press, interaction = click.ctx, click.press, click.interaction
    if hands := press.after_hands:
        return await as_host(ctx, click.session, interaction, hosting.close_after, hands)
    if not press.confirmed:
        question = "Close the table, once any hand is over, and pay everyone out?"
        return once_more(question, "Yes, close it", press)
    return await click.instead(await as_host(ctx, click.session, interaction, hosting.close))


@HANDLERS.of(SplitPress)
async def _split(click: Click[SplitPress]) -> Answer:
    game, channel = click.press.game, click.chosen_channel
    return await split(click.ctx, click.session, click.interaction, game, channel)


@HANDLERS.of(ComputersPress)
async def _computers(click: Click[ComputersPress]) -> Answer:
    news = ""
    if click.press.verb == "add":
        await click.session.change(computers.add, click.asker, click.press.level)
        if not click.private:
            return None  # A click on the table itself is answered by the table's changing.
    elif click.press.verb == "remove":
        news = await click.session.change(computers.remove, click.asker)
    return await click.instead(computers_panel(click.session.view(click.user), news))


def _menu(click: Click[TablePress], news: str = "") -> Message:
    view = click.session.view(click.user)
    hosts, in_server = click.asker.may_host(view.host), bool(click.interaction.guild_id)
    return seat_menu(view, hosts, in_server, sentence(news), click.asker.stands_in)


async def _answer(click: Click[Confirmable], answer: str) -> Answer:
    """After a yes, it takes the question's place."""
    return await click.instead(answer) if click.press.confirmed else answer
