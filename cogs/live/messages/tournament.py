"""A tournament in words, on its tables, in its lobby and at its end."""

from collections.abc import Iterator, Sequence

from bot.text.durations import duration
from bot.text.phrases import listed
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
from cogs.core.text import bold, counted, dotted, plain, signed

_LEVELS_SHOWN = 12
_PRIZES_SHOWN = 10
MOST_LISTED = 40
_FIT_A_PHONE = 10
"""A phone shows the end of a message, so the top of a longer list of places is out of sight."""


def name_line(event: TournamentView | None) -> str:
    return f"**{plain(event.terms.name)}**" if event and event.terms.name else ""


def terms_line(event: TournamentView) -> str:
    terms = event.terms
    hours, minutes = divmod(round(terms.seconds / 60), 60)
    bounty = f", with a bounty of {terms.bounty:,}" if terms.bounty else ""
    length = [f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count]
    return dotted(
        f"Buy-in **{terms.buyin:,}**{bounty}" if terms.buyin else "**Freeroll**, for the title",
        f"lasts about {' '.join(length)}",
        counted(terms.reentries, "re-entry") if terms.reentries else "",
        counted(terms.rebuys, "rebuy") if terms.rebuys else "",
        "an add-on" if terms.addon else "",
    )


def table_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    if not event.started:
        yield from _registration_lines(view, event)
        return
    if view.hand and view.hand.own_turn:
        return  # A turn needs the whole of a phone's screen.
    prominent = event.moment.resting or view.lobby
    name = plain(event.terms.name) if view.viewer is None and not view.lobby else ""
    blinds = f"Blinds **{level_blinds(event.moment.level)}**" if view.lobby else ""
    yield ("" if prominent else "-# ") + dotted(name, blinds, clock_line(event))
    if event.deserted:
        yield "Everyone is away, so play and the blinds' clock wait until someone comes back."
    if event.addon_open:
        yield f"**The add-on is open:** {_chips_for_a_buy_in(event)}, until the break ends."
    if event.decided:
        yield "**It ends in a minute**, unless someone taps **Re-enter**."
    elif event.chop is not None:
        yield from chop_lines(view, event)
    elif event.cancel_asked:
        yield "**Cancelling has been asked for.** It needs everyone who could lose by it."
    else:
        yield _waiting_line(view, event)


def clock_line(event: TournamentView) -> str:
    moment, at = event.moment, event.level_ends_at
    when = f"<t:{at:.0f}:R>" if at else "next"
    left = sum(entrant.out is None for entrant in event.entrants)
    now = "**Break**" if moment.resting else f"Level {moment.number}"
    breaks = moment.level.rest and not moment.resting
    then = "break" if breaks else f"next blinds {level_blinds(moment.next)}"
    pool = f"prize pool {event.pool:,}" if event.pool else ""
    return dotted(now, f"{then} {when}", f"{left} of {len(event.entrants)} left", pool)


def tournament_buttons(table: int, event: TournamentView) -> Iterator[Button]:
    yield from answer_buttons(table, event)
    if event.may_reenter:
        yield reenter_button(table, event)
    if event.addon_open:
        yield addon_button(table, event)


def answer_buttons(table: int, event: TournamentView) -> Iterator[Button]:
    """To a deal, or to a request to cancel."""
    if event.deal:
        yield Button("Accept the deal", ChopPress(table, event.fingerprint, True), GREEN)
        yield Button("Play on", ChopPress(table, event.fingerprint, False))
    elif event.cancel_asked:
        yield Button("Agree to cancel", TournamentPress(table, "cancel"), RED)
    if event.on_offer and not event.deal:
        yield Button("Play on", TournamentPress(table, "play-on"))


def reenter_button(table: int, event: TournamentView) -> Button:
    return Button(priced("Re-enter", event), SitInPress(table, "join"), GREEN)


def addon_button(table: int, event: TournamentView) -> Button:
    return Button(priced("Add on", event), BuyChipsPress(table, "addon"), GREEN)


def rebuy_buttons(table: int, event: TournamentView) -> tuple[Button, Button]:
    """For someone with no chips."""
    rebuy = Button(priced("Rebuy", event), SitInPress(table, "rebuy"), GREEN)
    return rebuy, Button("No, I'm out", TournamentPress(table, "no-rebuy"))


def way_in(table: int, event: TournamentView) -> Button:
    """It takes the place of Join. In a full practice field, a computer gives way."""
    gives_way = not event.started and any(one.player.computer for one in event.entrants)
    if not event.open or (event.full and not gives_way):
        return Button("Standings", StandingsPress(table))
    style = GREY if event.started else GREEN
    return Button(priced("Register", event), SitInPress(table, "join"), style)


def priced(label: str, event: TournamentView) -> str:
    return f"{label} for {event.terms.buyin:,}" if event.terms.buyin else label


def prizes_line(prizes: Sequence[int]) -> str:
    if not any(prizes):
        return ""
    if len(prizes) == 1:
        return f"The winner takes all {prizes[0]:,}."
    shown = [f"{one:,}" for one in prizes[:_PRIZES_SHOWN]]
    if rest := prizes[_PRIZES_SHOWN:]:
        shown.append(f"{counted(len(rest), 'smaller one')}, down to {rest[-1]:,}")
    return f"Prizes, from first place: {listed(shown)}."


def prize_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    """Each player once, with their place, their winnings and what that leaves of their buy-ins."""
    entrants = event.entrants if event.over else ()
    for entrant in entrants[:MOST_LISTED]:
        won = [f"{entrant.prize:,}"] if entrant.prize else []
        won += [f"{entrant.bounties:,} in bounties"] if entrant.bounties else []
        crown = "🏆 " if entrant.player.id == event.champion else ""
        verb = "forfeits" if entrant.player.id in view.forfeited else "wins"
        takings = f" {verb} {listed(won)}" if won else ""
        place = f"`{entrant.place}.` " if entrant.place else ""
        net = entrant.prize + entrant.bounties - entrant.buyins * event.terms.buyin
        result = (signed(net) if net else "even") if event.terms.buyin else ""
        yield dotted(f"{place}{crown}{bold(entrant.player)}{takings}", result)
    if rest := entrants[MOST_LISTED:]:
        yield f"The ledger has the other {counted(len(rest), 'player')}."
    if entrants[_FIT_A_PHONE:] and event.champion is not None:
        champion = plain(event.entrant(event.champion).player.name)
        yield f"🏆 {champion} is the champion, in a field of {len(entrants)}."


def entrant_of(view: TableView) -> Entrant | None:
    return view.tournament.find(view.viewer or 0) if view.tournament else None


def chop_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    """At a table, only its own players' shares."""
    if not event.deal:
        yield "**A deal is on offer**, once this hand ends."
        return
    yield (
        "**A deal** would end the tournament now, and share the prizes by each stack's chances"
        " (ICM). Everyone must accept it:"
    )
    here = {seat.player.id for seat in view.seats}
    shown = [share for share in event.deal if view.lobby or share[0].id in here][:MOST_LISTED]
    for player, chips in shown:
        accepts = player.computer or player.id in (event.chop or ())
        note = "accepts" if accepts else "" if player in event.asked else "away, so not asked"
        yield dotted(f"- {bold(player)} {chips:,}", note)
    if others := len(event.deal) - len(shown):
        yield f"- The rest goes to {counted(others, 'other player')}."


def level_blinds(level: BlindLevel) -> str:
    ante = f", ante {level.ante:,}" if level.ante else ""
    return f"{level.small_blind:,}/{level.big_blind:,}{ante}"


def _registration_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    terms, count, levels = event.terms, event.expected, event.planned.levels
    blinds = [f"{one.small_blind:,}/{one.big_blind:,}" for one in levels[:_LEVELS_SHOWN]]
    prizes = payouts(count * (terms.buyin - terms.bounty), count, count, terms.prizes)
    yield (
        f"-# With {count} players, each starts with {event.stack:,} chips, and the blinds rise"
        f" every {duration(levels[0].seconds)}: {', '.join(blinds)} and so on."
        f" {prizes_line(prizes)}"
    ).rstrip()
    at = terms.starts_at
    when = f"<t:{at:.0f}:f>, <t:{at:.0f}:R>" if at else "when it is full"
    otherwise = "when" if event.postponed else f"{when}, or sooner if"
    yield f"It starts {otherwise} the host taps **Start**."
    if not (entrant_of(view) or event.full):
        free = "is free, as this is practice" if view.practice else "is free"
        cost = "pays the buy-in" if terms.buyin and not view.practice else free
        yield f"**Register** {cost}, and lets me DM you your cards."


def _chips_for_a_buy_in(event: TournamentView) -> str:
    price = f" for {event.terms.buyin:,}" if event.terms.buyin else ""
    return f"{event.stack:,} more chips{price}"


def _waiting_line(view: TableView, event: TournamentView) -> str:
    """Why a table that could deal does not."""
    tables = view.group.tables
    counts = [len(table.seats) for table in tables]
    if event.round is not None:
        return "**Hand for hand.** On the bubble, each table plays a hand and waits for the rest."
    if view.lobby or view.playing:
        return ""
    if broke := [bold(seat.player) for seat in view.seats if seat.broke]:
        return f"The next hand waits for {listed(broke)} to decide on a rebuy."
    if tables[1:] and sum(counts) <= event.terms.table_size:
        return "**The final table** is drawn once every other hand has ended."
    if tables[1:] and (max(counts) - len(view.seats) > 2 or len(view.seats) < 2):
        return "This table is short, so it waits for players from another."
    return ""
