"""Places on a leaderboard, in words and as a picture."""

from functools import partial

from bot.club.standings import Query, RankedMember
from bot.games.catalog import GAMES
from bot.table.player import Player
from cogs.core.message import Art
from cogs.core.text import bold, counted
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
        return LeaderboardRow(place.rank, holder(place), place.chips, place.user == user)

    rungs, winnings = tuple(map(rung, places)), query.by != "bankroll"
    ladder = LeaderboardPage(title, subtitle, rungs, winnings, rung(apart) if apart else None)
    told = (*places, apart) if apart else places
    alt = "; ".join(f"{p.rank}, {holder(p).name}, {place_chips(p, query)}" for p in told)
    return Art(
        "leaderboard", f"{title}, {subtitle}: {alt}.", ladder, partial(draw_leaderboard, ladder)
    )


def place_line(place: RankedMember, query: Query) -> str:
    # As code, or Discord would take the lines for a list and number equals apart.
    line = f"`{place.rank}.` {bold(holder(place))} {place_chips(place, query)}"
    return f"{line} in {played(place.played, GAMES[query.game].betting)}" if query.game else line


def holder(place: RankedMember) -> Player:
    return Player(place.user, place.name, place.username)


def signed(chips: float, form: str = ",") -> str:
    figure = f"{abs(chips):{form}}"
    if not figure.strip("0."):
        return figure
    return ("+" if chips > 0 else "\N{MINUS SIGN}") + figure


def played(count: int, betting: bool) -> str:
    return counted(count, "hand") if betting else counted(count, "match", "matches")


def place_chips(place: RankedMember, query: Query) -> str:
    return f"{place.chips:,}" if query.by == "bankroll" else signed(place.chips)
