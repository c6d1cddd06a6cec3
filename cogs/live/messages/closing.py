"""A table's last message, with the night's books in words."""

from collections.abc import Iterator
from itertools import groupby

from bot.club.nights import TOURNAMENT, Night, NightPot, NightResult
from bot.club.standings import Leaderboard
from bot.games.catalog import GAMES
from bot.table.events import Event, Left
from bot.text.phrases import listed, number, tr, tr_plural
from bot.views.table import TableView
from cogs.core.button_presses import LeaderboardPress, RecapPress
from cogs.core.message import GREEN, Button, Message, lines, rows
from cogs.core.text import FORMER_MEMBER, bold_name, dotted, played, sentence, signed
from cogs.live.messages.events import log_lines
from cogs.live.messages.headings import name_line
from cogs.live.messages.leaderboard import PAGE, headings, leaderboard_art, place_line
from cogs.live.messages.night_graph import night_art
from cogs.live.messages.places import link_to
from cogs.live.messages.tournament import champion_line, prize_lines

_MOST_LISTED = 40


def closing_message(view: TableView, league: Leaderboard | None, night: Night) -> Message:
    """After a tournament, its `league` takes the place of the graph."""
    event, closed = view.tournament, tr("**The table is closed.**")
    news = log_lines(view, (one for one in view.log if view.practice or not _is_booked(one)))
    places = [*prize_lines(view, event)] if event else []
    champion = champion_line(event)
    if view.number:
        lobby = link_to(view, view.group.channel, tr("Go to the lobby"))
        return Message(lines(champion, closed, map(sentence, news), places), rows([lobby]))
    for_chips = not (view.practice or night.only_unwagered_matches)
    home = tr("Every chip is back in its owner's bankroll.") if for_chips else ""
    if home and view.forfeited:
        home = tr(
            "Forfeited chips have gone to the house, and the rest are back in their bankrolls."
        )
    closed = tr("**Every table is closed.**") if view.lobby else closed
    books = books_lines(night, each_player=not places)
    text = lines(champion, name_line(view), closed, map(sentence, news), places, books, home)
    ledger = Button(tr("Ledger (CSV)"), RecapPress("table", view.id)) if night.sittings else None
    buttons = rows([same_again(view.id), ledger])
    if league is None or not league.places:
        return Message(text, buttons, night_art(night))
    (title, subtitle), top = headings(league), league.places[:PAGE]
    text = lines(text, f"**{title}** · {subtitle}", (place_line(one, league.query) for one in top))
    whole = Button(
        tr("Whole league"), LeaderboardPress(*league.query._replace(season=league.season))
    )
    art = leaderboard_art(title, subtitle, top, league.query)
    return Message(text, rows(*buttons, [whole]), art)


def same_again(table_id: int) -> Button:
    return Button(tr("Same again"), RecapPress("reopen", table_id), GREEN)


def books_lines(night: Night, each_player: bool = True) -> Iterator[str]:
    if not night.sittings:
        return
    yield _what_and_when(night)
    if not night.only_unwagered_matches:
        yield from _chip_lines(night, each_player)
    yield from _match_lines(night)


def _chip_lines(night: Night, each_player: bool) -> Iterator[str]:
    results = [result for result in night.results if result.buy_in]
    if not results and not each_player:
        return
    if not results:
        names = [_name(night, result.user) for result in night.results[:_MOST_LISTED]]
        yield tr_plural(
            "{names} won and lost no chips.",
            "{names} won and lost no chips.",
            len(names),
            names=listed(names),
        )
        return
    half = _MOST_LISTED // 2
    middle = results[half:-half] if len(results) > _MOST_LISTED + 1 else []
    for result in results if each_player else ():
        if result not in middle:
            yield _result(night, result)
        elif result is middle[0]:
            net = _signed(sum(other.net for other in middle))
            yield tr_plural("{count:d} other {net}", "{count:d} others {net}", len(middle), net=net)
    bought, out, stacks = (sum(column) for column in list(zip(*results, strict=True))[1:4])
    totals = dotted(
        tr("{chips} bought in", chips=bought),
        tr("{chips} cashed out", chips=out) if out else "",
        tr("{chips} in play", chips=stacks) if stacks else "",
        tr("net {chips}", chips=out + stacks - bought),
    )
    yield f"-# {totals}"
    if pot := night.biggest_pot:
        yield _biggest(night, pot)


def _match_lines(night: Night) -> Iterator[str]:
    """Equal results share a line."""
    records = night.matches[:_MOST_LISTED]
    for (won, count), alike in groupby(records, lambda one: (one.won, one.played)):
        names = listed(_name(night, one.user) for one in alike)
        yield tr_plural(
            "{names}: won {won:d} of {count:d} match",
            "{names}: won {won:d} of {count:d} matches",
            count,
            names=names,
            won=won,
        )


def _is_booked(event: Event) -> bool:
    """An ordinary leaving, which the books tell better."""
    return isinstance(event, Left) and event.how == "chose" and not event.forfeit


def _what_and_when(night: Night) -> str:
    kinds = [pot.game for pot in night.pots]
    games = [str(GAMES[game].name) for game in dict.fromkeys(kinds) if game != TOURNAMENT]
    matches, tournaments = sum(pot.match for pot in night.pots), kinds.count(TOURNAMENT)
    totals = played(len(night.pots) - matches, matches - tournaments, tournaments)
    what = [listed(part) for part in (games, totals) if part]
    began = min(sitting.began_at for sitting in night.sittings)
    ends = [sitting.ended_at for sitting in night.sittings if sitting.ended_at is not None]
    start = f"<t:{int(began)}:f>"
    if len(ends) < len(night.sittings):
        when = tr("since {time}", time=start)
    else:
        style = "t" if max(ends) - began < 24 * 3600 else "f"
        when = tr("{start} to {end}", start=start, end=f"<t:{int(max(ends))}:{style}>")
    return f"-# {dotted(*what, when)}"


def _result(night: Night, result: NightResult) -> str:
    parts = [tr("in {bought_in}", bought_in=result.buy_in)]
    if result.buy_out or not result.seated:
        parts.append(tr("out {cashed_out}", cashed_out=result.buy_out))
    if result.seated:
        parts.append(tr("has {chips}", chips=result.stack))
    return f"{_name(night, result.user)} {_signed(result.net)} · {', '.join(parts)}"


def _biggest(night: Night, pot: NightPot) -> str:
    winners = sorted((one for one in pot.takings if one.took), key=lambda one: -one.took)
    names = listed(
        _name(night, one.user) + f" ({number(one.took)})" * (len(winners) > 1) for one in winners
    )
    if pot.match:
        return tr(
            "Biggest pot: **{chips}** to {names}, in the match that ended with hand {hand:d}.",
            chips=pot.chips,
            names=names,
            hand=pot.number,
        )
    return tr(
        "Biggest pot: **{chips}** to {names}, in hand {hand:d}.",
        chips=pot.chips,
        names=names,
        hand=pot.number,
    )


def _name(night: Night, user: int) -> str:
    return bold_name(night.names.get(user, FORMER_MEMBER))


def _signed(net: int) -> str:
    return signed(net) if net else tr("even")
