"""Agreeing to a match: its terms, its partners, and everyone's Ready."""

from zlib import crc32

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.dominoes.variants import VARIANTS
from bot.table import computers, seats
from bot.table.events import Escrowed, Partnered
from bot.table.formats import wagers
from bot.table.formats.state import Match, MatchTable
from bot.table.seat_state import Seat
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Phrase, Refusal, phrase


def proposal(table: Table) -> Match:
    """The match that Ready agrees to."""
    rules = dict(table.in_force)
    rules["wager"] = min(int(rules["wager"]), table.stakes.max_buyin)
    return Match(table.game, rules, table.clock, tuple(seat.player for seat in _lineup(table)))


def fingerprint(offer: Match) -> int:
    """So that nobody is held to terms which they did not see."""
    users = [player.id for player in offer.players]
    return crc32(repr((offer.game, sorted(offer.rules.items()), offer.clock, users)).encode())


def tidy(step: Step) -> Step:
    """A change of terms takes back every Ready, and the last Ready begins a match."""
    table, offer = step.table, proposal(step.table)
    assert isinstance(table.format, MatchTable)
    if fingerprint(offer) != table.format.terms:
        return take_back_readiness(step).change_format(terms=fingerprint(offer))
    agreed = table.wagers and all(one.computer or one.id in table.wagers for one in offer.players)
    if not agreed or table.in_hand or table.splitting or table.phase not in ("waiting", "running"):
        return step
    for computer in (player for player in offer.players if player.computer):
        step = wagers.put_up(step, computer.id, offer.wager)
    if offer.wager:
        step = step.emit(Escrowed(step.table.wagers))
    seated = tuple(replace(seat, entry="in") for seat in table.seats)
    return step.change_format(match=offer).change(phase="running", seats=seated, positions=None)


def take_back_readiness(step: Step) -> Step:
    return wagers.call_off(step).notice("match changed") if step.table.wagers else step


def too_few_for(game: str) -> Phrase:
    if GAMES[game].least_seats == 2:
        return phrase("A match needs two players.")
    return phrase("{game} needs {n} players.", game=GAMES[game].name, n=GAMES[game].least_seats)


def ready(step: Step, seen: int) -> Step:
    _require_lineup(step)
    offer = proposal(step.table)
    if len(offer.players) < GAMES[offer.game].least_seats:
        raise computers.too_few(step.table, too_few_for(offer.game))
    if seen != fingerprint(offer):
        raise Refusal("The players or the rules have just changed. Look again, and tap Ready.")
    if step.user in step.table.wagers:
        raise Refusal("You're already ready. The match begins when everyone is.")
    step = wagers.put_up(step, step.user, offer.wager)
    if offer.wager:
        return step.answer("You're ready, and put up {wager}.", wager=offer.wager)
    return step.answer("You're ready.")


def choose_partner(step: Step, other: int | None) -> Step:
    _require_lineup(step)
    lineup = _lineup(step.table)
    users = [seat.player.id for seat in lineup]
    if not VARIANTS[step.table.game].partners:
        raise Refusal("In {game}, everyone plays alone.", game=GAMES[step.table.game].name)
    if len(users) < GAMES[step.table.game].least_seats == 4:
        raise Refusal("Partners can be chosen once four players are seated.")
    if len(users) != 4:
        raise Refusal("Partners take four players. With fewer, each plays alone.")
    if other is None:
        users = step.request.rng.sample(users, 4)
    elif other == step.user or other not in users:
        raise Refusal("That player isn't in the next match. Choose again.")
    else:
        opposite, found = (users.index(step.user) + 2) % 4, users.index(other)
        users[opposite], users[found] = users[found], users[opposite]
    for seat, user in zip(lineup, users, strict=True):
        step = step.change_seat(user, chair=seat.chair)
    return seats.in_order(step).announce(Partnered(step.user if other else 0, tuple(users)))


def _lineup(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.away and not seat.ousted]


def _require_lineup(step: Step) -> None:
    seat = step.own_seat
    if step.table.match:
        raise Refusal("A match is being played, and its partners and rules hold to its end.")
    if seat not in _lineup(step.table):
        raise Refusal("You're sitting out. Tap I'm back first.")
