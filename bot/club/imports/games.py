"""The games in some ledgers, and whether two are the same game."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from hashlib import sha256
from math import floor
from typing import NamedTuple

from bot.club.imports import cells
from bot.club.imports.cells import BadCell
from bot.club.imports.files import LedgerRow, LedgerSheet
from bot.club.imports.people import Identity
from bot.text.amounts import MOST_CHIPS
from bot.text.names import printable
from bot.text.phrases import Refusal, phrase

MINUTE = 60
"""A spreadsheet may drop the seconds, so times this close are the same."""
HALF_A_DAY = 12 * 3600

_LONGEST_NAME = 64
_GUARD = re.compile(r"(?:^|(?<=[,;]))'(?=[\"' ]*[-=+@＝＋－＠])")
"""A recap puts it before what a spreadsheet would run."""


class LedgerSitting(NamedTuple):
    who: Identity
    began_at: float | None
    buy_in: Fraction
    net: Fraction


class LedgerGame(NamedTuple):
    file: str
    at: float
    exact: bool
    """Its times have a time of day."""
    last: float
    sittings: Sequence[LedgerSitting]

    @property
    def digest(self) -> str:
        """Of what no spreadsheet changes. It holds no name, so it outlasts a deletion."""
        amounts = sorted(f"{one.buy_in} {one.net}" for one in self.sittings)
        return sha256(",".join(amounts).encode()).hexdigest()[:32]

    @property
    def starts(self) -> list[tuple[Identity, float]]:
        return [(one.who, one.began_at) for one in self.sittings if one.began_at and self.exact]

    def results(self, multiplier: Fraction) -> tuple[dict[Identity, int], bool]:
        """In whole chips with the same sum, and whether that took rounding."""
        nets: defaultdict[Identity, Fraction] = defaultdict(Fraction)
        for one in self.sittings:
            nets[one.who] += one.net
        exact = {who: net * multiplier for who, net in sorted(nets.items())}
        if sum(map(abs, exact.values())) > MOST_CHIPS:
            raise Refusal(
                "The amounts in {file} come to over {most}.", file=self.file, most=MOST_CHIPS
            )
        chips = {who: floor(net) for who, net in exact.items()}
        spare = round(sum(exact.values())) - sum(chips.values())
        for who in sorted(exact, key=lambda who: chips[who] - exact[who])[:spare]:
            chips[who] += 1
        return chips, chips != exact


def read(sheets: Sequence[LedgerSheet]) -> list[LedgerGame]:
    """The oldest first. Of two exports of one game, the later comes first."""
    dates = [[cell for row in sheet.rows for cell in (row.start, row.end)] for sheet in sheets]
    usual, games = cells.day_first(dates), []
    for sheet, own in zip(sheets, dates, strict=True):
        day_first = cells.day_first([own])
        try:
            games.append(_game(sheet, own, usual if day_first is None else day_first))
        except BadCell as bad:
            where = {"file": sheet.file, "line": sheet.rows[bad.place // 2].line}
            raise Refusal("{file}, row {line:d}: {cause}", cause=bad.cause, **where) from None
    return sorted(games, key=lambda game: (game.at // MINUTE, -game.last, -len(game.sittings)))


class KnownGames:
    """Tells a game that has been seen before, however it was saved, and even if it was exported
    before its end."""

    def __init__(self) -> None:
        self._by_digest: defaultdict[str, list[tuple[float, bool]]] = defaultdict(list)
        self._by_minute: defaultdict[tuple[int, float], list[tuple[float, int]]] = defaultdict(list)
        self._sizes: list[int] = []

    def add(self, digest: str, at: float, starts: Sequence[tuple[int, float]]) -> None:
        """`starts` have a number for each person."""
        self._by_digest[digest].append((at, bool(starts)))
        for person, began_at in set(starts):
            self._by_minute[person, began_at // MINUTE].append((began_at, len(self._sizes)))
        self._sizes.append(len(set(starts)))

    def has_copy(self, game: LedgerGame) -> bool:
        return any(
            abs(at - game.at) <= (MINUTE if exact and game.exact else HALF_A_DAY)
            for at, exact in self._by_digest[game.digest]
        )

    def has_other_export(self, starts: Sequence[tuple[int, float]]) -> bool:
        """Most of the sittings of the shorter one are in both."""
        own = set(starts)
        shared = Counter(game for start in own for game in set(self._games_with(*start)))
        return any(2 * count > min(len(own), self._sizes[game]) for game, count in shared.items())

    def _games_with(self, person: int, began_at: float) -> Iterator[int]:
        for minute in (began_at // MINUTE + step for step in (-1, 0, 1)):
            near = self._by_minute.get((person, minute), ())
            yield from (game for at, game in near if abs(at - began_at) <= MINUTE)


def played_here(game: LedgerGame, own: Sequence[tuple[int, float, int, int]]) -> bool:
    """Whether it is a recap of the club's own sittings, which are a user, a start, a buy-in and a
    net each, in order of time."""
    slack = MINUTE if game.exact else HALF_A_DAY

    def near(at: float) -> Iterable[tuple[int, float, int, int]]:
        first, last = (bisect_left(own, at + by, key=lambda row: row[1]) for by in (-slack, slack))
        return own[first:last]

    found = sum(
        any(
            str(user) == one.who.player_id or (buy_in == one.buy_in and net == one.net)
            for user, _, buy_in, net in near(one.began_at)
        )
        for one in game.sittings
        if one.began_at
    )
    return 2 * found > len(game.sittings)


def _game(sheet: LedgerSheet, dates: Sequence[str], day_first: bool | None) -> LedgerGame:
    rows, times = sheet.rows, cells.times(dates, day_first)
    for place, row in enumerate(rows):
        if not row.net:
            raise BadCell(2 * place, phrase("The net is missing."))
        if not (_printed(row.nickname) or _printed(cells.player_id(row.player_id))):
            raise BadCell(2 * place, phrase("The player's nickname is missing."))
    amounts = cells.amounts([cell for row in rows for cell in (row.buy_in, row.net)])
    if not any(times):
        raise Refusal("{file} has no dates, so I can't tell when it was played.", file=sheet.file)
    exact = any(at % 86400 for at in times if at)
    # A date alone stands for its noon, which is on the same day in most zones.
    times = [at and at + (0 if exact else HALF_A_DAY) for at in times]
    known = [at for at in times if at]
    columns = map(_who, rows), times[::2], amounts[::2], amounts[1::2]
    return LedgerGame(sheet.file, min(known), exact, max(known), [*map(LedgerSitting, *columns)])


def _who(row: LedgerRow) -> Identity:
    """A recap's former member has asked to be forgotten, and so stays nameless."""
    player_id = _printed(cells.player_id(row.player_id))
    if re.fullmatch(r"former-\d+", player_id, re.IGNORECASE):
        return Identity("", "")
    return Identity(player_id, _printed(_GUARD.sub("", row.nickname)) or player_id)


def _printed(cell: str) -> str:
    return printable(cell[: 4 * _LONGEST_NAME])[:_LONGEST_NAME]
