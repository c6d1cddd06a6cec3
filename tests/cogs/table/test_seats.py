"""Coming, going and the clock."""

from tests.cogs.steps.poker import DRY
from tests.room import buttons, said


async def test_leaving_folds_in_turn_and_pays_when_the_hand_ends(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy)
    before = room.read()
    await room.do(ann, "table leave")
    assert room.read() == before
    await room.play((cy, "call"))
    assert room.read().stacks["ann"] == 995 and "ann" in room.read().folded
    assert await room.chips(ann) == [(9000, 1000)]
    await room.play((bob, "fold"))
    assert await room.chips(ann) == [(9995, 0)]
    assert "bob is now the host" in room.read(room.hand(1))


async def test_an_all_in_hand_stays_live_when_its_owner_leaves(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Ks Kh", "As Ah"), board=DRY)
    await room.play((bob, "allin"))
    await room.do(bob, "table leave")
    await room.play((ann, "call"))
    assert await room.chips(ann, bob) == [(9000, 0), (11000, 0)]


async def test_a_kicked_player_plays_out_the_hand_first(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(ann, "table kick", member=bob)
    assert "taken off" in await room.do(bob, "table back")
    await room.play((bob, "raise", 30), (ann, "fold"))
    assert await room.chips(bob) == [(10010, 0)]


async def test_a_top_up_waits_for_the_hand_and_never_passes_the_largest_buy_in(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    assert "too much" in await room.do(ann, "table topup", amount="1001")
    assert (await room.do(ann, "table topup", amount="max")).waits_for_hand
    assert room.read().stacks["ann"] == 990
    await room.play((bob, "fold"))
    assert await room.chips(ann) == [(8005, 2000)]


async def test_whoever_goes_broke_gets_rebuy_and_five_minutes(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=("As Ah", "Ks Kh", "Qs Qh"), board=DRY)
    await room.play((cy, "allin"), (ann, "call"), (bob, "call"))
    await room.wait(285)
    assert "nothing to rebuy" in said(await room.click(ann, "Rebuy"))
    await room.click(bob, "Rebuy")
    assert room.read().hand == 2 and room.read().stacks["cy"] == 0 and "cy" in room.read().broke
    await room.wait(15)
    assert (await room.do(cy, "table topup", amount="500")).refusal == "not seated"
    assert await room.chips(bob, cy) == [(8000, 1000), (9000, 0)]


async def test_a_slow_player_gets_one_ping_which_goes_when_they_act(room):
    await room.start(room.ann, room.bob)
    deadline = int(room.env.now().timestamp()) + 45
    assert room.read().deadline == deadline
    await room.wait(44)
    (ping,) = room.posts[1:]
    assert room.env.backend.get_message(room.channel.id, ping.id).ping_user_ids == [room.bob.id]
    await room.play((room.bob, "call"))
    assert len(room.posts) == 1


async def test_two_timeouts_in_a_row_sit_a_player_out_until_they_are_back(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.wait(45)
    await room.play((ann, "call"))
    await room.wait(45)
    assert "bob ran out of time twice" in room.read()
    await room.play((ann, "bet", 10))
    assert room.read().short_of_players
    await room.click(bob, "I'm back")
    assert room.read().hand == 3


async def test_a_table_that_everyone_walks_away_from_pays_them_out(room):
    await room.start(room.ann, room.bob)
    for _ in range(10):
        await room.wait(45)
    assert room.read().short_of_players
    await room.wait(20 * 60)
    await room.wait(2 * 3600)
    assert room.read().closed
    (ann, ann_seated), (bob, bob_seated) = await room.chips(room.ann, room.bob)
    assert (ann + bob, ann_seated, bob_seated) == (20000, 0, 0)


async def test_a_pause_stops_the_clock_and_the_deal_but_not_a_move(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.wait(40)
    await room.do(ann, "table pause")
    await room.wait(590)
    assert not room.read().deadline and "Call 5" in buttons(room.table)
    await room.click(ann, "Resume")
    await room.wait(4)
    await room.do(ann, "table pause")
    await room.play((bob, "fold"))
    assert room.read().hand == 1 and not room.read().timed_out
    await room.do(ann, "table resume")
    assert room.read().hand == 2


async def test_a_restart_gives_a_fresh_clock(room):
    await room.start(room.ann, room.bob)
    await room.wait(44)
    await room.restart()
    await room.wait(44)
    assert "Call 5" in buttons(room.table)
    await room.wait(1)
    assert "bob" in room.read(room.hand(1)).timed_out


async def test_a_newcomer_waits_for_the_big_blind_or_taps_to_post(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy)
    offer = (await room.click(dee, "Join")).followups[0].message
    assert room.read().stacks["dee"] == 1000 and "dee" in room.read().awaiting_blind
    await room.click(dee, "Post 10 and play", offer)
    await room.play((cy, "fold"), (ann, "fold"))
    assert "► **dee** 990 · post 10" in room.read() and "Check" in buttons(room.table)


async def test_sitting_out_through_the_big_blind_means_waiting_for_it(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, dee)
    await room.do(cy, "table sitout")
    await room.play((cy, "fold"), (dee, "fold"), (ann, "fold"))
    assert room.read().stacks["cy"] == 1000 and "cy" in room.read().sitting_out
    assert "when the big blind reaches you" in await room.do(cy, "table back")


async def test_new_stakes_begin_with_the_next_hand_and_only_when_the_host_says(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(
        room.admin, "stakes set", name="default", small_blind="25", big_blind="50", ante="5"
    )
    await room.play((bob, "fold"))
    await room.do(ann, "table stakes", name="default")
    assert "Call 5" in buttons(room.table)
    await room.play((ann, "fold"))
    assert "Call 25" in buttons(room.table) and room.read().pot == 85


async def test_the_host_can_hand_over(room):
    await room.seat(room.ann, room.bob)
    assert "isn't seated" in await room.do(room.ann, "table host", member=room.cy)
    await room.do(room.ann, "table host", member=room.bob)
    assert "Only the host, bob" in await room.do(room.ann, "table close")
    await room.do(room.bob, "table close")
    assert [room.read(post).closed for post in room.posts] == [True]
    assert (await room.do(room.ann, "table open", game="holdem")).opened


async def test_a_wish_to_sit_out_is_private_until_the_hand_ends(room):
    await room.start(room.ann, room.bob)
    await room.do(room.ann, "table sitout")
    assert "I'm back" not in buttons(room.table)
    await room.play((room.bob, "fold"))
    assert "I'm back" in buttons(room.table)


async def test_closing_asks_once_more_and_can_be_taken_back(room):
    ann = room.ann
    await room.start(ann, room.bob)
    await room.more(ann, "Host…", "Close table")
    question = room.last_private(ann)
    assert not room.read().last_hand
    await room.click(ann, "Yes, close it", question)
    assert room.read().last_hand
    await room.do(ann, "table resume")
    await room.play((room.bob, "fold"))
    assert room.hand(2)
