"""A game's chart, as a page's picture."""

from bot.games.catalog import GAMES
from bot.games.contract import Example
from bot.games.pieces import written
from bot.text.phrases import tr
from cogs.core.message import Art
from renderers.common.rules_chart import draw_chart


def chart(game: str, examples: tuple[Example, ...] = ()) -> Art:
    """Of the game's own examples, unless others are given."""
    examples, ranked = examples or GAMES[game].chart, GAMES[game].betting
    if ranked:
        names = ", ".join(str(one.name) for one in examples)
        alt = tr("Hands, best first: {hands:lower}.", hands=names)
    else:
        alt = " ".join(f"{one.name}: {written(one.pieces)}." for one in examples)
    return Art("chart", alt, draw_chart, (examples, ranked))
