"""Agreeing to a match, and to changes in one: Ready, partners, substitutes and abandonment."""

from dataclasses import replace
from random import Random
from zlib import crc32

from bot.engine import computers, match, seating, wagers, waiting
from bot.engine.player import Player
from bot.engine.table import Answered, Match, Seat, Table
from bot.games.catalog import GAMES
from bot.text.refusal import Refusal, listed

_ABANDONED = "All agree to abandon the match."


def proposal(table: Table) -> Match:
    """The match that Ready agrees to."""
    rules = dict(table.in_force)
    rules["wager"] = min(int(rules["wager"]), table.stakes.max_buyin)
    return Match(table.game, rules, table.clock, tuple(seat.player for seat in _lineup(table)))


def terms(table: Table) -> int:
    """A fingerprint of the proposal, so that nobody is held to terms which they did not see."""
    offer = proposal(table)
    users = [player.id for player in offer.players]
    return crc32(repr((offer.game, sorted(offer.rules.items()), offer.clock, users)).encode())


def heed_votes(table: Table) -> Table:
    """The last vote abandons a match."""
    if table.match and table.match.abandoning and not _yet_to_agree(table, table.match):
        return seating.void(match.end(table), _ABANDONED + " The wagers go back." * table.wagered)
    return table


def tidy(table: Table) -> Table:
    """A change of terms takes back every Ready, and the last Ready begins a match."""
    if table.match or (table.betting and not table.wagers):
        return table
    now = 0 if table.betting else terms(table)
    if now != table.terms:
        if table.wagers:
            table = wagers.call_off(table).telling("The match has changed, so nobody is ready.")
        return replace(table, terms=now)
    offer = proposal(table)
    agreed = all(player.computer or player.id in table.wagers for player in offer.players)
    if (
        not (agreed and table.wagers)
        or table.in_hand
        or table.splitting
        or table.phase not in ("waiting", "running")
    ):
        return table
    for player in offer.players:
        if player.computer:
            table = wagers.put_up(table, player.id, offer.wager)
    seats = tuple(replace(seat, entry="in") for seat in table.seats)
    return replace(table, match=offer, phase="running", seats=seats, positions=None)


def ready(table: Table, user: int, seen: int) -> Answered:
    """`seen` is the fingerprint of the terms that the member was shown."""
    _require_lineup(table, user)
    offer = proposal(table)
    if len(offer.players) < 2:
        more = "add a computer" if table.practice else "ask a friend to tap Join"
        raise Refusal(f"A match needs two players. First {more}.")
    if seen != table.terms:
        raise Refusal("The players or the rules have just changed. Look again, and tap Ready.")
    if user in table.wagers:
        raise Refusal("You're already ready. The match begins when everyone is.")
    stake = f", and put up {offer.wager:,}" if offer.wager else ""
    return wagers.put_up(table, user, offer.wager), f"You're ready{stake}."


def partner(table: Table, user: int, other: int) -> Answered:
    seats = _four(table, user)
    players = [seat.player for seat in seats]
    users = [player.id for player in players]
    if other == user or other not in users:
        raise Refusal("That player isn't in the next match. Choose again.")
    opposite, found = (users.index(user) + 2) % 4, users.index(other)
    players[opposite], players[found] = players[found], players[opposite]
    return _reseat(table, seats, players, f"{table.seat(user).player.name} chooses partners")


def draw_partners(table: Table, user: int, rng: Random) -> Answered:
    seats = _four(table, user)
    players = rng.sample([seat.player for seat in seats], 4)
    return _reseat(table, seats, players, "The draw for partners")


def substitute(table: Table, player: Player) -> Answered:
    """Play an absent player's seat from the next deal. Their wager stays in, and stays theirs."""
    table.require_not_kicked(player.id)
    running, place = table.match, table.open_place
    if running is None or place is None:
        raise Refusal("Nobody in a match here is away, so no substitute is needed.")
    if player.id in (one.id for one in running.players):
        raise Refusal("You have a seat of your own in this match. If you were away, tap I'm back.")
    if any(one.id == player.id and at != place for at, one in running.substitutes.items()):
        raise Refusal("You've already played another seat in this match.")
    if table.find(player.id) is None:
        table = seating.sit_down(table, player, 0, crowding=True)
    table = table.with_seat(player.id, away="", leaving="", timeouts=0)
    running, player = table.match or running, table.seat(player.id).player
    table = replace(
        table, match=replace(running, substitutes={**running.substitutes, place: player})
    )
    sentence = f"{player.name} plays for {running.players[place].marked} from the next deal."
    return table.telling(sentence), sentence


def join(table: Table, player: Player, buyin: str | None, funds: seating.Funds) -> Answered:
    """A match's own players always find a chair, and a newcomer to a full one may stand in."""
    running = table.match
    if not (table.wagered and player.id in table.wagers):
        table.require_not_kicked(player.id)
    if running and table.find(player.id) is None:
        if player.id in (one.id for one in running.players):
            return seating.sit_down(table, player, 0, crowding=True), "Welcome back to the match."
        if table.open_place is not None and len(table.seats) >= table.capacity:
            return substitute(table, player)
    if table.find(player.id) is None and not waiting.may_sit(table, player.id):
        queued, answer = waiting.enlist(table, player)
        their_turn = len(table.seats) - len(table.people) > len(table.waiting)
        if their_turn and computers.would_give_way(table):
            answer = "A computer gives you its seat" + " when this hand ends" * table.in_hand + "."
        return queued, answer
    return seating.join(table, player, buyin, funds)


def abandon(table: Table, user: int) -> Answered:
    """It takes everyone with a wager in. With none at stake, the absent are not waited for."""
    running = table.match
    if running is None:
        raise Refusal("No match is being played.")
    if user not in (voter.id for voter in _voters(table, running)):
        raise Refusal("Only the match's own players can agree to abandon it.")
    if user in running.abandoning:
        running = replace(running, abandoning=tuple(set(running.abandoning) - {user}))
        return replace(table, match=running), "You take that back, and play on."
    running = replace(running, abandoning=(*running.abandoning, user))
    table = replace(table, match=running)
    if waiting := _yet_to_agree(table, running):
        return table, f"That takes {listed(waiting)} too, before this deal is scored."
    return table, _ABANDONED


def _voters(table: Table, running: Match) -> list[Player]:
    present = (table.at_place(place) for place in range(len(running.players)))
    return [p for p in (running.players if table.wagered else present) if p and not p.computer]


def _yet_to_agree(table: Table, running: Match) -> list[str]:
    return [voter.name for voter in _voters(table, running) if voter.id not in running.abandoning]


def _lineup(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.away and not seat.ousted]


def _require_lineup(table: Table, user: int) -> None:
    seat = table.seat(user)
    if table.match:
        raise Refusal("A match is being played, and its partners and rules hold to its end.")
    if table.betting:
        raise Refusal(f"{GAMES[table.game].name} isn't played in matches.")
    if seat not in _lineup(table):
        raise Refusal("You're sitting out. Tap I'm back first.")


def _four(table: Table, user: int) -> list[Seat]:
    _require_lineup(table, user)
    if len(seats := _lineup(table)) != 4:
        raise Refusal("Partners take four players. With fewer, each plays alone.")
    return seats


def _reseat(table: Table, seats: list[Seat], players: list[Player], how: str) -> Answered:
    for seat, player in zip(seats, players, strict=True):
        table = table.with_seat(player.id, chair=seat.chair)
    table = replace(table, seats=tuple(sorted(table.seats, key=lambda seat: seat.chair)))
    first, second, third, fourth = (player.marked for player in players)
    sentence = f"{how}: {first} and {third} against {second} and {fourth}."
    return table.telling(sentence), sentence
