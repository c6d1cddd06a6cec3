"""One tournament across tables."""

import re
from collections import Counter

import pytest

from tests import insides
from tests.cogs.steps.poker import DRY, crowd
from tests.cogs.steps.tables import (
    calls_to,
    finish_hand,
    inside,
    lose_the_channel,
    open_tables,
    read_in,
    seating,
    thread_of,
)
from tests.cogs.steps.tournament import begin_tournament, cancel
from tests.room import buttons, said


async def begin(room, count, **options):
    members = crowd(room, count)
    assert (await room.do(room.ann, "tournament open", **{"seats": count} | options)).opened
    for member in members:
        assert (await room.do(member, "tournament register")).registered
    return members


def sizes(room):
    return [len(names) for names in seating(room)]


def places(reading):
    """By name: the place, the prize, the bounties and the net."""
    line = r"^`(\d+)\.` (?:🏆 )?\*\*(\w+)\*\*(?: wins (.*))? · (even|[+−][\d,]+)$"
    found = {}
    for place, name, won, net in re.findall(line, reading, re.MULTILINE):
        won, net = won.replace(",", ""), net.replace(",", "").replace("−", "-")
        prize, bounties = re.match(r"(\d+)(?: and|$)", won), re.search(r"(\d+) in bounties", won)
        figures = (int(one[1]) if one else 0 for one in (prize, bounties))
        found[name] = int(place), *figures, 0 if net == "even" else int(net)
    return found


class Referee:
    """Plays all-ins, and works out from the cards' results alone who is out, when and to whom."""

    def __init__(self, room, members):
        self.room, self.members = room, members
        self.named = {member.name: member for member in members}

    async def all_in(self, thread):
        """The two shortest stacks. Returns who lost their last chip, and to whom."""
        view = next(view for one, view in open_tables(self.room) if one.id == thread.id)
        stacks = {seat.player.name: seat.stack for seat in view.seats}
        pair = sorted((player.name for player in view.hand.players), key=stacks.get)[:2]
        await finish_hand(self.room, thread, self.members, [self.named[name] for name in pair])
        with inside(self.room, thread):
            result = self.room.read(self.room.hand(view.hand.number))
        broke = [name for name in pair if result.stacks[name] == 0]
        return next(((name, *set(pair) - {name}) for name in broke), None)


@pytest.mark.long
async def test_twenty_five_play_with_rebuys_an_add_on_and_bounties_to_the_right_prizes(room):
    room.rng.draws_seats, room.drawing.one_in = True, 10
    options = {"rebuys": 1, "addon": True, "bounty": True, "length": "15m", "level": "1m"}
    members = await begin(room, 25, name="Friday *Cup*", stack="1m", **options)
    referee, bought, bounties, out = Referee(room, members), Counter(members), Counter(), []
    assert sizes(room) == [9, 8, 8]
    assert [thread.name for thread, _ in open_tables(room)] == [
        f"Friday *Cup*, table {number}" for number in (1, 2, 3)
    ]
    assert all(calls_to(room, member) == [thread_of(room, member).id] for member in members)

    async def knock_out(thread, rebuy):
        while not (bust := await referee.all_in(thread)):
            pass
        loser = referee.named[bust[0]]
        offers = [p for p in thread.history() if "No, I'm out" in buttons(p)]
        if offers and rebuy:
            await room.click(loser, "Rebuy for 1,000", offers[0])
            bought[loser] += 1
            return
        if offers:
            await room.click(loser, "No, I'm out", offers[0])
        out.append(loser.name)
        bounties[bust[1]] += 250

    for thread, _ in open_tables(room):
        await knock_out(thread, rebuy=True)
    assert sizes(room) == [9, 8, 8] and sum(bought.values()) == 28
    await knock_out(open_tables(room)[1][0], rebuy=False)
    assert "when late registration ends" in await room.do(room.ann, "tournament addon")
    while "The add-on is open" not in room.read():
        await room.wait(10)
        for thread, view in open_tables(room):
            if view.playing and "The add-on is open" not in room.read():
                await finish_hand(room, thread, members)
    await room.restart()
    for member in [one for one in members if one.name not in out][::2]:
        assert "You pay 1,000" in await room.do(member, "tournament addon")
        assert "already taken" in await room.do(member, "tournament addon")
        bought[member] += 1
    for thread, view in open_tables(room):
        if view.playing:
            await finish_hand(room, thread, members)
    while "The add-on is open" in room.read():
        await room.wait(20)

    while tables := [one for one in open_tables(room) if one[1].playing]:
        # The longest table, since balancing waits for its hand.
        await knock_out(max(tables, key=lambda one: len(one[1].seats))[0], rebuy=False)
        if 25 - len(out) > 9:
            assert len(sizes(room)) == -(-(25 - len(out)) // 9)
        elif len(sizes(room)) > 1:
            for thread, view in open_tables(room):
                if view.playing:
                    await finish_hand(room, thread, members)
    assert sum("The final table** has been drawn" in room.read(post) for post in room.posts) == 1

    (winner,) = {member.name for member in members} - set(out)
    bounties[winner] += 250
    pool = 1000 * sum(bought.values()) - 25 * 250
    prizes = [pool * share // 100 for share in (36, 23, 15, 11, 8, 7)]
    prizes = [one + (place < pool - sum(prizes)) for place, one in enumerate(prizes)] + [0] * 19
    expected = {
        name: (
            place,
            prize,
            bounties[name],
            prize + bounties[name] - 1000 * bought[referee.named[name]],
        )
        for place, (name, prize) in enumerate(zip([winner, *out[::-1]], prizes, strict=True), 1)
    }
    assert places(room.read()) == expected
    assert await room.chips(*members) == [(10000 + expected[m.name][3], 0) for m in members]
    assert f"{out[-1]} is knocked out by {winner}" in room.read()
    assert all(room.read().before_the_league.count(f"**{member.name}**") == 1 for member in members)
    champion = f"🏆 {winner} is the champion, in a field of 25."
    assert room.read().startswith(champion) and room.read().count(champion) == 2


async def test_the_lobby_shows_the_stack_the_levels_and_the_prizes_before_anyone_pays(room):
    options = {"stack": "20k", "level": "10", "prizes": "50/30/20", "length": "2h"}
    await room.do(room.ann, "tournament open", seats=17, **options)
    assert "starts with 20,000 chips, and the blinds rise every 10 minutes" in room.read()
    assert "8,500, 5,100 and 3,400" in room.read() and "0 of 17 seats" in room.read()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"prizes": "50 30 10"}, "add up to 90%"),
        ({"seats": 201}, "2 to 200"),
        ({"table_size": 11}, "2 to 10"),
        ({"buyin": "0", "bounty": True}, "too small"),
        ({"start": "2020-01-01 20:00"}, "has passed"),
    ],
)
async def test_bad_options_name_their_cause_and_open_nothing(room, options, cause):
    assert cause in await room.do(room.ann, "tournament open", **options)
    assert room.views() == []


async def test_a_large_field_is_refused_where_threads_cannot_be_made(room):
    voice = room.guild.create_voice_channel("voice")
    assert "only a text channel" in await room.do(room.ann, "tournament open", voice, seats=17)
    opened = await room.do(room.ann, "tournament open", voice, start="in 1h")
    assert opened.opened and "It has only 10 seats" in opened


async def test_an_open_field_plays_in_the_channel_until_it_outgrows_one_table(room):
    members = crowd(room, 11)
    await room.do(room.ann, "tournament open", start="in 1h")
    for member in members:
        await room.do(member, "tournament register")
    assert "11 of 200 seats" in room.read()
    await room.do(members[10], "tournament unregister")
    await room.do(room.ann, "tournament start")
    assert room.read().hand == 1 and not room.channel.threads
    assert (await room.do(members[10], "tournament register")).registered
    await finish_hand(room, room.channel, members)
    assert sorted(sizes(room)) == [5, 6] and room.read().hand is None
    assert all(view.playing for _, view in open_tables(room))


async def test_the_player_due_the_big_blind_moves_and_a_table_three_short_waits(room):
    members = await begin(room, 12, table_size=6)
    referee, ((long, _), (short, _)) = Referee(room, members), open_tables(room)
    while sizes(room)[1] > 3:
        await referee.all_in(short)
    assert "waits for players" in read_in(room, short) and not open_tables(room)[1][1].playing
    # From the button's left: the small blind, the big blind, and whoever is due it next.
    due = referee.named[open_tables(room)[0][1].hand.players[2].name]
    await finish_hand(room, long, members)
    assert sizes(room) == [5, 4] and calls_to(room, due) == [long.id, short.id]
    assert not re.search(rf"\*\*{due.name}\*\*.*small blind", read_in(room, short))


async def test_on_the_bubble_knockouts_at_two_tables_in_one_hand_share_their_places(room):
    members = await begin(room, 4, table_size=2, prizes="50 30 20")
    (first, _), (second, _) = open_tables(room)
    assert "Hand for hand" in read_in(room, first)
    number = read_in(room, first).hand
    await finish_hand(room, first, members)
    assert read_in(room, first).hand == number
    await finish_hand(room, second, members)
    await finish_hand(room, first, members)
    for _ in range(2):
        room.stack("As Ah", "Ks Kh", board=DRY)
    await finish_hand(room, second, members)
    referee = Referee(room, members)
    out = [(await referee.all_in(thread)) for thread in (first, second)]
    while tables := open_tables(room):
        await referee.all_in(tables[0][0])
    table = places(room.read())
    assert [table[name][:2] for name, _ in out] == [(3, 400), (3, 400)]


async def test_a_pause_stops_every_table_and_the_one_clock(room):
    members = await begin(room, 6, table_size=3, level="1m")
    (first, _), (second, _) = open_tables(room)
    await room.do(room.ann, "table pause", first)
    await room.wait(300)
    assert read_in(room, second).paused and room.read().level == 1
    # The hands that were under way are played out, and nothing follows them.
    for _ in range(12):
        await room.wait(50)
    assert not any(view.playing for _, view in open_tables(room))
    assert read_in(room, second).paused and room.read().level == 1
    await room.do(members[1], "table resume")
    assert not read_in(room, first).paused and not read_in(room, second).paused


async def test_a_deal_among_twelve_at_two_tables_pays_the_whole_pool(room):
    members = await begin(room, 12, table_size=6)
    await room.do(members[3], "tournament chop")
    for thread, _ in open_tables(room):
        await finish_hand(room, thread, members)
    for member in members:
        thread = thread_of(room, member)
        ping = next(
            p
            for p in thread.history()
            if f"<@{member.id}>" in room.read(p).mentions and "Accept the deal" in buttons(p)
        )
        await room.click(member, "Accept the deal", ping)
    prizes = [row[1] for row in places(room.read()).values()]
    assert sum(prizes) == 12000 and max(prizes) - min(prizes) < 100


async def test_a_late_entrant_cannot_take_the_place_of_someone_who_may_reenter(room):
    await begin_tournament(
        room, room.ann, room.bob, room.cy, reentries=1, holes=("Ks Kh", "As Ah", "Qs Qh")
    )
    assert not room.read().offers("Register for 1,000")
    await room.play((room.cy, "fold"), (room.ann, "allin"), (room.bob, "call"))
    assert "All 3 seats are taken" in await room.do(room.member("dee"), "tournament register")
    assert (await room.do(room.ann, "tournament register")).registered


async def test_whoever_busts_has_thirty_seconds_and_a_second_tap_buys_no_second_rebuy(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await begin_tournament(room, ann, bob, cy, rebuys=2, holes=("Ks Kh", "As Ah", "Qs Qh"))
    await room.more(cy)
    menu = room.last_private(cy)
    button = buttons(menu)["Rebuy for 1,000"]
    await room.click(cy, "Rebuy for 1,000", menu)
    assert "already made that rebuy" in said(await room.press(cy, button))
    assert "You can rebuy with" in await room.do(cy, "tournament rebuy")
    await room.all_in(cy, ann, bob)
    await room.wait(29)
    assert "waits for **ann** to decide" in room.read() and room.read().hand == 1
    await room.wait(2)
    assert room.read().hand == 2 and set(room.read().stacks) == {"bob", "cy"}
    assert await room.chips(ann, cy) == [(9000, 1000), (8000, 2000)]


@pytest.mark.parametrize(
    ("options", "third", "fourth"), [({}, 0, 0), ({"prizes": "40 30 20 10"}, 1000, 500)]
)
async def test_whoever_could_still_rebuy_when_the_channel_goes_is_out_and_pays_their_bounty(
    room, options, third, fourth
):
    ann, bob, cy, dee = members = room.ann, room.bob, room.cy, room.member("dee")
    await begin_tournament(room, *members, rebuys=1, bounty=True, **options)
    for member in (bob, dee):
        assert "You pay 1,000" in await room.do(member, "tournament rebuy")
    room.stack("As Ah", "2h 3h", "Ks Kh", "Qs Qh", board=DRY)
    await room.play((cy, "fold"), (dee, "fold"), (ann, "fold"))
    await room.play((dee, "allin"), (ann, "call"), (bob, "call"), (cy, "fold"))
    assert "waits for **ann** to decide" in room.read()
    await room.restart()
    await lose_the_channel(room)
    room.channel = room.guild.create_text_channel("other")
    held = await room.chips(*members)
    assert (held[0], held[3]) == ((9000 + fourth, 0), (8000 + third, 0))
    assert sum(bankroll for bankroll, _ in held) == 40000


async def test_a_rebuy_keeps_to_the_loss_limit_and_a_suspension(room):
    await room.do(room.ann, "account limit", amount="1500")
    await begin_tournament(room, room.ann, room.bob, room.cy, rebuys=1)
    assert "Your limit" in await room.do(room.ann, "tournament rebuy")
    await room.do(room.admin, "club suspend", member=room.bob, reason="rude")
    assert (await room.do(room.bob, "tournament rebuy")).refusal == "suspended"
    assert await room.chips(room.ann, room.bob) == [(9000, 1000)] * 2


async def test_a_freeroll_gives_the_title_and_moves_no_chips(room):
    await begin_tournament(room, room.ann, room.bob, buyin="0", holes=("As Ah", "Ks Kh"))
    await room.all_in(room.bob, room.ann)
    assert "🏆 **ann**" in room.read()
    assert await room.chips(room.ann, room.bob) == [(10000, 0)] * 2
    await room.click(room.bob, "Same again")
    assert room.read().offers("Register") and "Freeroll" in room.read()


async def play_on_without(room, *present, seconds):
    named = {member.name: member for member in present}
    for _ in range(seconds // 20):
        await room.wait(20)
        if room.to_act in named:
            await room.play((named[room.to_act], "fold"))


async def test_a_chip_leader_who_has_gone_home_blocks_no_cancellation_and_gets_their_share(room):
    admin, bob, cy, dee = room.admin, room.bob, room.cy, room.member("dee")
    options = {"level": "1m", "stack": "1m", "prizes": "100"}
    await begin_tournament(
        room, admin, bob, cy, dee, holes=("2h 3h", "4h 5s", "As Ah", "Ks Kh"), **options
    )
    await room.play((cy, "allin"), (dee, "call"), (admin, "fold"), (bob, "fold"))
    await room.do(cy, "table leave")
    await cancel(room, admin)
    await room.click(bob, "Play on")
    await play_on_without(room, admin, bob, seconds=140)
    assert "bob must agree" in await cancel(room, admin)
    await finish_hand(room, room.channel, [admin, bob, cy])
    (ping,) = [
        post for post in room.posts if room.read(post).mentions and "cancel" in room.read(post)
    ]
    assert set(room.read(ping).mentions) == {f"<@{admin.id}>", f"<@{bob.id}>"}
    for member in (admin, bob):
        asked = said(await room.click(member, "Agree to cancel"))
        assert "you may get back less than your buy-ins" in asked
        await room.click(member, "Yes, cancel it", room.last_private(member))
    held = [bankroll for bankroll, _ in await room.chips(admin, bob, cy, dee)]
    assert sum(held) == 40000 and 10900 < held[2] < 11100 and max(held) - min(held) < 1450


async def test_a_cancellation_before_a_rebuy_gives_whoever_is_away_their_share(room):
    ann, bob, cy, dee = members = room.ann, room.bob, room.cy, room.member("dee")
    options = {"level": "1m", "stack": "1m", "prizes": "40 30 20 10", "rebuys": 1, "bounty": True}
    await begin_tournament(room, *members, **options)
    await room.do(cy, "table leave")
    await play_on_without(room, ann, bob, dee, seconds=140)
    room.stack("As Ah", "2h 3h", "Ks Kh", "Qs Qh", board=DRY)
    await finish_hand(room, room.channel, members)
    await finish_hand(room, room.channel, members, all_in=members)
    assert "waits for **dee** to decide" in room.read()
    for member in (ann, bob, dee):
        await cancel(room, member)
    # Cy has a quarter of the chips and Bob nearly all the rest. That is worth a quarter of 1,200
    # and three quarters of 900, and Cy keeps a bounty of 250.
    assert await room.chips(*members) == [(9925, 0), (9925, 0), (10225, 0), (9925, 0)]


async def test_a_player_who_has_been_away_two_levels_blocks_no_deal(room):
    await begin_tournament(room, room.ann, room.bob, room.cy, level="1m", stack="1m")
    await room.do(room.cy, "table leave")
    await play_on_without(room, room.ann, room.bob, seconds=140)
    await room.do(room.ann, "tournament chop")
    await finish_hand(room, room.channel, [room.ann, room.bob, room.cy])
    for member in (room.ann, room.bob):
        await room.click(member, "Accept the deal")
    assert 950 < places(room.read())["cy"][1] < 1050


async def test_a_thread_that_is_found_gone_twice_is_made_again_and_ends_nothing(room):
    await begin(room, 4, table_size=2)
    thread, view = open_tables(room)[0]
    await insides.report_gone_twice_at_once(room, thread)
    again, now = open_tables(room)[0]
    assert again.id != thread.id and now.playing and now.hand.number == view.hand.number


async def test_the_host_is_told_when_discord_refuses_the_threads(room):
    path = f"/channels/{room.channel.id}/threads"
    room.env.inject_error("POST", path, status=403, code=50013, times=10)
    await begin(room, 4, table_size=2)
    assert "Create Public Threads" in room.read()
    assert [room.read(post).mentions for post in room.posts][-1] == [f"<@{room.ann.id}>"]
    await room.wait(61)
    assert all(view.playing for _, view in open_tables(room))
    assert not any("Create Public Threads" in room.read(post) for post in room.posts)


async def test_a_closed_tables_thread_and_buttons_lead_to_where_play_goes_on(room):
    members = await begin(room, 4, table_size=3, reentries=1)
    (thread, _), _ = open_tables(room)
    while len(tables := open_tables(room)) > 1:
        await finish_hand(room, next(t for t, view in tables if view.playing), members, members)
    await room.restart()
    (names,) = seating(room)
    out, left = (next(m for m in members if (m.name in names) == still) for still in (False, True))
    assert (await room.do(out, "tournament register", thread)).offers("Go to the lobby")
    assert said(await room.click(left, "Play here", room.dms(left)[0])).offers("Go to your table")
