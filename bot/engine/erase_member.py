"""Deletes a member's account beside live tables, which would otherwise write their name back."""

from dataclasses import replace

from bot.club.privacy import FORMER_MEMBER, Privacy
from bot.engine import waiting
from bot.engine.journal import Standing
from bot.engine.player import Player
from bot.engine.registry import Registry
from bot.engine.session import Session
from bot.text.refusal import Refusal


def require_free(lobby: Registry, server: int | None, user: int) -> None:
    """With no server, in any."""
    for session in lobby.open_in(server):
        if tie := _tie(session, user):
            raise Refusal(f"{tie} Then use /account delete again.")


async def forget(lobby: Registry, privacy: Privacy, server: int, user: int, at: float) -> None:
    """Every table of the server stands still for the one commit. `Privacy.finish` does the rest."""
    async with lobby.still(server) as sessions:
        require_free(lobby, server, user)
        alias = await privacy.erase(server, user, at)
        if alias is None:
            return
        for session in sessions:
            session.rewrite(_without(session, user, Player(alias, FORMER_MEMBER, FORMER_MEMBER)))
    for session in sessions:
        await session.stop_showing(user)


def _without(session: Session, user: int, stand_in: Player) -> Standing:
    """The news goes too."""
    table, hand = session.table, session.hand
    host = stand_in if table.host and table.host.id == user else table.host
    if hand and hand.deal.seat_of(user) is not None:
        players = tuple(stand_in if one.id == user else one for one in hand.deal.players)
        hand = replace(hand, deal=replace(hand.deal, players=players))
    return replace(table, host=host, news=(), forfeited=()), hand


def _tie(session: Session, user: int) -> str:
    table, hand = session.table, session.hand
    if table.tournament and table.tournament.structure and table.tournament.find(user):
        return "You're in a tournament that is still being played. Wait for it to end."
    if table.find(user):
        return "You're seated at a table. First leave it, with /table leave in its channel."
    if waiting.place(table, user) is not None:
        return "You're on a waiting list. First leave it, with /table leave in its channel."
    match = table.match
    playing = [*match.players, *match.substitutes.values()] if match else []
    if user in table.wagers or any(player.id == user for player in playing):
        return "You have a place in a match that is still being played. Wait for it to end."
    if hand and not hand.finished and hand.deal.seat_of(user) is not None:
        return "You were dealt into a hand that is still being played. Wait for it to end."
    if table.host and table.host.id == user:
        if table.tournament and table.tournament.structure:
            return "You host a tournament. First hand it over, with /table host in its channel."
        return "You host a table. First close it, with /table close in its channel."
    return ""
