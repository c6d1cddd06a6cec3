"""Commands' descriptions and choices in each language. Their names stay as they are."""

import json
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.text.language import ENGLISH, catalogue, of_locale

_TRANSLATED = {
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
}
_payloads: dict[str, str] = {}
"""By the English, since discord.py asks about every string in each of Discord's 32 languages."""


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        # Nobody types the name of an item in a message's menu.
        wanted = context.location in _TRANSLATED or isinstance(
            context.data, app_commands.ContextMenu
        )
        if not wanted or (code := of_locale(locale)) in ("", ENGLISH):
            return None
        return catalogue(code).gettext(string.message)


async def translated_commands(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """As Discord is told of them."""
    commands = tree.get_commands()
    english = json.dumps([command.to_dict(tree) for command in commands])
    if english not in _payloads:
        payloads = [await one.get_translated_payload(tree, Translator()) for one in commands]
        _payloads[english] = json.dumps(payloads)
    return list(json.loads(_payloads[english]))
