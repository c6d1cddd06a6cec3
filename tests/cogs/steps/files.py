"""The files that the bot hands out, and the programs that read them."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path

from tests.room import said

DOCS = Path(__file__).parents[3] / "docs" / "fairness.md"
HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"


def attached(room, result):
    (attachment,) = (result.followups or [result.response])[0].attachments
    return attachment.filename, room.download(attachment).decode()


def check_with_the_docs(tmp_path, proof, seal):
    script = re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    (tmp_path / "proof.json").write_text(json.dumps(proof))
    command = [sys.executable, "-I", "-c", script, tmp_path / "proof.json", seal]
    return subprocess.run(command, capture_output=True, text=True)


def replay(path, field="stacks"):
    command = [sys.executable, "-m", "bot.cli", "replay", "--json", path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=DOCS.parents[1])
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(line)[field] for line in done.stdout.splitlines()]


async def export(room, member, form):
    return attached(room, await member.slash(room.channel, "history", export=form))[1]


async def replayed(room, member, tmp_path):
    (tmp_path / "hands.phhs").write_text(await export(room, member, "phh"), encoding="utf-8")
    return replay(tmp_path / "hands.phhs")


async def recap(room, member, channel=None, **options):
    """The answer's text, and its ledger's rows."""
    result = await member.slash(channel or room.channel, "recap", **options)
    return said(result), ledger(room, result)


def ledger(room, result):
    files = (result.followups or [result.response])[0].attachments
    (sheet,) = [file for file in files if file.filename.endswith(".csv")]
    header, *rows = room.download(sheet).decode("utf-8-sig").splitlines()
    assert header == HEADER
    return list(csv.reader(rows))


def sums(rows):
    return [(row[0], *map(int, row[4:])) for row in rows]
