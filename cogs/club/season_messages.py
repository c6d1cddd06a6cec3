"""The end of a season: the question to its admin, and the news for everyone."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from bot.club.places import RankedMember, first_of
from bot.club.season_story import Feat, Leaders, Story
from bot.club.seasons import ChipsAtTables, SeasonEnding
from bot.club.standings import Query
from bot.frozen import replace
from bot.table.player import Player
from bot.text.phrases import listed, number, tr, tr_plural
from cogs.core.button_presses import EndSeasonPress, LeaderboardPress
from cogs.core.message import RED, Art, Button, Message, lines, rows
from cogs.core.text import bold, bold_name, day_in_full, plain, signed
from cogs.live.messages.leaderboard import PAGE, place_line, place_score
from renderers.club.season import Honour, SeasonPage, draw_season


def season_question(ending: SeasonEnding, ticket: int, preface: str = "") -> Message:
    season = ending.season
    kept = tr("Its standings are kept, and season {season:d} begins at once.", season=season + 1)
    text = lines(
        preface,
        tr("**End season {season:d}?** This can't be undone.", season=season),
        _crown_so_far(ending.leaders),
        (f"- {line}" for line in _surprises(ending)),
        f"{kept} {_bankrolls(ending.bankroll)}",
        tr("Once it has ended, /club undo can't reverse chips that admins gave or took in it."),
        ending.reason and tr("Reason: {reason}", reason=plain(ending.reason)),
    )
    end = EndSeasonPress(season, ticket, ending.digest, ends=True)
    not_yet = Button(tr("Not yet"), replace(end, ends=False))
    yes = Button(tr("End season {season:d}", season=season), end, RED)
    return Message(text, rows([yes, not_yet]))


def crowning(story: Story, admin: Player | None) -> Message:
    """With no admin, the season has ended on its date."""
    entry, leaders, season = story.entry, story.leaders, story.entry.amount
    query, records = _query(leaders)._replace(season=season), [*_records(story)]
    starts = tr("Season {season:d} starts now.", season=season + 1)
    text = lines(
        _crown(leaders, season),
        (place_line(place, query) for place in leaders.deciding[:PAGE]),
        (f"- {_in_words(one, bold_name)}" for one in records),
        f"{starts} {_bankrolls(story.bankroll)}",
        _ended_by(admin, entry.reason) if admin else "",
    )
    whole = Button(tr("Full standings"), LeaderboardPress(*query))
    champion = _honour(tr("Champion"), leaders.champions, query)
    page = SeasonPage(tr("Season {season:d}", season=season), champion, tuple(records))
    told = (
        _in_words(one, lambda player: player.name) for one in filter(None, (champion, *records))
    )
    title = tr("The story of season {season:d}.", season=season)
    art = Art("season", f"{title} {' '.join(told)}", draw_season, (page,))
    return Message(text, rows([whole]), art if champion or records else None)


def chips_still_out(refusal: ChipsAtTables, playing_out: Collection[int]) -> Message:
    """`playing_out` are the channels whose tables can't be closed now."""
    closable = listed(f"<#{one}>" for one in refusal.channels if one not in playing_out)
    playing = listed(f"<#{one}>" for one in playing_out)
    if closable and playing:
        advice = tr(
            "Use /table close in {closable}, and wait for play to end in {playing} and try again,"
            " or end the season without fresh bankrolls.",
            closable=closable,
            playing=playing,
        )
    elif closable:
        advice = tr(
            "Use /table close in {channels} and try again, or end the season without fresh"
            " bankrolls.",
            channels=closable,
        )
    else:
        advice = tr(
            "Wait for play to end in {channels} and try again, or end the season without fresh"
            " bankrolls.",
            channels=playing,
        )
    return Message(f"{refusal} {advice}")


def _surprises(ending: SeasonEnding) -> Iterator[str]:
    for place, why in ending.surprises[:PAGE]:
        name, score = bold_name(place), place_score(place, _query(ending.leaders))
        if why == "forfeited":
            yield tr(
                "{name} forfeited their chips this season, and is crowned all the same.", name=name
            )
        elif why == "suspended":
            yield tr(
                "{name} has **{score}**, enough to win, but is left out because they are"
                " suspended.",
                name=name,
                score=score,
            )
        else:
            yield tr(
                "{name} has **{score}**, enough to win, but is left out because they deleted their"
                " data this season.",
                name=name,
                score=score,
            )
    if more := ending.surprises[PAGE:]:
        yield tr("The same goes for {more} more.", more=len(more))
    if ending.others_left_out:
        yield tr_plural(
            "{count} member who would not have won is left out of the standings, for a suspension"
            " or for deleting their data.",
            "{count} members who would not have won are left out of the standings, for a suspension"
            " or for deleting their data.",
            ending.others_left_out,
        )
    if ending.least_buyin:
        yield tr(
            "A fresh bankroll is less than the default stakes' least buy-in of {chips}, so nobody"
            " could sit down at those.",
            chips=ending.least_buyin,
        )


def _query(leaders: Leaders) -> Query:
    return Query("points" if leaders.by_points else "season")


def _crown_so_far(leaders: Leaders) -> str:
    if not leaders.champions:
        return tr("As it stands, nobody is ahead, so there is no winner.")
    names, score = _winners_and_score(leaders)
    if len(leaders.champions) == 1:
        return tr("As it stands, 👑 {name} wins it, with **{score}**.", name=names, score=score)
    return tr("As it stands, 👑 {names} share it, with **{score}** each.", names=names, score=score)


def _crown(leaders: Leaders, season: int) -> str:
    if not leaders.champions:
        return tr(
            "**Season {season:d} is over:** nobody is ahead, so there is no winner.", season=season
        )
    names, score = _winners_and_score(leaders)
    if len(leaders.champions) == 1:
        return tr(
            "**Season {season:d} is over:** 👑 {name} wins it, with **{score}**.",
            season=season,
            name=names,
            score=score,
        )
    return tr(
        "**Season {season:d} is over:** 👑 {names} share it, with **{score}** each.",
        season=season,
        names=names,
        score=score,
    )


def _winners_and_score(leaders: Leaders) -> tuple[str, str]:
    winners = leaders.champions
    return _few(map(bold_name, winners)), place_score(winners[0], _query(leaders))


def _ended_by(admin: Player, reason: str) -> str:
    if reason:
        return tr("Ended by {name}: {reason}", name=bold(admin), reason=plain(reason))
    return tr("Ended by {name}.", name=bold(admin))


def _few(names: Iterable[str]) -> str:
    every = list(names)
    rest = [tr("{more:d} more", more=len(every) - PAGE)] if every[PAGE:] else []
    return listed(every[:PAGE] + rest)


def _honour(title: str, places: Sequence[RankedMember], query: Query) -> Honour | None:
    holders = tuple(Player(one.user, one.name, one.username) for one in places)
    return Honour(title, holders, place_score(places[0], query)) if places else None


def _records(story: Story) -> Iterator[Honour]:
    def record(title: str, feat: Feat, figure: str, note: str = "") -> Honour:
        return Honour(title, tuple(Player(0, *name) for name in feat.holders), figure, note)

    leaders = story.leaders
    if leaders.by_points:
        other = _honour(tr("Most chips won"), first_of(leaders.winnings), Query("season"))
    else:
        other = _honour(tr("Most league points"), first_of(leaders.points), Query("points"))
    if other:
        yield other
    if pot := story.biggest_pot:
        yield record(tr("Biggest pot"), pot, number(pot.figure), tr("hand {hand:d}", hand=pot.hand))
    if (night := story.biggest_night) and night.day:
        yield record(tr("Biggest night"), night, signed(night.figure), day_in_full(night.day))
    if streak := story.longest_streak:
        yield record(tr("Longest winning streak"), streak, _nights(streak.figure))
    if nights := story.most_nights:
        yield record(tr("Came most"), nights, _nights(nights.figure))


def _nights(count: int) -> str:
    return tr_plural("{count} night", "{count} nights", count)


def _in_words(honour: Honour, name: Callable[[Player], str]) -> str:
    note = f" ({honour.note})" if honour.note else ""
    return f"{honour.title}: {_few(map(name, honour.holders))}, {honour.figure}{note}."


def _bankrolls(fresh: int | None) -> str:
    if fresh is None:
        return tr("Bankrolls carry over.")
    return tr("Every bankroll is reset to **{chips}**.", chips=fresh)
