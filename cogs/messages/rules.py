"""`/rules`."""

from functools import partial

from bot.games.catalog import GAMES
from bot.games.house_rules import Rules, in_force
from cogs.messages.message import Art, Message, lines
from cogs.messages.settings import rule_lines
from renderers.common.rules_chart import draw_chart

_BLINDS = (
    "The two players left of the button post the blinds. A raise adds at least the big blind, or"
    " the last bet or raise. Nobody wins more from you than they put in. A-2-3-4-5 is the lowest"
    " straight, and suits never decide."
)


def rules_message(game: str, chosen: Rules, clock: int) -> Message:
    rules, chart = in_force(GAMES[game].house_rules, chosen), GAMES[game].chart
    ranked, rows = GAMES[game].betting, ", ".join(example.name for example in chart)
    summary = f"Hands, best first: {rows.lower()}." if ranked else f"{rows}."
    text = lines(
        f"**{GAMES[game].title(rules)}**",
        GAMES[game].about,
        _BLINDS if "straddle" in rules else "",
        summary if ranked else "",
        rule_lines(game, rules, clock),
    )
    return Message(text, art=Art("chart", summary, chart, partial(draw_chart, chart, ranked)))
