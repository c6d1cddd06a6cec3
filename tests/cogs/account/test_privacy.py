import json
import re

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.store import introspection
from bot.store.database import snapshot
from tests.cogs.steps.club import delete
from tests.cogs.steps.database import NAMES, query, traces
from tests.cogs.steps.files import attached
from tests.cogs.steps.goat import two_for_a_wager
from tests.cogs.steps.tournament import begin_tournament
from tests.insides import limit_erasure_batch, limit_export, picture_process, table_mark
from tests.room import buttons, said

DAY = 86400
HOLES, BOARD = ("Ah Kh", "7c 2d"), "Qs Js 3h 8d 9c"


@pytest.fixture
async def zelda(room):
    return room.guild.add_member(room.env.create_user(NAMES[0], global_name=NAMES[1]))


async def exported(room, member):
    return json.loads(attached(room, await member.slash(room.channel, "account export"))[1])


async def one_hand(room, first, button):
    """The button folds, and the table stays open on that hand."""
    await room.start(first, button, holes=HOLES, board=BOARD)
    await room.do(first, "table pause")
    await room.play((button, "fold"))


async def second_server(room, *members):
    guild = room.env.create_guild("Other")
    channel = guild.create_text_channel("cards")
    twins = [guild.add_member(member.user) for member in members]
    await room.env.settle()
    return guild, channel, twins


async def test_deleting_leaves_no_byte_of_a_member_and_everyone_elses_records_whole(room, zelda):
    ann, admin = room.ann, room.admin
    await one_hand(room, zelda, ann)
    await room.do(zelda, "table resume")
    await room.do(zelda, "table close")
    await room.do(admin, "club void", reason="a misclick")
    await room.do(admin, "club grant", amount="70", member=zelda, reason="a birthday")
    await room.do(admin, "club grant", amount="5", member=ann, reason=f"<@{zelda.id}> won")
    await ann.context_menu(
        room.channel, "Report to the club", rude := await zelda.send(room.channel, "you haddock")
    )
    await room.do(admin, "club season")
    await room.click(admin, "End season 1", room.last_private(admin))
    # Under another name, at a table that goes on without her.
    room.env.backend.get_member(room.guild.id, zelda.id).nick = NAMES[2]
    await one_hand(room, ann, zelda)
    last = query(room, "SELECT max(number) FROM hands")[0][0]
    await room.do(zelda, "table leave")
    await room.do(zelda, "bankroll")
    secrets = (zelda.id, *NAMES, "a birthday", "you haddock", rude.id)
    assert len(traces(room, *secrets)) == len(secrets) + 1
    before, ((bankroll, _),) = await room.chips(ann), await room.chips(zelda)

    question = await room.do(zelda, "account delete")
    assert f"**{bankroll:,}**" in question and "keyed hash" in question
    await room.click(zelda, "Keep it", room.last_private(zelda))
    assert await room.chips(zelda) == [(bankroll, 0)]
    assert "is deleted.\nAny command" in await delete(room, zelda)

    assert traces(room, *secrets) == []
    assert query(room, "SELECT amount FROM transfers WHERE reason = 'deletion'") == [(bankroll,)]
    assert await room.chips(ann) == before
    assert "Former member" in room.read() and NAMES[2] not in room.read()
    assert "computer" not in room.read() and "computer" not in await room.do(ann, "hand", number=1)
    dms = len(room.dms(zelda))
    await room.do(ann, "reveal")
    await room.do(room.bob, "table join")
    for command, options in (("hand", {"number": 1}), ("hand", {"number": last}), ("recap", {})):
        assert "Former member" in await room.do(ann, command, **options)
    assert f"#{last} " in await room.do(ann, "history")
    assert attached(room, await ann.slash(room.channel, "verify", number=1))
    assert (
        "Former member" in attached(room, await ann.slash(room.channel, "history", export="phh"))[1]
    )
    assert "Former member" not in await room.do(ann, "leaderboard")
    assert "Reason: (deleted) won" in await room.do(admin, "club log")
    await room.restart()
    assert traces(room, *secrets) == [] and len(room.dms(zelda)) == dms
    assert (await room.do(zelda, "bankroll")).bankroll == 0
    assert "hands" not in (await exported(room, zelda))["servers"][0]


@pytest.mark.parametrize("ending", ["won", "unregistered", "taken off"])
async def test_deleting_leaves_no_byte_of_a_tournaments_entrant(room, zelda, ending):
    if ending == "won":
        await begin_tournament(room, room.ann, zelda, holes=HOLES)
        await room.all_in(zelda, room.ann)
        await room.wait(60)
    else:
        await room.do(room.ann, "tournament open")
        await room.do(zelda, "tournament register")
        if ending == "taken off":
            await room.do(room.ann, "table kick", member=zelda)
        else:
            await room.do(zelda, "tournament unregister")
    assert traces(room, zelda.id, NAMES[1])
    await delete(room, zelda)
    await room.do(room.bob, "tournament register")
    await room.restart()
    assert traces(room, zelda.id, *NAMES) == []
    if ending == "won":
        assert "Former member" in await room.do(room.ann, "recap")


async def test_a_nickname_erases_nothing_from_the_log_about_other_people(room, zelda):
    await room.do(room.admin, "club suspend", member=room.bob, reason="marked the cards")
    room.env.backend.get_member(room.guild.id, zelda.id).nick = "marked the cards"
    await one_hand(room, room.ann, zelda)
    await room.do(zelda, "table leave")
    await delete(room, zelda)
    assert "Reason: marked the cards" in await room.do(room.admin, "club log")


@pytest.mark.parametrize(
    ("username", "name", "typed", "left"),
    [
        ("zelda_q", "Zéldinha", "ZÉLDINHA's pal, zelda_q, zelda_qq", "X's pal, X, zelda_qq"),
        ("will", "Will", "Will pay Will, as @will will", "Will pay X, as X will"),
        ("daily", "Queen Z", "Queen Z had a queen", "X had a queen"),
        ("a", "500", "a debt of 500", "a debt of 500"),
    ],
)
async def test_a_name_goes_from_reasons_about_others_but_an_ordinary_word_stays(
    room, username, name, typed, left
):
    member = room.guild.add_member(room.env.create_user(username, global_name=name))
    await room.do(member, "bankroll")
    await room.do(room.admin, "club suspend", member=room.bob, reason=typed)
    await delete(room, member)
    reasons = query(room, "SELECT reason FROM log WHERE user = ?", room.bob.id)
    assert reasons == [(left.replace("X", "(deleted)"),)]


async def test_a_deletion_replaces_the_process_that_draws_pictures(room, zelda):
    await room.do(zelda, "bankroll")
    before = await picture_process(room)
    assert await picture_process(room) == before
    await delete(room, zelda)
    assert await picture_process(room) != before


async def test_asking_about_deleted_data_does_not_put_the_name_back(room, zelda):
    await room.do(zelda, "bankroll")
    await room.do(zelda, "account delete")
    older = room.last_private(zelda)
    await delete(room, zelda)
    await room.do(zelda, "account delete")
    await room.click(zelda, "Keep it", older)
    assert traces(room, zelda.id, *NAMES) == []


async def test_someone_who_is_only_in_the_log_is_deleted_and_keeps_their_first_bankroll(room):
    await room.do(room.admin, "club suspend", member=room.cy, reason="marked cards")
    await delete(room, room.cy)
    assert traces(room, room.cy.id, "marked cards") == []
    assert (await room.do(room.cy, "bankroll")).bankroll == 10_000


async def test_nobody_deletes_their_data_while_a_table_needs_them(room):
    ann, bob = await two_for_a_wager(room)
    await room.do(room.cy, "account delete")
    assert "You're seated" in await room.do(bob, "account delete")
    await room.do(bob, "table leave")
    assert "place in a match" in await room.do(bob, "account delete")
    assert "You're seated" in said(await ann.user.slash("account delete"))
    # The button asks again, however old it is.
    side = room.guild.create_text_channel("side")
    await room.do(room.cy, "table open", side, game="holdem")
    assert "You host" in said(await room.click(room.cy, "Delete my data", room.private(room.cy)[0]))
    assert await room.chips(ann, bob, room.cy) == [(9500, 500), (9500, 500), (10_000, 0)]


async def test_deleting_lifts_nothing_and_earns_no_second_bankroll_in_a_season(room):
    ann, bob, cy, admin = room.ann, room.bob, room.cy, room.admin
    await room.do(admin, "table open", game="holdem")
    await room.do(ann, "account limit", amount="100")
    await room.do(bob, "account break", length="2 days")
    await room.click(bob, "Yes, take a break", room.last_private(bob))
    await room.do(cy, "bankroll")
    await room.do(admin, "club suspend", member=cy, reason="marked cards")
    for member in (ann, bob, cy):
        await delete(room, member)
        assert traces(room, member.id) == []
        assert (await room.do(member, "bankroll")).bankroll == 0
    await room.do(ann, "daily")
    await delete(room, ann)
    assert (await room.do(ann, "daily")).refusal == "topped up today"
    await room.do(admin, "club grant", amount="1000", everyone=True, reason="a fresh start")
    for member, why in ((ann, "losses is 100"), (bob, "on a break"), (cy, "suspended")):
        assert why in await room.do(member, "table join")
    await delete(room, ann)
    await room.do(admin, "club season", fresh_bankrolls=True)
    await room.click(admin, "End season 1", room.last_private(admin))
    assert (await room.do(ann, "bankroll")).bankroll == 10_000


async def test_an_export_is_of_one_server_or_by_dm_of_all_and_holds_no_unseen_card(
    room, zelda, monkeypatch
):
    ann = room.ann
    other, channel, (twin,) = await second_server(room, zelda)
    await room.do(twin, "account limit", channel, amount="777")
    await one_hand(room, ann, zelda)
    await ann.context_menu(room.channel, "Report to the club", await zelda.send(room.channel, "ha"))
    room.stack("2c 2h", "3c 3d")
    await room.do(ann, "table resume")

    data = await exported(room, zelda)
    (here,), text = data["servers"], json.dumps(data)
    assert (data["user"], here["server"]) == (str(zelda.id), str(room.guild.id))
    assert here["members"][0]["name"] == NAMES[1] and data["dms"]["wanted"]
    moved = [(t["reason"], t["amount"]) for t in here["transfers"]]
    assert moved == [("starting bankroll", 10_000), ("buy-in", 1000), ("hand", 5)]
    assert re.findall(r"(?:[2-9TJQKA][cdhs]){2,}", re.sub("[0-9a-f]{64}", "", text)) == ["7c2d"]
    assert [entry["admin"] for entry in here["log"]] == ["someone else"]
    assert str(ann.id) not in text and str(other.id) not in text
    assert here["restraints"]["limit"] is None

    whole = json.loads(attached(room, await zelda.user.slash("account export"))[1])["servers"]
    assert whole[0] == here and whole[1]["restraints"]["limit"] == 777

    limit_export(monkeypatch, 1000)
    result, gathered, files = await zelda.user.slash("account export"), {}, 0
    while result:
        files += 1
        for server in json.loads(attached(room, result)[1])["servers"]:
            for name, value in server.items():
                kept = gathered.setdefault(server["server"], {})
                kept[name] = kept.get(name, []) + value if isinstance(value, list) else value
        message = (result.followups or [result.response])[0].message
        result = buttons(message) and await room.click(zelda, "Next file", message)
    assert files > 2 and list(gathered.values()) == whole


async def test_a_deletion_is_of_one_server_or_by_dm_of_all_and_outlasts_a_crash(
    room, zelda, monkeypatch
):
    limit_erasure_batch(monkeypatch, 1)
    _, channel, (twin,) = await second_server(room, zelda)
    await room.do(twin, "account settings", channel, dms=False)
    await one_hand(room, zelda, room.ann)
    await room.do(zelda, "table close")
    query(
        room,
        "CREATE TRIGGER full BEFORE UPDATE ON transfers WHEN OLD.reason = 'hand'"
        " BEGIN SELECT RAISE(ABORT, 'disk full'); END",
    )
    assert "last traces" in await delete(room, zelda)
    assert "DMs are **off**" in await room.do(twin, "account settings", channel)
    assert (await room.do(twin, "bankroll", channel)).bankroll == 10_000
    await room.env.bot.close()
    query(room, "DROP TRIGGER full")
    await room.restart()
    assert query(room, "SELECT * FROM erasures") == []

    await room.do(zelda, "bankroll")
    question = await zelda.user.slash("account delete")
    assert "every server (2)" in said(question)
    await room.click(zelda, "Delete my data", question.response.message)
    assert traces(room, zelda.id, *NAMES) == []


async def test_a_member_who_comes_back_during_their_deletion_keeps_only_their_new_hands(
    room, zelda
):
    await room.start(zelda, room.ann, holes=HOLES, board=BOARD)
    await room.do(zelda, "table close")
    await room.all_in(room.ann, zelda)
    await room.wait(60)
    full = "CREATE TRIGGER full BEFORE UPDATE ON results BEGIN SELECT RAISE(ABORT, 'full'); END"
    query(room, full)
    assert "last traces" in await delete(room, zelda)
    recap = await room.do(room.ann, "recap")
    assert "Former member" in recap and str(zelda.id) not in recap
    await room.do(room.admin, "club grant", amount="5000", member=zelda, reason="welcome")
    await one_hand(room, zelda, room.ann)
    query(room, "DROP TRIGGER full")
    await room.restart()
    ((alias,),) = query(room, "SELECT min(user) FROM sittings")
    for table in ("results", "takings"):
        rows = query(room, f"SELECT number, user FROM {table} WHERE user != ?", room.ann.id)
        assert sorted(rows) == [(1, alias), (2, zelda.id)]


async def test_of_a_deleted_members_marks_a_table_keeps_only_a_kick_and_only_while_open(
    room, zelda
):
    def marks():
        states = query(room, "SELECT state FROM tables")
        return str(states).count(table_mark(room.guild.id, zelda.id))

    await room.do(zelda, "table open", game="holdem")
    await room.do(room.ann, "table join")
    await room.do(zelda, "table host", member=room.ann)
    await room.do(room.ann, "table kick", member=zelda)
    assert marks() == 2
    await delete(room, zelda)
    assert marks() == 1
    await room.do(room.ann, "table pause")
    assert marks() == 1
    await room.do(room.ann, "table close")
    assert marks() == 0


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(room, zelda, monkeypatch):
    limit_erasure_batch(monkeypatch, 7)
    env, home, ann = room.env, room.guild.id, room.ann
    others = [await second_server(room, ann) for _ in range(3)]
    for _, channel, (twin,) in others:
        await room.do(twin, "bankroll", channel)
    returning, in_outage, unnoticed = (guild.id for guild, _, _ in others)
    await room.do(room.admin, "club suspend", member=room.cy, reason="marked cards")
    await one_hand(room, zelda, ann)
    await room.do(zelda, "table resume")

    def clubs():
        return {server for (server,) in query(room, "SELECT server FROM clubs")}

    guild = env.backend.guilds[returning]
    for server in (home, returning):
        env.backend.remove_guild(server)
    env.backend.emit("GUILD_DELETE", {"id": str(in_outage), "unavailable": True})
    await env.settle()
    await room.wait(DAY)
    noted = query(room, "SELECT server FROM clubs WHERE removed_at IS NOT NULL")
    assert set(noted) == {(home,), (returning,)}
    await env.bot.close()
    env.backend.remove_guild(unnoticed)
    await room.restart()
    await room.wait(28 * DAY)
    guild.channel_ids.clear()
    env.backend.guilds[returning] = guild
    env.backend.emit("GUILD_CREATE", guild_create_payload(env.backend, guild))
    await env.settle()
    await room.wait(DAY - 60)
    assert len(clubs()) == 4
    await room.wait(120)
    assert clubs() == {returning, in_outage, unnoticed}
    assert traces(room, home, zelda.id, *NAMES) == []
    assert query(room, "SELECT user FROM mailboxes") == [(ann.id,)]

    # Cut short, it leaves books that pass the audit, and is finished before the next command.
    query(
        room,
        "CREATE TRIGGER full BEFORE DELETE ON accounts BEGIN SELECT RAISE(ABORT, 'full'); END",
    )
    limit_erasure_batch(monkeypatch, 1)
    await room.wait(DAY)
    assert unnoticed in clubs() and await room.chips() == []
    await env.bot.close()
    query(room, "DROP TRIGGER full")
    await room.restart()
    assert clubs() == {returning, in_outage}
    assert query(room, "SELECT count(*) FROM transfers") == [(2,)]


async def test_under_another_bots_token_only_that_bots_own_servers_are_ever_purged(room):
    backend, home = room.env.backend, room.guild.id
    shared, channel, (twin,) = await second_server(room, room.ann)
    await room.do(twin, "bankroll", channel)
    await room.do(room.ann, "bankroll")
    await room.env.bot.close()
    backend.remove_guild(home)
    backend.application_id += 1
    await room.restart()
    backend.remove_guild(shared.id)
    await room.env.settle()
    await room.restart()
    await room.wait(31 * DAY)
    assert query(room, "SELECT server, removed_at FROM clubs") == [(home, None)]
    # The first bot is back, and finds that it has been removed meanwhile.
    backend.application_id -= 1
    await room.restart()
    await room.wait(31 * DAY)
    assert query(room, "SELECT server FROM clubs") == []


COLUMNS = {
    "a member's id, which gets the alias": "user admin",
    "a member's text, which is scrubbed": """members.name members.username hands.players
        tables.state tournaments.state transfers.key log.reason log.detail
        season_proposals.reason""",
    "a linked member's text, which is emptied": "imported_names.player_id imported_names.nickname",
    "an imported game, which names nobody": """imported_games.digest imported_games.starts
        imported_results.name""",
    "a night's name, which goes with its host": "plans.name",
    "a planned night, which names no member": """plans.state plans.due plans.shown
        plan_answers.plan plan_answers.answer""",
    "a keyed hash and what it keeps": "marks.mark marks.restraints",
    "text that names no member": """kind status game board meta.key meta.value stakes.key
        stakes.name clubs.default_stakes clubs.charter house_rules.rules transfers.reason
        hands.deal hands.facts moves.move tallies.counts tallies.curve""",
    "a number that is no member's id": """id server channel message table_id hand_id hand number
        sequence source target alias ticket season version at joined_at opened_at dealt_at began_at
        ended_at removed_at amount balance chips net season_net played season_played rank stack took
        buy_in buy_out small_blind big_blind ante min_buyin max_buyin practice live fresh wanted
        language discord_language
        closed turn replaces brought_to tournament panel notice called lobby contest place side
        buyins best untold entry undone other_bot last_hand open_hands""",
}


async def test_every_table_and_column_is_one_that_export_and_deletion_cover(room):
    """A new column fails here until someone has decided which kind it is."""
    known = set(" ".join(COLUMNS.values()).split())
    columns = query(
        room,
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name != 'sqlite_sequence'",
    )
    assert [(t, c) for t, c in columns if not {c, f"{t}.{c}"} & known] == []
    async with snapshot(room.settings.database) as sql:
        scoped = {shape.name for shape in await introspection.shapes(sql) if shape.in_server}
    assert {table for table, _ in columns} - scoped == {"meta", "mailboxes"}
