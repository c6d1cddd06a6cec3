"""The end of a season: the question to its admin, and the news for everyone."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from bot.club.places import RankedMember, first_of
from bot.club.season_story import Feat, Leaders, Story
from bot.club.seasons import ChipsAtTables, SeasonEnding
from bot.club.standings import Query
from bot.table.player import Player
from bot.text.phrases import listed
from cogs.core.button_presses import EndSeasonPress, LeaderboardPress
from cogs.core.message import RED, Art, Button, Message, lines, rows
from cogs.core.text import bold, bold_name, counted, day_in_full, plain, signed
from cogs.live.messages.leaderboard import PAGE, place_line, place_score
from renderers.club.season import Honour, SeasonPage, draw_season


def season_question(ending: SeasonEnding, ticket: int, preface: str = "") -> Message:
    season = ending.season
    text = lines(
        preface,
        f"**End season {season}?** This can't be undone.",
        f"As it stands, {_crown(ending.leaders)}",
        (f"- {line}" for line in _surprises(ending)),
        f"Its standings are kept, and season {season + 1} begins at once."
        f" {_bankrolls(ending.bankroll)}",
        "Once it has ended, /club undo can't reverse chips that admins gave or took in it.",
        ending.reason and f"Reason: {plain(ending.reason)}",
    )
    end = EndSeasonPress(season, ticket, ending.digest, ends=True)
    not_yet = Button("Not yet", replace(end, ends=False))
    return Message(text, rows([Button(f"End season {season}", end, RED), not_yet]))


def crowning(story: Story, admin: Player | None) -> Message:
    """With no admin, the season has ended on its date."""
    entry, leaders, season = story.entry, story.leaders, story.entry.amount
    query, records = _query(leaders)._replace(season=season), [*_records(story)]
    reason = f": {plain(entry.reason)}" if entry.reason else "."
    text = lines(
        f"**Season {season} is over:** {_crown(leaders)}",
        (place_line(place, query) for place in leaders.deciding[:PAGE]),
        (f"- {_in_words(one, bold_name)}" for one in records),
        f"Season {season + 1} starts now. {_bankrolls(story.bankroll)}",
        f"Ended by {bold(admin)}{reason}" if admin else "",
    )
    whole = Button("Full standings", LeaderboardPress(*query))
    champion = _honour("Champion", leaders.champions, query)
    page = SeasonPage(f"Season {season}", champion, tuple(records))
    told = (
        _in_words(one, lambda player: player.name) for one in filter(None, (champion, *records))
    )
    art = Art("season", f"The story of season {season}. {' '.join(told)}", draw_season, (page,))
    return Message(text, rows([whole]), art if champion or records else None)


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
        name, score = bold_name(place), place_score(place, _query(ending.leaders))
        if why == "forfeited":
            yield f"{name} forfeited their chips this season, and is crowned all the same."
        else:
            cause = "are suspended" if why == "suspended" else "deleted their data this season"
            yield f"{name} has **{score}**, enough to win, but is left out because they {cause}."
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


def _query(leaders: Leaders) -> Query:
    return Query("points" if leaders.by_points else "season")


def _crown(leaders: Leaders) -> str:
    winners = leaders.champions
    if not winners:
        return "nobody is ahead, so there is no winner."
    names, score = _few(map(bold_name, winners)), place_score(winners[0], _query(leaders))
    if len(winners) == 1:
        return f"👑 {names} wins it, with **{score}**."
    return f"👑 {names} share it, with **{score}** each."


def _few(names: Iterable[str]) -> str:
    every = list(names)
    return listed(every[:PAGE] + ([f"{len(every) - PAGE} more"] if every[PAGE:] else []))


def _honour(title: str, places: Sequence[RankedMember], query: Query) -> Honour | None:
    holders = tuple(Player(one.user, one.name, one.username) for one in places)
    return Honour(title, holders, place_score(places[0], query)) if places else None


def _records(story: Story) -> Iterator[Honour]:
    def record(title: str, feat: Feat, figure: str, note: str = "") -> Honour:
        return Honour(title, tuple(Player(0, *name) for name in feat.holders), figure, note)

    leaders = story.leaders
    if leaders.by_points:
        other = _honour("Most chips won", first_of(leaders.winnings), Query("season"))
    else:
        other = _honour("Most league points", first_of(leaders.points), Query("points"))
    if other:
        yield other
    if pot := story.biggest_pot:
        yield record("Biggest pot", pot, f"{pot.figure:,}", f"hand {pot.hand}")
    if (night := story.biggest_night) and night.day:
        yield record("Biggest night", night, signed(night.figure), day_in_full(night.day))
    if streak := story.longest_streak:
        yield record("Longest winning streak", streak, counted(streak.figure, "night"))
    if nights := story.most_nights:
        yield record("Came most", nights, counted(nights.figure, "night"))


def _in_words(honour: Honour, name: Callable[[Player], str]) -> str:
    note = f" ({honour.note})" if honour.note else ""
    return f"{honour.title}: {_few(map(name, honour.holders))}, {honour.figure}{note}."


def _bankrolls(fresh: int | None) -> str:
    return (
        "Bankrolls carry over." if fresh is None else f"Every bankroll is reset to **{fresh:,}**."
    )
