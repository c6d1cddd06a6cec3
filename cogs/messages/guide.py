"""`/help` and `/rules`."""

from bot.engine.view import TableView
from bot.games.catalog import GAMES
from bot.games.house_rules import Rules, in_force
from cogs.messages.message import Message, lines
from cogs.messages.text import duration

_RANKINGS = (
    "**Hands, best first:** straight flush, four of a kind, full house, flush, straight, three of"
    " a kind, two pair, pair, high card. A-2-3-4-5 is the lowest straight, and suits never decide."
)


def rules_message(game: str, chosen: Rules, clock: int) -> Message:
    house_rules = GAMES[game].house_rules
    rules = in_force(house_rules, chosen)
    return Message(
        lines(
            f"**{GAMES[game].title(rules)}**",
            GAMES[game].about,
            "The two players left of the button post the blinds. A raise adds at least the big"
            " blind, or the last bet or raise. Nobody wins more from you than they put in.",
            _RANKINGS,
            (
                f"- **{rule.title}:** {rule.choices[rules[rule.name]]}"
                for rule in house_rules
                if rule.name != "pot_limit" or rules["limit"] == "pot-limit"
            ),
            f"- **Clock:** {duration(clock)} a turn. Then you check if you can, or else fold."
            " Twice in a row sits you out.",
        )
    )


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
            " `250`, `1.5k`, `2.5bb`, `min`, `half`, `pot` or `all`.",
            "**Your cards:** `/cards` shows them to you, and `/reveal` to everyone after the hand.",
            "**Your seat:** `/table join` `topup` `sitout` `back` `leave` `show` `list`",
            "**The host:** `/table start` `pause` `resume` `stakes` `kick` `host` `addbot` `close`",
            "**Admins:** `/stakes set` `default` `remove`" if admin else "",
            "**Also:** `/bankroll` `/rules` `/stakes list` `/account settings`",
            "-# Chips are for play. They can't be bought, sold or redeemed.",
        )
    )
