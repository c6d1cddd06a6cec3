"""What is stored changes only on purpose, and what the first release stored still loads."""

import dataclasses
import json
import shutil
from collections import defaultdict
from functools import partial

import pytest

from bot.club.default_rules import HouseRules
from bot.club.restrictions import Restrictions
from bot.club.settings import ClubSettings
from bot.club.totals import Counts, Curve
from bot.games.contract import Move
from bot.games.facts import Fact
from bot.store import codec, hands
from bot.store.compression import compress, decompress
from bot.store.database import Database
from bot.stored import KINDS, TAGS, stored
from bot.stored_json import Tagged, adapter
from bot.table.hand import Deal
from bot.table.player import Player
from bot.table.state import Table
from bot.tournament.state import Tournament
from tests.store.schema_7 import DATABASE
from tests.store.stored_forms import FILE, concrete, default, form, forms, stored_records

HOW_TO_PROCEED = """\
A stored record has changed, and databases hold its old form. A new record, or a new field with a
default, needs nothing more. For any other change, add a step to bot/store/migrations that rewrites
the old rows. Then run `python -m tests.store.stored_forms`, and commit stored_forms.json."""


def record(kind):
    return partial(codec.load, kind), codec.dump


PLAYERS, NUMBERS = tuple[Player, ...], tuple[int, ...]
COLUMNS = {
    "clubs.charter": record(ClubSettings),
    "hands.deal": record(Deal),
    "hands.facts": (
        lambda text: codec.load_facts(compress(text.encode())),
        lambda facts: decompress(codec.dump_facts(facts))[0],
    ),
    "hands.players": (adapter(PLAYERS).validate_json, adapter(PLAYERS).dump_json),
    "house_rules.rules": record(HouseRules),
    "log.detail": record(ClubSettings),
    "marks.restraints": record(Restrictions),
    "moves.move": record(Move),
    "season_ends.open_hands": (adapter(NUMBERS).validate_json, adapter(NUMBERS).dump_json),
    "tables.state": record(Table),
    "tournaments.state": record(Tournament),
    "tallies.counts": record(Counts),
    "tallies.curve": record(Curve),
}
"""Every column that holds JSON in the migrated fixture, and how it is loaded and dumped."""

ALWAYS_DEFAULT = {
    *("Awarded.half", "Ranked.low", "dealer's choice.mix", "dealer's choice.orbits"),
    *("club settings.collusion_flags", "club settings.league_best", "club settings.season_ends"),
    "club settings.language",
    *("winnings curve.highest", "winnings curve.lowest"),
    *("Laid.against", "Laid.points", "Move.against", "Scored.gain"),
    *("table.dispute", "table.name", "match.stopped_by"),
    *("match table.winners_stay", "match table.goats", "match table.arrivals"),
    *("seat.away", "seat.taken", "table.log", "table.named", "table.waits_left", "table.opener"),
    *("table.forfeited", "table.pauses", "table.split_from", "table.kicked"),
    *("table.number", "table.lobby", "table.planned", "table.threads_in", "table.tables_opened"),
    *("table.split", "seat.moving_to", "seat.chose_to_move", "seat.arrival"),
    *("tournament table.others", "tournament table.final", "structure.addon_until"),
    *("tournament.round", "tournament.shares", "tournament.cancel_asked"),
    *("entrant.rebuys", "entrant.addon", "entrant.bust", "entrant.away_since"),
    "entrant.addon_until",
    *(
        f"tournament terms.{name}"
        for name in ("name", "rebuys", "addon", "stack", "level", "prizes")
    ),
    *("seat.top_up_to", "seat.shortfall", "table.spent_banks"),
    *("tournament table.on_hold", "tournament table.blinds", "tournament table.unattended"),
}
"""The fields that no row of the fixture sets, such as those added since schema 7."""


def test_the_stored_forms_are_those_that_are_checked_in():
    assert forms() == json.loads(FILE.read_text(encoding="utf-8")), HOW_TO_PROCEED


def test_every_dataclass_within_a_stored_record_is_itself_stored():
    fields = {f"{tag}.{name}": kind for tag, one in forms().items() for name, kind in one.items()}
    assert {name: kind for name, kind in fields.items() if "NOT STORED" in kind} == {}


def test_every_kind_of_fact_is_stored():
    assert concrete(Fact) - set(TAGS) == set()


@pytest.fixture
def stored_for_now():
    before = set(KINDS)
    yield stored
    for tag in set(KINDS) - before:
        del TAGS[KINDS.pop(tag)]


def test_a_dataclass_that_is_not_stored_is_found_at_any_depth(stored_for_now):
    @dataclasses.dataclass
    class Inner:
        pass

    @stored_for_now("outer")
    class Outer:
        plain: dict[str, tuple[Inner | None, ...]]
        tagged: tuple[Tagged[Move | Inner], ...]

    assert all("NOT STORED" in kind for kind in form(Outer).values())


def test_two_records_cannot_have_one_tag():
    with pytest.raises(TypeError, match="Other and Move have one tag"):
        stored(TAGS[Move])(type("Other", (), {}))
    assert KINDS[TAGS[Move]] is Move


def test_every_stored_record_refuses_a_field_that_it_does_not_know():
    for kind in stored_records().values():
        with pytest.raises(ValueError, match=r"stray\n +Unexpected keyword"):
            codec.load(kind, '{"stray": 1}')


def test_a_fact_is_stored_under_its_tag_whatever_its_class_is_called(stored_for_now):
    @stored_for_now("sneezed")
    class Renamed(Fact):
        seat: int

    text = b'{"order":["sneezed"],"sneezed":[{"seat":2}]}'
    assert decompress(codec.dump_facts((Renamed(2),))) == (text, b"")
    assert codec.load_facts(compress(text)) == (Renamed(2),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"order": ["Sneezed"], "Sneezed": [{}]}', "Sneezed"),
        ('{"order": ["Mucked"], "Mucked": [{"seat": 0, "stray": 1}]}', "stray"),
        (f'{{"order": ["{TAGS[Counts]}"], "{TAGS[Counts]}": [{{}}]}}', TAGS[Counts]),
        ('{"order": ["Mucked"], "Knocked": [{"seat": 0}]}', "do not match their order"),
        ('{"order": [], "Mucked": [{"seat": 0}]}', "do not match their order"),
        ("7", "should be an object"),
    ],
)
def test_facts_that_are_not_todays_are_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        codec.load_facts(compress(text.encode()))


@pytest.fixture
async def rows(tmp_path):
    """The JSON in the first release's database once it has been migrated, by column."""
    database, found = Database(shutil.copyfile(DATABASE, tmp_path / "club.db")), {}
    await database.open()
    for table, column in await database.reader.rows(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table'"
    ):
        texts = await database.reader.rows(
            f"""SELECT "{column}" FROM {table} WHERE "{column}" GLOB '[[{{]*'"""
        )
        if texts:
            found[f"{table}.{column}"] = [text for (text,) in texts]
    # A blob is compressed or encrypted, and may start like JSON by chance.
    finished = await database.reader.rows("SELECT deal, facts FROM hands WHERE status = 'finished'")
    for column, blobs in zip(("deal", "facts"), zip(*finished, strict=True), strict=True):
        found[f"hands.{column}"] = [decompress(blob)[0].decode() for blob in blobs]
    found["moves.move"] = []
    for hand in await database.reader.rows(
        "SELECT server, number FROM hands WHERE status = 'open'"
    ):
        _, moves = await hands.read_open(database.reader, database.key, *hand)
        found["moves.move"] += map(codec.dump, moves)
    await database.close()
    return found


def losses(saved, again, path):
    """Where the second lacks what the first has. It may have more, from fields' defaults."""
    if isinstance(saved, dict) and isinstance(again, dict) and saved.keys() <= again.keys():
        for key in saved:
            yield from losses(saved[key], again[key], f"{path}.{key}")
    elif isinstance(saved, list) and isinstance(again, list) and len(saved) == len(again):
        for one, other in zip(saved, again, strict=True):
            yield from losses(one, other, f"{path}[]")
    elif saved != again:
        yield f"{path} was {saved!r}, and is {again!r}"


def test_every_row_of_the_first_release_loads_as_todays_record_with_nothing_lost(rows):
    assert rows.keys() == COLUMNS.keys()
    for column, (load, dump) in COLUMNS.items():
        for text in rows[column]:
            assert list(losses(json.loads(text), json.loads(dump(load(text))), column)) == []


def records_within(value):
    if dataclasses.is_dataclass(value):
        yield value
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from records_within(part)


def test_the_migration_leaves_no_field_to_fall_back_on_its_default(rows):
    """A step that dropped a field would pass the test above, which sees only what it left."""
    is_set = defaultdict(bool)
    for column, (load, _) in COLUMNS.items():
        for one in records_within([load(text) for text in rows[column]]):
            for field in dataclasses.fields(one) if type(one) in TAGS else ():
                name = f"{TAGS[type(one)]}.{field.name}"
                is_set[name] |= getattr(one, field.name) != default(field)
    unset = {name for name in is_set if not is_set[name]}
    assert unset <= ALWAYS_DEFAULT, f"Did the first release never set {unset - ALWAYS_DEFAULT}?"
