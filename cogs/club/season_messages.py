"""The end of a season: the question to its admin, and the news for everyone."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from bot.club.seasons import ChipsAtTables, SeasonEnding
from bot.club.standings import Query
from bot.table.player import Player
from bot.text.phrases import listed
from cogs.common.leaderboard import PAGE, leaderboard_art, place_line
from cogs.core.button_presses import EndSeasonPress, LeaderboardPress
from cogs.core.message import RED, Button, Message, lines, rows
from cogs.core.text import bold, bold_name, counted, plain, signed


def season_question(ending: SeasonEnding, ticket: int, preface: str = "") -> Message:
    season = ending.season
    text = lines(
        preface,
        f"**End season {season}?** This can't be undone.",
        f"As it stands, {_crown(ending)}",
        (f"- {line}" for line in _surprises(ending)),
        f"Its standings are kept, and season {season + 1} begins at once. {_bankrolls(ending)}",
        "Once it has ended, /club undo can't reverse chips that admins gave or took in it.",
        ending.reason and f"Reason: {plain(ending.reason)}",
    )
    end = EndSeasonPress(season, ticket, ending.digest, ends=True)
    not_yet = Button("Not yet", replace(end, ends=False))
    return Message(text, rows([Button(f"End season {season}", end, RED), not_yet]))


def crowning(ending: SeasonEnding, admin: Player) -> Message:
    season, top = ending.season, ending.places[:PAGE]
    query = Query("season", season=season)
    text = lines(
        f"**Season {season} is over:** {_crown(ending)}",
        (place_line(place, query) for place in top),
        f"Season {season + 1} starts now. {_bankrolls(ending)}",
        f"Ended by {bold(admin)}" + (f": {plain(ending.reason)}" if ending.reason else "."),
    )
    whole = Button("Full standings", LeaderboardPress(*query))
    art = leaderboard_art(f"Season {season} is over", "Winnings at all games", top, query)
    return Message(text, rows([whole]), art if top else None)


def chips_still_out(refusal: ChipsAtTables, playing_out: Collection[int]) -> Message:
    """`playing_out` are the channels whose tables can't be closed now."""
    closable = [f"<#{channel}>" for channel in refusal.channels if channel not in playing_out]
    steps = [f"use /table close in {listed(closable)}"] if closable else []
    if playing_out:
        steps.append(f"wait for play to end in {listed(f'<#{one}>' for one in playing_out)}")
    advice = ", and ".join(steps)
    return Message(
        f"{refusal} {advice[0].upper()}{advice[1:]} and try again, or end the season without fresh"
        " bankrolls."
    )


def _surprises(ending: SeasonEnding) -> Iterator[str]:
    for place, why in ending.surprises[:PAGE]:
        name, chips = bold_name(place), signed(place.chips)
        if why == "forfeited":
            yield f"{name} forfeited their chips this season, and is crowned all the same."
        else:
            cause = "are suspended" if why == "suspended" else "deleted their data this season"
            yield f"{name} has **{chips}**, enough to win, but is left out because they {cause}."
    if more := ending.surprises[PAGE:]:
        yield f"The same goes for {len(more):,} more."
    if count := ending.others_left_out:
        who = f"{counted(count, 'member')} who would not have won {'is' if count == 1 else 'are'}"
        yield f"{who} left out of the standings, for a suspension or for deleting their data."
    if ending.least_buyin:
        yield (
            f"A fresh bankroll is less than the default stakes' least buy-in of"
            f" {ending.least_buyin:,}, so nobody could sit down at those."
        )


def _crown(ending: SeasonEnding) -> str:
    winners = ending.winners
    if not winners:
        return "nobody is ahead, so there is no winner."
    names, chips = [bold_name(place) for place in winners[:PAGE]], signed(winners[0].chips)
    if len(winners) == 1:
        return f"👑 {names[0]} wins it, with **{chips}**."
    if len(winners) > PAGE:
        names.append(f"{len(winners) - PAGE} more")
    return f"👑 {listed(names)} share it, with **{chips}** each."


def _bankrolls(ending: SeasonEnding) -> str:
    if ending.bankroll is None:
        return "Bankrolls carry over."
    return f"Every bankroll is reset to **{ending.bankroll:,}**."
