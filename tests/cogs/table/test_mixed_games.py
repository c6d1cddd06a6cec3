"""HORSE and Eight-Game, and choosing among many games."""

from tests.cogs.steps.poker import crowd
from tests.cogs.steps.tournament import begin_tournament
from tests.cogs.steps.variants import labels, stay
from tests.room import said

HORSE = ["Texas Hold'em", "Omaha Hi/Lo", "Razz", "Seven-card Stud", "Stud Hi/Lo"]


async def titles(room, members, hands):
    """Each hand is given up as soon as it can be."""
    named, found = {member.name: member for member in members}, []
    for _ in range(hands):
        found.append(room.read().game)
        number = room.view().hand.number
        while room.view().hand.number == number:
            forced = "Bring in" in " ".join(labels(room.table))
            await room.do(named[room.to_act], "call" if forced else "fold")
    return found


async def test_eight_game_plays_an_orbit_of_each_at_its_own_limit_across_a_restart(room):
    members = room.ann, room.bob
    await room.start(*members, game="eight-game")
    played = await titles(room, members, 7)
    await room.restart()
    played += await titles(room, members, 10)
    fixed = [f"Fixed-limit {name}" for name in ("2-7 Triple Draw", *HORSE)]
    orbits = [*fixed, "No-limit Texas Hold'em", "Pot-limit Omaha", fixed[0]]
    assert played == [title for title in orbits for _ in members][:17]


async def test_a_horse_tournament_rotates_and_antes_by_its_level(room):
    members = room.ann, room.bob, room.cy
    await begin_tournament(room, *members, game="horse")
    played = await titles(room, members, 7)
    assert played[::3] == [f"Fixed-limit {name}" for name in HORSE[:3]]
    play = room.view().hand.play
    assert play.ante == play.min_bet // 5 > 0


async def test_a_mixed_game_keeps_its_seats_its_limits_and_its_list(room):
    members = crowd(room, 7)
    assert "no limit to choose" in await room.do(
        room.ann, "table open", game="horse", limit="no-limit"
    )
    await room.seat(*members, game="horse")
    assert "7 of 8 seats" in room.read() and "HORSE" in room.read()
    assert "Eight-Game seats 6, and 7 are here" in await room.do(
        room.ann, "table game", game="eight-game"
    )
    await room.do(room.ann, "table settings")
    assert "Games…" not in labels(room.last_private(room.ann))
    rules = await room.do(room.ann, "rules")
    assert "Fixed-limit Razz" in rules
    assert "Fixed-limit Omaha Hi/Lo" in said(
        await room.click(room.ann, "Omaha Hi/Lo", room.last_private(room.ann))
    )
    await room.do(room.ann, "table game", game="holdem")
    assert "No-limit Texas Hold'em" in room.read() and "7 of 10 seats" in room.read()


async def test_same_again_opens_the_same_mixed_game_from_its_start(room):
    members = room.ann, room.bob
    await room.start(*members, game="horse")
    await titles(room, members, 3)
    await room.do(room.ann, "table close")
    await room.play((getattr(room, room.to_act), "fold"))
    await room.click(room.ann, "Same again")
    assert "HORSE" in room.read() and room.view().game == "holdem"


async def test_a_dealer_finds_any_game_in_two_taps(room):
    ann, bob = members = room.ann, room.bob
    await room.seat(*members, game="dealers-choice")
    assert len(room.table.components) == 3 and "Razz" not in labels(room.table)
    assert "It's ann's choice" in said(await room.click(bob, "More games…"))
    await room.click(ann, "More games…")
    listing = room.last_private(ann)
    assert [len(row.children) for row in listing.components] == [5, 3, 3, 4]
    assert said(await room.click(ann, "Razz", listing)) == "You pick Razz."
    await room.click(ann, "Start")
    assert room.read().game == "Fixed-limit Razz"
    await stay(room, members)
    assert room.read().hand == 2


async def test_the_quick_start_has_the_other_games_one_tap_further(room):
    await room.do(room.ann, "help")
    for label in ("Practise alone", "More games…", "Back", "More games…", "Badugi"):
        await room.click(room.ann, label, room.last_private(room.ann))
    assert room.view().game == "badugi" and room.view().practice


async def test_flags_leave_out_the_games_that_they_cannot_judge_and_say_so(room):
    members = room.ann, room.bob
    await room.start(*members, game="horse", rules={"Boards": "2"})
    await titles(room, members, 6)
    await room.do(room.admin, "club settings", collusion_flags=True)
    answer = await room.do(room.admin, "club flags")
    assert "latest 0 hands" in answer and "All other hands are left out." in answer


async def test_the_last_hand_of_an_orbit_names_the_next_game(room):
    members = room.ann, room.bob
    await room.start(*members, game="horse")
    for game in (*HORSE[1:], HORSE[0]):
        assert "next game" not in room.read()
        await titles(room, members, 1)
        assert f"HORSE · next game: Fixed-limit {game}" in room.read()
        await titles(room, members, 1)
        assert room.read().game == f"Fixed-limit {game}"
