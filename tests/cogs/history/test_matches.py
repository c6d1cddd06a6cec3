"""Goat's history: its matches, their scores, and each move once."""

import re

from tests.cogs.steps.goat import begin_match, play_on, two_for_a_wager, vote_to_abandon
from tests.cogs.steps.history import step_through
from tests.room import buttons, said

FISH_AT_ONCE = "1-1 0-0 2-0 3-0 2-2 3-2 4-0", "6-5 6-4 5-4 6-3 5-3 6-2 5-2"
"""Nobody can follow ann's 1-1, so bob is charged all 80 pips."""


async def test_history_tells_matches_apart_with_each_score_the_goat_and_the_wager(room):
    ann, bob = both = room.ann, room.bob
    await room.seat(*both, game="goat")
    await room.set_chips(ann, "Wager", "500")
    await begin_match(room, both, FISH_AT_ONCE)
    await room.do(ann, "tile", tile="1-1")
    for member in both:
        await vote_to_abandon(room, member)
    await begin_match(room, both, FISH_AT_ONCE)
    room.stack(*FISH_AT_ONCE)
    for _ in range(2):
        await room.do(ann, "tile", tile="1-1")
    assert await room.chips(*both) == [(10500, 0), (9500, 0)]

    listed = await room.do(bob, "history")
    found = re.findall(r"#(\d+) .* you (\d+), ann 0", listed)
    assert found == [("4", "160"), ("3", "80"), ("1", "80")]
    newer, older = (line for line in listed.splitlines() if "a match of" in line)
    assert "of 2 deals" in newer and "**bob** was the goat" in newer
    assert "gained 500" in newer and "lost the wager of 500" in newer
    assert "of 1 deal." in older and "not been played to its end" in older

    assert "deal 1 of 2" in await room.do(room.admin, "hand", number=3)
    sheet = said(await room.click(room.admin, "Match scores", room.last_private(room.admin)))
    assert re.findall(r"#(\d+) · ann 0, bob (\d+)", sheet) == [("3", "80"), ("4", "160")]
    for label in ("#4", "End"):
        end = said(await room.click(room.admin, label, room.last_private(room.admin)))
    assert end.match_over and "gained 500" in end


async def test_the_steps_of_a_deal_tell_each_tile_and_each_draw_once(room):
    both = await two_for_a_wager(room)
    await play_on(room, both, lambda table: table.hand == 2)
    steps = await step_through(room, room.ann, 1)
    told = [tile for step in steps for tile in re.findall(r"(?:leads|lays|out with) `(.+?)`", step)]
    line = re.search("Line: `(.*)`", steps[-1])[1].split()
    assert sorted(map(sorted, told)) == sorted(map(sorted, line))
    drawn = sum(int(count) for step in steps for count in re.findall(r"draws (\d+) tile", step))
    left = re.findall(r"^\*\*\w+\*\* `(.+?)`", steps[-1], re.MULTILINE)
    assert drawn and 14 + drawn == len(line) + len(" ".join(left).split())
    assert "Export for trackers" not in buttons(room.last_private(room.ann))
