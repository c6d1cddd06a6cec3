"""Disputing a hand, and an admin's correction of one."""

import re

import pytest

from tests.cogs.steps.club import WHY, beat, board, confirm, delete, end_season, log_channel, places
from tests.cogs.steps.database import query
from tests.cogs.steps.disputes import agree, dispute
from tests.cogs.steps.files import export, recap, sums
from tests.cogs.steps.goat import play_on, two_for_a_wager
from tests.cogs.steps.limits import check_message
from tests.cogs.steps.poker import DRY, FIRST_WINS
from tests.cogs.steps.tables import finish_hand, lose_the_channel
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said

THREE = (*FIRST_WINS, "Qs Qh")


async def correct(room, giver, taker, amount, hand=1, admin=None):
    options = {"hand": hand, "from": giver, "to": taker, "amount": str(amount)}
    return await room.do(admin or room.admin, "club correct", **options, **WHY)


async def misclick(room, **options):
    """bob loses 310 to ann in hand 1, and cy nothing. Hand 2 is then open."""
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=THREE, board=DRY, **options)
    await room.play((cy, "fold"), (ann, "raise", 310), (bob, "call"))
    await room.play(*[(ann, "check"), (bob, "check")] * 3)
    return ann, bob, cy


def stacks(room):
    return {seat.player.name: seat.stack for seat in room.view().seats}


async def everything_agrees(room, nets):
    """`nets` are by member."""
    named = {member.name: net for member, net in nets.items()}
    worth = dict(zip(named, map(sum, await room.chips(*nets)), strict=True))
    assert worth == {name: 10_000 + net for name, net in named.items()}
    booked = dict.fromkeys(named, 0)
    for name, buy_in, buy_out, stack, net in sums((await recap(room, room.admin))[1]):
        assert buy_out + stack - buy_in == net and min(buy_in, buy_out, stack) >= 0
        booked[name] += net
    assert booked == named
    for by in ("week", "season", "ever"):
        shown = {
            line.split()[1]: int(line.split()[2].replace(",", ""))
            for line in await board(room, by=by)
        }
        assert dict.fromkeys(named, 0) | shown == named
    for member, net in nets.items():
        text = (await room.do(member, "stats")).replace("\N{MINUS SIGN}", "-").replace(",", "")
        assert [*map(int, re.findall(r"\*\*([-+]?\d+)\*\* (?:ever|this season)", text))] == [
            net
        ] * 2


async def test_the_last_hand_is_undone_while_the_next_goes_on_with_the_right_stacks(room):
    log = await log_channel(room)
    ann, bob, cy = await misclick(room)
    await room.play((ann, "raise", 30))
    cards = [room.read(room.dm(member)) for member in (ann, bob, cy)]
    await room.more(bob, "Dispute", "The last hand (1)")
    replay = next(post for post in room.posts if "disputes hand 1" in room.read(post)[:40])
    assert "wins" in room.read(replay) and "Q♠" not in room.read(replay) and replay.attachments
    assert f"<@{ann.id}>, do you agree to undo hand 1?" in map(room.read, room.posts)
    assert "is disputed" in await room.do(bob, "call")
    assert "Only those who would lose" in await agree(room, cy)

    await room.restart()
    assert "You give back the **310**" in said(await room.click(ann, "Undo the hand"))
    assert "Hand 1 is undone" in await confirm(room, ann)
    assert any(
        "**ann** gives back 310 and **bob** gets back 310" in room.read(p) for p in room.posts
    )
    assert stacks(room) == {"ann": 1000, "bob": 1000, "cy": 1000}
    await everything_agrees(room, {ann: 0, bob: 0, cy: 0})
    assert "Hands:" not in await room.do(ann, "stats") and await board(room, by="week") == []

    await room.restart()
    assert [room.read(room.dm(member)) for member in (ann, bob, cy)] == cards
    assert (await room.do(bob, "allin")).move.endswith("1,000")
    await room.play((cy, "fold"), (ann, "fold"))
    await everything_agrees(room, {ann: -30, bob: 40, cy: -10})
    assert "Biggest pot: none" in await room.do(ann, "stats")
    assert "#1 · undone" in await room.do(ann, "history")
    assert "is undone by agreement" in await room.do(cy, "hand", number=1)
    assert (await export(room, ann, "stars")).count("*** HOLE CARDS") == 1
    told = [room.read(post).split("\n")[0] for post in log.history()[-2:]]
    assert told == [
        "**bob** disputed hand 1.",
        "**bob** had hand 1 undone, as all who would lose by it agreed.",
    ]


async def test_an_open_hand_is_void_only_if_all_who_are_still_in_agree(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, dee, holes=(*THREE, "4s 4h"), board=DRY)
    await room.play((cy, "fold"), (dee, "raise", 900))
    await dispute(room, dee, "This hand")
    replay = next(post for post in room.posts if "disputes hand 1" in room.read(post)[:40])
    assert "900" in room.read(replay) and not re.search("[♠♥♦♣]", room.read(replay))
    assert "Only those who would lose" in await agree(room, cy)
    assert "Others have yet to answer" in await agree(room, ann)
    assert "Others have yet to answer" in await agree(room, ann)
    assert room.view().hand.number == 1
    await agree(room, bob)
    assert room.view().hand.number == 2 and set(stacks(room).values()) == {1000}
    assert "was void" in await room.do(ann, "hand", number=1)


async def test_a_dispute_stops_the_clock_for_two_minutes_at_most_and_once_in_thirty(room):
    ann, bob, cy = await misclick(room)
    await room.wait(30)
    await dispute(room, ann, "This hand")
    assert "is disputed" in await dispute(room, bob)
    await room.wait(119)
    assert room.view().dispute and room.to_act == "ann"
    await room.wait(2)
    assert "Not everyone agreed in time" in room.read() and room.to_act == "ann"
    await room.wait(15)
    assert room.to_act == "bob"

    await room.restart()
    assert "one hand in 30 minutes" in await dispute(room, ann)
    await dispute(room, bob)
    assert "Only those who would lose" in said(await room.click(cy, "Play on"))
    undo = buttons(room.table)["Undo the hand"]
    await room.click(ann, "Play on")
    assert room.view().dispute is None and "is over" in said(await room.press(ann, undo))
    await room.play((bob, "fold"))
    await room.set_clock(30 * 60)
    assert "Play is stopped" in await dispute(room, ann, "This hand")


async def test_a_loser_escapes_nothing_by_disputing_and_then_leaving_or_closing(room):
    ann, bob = room.ann, room.bob
    await room.start(bob, ann, holes=FIRST_WINS[::-1], board=DRY)
    await room.play((ann, "raise", 600), (bob, "call"))
    await dispute(room, bob, "This hand")
    for command in ("table pause", "table resume", "table close", "table leave"):
        await room.do(bob, command)
    assert "Only those who would lose" in await agree(room, bob)
    assert "Only an admin" in await room.do(bob, "club void", **WHY)
    assert room.view().playing
    await room.wait(121)
    assert await room.chips(ann, bob) == [(10_600, 0), (9_400, 0)]


async def test_a_dispute_does_not_save_a_hand_whose_channel_is_deleted(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=FIRST_WINS, board=DRY)
    await room.play((bob, "raise", 200), (ann, "call"))
    await dispute(room, bob, "This hand")
    await lose_the_channel(room)
    assert await room.chips(ann, bob) == [(10_200, 0), (9_800, 0)]


async def test_who_may_not_dispute_is_told_why(room):
    await room.seat(room.ann, room.bob)
    assert "Only the hand being played or the last one" in await dispute(room, room.ann)
    await room.do(room.ann, "table start")
    assert "dealt into hand 1" in await dispute(room, room.cy)
    practice = room.guild.create_text_channel("practice")
    await room.do(room.cy, "table open", practice, game="holdem", practice=True)
    assert "chips are free" in await room.do(room.cy, "table dispute", practice)


async def test_a_winner_can_give_a_pot_back_at_once_but_not_one_that_is_forfeit(room):
    ann, bob, cy = await misclick(room)
    assert "Nobody else would lose" in await dispute(room, ann)
    assert "counts for nothing already" in await correct(room, ann, bob, 5)
    await everything_agrees(room, {ann: 0, bob: 0, cy: 0})
    await room.play((ann, "fold"), (bob, "fold"))
    await room.do(room.admin, "club suspend", member=cy, forfeit=True, **WHY)
    await room.do(bob, "table dispute")
    assert [*buttons(room.last_private(bob))] == ["This hand (3)"]


async def test_chips_that_are_in_the_pot_or_have_gone_home_move_between_bankrolls(room):
    ann, bob, cy = await misclick(room)
    await room.play((ann, "allin"))
    await dispute(room, bob)
    await room.do(room.admin, "club take", member=ann, amount="8900", **WHY)
    assert "ann's bankroll, which is only 100" in await agree(room, ann)
    await room.do(room.admin, "club undo", entry=2, **WHY)
    assert "is undone" in await agree(room, ann)
    assert await room.chips(ann, bob) == [(8690, 1310), (9310, 690)]
    await room.play((bob, "fold"), (cy, "fold"))
    await everything_agrees(room, {ann: 15, bob: -5, cy: -10})
    await room.do(ann, "table close")
    await room.play((bob, "fold"), (cy, "fold"))
    await everything_agrees(room, {ann: 20, bob: -5, cy: -15})


async def test_undoing_a_hand_does_not_change_what_a_bet_of_the_next_can_lose(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=THREE, board=DRY)
    await room.play((cy, "fold"), (ann, "raise", 900), (bob, "call"))
    room.stack(*THREE, board=DRY)
    await room.play(*[(ann, "check"), (bob, "check")] * 3)
    # bob has aces and 100, which is all that cy can lose.
    await room.play((ann, "fold"), (bob, "call"), (cy, "allin"))
    assert "is undone" in await dispute(room, ann)
    await room.play((bob, "call"))
    await everything_agrees(room, {ann: 0, bob: 100, cy: -100})


async def test_a_player_who_has_left_has_a_say_and_is_deleted_only_afterwards(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=THREE, board=DRY)
    await room.play((cy, "allin"), (ann, "fold"))
    await room.do(cy, "table leave")
    await room.play((bob, "fold"))
    await dispute(room, bob)
    assert "being disputed" in await room.do(cy, "account delete")
    await agree(room, cy)
    await everything_agrees(room, {ann: 0, bob: 0, cy: 0})
    await delete(room, cy)
    assert "**Former member** gives back 15" in await room.do(ann, "hand", number=1)


async def test_an_undone_loss_no_longer_counts_against_a_limit(room):
    await room.do(room.bob, "account limit", amount="1000")
    ann, bob, _ = await misclick(room)
    assert "310" in await room.do(bob, "account limit")
    await dispute(room, ann)
    assert "310" not in await room.do(bob, "account limit")


async def test_a_tournament_hand_takes_everyone_and_a_knockout_is_final(room):
    members = [room.ann, room.bob, room.cy]
    await begin_tournament(room, *members, holes=THREE)
    before, order = stacks(room), [one.name for one in room.view().hand.players]
    small, big, button = sorted(members, key=lambda member: order.index(member.name))
    await room.play((button, "fold"), (small, "fold"))
    assert stacks(room) != before
    await dispute(room, small)
    assert "Others have yet" in await agree(room, big)
    await agree(room, button)
    assert stacks(room) == before and await board(room, by="season") == []

    await finish_hand(room, room.channel, members, all_in=[small, big])
    survivor = next(one for one in (small, big) if one.name in stacks(room))
    assert len(stacks(room)) == 2
    await room.do(survivor, "table dispute")
    assert [*buttons(room.last_private(survivor))] == ["This hand (3)"]
    assert "all have chips" in await correct(
        room, survivor, big if survivor is small else small, 7, hand=2
    )


async def test_a_deal_of_goat_is_taken_off_the_sheet_and_the_last_takes_the_match_with_it(room):
    room.drawing.one_in = 20
    members = ann, bob = await two_for_a_wager(room)
    await play_on(room, members, lambda _: any(room.view().match.sheet.scores))
    scored, sheet = room.view().hand.number - 1, room.view().hand.play.sheet
    await dispute(room, bob)
    await agree(room, ann)
    assert not any(room.view().match.sheet.scores) and room.view().match.sheet != sheet
    assert f"#{scored} · undone" in await room.do(ann, "history")

    await play_on(room, members, lambda _: not room.view().match.running)
    last = room.view().hand.number
    loser, winner = (bob, ann) if "ann takes" in room.read() else (ann, bob)
    await everything_agrees(room, {winner: 500, loser: -500})
    assert "only with its last deal" in await correct(room, winner, loser, 5, hand=last - 1)
    assert len(await board(room, by="rating")) == 2
    await room.set_clock(1800)
    await dispute(room, loser)
    await agree(room, winner)
    await everything_agrees(room, {winner: 0, loser: 0})
    assert await board(room, by="rating") == [] and "matches: **0**" in await room.do(ann, "stats")


async def test_a_correction_reaches_stacks_the_recap_standings_and_statistics(room):
    ann, bob, cy = await misclick(room)
    assert "Done" in await correct(room, ann, bob, 620)
    post = next(post for post in room.posts if "corrected hand 1:" in room.read(post))
    assert (
        "**admin** corrected hand 1: **620** from **ann** to **bob**. Reason: a test"
        in room.read(post)
    )
    assert stacks(room) == {"ann": 690, "bob": 1310, "cy": 1000}
    await everything_agrees(room, {ann: -310, bob: 310, cy: 0})
    assert "**620** to **bob**" in (await recap(room, ann))[0]
    assert "Biggest pot: none" in await room.do(ann, "stats")
    own = await room.do(bob, "stats")
    assert "Biggest pot: **620**, in hand 1" in own and "**+3,100.0**" in own
    assert "620 from **ann** to **bob**" in await room.do(cy, "hand", number=1)
    assert "from **ann** to **bob**" in await room.do(room.admin, "club log")
    check_message(room, room.last_private(room.admin))
    await room.do(ann, "table dispute")
    assert [*buttons(room.last_private(ann))] == ["This hand (2)"]

    transfers = query(room, "SELECT * FROM transfers")
    assert "Done" in await room.do(room.admin, "club undo", entry=1, **WHY)
    assert "undone already" in await room.do(room.admin, "club undo", entry=1, **WHY)
    await everything_agrees(room, {ann: 310, bob: -310, cy: 0})
    assert query(room, "SELECT * FROM transfers")[: len(transfers)] == transfers


async def test_a_correction_after_the_table_has_closed_counts_in_the_hands_own_week(room):
    ann, bob = room.ann, room.bob
    await beat(room, ann, bob, 500)
    await correct(room, ann, bob, 200)
    await everything_agrees(room, {ann: 300, bob: -300})
    assert sums((await recap(room, ann))[1]) == [
        ("ann", 500, 800, 0, 300),
        ("bob", 500, 200, 0, -300),
    ]
    assert "a hand put right" in await room.do(bob, "bankroll")
    await room.set_clock(7 * 86400)
    await beat(room, bob, ann, 400)
    await correct(room, ann, bob, 50)
    assert await board(room, by="week") == ["1. bob +400", "2. ann -400"]
    assert await board(room, by="ever") == ["1. bob +150", "2. ann -150"]
    await end_season(room)
    assert "earlier season" in await correct(room, ann, bob, 50)
    assert places(await room.do(ann, "leaderboard", season=1)) == ["1. bob +150", "2. ann -150"]


@pytest.mark.parametrize("set_back", ["before the end", "after the end", "never"])
async def test_a_hand_belongs_to_the_season_that_it_ended_in_whatever_the_clock_says(
    room, set_back
):
    ann, bob, _ = await misclick(room)
    await room.set_clock(-3600 * (set_back == "before the end"))
    await end_season(room)
    await room.set_clock(-3600 * (set_back == "after the end"))
    await room.play((ann, "fold"), (bob, "fold"))
    assert "earlier season" in await correct(room, ann, bob, 50)
    await correct(room, bob, ann, 3, hand=2)
    assert await board(room, by="season") == ["1. cy +5", "2. ann +3", "3. bob -8"]


@pytest.mark.parametrize(
    ("giver", "taker", "amount", "hand", "by", "cause"),
    [
        ("ann", "admin", 5, 1, "admin", "You would gain"),
        ("ann", "bob", 5, 1, "cy", "Only an admin"),
        ("ann", "ann", 5, 1, "admin", "from one player to another"),
        ("ann", "bob", 0, 1, "admin", "at least 1 chip"),
        ("admin", "bob", 5, 1, "admin", "must have played"),
        ("ann", "bob", 1311, 1, "admin", "They had 1,310"),
        ("ann", "bob", 5, 2, "admin", "still being played"),
        ("ann", "bob", 5, 9, "admin", "no hand 9"),
    ],
)
async def test_a_correction_that_is_refused_changes_nothing(
    room, giver, taker, amount, hand, by, cause
):
    await misclick(room)
    giver, taker, by = (getattr(room, name) for name in (giver, taker, by))
    assert cause in await correct(room, giver, taker, amount, hand, by)
    assert stacks(room) == {"ann": 1310, "bob": 690, "cy": 1000}
    assert query(room, "SELECT * FROM log") == []
