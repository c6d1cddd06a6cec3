"""A page of a leaderboard: the picture, the same places in text, and the way to the others."""

from functools import partial

from discord import ButtonStyle

from bot.club.rankings import Place
from bot.club.standings import Board, By, Query
from bot.engine.player import Player
from bot.games.catalog import GAMES
from bot.text.refusal import Refusal
from cogs.messages.message import Art, Button, Message, Press, lines, rows
from cogs.messages.text import bold
from renderers.club.leaderboard import Ladder, Rung, draw_ladder

PAGE = 10
TABS: dict[By, str] = {"bankroll": "Bankroll", "week": "Week", "season": "Season", "ever": "Ever"}


def leaderboard(board: Board, page: int, user: int) -> Message:
    places, query = board.places, board.query
    last = max(len(places) - 1, 0) // PAGE
    page = max(0, min(page, last))
    shown = places[page * PAGE : (page + 1) * PAGE]
    own = next((place for place in places if place.user == user), None)
    title, subtitle = _headings(board)
    if last:
        subtitle += f" · page {page + 1} of {last + 1}"
    text = lines(
        f"**{title}** · {subtitle}",
        (place_line(place, query) for place in shown),
        _own_line(board, own),
    )
    elsewhere = own if own not in shown else None
    paging = (
        Button("Previous", _press(query, page - 1, 1), enabled=page > 0),
        Button("Next", _press(query, page + 1, 2), enabled=page < last),
        elsewhere and Button("My place", _press(query, places.index(elsewhere) // PAGE, 3)),
    )
    art = ladder_art(title, subtitle, shown, query, user, elsewhere) if shown else None
    return Message(text, rows(paging if last else (), _tabs(query)), art)


def read_press(press: Press) -> tuple[Query, int]:
    """The leaderboard that a button asks for, and its page."""
    word, _, game = press.topic.partition("/")
    by = next((by for by in TABS if by == word), None)
    if by is None or (game and game not in GAMES):
        raise Refusal("That button is no longer in use. Ask again with /leaderboard.")
    return Query(by, game, press.hand), press.amount


def ladder_art(
    title: str,
    subtitle: str,
    places: tuple[Place, ...],
    query: Query,
    user: int | None = None,
    apart: Place | None = None,
) -> Art:
    def rung(place: Place) -> Rung:
        return Rung(place.rank, holder(place), place.chips, place.user == user)

    rungs, winnings = tuple(map(rung, places)), query.by != "bankroll"
    ladder = Ladder(title, subtitle, rungs, winnings, rung(apart) if apart else None)
    told = (*places, apart) if apart else places
    alt = "; ".join(f"{p.rank}, {holder(p).name}, {_chips(p, query)}" for p in told)
    return Art("leaderboard", f"{title}, {subtitle}: {alt}.", ladder, partial(draw_ladder, ladder))


def place_line(place: Place, query: Query) -> str:
    # As code, or Discord would take the lines for a list and number equals apart.
    line = f"`{place.rank}.` {bold(holder(place))} {_chips(place, query)}"
    return f"{line} in {played(place.played, query.game)}" if query.game else line


def holder(place: Place) -> Player:
    return Player(place.user, place.name or f"Member {str(place.user)[-4:]}", place.username)


def signed(chips: float, form: str = ",") -> str:
    figure = f"{abs(chips):{form}}"
    if not figure.strip("0."):
        return figure
    return ("+" if chips > 0 else "\N{MINUS SIGN}") + figure


def played(count: int, game: str) -> str:
    one, many = ("hand", "hands") if GAMES[game].betting else ("match", "matches")
    return f"{count:,} {one if count == 1 else many}"


def _chips(place: Place, query: Query) -> str:
    return f"{place.chips:,}" if query.by == "bankroll" else signed(place.chips)


def _headings(board: Board) -> tuple[str, str]:
    by, game, past = board.query
    games = GAMES[game].name if game else "All games"
    if by == "bankroll":
        if past:
            return f"Season {past}'s bankrolls", "As the season ended"
        return "Bankrolls", "Chips at tables included"
    if by == "week":
        monday = f"{board.monday.day} {board.monday:%B}"
        return "Winnings this week", f"{games} · since Monday {monday}"
    if by == "ever":
        return "All-time winnings", games
    return f"Season {board.season}'s winnings", f"{games} · {'final' if past else 'so far'}"


def _own_line(board: Board, own: Place | None) -> str:
    if not board.places:
        if board.query.season:
            return "Nobody is on this table."
        return "Nobody is on it yet. Finish a hand or a match, away from the practice tables."
    if own is None:
        return "You're not on this table."
    shared = sum(place.rank == own.rank for place in board.places) > 1
    among = max(len(board.places), board.places[-1].rank)
    return (
        f"Your place: **{own.rank}**{' (shared)' * shared} of {among},"
        f" with **{_chips(own, board.query)}**."
    )


def _tabs(query: Query) -> list[Button]:
    def tab(by: By) -> Button:
        other = Query(by, "" if by == "bankroll" else query.game, query.season)
        style = ButtonStyle.primary if by == query.by else ButtonStyle.secondary
        return Button(TABS[by], _press(other, 0, 0), style)

    return [tab(by) for by in TABS if not query.season or by in ("bankroll", "season")]


def _press(query: Query, page: int, button: int) -> Press:
    """`button` tells apart two that lead to one page, since a message's ids must differ."""
    topic = f"{query.by}/{query.game}"
    return Press("leaderboard", hand=query.season, seat=button, amount=page, topic=topic)
