"""What a member is told about their own data."""

from discord import ButtonStyle

from bot.history.data_export import Part
from cogs.messages.message import Button, File, Message, Press, lines, rows


def export_message(part: Part, in_server: bool, skipped: int) -> Message:
    where = "this server" if in_server else "every server"
    text = lines(
        f"Here is {'more of ' * bool(skipped)}what I keep about you in {where}. Your hands show"
        " only the cards that you saw.",
        "It takes more than one file." * (part.rest is not None),
        "-# For every server at once, use `/account export` in a DM with me." * in_server,
    )
    more = Button("Next file", Press("my-data", amount=part.rest)) if part.rest else None
    name = f"homegame-data-{skipped}.json" if skipped else "homegame-data.json"
    return Message(text, rows([more]), file=File(name, part.text))


def warning(in_server: bool, servers: int, bankroll: int) -> Message:
    where = "this server" if in_server else f"every server ({servers})"
    text = lines(
        f"**Delete your data in {where}?** This can't be undone.",
        "**What goes**",
        f"- Your bankroll of **{bankroll:,}**, back to the house.",
        "- Your Discord id and your names, from every hand, table and transfer.",
        "- Your history, statistics and places in the standings.",
        "- The admins' reasons about you in the club's log.",
        "- Your DM setting" + ", unless you play in another server" * in_server + ".",
        "**What stays**",
        "- Your hands and transfers, as a nameless “Former member”, so that the books add up.",
        "- A keyed hash of your id, with any suspension, limit or break, your last `/daily` and"
        " today's losses. Deleting lifts none of them, and you can't win this season's crown.",
        "- Messages already posted on Discord, and any backups that the bot's owner keeps.",
        "**If you come back**, you get no new starting bankroll. You have no chips until `/daily`"
        " or an admin gives you some, or a season ends with fresh bankrolls for everyone.",
        "-# `/account export` gives you a copy first.",
    )
    delete = Button("Delete my data", Press("delete-me"), ButtonStyle.danger)
    return Message(text, rows([Button("Keep it", Press("keep-me")), delete]))


def farewell(in_server: bool, finished: bool) -> Message:
    where = "this server" if in_server else "every server"
    return Message(
        lines(
            f"Your data in {where} is deleted.",
            "The last traces are still in the database, and I'll clear them within an hour."
            * (not finished),
            "Any command or button of mine in a server makes you a member there again.",
        )
    )
