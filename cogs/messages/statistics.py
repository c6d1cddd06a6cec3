"""A member's statistics, and their profit graph."""

from collections.abc import Iterator
from functools import partial

from bot.club.standings import Statistics, has_blinds
from bot.club.statistics import Counts
from bot.engine.player import Player
from bot.games.catalog import GAMES
from bot.text.refusal import listed
from cogs.messages.leaderboard import played, signed
from cogs.messages.message import Art, Message, lines
from cogs.messages.text import bold
from renderers.club.graph import Graph, Line, draw_graph


def statistics_message(owner: Player, stats: Statistics) -> Message:
    games = GAMES[stats.game].name if stats.game else "All games"
    events = stats.counts.tournaments
    text = lines(
        f"{bold(owner)} · {games}",
        f"Winnings: **{signed(stats.net)}** ever, **{signed(stats.season_net)}** this season",
        _poker_lines(stats) if stats.counts.hands else (),
        _goat_lines(stats.counts) if stats.counts.deals else (),
        f"Tournaments: **{events:,}**, and **{stats.counts.titles:,}** won" if events else "",
    )
    return Message(text, art=_graph(owner, stats, games) if stats.played else None)


def _poker_lines(stats: Statistics) -> Iterator[str]:
    counts, style = stats.counts, stats.style
    blinds = not stats.game or has_blinds(stats.game)
    yield f"Hands: **{counts.hands:,}**"
    if style.hands:
        rate = signed(100 * style.big_blinds / style.hands, ",.1f")
        some = f" (in the {style.hands:,} with blinds)" if style.hands < counts.hands else ""
        yield f"{'Big blinds' if blinds else 'Least bets'} per 100 hands: **{rate}**{some}"
        yield f"VPIP (chose to put chips in): {_share(style.entered, style.chances)}"
        raising = "Pre-flop raise" if blinds else "Bet or raised"
        yield f"{raising}: {_share(style.raised, style.chances)}"
    yield f"Showdowns won: {_share(counts.showdowns_won, counts.showdowns)}"
    chips, number = counts.biggest_pot
    yield f"Biggest pot: **{chips:,}**, in hand {number}" if chips else "Biggest pot: none yet"


def _goat_lines(counts: Counts) -> Iterator[str]:
    yield f"Goat matches: **{counts.matches:,}**"
    yield f"Fish made: **{counts.fish:,}**, in {counts.deals:,} deal{'s' * (counts.deals != 1)}"
    yield f"Times the goat: **{counts.goats:,}**"


def _share(part: int, whole: int) -> str:
    return f"**{part / whole:.0%}** ({part:,} of {whole:,})" if whole else "no chance yet"


def _graph(owner: Player, stats: Statistics, games: str) -> Art:
    counted = ((stats.counts.hands, "holdem"), (stats.counts.matches, "goat"))
    parts, events = (
        [played(count, like) for count, like in counted if count],
        stats.counts.tournaments,
    )
    over = listed(parts + [f"{events:,} tournament{'s' * (events > 1)}"] * bool(events))
    line = Line(owner.name, owner.username, stats.points)
    graph = Graph("Winnings", f"{games} · {over}", (line,))
    alt = f"A graph of {owner.name}'s winnings over {over}, from 0 to {signed(stats.net)}."
    return Art("winnings", alt, graph, partial(draw_graph, graph))
