"""Deletes a member's account beside live tables, which would otherwise write their name back."""

from contextlib import AsyncExitStack
from dataclasses import replace

from bot.club.privacy import FORMER_MEMBER, Privacy
from bot.engine.lobby import Lobby
from bot.engine.player import Player
from bot.engine.session import Session
from bot.engine.showing import finish
from bot.games.refusal import Refusal

_LAST_DM_WAIT = 3


def require_free(lobby: Lobby, server: int | None, user: int) -> None:
    """With no server, in any."""
    for session in lobby.open_in(server):
        if tie := _tie(session, user):
            raise Refusal(f"{tie} Then use /account delete again.")


async def forget(lobby: Lobby, privacy: Privacy, server: int, user: int, at: float) -> None:
    """Every table of the server stands still for the one commit. `Privacy.finish` does the rest."""
    async with AsyncExitStack() as still:
        # A split has its players at no table for a moment.
        await still.enter_async_context(lobby._opening)
        sessions = [session for session in lobby.tables() if session.server == server]
        for session in sessions:
            await still.enter_async_context(session._lock)
        require_free(lobby, server, user)
        alias = await privacy.erase(server, user, at)
        if alias is None:
            return
        for session in sessions:
            _rename(session, user, Player(alias, FORMER_MEMBER, FORMER_MEMBER))
    publishers = (session._showing._private.pop(user, None) for session in sessions)
    sending = [task for publisher in publishers if publisher and (task := publisher.stop())]
    await finish(sending, _LAST_DM_WAIT)


def _tie(session: Session, user: int) -> str:
    table, hand = session.table, session._hand
    if table.find(user):
        return "You're seated at a table. First leave it with /table leave."
    match = table.match
    playing = [*match.players, *match.substitutes.values()] if match else []
    if user in table.wagers or any(player.id == user for player in playing):
        return "You have a place in a match that is still being played. Wait for it to end."
    if hand and not hand.finished and hand.deal.seat_of(user) is not None:
        return "You were dealt into a hand that is still being played. Wait for it to end."
    if table.host and table.host.id == user:
        return "You host a table. First hand it over with /table host, or use /table close."
    return ""


def _rename(session: Session, user: int, stand_in: Player) -> None:
    """As the store has just done. News may hold any name that they ever had, so all of it goes."""
    table, hand = session.table, session._hand
    host = stand_in if table.host and table.host.id == user else table.host
    session._table = replace(table, host=host, news=())
    if hand and hand.deal.seat_of(user) is not None:
        players = tuple(stand_in if one.id == user else one for one in hand.deal.players)
        session._hand = replace(hand, deal=replace(hand.deal, players=players))
    if (session._table, session._hand) != (table, hand) and not session.closed:
        session.refresh()
