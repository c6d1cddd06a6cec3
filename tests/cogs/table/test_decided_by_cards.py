"""No pause, deletion, fault or clock lets anyone off a loss, or costs them a turn."""

import logging
import sqlite3
from contextlib import closing

import pytest

from tests.cogs.steps.database import meddle
from tests.cogs.steps.goat import two_for_a_wager
from tests.cogs.steps.poker import DRY
from tests.cogs.steps.tables import lose_the_channel
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said

ANN_LOSES = ("5h 4d", "As Ah")
HOUR = 3600


def timed_out(room, member):
    return member.name in room.read(*room.posts).timed_out


def seconds_left(room):
    return room.read().deadline - room.env.now().timestamp() - room.clock.ahead


async def a_big_pot(room):
    """Ann is the host, has 450 in the pot, and is behind."""
    await room.start(room.ann, room.bob, holes=ANN_LOSES, board=DRY)
    await room.play((room.bob, "raise", 450), (room.ann, "call"))


async def test_anyone_dealt_in_can_resume_a_pause_and_a_bystander_cannot(room):
    await a_big_pot(room)
    await room.do(room.ann, "table pause")
    assert (await room.do(room.cy, "table resume")).refusal == "not dealt in"
    await room.click(room.bob, "Resume")
    assert not room.read().paused and seconds_left(room) == 45


@pytest.mark.parametrize(("clock", "lasts"), [("45 s", 600), ("1 hour", HOUR)])
async def test_a_pause_in_a_hand_ends_by_itself(room, clock, lasts):
    await room.start(room.ann, room.bob, rules={"Clock": clock} if lasts > 600 else None)
    await room.do(room.ann, "table pause")
    await room.wait(lasts - 1)
    assert room.read().paused
    await room.wait(2)
    assert not room.read().paused and not timed_out(room, room.bob)


async def test_a_host_who_pauses_and_walks_away_still_loses_the_pot(room):
    await a_big_pot(room)
    await room.do(room.ann, "table pause")
    await room.wait(25 * HOUR)
    assert await room.chips(room.ann, room.bob) == [(9550, 0), (10_450, 0)]


async def test_a_pause_keeps_the_turns_time_and_a_hand_has_only_three(room):
    await a_big_pot(room)
    for left in (35, 25, 15):
        await room.wait(10)
        await room.do(room.ann, "table pause")
        await room.wait(100)
        await room.do(room.ann, "table resume")
        assert seconds_left(room) == left
    assert "paused 3 times" in await room.do(room.ann, "table pause")
    await room.wait(16)
    assert "ann's time bank starts" in room.read() and seconds_left(room) == 44
    await room.wait(45)
    assert timed_out(room, room.ann)


@pytest.mark.parametrize("paused", [False, True])
async def test_a_hand_whose_channel_is_deleted_is_checked_down(room, paused):
    await a_big_pot(room)
    await room.play((room.ann, "bet", 200))
    if paused:
        await room.do(room.ann, "table pause")
    await lose_the_channel(room)
    assert await room.chips(room.ann, room.bob) == [(9550, 0), (10_450, 0)]
    room.channel = room.guild.create_text_channel("other")
    assert (await room.do(room.bob, "verify", number=1)).verified


async def test_a_hand_whose_channel_stays_out_of_reach_is_checked_down(room):
    await a_big_pot(room)
    room.env.inject_error("*", f"/channels/{room.channel.id}/*", status=403, code=50001, times=None)
    await room.play((room.ann, "check"))
    await room.wait(25 * HOUR)
    assert await room.chips(room.ann, room.bob) == [(9550, 0), (10_450, 0)]


async def test_a_match_for_a_wager_whose_channel_is_deleted_is_played_out(room):
    ann, bob = await two_for_a_wager(room)
    await lose_the_channel(room)
    assert sorted(await room.chips(ann, bob)) == [(9500, 0), (10_500, 0)]


async def test_a_tournaments_open_hand_counts_when_its_channel_is_deleted(room):
    await begin_tournament(room, room.ann, room.bob, holes=ANN_LOSES)
    await room.play((room.bob, "raise", 2000), (room.ann, "call"))
    await lose_the_channel(room)
    (ann, _), (bob, _) = await room.chips(room.ann, room.bob)
    assert ann < 10_000 < bob and ann + bob == 20_000


async def test_no_clock_runs_while_the_database_is_locked(room, no_logged_errors):
    await room.start(room.ann, room.bob)
    await room.wait(40)
    with closing(sqlite3.connect(room.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert (await room.do(room.bob, "call")).refusal == "not saved"
        assert "every clock is stopped" in room.read()
    no_logged_errors.clear()
    await room.wait(40)
    assert not timed_out(room, room.bob) and "clock is stopped" not in room.read()
    assert (await room.do(room.bob, "call")).move == "call 5"


@pytest.mark.parametrize("failing", ["INSERT ON moves", "UPDATE ON members"])
async def test_a_refused_move_gets_a_whole_turn_once_the_disk_has_room(
    room, no_logged_errors, failing
):
    await room.start(room.ann, room.bob)
    await room.wait(44)
    meddle(room, f"CREATE TRIGGER full BEFORE {failing} BEGIN SELECT RAISE(ABORT, 'full'); END")
    room.env.backend.get_member(room.guild.id, room.bob.id).nick = "bobby"
    assert (await room.do(room.bob, "call")).refusal == "not saved"
    no_logged_errors.clear()
    meddle(room, "DROP TRIGGER full")
    await room.wait(44)
    assert (await room.do(room.bob, "call")).move == "call 5"


@pytest.mark.parametrize("jump", ["sleep", "set_clock"])
async def test_an_hour_that_the_bot_did_not_run_moves_no_level_and_no_turn(room, jump):
    await begin_tournament(room, room.ann, room.bob)
    await getattr(room, jump)(HOUR)
    await room.wait(1)
    assert not timed_out(room, room.bob)
    await room.play((room.bob, "fold"))
    assert (await room.do(room.ann, "tournament status")).level == 1
    assert seconds_left(room) == 45


async def test_a_clock_set_back_makes_no_turn_longer(room):
    await room.start(room.ann, room.bob)
    await room.wait(20)
    await room.set_clock(-HOUR)
    await room.do(room.cy, "table join")
    assert seconds_left(room) == 25
    await room.wait(26)
    assert timed_out(room, room.bob)


@pytest.mark.parametrize("stop", ["resume", "restart"])
async def test_a_slow_games_pick_keeps_what_is_left_of_it(room, stop):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, game="dealers-choice", rules={"Clock": "1 hour"})
    for member in (bob, ann, bob):
        await room.play((member, "fold"))
    for _ in range(3):
        assert room.read().picker
        await room.wait(1250)
        if stop == "restart":
            await room.restart()
        else:
            await room.gateway("shard_disconnect")
            await room.gateway("shard_resumed")
    assert room.hand(4)


async def test_a_seat_is_kept_no_longer_for_the_gateways_resuming(room):
    await room.seat(room.ann, room.bob)
    await room.do(room.bob, "table sitout")
    await room.wait(15 * 60)
    await room.gateway("shard_disconnect")
    await room.wait(HOUR)
    await room.gateway("shard_resumed")
    await room.wait(5 * 60 - 1)
    assert await room.chips(room.bob) == [(9000, 1000)]
    await room.wait(2)
    assert await room.chips(room.bob) == [(10_000, 0)]


async def test_whoever_sits_out_their_small_blind_comes_back_as_a_newcomer(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, dee)
    await room.do(bob, "table sitout")
    await room.play((cy, "fold"), (dee, "fold"), (ann, "fold"))
    assert "when the big blind reaches you" in await room.do(bob, "table back")
    await room.play((dee, "fold"), (ann, "fold"))
    assert (
        room.read(room.hand(3)).stacks["bob"] == 1005
        and "bob" in room.read(room.hand(3)).awaiting_blind
    )


async def a_winner_leaves(room, **rules):
    await room.start(room.ann, room.bob, holes=ANN_LOSES, board=DRY, buyins=(2000, 1500))
    if rules:
        await room.set_rules(room.ann, **rules)
    await room.do(room.bob, "table sitout")
    await room.play((room.bob, "allin"), (room.ann, "call"))
    assert "3,000 goes back" in await room.do(room.bob, "table leave")


async def test_a_winner_comes_back_within_the_hour_with_their_stack_at_any_table(room):
    await a_winner_leaves(room)
    await room.restart()
    assert "at least 3,000" in await room.do(room.bob, "table join", buyin="400")
    other = room.guild.create_text_channel("other")
    await room.do(room.cy, "table open", other, game="omaha")
    assert (await room.do(room.bob, "table join", other)).seated_with == 3000
    await room.do(room.bob, "table leave", other)
    await room.wait(HOUR + 1)
    assert (await room.do(room.bob, "table join", other, buyin="400")).seated_with == 400


async def test_a_winner_brings_back_only_what_their_bankroll_allows(room):
    await a_winner_leaves(room)
    await room.do(room.admin, "club take", amount="9000", member=room.bob, reason="a test")
    assert (await room.do(room.bob, "table join")).seated_with == 2500


async def test_the_host_can_let_winners_come_back_with_less(room):
    await a_winner_leaves(room, **{"Coming back": "Off"})
    assert (await room.do(room.bob, "table join", buyin="400")).seated_with == 400


async def from_the_menu(room, member, label):
    menu = (await room.click(member, "More…")).followups[0].message
    return said(await room.click(member, label, menu))


async def test_leave_asks_once_before_it_folds_a_live_hand(room):
    await a_big_pot(room)
    assert "Your hand is folded" in await from_the_menu(room, room.ann, "Leave")
    assert "Check" in buttons(room.hand(1))
    await room.click(room.ann, "Yes, fold and leave", room.last_private(room.ann))
    assert await room.chips(room.ann) == [(9550, 0)]
    assert "You leave the table" in await from_the_menu(room, room.bob, "Leave")


async def test_sitting_out_of_a_tournament_asks_once_before_it_folds_a_live_hand(room):
    await begin_tournament(room, room.ann, room.bob)
    assert "Your hand is folded" in await from_the_menu(room, room.bob, "Sit out")
    assert "Fold" in buttons(room.hand(1))
    await room.click(room.bob, "Yes, fold and sit out", room.last_private(room.bob))
    assert "ann" in dict(room.read(room.hand(1)).winners)


async def test_a_straddle_or_a_post_of_a_whole_stack_asks_once(room):
    ann, bob, cy, dee, eve = room.ann, room.bob, room.cy, room.member("dee"), room.member("eve")
    await room.do(
        room.admin, "stakes set", name="default", small_blind="5", big_blind="10", min_buyin="10"
    )
    await room.start(ann, bob, cy, dee, buyins=(500, 500, 500, 20), rules={"Straddles": "Live"})
    assert "all your **20**" in said(await room.click(dee, "Straddle next hand"))
    assert "You'll straddle" in said(await room.click(dee, "Yes, straddle", room.last_private(dee)))
    await room.do(eve, "table join", buyin="10")
    asked = await room.click(eve, "Post 10 and play", room.last_private(eve))
    assert "all your **10**" in said(asked)
    await room.click(eve, "Yes, post it", room.last_private(eve))
    assert "You'll post 10" in room.answer(eve)


async def test_a_kick_wins_no_pot_from_a_player_who_had_timed_out(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("5h 4d", "As Ah"), board=DRY)
    await room.play((bob, "raise", 450), (ann, "call"))
    for clock_and_bank in (45 + 45, 45):
        await room.play((ann, "check"))
        await room.wait(clock_and_bank + 1)
    assert "bob ran out of time twice" in room.read()
    await room.do(ann, "table kick", member=bob)
    await room.do(bob, "table back")
    await room.play((ann, "bet", 10))
    assert await room.do(bob, "call") == "You call 10."


async def test_a_winner_cannot_clear_the_rule_on_coming_back_at_a_table_of_their_own(room):
    await a_winner_leaves(room)
    other = room.guild.create_text_channel("other")
    await room.do(room.bob, "table open", other, game="holdem")
    assert "seated with 3,000" in await room.do(room.bob, "table join", other)
    assert "seated with 400" not in await room.do(room.bob, "table join", buyin="400")


async def test_a_smaller_stack_left_later_still_counts_for_its_own_hour(room):
    bob, other = room.bob, room.guild.create_text_channel("other")
    await room.seat(room.ann, bob, buyins=(1000, 1900))
    await room.do(room.cy, "table open", other, game="holdem")
    await room.do(bob, "table join", other, buyin="2000")
    await room.do(bob, "table leave", other)
    await room.wait(HOUR - 60)
    await room.do(bob, "table leave")
    await room.wait(120)
    assert "seated with 400" not in await room.do(bob, "table join", buyin="400")


async def test_a_longer_clock_for_the_next_hand_makes_no_pause_in_this_one_longer(room):
    await a_big_pot(room)
    await room.set_rules(room.ann, Clock="1 hour")
    await room.do(room.ann, "table pause")
    await room.wait(601)
    assert "Paused" not in room.read()


async def test_a_step_of_the_wall_clock_does_not_postpone_a_tournament(room):
    await room.do(room.ann, "tournament open", start="in 2h")
    for member in (room.ann, room.bob):
        await room.do(member, "tournament register")
    await room.set_clock(HOUR)
    await room.wait(2 * HOUR + 1)
    assert "I was away" not in room.read(*room.posts) and "**Hand 1**" in room.read(*room.posts)


async def test_a_refundable_entry_does_not_lower_the_stack_to_come_back_with(room):
    await a_winner_leaves(room)
    bob, other = room.bob, room.guild.create_text_channel("other")
    await room.do(bob, "account limit", amount="900")
    await room.do(bob, "tournament open", other, buyin="2000")
    assert "You're in" in await room.do(bob, "tournament register", other)
    assert "seated with 400" not in await room.do(bob, "table join", buyin="400")


async def test_a_lost_channel_with_a_full_disk_is_tried_again_only_after_a_pause(
    room, no_logged_errors
):
    def free_the_disk_after_a_flood(_):
        if len(no_logged_errors) >= 100:
            meddle(room, "DROP TRIGGER IF EXISTS full")

    await a_big_pot(room)
    meddle(room, "CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'x'); END")
    handler = logging.Handler(logging.ERROR)
    handler.emit = free_the_disk_after_a_flood
    logging.getLogger().addHandler(handler)
    try:
        await lose_the_channel(room)
    finally:
        logging.getLogger().removeHandler(handler)
    tries = len(no_logged_errors)
    meddle(room, "DROP TRIGGER IF EXISTS full")
    await room.wait(600)
    no_logged_errors.clear()
    assert await room.chips(room.ann, room.bob) == [(9550, 0), (10_450, 0)]
    assert tries < 20
