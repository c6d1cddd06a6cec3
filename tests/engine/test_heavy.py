"""Heavy requests. Those that wait for a real worker are in `tests/process/test_long_reads.py`."""

import asyncio

import pytest

from bot.store.database import Database
from bot.store.long_reads import LongReads
from bot.text.phrases import Refusal
from cogs.core.context import BaseCog
from cogs.core.dispatch import command
from cogs.core.heavy import heavy
from tests.cogs.steps.database import meddle, query
from tests.insides import limit_books_read_at_once
from tests.room import said
from tests.simulation import loop


class SlowCommands(BaseCog):
    @command("Takes so many seconds, and then answers or refuses")
    async def slow(self, request, seconds: int, refuses: bool = False):
        async with heavy(request):
            await request.ctx.clock.sleep(seconds)
            if refuses:
                raise Refusal("No.")
        return "Done."


@pytest.fixture
async def slow(room):
    bot = room.env.bot
    await bot.add_cog(SlowCommands(bot.context))
    await bot.tree.sync()
    return lambda member, **options: member.slash(room.channel, "slow", **options)


async def test_a_notice_comes_only_after_two_seconds_and_a_refusal_too_replaces_it(room, slow):
    quick = await slow(room.ann, seconds=1)
    refused = await slow(room.bob, seconds=10, refuses=True)
    await room.wait(1.5)
    assert said(quick) == "Done." and not room.private(room.bob)[-1].content
    await room.wait(1)
    assert said(quick) == "Done." and "I'm working on it" in said(refused)
    await room.wait(10)
    assert said(refused) == "No."
    assert "what I keep about you" in await room.do(room.bob, "account export")


async def test_a_member_is_told_before_the_token_ends_that_no_answer_can_come(room, slow):
    asked = await slow(room.ann, seconds=3600)
    await room.wait(14 * 60)
    assert "Discord won't let me answer after 15 minutes" in said(asked)


def test_a_read_that_gets_no_turn_is_refused_while_it_can_still_be_answered(tmp_path):
    async def wait_for_a_turn():
        reads = LongReads(Database(tmp_path / "club.db"), lambda *_: asyncio.sleep(3600))
        with pytest.raises(Refusal, match="too busy"):
            await reads(print)
        return asyncio.get_running_loop().time()

    assert loop.run(wait_for_a_turn()) < 14 * 60


async def test_every_heavy_request_is_refused_during_another_and_none_is_lost(room, slow):
    admin, ann = room.admin, room.ann
    await room.seat(ann)
    await room.do(admin, "club grant", amount="5k", reason="gift", everyone=True)
    await room.do(admin, "club take", amount="12k", reason="fine", member=ann)
    questions = {}
    for yes, name, options in (
        ("Yes, undo it", "club undo", {"entry": 1, "reason": "slip"}),
        ("End season 1", "club season", {}),
        ("Delete my data", "account delete", {}),
    ):
        await room.do(admin, name, **options)
        questions[yes] = room.last_private(admin)
    before = await room.chips(admin, ann)

    await slow(admin, seconds=30)
    answers = [
        await room.do(admin, "history", export="phh"),
        await room.do(admin, "club grant", amount="1", reason="gift", everyone=True),
        *[await room.do(admin, name) for name in ("account export", "club flags", "club season")],
        await room.do(admin, "recap"),
        *[said(await room.click(admin, yes, question)) for yes, question in questions.items()],
    ]
    assert all("still working on your last request" in answer for answer in answers)
    assert await room.chips(admin, ann) == before
    assert (await room.do(admin, "bankroll")).bankroll == 15_000
    assert "what I keep about you" in await room.do(ann, "account export")

    await room.wait(30)
    await room.click(admin, "Yes, undo it", questions["Yes, undo it"])
    assert await room.chips(admin, ann) == [(10_000, 0), (0, 1000)]


async def test_an_act_on_the_whole_club_that_fails_at_its_last_write_changes_nothing(
    room, no_logged_errors
):
    admin, members = room.admin, (room.ann, room.bob, room.cy)
    await room.start(*members)
    await room.do(room.ann, "table close")
    await room.play((room.cy, "fold"), (room.ann, "fold"))
    await room.do(admin, "club grant", amount="5k", reason="gift", everyone=True)
    await room.do(admin, "club season", fresh_bankrolls=True)
    question = room.last_private(admin)

    def books():
        names = "accounts", "transfers", "log", "adjustments", "tallies", "season_places", "clubs"
        return [query(room, f"SELECT * FROM {name}") for name in names]

    before, fail = books(), "BEGIN SELECT RAISE(FAIL, 'disk I/O error'); END"
    meddle(
        room,
        f"CREATE TRIGGER a AFTER INSERT ON adjustments WHEN NEW.user = {room.cy.id} {fail}",
        f"CREATE TRIGGER b AFTER INSERT ON log WHEN NEW.kind = 'season' {fail}",
    )
    answers = [
        await room.do(admin, "club grant", amount="1", reason="gift", everyone=True),
        await room.do(admin, "club take", amount="1", reason="fine", everyone=True),
        await room.do(admin, "club undo", entry=1, reason="slip"),
        said(await room.click(admin, "End season 1", question)),
    ]
    assert [answer.refusal for answer in answers] == ["not saved"] * 4 and books() == before
    no_logged_errors.clear()

    meddle(room, "DROP TRIGGER a", "DROP TRIGGER b")
    await room.click(admin, "End season 1", question)
    assert await room.chips(admin, *members) == [(10_000, 0)] * 4


async def test_long_books_read_the_same_from_a_worker(room, monkeypatch):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(ann, "table pause")
    await room.play((bob, "fold"))
    short = [await room.do(ann, "recap", of=of) for of in ("table", "tonight")]
    limit_books_read_at_once(monkeypatch, 1)
    assert [await room.do(ann, "recap", of=of) for of in ("table", "tonight")] == short
    await room.do(ann, "table close")
    assert "The table is closed" in room.read() and "Biggest pot" in room.read()


async def test_a_large_clubs_season_keeps_the_boards_that_it_showed_less_those_left_out(room):
    admin, server = room.admin, room.guild.id
    await room.seat(room.ann)
    nets = {user: 50 - user // 3 for user in range(1, 61)} | {room.ann.id: 900, room.bob.id: -900}
    meddle(
        room,
        *(f"INSERT INTO members VALUES ({server}, {n}, 0, 'm{n}', 'm{n}')" for n in range(1, 61)),
        *(
            f"INSERT INTO tallies VALUES ({server}, '', {user}, 1, {net}, 1, {net}, '{{}}', '{{}}',"
            " 1)"
            for user, net in nets.items()
        ),
    )
    await room.do(room.bob, "bankroll")
    for member in (room.ann, room.bob):
        await room.do(admin, "club suspend", member=member, reason="rude")
    await room.do(room.cy, "table join")
    question = await room.do(admin, "club season")
    assert "**m1** and **m2** share it" in question and "**ann** has **+900**" in question
    assert "1 member who would not have won is left out" in question
    await room.click(admin, "End season 1", room.last_private(admin))

    def kept(board):
        sql = "SELECT user, rank, chips FROM season_places WHERE board = ?"
        return {user: (rank, chips) for user, rank, chips in query(room, sql, board)}

    assert kept("") == {n: (max(1, n // 3 * 3), nets[n]) for n in range(1, 61)}
    idle = dict.fromkeys(range(1, 61), (3, 0))
    assert kept("bankroll") == idle | dict.fromkeys((admin.id, room.cy.id), (1, 10_000))
