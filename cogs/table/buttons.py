"""Buttons for one's seat and one's match, and the host's for the table."""

from bot.table import commands as c
from bot.text.refusal import Refusal
from cogs.common import seats
from cogs.common.submit import submit_click
from cogs.core.buttons import Click, Handlers
from cogs.core.dispatch import Answer
from cogs.core.message import Message, once_more
from cogs.core.presses import (
    AbandonPress,
    AtBlindPress,
    AutoTopUpPress,
    ClosePress,
    ComputersPress,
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

_HOST_COMMANDS = {"start": c.Start, "pause": c.Pause, "resume": c.Resume, "bomb": c.CallBombPot}
_SEAT_COMMANDS = {
    "join": c.Join,
    "substitute": c.Substitute,
    "back": c.ComeBack,
    "rebuy": c.Rebuy,
    "topup": c.TopUp,
    "take-off": c.TakeOffExcess,
}


@HANDLERS.of(MenuPress)
async def _more(click: Click[MenuPress]) -> Answer:
    return _menu(click)


@HANDLERS.of(SitInPress)
async def _sit_in(click: Click[SitInPress]) -> Answer:
    verb = click.press.verb
    return await (_post(click) if verb == "post" else _seat(click, _SEAT_COMMANDS[verb]()))


async def _post(click: Click[SitInPress]) -> Answer:
    view, sure = click.table.view(click.user), click.press.confirmed
    if not sure and view.own and view.own.waiting and 0 < view.own.stack <= view.stakes.big_blind:
        question = f"Post all your **{view.own.stack:,}** as a big blind?"
        return once_more(question, "Yes, post it", click.press)
    return await _answer(click, c.PostBlind())


@HANDLERS.of(LeavePress)
async def _leave(click: Click[LeavePress]) -> Answer:
    if not click.press.confirmed and private.holds_live_hand(click.table.view(click.user)):
        question = "Leave the table? Your hand is folded, and what you have bet stays in the pot."
        return once_more(question, "Yes, fold and leave", click.press)
    return await _answer(click, c.Leave())


@HANDLERS.of(SitOutPress)
async def _sit_out(click: Click[SitOutPress]) -> Answer:
    view = click.table.view(click.user)
    if not click.press.confirmed and view.tournament and private.holds_live_hand(view):
        question = "Sit out now? Your hand is folded, and what you have bet stays in the pot."
        return once_more(question, "Yes, fold and sit out", click.press)
    return await _answer(click, c.SitOut())


@HANDLERS.of(StraddlePress)
async def _straddle(click: Click[StraddlePress]) -> Answer:
    view, press = click.table.view(click.user), click.press
    asks = press.wanted and not press.confirmed
    if asks and view.own and view.intent and (view.intent.straddle or 0) >= view.own.stack > 0:
        return once_more(f"Straddle for all your **{view.own.stack:,}**?", "Yes, straddle", press)
    return await _seat(click, c.Straddle(press.wanted))


@HANDLERS.of(AtBlindPress)
async def _until_blind(click: Click[AtBlindPress]) -> Answer:
    answer = await submit_click(click, c.UntilBlind(click.press.then))
    return await click.instead(_menu(click, answer))


@HANDLERS.of(AutoTopUpPress)
async def _keep_topped_up(click: Click[AutoTopUpPress]) -> Answer:
    answer = await submit_click(click, c.KeepToppedUp(click.press.wanted))
    return await click.instead(_menu(click, answer))


@HANDLERS.of(NextGamePress)
async def _pick_game(click: Click[NextGamePress]) -> None:
    await submit_click(click, c.PickGame(click.press.game))


@HANDLERS.of(ReadyPress)
async def _ready(click: Click[ReadyPress]) -> Answer:
    try:
        answer = await _seat(click, c.Ready(click.press.terms))
    except Refusal as refusal:
        # The answer to Join is never edited, so its Ready goes stale when the next friend joins.
        view = click.table.view(click.user)
        if view.match and may_get_ready(view) and view.match.terms != click.press.terms:
            return terms_message(view, view.match, sentence(str(refusal)))
        raise
    match = click.table.view().match
    return answer if match and match.rules["wager"] else None


@HANDLERS.of(PartnerPress)
async def _partner(click: Click[PartnerPress]) -> Answer:
    if click.press.verb == "ask":
        return partner_choice(click.table.view(click.user))
    partner = click.press.partner if click.press.verb == "choose" else None
    return await click.instead(await submit_click(click, c.ChoosePartner(partner)))


@HANDLERS.of(AbandonPress)
async def _abandon(click: Click[AbandonPress]) -> Answer:
    return await submit_click(click, c.AbandonMatch())


@HANDLERS.of(HostPress)
async def _host(click: Click[HostPress]) -> Answer:
    answer = await submit_click(click, _HOST_COMMANDS[click.press.verb]())
    # A click on the table itself is answered by the table's changing.
    return answer if click.private else None


@HANDLERS.of(ClosePress)
async def _close(click: Click[ClosePress]) -> Answer:
    if hands := click.press.after_hands:
        return await submit_click(click, c.CallLastHands(hands))
    if not click.press.confirmed:
        question = "Close the table, once any hand is over, and pay everyone out?"
        return once_more(question, "Yes, close it", click.press)
    return await _answer(click, c.Close())


@HANDLERS.of(SplitPress)
async def _split(click: Click[SplitPress]) -> Answer:
    game, channel = click.press.game, click.chosen_channel
    return await split(click.ctx, click.table, click.interaction, game, channel)


@HANDLERS.of(ComputersPress)
async def _computers(click: Click[ComputersPress]) -> Answer:
    news = ""
    if click.press.verb == "add":
        await submit_click(click, c.AddComputer(click.press.level))
        if not click.private:
            return None  # A click on the table itself is answered by the table's changing.
    elif click.press.verb == "remove":
        news = await submit_click(click, c.RemoveComputer())
    return await click.instead(computers_panel(click.table.view(click.user), news))


def _menu(click: Click[TablePress], news: str = "") -> Message:
    view = click.table.view(click.user)
    hosts, in_server = click.asker.may_host(view.host), bool(click.interaction.guild_id)
    return seat_menu(view, hosts, in_server, sentence(news), click.table.stands_in(click.user))


async def _seat(click: Click[TablePress], command: c.Command) -> Answer:
    return await seats.request(click.ctx, click.table, click.interaction, command)


async def _answer(
    click: Click[SitInPress | LeavePress | SitOutPress | ClosePress], command: c.Command
) -> Answer:
    """After a yes, it takes the question's place."""
    answer = await submit_click(click, command)
    return await click.instead(answer) if click.press.confirmed else answer
