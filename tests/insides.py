"""The few inner names that tests through the real bot need, to make a large case a small one."""

import asyncio
import os

from bot.club import nights, privacy
from bot.history import data_export
from bot.store import secure_delete
from bot.table import state
from bot.table.commands import ChannelGone


def limit_export(monkeypatch, size):
    monkeypatch.setattr(data_export, "LARGEST", size)


def shred_in_small_steps(monkeypatch):
    monkeypatch.setattr(secure_delete, "_PAGES_A_READ", 4)
    monkeypatch.setattr(secure_delete, "_LONGEST_LOG", 2**16)


def give_up_on_readers_at_once(monkeypatch):
    monkeypatch.setattr(secure_delete, "_TRIES", 1)


def limit_erasure_batch(monkeypatch, rows):
    monkeypatch.setattr(privacy, "_BATCH", rows)


def limit_books_read_at_once(monkeypatch, rows):
    monkeypatch.setattr(nights, "_MOST_ROWS_AT_ONCE", rows)


def table_mark(server, user):
    return state.mark(server, user)


async def report_gone_twice_at_once(room, channel):
    """As the gateway's event and a refused edit may, before either has taken the lock."""
    table = room.env.bot.context.registry.at(channel.id)
    with room.env._bot_scope():
        both = asyncio.gather(*(table.submit(ChannelGone(channel.id)) for _ in range(2)))
    await both
    await room.env.settle()


async def picture_process(room):
    """The id of the one that would draw next, had the room no thread to draw in."""
    return await room.env.bot._picture_pool(os.getpid)
