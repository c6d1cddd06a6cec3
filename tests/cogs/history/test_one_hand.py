"""`/hand`: its odds, its way back to the list, and its own export."""

import re

from pokerkit import HandHistory

from tests.cogs.steps.files import attached, replay
from tests.cogs.steps.history import step_through
from tests.room import buttons, said

BOARD = ["2c", "7d", "9h", "Js", "3d"]
ANNS, BOBS, CYS = ["Ks", "Kh"], ["Qs", "Qh"], ["8c", "4d"]
HOLES = ["".join(hole) for hole in (ANNS, BOBS, CYS)]
ODDS = r"\*\*(\d+)%\*\* to win"


async def all_in(room, **rules):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=HOLES, board="".join(BOARD), rules=rules)
    await room.play((cy, "fold"), (ann, "allin"))


async def test_the_odds_are_those_that_the_table_showed_whatever_the_reader_folded(room):
    await all_in(room, **{"All-in odds": "On"})
    await room.restart_with_pauses()
    changes = room.watch(room.admin)
    await room.play((room.bob, "call"))
    live = []
    while not room.read(room.hand(1)).winners:
        live += [re.findall(ODDS, message) for message in changes()]
        await room.wait(1)
    live = list(dict.fromkeys(tuple(odds) for odds in live if odds))
    # On the turn, bob has two queens among 44 unseen cards. Cy's two are among those.
    assert len(live) == 3 and live[-1] == ("95", "5")
    for reader in (room.cy, room.admin):
        steps = await step_through(room, reader, 1)
        assert [tuple(odds) for step in steps if (odds := re.findall(ODDS, step))] == live


async def test_there_are_no_odds_where_the_table_showed_none(room):
    await all_in(room)
    await room.play((room.bob, "call"))
    assert not any("%" in step for step in await step_through(room, room.ann, 1))


async def test_a_hand_opens_in_place_of_its_page_and_leads_back_to_it(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.play(*[(bob, "fold"), (ann, "fold")] * 6)
    await room.do(ann, "history")
    first, seen = room.last_private(ann).id, []
    for label in ("Older", "#2", "Next", "End", "Back to your hands"):
        seen.append(said(await room.click(ann, label, room.last_private(ann))))
        assert room.last_private(ann).id == first
    assert seen[2].step == 2 and seen[-1] == seen[0] and not seen[-1].pictures


async def test_one_hand_is_exported_with_only_the_cards_that_its_reader_saw(room, tmp_path):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=HOLES, board="".join(BOARD), rules={"Showdown": "Muck"})
    await room.play((cy, "fold"), (ann, "call"), (bob, "check"))
    await room.play(*[(ann, "check"), (bob, "check")] * 3)
    for reader, own in ((cy, CYS), (room.admin, [])):
        await room.do(reader, "hand", number=1)
        step = room.last_private(reader)
        for label in ("Export for trackers", "Export PHH"):
            result = await room.click(reader, label, step)
            assert said(result).pieces == {*own, *ANNS, *BOARD}
        name, text = attached(room, result)
        assert name == "hand-1.phh" and list(HandHistory.loads(text))[-1].stacks[0] == 1010
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert replay(tmp_path / name) == [[1010, 990, 1000]]


async def test_a_hand_that_trackers_do_not_know_is_offered_only_as_phh(room):
    await room.start(room.ann, room.bob, game="irish")
    await room.play((room.bob, "fold"))
    await room.do(room.ann, "hand", number=1)
    exports = [label for label in buttons(room.last_private(room.ann)) if "Export" in label]
    assert exports == ["Export PHH"]
