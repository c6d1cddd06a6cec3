import discord

from tests.cogs.steps.club import WHY
from tests.cogs.steps.poker import DRY
from tests.room import buttons, said


async def test_every_admin_command_refuses_a_member_and_takes_the_manager_role(room):
    role = room.guild.create_role("managers")
    manager, bob = room.member("max", roles=[role]), room.bob
    commands = {
        "club settings": {"starting_bankroll": "5k"},
        "club grant": {"amount": "5", "member": bob, **WHY},
        "club take": {"amount": "5", "member": bob, **WHY},
        "club undo": {"entry": 3, **WHY},
        "club void": WHY,
        "club suspend": {"member": bob, **WHY},
        "club reinstate": {"member": bob, **WHY},
        "club correct": {"hand": 1, "from": bob, "to": room.ann, "amount": "5", **WHY},
        "club import": {"file": ("ledger.csv", b"")},
        "club nickname": {},
        "club flags": {},
        "club season": {},
        "club log": {},
        "stakes set": {"name": "x", "small_blind": "1", "big_blind": "2"},
        "stakes default": {"name": "x"},
        "stakes remove": {"name": "default"},
    }
    for_admins = {
        command.qualified_name
        for command in room.env.bot.tree.walk_commands()
        if command.description.startswith("Admin:")
        or (command.parent and command.parent.name == "club")
    }
    assert for_admins == set(commands)
    await room.start(room.ann, bob)
    for name, options in commands.items():
        assert (await room.do(manager, name, **options)).refusal == "not an admin", name
    assert "nothing in it yet" in await room.do(room.admin, "club log")

    await room.do(room.admin, "club settings", manager_role=role)
    for name, options in commands.items():
        assert (await room.do(room.ann, name, **options)).refusal == "not an admin", name
        assert (await room.do(manager, name, **options)).refusal != "not an admin", name
    assert "Paused" in await room.do(manager, "table pause")

    for _ in range(3):
        await room.do(manager, "club grant", amount="1", member=bob, **WHY)
    await room.do(manager, "club log")
    page = room.last_private(manager)
    await room.click(manager, "Older", page)
    assert "`1`" in room.answer(manager)
    await room.do(room.admin, "club settings", clear="manager_role")
    assert (
        said(await room.click(manager, "Newer", room.last_private(manager))).refusal
        == "not an admin"
    )


async def test_grants_takes_and_undos_move_the_ledger_and_are_announced(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    log = room.guild.create_text_channel("log")
    assert "Everyone can read" in await room.do(admin, "club settings", log_channel=log)
    await room.seat(ann, buyins=[2000])

    await room.do(admin, "club grant", amount="1.5k", member=bob, reason="@everyone **won**")
    for told in (room.table, log.last_message):
        assert "**admin** granted **1,500** to **bob**" in room.read(told)
        assert not room.read(told).mentions and "\\*\\*won" in room.read(told)
    assert await room.chips(bob) == [(11_500, 0)]

    refusals = {
        "Choose one member": {"amount": "5", **WHY},
        "Give a reason": {"amount": "5", "member": ann, "reason": "."},
        "at least 1": {"amount": "0", "member": ann, **WHY},
        "only 8,000, and 2,000 at tables": {"amount": "9k", "member": ann, **WHY},
    }
    for cause, options in refusals.items():
        assert cause in await room.do(admin, "club take", **options)
    await room.do(admin, "club take", amount="9k", everyone=True, **WHY)
    assert "26,000 from 3 bankrolls" in room.read()
    assert await room.chips(admin, ann, bob) == [(1000, 0), (0, 2000), (2500, 0)]

    await room.do(admin, "club undo", entry=3, **WHY)
    assert await room.chips(admin, ann, bob) == [(10_000, 0), (8000, 2000), (11_500, 0)]
    for entry, cause in {3: "undone already", 1: "no chips", 4: "no chips", 9: "no entry"}.items():
        assert cause in await room.do(admin, "club undo", entry=entry, **WHY)

    own = await room.do(ann, "bankroll")
    assert [line.split(",")[0] + line.split(",")[1] for line in own.splitlines()[1:]] == [
        "- `+8000` undone by an admin",
        "- `−8000` taken by an admin",
        "- `−2000` buy-in",
        "- `+10000` starting bankroll",
    ]
    assert "buy-in" not in await room.do(bob, "bankroll", member=ann)
    assert "undid entry 3" in (await room.do(admin, "club log")).splitlines()[1]


async def test_a_void_hand_returns_its_bets_unless_the_admin_is_in_it(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    await room.start(ann, bob)
    await room.play((bob, "raise", 300), (ann, "call"))
    await room.do(ann, "table pause")
    await room.do(admin, "club void", reason="misclick")
    assert await room.chips(ann, bob) == [(9000, 1000)] * 2
    assert room.read(room.hand(1)).void and "void" in await room.do(ann, "hand", number=1)
    assert "made hand 1 void. Reason: misclick" in await room.do(admin, "club log")
    assert "No hand is being played" in await room.do(admin, "club void", **WHY)

    await room.do(bob, "table leave")
    await room.do(admin, "table join")
    await room.do(ann, "table resume")
    assert "another admin" in await room.do(admin, "club void", **WHY)


async def test_a_suspended_member_finishes_the_hand_and_forfeits_what_comes_home(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    await room.start(ann, bob, holes=("As Ah", "Ks Kh"), board=DRY, buyins=(1000, 500))
    await room.play((bob, "allin"))
    await room.do(admin, "club suspend", member=ann, length="2 days", forfeit=True, **WHY)
    assert await room.chips(ann) == [(0, 1000)]
    assert (await room.do(ann, "table back")).refusal == "suspended"
    await room.restart()
    await room.play((ann, "call"))
    assert await room.chips(ann, bob) == [(0, 0), (9500, 0)]

    assert "Only the host, bob" in await room.do(ann, "table close")
    for command, options in (("table join", {}), ("daily", {}), ("table open", {"game": "goat"})):
        assert "suspended from this club for another 2 days" in await room.do(
            ann, command, **options
        )
    await room.do(admin, "club undo", entry=1, **WHY)
    assert await room.chips(ann) == [(10_500, 0)]
    await room.do(admin, "club reinstate", member=ann, **WHY)
    assert (await room.do(admin, "club reinstate", member=ann, **WHY)).refusal == "not suspended"
    assert (await room.do(ann, "table join")).seated

    await room.do(admin, "club suspend", member=bob, length="1min", **WHY)
    assert "suspended" in await room.do(bob, "table join")
    await room.wait(61)
    assert (await room.do(bob, "table join")).seated


async def test_the_settings_decide_bankrolls_and_who_opens_tables_where(room):
    admin, ann = room.admin, room.ann
    hosts = room.guild.create_role("hosts")
    host, other = room.member("hal", roles=[hosts]), room.guild.create_text_channel("chat")
    answer = await room.do(
        admin,
        "club settings",
        starting_bankroll="2.5k",
        time_zone="new york",
        host_role=hosts,
        allow_channel=room.channel,
    )
    assert "America/New_York" in answer and "2,000 (two default buy-ins)" in answer
    assert (await room.do(ann, "bankroll")).bankroll == 2500
    assert "only admins and the hosts role" in await room.do(ann, "table open", game="holdem")
    assert "Use #poker" in await room.do(host, "table open", other, game="holdem")
    assert (await room.do(host, "table open", game="holdem", thread=True)).opened

    secret = room.guild.create_text_channel(
        "secret",
        overwrites={room.guild.default_role: discord.PermissionOverwrite(send_messages=False)},
    )
    refusals = {
        "doesn't name one time zone": {"time_zone": "EST"},
        "isn't on the list": {"remove_channel": other},
        "everyone an admin": {"manager_role": room.guild.default_role},
        "stop all play": {"loss_cap": "0"},
        "Send Messages in #secret": {"log_channel": secret},
    }
    for cause, options in refusals.items():
        assert cause in await room.do(admin, "club settings", **options, daily_floor="1")
    await room.do(admin, "club settings", who_opens="anyone", clear="channels")
    assert "2,000 (two default" in await room.do(admin, "club settings")
    assert (await room.do(ann, "table open", other, game="holdem")).opened


async def test_a_report_reaches_the_admins_and_only_they_learn_who_made_it(room):
    ann, bob = room.ann, room.bob
    rude, ruder = [await bob.send(room.channel, text) for text in ("you *fish*", "@here ha")]

    async def report(message):
        return said(await ann.context_menu(room.channel, "Report to the club", message))

    assert "no log channel" in await report(rude)
    assert "already reported" in await report(rude)
    log = room.guild.create_text_channel("log")
    await room.do(room.admin, "club settings", log_channel=log)
    assert "The admins have it" in await report(ruder)
    notice = room.read(log.last_message)
    assert f"<@{bob.id}>" in notice and str(ruder.id) in notice
    assert "ann" not in notice.everything.replace("channel", "") and "@here" not in notice.mentions
    assert (await room.do(ann, "bankroll", member=bob)).refusal == "no bankroll"
    assert f"**ann** reported a message by <@{bob.id}>" in await room.do(room.admin, "club log")
    assert room.posts == [] and "Older" not in buttons(room.last_private(room.admin))


async def test_a_suspension_ends_a_managers_powers_and_their_claim_to_the_crown(room):
    role = room.guild.create_role("managers")
    admin, cheat, bob = room.admin, room.member("max", roles=[role]), room.bob
    await room.do(admin, "club settings", manager_role=role)
    await room.start(cheat, bob, holes=("As Ah", "Ks Kh"), board=DRY)
    await room.do(cheat, "table pause")
    await room.do(admin, "club suspend", member=cheat, length="1min", forfeit=True, **WHY)
    await room.do(admin, "club suspend", member=cheat, length="2min", **WHY)
    assert (await room.do(cheat, "club reinstate", member=cheat, **WHY)).refusal == "not an admin"
    await room.wait(200)
    await room.all_in(bob, cheat)
    assert await room.chips(cheat) == [(0, 0)] and "max leaves" in room.read(room.hand(1))

    await room.do(admin, "club suspend", member=cheat, **WHY)
    assert "no winner" in await room.do(admin, "club season")
    await room.do(bob, "table leave")
    assert "in good standing" in await room.do(cheat, "table close")


async def test_deleting_ones_losses_wins_no_crown(room):
    ann, bob = room.ann, room.bob
    for winner, loser in ((ann, bob), (bob, ann)):
        await room.start(winner, loser, holes=("As Ah", "Ks Kh"), board=DRY)
        await room.do(winner, "table close")
        await room.all_in(loser, winner)
        if winner is ann:
            await room.do(bob, "account delete")
            await room.click(bob, "Delete my data", room.last_private(bob))
            await room.do(bob, "account export")
            assert (await room.do(ann, "bankroll", member=bob)).refusal == "no bankroll"
            await room.do(bob, "daily")
    assert await room.chips(bob) == [(3000, 0)]
    assert "no winner" in await room.do(room.admin, "club season")
