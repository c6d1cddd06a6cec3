"""A real bot draws in a worker process."""

import os
import signal
import sys
from pathlib import Path

import pytest

from tests.process import screen
from tests.process.limits import Limit
from tests.process.table import Table
from tests.standin import StandIn, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def workers_of(bot):
    lists = Path(f"/proc/{bot._process.pid}/task").glob("*/children")
    return [int(child) for children in lists for child in children.read_text().split()]


def has_ended(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


async def test_pictures_go_on_after_a_workers_death_and_no_worker_outlives_a_kill(tmp_path):
    async with StandIn().serving() as standin:
        standin.rest.limits.per_channel = Limit(5, 0.2)
        bot = await standin.launch(tmp_path)
        await bot.says("Connected as")
        assert workers_of(bot) == []
        table = Table(standin, "holdem", 2)
        await table.open()
        await until(lambda: all(member.dms for member in table.members.values()))
        number, (first,) = screen.hand_number(table.board), workers_of(bot)
        assert table.board.attachments

        os.kill(first, signal.SIGKILL)
        (fold,) = screen.buttons(table.board, "fold")
        table.to_move.tap(table.board, fold.press.id)
        await until(lambda: (screen.hand_number(table.board) or 0) > number)
        assert screen.has_result(*table.boards_of(number)) and table.board.attachments

        (second,) = workers_of(bot)
        await bot.stop(signal.SIGKILL)
        await until(lambda: has_ended(second))
