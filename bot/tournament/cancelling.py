"""Cancelling a tournament. Once real chips are at stake and cards have been seen, whoever is losing
must not gain by it without the consent of whoever is winning."""

from collections.abc import Mapping, Sequence

from bot.frozen import replace
from bot.table import hosting
from bot.table.events import Notice
from bot.table.group import Group
from bot.table.player import Asker
from bot.text.phrases import Refusal, phrase
from bot.tournament import ending, registration
from bot.tournament.state import Entrant, Tournament, TournamentStep


def overrules(tournament: Tournament, by: Asker) -> bool:
    """An admin with nothing at stake needs nobody's consent."""
    return bool(tournament.structure and by.admin and not tournament.find(by.player.id))


def yet_to_agree(tournament: Tournament, placed: Sequence[Entrant]) -> list[Entrant]:
    """Someone who is out with no more than they paid loses nothing by it, so is not asked."""
    paid, agreed = tournament.escrow, tournament.cancelling
    return [
        one
        for one in placed
        if one.player.id not in agreed
        and tournament.has_a_say(one)
        and not (one.out and one.prize + one.bounties <= paid[one.player.id])
    ]


def cancel(tournament: Tournament, group: Group) -> TournamentStep:
    user, done = group.user, group.answer("Cancelled, and everyone is refunded.")
    practice = group.home.table.practice
    if not tournament.structure or practice or overrules(tournament, group.request.by):
        hosting.require_host(group.here, phrase("cancel the tournament"), or_stand_in=True)
        return registration.call_off(tournament, done, "cancelled", user)
    if tournament.find(user) is None:
        raise Refusal(
            "It can be cancelled only if all who entered agree, or by an admin who didn't enter."
        )
    agreed = replace(tournament, cancelling=tuple(dict.fromkeys((*tournament.cancelling, user))))
    others = yet_to_agree(agreed, agreed.placed(ending.stacks_at(group.tables)))
    if not others:
        return _by_consent(agreed, done)
    if not tournament.cancel_asked:
        if tournament.chop is not None:
            raise Refusal("A deal is on offer. Wait for the answer to that first.")
        if not (_could_lose(tournament, group) or group.request.by.may_host(group.home.table.host)):
            raise Refusal(
                "You're out, so only the host or someone who is still in can ask for that."
            )
        if not tournament.may_interrupt(user):
            raise Refusal(
                "You've already asked to end it in this level. Try again when the blinds go up."
            )
        agreed = replace(agreed.interrupted_by(user), cancel_asked=True)
        group = group.with_each(lambda step: step.notice("asks to cancel", user))
    waiting = phrase(
        "To cancel, {who} must agree too. No new hand is dealt while I ask.",
        who=ending.named(others),
    )
    return agreed, group.answer(waiting)


def play_on(tournament: Tournament, group: Group) -> TournamentStep:
    user, deal = group.user, tournament.chop is not None
    if not tournament.on_offer:
        raise Refusal("Nobody is asking to end the tournament now.")
    if not (group.seating(user) if deal else _could_lose(tournament, group)):
        raise Refusal("Only those who could lose by it have a say in ending the tournament.")
    group = group.with_each(lambda step: step.notice("deal declined", user))
    return tournament.with_nothing_on_offer(), group.answer("The game goes on.")


def _could_lose(tournament: Tournament, group: Group) -> bool:
    """Whoever asks is still in, or is out with more than they paid."""
    placed = tournament.placed(ending.stacks_at(group.tables))
    own = next((one for one in placed if one.player.id == group.user), None)
    return bool(own and (not own.out or own.prize + own.bounties > tournament.escrow[group.user]))


def _by_consent(tournament: Tournament, group: Group) -> TournamentStep:
    """Nobody who was not asked takes less than their share."""
    paid, agreed = tournament.escrow, tournament.cancelling
    worth: dict[int, int] = {}
    if any(not tournament.has_a_say(one) for one in tournament.entrants):
        placed = ending.standing(tournament, group, by_icm=True)
        worth = {e.player.id: e.prize + e.bounties for e in placed if e.player.id not in agreed}
    if (took := _refunds(paid, worth)) == paid:
        return registration.call_off(tournament, group, "all cancel")
    group = registration.clear_tables(group, "all cancel")
    entrants = (
        replace(one, prize=took[one.player.id], bounties=0, bust=None)
        for one in tournament.entrants
    )
    unplaced = tuple(sorted(entrants, key=lambda entrant: -entrant.prize))
    tournament, group = ending.pay(replace(tournament, entrants=unplaced), group, took)
    group = group.answer("Cancelled. Those who are away get their share, and the rest is refunded.")
    return tournament, registration.close(group, Notice("absent paid"))


def _refunds(paid: Mapping[int, int], least: Mapping[int, int]) -> dict[int, int]:
    """In proportion to what each paid, except that nobody takes less than their `least`."""
    took: dict[int, int] = {}
    while True:
        rest = {user: chips for user, chips in paid.items() if user not in took}
        left, whole = sum(paid.values()) - sum(took.values()), sum(rest.values()) or 1
        shares = {user: left * chips // whole for user, chips in rest.items()}
        if not (raised := {u: least[u] for u in rest if shares[u] < least.get(u, 0)}):
            break
        took |= raised
    for user in list(shares)[: left - sum(shares.values())]:
        shares[user] += 1
    return took | shares
