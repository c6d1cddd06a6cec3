"""How a tournament ends: by knockouts, or by a deal that all accept."""

from collections.abc import Mapping, Sequence
from zlib import crc32

from bot.frozen import replace
from bot.table.events import KnockedOut, Notice, NoticeKind, Share, TournamentEnded
from bot.table.group import Group
from bot.table.state import Table
from bot.text.phrases import Phrase, Refusal, all_of, phrase, plural
from bot.tournament import knockouts, registration
from bot.tournament.state import Entrant, Tournament, TournamentStep

_MOST_NAMED = 8


class NeedsIcm(Exception):
    """The command must be given again, with `prizes.icm` of these in its request. That takes too
    long to work out under a lock."""

    def __init__(self, stacks: tuple[int, ...], prizes: tuple[int, ...]) -> None:
        super().__init__()
        self.question = stacks, prizes


def stacks_at(tables: Sequence[Table]) -> dict[int, int]:
    return {seat.player.id: seat.chips for table in tables for seat in table.seats}


def is_decided(tournament: Tournament, tables: Sequence[Table]) -> bool:
    """There is nobody left to play, or only computers. `tables` are the open ones."""
    if not (tournament.structure and tables) or any(table.in_hand for table in tables):
        return False
    return len(stacks_at(tables)) < 2 or not any(table.people for table in tables)


def finish(tournament: Tournament, group: Group, how: NoticeKind = "won") -> TournamentStep:
    """Pay the places, or else a deal's shares, and close."""
    placed = standing(tournament, group, by_icm=how != "won")
    took = {entrant.player.id: entrant.prize + entrant.bounties for entrant in placed}
    tournament, group = pay(replace(tournament, entrants=placed), group, took)
    if how == "by the stacks":
        group = group.with_each(lambda step: step.with_log(step.table.log[-1:]))
    else:
        last = _last_knockouts(tournament, group.home.table) if how == "won" else []
        group = group.with_each(lambda step: step.with_log(()))
        for event in last:
            players = [tournament.entrant(user).player for user in event.users]
            group = group.with_step(*(step.recount(event, players) for step in group.open))
    return tournament, registration.close(group, Notice(how))


def standing(tournament: Tournament, group: Group, by_icm: bool) -> tuple[Entrant, ...]:
    """Everyone in order, with what they would take. Those still in keep their own bounties, and
    whoever has yet to decide on a rebuy is out."""
    for undecided in (entrant for entrant in tournament.entrants if entrant.bust):
        tournament, group = knockouts.knock_out(tournament, group, undecided.player.id)
    deal = _by_icm(tournament, group) if by_icm else {}
    placed = (
        replace(
            entrant,
            prize=deal.get(entrant.player.id, entrant.prize),
            bounties=entrant.bounties + (0 if entrant.out else tournament.terms.bounty),
        )
        for entrant in tournament.placed(stacks_at(group.tables))
    )
    # Among those who share a place, one may have an odd chip.
    return tuple(sorted(placed, key=lambda entrant: (entrant.place, -entrant.prize)))


def pay(tournament: Tournament, group: Group, took: Mapping[int, int]) -> TournamentStep:
    paid, home = tournament.escrow, group.home
    tournament = replace(tournament.with_nothing_on_offer(), offers=(), round=None, over=True)
    shares = []
    for user, chips in took.items():
        one, champion = tournament.entrant(user), user == tournament.champion
        shares.append(Share(user, chips - paid[user], chips, champion, one.place, 0, one.buyins))
    for share in sorted(shares, key=lambda share: share.net):
        home = home.pay(share.user, share.net, "prize").pay(share.user, -share.took, "entry")
    return tournament, group.with_step(home.emit(TournamentEnded(tuple(shares))))


def fingerprint(shares: Sequence[tuple[int, int]]) -> int:
    """So that nobody is held to shares which they did not see."""
    return crc32(repr(dict(shares)).encode())


def offer_chop(tournament: Tournament, group: Group) -> TournamentStep:
    """It holds up the game, so a player may offer once a level."""
    if not (
        group.seating(group.user) and tournament.structure and len(stacks_at(group.tables)) > 1
    ):
        raise Refusal("Only someone who is still in a tournament under way can offer a deal.")
    if tournament.chop is None:
        if not tournament.may_interrupt(group.user):
            raise Refusal(
                "You've already offered a deal in this level. Try again when the blinds go up."
            )
        tournament = replace(tournament.interrupted_by(group.user), chop=())
        group = group.with_each(lambda step: step.notice("deal offered", group.user))
    if not shares_are_due(tournament, group.tables):
        later = phrase("The shares are worked out when this hand ends.")
        return tournament, group.answer(None if tournament.shares else later)
    return work_out_shares(tournament, group), group


def shares_are_due(tournament: Tournament, tables: Sequence[Table]) -> bool:
    """They follow the stacks, so they wait for every hand and rebuy."""
    busy = any(table.in_hand for table in tables) or any(one.bust for one in tournament.entrants)
    return tournament.chop is not None and not tournament.shares and not busy


def work_out_shares(tournament: Tournament, group: Group) -> Tournament:
    if not shares_are_due(tournament, group.tables):
        return tournament
    return replace(tournament, shares=tuple(_by_icm(tournament, group).items()))


def yet_to_accept(tournament: Tournament) -> list[Entrant]:
    """Whoever has been away for two levels is not asked, and gets their share."""
    accepted = tournament.chop or ()
    asked = (one for one in tournament.entrants if not one.out and tournament.has_a_say(one))
    return [entrant for entrant in asked if entrant.player.id not in accepted]


def answer_chop(tournament: Tournament, group: Group, seen: int, accepts: bool) -> TournamentStep:
    user = group.user
    if group.seating(user) is None:
        raise Refusal("Only those who are still in have a say in sharing the prizes.")
    if not tournament.shares or seen != fingerprint(tournament.shares):
        raise Refusal("That deal is no longer on offer.")
    if not accepts:
        group = group.with_each(lambda step: step.notice("deal declined", user))
        return tournament.with_nothing_on_offer(), group.answer("The game goes on.")
    tournament = replace(tournament, chop=tuple(dict.fromkeys((*(tournament.chop or ()), user))))
    if others := yet_to_accept(tournament):
        answer = phrase("You accept. The deal still needs a yes from {who}.", who=named(others))
        return tournament, group.answer(answer)
    return finish(tournament, group.answer("All agree, and the prizes are paid."), "dealt")


def named(entrants: Sequence[Entrant]) -> Phrase:
    if len(entrants) > _MOST_NAMED:
        return plural("{count} other player", "{count} other players", len(entrants))
    return all_of(entrant.player.name for entrant in entrants)


def _last_knockouts(tournament: Tournament, home: Table) -> list[KnockedOut]:
    """Those of the last hand that had any."""
    latest = max((entrant.out[0] for entrant in tournament.entrants if entrant.out), default=0)
    users = {one.player.id for one in tournament.entrants if one.out and one.out[0] == latest}
    told = {one.user: one for one in home.log if isinstance(one, KnockedOut) and one.user in users}
    return list(told.values())


def _by_icm(tournament: Tournament, group: Group) -> dict[int, int]:
    stacks = stacks_at(group.tables)
    if tournament.shares:
        return dict(tournament.shares)
    question = tuple(stacks.values()), tournament.prizes
    if (chips := group.request.icm.get(question)) is None:
        raise NeedsIcm(*question)
    return dict(zip(stacks, chips, strict=True))
