"""`python -m tests.reference` writes the command reference from the command tree."""

import asyncio
from pathlib import Path

from bot.app import create_bot
from bot.settings import Settings

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"

_SLASH = _SUBCOMMAND = 1
_HEAD = """# Commands

<!-- Written by `python -m tests.reference`. -->

Options in brackets can be left out. [For players](player.md#what-you-can-type) says how amounts,
cards, tiles and times are read. Admins can do all that a host can.
"""


def leaves(command):
    if command["type"] != _SLASH:
        return []
    below = [option for option in command["options"] if option["type"] == _SUBCOMMAND]
    named = [(f"{command['name']} {leaf['name']}", leaf) for leaf in below]
    return named or [(command["name"], command)]


def _row(name, leaf):
    options = leaf["options"]
    usage = [option["name"] if option["required"] else f"[{option['name']}]" for option in options]
    does = "<br>".join([leaf["description"], *map(_option, options)])
    return f"| `/{' '.join([name, *usage])}` | {does} |"


def _option(option):
    choices = " ".join(f"`{choice['value']}`" for choice in option.get("choices", ()))
    return f"· `{option['name']}`: {option['description']}" + f": {choices}" * bool(choices)


async def page():
    async with create_bot(Settings()) as bot:
        commands = await bot.load_commands()
    sections = {"Playing and looking things up": []}
    for command in commands:
        for name, leaf in leaves(command):
            title = "Playing and looking things up" if leaf is command else f"/{command['name']}"
            sections.setdefault(title, []).append(_row(name, leaf))
    tables = (
        "\n".join([f"\n## {title}\n", "| Command | Does |", "|---|---|", *rows, ""])
        for title, rows in sections.items()
    )
    menus = (f"**{command['name']}**" for command in commands if command["type"] != _SLASH)
    return f"{_HEAD}{''.join(tables)}\n## On a message\n\nUnder **Apps**: {', '.join(menus)}.\n"


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(page()), encoding="utf-8")
