"""`/help` and `/rules`."""

from functools import partial

from bot.engine.view import TableView
from bot.games.catalog import GAMES
from bot.games.house_rules import Rules, in_force
from cogs.messages.message import Art, Message, lines
from cogs.messages.settings import rule_lines
from renderers.chart import draw_chart

_BLINDS = (
    "The two players left of the button post the blinds. A raise adds at least the big blind, or"
    " the last bet or raise. Nobody wins more from you than they put in. A-2-3-4-5 is the lowest"
    " straight, and suits never decide."
)
_ADMINS = (
    "**Admins:** `/stakes set` `default` `remove`, and `/club settings` `grant` `take` `undo`"
    " `void` `suspend` `reinstate` `flags` `season` `log`"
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


def help_message(view: TableView | None, admin: bool) -> Message:
    if view is None:
        now = (
            "**Start a game:** `/table open` in a server's channel, then everyone taps **Join** and"
            " you tap **Start**. Alone? Set `practice` and add computer players."
        )
    elif view.own is None:
        now = "**There is a table here.** Tap **Join**, or use `/table join`."
    else:
        now = (
            "**You're seated.** Play with the table's buttons, or tap **My cards** for a private"
            " panel with your cards and the buttons together. **More…** has the rest."
        )
    return Message(
        lines(
            now,
            "**Your turn:** `/fold` `/check` `/call` `/bet` `/raise` `/allin`. Amounts can be"
            " `250`, `1.5k`, `2.5bb`, `min`, `half`, `pot` or `all`. Irish Poker has"
            " `/discard`, and Goat has `/tile`.",
            "**Your cards:** `/cards` shows them to you, and `/reveal` to everyone after the hand.",
            "**Your seat:** `/table join` `topup` `sitout` `back` `leave` `show` `list`",
            "**The host:** `/table start` `pause` `resume` `game` `stakes` `settings` `kick`"
            " `host` `addbot` `split` `close`",
            "**Tournaments:** `/tournament open` `register` `unregister` `start` `status` `chop`"
            " `cancel`",
            _ADMINS if admin else "",
            "**The club:** `/leaderboard` `/stats` `/recap` `/bankroll` `/daily`",
            "**Past hands:** `/history` `/hand` `/verify`",
            "**Also:** `/rules` `/stakes list`, and `/account settings` `limit` `break` `export`"
            " `delete`",
            "-# Chips are for play. They can't be bought, sold or redeemed.",
        )
    )
