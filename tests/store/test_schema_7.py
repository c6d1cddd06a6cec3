"""A database of the first release opens whole: it shows what it showed, and plays on as it did.

`fixtures/schema-7.json` has that release's own answers. Today's must hold the same facts, in any
words. Never write either fixture again to make a test pass: migrate the database instead.
"""

import csv
import json
import re
import shutil
import sqlite3
import tomllib
from collections import Counter
from contextlib import closing

from bot.store import seasons
from bot.store.database import snapshot
from tests.cogs.steps.club import places
from tests.store.schema_7 import DATABASE, NAMES, RECORD, audit, lines, reopened

RELEASE = json.loads(RECORD.read_text(encoding="utf-8"))

NAME = rf"\b(?:{'|'.join(NAMES)}|Boris|[Ff]ormer member)\b"
FIGURES = (
    r"<t:\d+",
    r"<[#@]&?\d+>",
    r"\b[0-9a-f]{64}\b",
    r"`[0-9a-f]{8}`",
    r"(?:10|[2-9JQKA])[♠♥♦♣]",
    r"\b\d-\d\b",
    r"−?\d+(?:,\d{3})*(?:\.\d+)?",
    "Asia/Tokyo|Friday|[►✓]",
)
FACT = re.compile("|".join((NAME, *FIGURES)))
TERMS = re.compile(
    r"\b(?:hold'em|irish|omaha|pineapple|domino poker|goat|dealer's choice|\w+-limit|practice"
    r"|button|all-in|void|paused|split|muck|straddle|bomb pot|rabbit|twice|bount|knock|finisher"
    r"|abandon|two pair|pair|three of a kind|straight|flush|full house|checks out|suspended|break"
    r"|limit|auto top-up|birthday|misclick|haddock|chip dumping|spring is here)"
)
"""Card-room terms, which no rewording replaces, and members' own words."""
END_OF_SEAL = re.compile(r"(?<=seal `[0-9a-f]{8})[0-9a-f]{56}")
DEADLINE = re.compile(r" Time runs out <t:\d+:R>\.")
NOT_COMPARED = re.compile(
    r"-# .*\.$"  # A table's news, and footnotes.
    r"|\[(?!✓)"  # Buttons, unless they show a choice.
    r"|Today you've lost"  # The release's figures did not add up.
)


def facts(text):
    text = text.replace("\N{NON-BREAKING HYPHEN}", "-")
    return Counter(FACT.findall(text)) + Counter(set(TERMS.findall(text.lower())))


def lost_lines(then, now):
    """What a line said of a member must still be said in one line, and the rest anywhere."""
    by_line, anywhere = [facts(line) for line in now], [facts("\n".join(now))]
    return [
        line
        for line in then
        if not NOT_COMPARED.match(line)
        and not any(facts(line) <= one for one in (by_line if re.search(NAME, line) else anywhere))
    ]


def read_file(command, text):
    """A proof, a PHH export or a ledger, by field."""
    if command == "verify":
        return json.loads(text)
    if command == "recap":
        rows = csv.DictReader(text.splitlines())
        return {(at, key): cell for at, row in enumerate(rows) for key, cell in row.items()}
    hands = tomllib.loads(text)
    for hand in hands.values():
        hand["actions"] = [move for one in hand["actions"] if (move := one.split("#")[0].strip())]
    return {(at, key): value for at, hand in hands.items() for key, value in hand.items()}


def differences(then, now):
    if lost := lost_lines(then.get("lines", ()), now["lines"]):
        yield "\n".join([f"{then['step']} no longer says:", *lost, "It says:", *now["lines"]])
    if "file" in then and "file" not in now:
        yield f"{then['step']} has no file."
    elif "file" in then:
        old, new = (read_file(then["step"][2], answer["file"]) for answer in (then, now))
        for key, value in old.items():
            if new.get(key) != value:
                yield f"{then['step']}: its file's {key} was {value}, and is {new.get(key)}."


async def comparable(club, then):
    """A panel no longer repeats the table's message, which has only the start of the seal. And no
    clock runs at a practice table with one person."""
    now, (channel, _, command, _) = await club.take(*then["step"]), then["step"]
    if channel == "practice" and "lines" in then:
        assert not DEADLINE.search("\n".join(now["lines"]))
        then = then | {"lines": [DEADLINE.sub("", line) for line in then["lines"]]}
    if command == "cards":
        now["lines"] += lines(club.room.table)
    elif command == "table show" and "lines" in then:
        then = then | {"lines": [END_OF_SEAL.sub("", line) for line in then["lines"]]}
    return then, now


async def follow(steps, folder):
    found = []
    async with reopened(folder, RELEASE["opened_at"]) as club:
        club.room.drawing.one_in = 10
        for then in steps:
            if "wait" in then:
                await club.room.wait(then["wait"])
            elif "chips" in then:
                assert await club.chips(then["channel"]) == then["chips"], then["channel"]
            else:
                found += differences(*await comparable(club, then))
    assert not found, "\n\n".join(found)


async def test_its_tables_old_hands_and_club_show_what_they_showed(tmp_path, no_logged_errors):
    await follow(RELEASE["shown"], tmp_path)


async def test_its_hands_matches_and_tournaments_play_on_to_the_same_chips(
    tmp_path, no_logged_errors
):
    await follow(RELEASE["played"], tmp_path)


def test_it_can_be_audited_before_the_bot_has_opened_it(tmp_path):
    assert audit(shutil.copyfile(DATABASE, tmp_path / "homegame.db")) == RELEASE["audit"]


async def test_everyone_has_the_same_chips_once_the_bot_has_opened_it(tmp_path, no_logged_errors):
    async with reopened(tmp_path, RELEASE["opened_at"]) as club:
        report = audit(club.room.settings.database)
    assert {key: report[key] for key in RELEASE["audit"]} == RELEASE["audit"]


async def test_its_tournament_and_its_match_count_in_the_league_and_the_ratings(
    tmp_path, no_logged_errors
):
    async with reopened(tmp_path, RELEASE["opened_at"]) as club:

        async def board(**options):
            answer = await club.take("lounge", "Ada", "leaderboard", options)
            return places("\n".join(answer["lines"]))

        assert await board(by="points") == [
            "1. Hugo 87 points in 1 tournament",
            "2. Iris 58 points in 1 tournament",
            "2. Jude 58 points in 1 tournament",
        ]
        assert [line.split()[1] for line in await board(by="rating")] == ["Finn", "Gwen"]
        assert (await board(by="ever", kind="tournament"))[0] == "1. Hugo +1,600 in 1 tournament"
        assert await board(game="goat", season=1) == [
            "1. Finn +350 in 1 match",
            "2. Gwen -350 in 1 match",
        ]


async def test_only_the_hands_of_its_past_season_are_final(tmp_path, no_logged_errors):
    async with (
        reopened(tmp_path, RELEASE["opened_at"]) as club,
        snapshot(club.room.settings.database) as sql,
    ):
        server = await sql.number("SELECT server FROM hands")
        final = [n for n in range(1, 180) if await seasons.ended_after(sql, server, n)]
    assert final == list(range(1, 149))


async def test_its_move_chosen_in_advance_is_encrypted_and_still_stands(tmp_path, no_logged_errors):
    async with reopened(tmp_path, RELEASE["opened_at"]) as club:
        tables = club.room.env.bot.context.registry.tables()
        chosen = [seat.premove for one in tables for seat in one.state.table.seats if seat.premove]
        with closing(sqlite3.connect(club.room.settings.database)) as sqlite:
            stored = sqlite.execute("SELECT group_concat(state) FROM tables").fetchone()[0]
    assert [(one.kind, one.price) for one in chosen] == [("call", 45)]
    assert '"price":45' in stored and '"kind":"call"' not in stored
