"""Partner dominoes, draw dominoes and All Fives at the table."""

import json
import re

import pytest

from bot.games.catalog import GAMES
from tests.cogs.steps.club import WHY, board, delete
from tests.cogs.steps.disputes import agree, dispute
from tests.cogs.steps.files import attached, check_with_the_docs, replay
from tests.cogs.steps.goat import begin_match, one_tap, play_on, plays, vote_to_abandon
from tests.marks import mostly_long
from tests.room import buttons, said

FIVES = ("6-6 6-3 5-3 3-3 1-1 2-2 4-4", "6-2 6-1 3-2 3-0 5-5 5-4 4-1")
TABLES = [("partner-dominoes", 4), ("draw-dominoes", 3), ("all-fives", 2)]


def members(room, count):
    return [room.ann, room.bob, room.cy, *(room.member(f"guest{n}") for n in range(count - 3))][
        :count
    ]


def scores(room):
    return room.view().hand.play.sheet_now.scores


async def begin_for_a_wager(room, game, count, target="100"):
    room.drawing.one_in, players = 50, members(room, count)
    await room.seat(*players, game=game)
    await room.set_rules(room.ann, Target=target, Wager="300")
    await begin_match(room, players)
    return players


@pytest.mark.parametrize(
    ("game", "count", "rules"),
    [
        pytest.param("partner-dominoes", 4, {"Set": "Double-nine"}, marks=pytest.mark.long),
        pytest.param("draw-dominoes", 4, {"Target": "50"}, marks=pytest.mark.long),
        ("all-fives", 3, {"Target": "100"}),
    ],
)
async def test_a_whole_match_for_a_wager_with_a_pause_and_a_restart(
    room, tmp_path, game, count, rules
):
    room.drawing.one_in, players = 10, members(room, count)
    await room.seat(*players, game=game)
    await room.set_rules(room.ann, **rules)
    await room.set_chips(room.ann, "Wager", "300")
    assert ("Partners…" in buttons(room.table)) == (game == "partner-dominoes")
    await begin_match(room, players)
    for _ in range(5):
        await one_tap(room, players)
    await room.do(room.ann, "table pause")
    before = room.read(), [room.read(room.dm(member)) for member in players]
    await room.restart()
    assert (room.read(), [room.read(room.dm(member)) for member in players]) == before
    await room.do(room.ann, "table resume")
    await play_on(room, players, lambda table: table.match_over)

    final, target = scores(room), int(rules.get("Target", 100))
    (side,) = (side for side, score in enumerate(final) if score >= target)
    winners = players[side :: len(final)]
    prize = 300 * count // len(winners)
    assert await room.chips(*players) == [(9700 + prize * (one in winners), 0) for one in players]
    assert re.search(rf"\*\*{winners[-1].name}\*\* wins?, as the first to {target}", room.read())
    assert "goat" not in room.read().lower() and "fish" not in room.read().lower()

    name, text = attached(room, await room.cy.slash(room.channel, "history", export="phh"))
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert replay(tmp_path / name, "scores")[-1] == list(final)
    assert replay(tmp_path / name, "winners")[-1] == [side + 1]
    assert f"**{winners[-1].name}** won." in await room.do(room.cy, "history")
    _, proof = attached(room, await room.cy.slash(room.channel, "verify", number=1))
    assert json.loads(proof)["pack"] == (55 if "Set" in rules else 28)
    checked = check_with_the_docs(tmp_path, json.loads(proof), json.loads(proof)["seal"])
    assert checked.returncode == 0, checked.stderr
    ranked = await room.do(room.bob, "leaderboard", by="rating", game=game)
    losers = [one for one in players if one not in winners]
    assert ranked.index(winners[0].name) < ranked.index(losers[-1].name)
    assert "Domino matches: **1**, and **1** won" in await room.do(winners[0], "stats", game=game)


async def test_all_fives_shows_the_count_and_what_each_tile_would_score(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="all-fives")
    await begin_match(room, [ann, bob], FIVES)
    await room.do(ann, "tile", tile="66")
    await room.do(bob, "tile", tile="6-2")
    assert "Count: 12 + 2 = **14**" in room.read()
    assert plays(room.dm(ann)) == ["6-3 (+5)", "2-2"]
    await room.click(ann, "6-3 (+5)", room.dm(ann))
    assert "and scores **5**" in room.read() and "**ann** 5 · **bob** 0" in room.read()
    assert plays(room.dm(bob)) == ["6-1", "3-2 on 3", "3-2 on 2", "3-0"]
    assert "Say which it joins: 3 or 2" in await room.do(bob, "tile", tile="3-2")
    assert "You lay 3-2 on the 6-2" in await room.do(bob, "tile", tile="3-2", end="2")
    await room.do(ann, "tile", tile="3-3")
    assert plays(room.dm(bob)) == ["6-1 (+10)", "3-0 on 3-3", "3-0 on 3-2"]
    suggested = await bob.autocomplete(room.channel, "tile", "tile", "6-1")
    assert [one["name"] for one in suggested] == ["6-1 (+10)"]
    assert (await room.do(bob, "tile", tile=suggested[0]["value"])).move
    assert "From the spinner: `6-1`" in room.read() and scores(room) == (5, 10)


async def test_partner_dominoes_waits_for_four(room):
    players = members(room, 4)
    assert "seats exactly 4, not 3" in await room.do(
        room.ann, "table open", game="partner-dominoes", seats=3
    )
    await room.seat(*players[:3], game="partner-dominoes")
    assert "A match needs four players" in room.read()
    assert "needs 4 players" in await room.do(room.ann, "table start")
    await room.do(players[3], "table join")
    await begin_match(room, players)
    assert room.to_act


async def test_a_table_of_three_seats_cannot_change_to_partner_dominoes(room):
    await room.do(room.ann, "table open", game="goat", seats=3)
    answer = await room.do(room.ann, "table game", game="partner-dominoes")
    assert "Partner Dominoes needs 4 seats, and this table has 3" in answer


async def test_a_split_into_partner_dominoes_fills_its_tables_and_the_rest_wait(room):
    players = members(room, 10)
    await room.seat(*players[:7])
    answer = await room.do(room.ann, "table split", game="partner-dominoes")
    assert "Two tables of Partner Dominoes need 8 players, and 7 are here" in answer
    for player in players[7:]:
        await room.do(player, "table join")
    await room.do(room.ann, "table split", game="partner-dominoes")
    tables = room.view().group.tables
    assert [(len(table.seats), len(table.waiting)) for table in tables] == [(4, 1), (4, 1)]
    assert await room.chips(*players) == [(10_000, 0)] * 10


@pytest.mark.parametrize("ahead", [False, True])
async def test_only_a_player_who_is_behind_loses_by_closing_the_table(room, ahead):
    room.drawing.one_in, players = 10, [room.ann, room.bob]
    await room.seat(*players, game="draw-dominoes")
    await room.set_rules(room.ann, Target="200")
    await begin_match(room, players)
    await play_on(room, players, lambda table: table.hand > 1 and len(set(scores(room))) > 1)
    closer = players[scores(room).index((max if ahead else min)(scores(room)))]
    if closer is room.bob:
        await room.do(room.ann, "table host", member=closer)
    await room.do(closer, "table close")
    await play_on(room, players, lambda table: not table.to_act)
    played = f"Domino matches: **{int(not ahead)}**, and **0** won"
    assert played in await room.do(closer, "stats", game="draw-dominoes")


@pytest.mark.parametrize("ahead", [False, True])
async def test_the_points_of_the_open_deal_say_who_is_behind_when_a_match_is_stopped(room, ahead):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="all-fives")
    await begin_match(room, [ann, bob], FIVES)
    for member, tile in (ann, "6-6"), (bob, "6-2"), (ann, "6-3"):
        await room.do(member, "tile", tile=tile)
    assert scores(room) == (5, 0)
    stopper, absent = (ann, bob) if ahead else (bob, ann)
    await room.do(absent, "table sitout")
    await vote_to_abandon(room, stopper)
    rated = [line.split()[1] for line in await board(room, by="rating", game="all-fives")]
    assert not room.view().match.running and rated == ([] if ahead else ["ann", "bob"])


@pytest.mark.parametrize("stood_in_for", [False, True])
async def test_a_host_cannot_sit_on_a_match_that_is_paused_between_deals(room, stood_in_for):
    room.drawing.one_in, players = 50, [room.ann, room.bob]
    await room.seat(*players, game="draw-dominoes")
    await room.set_rules(room.ann, Target="200")
    await begin_match(room, players)
    await room.do(room.ann, "table pause")
    await play_on(room, players, lambda table: not table.to_act)
    assert "Only the host" in await room.do(room.cy, "table resume")
    if stood_in_for:
        await room.do(room.bob, "table leave")
        await room.click(room.cy, "Substitute")
    assert "goes on" in await room.do(room.cy if stood_in_for else room.bob, "table resume")
    assert room.read().hand == 2


@pytest.mark.parametrize("game", ["partner-dominoes", "draw-dominoes", "all-fives"])
async def test_a_practice_table_of_computers_has_hints(room, game):
    await room.do(room.ann, "help")
    await room.click(room.ann, "Practise alone", room.last_private(room.ann))
    await room.click(room.ann, str(GAMES[game].name), room.last_private(room.ann))
    await room.wait(1)
    assert room.to_act == "ann"
    assert re.search(r"\*\*Play \d.\d", said(await room.click(room.ann, "Hint", room.dm(room.ann))))


@pytest.mark.parametrize(("game", "count"), mostly_long(TABLES, ("all-fives", 2)))
async def test_a_substitute_sees_no_tile_of_the_deal_under_way_and_wins_or_loses_nothing(
    room, game, count
):
    players, eve = await begin_for_a_wager(room, game, count), room.member("eve")
    bob, others = room.bob, [one for one in players if one is not room.bob]
    await room.do(bob, "table leave")
    assert "a seat of your own" in said(await room.click(room.ann, "Substitute"))
    assert "eve plays for bob from the next deal" in said(await room.click(eve, "Substitute"))
    office = room.guild.create_text_channel("office")
    await room.do(room.admin, "club suspend", office, member=bob, **WHY)
    assert "Your tiles" not in await room.do(eve, "cards") and room.dms(eve) == []
    assert await eve.autocomplete(room.channel, "tile", "tile", "") == []
    assert "dealt into hand 1" in await dispute(room, eve)
    await room.restart()

    await play_on(room, others, lambda table: table.hand == 2)
    assert "Your tiles" in room.read(room.dm(eve))
    assert "Your tiles" not in await room.do(bob, "cards")
    assert "place in a match" in await room.do(bob, "account delete")
    await play_on(room, [*others, eve], lambda table: table.match_over)

    final = scores(room)
    winners = players[final.index(max(final)) :: len(final)]
    prize = 300 * count // len(winners)
    assert await room.chips(*players) == [(9700 + prize * (one in winners), 0) for one in players]
    assert await room.chips(eve) == [(10_000, 0)]
    rated = {line.split()[1] for line in await board(room, by="rating", game=game)}
    assert rated == {one.name for one in players}


@pytest.mark.parametrize(("game", "count"), mostly_long(TABLES, ("all-fives", 2)))
async def test_a_deal_is_undone_only_by_all_who_have_a_wager_in_though_one_has_a_substitute(
    room, game, count
):
    players, eve = await begin_for_a_wager(room, game, count), room.member("eve")
    ann, bob, *rest = players
    playing = [ann, eve, *rest]
    await room.do(bob, "table leave")
    await room.click(eve, "Substitute")
    await play_on(room, playing, lambda table: table.hand == 2)
    sheet = room.view().match.sheet
    await one_tap(room, playing)
    await dispute(room, eve, "This hand")
    assert "Only those who would lose" in await agree(room, eve)
    await room.do(ann, "table pause")
    await room.restart()
    for member in (ann, *rest):
        assert "Others have yet to answer" in await agree(room, member)
    assert "Hand 2 is undone" in await agree(room, bob)
    await room.do(ann, "table resume")
    assert room.read().hand == 3 and scores(room) == sheet.scores
    assert "was void" in await room.do(eve, "hand", number=2)

    await play_on(room, playing, lambda table: table.match_over)
    await dispute(room, ann)
    for member in (*rest, bob):
        answer = await agree(room, member)
    assert "is undone" in answer and await board(room, by="rating", game=game) == []
    assert await room.chips(*players, eve) == [(10_000, 0)] * (count + 1)
    await room.do(eve, "table leave")
    await delete(room, eve)
    assert "undone" in await room.do(ann, "history")


@pytest.mark.parametrize(("game", "count"), TABLES)
async def test_an_undone_deal_takes_its_points_and_the_next_deal_with_it(room, game, count):
    ann, *others = players = await begin_for_a_wager(room, game, count)
    await play_on(room, players, lambda table: table.hand == 2)
    assert any(scores(room))
    await dispute(room, ann)
    for member in others:
        await agree(room, member)
    assert room.read().hand == 3 and not any(scores(room))
    assert "#1 · undone" in await room.do(ann, "history")
    assert await room.chips(*players) == [(9700, 300)] * count
