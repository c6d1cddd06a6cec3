"""A match's own lines and buttons: getting ready, partners, substitutes and abandoning."""

from collections.abc import Iterator
from functools import reduce

from bot.games.catalog import GAMES, has_tiles
from bot.games.dominoes.variants import sides_of
from bot.text.phrases import listed, tr
from bot.views.table import MatchView, TableView
from cogs.core.button_presses import PartnerPress, ReadyPress, SitInPress, WinnersStayPress
from cogs.core.message import BLUE, GREEN, Button, Message, lines, rows
from cogs.core.text import bold, bold_name


def consent(view: TableView) -> str:
    if has_tiles(view.game):
        return tr("Tap **Join** to sit down, which lets me DM you your tiles.")
    return tr("Tap **Join** to sit down, which lets me DM you your cards.")


def match_lines(view: TableView, match: MatchView) -> Iterator[str]:
    if match.winners_stay and view.waiting:
        yield "-# " + tr("Winners stay on, and the losers go to the back of the line.")
    if match.running:
        everyone = dict.fromkeys(match.everyone)
        if voters := [bold(player) for player in everyone if player.id in match.abandoning]:
            yield tr(
                "{names} would abandon the match. To agree, tap **More…** and then"
                " **Abandon the match**.",
                names=listed(voters),
            )
        if match.needs_substitute:
            yield tr(
                "A player is away, so I am playing their tiles for them. Anyone who is watching can"
                " tap **Substitute** to take over from the next deal."
            )
        return
    if _awaits_challengers(view, match):
        names = listed(bold(player) for player, _ in view.offers)
        yield tr("The next match waits for {names} to tap **Join**.", names=names)
        return
    if len(view.seats) < view.size and view.own is None:
        yield consent(view)
    yield from _next_match(view, match, brief=bool(view.own and view.hand))


def _awaits_challengers(view: TableView, match: MatchView) -> bool:
    return match.winners_stay and bool(view.offers)


def _has_enough(match: MatchView) -> bool:
    return len(match.players) >= GAMES[match.game].least_seats


def _next_match(view: TableView, match: MatchView, brief: bool = False) -> Iterator[str]:
    """`brief` is for a panel, where it comes under the last match's result."""
    if not _has_enough(match):
        if GAMES[match.game].least_seats == 4:
            yield tr("A match needs four players. It begins when they have all tapped **Ready**.")
        else:
            yield tr(
                "A match needs at least two players. It begins when they have all tapped **Ready**."
            )
        return
    names = list(map(bold_name if brief else bold, match.players))
    sides = [" & ".join(names[seat] for seat in side) for side in sides_of(match.game, len(names))]
    wager = 0 if view.practice else match.wager
    against = reduce(
        lambda side, other: tr("{side} against {other}", side=side, other=other), sides
    )
    title = GAMES[match.game].title(match.rules)
    terms = tr("Next match, {game}: {sides}.", game=title, sides=against)
    if wager:
        terms += " " + tr(
            "Tapping Ready puts up **{chips}** from your bankroll as your wager.", chips=wager
        )
    yield f"-# {terms}" if brief and not wager else terms
    waiting = [bold(p) for p in match.players if not p.computer and p.id not in match.ready]
    if waiting and not (brief and may_get_ready(view)):
        yield tr("Waiting for {names} to tap **Ready**.", names=listed(waiting))


def may_get_ready(view: TableView) -> bool:
    match, own = view.match, view.own
    if match is None or own is None or match.running or _awaits_challengers(view, match):
        return False
    return _has_enough(match) and own.player.id not in match.ready


def ready_button(view: TableView, match: MatchView) -> Button:
    wager = match.wager
    label = tr("Ready, for {chips}", chips=wager) if wager else tr("Ready")
    press = ReadyPress(view.id, match.terms)
    enabled = _has_enough(match) and not _awaits_challengers(view, match)
    return Button(label, press, BLUE, enabled)


def winners_stay_button(view: TableView) -> Button:
    return Button(tr("Winners stay on"), WinnersStayPress(view.id, True))


def match_buttons(view: TableView, match: MatchView) -> Iterator[Button]:
    if not match.running:
        yield ready_button(view, match)
        if len(sides_of(match.game, len(match.players))) < len(match.players):
            yield Button(tr("Partners…"), PartnerPress(view.id, "ask"))
        if match.could_rotate:
            yield winners_stay_button(view)
    elif match.needs_substitute:
        yield Button(tr("Substitute"), SitInPress(view.id, "substitute"), GREEN)


def terms_message(view: TableView, match: MatchView, news: str = "") -> Message:
    return Message(lines(news, _next_match(view, match)), rows([ready_button(view, match)]))
