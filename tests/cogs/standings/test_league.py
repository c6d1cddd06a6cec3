"""League points, ratings, and a season that ends on its date."""

import re
from collections import defaultdict
from datetime import timedelta
from decimal import ROUND_HALF_UP, Decimal
from random import Random

import pytest
from openskill.models import PlackettLuce

from bot.club import ratings
from bot.club.league import points
from bot.store.finishes import Finish
from tests.cogs.steps.club import beat, board, confirm, delete, end_season, log_channel, places
from tests.cogs.steps.goat import begin_match, play_on, vote_to_abandon
from tests.cogs.steps.limits import check_message
from tests.cogs.steps.poker import FIRST_WINS, crowd
from tests.cogs.steps.tables import finish_hand
from tests.cogs.steps.tournament import begin_tournament, cancel
from tests.room import buttons

DAY = 86400


def by_hand(entrants, buyins, place):
    exact = 100 * (Decimal(entrants) / buyins).sqrt() / (place + 1)
    return int(exact.quantize(Decimal("1e-9")).quantize(1, ROUND_HALF_UP))


def rating(skill):
    return round(1000 + 40 * (skill.mu - 3 * skill.sigma))


def ranks(totals):
    return {name: 1 + sum(other > own for other in totals.values()) for name, own in totals.items()}


def league_lines(lines):
    """By name: the rank, the points and the places gained."""
    form = r"(\d+)\. (\w+) ([\d,]+) points in \d+ tournaments?(?: ([▲▼])(\d+))?"
    found = filter(None, (re.fullmatch(form, line) for line in lines))
    return {
        m[2]: (int(m[1]), int(m[3].replace(",", "")), int(m[5] or 0) * (-1 if m[4] == "▼" else 1))
        for m in found
    }


async def heads_up(room, one, other, **options):
    """Returns the winner and the loser. Seats are drawn, and the first to act loses."""
    await begin_tournament(room, one, other, holes=FIRST_WINS, **options)
    first = room.to_act
    await finish_hand(room, room.channel, [one, other], all_in=[one, other])
    return (one, other) if first == other.name else (other, one)


async def three_way(room, *members, **options):
    """All go all-in in the first hand, so two share second place. Returns them with the winner
    first."""
    await begin_tournament(room, *members, holes=(*FIRST_WINS, "Qs Qh"), **options)
    named = {member.name: member for member in members}
    placed = [named[player.name] for player in room.view().hand.players]
    await finish_hand(room, room.channel, members, all_in=members)
    return placed


async def one_week(room, coming, rng, buyin):
    """Two go all-in in each hand, and the first to bust rebuys. Returns places and buy-ins."""
    await begin_tournament(room, *coming, buyin=buyin, rebuys=1)
    named, spent = {one.name: one for one in coming}, dict.fromkeys((m.name for m in coming), 1)
    while view := room.view():
        if broke := [named[seat.player.name] for seat in view.seats if seat.broke]:
            again = sum(spent.values()) == len(coming)
            spent[broke[0].name] += again
            label = next(b for b in buttons(room.table) if b.startswith("Rebuy"))
            await (room.click(broke[0], label) if again else room.do(broke[0], "table leave"))
            continue
        still_in = [named[player.name] for player in view.hand.players]
        await finish_hand(room, room.channel, coming, all_in=rng.sample(still_in, 2))
    finished = (re.match(r"(\d+)\. (?:🏆 )?(\w+)", line) for line in places(room.read()))
    return {m[2]: int(m[1]) for m in list(finished)[: len(coming)]}, spent


def test_points_follow_the_formula_and_a_half_rounds_up():
    assert (points(16, 1, 1), points(25, 1, 7), points(9, 4, 3)) == (200, 63, 38)
    for entrants in range(2, 201, 3):
        for buyins, place in ((b, p) for b in range(1, 16) for p in range(1, entrants + 1, 2)):
            assert points(entrants, buyins, place) == by_hand(entrants, buyins, place)


@pytest.mark.long
async def test_a_twelve_week_league_with_best_ten_ends_on_its_date(room):
    room.drawing.one_in, rng, members = 50, Random(3), crowd(room, 5)
    log, last_day = await log_channel(room), room.env.now().date() + timedelta(weeks=11)
    typed = f"{last_day:%B} {last_day.day}"
    answer = await room.do(room.admin, "club settings", league_best=10, season_ends=typed)
    assert "the best 10" in answer and f"{last_day.day} {last_day:%B %Y}" in answer
    earned, before = defaultdict(list), {}
    for week in range(12):
        await room.set_clock(7 * DAY * bool(week))
        coming = [one for at, one in enumerate(members) if at < 3 or (week + at) % 4]
        placed, spent = await one_week(room, coming, rng, buyin="0" if week == 4 else "400")
        for name, place in placed.items():
            earned[name].append(by_hand(len(coming), spent[name], place))
        totals = {name: sum(sorted(own)[-10:]) for name, own in earned.items()}
        now = ranks(totals)
        table = {
            name: (now[name], totals[name], before.get(name, now[name]) - now[name]) for name in now
        }
        assert league_lines(places(room.read())) == table
        check_message(room, room.table)
        before = now
        if week == 6:
            await room.restart()
    assert len(earned["ann"]) == 12 and sum(earned["ann"]) > totals["ann"]
    assert league_lines(await board(room, by="points")) == table

    room.drawing.one_in = 1
    await room.wait(3600)
    assert "season 1" in await room.do(room.admin, "club settings")
    await room.set_clock(DAY)
    await room.wait(3600)
    story, champion = room.read(), max(totals, key=totals.get)
    assert f"**{champion}** wins it, with **{totals[champion]:,} points**" in story
    final = {name: (rank, total, 0) for name, (rank, total, _) in table.items()}
    assert league_lines(places(story)) == final
    assert "Came most: **ann**, **m1** and **m2**, 12 nights." in story
    assert f"Champion: {champion}" in story.alt and room.read(log.history()[-1]) == room.read()

    await room.restart()
    await room.do(room.admin, "club settings", league_best=1)
    assert (
        sum("is over" in post for post in map(room.read, room.posts) if "Season" in post[:9]) == 1
    )
    assert league_lines(await board(room, by="points", season=1)) == final
    assert await board(room, by="points") == []
    assert "Season 1 ended on its date" in await room.do(room.admin, "club log")


async def test_a_season_waits_for_its_last_tournament_and_ends_after_an_outage(room):
    today = room.env.now().date()
    await room.do(room.admin, "club settings", season_ends=str(today))
    members = [room.ann, room.bob, room.cy]
    await begin_tournament(room, *members, holes=(*FIRST_WINS, "Qs Qh"))
    await room.do(room.ann, "table pause")
    await room.set_clock(DAY)
    await room.restart()
    assert "season 1" in await room.do(room.admin, "club settings")
    await room.do(room.ann, "table resume")
    await finish_hand(room, room.channel, members, all_in=members)
    await room.wait(60)
    assert "Season 1 is over" in room.read() and "Most league points" in room.read()
    final = await board(room, by="points", season=1)
    assert [line.split()[2] for line in final] == ["87", "58", "58"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("soon", "can't read"),
        ("2020-01-01", "from today"),
        ("3/4", "could mean"),
        ("feb 30", "no such"),
    ],
)
async def test_a_last_day_that_cannot_be_meant_changes_nothing(room, typed, cause):
    assert cause in await room.do(room.admin, "club settings", season_ends=typed, league_best=3)
    assert "league:** all" in await room.do(room.admin, "club settings")


async def test_cash_and_tournaments_are_shown_apart_and_a_tournament_is_no_hand(room):
    ann, bob = room.ann, room.bob
    await beat(room, ann, bob, 1000)
    won, lost = await heads_up(room, bob, ann, buyin="400")
    prizes = [f"1. {won.name} +400 in 1 tournament", f"2. {lost.name} -400 in 1 tournament"]
    for query in ({"by": "week"}, {"by": "ever"}, {}):
        assert await board(room, kind="cash", **query) == ["1. ann +1,000", "2. bob -1,000"]
        assert await board(room, kind="tournament", **query) == prizes
    assert all(
        line.endswith("in 1 hand and 1 tournament") for line in await board(room, game="holdem")
    )
    await room.click(ann, "Tournaments only", room.last_private(ann))
    assert places(room.answer(ann)) == prizes
    await end_season(room)
    assert await board(room, season=1, kind="tournament") == prizes
    assert await board(room, kind="tournament") == []
    assert "only in a ranking by winnings" in await room.do(
        ann, "leaderboard", by="points", kind="cash"
    )


async def test_practice_and_cancelled_tournaments_give_no_points(room):
    await three_way(room, room.ann, room.bob, room.cy, practice=True)
    await begin_tournament(room, room.ann, room.bob, room.cy)
    await cancel(room, room.admin)
    assert "league" not in room.read() and await board(room, by="points") == []


async def test_two_friends_earn_no_points_from_each_other_and_are_told_so(room):
    await three_way(room, room.ann, room.bob, room.cy, buyin="0")
    before, rule = await board(room, by="points"), "league points only with 3 or more players"
    assert len(before) == 3 and rule not in room.read()
    await heads_up(room, room.ann, room.bob, buyin="0")
    assert await board(room, by="points") == before
    assert rule in room.read() and "Season 1's league" not in room.read()
    await room.do(room.ann, "tournament open", seats=2)
    assert rule in room.read()


async def test_the_deleted_and_the_suspended_leave_the_league_and_nobody_inherits_a_crown(room):
    won, lost, _ = await three_way(room, room.ann, room.bob, room.cy, buyin="0")
    other = await three_way(room, *map(room.member, ("dee", "eve", "fay")), buyin="0")
    await room.do(room.admin, "club suspend", member=other[0], reason="a test")
    question = await room.do(room.admin, "club season")
    assert f"**{other[0].name}** has **87 points**, enough to win, but is left out" in question
    await confirm(room, room.admin, "End season")
    assert f"**{won.name}** wins it, with **87 points**" in room.read()
    await delete(room, won)
    final = places(await room.do(lost, "leaderboard", by="points", season=1))
    assert [line[:2] for line in final] == ["2."] * 4


async def test_a_seasons_story_has_its_biggest_pot_and_night_and_its_longest_streak(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    first = room.env.now()
    await room.set_clock(12 * 3600)
    for winner, loser, chips in [(ann, bob, 400), (ann, cy, 500), (bob, cy, 1800), (cy, ann, 400)]:
        await beat(room, winner, loser, chips)
        await room.set_clock(7 * DAY)
    await end_season(room)
    story, day = room.read(), (first + timedelta(14)).date()
    assert "**bob** wins it, with **+1,400**" in story
    assert "Biggest pot: **bob**, 3,600 (hand 3)." in story
    assert f"Biggest night: **bob**, +1,800 ({day.day} {day:%B %Y})." in story
    assert (
        "streak: **ann**, 2 nights." in story
        and "Came most: **ann** and **cy**, 3 nights." in story
    )
    await room.set_clock(DAY)
    await beat(room, cy, bob, 400)
    await end_season(room)
    assert "Biggest pot: **cy**, 800 (hand 5)." in room.read()


def test_ratings_are_openskills_over_the_matches_in_order():
    model = PlackettLuce()
    a, b, c, d = (model.rating() for _ in range(4))
    (b, d), (a, c) = model.rate([[b, d], [a, c]])
    (a,), (b,), (c,) = model.rate([[a], [b], [c]], ranks=[1, 2, 1])
    partners = [(1, 1, 2, 0), (1, 3, 2, 0), (1, 2, 1, 1), (1, 4, 1, 1)]
    three = [(2, 1, 1, 0), (2, 2, 2, 1), (2, 3, 1, 2)]
    scores = ratings.scores(Finish(*row, 0, 0) for row in partners + three)
    assert [(one.score, one.played) for one in sorted(scores)] == [
        (rating(a), 2),
        (rating(b), 2),
        (rating(c), 2),
        (rating(d), 1),
    ]


@pytest.mark.long
async def test_partners_without_a_wager_are_rated(room):
    room.drawing.one_in, members = 50, crowd(room, 4)
    await room.seat(*members, game="goat")
    await begin_match(room, members)
    await play_on(room, members, lambda _: not room.view().match.running)
    goats, model = room.read().split("🐐")[1].splitlines()[0], PlackettLuce()
    (won, _), (lost, _) = model.rate([[model.rating(), model.rating()] for _ in range(2)])
    wanted = {f"{m.name} {rating(lost if m.name in goats else won):,} in 1 match" for m in members}
    for query in ({"by": "rating", "game": "goat"}, {"by": "rating"}, {"game": "goat"}):
        assert {line[3:] for line in await board(room, **query)} == wanted
    assert await board(room, by="season", game="goat") == []
    assert "played in matches" in await room.do(room.ann, "leaderboard", by="rating", game="omaha")


async def paused_after_a_score(room):
    """Returns the leader and the loser. Ann is the host."""
    room.drawing.one_in, members = 50, [room.ann, room.bob]
    await room.seat(*members, game="goat")
    await room.set_rules(room.ann, Drawing="On")
    await begin_match(room, members)
    await play_on(room, members, lambda _: len(set(room.view().match.sheet.scores)) > 1)
    await room.do(room.ann, "table pause")
    await play_on(room, members, lambda _: not room.view().playing)
    scores = room.view().match.sheet.scores
    return members if scores[0] < scores[1] else members[::-1]


@pytest.mark.parametrize(
    ("how", "counts"),
    [("loser closes", True), ("leader closes", False), ("both", False), ("loser alone", True)],
)
async def test_stopping_a_match_while_behind_saves_no_rating(room, how, counts):
    leader, loser = await paused_after_a_score(room)
    if how.endswith("closes"):
        closer = loser if how == "loser closes" else leader
        await room.do(room.ann, "table host", member=closer)
        await room.do(closer, "table close")
    else:
        await (vote_to_abandon(room, leader) if how == "both" else room.do(leader, "table leave"))
        await vote_to_abandon(room, loser)
    rated = [line.split()[1] for line in await board(room, by="rating")]
    assert rated == ([leader.name, loser.name] if counts else [])


@pytest.mark.parametrize(
    ("how", "counts"),
    [("abandons", True), ("closes", True), ("voted", True), ("back", False), ("kicked", False)],
)
async def test_leaving_a_match_while_behind_loses_it_when_the_rest_stop(room, how, counts):
    leader, loser = await paused_after_a_score(room)
    await room.do(room.ann, "table host", member=leader)
    if how == "voted":
        await vote_to_abandon(room, loser)
    if how == "kicked":
        await room.do(loser, "table sitout")
        await room.do(leader, "table kick", member=loser)
    else:
        await room.do(loser, "table leave")
    if how == "back":
        await room.do(loser, "table join")
    closes = how in ("closes", "back")
    await (room.do(leader, "table close") if closes else vote_to_abandon(room, leader))
    rated = [line.split()[1] for line in await board(room, by="rating")]
    assert rated == ([leader.name, loser.name] if counts else [])


async def test_a_match_that_is_left_to_lapse_is_lost_by_whoever_is_behind(room):
    leader, loser = await paused_after_a_score(room)
    await room.wait(DAY + 60)
    assert room.view() is None
    assert [line.split()[1] for line in await board(room, by="rating")] == [leader.name, loser.name]


async def test_a_player_cannot_hand_the_table_to_a_friend_who_would_close_it(room):
    _, loser = await paused_after_a_score(room)
    await room.do(room.ann, "table host", member=loser)
    await room.do(room.cy, "table join")
    assert "only another of its players" in await room.do(loser, "table host", member=room.cy)
    assert "Only the host" in await room.do(room.cy, "table close")


async def test_a_host_cannot_win_a_rated_match_by_a_kick(room):
    room.drawing.one_in, members = 50, [room.ann, room.bob]
    await room.seat(*members, game="goat")
    await begin_match(room, members)
    assert "may play it to its end" in await room.do(room.ann, "table kick", member=room.bob)
    await room.do(room.bob, "table leave")
    await room.do(room.ann, "table kick", member=room.bob)
    assert "Welcome back to the match" in await room.do(room.bob, "table join")
