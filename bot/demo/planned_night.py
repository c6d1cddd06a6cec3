"""The demo's planned night: a weekly card that friends have answered, and the visitor hosts."""

import simcord

from bot.demo.places import Places
from bot.demo.server import Server

_ANSWERS = {
    "In": ("Ann", "Ben", "Chloe", "Dev", "Esme", "Femi", "Gus"),
    "Maybe": ("Hana", "Ivo"),
    "Out": ("Jo",),
}
_PLAYABLE = 3
"""Friends whom the visitor can be."""


async def set_up_night(server: Server, game: str, zone: str) -> Places:
    visitor, channel = await server.invite_visitor("Visitor", admin=True), server.channel
    await visitor.slash(server.add_channel("admins"), "club settings", time_zone=zone)
    night = {"when": "next fri 8pm", "name": server.label("Friday night poker"), "repeat": "weekly"}
    await visitor.slash(channel, "night plan", game=game, **night)
    card, friends = channel.history()[-1], list[simcord.MemberActor]()
    for answer, names in _ANSWERS.items():
        for name in names:
            friends.append(await server.invite_visitor(name))
            await friends[-1].click(card, label=server.label(answer))
    server.dismiss_private_messages()
    return Places(server, [visitor, *friends[:_PLAYABLE]], [channel])
