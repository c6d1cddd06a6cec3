import re

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Move
from bot.players import computer
from bot.store.audit import audit
from tests.cogs.steps.files import export
from tests.cogs.steps.goat import begin_match, one_tap, play_on
from tests.cogs.steps.limits import check_message
from tests.marks import mostly_long
from tests.room import buttons, open_room, said


async def add(room, *levels):
    for level in levels:
        assert f"{level} computer who" in await room.do(room.ann, "table addbot", level=level)


def seated(room):
    view = room.view()
    return [(seat.player.name, seat.player.computer and seat.player.level) for seat in view.seats]


async def remove(room):
    """The refusal, or else the panel."""
    await room.more(room.ann, "Host…", "Computers…")
    await room.click(room.ann, "Remove one", room.last_private(room.ann))
    return room.answer(room.ann)


async def tournament(room, *levels):
    await room.do(room.ann, "tournament open", practice=True, start="in 1h")
    await room.do(room.ann, "tournament register")
    await add(room, *levels)


async def start_with_a_computer_to_act(room):
    await room.restart_with_pauses()
    await room.seat(room.ann, practice=True)
    await add(room, "easy")
    room.rng.coming.append({1: "As"})
    await room.do(room.ann, "table start")


async def hint(room, member, message=None):
    return said(await room.click(member, "Hint", message))


async def test_a_practice_table_has_computers_and_moves_no_bankroll(room):
    ann = room.ann
    await room.seat(ann, practice=True)
    await room.click(ann, "Add computer")
    await room.do(ann, "table addbot")
    await room.click(ann, "Start")
    assert "**Ada** (computer)" in room.read()
    for _ in range(12):
        await room.do(ann, "call")
    await room.do(ann, "table leave")
    hands = (await audit(room.settings.database)).hands
    await room.wait(300)
    assert (await audit(room.settings.database)).hands == hands > 1
    assert await room.chips(ann) == [(10000, 0)]


async def test_computers_do_not_sit_at_cash_tables(room):
    await room.seat(room.ann)
    assert (await room.do(room.ann, "table addbot")).refusal == "practice only"


async def test_each_computer_has_a_name_a_manner_and_a_level_that_outlive_a_restart(room):
    await room.seat(room.ann, practice=True)
    await add(room, "hard")
    await room.more(room.ann, "Host…", "Computers…")
    for label in ("Add easy", "Add normal", "Add hard", "Remove one"):
        await room.click(room.ann, label, room.last_private(room.ann))
    panel = room.last_private(room.ann)
    check_message(room, panel)
    assert "**Boris** is an easy computer who plays a lot and bets big." in room.read(panel)
    await room.restart()
    assert seated(room) == [("ann", False), ("Ada", "hard"), ("Boris", "easy"), ("Cleo", "normal")]


async def test_a_computer_pauses_like_a_person(room):
    await start_with_a_computer_to_act(room)
    while not room.view().hand:
        await room.wait(0.1)
    await room.wait(0.5)
    assert room.view().hand.play.last is None
    await room.wait(2)
    assert room.view().hand.play.last.seat == 1


async def test_a_computer_gives_up_its_seat_at_once_or_when_the_hand_ends(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.seat(ann, practice=True, seats=3)
    await add(room, "easy", "easy")
    assert "A computer gives you its seat." in await room.do(bob, "table join")
    assert [name for name, _ in seated(room)] == ["ann", "Ada", "bob"]

    room.rng.coming.append({2: "As"})
    await room.do(ann, "table start")
    assert "its seat when this hand ends" in await room.do(cy, "table join")
    assert (await room.do(room.admin, "table join")).place_in_line == 2
    await room.restart()
    await room.play((bob, "fold"), (ann, "fold"))
    assert [name for name, _ in seated(room)] == ["ann", "cy", "bob"]
    assert "Ada (computer) gives up the seat" in room.read(room.hand(1))
    assert "Waiting for a seat: admin" in room.read()


async def test_a_fourth_friend_takes_over_a_computers_side_and_score(room):
    friends, dee = [room.ann, room.bob, room.cy], room.member("dee")
    await room.seat(*friends, game="goat", practice=True)
    await add(room, "normal")
    await begin_match(room, friends)
    assert (await room.do(dee, "table join")).waits_for_hand
    await play_on(room, friends, lambda table: table.hand == 2)
    scores = [re.findall("Score .*: (.*)", room.read(room.hand(number))) for number in (1, 2)]
    assert scores[1] == [scores[0][0].replace("**Ada**", "**dee**")]
    assert "**dee**" in scores[1][0]
    await one_tap(room, [*friends, dee])


async def test_a_computer_gives_up_its_entry_before_a_tournament_starts(room):
    await room.do(room.ann, "tournament open", seats=2, practice=True, start="in 1h")
    await room.do(room.ann, "tournament register")
    await add(room, "hard")
    assert (await room.do(room.bob, "tournament register")).registered
    assert seated(room) == [("ann", False), ("bob", False)]


async def test_a_computer_is_marked_where_no_list_of_seats_is_beside_it(room):
    await room.seat(room.ann, practice=True)
    await add(room, "easy", "easy")
    assert "Boris (computer) is cashed out." in await remove(room)
    assert "Boris (computer) is taken off" in room.read()
    await room.do(room.ann, "table close")
    assert "Ada (computer) leaves with 1,000" in room.read()


async def test_a_computer_is_marked_as_a_partner_and_as_an_entrant(room):
    await room.seat(room.ann, room.bob, room.cy, game="goat", practice=True)
    await add(room, "easy")
    choice = (await room.click(room.ann, "Partners…")).followups[0].message
    await room.click(room.ann, "With bob", choice)
    assert "Ada (computer)" in room.answer(room.ann)
    await room.do(room.ann, "table close")
    await tournament(room, "easy")
    assert "Ada (computer) is refunded." in await remove(room)
    assert "Ada (computer) unregisters." in room.read()


async def test_a_computer_is_marked_when_the_table_waits_for_it(room):
    await start_with_a_computer_to_act(room)
    while "Hint" not in buttons(room.table):
        await room.wait(0.1)
    assert "waiting for Ada (computer)." in await hint(room, room.ann)


async def test_an_export_marks_computers_and_trackers_get_no_practice_hand(room):
    await room.seat(room.ann, practice=True)
    await add(room, "easy")
    room.rng.coming.append({0: "As"})
    await room.do(room.ann, "table start")
    await room.do(room.ann, "table leave")
    assert "Ada (computer)" in await export(room, room.ann, "phh")
    assert "Export PHH" in await room.do(room.ann, "history", export="stars")
    assert room.last_private(room.ann).attachments == []


async def test_a_computer_cannot_be_removed_from_a_match_that_it_would_go_on_playing(room):
    await room.seat(room.ann, game="goat", practice=True)
    await add(room, "easy")
    await begin_match(room, [room.ann])
    await add(room, "easy")
    assert "Boris (computer) is cashed out." in await remove(room)
    assert "stays until it ends or is abandoned" in await remove(room)
    assert seated(room) == [("ann", False), ("Ada", "easy")]


async def test_a_person_takes_the_seat_of_a_computer_that_is_in_the_match(room):
    await room.seat(room.ann, game="goat", practice=True, seats=3)
    await add(room, "easy")
    await begin_match(room, [room.ann])
    await add(room, "easy")
    await room.do(room.bob, "table join")
    await play_on(room, [room.ann], lambda table: table.hand == 2)
    assert "**bob**" in re.search("Score .*", room.read(room.hand(2)))[0]


async def test_a_computer_stays_in_a_tournament_that_has_started(room):
    await tournament(room, "easy")
    await room.do(room.ann, "table start")
    assert "stays until it is knocked out" in await remove(room)


async def test_a_tournaments_computers_and_blinds_wait_while_every_person_is_away(room):
    await tournament(room, "easy", "easy")
    await room.do(room.ann, "table start")
    await room.do(room.ann, "table leave")
    assert "Everyone is away, so play and the blinds' clock wait" in room.read()
    hands = (await audit(room.settings.database)).hands
    await room.wait(1200)
    await room.restart()
    await room.wait(1200)
    assert (await audit(room.settings.database)).hands == hands
    await room.click(room.ann, "I'm back")
    assert room.read().level == 1 and room.to_act == "ann"
    assert not any(room.read(post).everyone_away for post in room.posts)


async def test_a_game_with_too_few_seats_asks_for_computers_to_go_and_not_for_a_split(room):
    await room.seat(room.ann, practice=True)
    await add(room, *["easy"] * 5)
    assert "remove 2 of the computers" in await room.do(room.ann, "table game", game="goat")


async def test_a_practice_tables_waiting_list_promises_the_seat_and_no_ping(room):
    await room.seat(room.ann, room.bob, practice=True, seats=2)
    assert "I'll seat you when one is free" in await room.do(room.cy, "table join")
    await room.do(room.bob, "table leave")
    assert seated(room) == [("ann", False), ("cy", False)]


async def test_a_practice_tables_split_sends_nothing_to_a_bankroll(room):
    await room.seat(room.ann, room.bob, practice=True)
    await add(room, *["easy"] * 3)
    await room.do(room.ann, "table split", game="goat")
    assert "drawn into 2 tables" in room.read() and "bankroll" not in room.read()


def muddled(view, decision, mind, seed):
    raise ValueError(view.players[decision.seat].pieces)


def cheating(view, decision, mind, seed):
    return computer.ReasonedMove(Move(decision.seat, "raise", 10**9), "")


@pytest.mark.parametrize("fault", [muddled, cheating])
async def test_a_computer_that_cannot_think_makes_the_timeout_move(
    room, monkeypatch, no_logged_errors, fault
):
    monkeypatch.setattr(computer, "think", fault)
    await room.seat(room.ann, practice=True)
    await add(room, "hard")
    room.rng.coming.append({1: "As"})
    room.stack("2c 7d", "As Ah")
    await room.do(room.ann, "table start")
    assert "**Ada** (computer) 995 · button · folded" in room.read(room.hand(1))
    assert "no advice" in await hint(room, room.ann)
    assert len(no_logged_errors) == 2 and not any("'As'" in line for line in no_logged_errors)
    no_logged_errors.clear()


async def test_the_coach_gives_the_move_and_the_numbers_to_the_asker_alone(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, practice=True, holes=("As Ks", "7c 2d"), board="Qs Js Ts 3d 4h")
    assert (await hint(room, ann)).refusal == "out of turn"
    assert (await hint(room, room.cy)).refusal == "not seated"
    await room.play((bob, "call"), (ann, "check"), (ann, "check"), (bob, "allin"))
    before = room.read()
    advice = await hint(room, ann)
    assert re.fullmatch(r"\*\*Call 990\.\*\* .*\b(49|50)%.*", advice), advice
    await room.do(ann, "cards")
    assert str(advice) in (await hint(room, ann, room.panel(ann))).splitlines()
    assert room.read() == before


async def test_a_table_for_real_chips_has_no_coach(tmp_path, no_logged_errors):
    # Each database numbers its tables from 1, so this button names the second one's table too.
    async with open_room(tmp_path / "practice.db") as room:
        await room.start(room.ann, room.bob, practice=True)
        coach = buttons(room.table)["Hint"]
    async with open_room(tmp_path / "real.db") as room:
        await room.start(room.ann, room.bob)
        await room.do(room.bob, "cards")
        assert "Hint" not in {*buttons(room.table), *buttons(room.panel(room.bob))}
        assert said(await room.press(room.bob, coach)).refusal == "practice only"


@pytest.mark.parametrize("game", mostly_long(GAMES, "holdem", "irish", "badugi", "all-fives"))
async def test_a_newcomer_can_play_any_game_by_following_the_hints(room, game):
    ann = room.ann
    await room.seat(ann, game=game, practice=True)
    await add(room, "easy", "normal", "hard")
    await room.do(ann, "table start")
    for _ in range(8):
        await room.do(ann, "cards")
        check_message(room, room.panel(ann))
        check_message(room, room.table)
        if "Rebuy" in buttons(room.table):
            await room.click(ann, "Rebuy")
            continue
        advice = re.match(r"\*\*(.+?)\.\*\* .+\.$", await hint(room, ann))[1]
        verb, *rest = advice.replace(" to ", " ").replace("`", "").split()
        command, options = {
            "Bet": ("bet", {"amount": "".join(rest)}),
            "Raise": ("raise", {"to": "".join(rest)}),
            "Complete": ("bet", {"amount": "".join(rest)}),
            "Bring": ("call", {}),
            "Stand": ("discard", {"cards": "none"}),
            "Throw": ("discard", {"cards": " ".join(rest)}),
            "Play": ("tile", dict(zip(("tile", "end"), rest[::2], strict=False))),
        }.get(verb, (verb.lower(), {}))
        answer = await room.do(ann, command, **options)
        assert answer.move, (advice, answer)
