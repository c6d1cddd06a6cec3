"""A tournament in words, on its tables, in its lobby and at its end."""

from collections.abc import Iterator, Sequence

from bot.club.league import SMALLEST_FIELD
from bot.text.durations import duration
from bot.text.phrases import listed, number, tr, tr_plural
from bot.tournament.prizes import payouts
from bot.tournament.state import Entrant
from bot.tournament.structure import BlindLevel
from bot.views.table import TableView, TournamentView
from cogs.core.button_presses import (
    BuyChipsPress,
    ChopPress,
    SitInPress,
    StandingsPress,
    TournamentPress,
)
from cogs.core.message import GREEN, GREY, RED, Button
from cogs.core.text import bold, dotted, plain, signed

_LEVELS_SHOWN = 12
_PRIZES_SHOWN = 10
MOST_LISTED = 40
_FIT_A_PHONE = 10
"""A phone shows the end of a message, so the top of a longer list of places is out of sight."""


def terms_line(event: TournamentView) -> str:
    terms = event.terms
    if not terms.buyin:
        price = tr("**Freeroll**, for the title")
    elif terms.bounty:
        price = tr(
            "Buy-in **{buyin}**, with a bounty of {bounty}", buyin=terms.buyin, bounty=terms.bounty
        )
    else:
        price = tr("Buy-in **{buyin}**", buyin=terms.buyin)
    hours, minutes = divmod(round(terms.seconds / 60), 60)
    length = [tr("{hours:d} h", hours=hours)] if hours else []
    length += [tr("{minutes:d} min", minutes=minutes)] if minutes else []
    reentries = tr_plural("{count} re-entry", "{count} re-entries", terms.reentries)
    return dotted(
        price,
        tr("lasts about {duration}", duration=" ".join(length)),
        reentries if terms.reentries else "",
        tr_plural("{count} rebuy", "{count} rebuys", terms.rebuys) if terms.rebuys else "",
        tr("an add-on") if terms.addon else "",
    )


def table_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    if not event.started:
        yield from _registration_lines(view, event)
        return
    if view.hand and view.hand.own_turn:
        return  # A turn needs the whole of a phone's screen.
    prominent = event.moment.resting or view.lobby
    name = plain(event.terms.name) if view.viewer is None and not view.lobby else ""
    blinds = (
        tr("Blinds **{blinds}**", blinds=level_blinds(event.moment.level)) if view.lobby else ""
    )
    yield ("" if prominent else "-# ") + dotted(name, blinds, clock_line(event))
    if event.deserted:
        yield tr("Everyone is away, so play and the blinds' clock wait until someone comes back.")
    if event.addon_open:
        yield _addon_line(event)
    if event.decided:
        yield tr("**It ends in a minute**, unless someone taps **Re-enter**.")
    elif event.chop is not None:
        yield from chop_lines(view, event)
    elif event.cancel_asked:
        yield tr("**Cancelling has been asked for.** It needs everyone who could lose by it.")
    else:
        yield _waiting_line(view, event)


def clock_line(event: TournamentView) -> str:
    moment, field = event.moment, len(event.entrants)
    left = sum(entrant.out is None for entrant in event.entrants)
    return dotted(
        tr("**Break**") if moment.resting else tr("Level {level:d}", level=moment.number),
        _what_comes_next(event),
        tr("{left:d} of {field:d} left", left=left, field=field),
        tr("prize pool {chips}", chips=event.pool) if event.pool else "",
    )


def tournament_buttons(table: int, event: TournamentView) -> Iterator[Button]:
    yield from answer_buttons(table, event)
    if event.may_reenter:
        yield reenter_button(table, event)
    if event.addon_open or any(map(event.offers_addon, event.entrants)):
        yield addon_button(table, event)


def answer_buttons(table: int, event: TournamentView) -> Iterator[Button]:
    """To a deal, or to a request to cancel."""
    if event.deal:
        yield Button(tr("Accept the deal"), ChopPress(table, event.fingerprint, True), GREEN)
        yield Button(tr("Play on"), ChopPress(table, event.fingerprint, False))
    elif event.cancel_asked:
        yield Button(tr("Agree to cancel"), TournamentPress(table, "cancel"), RED)
    if event.on_offer and not event.deal:
        yield Button(tr("Play on"), TournamentPress(table, "play-on"))


def reenter_button(table: int, event: TournamentView) -> Button:
    return Button(priced(tr("Re-enter"), event), SitInPress(table, "join"), GREEN)


def addon_button(table: int, event: TournamentView) -> Button:
    return Button(priced(tr("Add on"), event), BuyChipsPress(table, "addon"), GREEN)


def rebuy_buttons(table: int, event: TournamentView) -> tuple[Button, Button]:
    """For someone with no chips."""
    rebuy = Button(priced(tr("Rebuy"), event), SitInPress(table, "rebuy"), GREEN)
    return rebuy, Button(tr("No, I'm out"), TournamentPress(table, "no-rebuy"))


def way_in(table: int, event: TournamentView) -> Button:
    """It takes the place of Join. In a full practice field, a computer gives way."""
    gives_way = not event.started and any(one.player.computer for one in event.entrants)
    if not event.open or (event.full and not gives_way):
        return Button(tr("Standings"), StandingsPress(table))
    style = GREY if event.started else GREEN
    return Button(priced(tr("Register"), event), SitInPress(table, "join"), style)


def priced(label: str, event: TournamentView) -> str:
    buyin = event.terms.buyin
    return tr("{button} for {buyin}", button=label, buyin=buyin) if buyin else label


def prizes_line(prizes: Sequence[int]) -> str:
    if not any(prizes):
        return ""
    if len(prizes) == 1:
        return tr("The winner takes all {chips}.", chips=prizes[0])
    shown = [number(one) for one in prizes[:_PRIZES_SHOWN]]
    if rest := prizes[_PRIZES_SHOWN:]:
        shown.append(
            tr_plural(
                "{count} smaller one, down to {least}",
                "{count} smaller ones, down to {least}",
                len(rest),
                least=rest[-1],
            )
        )
    return tr("Prizes, from first place: {prizes}.", prizes=listed(shown))


def prize_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    """Each player once, with their place, their winnings and what that leaves of their buy-ins."""
    entrants = event.entrants if event.over else ()
    for entrant in entrants[:MOST_LISTED]:
        crown = "🏆 " if entrant.player.id == event.champion else ""
        place = f"`{entrant.place}.` " if entrant.place else ""
        net = entrant.prize + entrant.bounties - entrant.buyins * event.terms.buyin
        result = (signed(net) if net else tr("even")) if event.terms.buyin else ""
        yield dotted(f"{place}{crown}{_takings(view, entrant)}", result)
    if rest := entrants[MOST_LISTED:]:
        yield tr_plural(
            "The ledger has the other {count} player.",
            "The ledger has the other {count} players.",
            len(rest),
        )
    if entrants[_FIT_A_PHONE:]:
        yield champion_line(event)
    if any(entrant.place for entrant in entrants):
        yield from _no_points_lines(view, len(entrants))


def champion_line(event: TournamentView | None) -> str:
    if event is None or not event.over or event.champion is None:
        return ""
    champion, field = plain(event.entrant(event.champion).player.name), len(event.entrants)
    return "🏆 " + tr(
        "{name} is the champion, in a field of {field:d}.", name=champion, field=field
    )


def _no_points_lines(view: TableView, field: int) -> Iterator[str]:
    if field < SMALLEST_FIELD and not view.practice:
        yield "-# " + tr(
            "A tournament earns league points only with {least:d} or more players.",
            least=SMALLEST_FIELD,
        )


def entrant_of(view: TableView) -> Entrant | None:
    return view.tournament.find(view.viewer or 0) if view.tournament else None


def chop_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    """At a table, only its own players' shares."""
    if not event.deal:
        yield tr("**A deal is on offer**, once this hand ends.")
        return
    yield tr(
        "**A deal** would end the tournament now, and share the prizes by each stack's chances"
        " (ICM). Everyone must accept it:"
    )
    here = {seat.player.id for seat in view.seats}
    shown = [share for share in event.deal if view.lobby or share[0].id in here][:MOST_LISTED]
    for player, chips in shown:
        accepts = player.computer or player.id in (event.chop or ())
        note = (
            tr("accepts") if accepts else "" if player in event.asked else tr("away, so not asked")
        )
        yield dotted(f"- {bold(player)} {number(chips)}", note)
    if others := len(event.deal) - len(shown):
        yield "- " + tr_plural(
            "The rest goes to {count} other player.",
            "The rest goes to {count} other players.",
            others,
        )


def level_blinds(level: BlindLevel) -> str:
    if level.ante:
        return tr("{blinds}, ante {ante}", blinds=_blinds(level), ante=level.ante)
    return _blinds(level)


def _blinds(level: BlindLevel) -> str:
    return f"{number(level.small_blind)}/{number(level.big_blind)}"


def _what_comes_next(event: TournamentView) -> str:
    moment, at = event.moment, event.level_ends_at
    when = f"<t:{at:.0f}:R>" if at else ""
    if moment.level.rest and not moment.resting:
        return tr("break {when}", when=when) if when else tr("break next")
    blinds = level_blinds(moment.next)
    if when:
        return tr("next blinds {blinds} {when}", blinds=blinds, when=when)
    return tr("next blinds {blinds} next", blinds=blinds)


def _takings(view: TableView, entrant: Entrant) -> str:
    name = bold(entrant.player)
    won = [number(entrant.prize)] if entrant.prize else []
    won += [tr("{chips} in bounties", chips=entrant.bounties)] if entrant.bounties else []
    if not won:
        return name
    if entrant.player.id in view.forfeited:
        return tr("{name} forfeits {winnings}", name=name, winnings=listed(won))
    return tr("{name} wins {winnings}", name=name, winnings=listed(won))


def _registration_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    terms, count, levels = event.terms, event.expected, event.planned.levels
    blinds = [_blinds(one) for one in levels[:_LEVELS_SHOWN]]
    prizes = payouts(count * (terms.buyin - terms.bounty), count, count, terms.prizes)
    plan = tr_plural(
        "With {count:d} player, each starts with {stack} chips, and the blinds rise"
        " every {duration}: {blinds} and so on.",
        "With {count:d} players, each starts with {stack} chips, and the blinds rise"
        " every {duration}: {blinds} and so on.",
        count,
        stack=event.stack,
        duration=duration(levels[0].seconds),
        blinds=", ".join(blinds),
    )
    yield f"-# {plan} {prizes_line(prizes)}".rstrip()
    yield from _no_points_lines(view, terms.seats)
    yield _start_line(event)
    if entrant_of(view) or event.full:
        return
    if view.practice:
        yield tr("**Register** is free, as this is practice, and lets me DM you your cards.")
    elif terms.buyin:
        yield tr("**Register** pays the buy-in, and lets me DM you your cards.")
    else:
        yield tr("**Register** is free, and lets me DM you your cards.")


def _start_line(event: TournamentView) -> str:
    if event.postponed:
        return tr("It starts when the host taps **Start**.")
    if at := event.terms.starts_at:
        return tr(
            "It starts {date}, {when}, or sooner if the host taps **Start**.",
            date=f"<t:{at:.0f}:f>",
            when=f"<t:{at:.0f}:R>",
        )
    return tr("It starts when it is full, or sooner if the host taps **Start**.")


def _addon_line(event: TournamentView) -> str:
    if event.terms.buyin:
        return tr_plural(
            "**The add-on is open:** {count} more chip for {buyin}, until the break ends.",
            "**The add-on is open:** {count} more chips for {buyin}, until the break ends.",
            event.stack,
            buyin=event.terms.buyin,
        )
    return tr_plural(
        "**The add-on is open:** {count} more chip, until the break ends.",
        "**The add-on is open:** {count} more chips, until the break ends.",
        event.stack,
    )


def _waiting_line(view: TableView, event: TournamentView) -> str:
    """Why a table that could deal does not."""
    tables = view.group.tables
    counts = [len(table.seats) for table in tables]
    if event.round is not None:
        return tr(
            "**Hand for hand.** On the bubble, each table plays a hand and waits for the rest."
        )
    if view.lobby or view.playing:
        return ""
    if broke := [bold(seat.player) for seat in view.seats if seat.broke]:
        return tr("The next hand waits for {names} to decide on a rebuy.", names=listed(broke))
    if tables[1:] and sum(counts) <= event.terms.table_size:
        return tr("**The final table** is drawn once every other hand has ended.")
    if tables[1:] and (max(counts) - len(view.seats) > 2 or len(view.seats) < 2):
        return tr("This table is short, so it waits for players from another.")
    return ""
