"""How `fixtures/schema-7.json` was written: the release opens its own database, and is asked.

    mkdir /tmp/release && git archive 63d0479 | tar -x -C /tmp/release
    PYTHONPATH=/tmp/release python tests/store/record_schema_7.py

It runs only against that commit, whose modules it imports. Each part of the record starts from a
fresh copy of the database, and is a list of steps with the release's answers.
"""

import asyncio
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from schema_7 import DATABASE, PLAYERS, RECORD, audit, reopened
from write_schema_7 import typed

_DOWNTIME = 120


def query(sql):
    with closing(sqlite3.connect(f"{DATABASE.as_uri()}?immutable=1", uri=True)) as sqlite:
        return sqlite.execute(sql).fetchall()


class Recorder:
    def __init__(self, club):
        self.club, self.steps = club, []

    def session(self, channel):
        return self.club.room.env.bot.desk.registry.at(self.club.channels[channel].id)

    async def ask(self, channel, name, command, /, **options):
        step = [channel, name, command, options]
        self.steps.append({"step": step, **await self.club.take(*step)})

    async def do(self, channel, name, command, options):
        """A step whose answer is not kept, since what follows from it is."""
        self.steps.append({"step": [channel, name, command, options]})
        await self.club.take(channel, name, command, options)

    async def see_new_hand(self, channel):
        """Without its seal, which is random."""
        await self.ask(channel, "Root", "table show")
        self.steps[-1]["lines"] = [line for line in self.steps[-1]["lines"] if "seal" not in line]

    async def count_chips(self, channel):
        self.steps.append({"channel": channel, "chips": await self.club.chips(channel)})

    async def finish(self, channel, shove=False):
        session = self.session(channel)
        number = session.hand.number
        while session.hand.number == number and session.hand.decisions:
            name, command, options = typed(before := session.hand)
            raises = shove and before.decisions[0].option("bet", "raise")
            await self.do(channel, name, "allin" if raises else command, options)
            assert session.hand is not before, self.steps[-1]
        return number

    async def tables(self):
        await self.ask("lounge", "Root", "table list")
        for channel, names in PLAYERS.items():
            if session := self.session(channel):
                await self.ask(channel, "Root", "table show")
                if session.table.tournament:
                    await self.ask(channel, names[0], "tournament status")
                for seat in session.table.people if session.hand else ():
                    await self.ask(channel, seat.player.name, "cards")

    async def old_hands(self):
        finished = query("SELECT table_id, number, deal FROM hands WHERE status = 'finished'")
        long = self.club.channels["long"].id
        ((skipped,),) = query(f"SELECT id FROM tables WHERE channel = {long}")
        for table, number, deal in finished:
            names = [player["name"] for player in json.loads(deal)["players"]]
            for channel in ("cash", "goat-over", "won", "gone"):
                if table != skipped and PLAYERS[channel][0] in names:
                    await self.ask(
                        "lounge", PLAYERS[channel][0], "hand", number=number, public=True
                    )
                    await self.ask("lounge", PLAYERS[channel][0], "verify", number=number)
                    break
        for number in (1, 3):
            await self.ask("lounge", "Ben", "hand", number=number)
        await self.ask("lounge", "Visitor", "verify", number=1)
        for name in ("Ada", "Cleo", "Finn", "Hugo", "Olga", "Jon"):
            await self.ask("lounge", name, "history")
            await self.ask("lounge", name, "history", export="phh")

    async def club_life(self):
        for command in ("club settings", "stakes list", "club log"):
            await self.ask("lounge", "Mandy", command)
        for _ in range(2):
            await self.ask("lounge", "Mandy", "tap", label="Older", private=True)
        for options in ({}, {"by": "week"}, {"by": "season"}, {"by": "ever"}, {"season": 1}):
            await self.ask("lounge", "Ada", "leaderboard", **options)
        await self.ask("lounge", "Ada", "leaderboard", by="ever", game="goat")
        for name in ("Ada", "Cleo", "Dara", "Finn", "Gwen", "Hugo"):
            await self.ask("lounge", name, "stats")
        for name in ("Ada", "Ben", "Poe", "Rufus"):
            await self.ask("lounge", name, "bankroll")
        for name in ("Lim", "Dev"):
            await self.ask("lounge", name, "account limit")
        for channel in ("cash", "goat-over", "won", "gone", "holdem", "goat"):
            await self.ask(channel, "Root", "recap")
        await self.ask("lounge", "Root", "recap", of="tonight")
        for name in ("Breda", "Rufus", "Egon"):
            await self.ask("choice", name, "table join")
        await self.ask("lounge", "Poe", "daily")
        await self.do("lounge", "Ada", "table open", {"game": "omaha"})
        await self.ask("lounge", "Ada", "table show")

    async def cash_hands(self):
        await self.do("pineapple", "Dina", "table resume", {})
        for channel in ("holdem", "omaha", "irish", "pineapple", "domino-poker", "twice", "slow"):
            number = await self.finish(channel)
            await self.count_chips(channel)
            await self.ask(channel, PLAYERS[channel][0], "verify", number=number)
        # The next hands show where the button was, and what each seat had asked for.
        for channel in ("holdem", "omaha", "irish", "irish", "rotation", "rotation"):
            await self.finish(channel)
            await self.count_chips(channel)
        await self.do("choice", "Yara", "table start", {})
        for channel in ("holdem", "omaha", "irish", "rotation", "choice"):
            await self.see_new_hand(channel)

    async def matches(self):
        await self.do("goat", "Jon", "table close", {})
        while self.session("goat"):
            await self.finish("goat")
        await self.count_chips("goat")
        await self.do("goat-lobby", "Pia", "tap", {"label": "Ready"})
        await self.count_chips("goat-lobby")
        await self.see_new_hand("goat-lobby")

    async def tournaments(self):
        await self.finish("tournament")
        await self.ask("tournament", "Olga", "tournament status")
        await self.do("tournament", "Rosa", "tournament register", {})
        while (session := self.session("tournament")) and session.hand.decisions:
            await self.finish("tournament", shove=True)
        if session:
            await self.ask("tournament", "Olga", "tournament status")
            self.steps.append({"wait": 61})
            await self.club.room.wait(61)
        assert not self.session("tournament")
        await self.count_chips("tournament")

    async def agreements(self):
        for name in ("Sia", "Tom"):
            await self.do("deal", name, "tap", {"label": "Accept"})
        await self.count_chips("deal")
        await self.do("postponed", "Kira", "tournament start", {})
        await self.ask("postponed", "Kira", "tournament status")
        await self.do("scheduled", "Vic", "tournament unregister", {})
        await self.count_chips("scheduled")


async def record():
    ((written,),) = query("SELECT max(at) FROM transfers")
    found = {"opened_at": written + _DOWNTIME}
    with TemporaryDirectory() as folder:
        found["audit"] = audit(Path(shutil.copy(DATABASE, folder)))
    shown = Recorder.tables, Recorder.old_hands, Recorder.club_life
    played = Recorder.cash_hands, Recorder.matches, Recorder.agreements, Recorder.tournaments
    for name, parts in (("shown", shown), ("played", played)):
        with TemporaryDirectory() as folder:
            async with reopened(Path(folder), found["opened_at"]) as club:
                recorder = Recorder(club)
                for part in parts:
                    await part(recorder)
        found[name] = recorder.steps
    return found


if __name__ == "__main__":
    text = json.dumps(asyncio.run(record()), ensure_ascii=False)
    RECORD.write_text(re.sub(r' ?(?={"(step|channel|wait|server)":)', "\n", text) + "\n", "utf-8")
