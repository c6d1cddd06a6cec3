"""The demo's tournament: the visitor and 17 computers, at tables in threads under a lobby."""

from itertools import cycle, islice

from bot.demo.member import play_from_panel
from bot.demo.places import Places
from bot.demo.server import Server
from bot.players.levels import LEVELS

_PLAYERS = 18
_TERMS: dict[str, object] = {"name": "Friday Cup", "length": "20m", "practice": True}
_STEP, _MOST_STEPS = 0.5, 200
"""Simulated seconds, while the threads are made and the first hands are dealt."""


async def set_up_tournament(
    server: Server, game: str, players: int = _PLAYERS, **terms: object
) -> Places:
    """It starts by itself, as the last computer fills it."""
    lobby, visitor = (
        server.add_channel("tournament"),
        await server.invite_visitor("Visitor", admin=True),
    )
    await visitor.slash(lobby, "tournament open", game=game, seats=players, **(_TERMS | terms))
    await visitor.slash(lobby, "tournament register")
    for level in islice(cycle(LEVELS), players - 1):
        await visitor.slash(lobby, "table addbot", level=level)
    server.dismiss_private_messages()
    for _ in range(_MOST_STEPS):
        own = server.thread_seating(visitor, lobby)
        if own and (table := server.table(own)) and table.hand:
            await play_from_panel(visitor, own, server.language)
            return Places(server, [visitor], [lobby], seated_in=own)
        await server.env.advance_time(_STEP)
    raise TimeoutError("The demo's tournament has not dealt.")
