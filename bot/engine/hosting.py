"""What a host may do with the table. Admins may do all of it."""

from dataclasses import dataclass, replace

from bot.engine import seating, wagers, waiting
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.games.refusal import Refusal

_MOST_LAST_HANDS = 100


@dataclass(frozen=True, slots=True)
class Asker:
    player: Player
    admin: bool = False
    suspended: bool = False

    def may_host(self, host: Player | None) -> bool:
        """A table whose host has left with everyone else is anyone's."""
        return self.admin or (host.id == self.player.id if host else not self.suspended)


def start(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "start the game")
    if table.phase == "paused":
        return resume(table, asker)
    if not table.betting:
        raise Refusal("A match begins when everyone in it has tapped Ready.")
    if table.phase != "waiting":
        raise Refusal("The game has already started. Hands are dealt whenever two are ready.")
    ready = [seat for seat in table.seats if table.ready(seat)]
    if len(ready) < 2:
        more = "add a computer" if table.practice else "ask a friend to tap Join"
        raise Refusal(
            f"A game needs two players, and {len(ready) or 'nobody'} is ready. First {more}."
        )
    if all(seat.player.computer for seat in ready):
        raise Refusal("Computers don't play by themselves. Tap Join first.")
    return replace(table, phase="running"), "Shuffle up and deal."


def pause(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "pause the game")
    if table.phase != "running":
        raise Refusal(f"Only a running game can be paused, and this table is {table.phase}.")
    table = replace(table, phase="paused").telling(f"{asker.player.name} pauses the game.")
    return table, (
        "Paused: the clock is stopped, and no hand is dealt until /table resume. A"
        " table that nobody touches for a day closes and pays out."
    )


def resume(table: Table, asker: Asker) -> Answered:
    # A host who is losing cannot sit on a paused match.
    staked = table.wagered or table.tournament
    if not (staked and table.phase == "paused" and asker.player.id in table.wagers):
        require_host(table, asker, "resume the game")
    if table.splitting:
        table = replace(table, splitting="").telling(f"{asker.player.name} calls off the split.")
        if table.phase != "paused":
            return table, "The split is off."
    if table.hands_left and table.phase != "paused":
        sentence = f"{asker.player.name} takes back the last hands."
        return replace(table, hands_left=0).telling(sentence), "The game goes on."
    if table.phase not in ("paused", "closing"):
        raise Refusal("The game isn't paused.")
    table = replace(table, phase="running").telling(f"{asker.player.name} resumes the game.")
    return table, "The game goes on."


def close(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "close the table")
    if not table.in_hand and not table.wagered:
        return shut(table, f"{asker.player.name} closes the table."), "The table is closed."
    # A wager is won or lost by play, and not by whoever can close the table.
    last = "match" if table.wagered else "hand"
    if table.phase == "closing":
        raise Refusal(f"The table is already closing, as soon as this {last} ends.")
    table = replace(table, phase="closing").telling(f"{asker.player.name} calls the last {last}.")
    return (
        table,
        f"The table closes and pays out when this {last} ends. /table resume takes that back.",
    )


def close_after(table: Table, asker: Asker, hands: int) -> Answered:
    require_host(table, asker, "call the last hands")
    if not table.betting:
        raise Refusal("A match isn't counted in hands. Use /table close by itself.")
    if not 1 <= hands <= _MOST_LAST_HANDS:
        raise Refusal(f"The last hands can be 1 to {_MOST_LAST_HANDS}.")
    phase = "running" if table.phase == "closing" else table.phase
    more = f"{hands} more hand{'s' * (hands > 1)}"
    table = replace(table, hands_left=hands, phase=phase).telling(
        f"{asker.player.name} calls {more}."
    )
    return table, f"The table closes after {more}. /table resume takes that back."


def shut(table: Table, why: str, keep: int = 0) -> Table:
    """Pay everyone out. The closing message keeps so much of the latest news."""
    news = (*table.news[len(table.news) - min(keep, len(table.news)) :], why)
    table = replace(wagers.call_off(table), phase="closed", news=news, waiting=())
    for seat in table.seats:
        table = seating.cash_out(table, seat.player.id)
    return table


def kick(table: Table, asker: Asker, member: Player) -> Answered:
    """They play out their hand first, so that a kick can never win a pot."""
    require_host(table, asker, "take a player off the table")
    seat = table.find(member.id)
    if waiting.place(table, member.id) is not None:
        return waiting.drop(table, member.id), f"{member.name} is off the waiting list."
    if seat is None:
        raise Refusal(f"{member.name} isn't seated at this table.")
    if table.wagered and member.id in table.wagers and not seat.away:
        raise Refusal(f"{member.name} has a wager in this match, and may play it to its end.")
    if seat.in_hand:
        table = table.with_seat(member.id, leaving=seat.leaving or "kicked")
        return table, f"{member.marked} plays out this hand, and is then cashed out."
    return seating.cash_out(table, member.id, "is taken off"), f"{member.marked} is cashed out."


def hand_over(table: Table, asker: Asker, member: Player) -> Answered:
    require_host(table, asker, "choose a new host")
    if table.find(member.id) is None:
        raise Refusal(f"{member.name} isn't seated at this table. Choose one of its players.")
    sentence = f"{member.name} is now the host."
    return replace(table, host=member).telling(sentence), sentence


def require_host(table: Table, asker: Asker, to: str) -> None:
    if not asker.may_host(table.host):
        who = (
            f"the host, {table.host.name}, or an admin"
            if table.host
            else "a member in good standing"
        )
        raise Refusal(f"Only {who} can {to}. Ask one of them.")
