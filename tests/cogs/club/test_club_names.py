"""Two members of a club who go by one name."""

from tests.cogs.steps.club import WHY, beat, delete, end_season


async def test_a_shared_name_has_its_username_wherever_the_club_shows_it(room):
    admin, ann = room.admin, room.ann
    sam, other = room.member("sam_a", nick="Sam"), room.member("sam_b", nick="ＳＡＭ.")
    await beat(room, sam, ann)
    assert "**Sam** has" in await room.do(ann, "bankroll", member=sam)
    await room.do(other, "bankroll")

    told = r"Sam (sam\_a)"
    for command, options in (
        ("bankroll", {"member": sam}),
        ("stats", {"member": sam}),
        ("leaderboard", {}),
        ("leaderboard", {"by": "week"}),
        ("recap", {}),
    ):
        answer = await room.do(ann, command, **options)
        assert told in answer and "(ann)" not in answer, command
    await end_season(room)
    assert f"**{told}** wins it" in room.read()
    assert told in await room.do(ann, "leaderboard", season=1)
    await room.do(admin, "club suspend", member=sam, **WHY)
    assert f"suspended **{told}**" in room.read()
    assert told in await room.do(admin, "club log")

    await delete(room, other)
    assert "suspended **Sam** " in await room.do(admin, "club log")


async def test_a_nickname_cannot_pass_for_a_name_with_its_username(room):
    sams = [room.member(name, nick="Sam") for name in ("one", "two")]
    mimic = room.member("three", nick="Sam (one)")
    for member in (*sams, mimic):
        await room.do(member, "bankroll")
    await room.do(room.admin, "club grant", amount="5", member=mimic, **WHY)
    assert "**Sam (one) (three)**" in room.read()
