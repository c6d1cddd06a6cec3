"""What a refusal from Discord means, and what the operator can do about it."""

import discord

from bot.text.phrases import listed
from cogs.doctor.places import Place

NO_ACCESS, NO_PERMISSION = 50001, 50013
_SHUT_OUT = {
    10003: "The channel has been deleted.",
    20026: "Discord has flagged the bot as spam. Appeal at https://dis.gd/app-quarantine.",
    40003: "Discord says that the bot opens DMs too fast. Try again in ten minutes.",
    50007: "The owner's DMs are closed to the bot. Turn on Direct Messages in the server's Privacy"
    " Settings, and unblock the bot. A player with closed DMs gets their cards at the table.",
    50278: "The owner shares no server with the bot, or takes no DMs from one. Join its server,"
    " and turn on Direct Messages in that server's Privacy Settings.",
    160005: "The thread is locked. Unlock it, or use another.",
}
"""After these, nothing else would get through to the same place."""
_FILTERED = "The server's AutoMod blocked it. Exempt the bot's role under Server Settings, AutoMod."
_OTHERS = {
    20009: "Discord's filter took it for explicit content. Relax that filter for this place.",
    40005: "Discord finds the upload too large.",
    50083: "The thread has been archived. Post in it, and try again.",
    160006: "The server has as many active threads as Discord allows. Close some.",
    200000: _FILTERED,
    200001: _FILTERED,
    400001: "Discord has limited uploads in this server. Its owner can ask Discord's support why.",
}


def remedy(error: Exception, place: Place, *needed: str) -> str:
    """`needed` names the permissions that the refused request takes."""
    if not isinstance(error, discord.HTTPException):
        return "Check the network, and try again."
    if error.status >= 500:
        return "Discord is not answering properly. Try again in a few minutes."
    if known := (_SHUT_OUT | _OTHERS).get(error.code):
        return known
    if error.code in (NO_ACCESS, NO_PERMISSION) and place.parent:
        return allow(place, *needed)
    return f"Discord says: {error.text[:200] or 'no reason given'}"


def allow(place: Place, *needed: str) -> str:
    assert place.parent and place.own
    if place.own.is_timed_out():
        return "The bot has been timed out in this server. Remove its timeout."
    missing = place.missing(new_thread="Create Public Threads" in needed)
    names = listed(missing or needed or ["View Channel"])
    return f"Allow the bot {names} in #{place.parent.name}, under Edit Channel, Permissions."


def shuts_out(error: Exception) -> bool:
    """Of the refusal of a post, which by then has been tried without its picture or file."""
    if isinstance(error, discord.HTTPException):
        return error.code in (*_SHUT_OUT, NO_ACCESS, NO_PERMISSION)
    return True


def was_refused(error: Exception) -> bool:
    """If not, the request may have been carried out, and only its answer lost."""
    return isinstance(error, discord.HTTPException) and error.status < 500


def cause(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException):
        return "Discord did not answer"
    return f"HTTP {error.status}, code {error.code}" if error.code else f"HTTP {error.status}"
