"""Discord's limits, which the simulator does not check."""

import re

from tests.cogs.steps.limits import check_message

MESSAGE_MENU = 3


def characters(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(characters, node.get("options", []) + node.get("choices", [])))


def walk(node):
    yield node
    for option in node.get("options", []):
        yield from walk(option)


async def test_the_command_tree_is_within_discords_limits(room):
    tree = room.env.bot.tree
    roots = [command.to_dict(tree) for command in tree.get_commands()]
    assert 10 < len(roots) <= 100
    for root in roots:
        assert characters(root) <= 8000
        assert root["default_member_permissions"] is None
        if root["type"] == MESSAGE_MENU:
            assert len(root["name"]) <= 32
            continue
        for node in walk(root):
            assert re.fullmatch("[a-z_-]{1,32}", node["name"])
            # discord.py cuts a long description short, and fills in a missing one, with "…".
            assert 1 < len(node["description"]) <= 100 and not node["description"].endswith("…")
            assert len(node.get("options", [])) <= 25 and len(node.get("choices", [])) <= 25
            required = [option.get("required", False) for option in node.get("options", [])]
            assert required == sorted(required, reverse=True)


async def test_the_bot_asks_for_no_privileged_intent(room):
    assert {name for name, on in room.env.bot.intents if on} == {"guilds", "guild_messages"}


async def test_the_fullest_table_is_within_discords_limits_and_loses_no_line(room):
    huge = {"name": "huge", "small_blind": "1,000,000,000", "big_blind": "2,000,000,000"}
    await room.do(room.admin, "stakes set", **huge, ante="1", max_buyin="1,000,000,000,000")
    await room.click(room.admin, "Yes, save them", room.last_private(room.admin))
    members = [room.member(f"m{n}", nick=f"@everyone {n}" + "*_😀" * 7) for n in range(10)]
    buyins = [10**12 - 7 * (9 - n) for n in range(10)]
    await room.start(*members, buyins=buyins, stakes="huge", practice=True)
    await room.do(members[0], "table close")
    await room.click(members[1], "Play here", room.dms(members[1])[-1])
    await room.click(members[1], "My cards")
    for member in members[2:] + members[:2]:
        await room.play((member, "allin"))
        for message in (*room.channel.history(viewer=members[1]), *room.dms(members[1])):
            check_message(room, message)
    result = room.read(room.hand(1))
    assert len(result) > 2000 and "the main pot" in result and "side pot 8" in result
    assert room.read().count("leaves with") == 10
