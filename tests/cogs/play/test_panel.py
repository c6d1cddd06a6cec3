"""The panel and the DM: all that a player needs on one screen, and nothing that is out of date."""

import re

import pytest

from tests.cogs.steps.poker import play_by_dm, to_the_discards
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said

HOLES = "Ah Kh", "7c 2d", "Qs Qd"
BOARD = "Js 9s 3h 8d 4c"


async def three(room, **options):
    """Cy is first to act, and Ann has the small blind and a panel that she plays from."""
    await room.start(room.ann, room.bob, room.cy, holes=HOLES, board=BOARD, **options)
    await room.do(room.ann, "cards")
    await room.click(room.ann, "More…", room.panel(room.ann))
    await room.click(room.ann, "Back to the game", room.last_private(room.ann))


def panel(room):
    return room.read(room.panel(room.ann))


async def tap(room, label):
    return await room.click(room.ann, label, room.last_private(room.ann))


async def test_a_panel_tells_the_moves_that_closed_a_street_and_the_folds(room):
    await three(room)
    await room.play((room.cy, "raise", 30))
    assert panel(room).recent == "cy raises to 30."
    await tap(room, "Call 25")
    assert panel(room).recent is None
    await room.play((room.bob, "fold"))
    assert panel(room).recent == "Pre-flop: bob folds."
    await tap(room, "Check")
    await room.play((room.cy, "check"))
    now = panel(room)
    assert (now.recent, now.board, now.pot) == ("Flop: cy checks.", "J♠ 9♠ 3♥ 8♦", 70)


async def test_the_table_keeps_every_street_s_moves_and_a_short_seal(room):
    await three(room)
    await room.play((room.cy, "call"), (room.ann, "call"), (room.bob, "check"))
    await room.do(room.ann, "table pause")
    await room.play((room.ann, "bet", 20), (room.bob, "fold"), (room.cy, "fold"))
    table, dm = room.read(room.hand(1)), room.read(room.dm(room.bob))
    assert table.winners and table.moves == {
        "Pre-flop": "cy calls 10, ann calls 5, bob checks.",
        "Flop": "ann bets 20, bob and cy fold.",
    }
    assert table.seal is None and dm.seal.startswith(table.short_seal)


async def test_a_panel_tells_of_its_players_own_timeout_and_warns_of_the_next(room):
    await three(room)
    await room.play((room.cy, "call"), (room.ann, "call"), (room.bob, "check"))
    assert "One more timeout" not in panel(room)
    await room.wait(46)
    assert "using your time bank" in panel(room)
    await room.wait(45)
    assert panel(room).recent == "You ran out of time, and checked."
    assert "One more timeout will sit you out." in panel(room)


async def test_a_panel_has_only_the_buttons_that_apply(room):
    await three(room)
    assert list(buttons(room.panel(room.ann))) == ["More…", "Check/fold", "Will call 5", "Call any"]
    await room.play((room.cy, "call"))
    assert [label for label, _, _ in panel(room).controls] == [
        *("Fold", "Call 5", "Raise to 20"),
        *("Raise…", "½ pot 25", "Pot 40"),
        *("All-in 1,000", "More…"),
    ]
    await tap(room, "Fold")
    assert [label for label, _, _ in panel(room).controls] == ["More…"]


async def test_a_panel_has_no_row_of_sizes_when_there_is_none_to_choose(room):
    await three(room)
    await room.play((room.cy, "allin"))
    assert [label for label, _, _ in panel(room).controls] == [
        *("Fold", "Call 995 (all-in)", "Raise", "More…")
    ]
    assert "Call any" not in panel(room)


async def test_a_panel_gives_the_chances_of_an_all_in_in_words(room):
    await three(room, rules={"All-in odds": "On"})
    await room.restart_with_pauses()
    await room.do(room.ann, "cards")
    await room.play((room.cy, "allin"), (room.ann, "call"), (room.bob, "fold"))
    await room.wait(1)
    assert re.search(r"chances to win: you 4\d%, cy 5\d%", panel(room))


async def test_refresh_is_only_for_a_player_who_can_have_no_dm(room):
    room.close_dms(room.cy)
    await three(room)
    await room.do(room.cy, "cards")
    await room.play((room.cy, "fold"))
    await room.restart()
    await room.play((room.ann, "fold"))
    assert "Refresh" not in buttons(room.panel(room.ann))
    await room.click(room.cy, "Refresh", room.panel(room.cy))
    assert room.read(room.panel(room.cy)).hand == 2


async def test_the_picture_is_drawn_at_a_turn_and_a_street_and_not_for_every_move(room):
    dan = room.member("dan")
    await room.start(room.ann, room.bob, room.cy, dan)
    await room.do(room.bob, "cards")

    def picture():
        return room.panel(room.bob).attachments[0].id

    pictures = [picture()]
    for member, verb in (room.cy, "call"), (dan, "call"), (room.ann, "call"), (room.bob, "check"):
        await room.play((member, verb))
        pictures.append(picture())
    assert [pictures.index(one) for one in pictures] == [0, 0, 0, 3, 4]


async def test_a_picture_lights_nobody_who_may_discard_before_it_is_drawn_again(room, drawn_from):
    ann, _, _ = await to_the_discards(room)
    assert drawn_from(room.dm(ann)).to_act == (0,)


async def test_a_question_takes_the_panels_buttons_and_no_gives_them_back(room):
    await three(room)
    await room.play((room.cy, "call"))
    before = panel(room)
    assert "Go all-in" in said(await tap(room, "All-in 1,000"))
    assert list(buttons(room.panel(room.ann))) == ["No", "Yes, all-in 1,000"]
    await tap(room, "No")
    assert panel(room) == before and len(room.private(room.ann)) == len(room.panels(room.ann)) + 3


async def test_a_menu_on_the_panel_gives_way_to_the_players_turn(room):
    await three(room)
    await tap(room, "More…")
    assert room.panels(room.ann) == []
    await room.play((room.cy, "call"))
    assert "Call 5" in buttons(room.last_private(room.ann)) and len(room.panels(room.ann)) == 1


async def test_answers_to_taps_on_the_table_do_not_pile_up_or_outlast_the_turn(room):
    await room.start(room.ann, room.bob, room.cy)
    before = len(room.private(room.cy))
    for label in ("More…", "All-in 1,000", "All-in 1,000"):
        await room.click(room.cy, label)
    assert len(room.private(room.cy)) == before + 1
    await room.play((room.cy, "call"))
    assert not any(buttons(message) for message in room.private(room.cy)[before:])


@pytest.mark.parametrize("below", ["chat", "an answer", "a ping"])
async def test_a_buried_panel_comes_down_for_its_players_turn(room, below):
    await three(room)
    if below == "chat":
        await room.bob.send(room.channel, "hurry up")
    elif below == "an answer":
        await room.do(room.ann, "rules")
    await room.play((room.cy, "call"))
    if below == "a ping":
        await room.wait(16)
    (only,) = room.panels(room.ann)
    assert room.channel.history(viewer=room.ann)[-1].id == only.id and "Call 5" in buttons(only)


async def test_after_a_restart_a_dm_calls_whoever_played_from_a_panel(room):
    await three(room)
    await room.restart()
    await room.play((room.cy, "call"))
    (dm,) = room.dms(room.ann)
    assert not dm.flags.suppress_notifications
    await room.click(room.ann, "Call 5", dm)
    assert room.to_act == "bob" and room.read(room.dm(room.ann)).to_act == "bob"


async def test_a_new_hand_reaches_a_panel_before_its_players_dm_which_has_no_picture(room):
    await three(room)
    await room.play((room.cy, "fold"))
    room.stack("5h 5s", "6h 6s", "9c 4d")
    mark = len(room.env.http_requests)
    await tap(room, "Fold")
    assert panel(room).hand == 2 and room.panel(room.ann).attachments
    assert room.dm(room.bob).attachments and not room.dm(room.ann).attachments
    sent = [one.path for one in list(room.env.http_requests)[mark:] if "9♣ 4♦" in str(one.json)]
    assert [path.split("/")[1] for path in sent] == ["webhooks", "channels"]


async def test_a_dm_that_is_never_edited_offers_no_move(room):
    await room.start(room.ann, room.bob, room.cy)
    for member in (room.ann, room.cy):
        dm = room.dm(member)
        assert list(buttons(dm)) == ["Play here", "Go to the table"]
        assert "Your turn" not in room.read(dm)


async def test_a_dm_has_the_whole_seal_from_the_deal_but_not_in_the_way_of_a_turn(room):
    await room.start(room.ann, room.bob, room.cy)
    await play_by_dm(room, room.ann, room.cy)
    seal = room.read(room.dm(room.cy)).seal
    assert seal and room.read(room.dm(room.ann)).seal == seal
    await room.play((room.cy, "call"))
    assert room.read(room.dm(room.ann)).seal is None
    await room.play((room.ann, "call"))
    assert room.read(room.dm(room.ann)).seal == seal


async def test_a_long_name_is_cut_in_the_moves_unless_that_would_make_it_anothers(room):
    names = "Maximiliana Wolfe", "Bartholomew Smith", "Bartholomew Jones", "Mr Wolfeschlegelstein"
    others = [room.member(name) for name in names]
    await room.start(room.cy, room.ann, *others)
    await room.play(*((member, "fold") for member in others))
    assert (await room.do(room.cy, "cards")).recent == (
        "Maximiliana, Bartholomew Smith, Bartholomew Jones and Mr Wolfesch… fold."
    )


async def test_whoever_is_sat_out_is_told_once_and_left_no_move_to_tap(room):
    await room.start(room.ann, room.bob, room.cy)
    await room.click(room.bob, "Play here", room.dm(room.bob))
    await room.play((room.cy, "call"), (room.ann, "call"))
    await room.wait(46)
    await room.play((room.ann, "check"))
    await room.wait(46)
    await room.restart()
    hand, notice = room.dms(room.bob)
    assert "sitting out" in room.read(notice) and not notice.flags.suppress_notifications
    assert "Your turn" not in room.read(hand) and "Check/fold" not in buttons(hand)
    await room.click(room.bob, "I'm back", notice)
    assert notice.id not in [dm.id for dm in room.dms(room.bob)]


async def test_whoever_is_knocked_out_is_left_no_move_to_tap(room):
    await begin_tournament(room, room.ann, room.bob, room.cy, holes=("As Ah", "5h 4d", "Ks Qh"))
    await play_by_dm(room, room.bob)
    await room.play((room.cy, "fold"))
    assert any(label.startswith("Will check") for label in buttons(room.dm(room.bob)))
    await room.all_in(room.ann, room.bob)
    (dm,) = room.dms(room.bob)
    assert room.read().hand == 2 and "You're out, in place 3 of 3" in room.read(dm)
    assert not any(re.match("Fold|Check|Call|Will", label) for label in buttons(dm))


async def test_whoever_is_cashed_out_is_told_what_went_home(room):
    await room.seat(room.ann, room.bob, room.cy)
    await room.do(room.cy, "table sitout")
    await room.wait(20 * 60 + 1)
    (dm,) = room.dms(room.cy)
    assert "**1,000** is back in your bankroll" in room.read(dm)


async def test_the_last_hands_dm_loses_the_buttons_that_belonged_to_the_present(room):
    await room.restart_with_pauses()
    await room.start(room.ann, room.bob, room.cy, holes=HOLES, board=BOARD)
    await room.wait(2)
    await room.click(room.bob, "Play here", room.dm(room.bob))
    await room.play((room.cy, "fold"), (room.ann, "allin"), (room.bob, "call"))
    await room.wait(10)
    first = room.dm(room.bob)
    assert "Rebuy" in buttons(first)
    await room.wait(20)
    await room.click(room.bob, "Rebuy", room.dm(room.bob))
    await room.do(room.bob, "table back")
    for _ in range(12):
        await room.wait(10)
    assert room.dm(room.bob).id != first.id
    assert not any("Rebuy" in buttons(dm) for dm in room.dms(room.bob))
