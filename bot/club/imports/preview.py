"""What an upload would add to the club, worked out before anything is changed."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bot.club import settings
from bot.club.imports import files, games, people
from bot.club.imports.games import HALF_A_DAY, KnownGames, LedgerGame
from bot.club.imports.people import Identity, Person, folded
from bot.store import clubs, imports
from bot.store.database import Sql
from bot.store.imports import NameRow
from bot.text.phrases import Refusal

MOST_NAMES = 5000
"""Pairs of an id and a nickname, in a club."""

_NAMELESS = Identity("", "")


class NewGame(NamedTuple):
    file: str
    day: date
    at: float
    digest: str
    nets: dict[int, int]
    """By the id of a name. That of a new name is negative, and a former member's 0."""
    starts: list[tuple[int, int]]

    @property
    def out_by(self) -> int:
        return sum(self.nets.values())


class Preview(NamedTuple):
    games: list[NewGame]
    people: list[Person]
    """With their totals in these games, and the links that are proposed. The biggest winner is
    first."""
    copies: int
    """Games that have been imported, or are twice in the upload."""
    other_exports: int
    """The same, but with other figures."""
    played_here: int
    multiplier: Fraction
    rounded: bool


async def of_upload(sql: Sql, server: int, name: str, data: bytes, multiplier: Fraction) -> Preview:
    read, stored = games.read(files.sheets(name, data)), await imports.names(sql, server)
    ids = {_NAMELESS: 0} | {Identity(one.player_id, one.nickname): one.id for one in stored}
    for sitting in (sitting for game in read for sitting in game.sittings):
        ids.setdefault(sitting.who, -len(ids))
    if len(ids) > MOST_NAMES:
        raise Refusal("A club can import {most} nicknames, and this has more.", most=MOST_NAMES)
    every = [*stored, *(NameRow(number, *who, 0) for who, number in ids.items() if number < 0)]
    person_of = {one.id: at for at, group in enumerate(people.groups(every)) for one in group}
    kept, skipped = await _new_games(sql, server, read, ids, person_of)
    club, new, rounded = await settings.read(sql, server), [], False
    for game in kept:
        results, inexact = game.results(multiplier)
        nets = {ids[who]: chips for who, chips in results.items()}
        starts = [(ids[who], round(at)) for who, at in game.starts]
        new.append(NewGame(game.file, club.day(game.at), game.at, game.digest, nets, starts))
        rounded |= inexact
    used = {number for game in new for number in game.nets}
    every = [one for one in every if one.id > 0 or one.id in used]
    everyone = people.among(_with_links(every, await _members(sql, server)))
    counts = skipped["copy"], skipped["other export"], skipped["played here"]
    return Preview(new, _with_totals(everyone, new), *counts, multiplier, rounded)


async def _new_games(
    sql: Sql,
    server: int,
    read: Sequence[LedgerGame],
    ids: Mapping[Identity, int],
    person_of: Mapping[int, int],
) -> tuple[list[LedgerGame], Counter[str]]:
    known, kept, skipped = KnownGames(), [], Counter[str]()
    for row in await imports.games(sql, server):
        starts = [(person_of.get(name, -1), at) for name, at in json.loads(row.starts)]
        known.add(row.digest, row.at, starts)
    span = read[0].at - 2 * HALF_A_DAY, max(game.last for game in read) + 2 * HALF_A_DAY
    own = await imports.sittings_near(sql, server, *span)
    for game in read:
        starts = [(person_of.get(ids[who], -1), at) for who, at in game.starts]
        if known.has_copy(game):
            skipped["copy"] += 1
        elif known.has_other_export(starts):
            skipped["other export"] += 1
        elif games.played_here(game, own):
            skipped["played here"] += 1
        else:
            known.add(game.digest, game.at, starts)
            kept.append(game)
    return kept, skipped


async def _members(sql: Sql, server: int) -> dict[str, set[int]]:
    """By each way that a ledger could name them."""
    found: defaultdict[str, set[int]] = defaultdict(set)
    for user, name, username in await clubs.names(sql, server):
        for key in (f"id {user}", folded(name), folded(username), folded(f"{name} ({username})")):
            found[key].add(user)
    return found


def _with_links(names: Sequence[NameRow], members: Mapping[str, set[int]]) -> list[NameRow]:
    """A person who is known keeps their link, or their lack of one. A new one is proposed as the
    member whom they match, if they match just one."""
    linked = []
    for group in people.groups(names):
        links = {one.user for one in group if one.user}
        if not links and all(one.id < 0 for one in group):
            links = set().union(*(members.get(f"id {one.player_id}", ()) for one in group))
            links = links or set().union(*(members.get(folded(one.nickname), ()) for one in group))
        by_nickname = {folded(one.nickname): one.user for one in group if one.user}
        by_id = {one.player_id: one.user for one in group if one.user and one.player_id}
        for one in group:
            nearest = (
                one.user or by_id.get(one.player_id) or by_nickname.get(folded(one.nickname), 0)
            )
            linked.append(one._replace(user=min(links) if len(links) == 1 else nearest))
    return linked


def _with_totals(everyone: Sequence[Person], new: Sequence[NewGame]) -> list[Person]:
    place_of = {name.id: place for place, one in enumerate(everyone) for name in one.names}
    nets, played = Counter[int](), Counter[int]()
    for game in new:
        for number, chips in game.nets.items():
            nets[place_of.get(number, -1)] += chips
        played.update({place_of[number] for number in game.nets if number})
    found = (Person(everyone[place].names, nets[place], count) for place, count in played.items())
    return sorted(found, key=lambda person: (-person.net, folded(person.nickname)))
