import copy

from tests.cogs.steps.club import board
from tests.cogs.steps.files import recap, sums
from tests.cogs.steps.poker import DRY

ACES_FIRST = ("As Ah", "Ks Kh")


def second_club(room):
    """The same people, in another server of the same bot."""
    far = copy.copy(room)
    far.guild = room.env.create_guild()
    far.channel = far.guild.create_text_channel("cards")
    far.ann, far.bob, far.cy = (far.guild.add_member(m.user) for m in (room.ann, room.bob, room.cy))
    return far


async def night(club, winner, loser, buyin):
    await club.start(winner, loser, buyins=(buyin, buyin), holes=ACES_FIRST, board=DRY)
    await club.do(winner, "table close")
    await club.all_in(loser, winner)
    assert club.read().net == 0


async def test_two_nights_and_a_season_in_two_servers_with_nothing_crossing(room):
    home, far = room, second_club(room)
    await room.env.settle()
    await home.do(home.admin, "club settings", starting_bankroll="3k")
    await home.do(home.bob, "account limit", amount="1,500")
    await night(home, home.ann, home.bob, 1000)
    await night(far, far.bob, far.ann, 2000)
    await home.do(home.admin, "club grant", amount="9k", member=home.cy, reason="A birthday")
    await home.do(home.admin, "club suspend", member=home.cy, reason="Too much cake")

    await room.wait(86_400)
    await room.restart()
    await night(home, home.bob, home.ann, 400)
    await night(far, far.cy, far.bob, 700)
    assert sums((await recap(home, home.ann, of="tonight"))[1]) == [
        ("bob", 400, 800, 0, 400),
        ("ann", 400, 0, 0, -400),
    ]
    assert [row[0] for row in (await recap(far, far.ann, of="tonight"))[1]] == ["cy", "bob"]
    assert await board(home, by="season") == ["1. ann +600", "2. bob -600"]
    assert (await board(home))[0] == "1. cy 12,000"

    await home.do(home.admin, "club season", fresh_bankrolls=True)
    await home.click(home.admin, "End season 1", home.last_private(home.admin))
    assert await home.chips(home.ann, home.bob) == [(3000, 0)] * 2
    assert await board(home, by="season") == []
    assert [place.split(" in ")[0] for place in await board(home, season=1)] == [
        "1. ann +600",
        "2. bob -600",
    ]

    assert await far.chips(far.ann, far.bob, far.cy) == [(8000, 0), (11_300, 0), (10_700, 0)]
    assert await board(far, by="season") == ["1. bob +1,300", "2. cy +700", "3. ann -2,000"]
    assert "no season 2" in await far.do(far.ann, "leaderboard", season=2)
    assert "**+600** ever" in await home.do(home.ann, "stats")
    assert "−2,000" in await far.do(far.ann, "stats")
    assert "no limit" in await far.do(far.bob, "account limit")
    assert "cake" not in far.read(*far.posts)
