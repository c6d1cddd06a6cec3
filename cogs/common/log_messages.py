"""An entry of the club's log in words, and the settings that one may name."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from bot.club.log import Entry
from bot.club.members import Name
from bot.club.settings import logged_changes
from bot.club.stakes import logged_stakes
from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.text.language import LANGUAGES
from bot.text.phrases import number, phrase, quoted, tr, tr_plural
from cogs.core.text import FORMER_MEMBER, bold_name, day_in_full, plain

Names = Mapping[int, Name]

SETTING_TITLES = {
    "starting_bankroll": phrase("Starting bankroll"),
    "daily_floor": phrase("Daily floor"),
    "loss_cap": phrase("Cap on a day's losses"),
    "time_zone": phrase("Time zone"),
    "manager_role": phrase("Manager role"),
    "anyone_opens": phrase("Who may open tables"),
    "host_role": phrase("Who may open tables"),
    "channels": phrase("Channels for tables"),
    "log_channel": phrase("Log channel"),
    "collusion_flags": phrase("Collusion flags"),
    "league_best": phrase("Results that count in the league"),
    "season_ends": phrase("Season's last day"),
    "language": phrase("Language"),
}
OPENERS = ("anyone_opens", "host_role")
_SETTING_FORMS = {"time_zone": "`{}`", "manager_role": "<@&{}>", "log_channel": "<#{}>"}
_STAKES_ACTS = {
    "stakes": phrase("{name} set the stakes {stakes} ({blinds}, buy-in {buyins})."),
    "default stakes": phrase(
        "{name} set the default stakes to {stakes} ({blinds}, buy-in {buyins})."
    ),
    "removed stakes": phrase("{name} removed the stakes {stakes} ({blinds}, buy-in {buyins})."),
}
_ACTS_BY_DETAIL = {
    ("dispute", ""): phrase("{name} disputed hand {number:d}."),
    ("dispute", "agreed"): phrase(
        "{name} had hand {number:d} undone, as all who would lose by it agreed."
    ),
    ("dispute", "own loss"): phrase(
        "{name} had hand {number:d} undone, by which nobody else lost."
    ),
    ("undo", "import"): phrase("{name} took back the games that entry {number:d} imported."),
    ("undo", "correction"): phrase("{name} took back the correction in entry {number:d}."),
    ("nickname", "linked"): phrase("{name} linked an imported player's results to {member}."),
    ("nickname", "unlinked"): phrase("{name} took an imported player's results from {member}."),
    ("nickname", "deleted"): phrase("{name} deleted an imported player."),
}
_TABLE_ACTS = {
    "start": phrase("{name} started the game in {table}."),
    "start tournament": phrase("{name} started the tournament in {table}."),
    "pause": phrase("{name} paused the game in {table}."),
    "resume": phrase("{name} resumed the game in {table}."),
    "close": phrase("{name} closed the table in {table}."),
    "last hands": phrase("{name} called the last hands in {table}."),
    "kick": phrase("{name} took {member} off the table in {table}."),
    "allow": phrase("{name} let {member} back to the table in {table}."),
    "hand over": phrase("{name} made {member} the host in {table}."),
    "winners stay": phrase("{name} changed whether winners stay on in {table}."),
    "bomb pot": phrase("{name} called a bomb pot in {table}."),
    "cancel": phrase("{name} cancelled the tournament in {table} before its start."),
    "split": phrase("{name} called a split of the table in {table}."),
    "add table": phrase("{name} opened another table from {table}."),
    "merge": phrase("{name} merged two tables from {table}."),
    "move": phrase("{name} moved {member} to another table from {table}."),
    "stakes": phrase("{name} changed the stakes in {table}."),
    "game": phrase("{name} changed the game in {table}."),
    "rule": phrase("{name} changed a house rule in {table}."),
    "several settings": phrase("{name} changed several settings in {table}."),
    "clock": phrase("{name} changed the clock in {table}."),
    "game list": phrase("{name} changed the list of games in {table}."),
    "rotation": phrase("{name} changed how games are chosen in {table}."),
}


def entry_line(entry: Entry, names: Names) -> str:
    if entry.kind == "season" and not entry.admin:
        return tr("Season {season:d} ended on its date.", season=entry.amount)
    act = _act(entry, names)
    if not entry.reason:
        return act
    if entry.kind == "report":
        return f"{act} " + tr("It said: {text}", text=plain(entry.reason))
    return f"{act} " + tr("Reason: {reason}", reason=plain(entry.reason))


def logged_name(user: int, names: Names) -> str:
    """Someone who has never used the bot is known only to Discord, which shows their name."""
    if user not in names and user > 0:
        return f"<@{user}>"
    return bold_name(names.get(user, FORMER_MEMBER))


def settings_in_words(values: Mapping[str, Any]) -> dict[str, str]:
    """By title. `values` are all of the settings, or those that changed."""
    return {
        str(title): _setting(name, values)
        for name, title in SETTING_TITLES.items()
        if name in values
    }


def changed_settings(entry: Entry) -> str:
    changed = settings_in_words(logged_changes(entry))
    return "; ".join(
        tr("{title:lower}, {value}", title=title, value=value) for title, value in changed.items()
    )


def _act(entry: Entry, names: Names) -> str:
    name, amount = logged_name(entry.admin, names), entry.amount
    member = logged_name(entry.user, names) if entry.user else tr("every member")
    who = {"name": name, "member": member}
    if act := _ACTS_BY_DETAIL.get((entry.kind, entry.detail)):
        return str(replace(act, values={**who, "number": amount}))
    if act := _STAKES_ACTS.get(entry.kind):
        stakes = logged_stakes(entry)
        terms = {"blinds": stakes.blinds, "buyins": stakes.buyins}
        return str(replace(act, values={**who, **terms, "stakes": plain(quoted(stakes.name))}))
    match entry.kind:
        case "settings":
            changes = changed_settings(entry)
            return tr("{name} changed the settings: {changes}.", name=name, changes=changes)
        case "table":
            return str(replace(_TABLE_ACTS[entry.detail], values={**who, "table": f"<#{amount}>"}))
        case "house rules":
            return tr(
                "{name} saved the house rules that new {game} tables start with.",
                name=name,
                game=GAMES[entry.detail].name,
            )
        case "grant" | "take" | "undo":
            return _chips_moved(entry, name, member)
        case "correct":
            return tr(
                "{name} corrected hand {hand}: **{chips}** from {member} to {other}.",
                hand=entry.detail,
                chips=amount,
                other=logged_name(entry.other, names),
                **who,
            )
        case "import":
            return tr_plural(
                "{name} imported {count} game.", "{name} imported {count} games.", amount, name=name
            )
        case "void":
            return tr("{name} made hand {hand:d} void.", name=name, hand=amount)
        case "cancel":
            return tr(
                "{name} cancelled a tournament, and **{chips}** went back.", name=name, chips=amount
            )
        case "suspend":
            return _suspension(entry, name, member)
        case "reinstate":
            return tr("{name} reinstated {member}.", **who)
        case "season" if entry.detail:
            return tr(
                "{name} ended season {season:d} (with fresh bankrolls).", name=name, season=amount
            )
        case "season":
            return tr("{name} ended season {season:d}.", name=name, season=amount)
        case "report":
            return tr("{name} reported a message by {member}: {link} .", link=entry.detail, **who)
    raise KeyError(entry.kind)


def _chips_moved(entry: Entry, name: str, member: str) -> str:
    values = {"name": name, "member": member, "chips": entry.amount}
    if entry.kind == "grant":
        if entry.user:
            return tr("{name} granted **{chips}** to {member}.", **values)
        return tr("{name} granted **{chips}** to every member.", **values)
    if entry.kind == "take":
        if entry.user:
            return tr("{name} took **{chips}** from {member}.", **values)
        return tr("{name} took **{chips}** from every member.", **values)
    values |= {"entry": entry.amount, "chips": abs(entry.moved)}
    if entry.user:
        return tr("{name} undid entry {entry:d}, for {member}, which moved **{chips}**.", **values)
    return tr("{name} undid entry {entry:d}, for every member, which moved **{chips}**.", **values)


def _suspension(entry: Entry, name: str, member: str) -> str:
    values = {"name": name, "member": member, "end": f"<t:{entry.amount}:f>", "chips": -entry.moved}
    if not entry.detail:
        if entry.amount:
            return tr("{name} suspended {member} until {end}.", **values)
        return tr("{name} suspended {member} for good.", **values)
    if entry.amount:
        return tr(
            "{name} suspended {member} until {end}, and **{chips}** of their chips went to the"
            " house as a forfeit.",
            **values,
        )
    return tr(
        "{name} suspended {member} for good, and **{chips}** of their chips went to the house as"
        " a forfeit.",
        **values,
    )


def _setting(name: str, values: Mapping[str, Any]) -> str:
    value = values[name]
    if name in OPENERS:
        if role := values.get("host_role"):
            return tr("admins and {role}", role=f"<@&{role}>")
        return tr("anyone") if values.get("anyone_opens") else tr("admins")
    if name == "daily_floor" and not value:
        return (
            tr("two default buy-ins, up to the starting bankroll") if value is None else tr("off")
        )
    if name == "channels":
        return " ".join(f"<#{channel}>" for channel in value) or tr("all")
    if name == "league_best":
        return tr_plural("the best {count:d}", "the best {count:d}", value) if value else tr("all")
    if name == "season_ends" and value:
        return day_in_full(date.fromisoformat(value))
    if name == "language":
        return LANGUAGES[value]
    if name == "collusion_flags":
        return tr("on") if value else tr("off")
    if value is None:
        return tr("none")
    return _SETTING_FORMS[name].format(value) if name in _SETTING_FORMS else number(value)
