"""The welcome, the quick start, and `/help`, for somebody who has read nothing."""

import re
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.games.mixes import DEALERS_CHOICE, MIXES, POKER_GAMES, game_name
from bot.games.options import legal_now
from bot.views.table import TableView
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, Button, Message, in_rows, lines, rows
from cogs.live.families.wording import pieces_word
from cogs.live.messages import tournament
from cogs.live.messages.dealers_choice import game_rows
from cogs.live.messages.seat_status import prompts, queued, seat_line
from cogs.live.messages.table import own_pieces

_PLAY_CHIPS = "-# Chips are for play. They can't be bought, sold or redeemed."
_QUICK_START = (
    Button("Play with friends", presses.QuickStartPress(practice=False), GREEN),
    Button("Practise alone", presses.QuickStartPress(practice=True), BLUE),
)
_FOR_ADMINS = (
    "As an admin, you can set the blinds with `/stakes set`, and give chips with `/club grant`."
    " Everything else is in `/club settings`."
)
_BEST_KNOWN = 5
"""Of the poker games, from the start of the catalogue."""
_PLAN = Button("Plan a night…", presses.PlanPress())
_ALL_COMMANDS = Button("All commands", presses.HelpPress("commands"))
_LINKABLE = re.compile(r"(?=.{,512}$)https?://\S+")
"""Discord refuses a whole message whose button has any other address."""


def welcome() -> Message:
    text = lines(
        "**Hello! I deal poker and dominoes.** Everyone starts with some chips, and there is"
        " nothing to set up. Tap below to play. If a game is new to you, `/rules` teaches it.",
        _PLAY_CHIPS,
    )
    return Message(text, rows((*_QUICK_START, Button("Help", presses.HelpPress("now")))))


def game_picker(practice: bool, more: bool = False) -> Message:
    """The best known games come first, and `more` has the rest."""

    def button(key: str) -> Button:
        return Button(str(game_name(key)), presses.QuickStartPress(practice, key), BLUE)

    matches = [key for key, game in GAMES.items() if not game.betting]
    first = (*POKER_GAMES[:_BEST_KNOWN], DEALERS_CHOICE, *matches)
    others = Button("More games…", presses.MoreGamesPress(practice))
    buttons = in_rows([*map(button, first)], 2)
    buttons[-1] += (others,)
    if more:
        *games, last = game_rows((key for key in (*GAMES, *MIXES) if key not in first), button)
        buttons = [*games, (*last, Button("Back", presses.QuickStartPress(practice)))]
    what = (
        "You'll play against three computers, with chips that don't count."
        if practice
        else "I'll open a table here and seat you, and your friends tap **Join**."
    )
    dms = "I'll send you each hand by DM, unless you turn that off in `/account settings`."
    text = lines("**Which game?** `/rules` teaches each one.", f"{what} {dms}")
    return Message(text, tuple(buttons))


def seated_message(view: TableView, in_thread: bool) -> Message:
    """What to do at the table that the quick start has opened."""
    where, cards = f"in <#{view.channel}>" if in_thread else "below", own_pieces(view).label
    if view.practice:
        then = f"Tap **{cards}** there to play from your own seat. **Hint** suggests a move."
    elif view.match:
        then = "Friends tap **Join**, and then everyone taps **Ready**."
    else:
        then = "Friends tap **Join**, and then you tap **Start**."
    # A table's buttons work only in its own channel.
    rules = None if in_thread else Button("Rules", presses.RulesPress(view.id))
    return Message(f"You're seated at your table, {where}. {then}", rows([rules]))


def help_message(view: TableView | None, hosts: bool, admin: bool, in_server: bool) -> Message:
    if view is None and not in_server:
        now = "**Games are played in a server.** Use `/table open` in one of its channels."
        return Message(lines(now, _PLAY_CHIPS), rows((_ALL_COMMANDS,)))
    if view is None:
        now = (
            "**There is no table in this channel.** Tap below to start one. `/table open` and"
            " `/tournament open` have more options."
        )
        text = lines(now, _FOR_ADMINS if admin else "", _PLAY_CHIPS)
        return Message(text, rows(_QUICK_START, (_PLAN, _ALL_COMMANDS)))
    now, buttons = _at_the_table(view, hosts) if view.own else _watching(view)
    rules = Button("Rules", presses.RulesPress(view.id))
    more = Button("More…", presses.MenuPress(view.id))
    return Message(now, rows(buttons[:5], (rules, more, _ALL_COMMANDS)))


def with_privacy_policy(message: Message, address: str | None) -> Message:
    if not (address and _LINKABLE.fullmatch(address)):
        return message
    return replace(message, rows=(*message.rows, (Button("Privacy policy", address),)))


def commands_message(admin: bool) -> Message:
    admins = (
        "**Admins:** `/stakes set` `default` `remove`, and `/club settings` `grant` `take` `undo`"
        " `void` `correct` `suspend` `reinstate` `flags` `season` `import` `nickname` `log`"
    )
    text = lines(
        "**Your turn:** `/fold` `/check` `/call` `/bet` `/raise` `/allin`. Amounts can be"
        " `250`, `1.5k`, `2.5bb`, `min`, `half`, `pot` or `all`. Draws and"
        " discards have `/discard`, and dominoes have `/tile`.",
        "**Your cards:** `/cards` shows them to you, and `/reveal` to everyone after the hand.",
        "**Your seat:** `/table open` `join` `topup` `sitout` `back` `move` `leave` `show` `list`"
        " `dispute`",
        "**The host:** `/table start` `pause` `resume` `game` `stakes` `settings` `kick`"
        " `allow` `host` `addbot` `split` `merge` `close`",
        "**Tournaments:** `/tournament open` `register` `unregister` `start` `status` `chop`"
        " `rebuy` `addon` `cancel`",
        "**Planned nights:** `/night plan` `list` `change` `cancel`",
        admins if admin else "",
        "**The club:** `/leaderboard` `/stats` `/recap` `/bankroll` `/daily`",
        "**Past hands:** `/history` `/hand` `/verify`",
        "**Also:** `/help` `/rules` `/stakes list`, and `/account settings` `limit` `break`"
        " `export` `delete`",
    )
    return Message(text)


def _watching(view: TableView) -> tuple[str, list[Button]]:
    if view.group.table_of(view.viewer):
        return seat_line(view), [*prompts(view)]
    if event := view.tournament:
        now = "You can enter it below." if event.open else "Entries are closed, but you can watch."
        return f"**There is a tournament here.** {now}", [tournament.way_in(view.id, event)]
    if queued(view):
        leave = Button("Leave the waiting list", presses.LeavePress(view.id))
        return "**You're on the waiting list.**", [leave]
    join = Button("Join", presses.SitInPress(view.id, "join"), GREEN)
    pieces = pieces_word(view.in_force[0])
    return f"**There is a table here.** Tap **Join** to sit down. Your {pieces} come by DM.", [join]


def _at_the_table(view: TableView, hosts: bool) -> tuple[str, list[Button]]:
    cards, buttons = own_pieces(view), [*prompts(view)]
    panel = (
        f"Tap **{cards.label}** at the table, or **Play here** in my DM, for one private screen:"
        " the table from your seat, what the others did, and your buttons."
    )
    if view.hand and (turn := view.hand.own_turn):
        return f"**It's your turn:** {legal_now(turn.options)}. {panel}", [cards]
    if view.match and not view.match.running:
        now = seat_line(view) or "The match begins when everyone has tapped **Ready**."
    elif view.phase == "waiting" and hosts:
        now = "Tap **Start** once two players are seated."
        buttons.append(Button("Start", presses.HostPress(view.id, "start"), BLUE))
    elif view.phase == "waiting":
        now = "The game hasn't started yet."
    elif view.phase == "paused":
        now = "The game is paused until the host resumes it."
        if hosts:
            buttons.append(Button("Resume", presses.HostPress(view.id, "resume"), GREEN))
    else:
        now = seat_line(view) or f"You get buttons to play with when your turn comes. {panel}"
        buttons.append(cards)
    out = "sit out" if view.tournament and view.tournament.started else "leave"
    return f"**You're seated.** {now} To {out}, tap **More…**.", buttons
