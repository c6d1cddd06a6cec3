"""The match format: the same players and terms, deal after deal, until it is won and lost."""

from collections.abc import Mapping

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.contract import Setup
from bot.games.dominoes.facts import Scored
from bot.games.dominoes.variants import sides_of
from bot.games.poker.pots import split
from bot.table import commands as c
from bot.table import computers, hosting, seats, waitlist
from bot.table.deal import deal_out, void
from bot.table.events import MatchEnded, Seated, Substituted
from bot.table.formats import match_lobby, match_rotation, wagers
from bot.table.formats.state import Match
from bot.table.hand import Hand
from bot.table.player import Player
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, all_of, phrase, sentences


def handle(step: Step, command: c.Command) -> Step | None:
    match command:
        case c.Join():
            return _join(step)
        case c.Substitute():
            return _substitute(step)
        case c.Ready(terms):
            match_rotation.require_challengers(step.table)
            return match_lobby.ready(step, terms)
        case c.WinnersStay(wanted):
            return match_rotation.choose(step, wanted)
        case c.ChoosePartner(other):
            return match_lobby.choose_partner(step, other)
        case c.AbandonMatch():
            return _vote_to_abandon(step)
        case c.Leave() if step.table.match and step.user in step.table.wagers:
            return _leave(step)
        case c.Leave() if match_rotation.is_host_in_line(step.table, step.user):
            return seats.depose(seats.leave(step), step.user)
        case c.Due(what="lapse", user=user) if match_rotation.is_host_in_line(step.table, user):
            return seats.depose(waitlist.drop(step.notice("seat lapsed", user), user), user)
        case c.HoldToLimits(room, forfeited):
            return _hold_to_limits(step.change(forfeited=forfeited), room)
        case c.Start():
            raise Refusal("A match begins when everyone in it has tapped Ready.")
        case c.TopUp() | c.TopUpTo() | c.Rebuy() if step.own_seat:
            raise Refusal("A match is played without stacks, so there is nothing to add to.")
        case c.UntilBlind() if step.own_seat:
            cause = phrase("A match has no blinds to wait for.")
            raise c.AdvisedRefusal(cause, step.table.id, c.SitOut(), c.Leave())
        case c.CallLastHands():
            hosting.require_host(step, phrase("call the last hands"))
            cause = phrase("A match isn't counted in hands.")
            raise c.AdvisedRefusal(cause, step.table.id, c.Close())
    return None


def can_deal(table: Table) -> bool:
    """A match with a wager is played to its end, even at a closing table that all have left."""
    if table.match is None or table.phase not in ("running", "closing"):
        return False
    return (table.wagered and table.phase == "closing") or bool(_present(table, table.match))


def deal(step: Step) -> Step:
    table, match = step.table, step.table.match
    assert match is not None
    players = {place: table.at_place(place) or owner for place, owner in enumerate(match.players)}
    setup = Setup(match.game, (0,) * len(players), match.rules, sheet=match.sheet)
    return deal_out(step, setup, players, len(players) - 1)


def settle(step: Step, hand: Hand) -> Step:
    match = step.table.match
    if match is None:  # The table changed its game during a poker hand.
        return step
    scored = next(fact for fact in hand.facts if isinstance(fact, Scored))
    if not scored.goats:
        return step.change_format(match=replace(match, sheet=scored.sheet, abandoning=()))
    places, sides = range(len(match.players)), len(sides_of(match.game, len(match.players)))
    winners = [place for place in places if place % sides not in scored.goats]
    wager = match.wager if winners else 0
    took = dict(split(wager * len(places), winners)) if wager else {}
    shares = wagers.shares(match, scored.goats, took)
    ended = MatchEnded(shares, match.game)
    if not wager:
        step = wagers.call_off(step.emit(ended).change_format(match=replace(match, stopped_by=())))
        step = step.notice("all goats") if match.wager else step
    else:
        step = step.tell(ended).change_format(match=None, wagers={})
        for share in sorted(shares, key=lambda share: share.net):
            step = step.pay(share.user, share.net, "match").pay(share.user, -share.took, "wager")
    return match_rotation.note_result(_make_room(step, match), match, hand, winners)


def tidy(step: Step) -> Step:
    table, match = step.table, step.table.match
    if match and match.abandoning and not _yet_to_agree(table, match):
        step = step.notice("wagers abandoned" if table.wagered else "match abandoned")
        unasked = any(player.id not in match.abandoning for player in match.players)
        step = step.change_format(
            match=replace(match, stopped_by=match.abandoning if unasked else ())
        )
        step = _make_room(void(wagers.call_off(wagers.note_departures(step))), match)
    # Computers give way before any goat does, and a practice table then fills the goats' seats.
    step = match_rotation.keep_track(computers.tidy(step))
    if step.table.match or GAMES[step.table.game].betting:
        return step
    step = computers.tidy(match_rotation.rotate(step))
    return match_rotation.keep_track(match_lobby.tidy(step))


def _join(step: Step) -> Step:
    """A match's own players always find a chair, and a newcomer to a full one may stand in."""
    table, user = step.table, step.user
    if not table.is_rated(user):
        seats.require_not_kicked(table, user)
    if table.find(user):
        return seats.join_again(step)
    if table.match and user in table.wagers:
        return _sit(step, crowding=True).answer("Welcome back to the match.")
    if table.open_place is not None and not table.free_seats:
        return _substitute(step)
    if waitlist.must_wait(table, user):
        return computers.wait_for_a_seat(step)
    return seats.host_if_none(_sit(step), user).answer("You're seated. A match needs no buy-in.")


def _sit(step: Step, crowding: bool = False) -> Step:
    return seats.sit_down(step, step.request.by.player, 0, crowding).tell(Seated(step.user, 0))


def _substitute(step: Step) -> Step:
    """Play an absent player's seat from the next deal. Their wager stays in, and stays theirs."""
    table, user, place = step.table, step.user, step.table.open_place
    seats.require_not_kicked(table, user)
    if table.match is None or place is None:
        raise Refusal("Nobody in a match here is away, so no substitute is needed.")
    if user in table.wagers:
        raise Refusal("You have a seat of your own in this match. If you were away, tap I'm back.")
    if any(one.id == user and at != place for at, one in table.match.substitutes.items()):
        raise Refusal("You've already played another seat in this match.")
    step = step if table.find(user) else _sit(step, crowding=True)
    step, match = step.change_seat(user, away="", leaving="", timeouts=0), step.table.match
    assert match is not None
    substitutes = {**match.substitutes, place: step.own_seat.player}
    step = step.change_format(match=replace(match, substitutes=substitutes))
    return step.announce(Substituted(user, (match.players[place].id,)))


def _leave(step: Step) -> Step:
    answer = sentences(
        phrase("You leave, and your tiles are played for you."),
        phrase("Your wager stays in.") if step.table.wagered else None,
        None if step.own_seat.ousted else phrase("Join again to come back."),
    )
    return seats.cash_out(step, step.user).answer(answer)


def _vote_to_abandon(step: Step) -> Step:
    """It takes everyone with a wager in. With none at stake, the absent are not waited for."""
    table, match, user = step.table, step.table.match, step.user
    if match is None:
        raise Refusal("No match is being played.")
    if user not in (voter.id for voter in _voters(table, match)):
        raise Refusal("Only the match's own players can agree to abandon it.")
    match = replace(match, abandoning=tuple(sorted(set(match.abandoning) ^ {user})))
    step = step.change_format(match=match)
    if user not in match.abandoning:
        return step.answer("You take that back, and play on.")
    if names := _yet_to_agree(table, match):
        return step.answer(
            "That takes {who} too, before anyone plays a tile or this deal is scored.",
            who=all_of(names),
        )
    return step.answer("All agree to abandon the match.")


def _hold_to_limits(step: Step, room: Mapping[int, int]) -> Step:
    """What is staked on tiles that have been dealt stays in, or a limit would be a way out."""
    match = step.table.match
    if match and (step.table.in_hand or match.sheet.scores):
        return step
    for user, chips in room.items():
        if chips < 0 and step.table.wagers.get(user):
            step = step.notice("over limit", user)
            if match:
                return _make_room(wagers.call_off(step), match)
            step = wagers.give_back(step, user)
    return step


def _make_room(step: Step, ended: Match) -> Step:
    """If substitutes have crowded the table, some must get up. So must anyone who was kicked,
    and came back only for their match."""
    for seat in step.table.seats:
        if step.table.mark(seat.player.id) in step.table.kicked:
            step = seats.cash_out(step, seat.player.id, "kicked")
    owners = {player.id for player in ended.players}
    staying = sorted(
        step.table.seats,
        key=lambda seat: (bool(seat.away or seat.leaving), seat.player.id not in owners),
    )
    for seat in staying[step.table.capacity :]:
        step = seats.cash_out(step, seat.player.id, "gave way")
    return step


def _present(table: Table, match: Match) -> list[Player]:
    there = (table.at_place(place) for place in range(len(match.players)))
    return [player for player in there if player and not player.computer]


def _voters(table: Table, match: Match) -> list[Player]:
    return list(match.players) if table.wagered else _present(table, match)


def _yet_to_agree(table: Table, match: Match) -> list[str]:
    return [voter.name for voter in _voters(table, match) if voter.id not in match.abandoning]
