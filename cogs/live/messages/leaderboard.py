"""Places on a leaderboard, in words and as a picture."""

from bot.club.places import RankedMember
from bot.club.standings import WINNINGS, Board, Query
from bot.games.catalog import GAMES
from bot.table.player import Player
from bot.text.phrases import listed
from cogs.core.message import Art
from cogs.core.text import bold_name, counted, day_in_full, dotted, played, signed
from renderers.club.leaderboard import LeaderboardPage, LeaderboardRow, draw_leaderboard

PAGE = 10

_KINDS = {"": "", "cash": "cash only", "tournament": "tournaments only"}


def headings(board: Board) -> tuple[str, str]:
    by, game, past, kind = board.query
    games = dotted(str(GAMES[game].name) if game else "All games", _KINDS[kind])
    if by == "bankroll":
        if past:
            return f"Season {past}'s bankrolls", "As the season ended"
        return "Bankrolls", "Chips at tables included"
    if by == "week":
        monday = f"{board.monday.day} {board.monday:%B}"
        return "Winnings this week", f"{games} · since Monday {monday}"
    if by == "ever":
        return "All-time winnings", games
    if by == "rating":
        return f"{games} ratings", "Everyone starts at 1,000"
    if by == "points":
        best = f"best {counted(board.best, 'result')}" if board.best else "every result counts"
        until = f"until {day_in_full(board.ends)}" if board.ends else "so far"
        about = dotted(games if game else "", best, "final" if past else until)
        return f"Season {board.season}'s league", about[0].upper() + about[1:]
    return f"Season {board.season}'s winnings", f"{games} · {'final' if past else 'so far'}"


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
    line = f"`{place.rank}.` {bold_name(place)} {place_score(place, query)}"
    if query.by == "points":
        moved = f" {'▲' if place.rose > 0 else '▼'}{abs(place.rose)}" if place.rose else ""
        return f"{line} in {counted(place.tournaments, 'tournament')}{moved}"
    if not query.game and query.kind != "tournament":
        return line
    matches = place.played if query.game and not GAMES[query.game].betting else 0
    return f"{line} in {listed(played(place.played - matches, matches, place.tournaments))}"


def place_score(place: RankedMember, query: Query) -> str:
    if query.by == "points":
        return counted(place.score, "point")
    return signed(place.score) if query.by in WINNINGS else f"{place.score:,}"
