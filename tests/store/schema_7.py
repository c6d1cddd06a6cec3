"""The server in which `fixtures/schema-7.sqlite` was written, and the steps that are taken in it.

The release recorded its answers through this file too, so it imports only `tests.room`.
A step is `[channel, member, command, options]`, and the command `tap` presses a button.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch
from zlib import crc32

import discord

from tests.room import buttons, open_room, whole_text

DATABASE = Path(__file__).parent / "fixtures" / "schema-7.sqlite"
RECORD = DATABASE.with_suffix(".json")

PLAYERS = {
    "cash": ("Ada", "Ben", "Cleo"),
    "long": ("Dara", "Émile"),
    "goat-over": ("Finn", "Gwen"),
    "won": ("Hugo", "Iris", "Jude"),
    "cancelled": ("Ada", "Ben"),
    "gone": ("Cleo", "Zelda"),
    "rough": ("Poe", "Otto"),
    "postponed": ("Kira", "Liam"),
    "slow": ("Mona", "Nico"),
    "tournament": ("Olga", "Piet", "Quinn", "Rosa"),
    "holdem": ("Sven", "Tara", "Ugo", "Vera", "Wren"),
    "omaha": ("Xena", "Yuri", "Zane"),
    "irish": ("Abel", "Bria", "Cruz"),
    "pineapple": ("Dina", "Egon"),
    "domino-poker": ("Fay", "Gus"),
    "twice": ("Hana", "Ivo"),
    "split": ("Eli", "Fern", "Gil", "Hope", "Ines"),
    "goat": ("Jon", "Kay", "Lev", "Mia", "Ned"),
    "goat-lobby": ("Oona", "Pia"),
    "deal": ("Rex", "Sia", "Tom"),
    "scheduled": ("Uma", "Vic"),
    "rotation": ("Walt", "Xia"),
    "choice": ("Yara", "Zed"),
    "practice": ("Alma",),
    "paused": ("Bo", "Cass", "Dev"),
}
"""By channel."""
OTHERS = ("Root", "Mandy", "Visitor", "Queenie", "Rufus", "Breda", "Lim")
"""Root is an admin, Mandy has the manager role, and Visitor alone lacks the hosts' role."""
NAMES = tuple(dict.fromkeys(sum(PLAYERS.values(), OTHERS)))


class Club:
    def __init__(self, room):
        self.room, env = room, room.env
        self.guild = room.guild = env.create_guild("Game night", id=_id("server"))
        manage = discord.Permissions(manage_guild=True)
        self.roles = {
            name: self._pinned(f"role {name}", self.guild.create_role, name, permissions=rights)
            for name, rights in (("admins", manage), ("managers", None), ("hosts", None))
        }
        self.channels = {
            name: self._pinned(f"channel {name}", self.guild.create_text_channel, name)
            for name in (*PLAYERS, "lounge", "log")
        }
        self.members = {name: self._member(name) for name in NAMES}

    def _member(self, name):
        env = self.room.env
        user = self._pinned(name, env.create_user, f"{name.lower()}_", global_name=name)
        self._pinned(f"DMs of {name}", lambda: user.dm_channel)
        roles = {"Root": ["admins"], "Mandy": ["managers"], "Visitor": []}.get(name, ["hosts"])
        return self.guild.add_member(user, roles=[self.roles[role] for role in roles])

    def _pinned(self, key, create, *arguments, **options):
        """simcord would give it the next id, which depends on all that came before."""
        with patch.object(self.room.env.backend, "snowflake", return_value=_id(key)):
            return create(*arguments, **options)

    async def take(self, channel, name, command, options):
        """Returns the lines of the answer, and its file if that is text."""
        room, member = self.room, self.members[name]
        room.channel = self.channels[channel]
        if command == "tap":
            message = room.private(member)[-1] if options.get("private") else room.table
            labels = [label for label in buttons(message) if label.startswith(options["label"])]
            assert labels, f"#{channel} has no {options['label']} among {list(buttons(message))}"
            result = await room.click(member, labels[0], message)
        else:
            if "member" in options:
                options = options | {"member": self.members[options["member"]]}
            result = await member.slash(room.channel, command, **options)
        if command == "table show" or options.get("public"):
            return {"lines": lines(room.table)}
        answers = result.followups or [result.response]
        if answers[0] is None:
            return {"lines": []}
        answer = {"lines": lines(answers[0].message)}
        for file in answers[0].attachments:
            if file.filename.endswith((".json", ".phhs", ".csv")):
                answer["file"] = room.env.backend.cdn.get(file.url).decode("utf-8-sig")
        return answer

    async def chips(self, channel):
        names = PLAYERS[channel]
        held = await self.room.chips(*(self.members[name] for name in names))
        return {name: list(chips) for name, chips in zip(names, held, strict=True)}


def _id(key):
    return 1_200_000_000_000_000_000 + crc32(key.encode())


def lines(message):
    text = whole_text(message).replace("\u200b", "")
    return [*text.splitlines(), *(f"[{label}]" for label in buttons(message))]


def _same_order(deck):
    """So that a new hand's cards do not depend on how much randomness has been used."""
    deck.sort(key=lambda piece: sha256(str(piece).encode()).digest())


def _patient(env):
    """simcord gives a start five seconds whatever its `settle_timeout`, and on a busy machine the
    pictures of all these tables take longer."""
    settle = env._settle_internal
    return patch.object(env, "_settle_internal", lambda timeout=None, **rest: settle(**rest))


@asynccontextmanager
async def reopened(folder, at):
    """The bot, started at this time on a copy of the database."""
    path = folder / "homegame.db"
    async with open_room(path) as room:
        club = Club(room)
        await room.env.settle()
        await room.env.bot.close()
        shutil.copyfile(DATABASE, path)
        room.env.backend.advance_clock(at - room.env.now().timestamp())
        room.rng.shuffle = _same_order
        with _patient(room.env):
            await room.restart()
        yield club


def audit(path):
    command = [sys.executable, "-m", "bot.cli", "audit", "--json"]
    environment = os.environ | {
        "HOMEGAME_DATABASE": str(path),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    done = subprocess.run(command, env=environment, cwd=path.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)
