"""The choices that several commands offer."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from discord import Interaction
from discord.app_commands import Choice, Command

from bot.games.catalog import GAMES
from bot.games.mixes import DEALERS_CHOICE, MIXES, TOURNAMENT_GAMES, game_name
from bot.table.stakes import Stakes
from bot.text.language import ENGLISH, speaking
from bot.text.phrases import Refusal
from bot.text.tidying import tidied
from cogs.core.context import BaseCog


def choices(names: Mapping[Any, object]) -> list[Choice[str]]:
    """From each value to the name that it is offered under."""
    return [Choice(name=str(name), value=value) for value, name in names.items()]


GAME_CHOICES = choices({key: game.name for key, game in GAMES.items()})
TABLE_GAME_CHOICES = GAME_CHOICES + choices(
    {key: game_name(key) for key in (DEALERS_CHOICE, *MIXES)}
)
CARD_GAME_CHOICES = choices({key: game_name(key) for key in TOURNAMENT_GAMES})
LIMIT_CHOICES = choices({key: key.capitalize() for key in ("no-limit", "pot-limit", "fixed-limit")})


async def stakes_choices(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """First the stakes that the command would take the text for, and then others like it."""
    assert isinstance(interaction.command, Command)
    cog = cast(BaseCog, interaction.command.binding)
    book, club = cog.ctx.club.stakes, interaction.guild_id or 0
    offered = [stakes for stakes in await book.all(club) if _is_like(typed, stakes)]
    with suppress(Refusal):
        exact = await book.find(club, typed)
        offered = [exact, *(stakes for stakes in offered if stakes != exact)]
    return [Choice(name=str(stakes.label)[:100], value=stakes.name) for stakes in offered]


def _is_like(typed: str, stakes: Stakes) -> bool:
    """Both blinds are taken whole: 5/10 is not a part of 25/100."""
    words = tidied(typed)
    if blinds := re.fullmatch(r"(\d+) ?/ ?(\d+)", words.replace(",", "")):
        # Other languages separate their thousands with something else.
        with speaking(ENGLISH):
            label = tidied(str(stakes.label)).replace(",", "")
        return bool(re.search(rf"\b{blinds[1]}/{blinds[2]}\b", label))
    return words in tidied(str(stakes.label))
