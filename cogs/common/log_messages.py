"""An entry of the club's log in words, and the settings that one may name."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from bot.club.log import Entry
from bot.club.members import Name
from bot.club.settings import logged_changes
from bot.club.stakes import logged_stakes
from bot.games.catalog import GAMES
from bot.text.phrases import quoted
from cogs.core.text import FORMER_MEMBER, bold_name, counted, day_in_full, plain

Names = Mapping[int, Name]

SETTING_TITLES = {
    "starting_bankroll": "Starting bankroll",
    "daily_floor": "Daily floor",
    "loss_cap": "Cap on a day's losses",
    "time_zone": "Time zone",
    "manager_role": "Manager role",
    "anyone_opens": "Who may open tables",
    "host_role": "Who may open tables",
    "channels": "Channels for tables",
    "log_channel": "Log channel",
    "collusion_flags": "Collusion flags",
    "league_best": "Results that count in the league",
    "season_ends": "Season's last day",
}
OPENERS = ("anyone_opens", "host_role")
_SETTING_FORMS = {"time_zone": "`{}`", "manager_role": "<@&{}>", "log_channel": "<#{}>"}
_STAKES_ACTS = {
    "stakes": "set the stakes",
    "default stakes": "set the default stakes to",
    "removed stakes": "removed the stakes",
}
_ACTS_BY_DETAIL = {
    ("dispute", ""): "disputed hand {number}",
    ("dispute", "agreed"): "had hand {number} undone, as all who would lose by it agreed",
    ("dispute", "own loss"): "had hand {number} undone, by which nobody else lost",
    ("undo", "import"): "took back the games that entry {number} imported",
    ("undo", "correction"): "took back the correction in entry {number}",
    ("nickname", "linked"): "linked an imported player's results to {member}",
    ("nickname", "unlinked"): "took an imported player's results from {member}",
    ("nickname", "deleted"): "deleted an imported player",
}
_TABLE_ACTS = {
    "start": "started the game in {table}",
    "start tournament": "started the tournament in {table}",
    "pause": "paused the game in {table}",
    "resume": "resumed the game in {table}",
    "close": "closed the table in {table}",
    "last hands": "called the last hands in {table}",
    "kick": "took {member} off the table in {table}",
    "allow": "let {member} back to the table in {table}",
    "hand over": "made {member} the host in {table}",
    "winners stay": "changed whether winners stay on in {table}",
    "bomb pot": "called a bomb pot in {table}",
    "cancel": "cancelled the tournament in {table} before its start",
    "split": "called a split of the table in {table}",
    "add table": "opened another table from {table}",
    "merge": "merged two tables from {table}",
    "move": "moved {member} to another table from {table}",
    "stakes": "changed the stakes in {table}",
    "game": "changed the game in {table}",
    "rule": "changed a house rule in {table}",
    "several settings": "changed several settings in {table}",
    "clock": "changed the clock in {table}",
    "game list": "changed the list of games in {table}",
    "rotation": "changed how games are chosen in {table}",
}


def entry_line(entry: Entry, names: Names) -> str:
    whom = logged_name(entry.user, names) if entry.user else "every member"
    if entry.kind == "season" and not entry.admin:
        return f"Season {entry.amount} ended on its date."
    act = _act(entry, whom, logged_name(entry.other, names))
    line = f"{logged_name(entry.admin, names)} {act}."
    label = "It said" if entry.kind == "report" else "Reason"
    return f"{line} {label}: {plain(entry.reason)}" if entry.reason else line


def logged_name(user: int, names: Names) -> str:
    """Someone who has never used the bot is known only to Discord, which shows their name."""
    if user not in names and user > 0:
        return f"<@{user}>"
    return bold_name(names.get(user, FORMER_MEMBER))


def settings_in_words(values: Mapping[str, Any]) -> dict[str, str]:
    """By title. `values` are all of the settings, or those that changed."""
    return {
        title: _setting(name, values) for name, title in SETTING_TITLES.items() if name in values
    }


def changed_settings(entry: Entry) -> str:
    changed = settings_in_words(logged_changes(entry))
    return "; ".join(f"{title.lower()}, {value}" for title, value in changed.items())


def _act(entry: Entry, whom: str, other: str) -> str:
    amount = entry.amount
    if act := _ACTS_BY_DETAIL.get((entry.kind, entry.detail)):
        return act.format(number=amount, member=whom)
    if entry.kind == "settings":
        return f"changed the settings: {changed_settings(entry)}"
    if entry.kind == "table":
        return _TABLE_ACTS[entry.detail].format(table=f"<#{amount}>", member=whom)
    if entry.kind == "house rules":
        return f"saved the house rules that new {GAMES[entry.detail].name} tables start with"
    if act := _STAKES_ACTS.get(entry.kind):
        stakes = logged_stakes(entry)
        return plain(f"{act} {quoted(stakes.name)} ({stakes.blinds}, buy-in {stakes.buyins})")
    term = f"until <t:{amount}:f>" if amount else "for good"
    forfeit = f", and **{-entry.moved:,}** of their chips went to the house as a forfeit"
    return {
        "grant": f"granted **{amount:,}** to {whom}",
        "take": f"took **{amount:,}** from {whom}",
        "undo": f"undid entry {amount}, for {whom}, which moved **{abs(entry.moved):,}**",
        "correct": f"corrected hand {entry.detail}: **{amount:,}** from {whom} to {other}",
        "import": f"imported {counted(amount, 'game')}",
        "void": f"made hand {amount} void",
        "cancel": f"cancelled a tournament, and **{amount:,}** went back",
        "suspend": f"suspended {whom} {term}{forfeit if entry.detail else ''}",
        "reinstate": f"reinstated {whom}",
        "season": f"ended season {amount}{' (with fresh bankrolls)' if entry.detail else ''}",
        "report": f"reported a message by {whom}: {entry.detail} ",
    }[entry.kind]


def _setting(name: str, values: Mapping[str, Any]) -> str:
    value = values[name]
    if name in OPENERS:
        if role := values.get("host_role"):
            return f"admins and <@&{role}>"
        return "anyone" if values.get("anyone_opens") else "admins"
    if name == "daily_floor" and not value:
        return "two default buy-ins, up to the starting bankroll" if value is None else "off"
    if name == "channels":
        return " ".join(f"<#{channel}>" for channel in value) or "all"
    if name == "league_best":
        return f"the best {value}" if value else "all"
    if name == "season_ends" and value:
        return day_in_full(date.fromisoformat(value))
    if name == "collusion_flags":
        return "on" if value else "off"
    return "none" if value is None else _SETTING_FORMS.get(name, "{:,}").format(value)
