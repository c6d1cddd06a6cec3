"""A real bot whose worker for long reads is held still, as if a read took very long."""

import os
import signal
import sys
from pathlib import Path

import pytest

from cogs.core.button_presses import AdminPagePress, OwnDataPress
from tests.process import screen
from tests.process.limits import Limit
from tests.process.member import Member
from tests.process.table import Table
from tests.standin import StandIn, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")

MANAGE_SERVER = 1 << 5


def workers(bot):
    lists = Path(f"/proc/{bot._process.pid}/task").glob("*/children")
    return {int(pid) for one in lists for pid in one.read_text().split()}


async def test_long_reads_keep_no_table_waiting_and_each_answer_replaces_its_notice(tmp_path):
    async with StandIn().serving() as standin:
        standin.rest.limits.per_channel = Limit(5, 0.2)
        bot = await standin.launch(tmp_path)
        await bot.says("Connected as")
        table, backend, server = Table(standin, "holdem", 2), standin.backend, standin.guild.id
        typist, clicker, admin = (Member(standin, name) for name in ("Tia", "Cal", "Ada"))
        role = backend.create_role(server, "Admin", permissions=MANAGE_SERVER)
        backend.add_member_role(server, admin.id, role.id)
        page = await admin.type(table.channel, "club log").answered()

        others = workers(bot)
        first = clicker.type(table.channel, "account export")
        await until(lambda: "what I keep" in first.reply)
        (reader,) = workers(bot) - others
        try:
            # One by one, since a machine with more cores would start a second worker.
            for ask, answered in (
                (lambda: typist.type(table.channel, "account export"), "what I keep"),
                (lambda: clicker.tap(first.answer, OwnDataPress("export").id), "what I keep"),
                (lambda: admin.tap(page, AdminPagePress("flags", 0).id), None),
            ):
                os.kill(reader, signal.SIGSTOP)
                asked = ask()
                notice = await asked.answered()
                assert "I'm working on it" in notice.content and notice.is_ephemeral
                if not table.board:
                    await play_a_hand(table)
                os.kill(reader, signal.SIGCONT)
                if answered:
                    await until(lambda notice=notice: notice.attachments)
                    assert asked.answers == [notice] and answered in notice.content
                else:
                    await until(lambda asked=asked: not asked.answers)
                    assert "No flags" in page.content
        finally:
            os.kill(reader, signal.SIGCONT)
        assert " ERROR " not in bot.log


async def play_a_hand(table):
    await table.open()
    await until(lambda: table.to_move)
    table.to_move.tap(table.board, screen.buttons(table.board, "fold")[0].press.id)
    await until(lambda: screen.hand_number(table.board) == 2)
