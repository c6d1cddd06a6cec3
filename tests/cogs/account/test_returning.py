"""Free chips: what `/daily` pays, and what a member who deleted their data comes back to."""

import pytest

from tests.cogs.steps.club import WHY, delete, end_season


async def test_daily_stops_at_the_starting_bankroll_unless_an_admin_set_the_floor(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    blinds = {"small_blind": "500", "big_blind": "1000", "min_buyin": "5k"}
    await room.do(admin, "stakes set", name="default", **blinds)
    assert "less than 10,000" in await room.do(ann, "daily")
    assert "10,000 (the starting bankroll)" in await room.do(admin, "club settings")
    await room.do(admin, "club settings", daily_floor="15k")
    assert (await room.do(bob, "daily")).daily_chips == 5000
    await room.do(admin, "club settings", daily_floor="off")
    assert "/club" not in await room.do(ann, "daily")


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("carry", 0),
        ("carry carry raise", 0),
        ("fresh raise", 10_000),
        ("fresh raise carry", 10_000),
        ("fresh raise fresh carry", 50_000),
        ("fresh take", 3000),
        ("fresh take take", 0),
        ("fresh take undo raise", 10_000),
        ("fresh broke return delete carry", 0),
        ("carry return delete carry", 0),
        ("fresh forfeit carry", 0),
    ],
)
async def test_deleting_and_returning_yields_what_staying_would(room, steps, expected):
    admin, leaver, stayer = room.admin, room.ann, room.bob
    for member in (leaver, stayer):
        await room.do(admin, "club take", amount="10k", member=member, **WHY)
    await delete(room, leaver)
    for step in steps.split():
        if step in ("carry", "fresh"):
            await end_season(room, fresh=step == "fresh")
        elif step == "raise":
            await room.do(admin, "club settings", starting_bankroll="50k")
        elif step == "take":
            await room.do(admin, "club take", amount="7k", everyone=True, **WHY)
        elif step == "undo":
            await room.do(admin, "club undo", entry=4, **WHY)
        elif step == "return":
            await room.do(leaver, "bankroll")
        elif step == "delete":
            await delete(room, leaver)
        for member in (leaver, stayer):
            if step == "broke":
                await room.do(admin, "club take", amount="10k", member=member, **WHY)
            elif step == "forfeit":
                await room.do(admin, "club suspend", member=member, forfeit=True, **WHY)
    await room.restart()
    for member in (leaver, stayer):
        assert f"has **{expected:,}** in" in await room.do(member, "bankroll")


async def test_the_deletion_warning_promises_no_later_bankroll(room):
    await room.do(room.ann, "bankroll")
    assert "you get no new starting bankroll" in await room.do(room.ann, "account delete")
