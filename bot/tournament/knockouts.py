"""Losing one's last chip, the order of those who are out, and hand-for-hand play on the bubble."""

from bot.frozen import replace
from bot.games.poker.pots import split
from bot.table import seats
from bot.table.events import Busted, HandEnded, KnockedOut
from bot.table.formats.format import can_deal
from bot.table.group import Group
from bot.tournament import rebuys
from bot.tournament.state import Bust, Tournament, TournamentStep


def after_hands(tournament: Tournament, group: Group) -> TournamentStep:
    """Of those who bust in one hand, the larger stack places higher. In hands that are played
    together, each table's are put in that order, and those level with each other share a place."""
    ended = [step for step in group.steps if HandEnded() in step.events]
    if not ended:
        return tournament, group
    together = tournament.round is not None or len(ended) > 1
    for step in ended:
        busts = [event for event in step.events if isinstance(event, Busted)]
        for bust in busts:
            height = -sum(other.stack > bust.stack for other in busts) if together else bust.stack
            falling = Bust((tournament.hands + 1, height), bust.others)
            tournament = tournament.with_entrant(bust.user, bust=falling)
            if not rebuys.may_rebuy(tournament, bust.user):
                tournament, group = knock_out(tournament, group, bust.user)
    if tournament.round is None:
        tournament = replace(tournament, hands=tournament.hands + 1)
    else:
        tournament = _have_dealt(tournament, [step.table.number for step in ended])
    return tournament.with_consent_withdrawn(), group


def knock_out(tournament: Tournament, group: Group, user: int) -> TournamentStep:
    entrant, step = tournament.entrant(user), group.seating(user)
    assert entrant.bust is not None and step is not None
    victors = entrant.bust.victors
    tournament = tournament.with_entrant(user, out=entrant.bust.out, bust=None)
    for place, chips in split(tournament.terms.bounty, range(len(victors))):
        won = tournament.entrant(victors[place]).bounties + chips
        tournament = tournament.with_entrant(victors[place], bounties=won)
    event = KnockedOut(user, victors, max(0, entrant.bust.out[1]))
    players = [tournament.entrant(one).player for one in event.users]
    group = group.with_step(seats.unseat(step.recount(event, players), user))
    if step.table.number:
        group = group.with_step(group.home.recount(event, players))
    return tournament, group


def hand_for_hand(tournament: Tournament, group: Group) -> Tournament:
    """With one more player than there are prizes, each table plays one hand and waits for the
    others. The tables must have been told already whether they may deal."""
    tables, left = group.tables, sum(len(table.seats) for table in group.tables)
    on_the_bubble = len(tables) > 1 and tournament.pool > 0 and left == len(tournament.prizes) + 1
    if tournament.round is None and not on_the_bubble:
        return tournament
    tournament = _have_dealt(tournament, [table.number for table in tables if table.in_hand])
    if group.in_hand:
        return tournament
    if not on_the_bubble:
        return replace(tournament, round=None, hands=tournament.hands + 1)
    to_come = (table for table in tables if table.number not in (tournament.round or ()))
    if tournament.round and not any(map(can_deal, to_come)):
        return replace(tournament, round=(), hands=tournament.hands + 1)
    return tournament


def _have_dealt(tournament: Tournament, numbers: list[int]) -> Tournament:
    return replace(tournament, round=tuple(sorted({*(tournament.round or ()), *numbers})))
