"""How a tournament ends: by knockouts, by a deal that all accept, or by being cancelled."""

from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from bot.games.poker.pots import split
from bot.table import hosting
from bot.table.events import KnockedOut, Notice, NoticeKind, Share, TournamentEnded
from bot.table.player import Asker
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, all_of, phrase
from bot.tournament import registration
from bot.tournament.prizes import icm
from bot.tournament.state import Tournament, TournamentStep


def knock_out(tournament: Tournament, event: KnockedOut) -> Tournament:
    tournament = tournament.with_entrant(event.user, out=(tournament.hands, event.stack))
    for place, chips in split(tournament.terms.bounty, range(len(event.others))):
        victor = tournament.find(event.others[place])
        assert victor is not None
        tournament = tournament.with_entrant(victor.player.id, bounties=victor.bounties + chips)
    return tournament


def is_decided(tournament: Tournament, table: Table) -> bool:
    """There is nobody left to play, or only computers."""
    between_hands = tournament.structure and table.phase != "closed" and not table.in_hand
    return bool(between_hands and (len(table.seats) < 2 or not table.people))


def finish(tournament: Tournament, step: Step, how: NoticeKind = "won") -> TournamentStep:
    """Pay the places, or else a deal's shares, and close. Those still in keep their bounties."""
    deal = {} if how == "won" else _by_icm(tournament, step.table)
    placed = tuple(
        replace(
            entrant,
            prize=deal.get(entrant.player.id, entrant.prize),
            bounties=entrant.bounties + (0 if entrant.out else tournament.terms.bounty),
        )
        for entrant in tournament.placed(step.table)
    )
    paid = tournament.escrow
    tournament = replace(
        tournament, entrants=placed, chop=None, offers=(), cancelling=(), over=True
    )
    took = {entrant.player.id: entrant.prize + entrant.bounties for entrant in placed}
    shares = [Share(u, took[u] - paid[u], took[u], u == tournament.champion) for u in took]
    for share in sorted(shares, key=lambda share: share.net):
        step = step.pay(share.user, share.net, "prize").pay(share.user, -share.took, "entry")
    step = step.emit(TournamentEnded(tuple(shares))).change(seats=())
    return tournament, hosting.shut(step, Notice(how), keep=int(how == "by the stacks"))


def chop_shares(tournament: Tournament, table: Table) -> dict[int, int]:
    """By user. There are none until the hand is over, since they follow the stacks."""
    return {} if tournament.chop is None or table.in_hand else _by_icm(tournament, table)


def fingerprint(shares: Mapping[int, int]) -> int:
    """So that nobody is held to shares which they did not see."""
    return crc32(repr(shares).encode())


def offer_chop(tournament: Tournament, step: Step) -> TournamentStep:
    """It holds up the game, so a player may offer once a level."""
    table = step.table
    if table.find(step.user) is None or tournament.structure is None or len(table.seats) < 2:
        raise Refusal("Only someone who is still in a tournament under way can offer a deal.")
    if tournament.chop is None:
        made = step.user, tournament.moment_at(table).number
        if made in tournament.offers:
            raise Refusal(
                "You've already offered a deal in this level. Try again when the blinds go up."
            )
        tournament = replace(tournament, chop=(), offers=(*tournament.offers, made))
        step = step.notice("deal offered", step.user)
    later = phrase("The shares are worked out when this hand ends.")
    return tournament, step.answer(later if table.in_hand else None)


def answer_chop(tournament: Tournament, step: Step, seen: int, accepts: bool) -> TournamentStep:
    table = step.table
    if table.find(step.user) is None:
        raise Refusal("Only those who are still in have a say in sharing the prizes.")
    if not (shares := chop_shares(tournament, table)) or seen != fingerprint(shares):
        raise Refusal("That deal is no longer on offer.")
    if not accepts:
        step = step.notice("deal declined", step.user).answer("The game goes on.")
        return replace(tournament, chop=None), step
    accepted = tuple(dict.fromkeys((*(tournament.chop or ()), step.user)))
    if names := [seat.player.name for seat in table.people if seat.player.id not in accepted]:
        step = step.answer("You accept. The deal still needs a yes from {who}.", who=all_of(names))
        return replace(tournament, chop=accepted), step
    return finish(tournament, step.answer("All agree, and the prizes are paid."), "dealt")


def overrules(tournament: Tournament, by: Asker) -> bool:
    """An admin with nothing at stake needs nobody's consent."""
    return bool(tournament.structure and by.admin and not tournament.find(by.player.id))


def cancel(tournament: Tournament, step: Step) -> TournamentStep:
    """Once real chips are at stake and cards have been seen, whoever is losing must not gain."""
    user, done = step.user, step.answer("Cancelled, and everyone is refunded.")
    if not tournament.structure or step.table.practice or overrules(tournament, step.request.by):
        hosting.require_host(step, phrase("cancel the tournament"), or_stand_in=True)
        return registration.call_off(tournament, done, "cancelled", user)
    if tournament.find(user) is None:
        raise Refusal(
            "It can be cancelled only if all who entered agree, or by an admin who didn't enter."
        )
    agreed = tuple(dict.fromkeys((*tournament.cancelling, user)))
    others = [one.player.name for one in tournament.entrants if one.player.id not in agreed]
    if not others:
        return registration.call_off(tournament, done, "all cancel")
    if agreed != tournament.cancelling:
        step = step.notice("asks to cancel", user)
    waiting = phrase(
        "To cancel, {who} must also use /tournament cancel before another hand ends."
        " The host can pause the game to give them time.",
        who=all_of(others),
    )
    return replace(tournament, cancelling=agreed), step.answer(waiting)


def _by_icm(tournament: Tournament, table: Table) -> dict[int, int]:
    chips = icm([seat.stack for seat in table.seats], tournament.prizes)
    return {seat.player.id: share for seat, share in zip(table.seats, chips, strict=True)}
