"""Places on a leaderboard, in words and as a picture."""

from bot.club.places import RankedMember
from bot.club.standings import WINNINGS, Leaderboard, Query
from bot.games.catalog import GAMES
from bot.table.player import Player
from bot.text.phrases import listed, number, phrase, tr, tr_plural
from cogs.core.message import Art
from cogs.core.text import bold_name, day_in_full, dotted, played, signed
from renderers.club.leaderboard import LeaderboardPage, LeaderboardRow, draw_leaderboard

PAGE = 10

_KINDS = {"cash": phrase("cash only"), "tournament": phrase("tournaments only")}


def headings(board: Leaderboard) -> tuple[str, str]:
    by, game, past, kind = board.query
    only = str(_KINDS[kind]) if kind else ""
    games = dotted(str(GAMES[game].name) if game else tr("All games"), only)
    if by == "bankroll":
        if past:
            return tr("Season {season:d}'s bankrolls", season=past), tr("As the season ended")
        return tr("Bankrolls"), tr("Chips at tables included")
    if by == "week":
        since = tr("since Monday {day:d MMMM}", day=board.monday)
        return tr("Winnings this week"), dotted(games, since)
    if by == "ever":
        return tr("All-time winnings"), games
    if by == "rating":
        return tr("{games} ratings", games=games), tr("Everyone starts at {rating}", rating=1000)
    state = tr("final") if past else tr("so far")
    if by == "points":
        if board.ends and not past:
            state = tr("until {date}", date=day_in_full(board.ends))
        about = dotted(games if game else "", _counting(board.best, first=not game), state)
        return tr("Season {season:d}'s league", season=board.season), about
    return tr("Season {season:d}'s winnings", season=board.season), dotted(games, state)


def _counting(best: int | None, first: bool) -> str:
    """Which results count in a league. The `first` item of a line has a capital."""
    if not best:
        return tr("Every result counts") if first else tr("every result counts")
    if first:
        return tr_plural("Best {count} result", "Best {count} results", best)
    return tr_plural("best {count} result", "best {count} results", best)


def leaderboard_art(
    title: str,
    subtitle: str,
    places: tuple[RankedMember, ...],
    query: Query,
    user: int | None = None,
    apart: RankedMember | None = None,
) -> Art:
    def row(place: RankedMember) -> LeaderboardRow:
        player = Player(place.user, place.name, place.username)
        return LeaderboardRow(place.rank, player, place.score, place.user == user, place.rose or 0)

    shown, winnings = tuple(map(row, places)), query.by in WINNINGS
    page = LeaderboardPage(title, subtitle, shown, winnings, row(apart) if apart else None)
    told = (*places, apart) if apart else places
    ranks = "; ".join(f"{p.rank}, {p.name}, {place_score(p, query)}" for p in told)
    return Art("leaderboard", f"{title}, {subtitle}: {ranks}.", draw_leaderboard, (page,))


def place_line(place: RankedMember, query: Query) -> str:
    # As code, or Discord would take the lines for a list and number equals apart.
    who, score = f"`{place.rank}.` {bold_name(place)}", place_score(place, query)
    if query.by == "points":
        moved = f" {'▲' if place.rose > 0 else '▼'}{abs(place.rose)}" if place.rose else ""
        result = tr_plural(
            "{score} in {count} tournament",
            "{score} in {count} tournaments",
            place.tournaments,
            score=score,
        )
        return f"{who} {result}{moved}"
    if not query.game and query.kind != "tournament":
        return f"{who} {score}"
    matches = place.played if query.game and not GAMES[query.game].betting else 0
    totals = listed(played(place.played - matches, matches, place.tournaments))
    result = tr("{score} in {played}", score=score, played=totals)
    return f"{who} {result}"


def place_score(place: RankedMember, query: Query) -> str:
    if query.by == "points":
        return tr_plural("{count} point", "{count} points", place.score)
    return signed(place.score) if query.by in WINNINGS else number(place.score)
