"""The welcome, the quick start, and `/help`, for somebody who has read nothing."""

import re

from bot.frozen import replace
from bot.games.catalog import GAMES, has_tiles
from bot.games.mixes import DEALERS_CHOICE, MIXES, POKER_GAMES, game_name
from bot.games.options import legal_now
from bot.text.phrases import phrase, tr
from bot.views.table import TableView
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, Button, Message, in_rows, lines, rows
from cogs.live.messages import tournament
from cogs.live.messages.dealers_choice import game_rows
from cogs.live.messages.seat_status import prompts, queued, seat_line
from cogs.live.messages.table import own_pieces

_FOR_ADMINS = phrase(
    "As an admin, you can set the blinds with `/stakes set`, and give chips with `/club grant`."
    " Everything else is in `/club settings`."
)
_BEST_KNOWN = 5
"""Of the poker games, from the start of the catalogue."""
_LINKABLE = re.compile(r"(?=.{,512}$)https?://\S+")
"""Discord refuses a whole message whose button has any other address."""


def welcome() -> Message:
    text = lines(
        tr(
            "**Hello! I deal poker and dominoes.** Everyone starts with some chips, and there is"
            " nothing to set up. Tap below to play. If a game is new to you, `/rules` teaches it."
        ),
        _play_chips(),
    )
    return Message(text, rows((*_quick_start(), Button(tr("Help"), presses.HelpPress("now")))))


def game_picker(practice: bool, more: bool = False) -> Message:
    """The best known games come first, and `more` has the rest."""

    def button(key: str) -> Button:
        return Button(str(game_name(key)), presses.QuickStartPress(practice, key), BLUE)

    matches = [key for key, game in GAMES.items() if not game.betting]
    first = (*POKER_GAMES[:_BEST_KNOWN], DEALERS_CHOICE, *matches)
    others = Button(tr("More games…"), presses.MoreGamesPress(practice))
    buttons = in_rows([*map(button, first)], 2)
    buttons[-1] += (others,)
    if more:
        *games, last = game_rows((key for key in (*GAMES, *MIXES) if key not in first), button)
        buttons = [*games, (*last, Button(tr("Back"), presses.QuickStartPress(practice)))]
    what = (
        tr("You'll play against three computers, with chips that don't count.")
        if practice
        else tr("I'll open a table here and seat you, and your friends tap **Join**.")
    )
    dms = tr("I'll send you each hand by DM, unless you turn that off in `/account settings`.")
    text = lines(tr("**Which game?** `/rules` teaches each one."), f"{what} {dms}")
    return Message(text, tuple(buttons))


def seated_message(view: TableView, in_thread: bool) -> Message:
    """What to do at the table that the quick start has opened."""
    where = tr("You're seated at your table, below.")
    if in_thread:
        where = tr("You're seated at your table, in {thread}.", thread=f"<#{view.channel}>")
    if view.practice:
        then = tr(
            "Tap **{button}** there to play from your own seat. **Hint** suggests a move.",
            button=own_pieces(view).label,
        )
    elif view.match:
        then = tr("Friends tap **Join**, and then everyone taps **Ready**.")
    else:
        then = tr("Friends tap **Join**, and then you tap **Start**.")
    # A table's buttons work only in its own channel.
    rules = None if in_thread else Button(tr("Rules"), presses.RulesPress(view.id))
    return Message(f"{where} {then}", rows([rules]))


def help_message(view: TableView | None, hosts: bool, admin: bool, in_server: bool) -> Message:
    all_commands = Button(tr("All commands"), presses.HelpPress("commands"))
    if view is None and not in_server:
        now = tr("**Games are played in a server.** Use `/table open` in one of its channels.")
        return Message(lines(now, _play_chips()), rows((all_commands,)))
    if view is None:
        now = tr(
            "**There is no table in this channel.** Tap below to start one. `/table open` and"
            " `/tournament open` have more options."
        )
        text = lines(now, str(_FOR_ADMINS) if admin else "", _play_chips())
        plan = Button(tr("Plan a night…"), presses.PlanPress())
        return Message(text, rows(_quick_start(), (plan, all_commands)))
    now, buttons = _at_the_table(view, hosts) if view.own else _watching(view)
    rules = Button(tr("Rules"), presses.RulesPress(view.id))
    more = Button(tr("More…"), presses.MenuPress(view.id))
    return Message(now, rows(buttons[:5], (rules, more, all_commands)))


def with_privacy_policy(message: Message, address: str | None) -> Message:
    if not (address and _LINKABLE.fullmatch(address)):
        return message
    return replace(message, rows=(*message.rows, (Button(tr("Privacy policy"), address),)))


def commands_message(admin: bool) -> Message:
    admins = tr(
        "**Admins:** `/stakes set` `default` `remove`, and `/club settings` `grant` `take` `undo`"
        " `void` `correct` `suspend` `reinstate` `flags` `season` `import` `nickname` `log`"
    )
    text = lines(
        tr(
            "**Your turn:** `/fold` `/check` `/call` `/bet` `/raise` `/allin`. Amounts can be"
            " `250`, `1.5k`, `2.5bb`, `min`, `half`, `pot` or `all`. Draws and"
            " discards have `/discard`, and dominoes have `/tile`."
        ),
        tr("**Your cards:** `/cards` shows them to you, and `/reveal` to everyone after the hand."),
        tr(
            "**Your seat:** `/table open` `join` `topup` `sitout` `back` `move` `leave` `show`"
            " `list` `dispute`"
        ),
        tr(
            "**The host:** `/table start` `pause` `resume` `game` `stakes` `settings` `kick`"
            " `allow` `host` `addbot` `split` `merge` `close`"
        ),
        tr(
            "**Tournaments:** `/tournament open` `register` `unregister` `start` `status` `chop`"
            " `rebuy` `addon` `cancel`"
        ),
        tr("**Planned nights:** `/night plan` `list` `change` `cancel`"),
        admins if admin else "",
        tr("**The club:** `/leaderboard` `/stats` `/recap` `/bankroll` `/daily`"),
        tr("**Past hands:** `/history` `/hand` `/verify`"),
        tr(
            "**Also:** `/help` `/rules` `/stakes list`, and `/account settings` `limit` `break`"
            " `export` `delete`"
        ),
    )
    return Message(text)


def _play_chips() -> str:
    return "-# " + tr("Chips are for play. They can't be bought, sold or redeemed.")


def _quick_start() -> tuple[Button, Button]:
    return (
        Button(tr("Play with friends"), presses.QuickStartPress(practice=False), GREEN),
        Button(tr("Practise alone"), presses.QuickStartPress(practice=True), BLUE),
    )


def _watching(view: TableView) -> tuple[str, list[Button]]:
    if view.group.table_of(view.viewer):
        return seat_line(view), [*prompts(view)]
    if event := view.tournament:
        here = tr("**There is a tournament here.**")
        now = (
            tr("You can enter it below.")
            if event.open
            else tr("Entries are closed, but you can watch.")
        )
        return f"{here} {now}", [tournament.way_in(view.id, event)]
    if queued(view):
        leave = Button(tr("Leave the waiting list"), presses.LeavePress(view.id))
        return tr("**You're on the waiting list.**"), [leave]
    join = Button(tr("Join"), presses.SitInPress(view.id, "join"), GREEN)
    here = tr("**There is a table here.** Tap **Join** to sit down.")
    dms = (
        tr("Your tiles come by DM.")
        if has_tiles(view.in_force[0])
        else tr("Your cards come by DM.")
    )
    return f"{here} {dms}", [join]


def _at_the_table(view: TableView, hosts: bool) -> tuple[str, list[Button]]:
    cards, buttons = own_pieces(view), [*prompts(view)]
    panel = tr(
        "Tap **{button}** at the table, or **Play here** in my DM, for one private screen:"
        " the table from your seat, what the others did, and your buttons.",
        button=cards.label,
    )
    if view.hand and (turn := view.hand.own_turn):
        now = tr("**It's your turn:** {moves}.", moves=legal_now(turn.options))
        return f"{now} {panel}", [cards]
    if view.match and not view.match.running:
        now = seat_line(view) or tr("The match begins when everyone has tapped **Ready**.")
    elif view.phase == "waiting" and hosts:
        now = tr("Tap **Start** once two players are seated.")
        buttons.append(Button(tr("Start"), presses.HostPress(view.id, "start"), BLUE))
    elif view.phase == "waiting":
        now = tr("The game hasn't started yet.")
    elif view.phase == "paused":
        now = tr("The game is paused until the host resumes it.")
        if hosts:
            buttons.append(Button(tr("Resume"), presses.HostPress(view.id, "resume"), GREEN))
    else:
        wait = tr("You get buttons to play with when your turn comes.")
        now = seat_line(view) or f"{wait} {panel}"
        buttons.append(cards)
    seated, out = tr("**You're seated.**"), tr("To leave, tap **More…**.")
    if view.tournament and view.tournament.started:
        out = tr("To sit out, tap **More…**.")
    return f"{seated} {now} {out}", buttons
