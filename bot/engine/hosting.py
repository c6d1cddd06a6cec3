"""What a host may do with the table. Admins may do all of it."""

from dataclasses import dataclass, replace

from bot.engine import seating, wagers, waiting
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.text.refusal import Refusal

_MOST_LAST_HANDS = 100
_MOST_PAUSES = 3
"""In one hand, or a losing host could put it off for ever."""


@dataclass(frozen=True, slots=True)
class Asker:
    player: Player
    admin: bool = False
    suspended: bool = False
    stands_in: bool = False
    """They are seated, and the host, who never sat, has gone."""

    def may_host(self, host: Player | None) -> bool:
        """A table whose host has left with everyone else is anyone's."""
        return self.admin or (host.id == self.player.id if host else not self.suspended)


def start(table: Table, asker: Asker) -> Answered:
    if table.phase == "paused":
        return resume(table, asker)
    require_host_or_stand_in(table, asker, "start the game")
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
    if table.in_hand and table.pauses >= _MOST_PAUSES:
        raise Refusal(f"This hand has been paused {_MOST_PAUSES} times, so it must be played out.")
    table = replace(table, phase="paused", pauses=table.pauses + int(table.in_hand))
    until = (
        "anyone who is dealt in resumes. In the middle of a hand, a pause also ends by itself"
        if table.in_hand
        else "you use /table resume. A table that nobody touches for a day closes and pays out"
    )
    return table.telling(f"{asker.player.name} pauses the game."), (
        f"Paused: the clock is stopped, and no hand is dealt until {until}."
    )


def end_pause(table: Table) -> Table:
    return replace(table, phase="running").telling("The pause is over, and the hand goes on.")


def resume(table: Table, asker: Asker) -> Answered:
    # A host who is losing cannot sit on a paused hand, match or tournament.
    user, seat = asker.player.id, table.find(asker.player.id)
    staked = (table.wagered or table.tournament) and user in table.wagers
    if table.phase == "paused" and (staked or asker.stands_in or (seat and seat.in_hand)):
        if not asker.may_host(table.host):
            return _resumed(table, asker)
    elif table.phase == "paused" and table.in_hand and not asker.may_host(table.host):
        raise Refusal("Only someone who is dealt in, the host or an admin can resume the game.")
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
    return _resumed(table, asker)


def _resumed(table: Table, asker: Asker) -> Answered:
    table = replace(table, phase="running").telling(f"{asker.player.name} resumes the game.")
    return table, "The game goes on."


def close(table: Table, asker: Asker) -> Answered:
    require_host_or_stand_in(table, asker, "close the table")
    if not table.in_hand and not table.wagered:
        return shut(table, f"{asker.player.name} closes the table."), "The table is closed."
    # A wager is won or lost by play, and not by whoever can close the table.
    last = "match" if table.wagered else "hand"
    if table.phase == "closing":
        raise Refusal(f"The table is already closing, as soon as this {last} ends.")
    table = replace(table, phase="closing").telling(f"{asker.player.name} calls the last {last}.")
    undo = " /table resume takes that back." if asker.may_host(table.host) else ""
    return table, f"The table closes and pays out when this {last} ends.{undo}"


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
    table = replace(table, opener="", kicked=(), waits_left={})
    for seat in table.seats:
        table = seating.cash_out(table, seat.player.id)
    return table


def kick(table: Table, asker: Asker, member: Player) -> Answered:
    """They play out their hand first, so that a kick can never win a pot."""
    require_host(table, asker, "take a player off the table")
    seat, out = table.find(member.id), keep_out(table, asker, member)
    back = " /table allow lets them back." if out is not table else ""
    if waiting.place(table, member.id) is not None:
        return waiting.drop(out, member.id), f"{member.name} is off the waiting list.{back}"
    if seat is None:
        raise Refusal(f"{member.name} isn't seated at this table.")
    name = seat.player.marked
    if table.wagered and member.id in table.wagers and not seat.away:
        raise Refusal(f"{name} has a wager in this match, and may play it to its end.")
    if seat.in_hand:
        # Someone who was leaving anyway still has their hand folded, and cannot now stay.
        out = out.with_seat(member.id, leaving=seat.leaving or "kicked")
        return out, f"{name} plays out this hand, and is then cashed out.{back}"
    return seating.cash_out(out, member.id, "is taken off"), f"{name} is cashed out.{back}"


def keep_out(table: Table, asker: Asker, member: Player) -> Table:
    if member.computer or member.id == asker.player.id:
        return table
    return replace(table, kicked=tuple(dict.fromkeys((*table.kicked, table.mark(member.id)))))


def allow(table: Table, asker: Asker, member: Player) -> Answered:
    require_host(table, asker, "let a player back")
    mark, seat = table.mark(member.id), table.find(member.id)
    if mark not in table.kicked:
        raise Refusal(f"{member.name} hasn't been taken off this table.")
    table = replace(table, kicked=tuple(other for other in table.kicked if other != mark))
    if seat and seat.leaving == "kicked":
        return table.with_seat(member.id, leaving=""), f"{seat.player.name} keeps their seat."
    return table, f"{member.name} can join this table again."


def hand_over(table: Table, asker: Asker, member: Player) -> Answered:
    require_host(table, asker, "choose a new host")
    seat = table.find(member.id)
    if seat is None:
        raise Refusal(f"{member.name} isn't seated at this table. Choose one of its players.")
    sentence = f"{seat.player.name} is now the host."
    return replace(table, host=seat.player).telling(sentence), sentence


def require_host(table: Table, asker: Asker, to: str, besides: str = "") -> None:
    if not asker.may_host(table.host):
        who = (
            f"the host, {table.host.name}, or an admin"
            if table.host
            else "a member in good standing"
        )
        raise Refusal(f"Only {who} can {to}. Ask one of them.{besides}")


def require_host_or_stand_in(table: Table, asker: Asker, to: str) -> None:
    if asker.stands_in:
        return
    event = table.tournament
    unseated = table.host and not table.find(table.host.id) and table.find(asker.player.id)
    in_time = unseated and not (event and (event.structure or event.terms.starts_at))
    later = " If the host stays away for ten minutes, you can do it yourself." if in_time else ""
    require_host(table, asker, to, later)
