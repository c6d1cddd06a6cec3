"""A page of a leaderboard, and a member's statistics with their profit graph."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.club.places import RankedMember
from bot.club.standings import (
    WINNINGS,
    By,
    Imported,
    Kind,
    Leaderboard,
    Query,
    Statistics,
    has_flop,
)
from bot.club.totals import Counts
from bot.games.catalog import GAMES, variant_of
from bot.games.dominoes.variants import VARIANTS
from bot.table.player import Player
from bot.text.phrases import Phrase, listed, phrase, tr, tr_plural
from cogs.core.button_presses import LeaderboardPress, PostLeaderboardPress
from cogs.core.message import BLUE, GREY, Art, Button, Message, Row, lines, rows, toggle
from cogs.core.text import bold, day_in_full, dotted, plain, played, signed
from cogs.live.messages.leaderboard import PAGE, headings, leaderboard_art, place_line, place_score
from renderers.club.graph import Graph, Series, draw_graph

_TABS: tuple[dict[By, Phrase], ...] = (
    {"week": phrase("Week"), "season": phrase("Season"), "ever": phrase("Ever")},
    {"bankroll": phrase("Bankroll"), "points": phrase("League"), "rating": phrase("Ratings")},
)
_KINDS: dict[Kind, Phrase] = {"cash": phrase("Cash only"), "tournament": phrase("Tournaments only")}


class _Page(NamedTuple):
    number: int
    last: int
    places: tuple[RankedMember, ...]
    title: str
    subtitle: str


def leaderboard(board: Leaderboard, page: int, user: int) -> Message:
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
        Button(tr("Previous"), LeaderboardPress(*query, page - 1), enabled=page > 0),
        Button(tr("Next"), LeaderboardPress(*query, page + 1), enabled=page < last),
        elsewhere
        and Button(tr("My place"), LeaderboardPress(*query, places.index(elsewhere) // PAGE)),
    )
    art = leaderboard_art(title, subtitle, shown, query, user, elsewhere) if shown else None
    post = Button(tr("Post publicly"), PostLeaderboardPress(*query, page)) if shown else None
    return Message(text, rows(paging if last else (), *_tabs(query), _kinds(query), [post]), art)


def posted_leaderboard(board: Leaderboard, page: int, poster: str) -> Message:
    """For the channel, so it singles nobody out. Its button gives each reader their own."""
    query = board.query
    page, _, shown, title, subtitle = _page(board, page)
    text = lines(
        f"**{title}** · {subtitle}",
        (place_line(place, query) for place in shown),
        "-# " + tr("Posted by {name}", name=plain(poster)),
    )
    own = Button(tr("See my place"), LeaderboardPress(*query, page))
    return Message(text, rows([own]), leaderboard_art(title, subtitle, shown, query))


def statistics_message(owner: Player, stats: Statistics) -> Message:
    games = str(GAMES[stats.game].name) if stats.game else tr("All games")
    text = lines(
        f"{bold(owner)} · {games}",
        tr(
            "Winnings: **{ever}** ever, **{season}** this season",
            ever=signed(stats.net),
            season=signed(stats.season_net),
        ),
        _imported_line(stats.imported) if stats.imported else "",
        _poker_lines(stats) if stats.counts.hands else (),
        _match_lines(stats.counts, stats.match_games) if stats.counts.deals else (),
        _tournaments_line(stats.counts) if stats.counts.tournaments else "",
    )
    return Message(text, art=_graph(owner, stats, games) if stats.played else None)


def _page(board: Leaderboard, wanted: int) -> _Page:
    last = max(len(board.places) - 1, 0) // PAGE
    number = max(0, min(wanted, last))
    title, subtitle = headings(board)
    if last:
        subtitle = dotted(
            subtitle, tr("page {page:d} of {pages:d}", page=number + 1, pages=last + 1)
        )
    return _Page(number, last, board.places[number * PAGE : (number + 1) * PAGE], title, subtitle)


def _own_line(board: Leaderboard, own: RankedMember | None) -> str:
    if not board.places:
        if board.query.season:
            return tr("Nobody is on this leaderboard.")
        return _how_to_get_on(board.query.by)
    if own is None:
        return tr("You're not on this leaderboard.")
    shared = sum(place.rank == own.rank for place in board.places) > 1
    among = max(len(board.places), board.places[-1].rank)
    score = place_score(own, board.query)
    if shared:
        return tr(
            "Your place: **{rank:d}** (shared) of {among:d}, with **{score}**.",
            rank=own.rank,
            among=among,
            score=score,
        )
    return tr(
        "Your place: **{rank:d}** of {among:d}, with **{score}**.",
        rank=own.rank,
        among=among,
        score=score,
    )


def _how_to_get_on(by: By) -> str:
    match by:
        case "points":
            return tr("Nobody is on it yet. Play a tournament to get on it, but not in practice.")
        case "rating":
            return tr("Nobody is on it yet. Finish a match to get on it, but not in practice.")
    return tr("Nobody is on it yet. Play for chips to get on it, but not in practice.")


def _tabs(query: Query) -> tuple[Row, ...]:
    def tab(by: By, label: Phrase) -> Button | None:
        if query.season and by not in ("bankroll", "season", "points"):
            return None
        matches = bool(query.game) and not GAMES[query.game].betting
        fits = by in WINNINGS or by == ("rating" if matches else "points")
        other = Query(
            by, query.game if fits else "", query.season, query.kind if by in WINNINGS else ""
        )
        return Button(str(label), LeaderboardPress(*other, 0), BLUE if by == query.by else GREY)

    return rows(*([tab(*one) for one in group.items()] for group in _TABS))


def _kinds(query: Query) -> Iterator[Button]:
    for kind, label in _KINDS.items() if query.by in WINNINGS else ():
        on = kind == query.kind
        yield toggle(str(label), LeaderboardPress(*query._replace(kind="" if on else kind), 0), on)


def _imported_line(imported: Imported) -> str:
    first, last = day_in_full(imported.first), day_in_full(imported.last)
    if first == last:
        return tr_plural(
            "Imported: **{net}** in {count} game, on {day}",
            "Imported: **{net}** in {count} games, on {day}",
            imported.games,
            net=signed(imported.net),
            day=first,
        )
    return tr_plural(
        "Imported: **{net}** in {count} game, from {first} to {last}",
        "Imported: **{net}** in {count} games, from {first} to {last}",
        imported.games,
        net=signed(imported.net),
        first=first,
        last=last,
    )


def _tournaments_line(counts: Counts) -> str:
    return tr(
        "Tournaments: **{played}**, and **{won}** won", played=counts.tournaments, won=counts.titles
    )


def _poker_lines(stats: Statistics) -> Iterator[str]:
    counts, style = stats.counts, stats.style
    yield tr("Hands: **{hands}**", hands=counts.hands)
    if style.hands:
        rate = signed(100 * style.big_blinds / style.hands, ",.1f")
        winning, raising = _poker_terms(stats.game, rate, _share(style.raised, style.chances))
        if style.hands < counts.hands:
            winning += " " + tr("(in the {hands} with a flop)", hands=style.hands)
        yield winning
        yield tr(
            "VPIP (chose to put chips in): {share}", share=_share(style.entered, style.chances)
        )
        yield raising
    yield tr("Showdowns won: {share}", share=_share(counts.showdowns_won, counts.showdowns))
    chips, hand = counts.biggest_pot
    if chips:
        yield tr("Biggest pot: **{chips}**, in hand {hand:d}", chips=chips, hand=hand)
    else:
        yield tr("Biggest pot: none yet")


def _poker_terms(game: str, rate: str, share: str) -> tuple[str, str]:
    """The rate of winning in the game's unit, and raises in the first round by their name."""
    big_blinds = tr("Big blinds won per 100 hands: **{rate}**", rate=rate)
    if not game or has_flop(game):
        return big_blinds, tr("Raised before the flop: {share}", share=share)
    if variant_of(game).has_bring_in:
        return tr("Small bets won per 100 hands: **{rate}**", rate=rate), tr(
            "Completed or raised on third street: {share}", share=share
        )
    if variant_of(game).draws:
        return big_blinds, tr("Raised before drawing: {share}", share=share)
    return tr("Minimum bets won per 100 hands: **{rate}**", rate=rate), tr(
        "Bet or raised: {share}", share=share
    )


def _match_lines(counts: Counts, games: Iterable[str]) -> Iterator[str]:
    if all(VARIANTS[game].low_is_good for game in games):
        yield tr("Goat matches: **{matches}**", matches=counts.matches)
        yield tr_plural(
            "Fish made (deals blocked): **{fish}**, in {count} deal",
            "Fish made (deals blocked): **{fish}**, in {count} deals",
            counts.deals,
            fish=counts.fish,
        )
        yield tr("Times the goat (matches lost): **{lost}**", lost=counts.goats)
    else:
        won = counts.matches - counts.goats
        yield tr(
            "Domino matches: **{matches}**, and **{won}** won", matches=counts.matches, won=won
        )
        yield tr_plural(
            "Deals blocked: **{blocked}**, in {count} deal",
            "Deals blocked: **{blocked}**, in {count} deals",
            counts.deals,
            blocked=counts.fish,
        )


def _share(part: int, whole: int) -> str:
    if not whole:
        return tr("none yet")
    return tr(
        "**{percent}** ({part} of {whole})", percent=f"{part / whole:.0%}", part=part, whole=whole
    )


def _graph(owner: Player, stats: Statistics, games: str) -> Art:
    counted = played(stats.counts.hands, stats.counts.matches, stats.counts.tournaments)
    if stats.imported:
        earlier = tr_plural("{count} imported game", "{count} imported games", stats.imported.games)
        counted = [earlier, *counted]
    over = listed(counted)
    line = Series(owner.name, owner.username, stats.points)
    graph = Graph(tr("Winnings"), f"{games} · {over}", (line,))
    alt = tr(
        "A graph of {name}'s winnings over {played}, from 0 to {net}.",
        name=owner.name,
        played=over,
        net=signed(stats.net),
    )
    return Art("winnings", alt, draw_graph, (graph,))
