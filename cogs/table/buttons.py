"""Buttons for one's seat and one's match, and the host's for the table."""

from bot.games.catalog import GAMES
from bot.table import commands as c
from bot.table.player import Player
from bot.text.phrases import Refusal, tr
from cogs.common.submit import submit, submit_and_offer, submit_seat
from cogs.core import button_presses as presses
from cogs.core.click_router import Click, Handlers
from cogs.core.message import Answer, Message, once_more, rows
from cogs.core.next_steps import with_steps
from cogs.core.request import MemberRequest
from cogs.core.text import sentence
from cogs.live.messages import private
from cogs.live.messages.dealers_choice import all_games
from cogs.live.messages.match import may_get_ready, terms_message
from cogs.live.messages.seat_status import prompts, seat_line
from cogs.table.forms import AT_BLIND, seat_form, top_up_form
from cogs.table.messages import computers_panel, host_menu, partner_choice, seat_menu, takes_part
from cogs.table.split import add_table, split

HANDLERS = Handlers()

_HOST_COMMANDS = {"start": c.Start, "pause": c.Pause, "resume": c.Resume, "bomb": c.CallBombPot}
_SEAT_COMMANDS = {
    "join": c.Join,
    "substitute": c.Substitute,
    "back": c.ComeBack,
    "rebuy": c.Rebuy,
    "take-off": c.TakeOffExcess,
}


@HANDLERS.of(presses.MenuPress)
async def _more(click: Click[presses.MenuPress]) -> Answer:
    return _menu(click)


@HANDLERS.of(presses.HostMenuPress)
async def _host_tools(click: Click[presses.HostMenuPress]) -> Answer:
    return _host_menu(click)


@HANDLERS.of(presses.SitInPress)
async def _sit_in(click: Click[presses.SitInPress]) -> Answer:
    verb = click.press.verb
    if verb == "topup":
        return await submit_seat(click, c.TopUpTo(str(click.table.view().stakes.usual_buyin)))
    return await (_post(click) if verb == "post" else submit_seat(click, _SEAT_COMMANDS[verb]()))


async def _post(click: Click[presses.SitInPress]) -> Answer:
    view, sure = click.table.view(click.user), click.press.confirmed
    if not sure and view.own and view.own.waiting and 0 < view.own.stack <= view.stakes.big_blind:
        question = tr("Post all your **{chips}** as a big blind?", chips=view.own.stack)
        return once_more(question, tr("Yes, post it"), click.press)
    return await submit(click, c.PostBlind())


@HANDLERS.of(presses.LeavePress)
async def _leave(click: Click[presses.LeavePress]) -> Answer:
    own = click.table.table_of(click.user).view(click.user)
    if not click.press.confirmed and private.holds_live_hand(own):
        question = tr(
            "Leave the table? Your hand is folded, and what you have bet stays in the pot."
        )
        return once_more(question, tr("Yes, fold and leave"), click.press)
    return await submit_and_offer(click, c.Leave())


@HANDLERS.of(presses.SitOutPress)
async def _sit_out(click: Click[presses.SitOutPress]) -> Answer:
    view = click.table.table_of(click.user).view(click.user)
    if not click.press.confirmed and view.tournament and private.holds_live_hand(view):
        question = tr("Sit out now? Your hand is folded, and what you have bet stays in the pot.")
        return once_more(question, tr("Yes, fold and sit out"), click.press)
    return await submit_and_offer(click, c.SitOut())


@HANDLERS.of(presses.StraddlePress)
async def _straddle(click: Click[presses.StraddlePress]) -> Answer:
    view, press = click.table.view(click.user), click.press
    asks = press.wanted and not press.confirmed
    if asks and view.own and (view.straddle or 0) >= view.own.stack > 0:
        question = tr("Straddle for all your **{chips}**?", chips=view.own.stack)
        return once_more(question, tr("Yes, straddle"), press)
    return await submit_seat(click, c.Straddle(press.wanted))


@HANDLERS.of(presses.TopUpPress)
async def _top_up(click: Click[presses.TopUpPress]) -> Answer:
    if not click.opens_form:
        return await submit_seat(click, c.TopUpTo(click.filled_in["to"]))
    click.table.require_seat(click.user)
    await click.open_form(top_up_form(click.table.view(click.user)))
    return None


@HANDLERS.of(presses.CancelTopUpPress)
async def _cancel_top_up(click: Click[presses.CancelTopUpPress]) -> Answer:
    return _menu(click, await submit(click, c.TopUpTo(None)))


@HANDLERS.of(presses.SeatFormPress)
async def _standing_choices(click: Click[presses.SeatFormPress]) -> Answer:
    table = click.table
    table.require_seat(click.user)
    view = table.view(click.user)
    if click.opens_form:
        await click.open_form(seat_form(view))
        return None
    assert view.intent is not None
    tops_up, then = bool(click.filled_in["tops_up"]), AT_BLIND[click.filled_in["at_blind"]]
    await table.check(c.UntilBlind(then), click.asker)
    if tops_up != view.intent.tops_up:
        await submit(click, c.KeepToppedUp(tops_up))
    # This goes last, since it may take them off the table at once.
    if then != view.intent.at_blind:
        await submit(click, c.UntilBlind(then))
    if not table.seats(click.user):
        return await with_steps(click, table, tr("You've left the table."), [c.Join()])
    return _menu(click, tr("Saved."))


@HANDLERS.of(presses.NextGamePress)
async def _pick_game(click: Click[presses.NextGamePress]) -> None:
    await submit(click, c.PickGame(click.press.game))


@HANDLERS.of(presses.ListedGamePress)
async def _pick_from_the_list(click: Click[presses.ListedGamePress]) -> Answer:
    await submit(click, c.PickGame(click.press.game))
    return await click.instead(tr("You pick {game}.", game=GAMES[click.press.game].name))


@HANDLERS.of(presses.AllGamesPress)
async def _all_games(click: Click[presses.AllGamesPress]) -> Answer:
    view = click.table.view()
    await click.table.check(c.PickGame(view.choice.fitting[0] if view.choice else ""), click.asker)
    assert view.choice is not None
    return all_games(view, view.choice)


@HANDLERS.of(presses.ReadyPress)
async def _ready(click: Click[presses.ReadyPress]) -> Answer:
    try:
        answer = await submit_seat(click, c.Ready(click.press.terms))
    except Refusal as refusal:
        # The answer to Join is never edited, so its Ready goes stale when the next friend joins.
        view = click.table.view(click.user)
        if view.match and may_get_ready(view) and view.match.terms != click.press.terms:
            return terms_message(view, view.match, sentence(str(refusal)))
        raise
    match = click.table.view().match
    return answer if match and match.wager else None


@HANDLERS.of(presses.PartnerPress)
async def _partner(click: Click[presses.PartnerPress]) -> Answer:
    if click.press.verb == "ask":
        return partner_choice(click.table.view(click.user))
    partner = click.press.partner if click.press.verb == "choose" else None
    return await submit(click, c.ChoosePartner(partner))


@HANDLERS.of(presses.AbandonPress)
async def _abandon(click: Click[presses.AbandonPress]) -> Answer:
    return await submit(click, c.AbandonMatch())


@HANDLERS.of(presses.WinnersStayPress)
async def _winners_stay(click: Click[presses.WinnersStayPress]) -> Answer:
    answer = await submit(click, c.WinnersStay(click.press.wanted))
    return _host_menu(click, answer) if click.press.from_menu else answer


@HANDLERS.of(presses.HostPress)
async def _host(click: Click[presses.HostPress]) -> Answer:
    answer = await submit(click, _HOST_COMMANDS[click.press.verb]())
    # A click on the table itself is answered by the table's changing.
    return _host_menu(click, answer) if click.private or not click.in_server else None


@HANDLERS.of(presses.ClosePress)
async def _close(click: Click[presses.ClosePress]) -> Answer:
    if hands := click.press.after_hands:
        return _host_menu(click, await submit(click, c.CallLastHands(hands)))
    if not click.press.confirmed:
        question = tr("Close the table? Any hand is finished first, and then everyone is paid out.")
        return once_more(question, tr("Yes, close it"), click.press)
    return await submit_and_offer(click, c.Close())


@HANDLERS.of(presses.SplitPress)
async def _split(click: Click[presses.SplitPress]) -> Answer:
    return await split(click, click.press.game, click.chosen_channel)


@HANDLERS.of(presses.TablesPress)
async def _tables(click: Click[presses.TablesPress]) -> Answer:
    match click.press.verb:
        case "mine":
            if takes_part(view := click.table.view(click.user)):
                return Message(seat_line(view), rows(prompts(view)))
            return await with_steps(click, click.table, tr("You're not at any table."), [c.Join()])
        case "move":
            return await submit_seat(click, c.ChangeTable())
        case "add":
            return await add_table(click)
        case "merge":
            return await submit(click, c.Merge())
        case "close-all" if click.press.confirmed:
            return await submit_and_offer(click, c.CloseAll(), click.table.home)
        case "close-all":
            question = tr(
                "Close every table? Each finishes its hand, and then everyone is paid out."
            )
            return once_more(question, tr("Yes, close them"), click.press)


@HANDLERS.of(presses.ComputersPress)
async def _computers(click: Click[presses.ComputersPress]) -> Answer:
    news = ""
    if click.press.verb == "add":
        await submit(click, c.AddComputer(click.press.level))
        if not click.private:
            return None  # A click on the table itself is answered by the table's changing.
    elif click.press.verb == "remove":
        news = await submit(click, c.RemoveComputer())
    return computers_panel(click.table.view(click.user), news)


@HANDLERS.of(presses.AllowPress)
async def _allow(click: Click[presses.AllowPress]) -> Answer:
    member = click.press.member
    name = (await click.club.members.names(click.table.server, [member])).get(member)
    return await submit(click, c.Allow(Player(member, *(name or (tr("That member"), "")))))


@HANDLERS.of(presses.ShowTablePress)
async def _show_table(click: Click[presses.ShowTablePress]) -> Answer:
    return bring_down(click)


def bring_down(request: MemberRequest) -> Answer:
    table = request.table
    request.ctx.live.repost(table.id)
    table.refresh()
    return tr("I'm bringing the table to the bottom of the channel.")


def _menu(click: Click[presses.TablePress], news: str = "") -> Message:
    view = click.table.view(click.user)
    hosts, stands_in = click.asker.may_host(view.host), click.table.stands_in(click.user)
    return seat_menu(view, hosts, click.in_server, news, stands_in)


def _host_menu(click: Click[presses.TablePress], news: str = "") -> Answer:
    """Anyone else, such as a player who ends a pause, gets only the news."""
    view = click.table.view(click.user)
    hosts = click.asker.may_host(view.host)
    if hosts or click.table.stands_in(click.user):
        return host_menu(view, hosts, news)
    return news or _menu(click, tr("You're no longer the host."))
