"""Buttons for one's seat, and the host's for the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.engine import bombs, choosing, hosting, seating
from bot.engine.view import HandView
from bot.games.catalog import View
from cogs import seats
from cogs.clicks.click import Click, Handlers
from cogs.commands.account import choose_dms
from cogs.desk import Answer
from cogs.hosting import as_host
from cogs.messages import private
from cogs.messages.menu import seat_menu
from cogs.messages.message import Message
from cogs.messages.text import sentence

_AT_BLIND: tuple[seating.AtBlind, ...] = ("", "sit out", "leave")


async def _host(request: Callable[..., Any], click: Click) -> Answer:
    answer = await as_host(click.desk, click.session, click.interaction, request)
    # A click on the table itself is answered by the table's changing.
    return answer if click.private else None


async def _menu(click: Click, news: str = "") -> Message:
    view = click.session.view(click.user)
    hosts, in_server = click.asker.may_host(view.host), bool(click.interaction.guild_id)
    return seat_menu(view, hosts, in_server, sentence(news), click.asker.stands_in)


async def _until_blind(click: Click) -> Answer:
    then = next((order for order in _AT_BLIND if order == click.press.topic), _AT_BLIND[0])
    answer = await click.session.change(seating.until_blind, click.user, then)
    return await click.instead(await _menu(click, answer))


async def _keep_topped_up(click: Click) -> Answer:
    answer = await click.session.change(
        seating.keep_topped_up, click.user, bool(click.press.amount)
    )
    return await click.instead(await _menu(click, answer))


async def _pick_game(click: Click) -> None:
    await click.session.change(choosing.pick, click.user, click.press.topic)


async def _hunt(click: Click) -> None:
    await click.session.hunt(click.user, click.press.hand)


async def _recalled(click: Click) -> HandView[View]:
    hand = await click.desk.history.recall(click.session.server, click.press.hand, click.user)
    return hand.view()


async def _ask_to_reveal(click: Click) -> Answer:
    return private.reveal_question(await _recalled(click), click.press)


async def _reveal(click: Click) -> Answer:
    """All of the hand, or the one piece at a place in it."""
    press, pieces = click.press, list[str]()
    if press.amount and (play := (await _recalled(click)).play).seat is not None:
        pieces = [play.players[play.seat].pieces[press.amount - 1]]
    answer = await click.session.reveal(click.user, tuple(pieces), press.hand)
    return await click.instead(Message(sentence(answer)))


async def _ask_to_close(click: Click) -> Answer:
    question = "Close the table, once any hand is over, and pay everyone out?"
    return private.once_more(question, "Yes, close it", click.press)


async def _close(click: Click) -> Answer:
    answer = await as_host(click.desk, click.session, click.interaction, hosting.close)
    return await click.instead(Message(sentence(answer)))


async def _last_hands(click: Click) -> Answer:
    desk, hands = click.desk, click.press.amount
    return await as_host(desk, click.session, click.interaction, hosting.close_after, hands)


async def _leave(click: Click) -> Answer:
    if private.holds_live_hand(click.session.view(click.user)):
        question = "Leave the table? Your hand is folded, and what you have bet stays in the pot."
        return private.once_more(question, "Yes, fold and leave", click.press)
    return await click.session.change(seating.leave, click.user)


async def _sit_out(click: Click) -> Answer:
    view = click.session.view(click.user)
    if view.tournament and private.holds_live_hand(view):
        question = "Sit out now? Your hand is folded, and what you have bet stays in the pot."
        return private.once_more(question, "Yes, fold and sit out", click.press)
    return await click.session.change(seating.sit_out, click.user)


async def _straddle(click: Click) -> Answer:
    view, wanted = click.session.view(click.user), bool(click.press.amount)
    if wanted and view.own and view.intent and (view.intent.straddle or 0) >= view.own.stack > 0:
        question = f"Straddle for all your **{view.own.stack:,}**?"
        return private.once_more(question, "Yes, straddle", click.press)
    return await seats.straddle(click.session, click.user, wanted)


async def _post(click: Click) -> Answer:
    view = click.session.view(click.user)
    if view.own and view.own.waiting and 0 < view.own.stack <= view.stakes.big_blind:
        question = f"Post all your **{view.own.stack:,}** as a big blind?"
        return private.once_more(question, "Yes, post it", click.press)
    return await click.session.change(seating.post_blind, click.user)


async def _confirmed(request: Callable[..., Any], click: Click) -> Answer:
    return await click.instead(Message(sentence(await click.session.change(request, click.user))))


async def _take_off(click: Click) -> Answer:
    return await seats.take_off(click.session, click.user)


async def _dms(click: Click) -> Answer:
    wanted = bool(click.press.amount)
    return await click.instead(await choose_dms(click.desk, click.interaction, wanted))


HANDLERS: Handlers = {
    "join": lambda click: seats.join(click.desk, click.session, click.interaction),
    "cards": lambda click: seats.show_cards(click.desk, click.session, click.interaction),
    "topup": lambda click: seats.top_up(click.desk, click.session, click.user),
    "back": lambda click: seats.come_back(click.desk, click.session, click.user),
    "straddle": _straddle,
    "straddle-sure": lambda click: seats.straddle(click.session, click.user, True),
    "leave": _leave,
    "leave-sure": partial(_confirmed, seating.leave),
    "sitout": _sit_out,
    "sitout-sure": partial(_confirmed, seating.sit_out),
    "take-off": _take_off,
    "post": _post,
    "post-sure": partial(_confirmed, seating.post_blind),
    "rebuy": lambda click: seats.rebuy(click.desk, click.session, click.user),
    "reveal": _ask_to_reveal,
    "reveal-sure": _reveal,
    "unsure": lambda click: click.instead(Message("Nothing was done.")),
    "more": _menu,
    "blind": _until_blind,
    "auto-topup": _keep_topped_up,
    "game": _pick_game,
    "rabbit": _hunt,
    "bomb": partial(_host, bombs.call),
    "last": _last_hands,
    "dms": _dms,
    "start": partial(_host, hosting.start),
    "pause": partial(_host, hosting.pause),
    "resume": partial(_host, hosting.resume),
    "close": _ask_to_close,
    "close-sure": _close,
}
