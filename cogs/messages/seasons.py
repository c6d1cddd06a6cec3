"""The end of a season: the question to its admin, and the news for everyone."""

from discord import ButtonStyle

from bot.club.seasons import ChipsAtTables, Ending
from bot.club.standings import Query
from bot.engine.player import Player
from bot.games.refusal import listed
from cogs.messages.leaderboard import PAGE, holder, ladder_art, place_line, signed
from cogs.messages.message import Button, Message, Press, lines, rows
from cogs.messages.text import bold, plain


def question(ending: Ending, ticket: int) -> Message:
    season = ending.season
    text = lines(
        f"**End season {season}?** This can't be undone.",
        f"As it stands, {_crown(ending)}",
        f"Its table is kept, and season {season + 1} begins at once. {_bankrolls(ending)}",
        ending.reason and f"Reason: {plain(ending.reason)}",
    )
    end = Press("end-season", hand=season, amount=ticket)
    buttons = (
        Button(f"End season {season}", end, ButtonStyle.danger),
        Button("Not yet", end._replace(action="keep-season")),
    )
    return Message(text, rows(buttons))


def crowning(ending: Ending, admin: Player) -> Message:
    season, top = ending.season, ending.places[:PAGE]
    query = Query("season", season=season)
    text = lines(
        f"**Season {season} is over:** {_crown(ending)}",
        (place_line(place, query) for place in top),
        f"Season {season + 1} starts now. {_bankrolls(ending)}",
        f"Ended by {bold(admin)}" + (f": {plain(ending.reason)}" if ending.reason else "."),
    )
    whole = Button("The whole table", Press("leaderboard", hand=season, topic="season/"))
    art = ladder_art(f"Season {season} is over", "Winnings at all games", top, query)
    return Message(text, rows([whole]), art if top else None)


def chips_still_out(refusal: ChipsAtTables) -> Message:
    where = listed(f"<#{channel}>" for channel in refusal.channels)
    return Message(
        f"{refusal} Use /table close in {where} and try again, or end the season without fresh"
        " bankrolls."
    )


def _crown(ending: Ending) -> str:
    winners = ending.winners
    if not winners:
        return "nobody is ahead, so there is no winner."
    names, chips = [bold(holder(place)) for place in winners[:PAGE]], signed(winners[0].chips)
    if len(winners) == 1:
        return f"👑 {names[0]} wins it, with **{chips}**."
    if len(winners) > PAGE:
        names.append(f"{len(winners) - PAGE} more")
    return f"👑 {listed(names)} share it, with **{chips}** each."


def _bankrolls(ending: Ending) -> str:
    if ending.bankroll is None:
        return "Bankrolls carry over."
    return f"Every bankroll is reset to **{ending.bankroll:,}**."
