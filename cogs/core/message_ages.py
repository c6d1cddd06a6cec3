"""How old a message is, by a clock that nobody can set."""

import asyncio

import discord

TOO_MANY_OLD_EDITS = 30046
_EDITABLE_FOR = 59 * 60
"""Discord caps edits to messages over an hour old. Its refusal is a 429, which discord.py would
wait out five times."""


def monotonic() -> float:
    return asyncio.get_running_loop().time()


def too_old_to_edit(message: int, posted_at: float | None) -> bool:
    """`posted_at` is by `monotonic`, and is None for a message from before the last restart."""
    if posted_at is None:
        age = discord.utils.utcnow() - discord.utils.snowflake_time(message)
        return age.total_seconds() > _EDITABLE_FOR
    return monotonic() - posted_at > _EDITABLE_FOR
