"""A page of a leaderboard, and a member's statistics with their profit graph."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.club.places import RankedMember
from bot.club.standings import WINNINGS, Board, By, Imported, Kind, Query, Statistics, has_flop
from bot.club.totals import Counts
from bot.games.catalog import GAMES, variant_of
from bot.games.dominoes.variants import VARIANTS
from bot.table.player import Player
from bot.text.phrases import listed
from cogs.core.button_presses import LeaderboardPress, PostLeaderboardPress
from cogs.core.message import BLUE, GREY, Art, Button, Message, Row, lines, rows, toggle
from cogs.core.text import bold, counted, day_in_full, plain, played, signed
from cogs.live.messages.leaderboard import PAGE, headings, leaderboard_art, place_line, place_score
from renderers.club.graph import Graph, Series, draw_graph

_TABS: tuple[dict[By, str], ...] = (
    {"week": "Week", "season": "Season", "ever": "Ever"},
    {"bankroll": "Bankroll", "points": "League", "rating": "Ratings"},
)
_KINDS: dict[Kind, str] = {"cash": "Cash only", "tournament": "Tournaments only"}
_HOW_TO_GET_ON = {"points": "Play a tournament", "rating": "Finish a match"}


class _Page(NamedTuple):
    number: int
    last: int
    places: tuple[RankedMember, ...]
    title: str
    subtitle: str


def leaderboard(board: Board, page: int, user: int) -> Message:
    places, query = board.places, board.query
    page, last, shown, title, subtitle = _page(board, page)
    own = next((place for place in places if place.user == user), None)
    text = lines(
        f"**{title}** · {subtitle}",
        (place_line(place, query) for place in shown),
        _own_line(board, own),
    )
    elsewhere = own if own not in shown else None
    paging = (
        Button("Previous", LeaderboardPress(*query, page - 1), enabled=page > 0),
        Button("Next", LeaderboardPress(*query, page + 1), enabled=page < last),
        elsewhere and Button("My place", LeaderboardPress(*query, places.index(elsewhere) // PAGE)),
    )
    art = leaderboard_art(title, subtitle, shown, query, user, elsewhere) if shown else None
    post = Button("Post publicly", PostLeaderboardPress(*query, page)) if shown else None
    return Message(text, rows(paging if last else (), *_tabs(query), _kinds(query), [post]), art)


def posted_leaderboard(board: Board, page: int, poster: str) -> Message:
    """For the channel, so it singles nobody out. Its button gives each reader their own."""
    query = board.query
    page, _, shown, title, subtitle = _page(board, page)
    text = lines(
        f"**{title}** · {subtitle}",
        (place_line(place, query) for place in shown),
        f"-# Posted by {plain(poster)}",
    )
    own = Button("See my place", LeaderboardPress(*query, page))
    return Message(text, rows([own]), leaderboard_art(title, subtitle, shown, query))


def statistics_message(owner: Player, stats: Statistics) -> Message:
    games = str(GAMES[stats.game].name) if stats.game else "All games"
    events = stats.counts.tournaments
    text = lines(
        f"{bold(owner)} · {games}",
        f"Winnings: **{signed(stats.net)}** ever, **{signed(stats.season_net)}** this season",
        _imported_line(stats.imported) if stats.imported else "",
        _poker_lines(stats) if stats.counts.hands else (),
        _match_lines(stats.counts, stats.game) if stats.counts.deals else (),
        f"Tournaments: **{events:,}**, and **{stats.counts.titles:,}** won" if events else "",
    )
    return Message(text, art=_graph(owner, stats, games) if stats.played else None)


def _page(board: Board, wanted: int) -> _Page:
    last = max(len(board.places) - 1, 0) // PAGE
    number = max(0, min(wanted, last))
    title, subtitle = headings(board)
    if last:
        subtitle += f" · page {number + 1} of {last + 1}"
    return _Page(number, last, board.places[number * PAGE : (number + 1) * PAGE], title, subtitle)


def _own_line(board: Board, own: RankedMember | None) -> str:
    if not board.places:
        if board.query.season:
            return "Nobody is on this leaderboard."
        how = _HOW_TO_GET_ON.get(board.query.by, "Play for chips")
        return f"Nobody is on it yet. {how} to get on it, but not in practice."
    if own is None:
        return "You're not on this leaderboard."
    shared = sum(place.rank == own.rank for place in board.places) > 1
    among = max(len(board.places), board.places[-1].rank)
    return (
        f"Your place: **{own.rank}**{' (shared)' if shared else ''} of {among},"
        f" with **{place_score(own, board.query)}**."
    )


def _tabs(query: Query) -> tuple[Row, ...]:
    def tab(by: By, label: str) -> Button | None:
        if query.season and by not in ("bankroll", "season", "points"):
            return None
        matches = bool(query.game) and not GAMES[query.game].betting
        fits = by in WINNINGS or by == ("rating" if matches else "points")
        other = Query(
            by, query.game if fits else "", query.season, query.kind if by in WINNINGS else ""
        )
        return Button(label, LeaderboardPress(*other, 0), BLUE if by == query.by else GREY)

    return rows(*([tab(*one) for one in group.items()] for group in _TABS))


def _kinds(query: Query) -> Iterator[Button]:
    for kind, label in _KINDS.items() if query.by in WINNINGS else ():
        on = kind == query.kind
        yield toggle(label, LeaderboardPress(*query._replace(kind="" if on else kind), 0), on)


def _imported_line(imported: Imported) -> str:
    first, last = day_in_full(imported.first), day_in_full(imported.last)
    when = f"on {first}" if first == last else f"from {first} to {last}"
    return f"Imported: **{signed(imported.net)}** in {counted(imported.games, 'game')}, {when}"


def _poker_lines(stats: Statistics) -> Iterator[str]:
    counts, style = stats.counts, stats.style
    unit, raising = _poker_terms(stats.game)
    yield f"Hands: **{counts.hands:,}**"
    if style.hands:
        rate = signed(100 * style.big_blinds / style.hands, ",.1f")
        some = f" (in the {style.hands:,} with a flop)" if style.hands < counts.hands else ""
        yield f"{unit} won per 100 hands: **{rate}**{some}"
        yield f"VPIP (chose to put chips in): {_share(style.entered, style.chances)}"
        yield f"{raising}: {_share(style.raised, style.chances)}"
    yield f"Showdowns won: {_share(counts.showdowns_won, counts.showdowns)}"
    chips, number = counts.biggest_pot
    yield f"Biggest pot: **{chips:,}**, in hand {number}" if chips else "Biggest pot: none yet"


def _poker_terms(game: str) -> tuple[str, str]:
    """What winnings are counted in, and what a raise in the first round is called."""
    if not game or has_flop(game):
        return "Big blinds", "Raised before the flop"
    if variant_of(game).has_bring_in:
        return "Small bets", "Completed or raised on third street"
    if variant_of(game).draws:
        return "Big blinds", "Raised before drawing"
    return "Minimum bets", "Bet or raised"


def _match_lines(counts: Counts, game: str) -> Iterator[str]:
    deals = counted(counts.deals, "deal")
    if game and VARIANTS[game].low_is_good:
        yield f"Goat matches: **{counts.matches:,}**"
        yield f"Fish made (deals blocked): **{counts.fish:,}**, in {deals}"
        yield f"Times the goat (matches lost): **{counts.goats:,}**"
    else:
        won = counts.matches - counts.goats
        yield f"Domino matches: **{counts.matches:,}**, and **{won:,}** won"
        yield f"Deals blocked: **{counts.fish:,}**, in {deals}"


def _share(part: int, whole: int) -> str:
    return f"**{part / whole:.0%}** ({part:,} of {whole:,})" if whole else "none yet"


def _graph(owner: Player, stats: Statistics, games: str) -> Art:
    earlier = [counted(stats.imported.games, "imported game")] if stats.imported else []
    over = listed(
        earlier + played(stats.counts.hands, stats.counts.matches, stats.counts.tournaments)
    )
    line = Series(owner.name, owner.username, stats.points)
    graph = Graph("Winnings", f"{games} · {over}", (line,))
    alt = f"A graph of {owner.name}'s winnings over {over}, from 0 to {signed(stats.net)}."
    return Art("winnings", alt, draw_graph, (graph,))
