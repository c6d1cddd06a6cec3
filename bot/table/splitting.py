"""Drawing everyone into several tables, which makes a night of them, and opening one more."""

from collections.abc import Sequence
from math import ceil

from bot.games.catalog import GAMES
from bot.games.house_rules import USUAL_CLOCK, in_force
from bot.games.mixes import least_seats, most_seats
from bot.table import group as groups
from bot.table import hosting, recent_joins, seats, settings, table_moves, waitlist
from bot.table.commands import AddTable, AdvisedRefusal, CallSplit, SetGame
from bot.table.events import Notice, Seated
from bot.table.formats import wagers
from bot.table.formats.cash import hands_left
from bot.table.formats.state import CashTable, MatchTable
from bot.table.group import Group
from bot.table.player import Player
from bot.table.state import Split, Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, sentences

_FEWEST_AT_A_TABLE = 4


def count_tables(tables: Sequence[Table], game: str) -> int:
    """How many a split would make, or why there can be none."""
    first, everyone = tables[0], _everyone(tables)
    if first.in_tournament:
        raise Refusal("A tournament opens and closes its tables by itself.")
    kept = first.mix if first.mix and game == first.game else game
    count = ceil(len(everyone) / min(first.size, most_seats(kept, first.rules)))
    if count < 2:
        fits = phrase("Everyone here fits at one {game} table.", game=GAMES[game].name)
        if game != first.game:
            raise AdvisedRefusal(fits, first.id, SetGame(game, {}))
        raise Refusal(sentences(fits, phrase("Others can tap Join first.")))
    settings.require_chairs(first, game)
    # Where every seat must be filled, those left over wait for one.
    if (least := least_seats(game)) > 2 and (count := len(everyone) // least) < 2:
        values = {"game": GAMES[game].name, "n": 2 * least, "here": len(everyone)}
        raise Refusal("Two tables of {game} need {n} players, and {here} are here.", **values)
    if sum(not player.computer for player in everyone) < count:
        raise Refusal("That makes {tables} tables, and each needs a person.", tables=count)
    if any(table.match for table in tables):
        raise Refusal("A match is being played. Finish or abandon it first.")
    return count


def wants_a_table(tables: Sequence[Table]) -> bool:
    """Somebody has no seat, and with one table more there would be four at each."""
    if any(t.in_tournament or t.splitting or t.phase in ("paused", "closing") for t in tables):
        return False
    if any(map(hands_left, tables)):
        return False
    if len(tables) == 1 and tables[0].match and not tables[0].number:
        return False
    everyone = _everyone(tables)
    people = sum(not player.computer for player in everyone)
    seatless = len(everyone) > sum(table.capacity for table in tables)
    return seatless and people >= _FEWEST_AT_A_TABLE * (len(tables) + 1)


def call(group: Group, command: CallSplit) -> Group:
    """No hand is dealt from now on. The split itself waits until threads have a place."""
    hosting.require_host(group.here, phrase("split the table"))
    count_tables(group.tables, command.game)
    return _call(group, command)


def call_off(group: Group) -> Group:
    return group.with_each(lambda step: step.change(splitting="", split=None))


def carry_out(group: Group) -> Group:
    """Once no table is in a hand. Stacks go along to a game that has them."""
    home, old = group.home.table, group.tables
    if (split := home.split) is None or group.in_hand or not old:
        return group
    game = home.game if split.usual_rules is None else home.splitting
    try:
        count = count_tables(old, game)
    except Refusal:
        return call_off(group).with_each(lambda step: step.notice("no split"))
    group = group.with_each(wagers.call_off)
    group = group.with_step(_set_up(group.home, game, split))
    # A pause, or the call of the last hands, holds at the new tables too.
    kept: dict[str, object] = {"phase": "paused"} if any(t.phase == "paused" for t in old) else {}
    if (left := max(map(hands_left, old))) and GAMES[game].betting:
        kept["format"] = CashTable(left)
    order = sorted(groups.drawn(_everyone(old), group.request.rng), key=lambda one: one.computer)
    for first in range(count):
        thread = split.threads[first] if first < len(split.threads) else 0
        group, number = groups.open_table(group, channel=thread, **kept)
        for player in order[first::count]:
            group = _bring(group, player, number)
    for table in (table for table in old if table.number):
        emptied = group.numbered(table.number).change(splitting="", split=None)
        group = group.with_step(hosting.shut(emptied, Notice("split", number=count)))
    lobby = groups.make_lobby(group.home).with_log(())
    return group.with_step(lobby.notice("split", number=count))


def add_table(group: Group, command: AddTable) -> Group:
    hosting.require_host(group.here, phrase("open another table"))
    if not wants_a_table(group.tables):
        raise Refusal(
            "Another table is for when someone is waiting, and each table would have four people."
        )
    return open_another(group, command)


def open_another(group: Group, command: AddTable) -> Group:
    """A lone table is split. In a night, those who wait take the new table, and others are drawn
    from the longest tables to even it up."""
    home, old = group.home.table, group.tables
    if not home.lobby:
        return _call(group, CallSplit(home.game, command.threads_in, command.threads))
    group, number = groups.open_table(group, channel=next(iter(command.threads), 0))
    coming = [player for table in old for player in table.waiting][: home.capacity]
    for player in coming:
        group = _bring(group, player, number)
    free = {
        table.number: groups.drawn([s for s in table.seats if not s.leaving], group.request.rng)
        for table in old
        if not table.match
    }
    for count in range(len(coming), home.capacity):
        longest = max(free.values(), key=len, default=[])
        if len(longest) < count + 2:
            break
        group = table_moves.order(group, longest.pop().player.id, number, by_choice=False)
    return group.with_step(group.home.notice("table opened", number=number))


def _set_up(step: Step, game: str, split: Split) -> Step:
    """The home, as the pattern for new tables. They keep its rules and clock. For another game, the
    server's usual ones fill in what it never chose."""
    home = step.table
    stay = isinstance(home.format, MatchTable) and home.format.winners_stay
    step = step.change(format=CashTable() if GAMES[game].betting else MatchTable(winners_stay=stay))
    if split.usual_rules is None:
        return step.change(phase="running")
    rules = dict(home.rules)
    if rules.get("limit") == in_force(GAMES[home.game].house_rules, {}).get("limit"):
        rules.pop("limit", None)
    clock = split.usual_clock if home.clock == USUAL_CLOCK else home.clock
    step = step.change(game=game, rules={**split.usual_rules, **rules}, clock=clock)
    return step.change(phase="running", choice=None)


def _call(group: Group, command: CallSplit) -> Group:
    game = command.game
    usual = None if game == group.home.table.game else command.usual_rules
    group = group.with_each(lambda step: step.change(splitting=game))
    if not command.threads_in:
        return group
    split = Split(command.threads, usual, command.usual_clock)
    group = group.with_step(group.home.change(split=split, threads_in=command.threads_in))
    # Otherwise the last hand's result stays in view for the usual time.
    return carry_out(group) if group.home.table.hand is None else group


def _bring(group: Group, player: Player, number: int) -> Group:
    """Those on a waiting list get seats too, and buy in once they are there. A recent Join becomes
    an order, which the same commit fills as far as their bankroll and limits then allow."""
    user, target = player.id, group.numbered(number).table
    source, chair = group.seating(user), len(target.seats)
    has_room = chair < target.capacity
    if source and target.betting and has_room:
        return groups.move(group, user, number, chair, "in", quietly=True)
    kept = source.table.seat(user) if source else None
    if source:
        group = group.with_step(seats.pay_out(source, user))
    group = group.with_step(*table_moves.off_waiting_lists(group, user))
    if not has_room:
        return group.with_step(waitlist.add(group.numbered(number), player))
    step = seats.sit_down(group.numbered(number), player, 0).emit(Seated(user, 0))
    if kept:
        step = step.change_seat(user, away=kept.away, tops_up=kept.tops_up, bank=kept.bank)
    else:
        step = step.change_seat(user, top_up_to=recent_joins.chips_for(step.request, target, user))
    return group.with_step(step)


def _everyone(tables: Sequence[Table]) -> list[Player]:
    seated = [seat.player for table in tables for seat in table.seats]
    return [*seated, *(player for table in tables for player in table.waiting)]
