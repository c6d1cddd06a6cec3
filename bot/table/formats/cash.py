"""The cash format, in which stacks are chips. A practice table's come from nowhere."""

from bot.games.catalog import GAMES
from bot.table import buy_ins, computers, hosting, seats, top_up_orders, waitlist
from bot.table import commands as c
from bot.table.formats import blinds, bomb_pots, dealers_choice
from bot.table.formats.state import CashTable
from bot.table.hand import Hand
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, plural

_MOST_LAST_HANDS = 100


def handle(step: Step, command: c.Command) -> Step | None:
    table, user = step.table, step.user
    match command:
        case c.Join(buyin):
            seats.require_not_kicked(table, user)
            if waitlist.must_wait(table, user):
                return computers.wait_for_a_seat(step)
            return seats.join_again(step) if table.find(user) else buy_ins.buy_in(step, buyin)
        case c.TopUp(amount):
            return buy_ins.top_up(step, user, amount, step.request.funds)
        case c.TopUpTo(amount):
            return top_up_orders.top_up_to(step, amount)
        case c.FillTopUpOrders(orders):
            for member, found in orders.items():
                step = top_up_orders.carry_out(step, member, found)
            return step
        case c.Rebuy():
            return buy_ins.rebuy(step)
        case c.KeepToppedUp(wanted):
            return buy_ins.keep_topped_up(step, wanted)
        case c.TakeOffExcess():
            return buy_ins.take_off_excess(step)
        case c.UntilBlind(then):
            return blinds.play_until(step, then)
        case c.PostBlind():
            return blinds.post(step)
        case c.Straddle(wanted):
            return blinds.straddle(step, wanted, bomb_pots.is_next(table))
        case c.PickGame(game):
            return dealers_choice.pick(step, game)
        case c.ListGame(game, wanted):
            return dealers_choice.set_listed(step, game, wanted)
        case c.SetRotation(rotating):
            return dealers_choice.set_rotating(step, rotating)
        case c.CallBombPot():
            return bomb_pots.call(step)
        case c.Start():
            return _start(step)
        case c.CallLastHands(hands):
            return _call_last_hands(step, hands)
        case c.Resume() if hands_left(table) and table.phase != "paused" and not table.splitting:
            hosting.require_host(step, phrase("resume the game"))
            step = step.change_format(hands_left=0).notice("plays on", user)
            return step.answer("The game goes on.")
        case c.AfterHand(barred, top_ups):
            for member in barred:
                step = seats.cash_out(step, member)
            for member, funds in top_ups.items():
                step = buy_ins.top_up_by_itself(step, member, funds)
            return step
        case c.HoldToLimits(room, forfeited):
            for seat in (seat for seat in table.people if not seat.in_hand):
                needs = 0 if seat.stack else table.stakes.min_buyin
                if (excess := max(0, needs - room.get(seat.player.id, needs))) != seat.excess:
                    step = step.change_seat(seat.player.id, excess=excess)
            return step.change(forfeited=forfeited)
        case c.Ready() | c.ChoosePartner() | c.Substitute() | c.AbandonMatch():
            raise Refusal("{game} isn't played in matches.", game=GAMES[table.game].name)
    return None


def hands_left(table: Table) -> int:
    return table.format.hands_left if isinstance(table.format, CashTable) else 0


can_deal = blinds.can_deal


def deal(step: Step) -> Step:
    step, left = dealers_choice.before_deal(step), hands_left(step.table)
    if left:
        step = step.change_format(hands_left=left - 1)
        step = step.change(phase="closing") if left == 1 else step
    if bomb_pots.is_next(step.table):
        return bomb_pots.deal(step)
    return blinds.deal(bomb_pots.count_hand(step), step.table.stakes)


def settle(step: Step, hand: Hand) -> Step:
    return step


def tidy(step: Step) -> Step:
    step = computers.tidy(step)
    between_hands = not step.table.in_hand and step.table.phase != "closing"
    return blinds.heed_orders(step) if between_hands else step


def _start(step: Step) -> Step:
    table = step.table
    hosting.require_host(step, phrase("start the game"), or_stand_in=table.phase == "waiting")
    if table.phase != "waiting":
        raise Refusal("The game has already started. Hands are dealt whenever two are ready.")
    ready = [seat for seat in table.seats if table.ready(seat)]
    if len(ready) < 2:
        who = len(ready) or phrase("nobody")
        few = phrase("A game needs two players, and {who} is ready.", who=who)
        raise computers.too_few(table, few)
    if all(seat.player.computer for seat in ready):
        raise Refusal("Computers don't play by themselves. Tap Join first.")
    return step.change(phase="running").answer("Shuffle up and deal.")


def _call_last_hands(step: Step, hands: int) -> Step:
    hosting.require_host(step, phrase("call the last hands"))
    if not 1 <= hands <= _MOST_LAST_HANDS:
        raise Refusal("The last hands can be 1 to {most}.", most=_MOST_LAST_HANDS)
    if step.table.phase == "closing":
        step = step.change(phase="running")
    closes = plural(
        "The table closes after {count} more hand.",
        "The table closes after {count} more hands.",
        hands,
    )
    step = step.change_format(hands_left=hands).notice("last hands", step.user, hands)
    return step.answer(closes)
