"""Buying more tournament chips: rebuys, and the add-on. Each costs a buy-in, all of which goes to
the prize pool, and brings a starting stack."""

from bot.frozen import replace
from bot.games.poker.view import PokerView
from bot.table.events import Escrowed, Notice, NoticeKind
from bot.table.group import Group
from bot.table.seat_state import Seat
from bot.text.phrases import Refusal, phrase, plural, sentences
from bot.tournament.state import Entrant, Tournament, TournamentStep
from bot.tournament.structure import ADDON_BREAK


def may_rebuy(tournament: Tournament, user: int) -> bool:
    return tournament.open and tournament.entrant(user).rebuys < tournament.terms.rebuys


def rebuy(tournament: Tournament, group: Group, made: int | None, broke: bool) -> TournamentStep:
    """`broke` is for a button that only someone with no chips should be able to use."""
    most = tournament.terms.rebuys
    if not most:
        raise Refusal("This tournament has no rebuys.")
    entrant, seat = _still_in(tournament, group)
    stack = tournament.planned_for(group.home.table).stack
    if made not in (None, entrant.rebuys):
        raise Refusal("You've already made that rebuy.")
    if broke and not entrant.bust:
        raise Refusal("You still have {chips}, so you needn't rebuy.", chips=seat.chips)
    if entrant.rebuys >= most:
        raise Refusal(plural("You've used your rebuy.", "You've used your {count} rebuys.", most))
    if not (tournament.open or entrant.bust):
        raise Refusal("Rebuys closed with late registration.")
    if seat.chips > stack:
        raise Refusal(
            "You can rebuy with {most} or less, and you have {chips}.", most=stack, chips=seat.chips
        )
    tournament = tournament.with_entrant(group.user, rebuys=entrant.rebuys + 1, bust=None)
    return _buy(tournament, group, group.user, "rebuys")


def add_on(tournament: Tournament, group: Group) -> TournamentStep:
    if not tournament.terms.addon:
        raise Refusal("This tournament has no add-on.")
    entrant, _ = _still_in(tournament, group)
    if entrant.addon:
        raise Refusal("You've already taken your add-on.")
    if not tournament.offers_addon(entrant):
        if tournament.open:
            raise Refusal("The add-on is offered in the break when late registration ends.")
        raise Refusal("The break for the add-on is over.")
    if entrant.bust:
        raise Refusal("You have no chips, so you must rebuy first.")
    if _is_all_in(group, group.user):
        # Or it would save someone who can see that they are about to be knocked out.
        raise Refusal("You're all-in. If you still have chips after this hand, you can add on.")
    return _buy(tournament.with_entrant(group.user, addon=True), group, group.user, "adds on")


def keep_addons_open(tournament: Tournament, group: Group) -> Tournament:
    """Nobody can add on while all-in, so their time for it runs from when they last were."""
    for entrant in filter(tournament.offers_addon, tournament.entrants):
        if _is_all_in(group, entrant.player.id):
            until = tournament.elapsed + ADDON_BREAK
            tournament = tournament.with_entrant(entrant.player.id, addon_until=until)
    return tournament


def buy_for_computers(tournament: Tournament, group: Group) -> TournamentStep:
    """They take every rebuy that they need, and the add-on."""
    for entrant in (one for one in tournament.entrants if one.player.computer and not one.out):
        user = entrant.player.id
        if entrant.bust:
            tournament = tournament.with_entrant(user, rebuys=entrant.rebuys + 1, bust=None)
            tournament, group = _add_chips(tournament, group, user, "rebuys")
        if tournament.addon_open and not entrant.addon:
            tournament = tournament.with_entrant(user, addon=True)
            tournament, group = _add_chips(tournament, group, user, "adds on")
    return tournament, group


def require_funds(tournament: Tournament, group: Group) -> None:
    buyin, bankroll = tournament.terms.buyin, group.request.funds.bankroll
    if bankroll < buyin and not group.home.table.practice:
        raise Refusal("The buy-in is {n}, and your bankroll is {has}.", n=buyin, has=bankroll)


def take_buy_in(tournament: Tournament, group: Group, user: int) -> TournamentStep:
    """Into the escrow. A deal that is on offer was for the pool as it was."""
    home = group.home.pay(user, tournament.terms.buyin, "entry")
    if tournament.structure:
        home = home.emit(Escrowed({user: tournament.terms.buyin}))
    group = group.with_step(home)
    if tournament.chop is not None:
        group = group.with_each(lambda step: step.tell(Notice("deal off")))
    return replace(tournament, chop=None, shares=(), cancelling=()), group


def _still_in(tournament: Tournament, group: Group) -> tuple[Entrant, Seat]:
    step = group.seating(group.user)
    if step is None or tournament.structure is None:
        raise Refusal("Only someone who is still in a tournament under way can buy more chips.")
    return tournament.entrant(group.user), step.table.seat(group.user)


def _is_all_in(group: Group, user: int) -> bool:
    step = group.seating(user)
    if step is None or step.hand is None or not step.table.seat(user).in_hand:
        return False
    view, seat = step.hand.view(None), step.hand.deal.seat_of(user)
    assert isinstance(view, PokerView) and seat is not None
    return view.players[seat].all_in


def _buy(tournament: Tournament, group: Group, user: int, kind: NoticeKind) -> TournamentStep:
    require_funds(tournament, group)
    tournament, group = _add_chips(tournament, group, user, kind)
    step = group.seating(user)
    assert step is not None and tournament.structure is not None
    figures = {"buyin": tournament.terms.buyin, "chips": tournament.structure.stack}
    bought = phrase("You pay {buyin} for {chips} more chips.", **figures)
    later = phrase("They are added when this hand ends.")
    return tournament, group.answer(sentences(bought, later if step.own_seat.in_hand else None))


def _add_chips(tournament: Tournament, group: Group, user: int, kind: NoticeKind) -> TournamentStep:
    step = group.seating(user)
    assert step is not None and tournament.structure is not None
    seat, chips = step.table.seat(user), tournament.structure.stack
    if seat.in_hand:
        step = step.change_seat(user, incoming=seat.incoming + chips)
    else:
        step = step.change_seat(user, stack=seat.stack + chips)
    return take_buy_in(tournament, group.with_step(step.notice(kind, user)), user)
