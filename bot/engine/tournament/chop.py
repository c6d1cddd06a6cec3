"""Ending a tournament by a deal: the prizes shared by ICM, if all who are left accept."""

from dataclasses import replace
from zlib import crc32

from bot.engine.table import Answered, Table
from bot.engine.tournament import entries, play
from bot.text.refusal import Refusal, listed
from bot.tournament.prizes import icm


def shares(table: Table) -> dict[int, int]:
    """By user. There are none until the hand is over, since they follow the stacks."""
    return {} if entries.of(table).chop is None or table.in_hand else by_icm(table)


def by_icm(table: Table) -> dict[int, int]:
    prizes = entries.of(table).prizes[: len(table.seats)]
    chips = icm([seat.stack for seat in table.seats], prizes)
    return {seat.player.id: share for seat, share in zip(table.seats, chips, strict=True)}


def fingerprint(table: Table) -> int:
    """So that nobody is held to shares which they did not see."""
    return crc32(repr(shares(table)).encode())


def offer(table: Table, user: int) -> Answered:
    """It holds up the game, so a player may offer once a level."""
    tournament, seat = entries.of(table), table.find(user)
    if seat is None or tournament.structure is None or len(table.seats) < 2:
        raise Refusal("Only someone who is still in a tournament under way can offer a deal.")
    if tournament.chop is None:
        made = user, play.moment(table).number
        if made in tournament.offers:
            raise Refusal("You've already offered a deal in this level. Try again in the next.")
        tournament = replace(tournament, chop=(), offers=(*tournament.offers, made))
        table = replace(table, tournament=tournament).telling(f"{seat.player.name} offers a deal.")
    return table, "The shares are worked out when this hand ends." * table.in_hand


def answer(table: Table, user: int, seen: int, accepts: bool) -> Answered:
    tournament, seat = entries.of(table), table.find(user)
    if seat is None:
        raise Refusal("Only those who are still in have a say in a deal.")
    if tournament.chop is None or table.in_hand or seen != fingerprint(table):
        raise Refusal("That deal is no longer on offer. /tournament chop offers a new one.")
    if not accepts:
        return call_off(table, f"{seat.player.name} would rather play on."), "The game goes on."
    accepted = tuple(dict.fromkeys((*tournament.chop, user)))
    table = replace(table, tournament=replace(tournament, chop=accepted))
    if names := [other.player.name for other in table.people if other.player.id not in accepted]:
        return table, f"You accept. It takes {listed(names)} too."
    return play.finish(
        table, "All agree to the deal.", shares(table)
    ), "All agree, and the prizes are paid."


def call_off(table: Table, why: str) -> Table:
    return replace(table, tournament=replace(entries.of(table), chop=None)).telling(why)
