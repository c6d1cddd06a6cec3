import re

import discord
import pytest

from bot.games.catalog import GAMES
from tests.cogs.steps.club import invite, tap
from tests.cogs.steps.limits import check_message
from tests.reference import PAGE, leaves, page
from tests.room import buttons, said


async def offered(room, member):
    text = await room.do(member, "help")
    check_message(room, room.last_private(member))
    return text, set(buttons(room.last_private(member))) - {"Rules", "More…", "All commands"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_from_the_welcome_two_or_three_taps_deal_a_practice_hand(room, game):
    await invite(room)
    (welcome,) = room.posts
    further = ["More games…"] if game.betting and list(GAMES).index(game.key) >= 6 else []
    await tap(room, room.ann, "Practise alone", *further, str(game.name), message=welcome)
    assert room.read(room.dms(room.ann)[0]).hand == 1
    assert str(game.name) in room.read(room.hand(1)) and "(computer)" in room.read(room.hand(1))


async def test_from_the_welcome_five_taps_deal_two_friends_a_hand(room):
    await invite(room)
    (welcome,) = room.posts
    await tap(room, room.ann, "Play with friends", "Texas Hold'em", message=welcome)
    await tap(room, room.bob, "Play with friends", "Join", message=welcome)
    await room.click(room.ann, "Start")
    assert await room.chips(room.ann, room.bob) == [(9000, 1000)] * 2
    assert room.read().hand == 1
    answer = await tap(room, room.cy, "Practise alone", "Goat", message=welcome)
    assert re.search(r"at your table, in <#\d+>", room.read(answer))


async def test_the_welcome_keeps_out_of_channels_where_members_may_not_write(room):
    silent = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    room.env.backend.guilds[room.guild.id].system_channel_id = rules.id
    await invite(room)
    await room.restart()
    assert (len(rules.history()), len(room.posts)) == (0, 1)


async def test_help_starts_from_what_the_asker_can_do_now(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    assert (await offered(room, ann))[1] == {"Play with friends", "Practise alone", "Plan a night…"}
    await room.seat(ann, bob, seats=2)
    assert [(await offered(room, one))[1] for one in (ann, bob, cy)] == [{"Start"}, set(), {"Join"}]
    room.rng.coming.append({1: "As"})
    await room.do(ann, "table start")
    assert "It's your turn:** fold, call 5 or raise to 20" in (await offered(room, bob))[0]
    assert "when your turn comes" in (await offered(room, ann))[0]
    assert "It's your turn" in said(await bob.user.slash("help"))
    await room.do(cy, "table join")
    assert "waiting list" in (await offered(room, cy))[0]
    await room.do(ann, "table pause")
    assert (await offered(room, ann))[1] == {"Resume"}


async def test_help_lists_every_command_and_an_admins_only_to_an_admin(room):
    async def listed(member):
        await room.do(member, "help")
        text = room.read(await tap(room, member, "All commands", message=room.last_private(member)))
        found, root = set(), ""
        for name in re.findall("`(/?[a-z ]+)`", text):
            root = name[1:].split()[0] if name[0] == "/" else root
            found.add(name[1:] if name[0] == "/" else f"{root} {name}")
        return found

    tree = room.env.bot.tree
    names = {name for command in tree.get_commands() for name, _ in leaves(command.to_dict(tree))}
    assert names <= await listed(room.admin)
    assert "club grant" in names - await listed(room.ann)


async def test_the_command_reference_is_the_trees():
    assert PAGE.read_text(encoding="utf-8") == await page(), "Run python -m tests.reference"


async def test_help_tells_only_an_admin_where_the_stakes_and_the_chips_are(room):
    assert "/stakes set" in (await offered(room, room.admin))[0]
    assert "/stakes set" not in (await offered(room, room.ann))[0]


async def test_the_quick_start_offers_dealers_choice(room):
    await invite(room)
    await tap(room, room.ann, "Play with friends", "Dealer's choice", message=room.posts[0])
    assert room.read().picker == "ann"


async def test_help_offers_a_tournament_only_while_it_can_be_entered(room):
    await room.do(room.ann, "tournament open", seats=2, length="20m")
    assert "You can enter it" in await room.do(room.cy, "help")
    for member in (room.ann, room.bob):
        await room.do(member, "tournament register")
    while room.view().tournament.open:
        await room.wait(30)
        await room.do(room.ann, "table back")
    assert "Entries are closed" in await room.do(room.cy, "help")
