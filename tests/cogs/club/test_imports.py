"""`/club import` and `/club nickname`."""

import csv
import json
import os
import re
from collections import Counter
from pathlib import Path
from random import Random

import discord
import pytest

from tests.cogs.steps.club import WHY, beat, board, confirm, delete, end_season, places
from tests.cogs.steps.database import meddle, query, traces
from tests.cogs.steps.files import attached
from tests.cogs.steps.limits import check_message
from tests.ledgers import ledger, zipped
from tests.room import buttons, said

ONE = ledger(("ANN", "a1", 700), ("Gus", "g1", -300), ("Queen Zelda", "zid77", -400))
TABLES = ("imported_games", "imported_results", "imported_names", "log")


async def send(room, data, name="ledger.csv", admin=None, **options):
    data = data.encode() if isinstance(data, str) else data
    return await room.do(admin or room.admin, "club import", file=(name, data), **options)


async def bring(room, data, **options):
    await send(room, data, **options)
    assert "Done" in await confirm(room, room.admin, "Import")


async def link(room, changes):
    """By nickname, on whichever page and form each is."""
    for label in [label for label in buttons(room.last_private(room.admin)) if "Link" in label]:
        form = await room.click(room.admin, label, room.last_private(room.admin))
        values = {}
        for field in form.modal["components"]:
            control, name = field["component"], field["label"].split(". ")[1]
            members = {str(one.id): one for one in (room.ann, room.bob, room.cy, room.admin)}
            chosen = [members[str(one["id"])] for one in control.get("default_values", ())]
            values[control["custom_id"]] = (
                [*filter(None, [changes[name]])] if name in changes else chosen
            )
        await room.admin.submit_modal(form, {key: who for key, who in values.items() if who})
    return room.answer(room.admin)


async def whole_board(room):
    lines = await board(room, by="ever")
    while "Next" in buttons(page := room.last_private(room.ann)):
        await room.click(room.ann, "Next", page)
        lines += places(room.answer(room.ann))
    return {line.split()[1]: int(line.split()[-1].replace(",", "")) for line in lines}


def stored(room):
    return [query(room, f"SELECT * FROM {table}") for table in TABLES]


async def test_a_hundred_ledgers_are_previewed_linked_imported_skipped_and_undone(room):
    ann, bob, cy, rng = room.ann, room.bob, room.cy, Random(1)
    await beat(room, ann, bob, 500)
    await room.do(cy, "bankroll")
    people, totals, weeks = ["Ann", "BOB", "Cyril", *(f"p{n}" for n in range(22))], Counter(), {}
    for week in range(100):
        coming = rng.sample(people, 8)
        nets = [rng.randint(-900, 900) for _ in coming[1:]]
        results = list(zip(coming, [-sum(nets), *nets], strict=True))
        totals.update(dict(results))
        # Cyril changes his nickname, and the others their device.
        rows = [
            (f"cyril{week % 3 or ''}", "c-1", net)
            if who == "Cyril"
            else (who, f"{who}-{week}", net)
            for who, net in results
        ]
        weeks[f"ledger_{week}.csv"] = ledger(*rows, week=week)
    before, chips = await whole_board(room), await room.chips(ann, bob, cy)

    preview = await send(room, zipped(weeks), "old.zip")
    check_message(room, room.last_private(room.admin))
    assert "Import 100 games?" in preview and "20 October 2023 to 12 September 2025" in preview
    assert "**25 players**" in preview and stored(room) == [[]] * 4
    cyrils = dict.fromkeys(("cyril", "cyril1", "cyril2"), cy)
    pages = await link(room, cyrils | {"BOB": None})
    await room.click(room.admin, "Next", room.last_private(room.admin))
    pages += await link(room, cyrils | {"BOB": None})
    assert re.search(r"Ann \S+ in \d+ games → \*\*ann\*\*", pages) and "→ **cy**" in pages
    assert "Done" in await confirm(room, room.admin, "Import")
    assert "imported 100 games" in room.read(room.posts[-1])

    wanted = dict(totals) | {"ann": totals.pop("Ann") + 500, "cy": totals.pop("Cyril"), "bob": -500}
    del wanted["Ann"], wanted["Cyril"]
    await room.restart()
    assert await whole_board(room) == wanted
    assert await board(room, by="season") == ["1. ann +500", "2. bob -500"]
    assert await room.chips(ann, bob, cy) == chips
    assert f"Imported: **{wanted['cy']:+,}**" in (await room.do(cy, "stats")).replace("−", "-")

    rows = stored(room)
    resaved = {f"copy of {name}": "\ufeff" + text.replace(",", ";") for name, text in weeks.items()}
    again = await send(room, zipped(resaved), "again.zip")
    assert "nothing new" in again and "100 games that were imported already" in again
    assert not buttons(room.last_private(room.admin)) and stored(room) == rows

    await end_season(room)
    assert "Done" in await room.do(room.admin, "club undo", entry=1, **WHY)
    assert "undone already" in await room.do(room.admin, "club undo", entry=1, **WHY)
    assert await whole_board(room) == before and stored(room)[:2] == [[], []]
    assert "hasn't played" in await room.do(cy, "stats") and traces(room, "p17") == []
    assert "→ **cy**" in await send(room, ledger(("Сирил", "c-1", 5), ("p1", "x", -5)))


@pytest.fixture
def texts():
    folder = os.environ.get("HOMEGAME_REAL_LEDGERS", "")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HOMEGAME_REAL_LEDGERS names no folder of ledgers; see docs/architecture.md")
    return {file.name: file.read_text(encoding="utf-8") for file in Path(folder).glob("*.csv")}


async def test_the_six_real_ledgers_import_to_their_own_sums(room, texts):
    people = []
    for row in (row for text in texts.values() for row in csv.DictReader(text.splitlines())):
        keys, net = {f"id {row['player_id']}", row["player_nickname"].lower()}, int(row["net"])
        for other in [one for one in people if one[0] & keys]:
            people.remove(other)
            keys, net = keys | other[0], net + other[1]
        people.append((keys, net))
    assert len(texts) == 6
    await bring(room, zipped(texts))
    shown = await whole_board(room)
    assert len(shown) == len(people)
    for name, net in shown.items():
        name = name.replace("\\", "").lower()
        assert [own for keys, own in people if name in keys] == [net]


async def test_the_preview_says_what_is_out_and_a_multiplier_scales_it(room):
    uneven = ledger(("a", "1", 1050), ("b", "2", -750))
    assert "“ledger.csv” doesn't sum to zero: it is out by +300" in await send(room, uneven)
    preview = await send(room, uneven, multiplier="0.01")
    assert "multiplied by 0.01" in preview and "rounded" in preview and "out by +3." in preview
    assert "Nothing was imported" in await confirm(room, room.admin, "Cancel")
    assert stored(room) == [[]] * 4


async def test_a_refused_file_or_a_stale_preview_changes_nothing(room):
    assert "Only an admin" in await send(room, ONE, admin=room.ann)
    assert "can't multiply" in await send(room, ONE, multiplier="cents")
    assert "8 MB" in await send(room, bytes(8 * 2**20 + 1))
    broken = zipped({"a.csv": ONE, "b.csv": ONE.replace("-400", "?")})
    assert "“b.csv”, row 4" in await send(room, broken)
    await send(room, ONE)
    first = room.last_private(room.admin)
    await send(room, ONE)
    second = room.last_private(room.admin)
    assert "no longer open" in said(await room.click(room.admin, "Import", first))
    await room.restart()
    assert "no longer open" in said(await room.click(room.admin, "Import", second))
    assert stored(room) == [[]] * 4


async def test_an_import_that_fails_halfway_counts_for_nothing_and_can_be_made_again(
    room, no_logged_errors
):
    weeks = zipped({f"{n}.csv": ledger(("a", "1", 9), ("b", "2", -9), week=n) for n in range(25)})
    await send(room, weeks)
    stop = "WHEN NEW.id > 15 BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    meddle(room, f"CREATE TRIGGER stop AFTER INSERT ON imported_games {stop}")
    question = room.last_private(room.admin)
    await room.click(room.admin, "Import", question)
    assert "Nothing was changed" in room.answer(room.admin)
    no_logged_errors.clear()
    assert len(stored(room)[0]) == 10 and await board(room, by="ever") == []
    meddle(room, "DROP TRIGGER stop")
    await room.click(room.admin, "Import", question)
    assert await board(room, by="ever") == ["1. a +225", "2. b -225"]


async def test_a_game_exported_before_its_end_or_played_here_is_not_counted_twice(room):
    await bring(room, ONE)
    later = ledger(
        ("ANN", "a1", 100), ("Gus", "g1", -300), ("Queen Zelda", "zid77", 50), ("x", "y", 150)
    )
    assert "as exported at another moment" in await send(room, later)
    same_sums = ONE.replace("T19:", "T22:").replace("T21:", "T23:")
    assert "Import 1 game?" in await send(room, same_sums)

    odd = room.member("=cmd")
    await beat(room, odd, room.bob)
    files = (await room.bob.slash(room.channel, "recap")).response.attachments
    own = room.download(next(file for file in files if file.filename.endswith(".csv")))
    assert "played in this club" in await send(room, own)
    guild = room.env.create_guild()
    role = guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    admin, there = guild.add_member(room.admin.user, roles=[role]), guild.create_text_channel("new")
    await room.do(guild.add_member(room.bob.user, nick="Robert"), "bankroll", there)
    preview = await room.do(admin, "club import", there, file=("recap.csv", own))
    assert "`1.` =cmd +1,000" in preview and "bob −1,000 in 1 game → **Robert**" in preview


async def test_nicknames_stay_text(room):
    hostile = ["@everyone", "**a** <@1>", "x'); DROP TABLE log;--", "[a](https://b.c)", "`\n# big"]
    await bring(room, ledger(*((name, f"id{n}", n - 2) for n, name in enumerate(hostile))))
    for command, options in (("leaderboard", {"by": "ever"}), ("club nickname", {})):
        await room.do(room.admin, command, **options)
        check_message(room, message := room.last_private(room.admin))
        assert not re.search(r"@everyone|<@1>|\*\*a\*\*|\[a\]\(|\n# ", room.read(message))
        assert "DROP TABLE" in room.read(message)


async def test_a_player_is_linked_unlinked_or_deleted_later(room):
    await room.do(room.ann, "bankroll")
    await bring(room, ONE)
    assert await board(room, by="ever") == ["1. ann +700", "2. Gus -300", "3. Queen Zelda -400"]
    suggested = await room.admin.autocomplete(room.channel, "club nickname", "name", "z")
    assert [one["name"] for one in suggested] == ["Queen Zelda"]
    assert await room.ann.autocomplete(room.channel, "club nickname", "name", "z") == []
    assert "Done" in await room.do(room.admin, "club nickname", name="GUS ", member=room.ann)
    assert "in 1 game" in await room.do(room.ann, "stats")
    assert (await board(room, by="ever"))[0] == "1. ann +400"
    await room.do(room.admin, "club nickname", name="ann", remove="link")
    assert "for good" in await room.do(
        room.admin, "club nickname", name="queen zelda", remove="results"
    )
    await confirm(room, room.admin)
    await bring(room, ledger(("ann", "new", 1), ("gus", "g2", -1), week=1))
    assert [line.split()[-1] for line in await board(room, by="ever")] == ["+701", "-301"]
    assert await board(room, by="ever", kind="tournament") == []
    assert traces(room, "Queen Zelda", "zid77") == [] and "nothing new" in await send(room, ONE)
    assert "No imported game" in await room.do(
        room.admin, "club nickname", name="Queen Zelda", member=room.bob
    )


async def test_a_linked_members_export_and_deletion_cover_their_nicknames(room):
    zelda = room.member("zelda_q")
    await send(room, ONE)
    await link(room, {"Queen Zelda": zelda})
    await confirm(room, room.admin, "Import")
    _, text = attached(room, await zelda.slash(room.channel, "account export"))
    (own,) = json.loads(text)["servers"]
    assert [(one["nickname"], one["net"]) for one in own["imported_results"]] == [
        ("Queen Zelda", -400)
    ]
    assert own["imported_names"][0]["player_id"] == "zid77" and "Gus" not in text

    await send(room, ledger(("queen zelda", "other", 1), ("Gus", "g1", -1), week=1))
    await delete(room, zelda)
    assert "no longer open" in await confirm(room, room.admin, "Import")
    assert "nothing new" in await send(room, ONE)
    assert traces(room, "Queen Zelda", "zid77", zelda.id) == []
    assert await board(room, by="ever") == ["1. ANN +700", "2. Gus -300"]
