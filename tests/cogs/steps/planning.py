"""Planning a night, reading its card and notices, and passing the days until it."""

import re
from datetime import UTC, datetime

import discord

from tests.room import said

MINUTE, HOUR, DAY = 60, 3600, 86400


def utc(*parts):
    return int(datetime(*parts, tzinfo=UTC).timestamp())


FRIDAY = utc(2026, 1, 2, 20)
"""A room begins on Thursday, at midnight."""


async def plan(room, host=None, when="fri 8pm", **options):
    answer = await room.do(host or room.ann, "night plan", when=when, **options)
    assert "is planned for" in answer, answer
    return cards(room, options.get("channel"))[-1]


def public(room, channel=None):
    return [one for one in (channel or room.channel).history() if one.author.bot]


def cards(room, channel=None):
    """Those that can still be answered."""
    return [one for one in public(room, channel) if room.read(one).offers("Maybe")]


def card(room):
    (only,) = cards(room)
    return room.read(only)


def now_reads(room, message):
    return room.read(next(one for one in public(room) if one.id == message.id))


def time_of(reading):
    return int(re.search(r"<t:(\d+):F>", reading)[1])


def replies(reading):
    return dict(re.findall(r"^\*\*(In|Maybe|Out) \([\d,]+\):\*\* (.*)", reading, re.MULTILINE))


async def answer(room, member, label):
    return said(await room.click(member, label, cards(room)[-1]))


async def calendar_file(room):
    return dict(said(await room.click(room.bob, "Calendar", cards(room)[-1])).files)["night.ics"]


def told(room, words):
    return [one for one in map(room.read, public(room)) if words in str(one)]


def pings(room, words="", kind="users"):
    """For each message with these words that was sent to ping anyone, whom Discord would ping."""
    sent = (r.json for r in room.env.http_requests if r.method == "POST" and "channels" in r.path)
    found = (body.get("allowed_mentions", {}) for body in sent if words in body.get("content", ""))
    return [set(map(int, allowed[kind])) for allowed in found if allowed.get(kind)]


def now(room):
    """By the bot's clock."""
    return room.env.now().timestamp() + room.clock.ahead


async def until(room, at):
    """The machine sleeps until just before, and the bot runs for the last minute and a second."""
    await room.sleep(max(0, at - MINUTE - now(room)))
    await room.wait(at + 1 - now(room))


async def offline_until(room, at):
    await room.env.bot.close()
    room.env.backend.advance_clock(at - now(room))
    await room.restart()


def events(room):
    return list(room.env.backend.get_guild(room.guild.id).scheduled_events.values())


async def deny(room, **permissions):
    """Takes these from every role that the bot has."""
    backend = room.env.backend
    guild = backend.get_guild(room.guild.id)
    lost = discord.Permissions(**permissions).value
    for role in (guild.id, *backend.get_member(guild.id, backend.bot_user.id).role_ids):
        backend.edit_role(guild.id, role, {"permissions": guild.roles[role].permissions & ~lost})
    await room.env.settle()
