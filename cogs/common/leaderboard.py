"""Places on a leaderboard, in words and as a picture."""

from bot.club.standings import Query, RankedMember
from bot.games.catalog import GAMES
from bot.table.player import Player
from cogs.core.message import Art
from cogs.core.text import bold_name, counted, signed
from renderers.club.leaderboard import LeaderboardPage, LeaderboardRow, draw_leaderboard

PAGE = 10


def leaderboard_art(
    title: str,
    subtitle: str,
    places: tuple[RankedMember, ...],
    query: Query,
    user: int | None = None,
    apart: RankedMember | None = None,
) -> Art:
    def rung(place: RankedMember) -> LeaderboardRow:
        player = Player(place.user, place.name, place.username)
        return LeaderboardRow(place.rank, player, place.chips, place.user == user)

    rungs, winnings = tuple(map(rung, places)), query.by != "bankroll"
    ladder = LeaderboardPage(title, subtitle, rungs, winnings, rung(apart) if apart else None)
    told = (*places, apart) if apart else places
    ranks = "; ".join(f"{p.rank}, {p.name}, {place_chips(p, query)}" for p in told)
    alt = f"{title}, {subtitle}: {ranks}."
    return Art("leaderboard", alt, draw_leaderboard, (ladder,))


def place_line(place: RankedMember, query: Query) -> str:
    # As code, or Discord would take the lines for a list and number equals apart.
    line = f"`{place.rank}.` {bold_name(place)} {place_chips(place, query)}"
    if not query.game:
        return line
    return f"{line} in {counted(place.played, 'hand' if GAMES[query.game].betting else 'match')}"


def place_chips(place: RankedMember, query: Query) -> str:
    return f"{place.chips:,}" if query.by == "bankroll" else signed(place.chips)
