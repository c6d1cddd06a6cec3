"""A refusal is private, names its cause and changes nothing."""

import discord
import pytest

from tests.room import buttons, said


async def refused(room, member, command, /, **options):
    before = [(m.id, room.read(m)) for m in room.posts], await room.chips(room.ann)
    answer = await room.do(member, command, **options)
    assert ([(m.id, room.read(m)) for m in room.posts], await room.chips(room.ann)) == before
    return answer


async def test_a_bad_move_keeps_the_turn_and_says_what_is_legal(room):
    await room.start(room.ann, room.bob, room.cy)
    for command, options, cause in [
        ("check", {}, "there is a bet to you"),
        ("raise", {"to": "15"}, "the least raise is to 20"),
        ("raise", {"to": "5k"}, "You have only 1,000"),
        ("bet", {"amount": "1.000"}, "could mean 1 or 1000"),
        ("bet", {"amount": "-5"}, "negative"),
        ("bet", {"amount": "lots"}, "can't read"),
    ]:
        answer = await refused(room, room.cy, command, **options)
        assert cause in answer and answer.legal == "fold, call 10 or raise to 20–1,000"
    assert (await room.do(room.cy, "bet", amount="2.5bb")).move == "raise to 25"


async def test_out_of_turn_is_told_whose_turn_it_is_and_the_price(room):
    await room.start(room.ann, room.bob, room.cy)
    answer = await refused(room, room.ann, "fold")
    assert "waiting for cy" in answer and "5 to call" in answer
    assert "waiting for cy" in said(await room.click(room.bob, "Fold"))
    assert (await refused(room, room.admin, "call")).refusal == "not seated"


async def test_a_stale_button_plays_nothing_and_gives_the_present_price(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    call = buttons(room.table)["Call 5"]
    await room.play((bob, "call"), (ann, "raise", 60))
    before = room.read()
    answer = said(await room.press(bob, call))
    assert answer.refusal == "stale turn" and "call 50" in answer
    assert room.read() == before


async def test_all_in_asks_once_more_and_a_late_yes_is_stale(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    before = room.read()
    question = (await room.click(bob, "All-in 1,000")).followups[0].message
    yes = buttons(question)["Yes, all-in 1,000"]
    await room.click(bob, "No", question)
    assert room.read() == before
    await room.play((bob, "call"), (ann, "check"), (ann, "check"))
    assert said(await room.press(bob, yes)).refusal == "stale turn"


async def test_the_pot_limit_refuses_an_all_in_and_has_no_button_for_one(room):
    await room.start(room.ann, room.bob, room.cy, limit="pot-limit")
    assert "the largest raise is to 35" in await refused(room, room.cy, "allin")
    assert list(buttons(room.table))[:6] == [
        "Fold",
        "Call 10",
        "Raise to 20",
        "Raise…",
        "½ pot 22",
        "Pot 35",
    ]
    assert not any(label.startswith("All-in") for label, _, _ in room.read().controls)


async def test_all_in_against_a_shorter_all_in_is_a_call(room):
    await room.start(room.ann, room.bob, buyins=(2000, 400))
    await room.play((room.bob, "allin"))
    assert "Nobody has the chips" in await refused(room, room.ann, "raise", to="900")
    assert (await room.do(room.ann, "allin")).move == "call 390"


async def test_a_buy_in_must_fit_the_stakes_and_the_bankroll(room):
    ann = room.ann
    await room.do(room.admin, "stakes set", name="big", small_blind="100", big_blind="200")
    await room.do(ann, "table open", game="holdem", stakes="BIG", seats=2)
    assert "8,000 to 40,000" in await refused(room, ann, "table join", buyin="100")
    assert "bankroll is only 10,000" in await refused(room, ann, "table join", buyin="20k")
    assert (await room.do(ann, "table join")).seated_with == 10_000
    assert (await refused(room, ann, "table join")).refusal == "already seated"
    assert "your bankroll is 0" in await refused(room, ann, "table topup", amount="1")
    await room.do(room.bob, "table join")
    assert "All 2 seats are taken" in await room.do(room.cy, "table join")
    assert await room.chips(room.cy) == [(10_000, 0)]


async def test_only_the_host_or_an_admin_runs_the_table(room):
    bob = room.bob
    await room.start(room.ann, bob)
    commands = {name: {} for name in ("start", "pause", "resume", "close", "addbot")}
    commands |= {
        "kick": {"member": room.ann},
        "host": {"member": bob},
        "stakes": {"name": "default"},
    }
    for name, options in commands.items():
        assert "Only the host, ann, or an admin" in await refused(
            room, bob, f"table {name}", **options
        )
    assert "Paused" in await room.do(room.admin, "table pause")


async def test_a_missing_permission_is_named(room):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    bare = room.guild.create_text_channel("bare", overwrites={room.env.bot.user: denied})
    answer = await room.do(room.ann, "table open", bare, game="holdem")
    assert "I need Embed Links and Attach Files" in answer
    assert (await room.do(room.ann, "table join", bare)).refusal == "no table"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"small_blind": "0"}, "at least 1"),
        ({"big_blind": "4"}, "can't be less than the small blind"),
        ({"min_buyin": "500", "max_buyin": "400"}, "can't be less than the least"),
        ({"min_buyin": "5"}, "must cover the big blind"),
        ({"name": "x" * 33}, "1 to 32"),
        ({"big_blind": "2000000000000"}, "too much"),
    ],
)
async def test_stakes_that_cannot_be_played_are_refused(room, options, cause):
    options = {"name": "x", "small_blind": "5", "big_blind": "10"} | options
    assert cause in await room.do(room.admin, "stakes set", **options)
    assert (await room.do(room.admin, "stakes list")).count("buy-in") == 1


async def test_a_server_keeps_at_most_25_stakes_and_always_a_default(room):
    admin = room.admin
    for number in range(25):
        answer = await room.do(
            admin, "stakes set", name=f"s{number}", small_blind="1", big_blind="2"
        )
    assert "can have 25 stakes" in answer
    assert len(await admin.autocomplete(room.channel, "stakes remove", "name", "")) == 25
    assert "are the default" in await room.do(admin, "stakes remove", name="Default")
    assert (await room.do(admin, "stakes default", name="nope")).refusal == "no such stakes"
    for command in ("stakes default", "stakes remove"):
        assert (await room.do(room.ann, command, name="s1")).refusal == "not an admin"
    await room.do(admin, "stakes default", name="S1")
    assert "Removed" in await room.do(admin, "stakes remove", name="default")
    await room.do(admin, "table open", game="holdem")
    assert "1/2" in room.read()


async def test_a_server_has_at_most_50_tables(room):
    for _ in range(51):
        answer = await room.do(room.admin, "table open", game="holdem", thread=True)
    assert "can have 50 tables" in answer and len(room.channel.threads) == 50
    assert (await room.do(room.ann, "table list")).count("seats") == 50
