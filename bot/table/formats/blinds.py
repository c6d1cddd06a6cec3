"""The button and the blinds, which decide who is dealt into a poker hand and what they post."""

from collections.abc import Collection

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.contract import Post, Setup
from bot.games.poker import button
from bot.games.poker.blinds import forced_bets, has_blinds, setup_without_blinds
from bot.games.tiles import is_tile, pips
from bot.table import seats
from bot.table.commands import AdvisedRefusal, AtBlind, ChangeSettings
from bot.table.deal import deal_out, shuffled
from bot.table.events import ButtonDrawn, NoticeKind
from bot.table.seat_state import Seat
from bot.table.stakes import Stakes
from bot.table.state import Table
from bot.table.step import Step
from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Refusal, phrase


def can_deal(table: Table) -> bool:
    seated = ready(table).values()
    has_person = any(not seat.player.computer for seat in seated)
    return table.phase == "running" and len(seated) >= 2 and has_person


def deal(step: Step, stakes: Stakes) -> Step:
    step = _move_button(step)
    table, positions = step.table, step.table.positions
    assert positions is not None
    by_chair = ready(table)
    dealt = [by_chair[chair] for chair in positions.order]
    rules, stacks = table.in_force, tuple(seat.stack for seat in dealt)
    small, big = stakes.small_blind, stakes.big_blind
    if len(dealt) > GAMES[table.game].seats(rules):
        rules, step = {**rules, "boards": 1}, step.notice("one board")
    if _has_blinds(table):
        posts = _posts(table, stakes, positions, [seat.chair for seat in dealt if seat.straddling])
        setup = Setup(table.game, stacks, rules, posts, small, big, 2 * big)
        if rules.get("straddle", "off") != "off":
            step = _settle_straddles(step, positions, posts)
    else:
        setup = setup_without_blinds(table.game, stacks, rules, (small, big), stakes.min_buyin)
    for seat in (seat for seat in dealt if seat.entry != "in"):
        step = step.change_seat(seat.player.id, entry="in")
    return deal_out(step, setup, {seat.chair: seat.player for seat in dealt}, positions.button)


def ready(table: Table) -> dict[int, Seat]:
    """By chair."""
    return {seat.chair: seat for seat in table.seats if table.ready(seat)}


def upcoming(table: Table) -> button.Positions | None:
    """The next hand's, if the table stays as it is and the button has been drawn for."""
    seated, last = ready(table), table.positions
    if last is None or len(seated) < 2:
        return None
    if not _has_blinds(table):
        return button.first_positions(seated, button.clockwise(seated, last.button + 1)[0])
    if table.in_tournament:
        # Only between the button and the small blind does a newcomer wait, and for one hand.
        behind = {at for at in seated if button.between(last.small, at, last.big)}
        return button.next_positions(
            last, {at: seat.entry if at in behind else "in" for at, seat in seated.items()}
        )
    person_in = any(seat.entry == "in" and not seat.player.computer for seat in seated.values())
    free = table.rules.get("entry") == "free" or not person_in
    return button.next_positions(last, {at: "in" if free else s.entry for at, s in seated.items()})


def post(step: Step) -> Step:
    """Ask to come in by posting a live big blind, instead of waiting for it."""
    if step.own_seat.entry == "in":
        raise Refusal("You're already in the game, so there is nothing to post.")
    return step.change_seat(step.user, entry="posting").answer(
        "You'll post {blind} and play the next hand in which you would be neither the button nor"
        " the small blind.",
        blind=step.table.stakes.big_blind,
    )


def play_until(step: Step, then: AtBlind) -> Step:
    step = step.change_seat(step.user, at_blind=then)
    if then == "leave":
        return step.answer("You leave when the big blind reaches you.")
    if then == "sit out":
        return step.answer("You sit out when the big blind reaches you.")
    return step.answer("You play on.")


def heed_orders(step: Step) -> Step:
    """Between hands, stand up those who meant to play only until the big blind reached them."""
    while step.table.positions and (going := [s for s in ready(step.table).values() if s.at_blind]):
        positions = upcoming(step.table)
        seat = next((s for s in going if positions is None or s.chair == positions.big), None)
        if seat is None:
            break
        step = step.change_seat(seat.player.id, at_blind="", away="choice")
        if seat.at_blind == "leave":
            step = seats.cash_out(step, seat.player.id)
    return step


def straddle_size(table: Table, user: int) -> int | None:
    """What this player's straddle would be next hand, if the table stays as it is and everyone
    before them straddles too. None if they could not."""
    allowed = _has_blinds(table) and table.in_force.get("straddle", "off") != "off"
    if not allowed or (positions := upcoming(table)) is None:
        return None
    seated = ready(table)
    sizes = _straddles(positions, _posts(table, table.stakes, positions, seated))
    return sizes.get(table.seat(user).chair)


def straddle(step: Step, wanted: bool, bomb_next: bool) -> Step:
    """An offer for the next deal that moves the button, which nobody waits for."""
    step, table = step.change_seat(step.user, straddling=wanted), step.table
    if not wanted:
        return step.answer("You won't straddle.")
    if table.in_force.get("straddle", "off") == "off":
        cause = phrase("Straddles are off at this table. The host can allow them.")
        raise AdvisedRefusal(cause, table.id, ChangeSettings(()))
    if (size := straddle_size(table, step.user)) is None:
        raise Refusal(
            "You can't straddle next hand: that takes a seat after the blinds (or the button, when"
            " only two play) and the chips to double the bet before yours."
        )
    terms = {"n": size, "when": phrase("after the bomb pot") if bomb_next else phrase("next hand")}
    if size == 2 * table.stakes.big_blind:
        return step.answer("You'll straddle for {n} {when}.", **terms)
    return step.answer(
        "You'll re-straddle for {n} {when}, if everyone before you straddles.", **terms
    )


def _straddles(positions: button.Positions, posts: Collection[Post]) -> dict[int, int]:
    """By chair."""
    return {positions.order[post.seat]: post.amount for post in posts if post.kind == "straddle"}


def _settle_straddles(step: Step, positions: button.Positions, posts: Collection[Post]) -> Step:
    """Each that was promised is among the posts, or else its player is told why not."""
    table, posted = step.table, _straddles(positions, posts)
    for seat in (seat for seat in table.seats if seat.straddling):
        step = step.change_seat(seat.player.id, straddling=False)
        if seat.chair not in posted:
            step = step.notice(_why_no_straddle(table, positions, seat), seat.player.id)
    return step


def _why_no_straddle(table: Table, positions: button.Positions, seat: Seat) -> NoticeKind:
    deep = replace(table, seats=tuple(replace(one, stack=MOST_CHIPS) for one in table.seats))
    sizes = _straddles(positions, _posts(deep, table.stakes, positions, positions.order))
    if seat.chair not in sizes:
        return "straddle misplaced"
    alone = deep.with_seat(seat.player.id, stack=seat.stack)
    covered = _straddles(positions, _posts(alone, table.stakes, positions, positions.order))
    return "straddle unsupported" if seat.chair in covered else "straddle unaffordable"


def _has_blinds(table: Table) -> bool:
    return has_blinds(table.in_force)


def _posts(
    table: Table, stakes: Stakes, positions: button.Positions, straddlers: Collection[int]
) -> tuple[Post, ...]:
    stacks = {seat.chair: seat.stack for seat in table.seats}
    blinds = stakes.small_blind, stakes.big_blind
    return forced_bets(positions, stacks, blinds, stakes.ante, table.in_force, straddlers)


def _move_button(step: Step) -> Step:
    table, last = step.table, step.table.positions
    if last is None:
        seated = ready(table)
        draw = dict(zip(seated, shuffled(GAMES[table.game].pieces, step.request.rng), strict=False))
        chair = button.highest(draw)
        user, won = seated[chair].player.id, draw[chair]
        drawn = ButtonDrawn(user, "", pips(won)) if is_tile(won) else ButtonDrawn(user, won[0])
        step = step.tell(drawn)
        return step.change(positions=button.first_positions(seated, chair))
    positions = upcoming(table)
    assert positions is not None
    for seat in table.seats if _has_blinds(table) else ():
        # Whoever lets either blind go by comes back as a newcomer would.
        misses_small = seat.chair == last.big and seat.chair not in positions.order
        misses_big = button.between(last.big, seat.chair, positions.big)
        if seat.entry == "in" and (misses_small or misses_big):
            step = step.change_seat(seat.player.id, entry="waiting")
    return step.change(positions=positions)
