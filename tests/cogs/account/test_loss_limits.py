"""No deal can take a member past their limit, or the club's cap."""

from tests.cogs.steps.poker import DRY, crowd
from tests.cogs.steps.tables import thread_of
from tests.room import buttons, said

ANN_WINS = ("As Ah", "Ks Kh")


async def bob_is_down(room, chips):
    """With 2,000 brought, and sitting out."""
    await room.until_midnight()
    await room.start(room.ann, room.bob, buyins=(2000, 2000))
    await room.do(room.bob, "table sitout")
    await room.play((room.bob, "raise", chips), (room.ann, "allin"), (room.bob, "fold"))


async def test_a_member_past_their_new_limit_is_not_dealt_in_until_the_day_turns(room):
    bob = room.bob
    await bob_is_down(room, 600)
    await room.do(bob, "account limit", amount="500")
    assert "no room left" in await room.do(bob, "table back")
    assert "Leave with my chips" in buttons(room.last_private(bob))
    await room.restart()
    await room.wait(600)
    assert room.hands_dealt == 1 and await room.chips(bob) == [(8000, 1400)]
    await room.set_clock(86_400)
    await room.wait(61)
    assert (await room.do(bob, "table back")).excess == 900
    await room.click(bob, "Take 900 off", room.last_private(bob))
    assert room.hands_dealt == 2 and await room.chips(bob) == [(8900, 500)]


async def test_the_excess_is_offered_back_and_the_rest_can_be_lost_to_the_chip(room):
    ann, bob = room.ann, room.bob
    await bob_is_down(room, 600)
    await room.do(bob, "account limit", amount="1000")
    assert "Take 1,000 off" in buttons(room.last_private(bob))
    (call,) = [post for post in room.posts if room.read(post).startswith(f"<@{bob.id}>")]
    assert said(await room.click(bob, "Why not?", call)).excess == 1000
    room.stack(*ANN_WINS[::-1], board=DRY)
    await room.click(bob, "Take 1,000 off", room.last_private(bob))
    await room.play((ann, "allin"), (bob, "call"))
    await room.do(ann, "table close")
    assert await room.chips(bob) == [(9000, 0)]
    assert room.read().results["bob"] == (-1000, 2000, 1000)


async def test_a_limit_set_during_a_hand_lets_it_finish_and_stops_the_next(room):
    await room.start(room.ann, room.bob)
    await room.do(room.bob, "account limit", amount="500")
    await room.play((room.bob, "raise", 700), (room.ann, "fold"))
    assert room.hands_dealt == 1 and (await room.do(room.bob, "table back")).excess == 500


async def test_sitting_out_for_the_clubs_cap_ends_when_the_cap_goes(room):
    await room.start(room.ann, room.bob)
    await room.do(room.admin, "club settings", loss_cap="100")
    await room.play((room.bob, "raise", 100), (room.ann, "raise", 300), (room.bob, "fold"))
    assert room.hands_dealt == 1
    await room.do(room.admin, "club settings", loss_cap="off")
    assert room.hands_dealt == 2


async def test_yesterdays_winnings_are_not_todays_to_lose(room):
    await room.until_midnight()
    await room.do(room.ann, "account limit", amount="1000")
    await room.start(room.ann, room.bob, holes=ANN_WINS, board=DRY)
    await room.all_in(room.bob, room.ann)
    await room.set_clock(86_400)
    await room.click(room.bob, "Rebuy")
    assert room.hands_dealt == 1 and (await room.do(room.ann, "table back")).excess == 1000


async def test_a_split_lifts_no_limit(room):
    members = crowd(room, 5)
    await room.seat(*members)
    await room.do(room.ann, "account limit", amount="300")
    await room.do(room.ann, "table split", game="domino-poker")
    room.channel = thread_of(room, room.ann)
    assert "ann" in room.read().sitting_out
    assert (await room.do(room.ann, "table back")).excess == 700


async def test_a_wager_or_an_entry_goes_back_if_a_limit_comes_before_the_first_deal(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="goat")
    await room.set_chips(ann, "Wager", "500")
    await room.click(bob, "Ready, for 500")
    other = room.guild.create_text_channel("other")
    await room.do(ann, "tournament open", other)
    await room.do(bob, "tournament register", other)
    assert await room.chips(bob) == [(8500, 1500)]
    await room.do(bob, "account limit", amount="100")
    await room.click(ann, "Ready, for 500")
    assert room.hands_dealt == 0 and await room.chips(bob) == [(10_000, 0)]


async def test_a_limit_is_no_way_out_of_a_match_that_has_been_dealt(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="goat")
    await room.set_chips(ann, "Wager", "500")
    for member in (ann, bob):
        await room.click(member, "Ready, for 500")
    await room.do(bob, "account limit", amount="100")
    await room.do(ann, "table close")
    await room.wait(3600)
    assert sorted(await room.chips(ann, bob)) == [(9500, 0), (10_500, 0)]
