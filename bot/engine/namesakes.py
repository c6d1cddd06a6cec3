"""Players at one table who go by the same name are shown with their usernames."""

from dataclasses import replace

from bot.engine.player import Player
from bot.engine.table import Table
from bot.text.names import told_apart


def tell_apart(table: Table) -> Table:
    match, tournament, host = table.match, table.tournament, table.host
    everyone = [
        *([host] if host else ()),
        *((*match.players, *match.substitutes.values()) if match else ()),
        *(entrant.player for entrant in (tournament.entrants if tournament else ())),
        *table.waiting,
        *(seat.player for seat in table.seats),
    ]
    names = told_apart({player.id: (player.name, player.username) for player in everyone})

    def named(player: Player) -> Player:
        return replace(player, name=names[player.id])

    if match:
        substitutes = {place: named(player) for place, player in match.substitutes.items()}
        match = replace(match, players=tuple(map(named, match.players)), substitutes=substitutes)
    if tournament:
        entrants = (replace(one, player=named(one.player)) for one in tournament.entrants)
        tournament = replace(tournament, entrants=tuple(entrants))
    return replace(
        table,
        host=named(host) if host else None,
        match=match,
        tournament=tournament,
        waiting=tuple(map(named, table.waiting)),
        seats=tuple(replace(seat, player=named(seat.player)) for seat in table.seats),
    )
