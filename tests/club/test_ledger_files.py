"""A ledger reads the same however it was saved, or is refused with the cause."""

import re
import struct
import subprocess
import sys
import zipfile
from datetime import datetime
from fractions import Fraction

import pytest

from bot.club.imports import files, games
from bot.club.imports.games import KnownGames
from bot.text.amounts import read_factor
from bot.text.phrases import Refusal
from tests.ledgers import HEADER, ledger, zipped

CLEAN = ledger(("Zoë 👩‍💻", "aB3-x", 12500), ("Пётр", "Qq_9", -10000), ("O'Neil, Jr", "zz1", -2500))
NETS = {"Zoë 👩‍💻": 12500, "Пётр": -10000, "O'Neil, Jr": -2500}
TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
AMOUNT = re.compile(r"(?<=[,;])-?\d+(?=[,;\n])")


def read(data):
    return games.read(files.sheets("ledger.csv", data.encode() if isinstance(data, str) else data))


def nets(game, multiplier=1):
    return {who.nickname: chips for who, chips in game.results(Fraction(multiplier))[0].items()}


def dated(form, text=CLEAN):
    return TIME.sub(lambda found: f'"{datetime.fromisoformat(found[0]):{form}}"', text)


def separated(mark):
    return re.sub(",(?! Jr)", mark, CLEAN)


def day_numbers(found):
    return f"{datetime.fromisoformat(found[0]).timestamp() / 86400 + 25569:.6f}"


SAVED = {
    "semicolons": separated(";"),
    "tabs, in UTF-16": separated("\t").encode("utf-16"),
    "a byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "another case": CLEAN.replace(HEADER, HEADER.replace("_", " ").title()),
    "a title, empty rows and a total": f"sep=,\nFriday\n\n{CLEAN},,,,,,,\n\nTotal,,,,9,,,0\n",
    "US dates": dated("%m/%d/%Y %I:%M %p"),
    "European dates": dated("%d.%m.%y %H:%M"),
    "dates in words": dated("%a, %d %b %Y %H:%M:%S"),
    "dates alone": dated("%d/%m/%Y"),
    "day numbers": TIME.sub(day_numbers, CLEAN),
    "thousands": AMOUNT.sub(lambda found: f'"${int(found[0]):,.2f}"', CLEAN),
    "European thousands": AMOUNT.sub(lambda m: f"{int(m[0]):,}".replace(",", "."), separated(";")),
    "brackets": re.sub(r",-(\d+)", r",(\1)", CLEAN),
    "a minus sign": CLEAN.replace(",-", ",\N{MINUS SIGN}"),
    "rows sorted": "\n".join([HEADER, *reversed(CLEAN.splitlines()[1:])]),
    "one more column": CLEAN.replace("\n", ",0\n").replace("net,0", "net,nit_escrow"),
    "a Mac's zip": zipped({"a/x.CSV": CLEAN, "__MACOSX/a/._x.CSV": b"\0\5", "notes.txt": "hi"}),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_ledger_is_the_same_game_however_it_was_saved(how):
    (clean,), (game,), known = read(CLEAN), read(SAVED[how]), KnownGames()
    assert nets(game) == NETS
    known.add(clean.digest, clean.at, [(1, clean.at)])
    assert known.has_copy(game)
    assert not known.has_copy(read(CLEAN.replace("-10-20", "-10-27"))[0])


EARLY = CLEAN.replace("-10-20", "-10-03")
REFUSED = {
    "could be 10 March or 3 October": dated("%d/%m/%Y %H:%M", EARLY),
    "row 3: I can't read “lots” as an amount": CLEAN.replace("-10000", "lots"),
    "row 2: I can't read “19:03” as a date": TIME.sub("19:03", CLEAN),
    "row 4: The net is missing": CLEAN.replace("-2500", ""),
    "has no dates": TIME.sub("", CLEAN),
    "no column for net": CLEAN.replace(",net", ",result"),
    "choose Ledger": 'entry,at,order\n"-- starting hand #1 --",2023-10-20T19:03:27.120Z,1\n',
    "no column named player_nickname": b"",
    "no ledger with any players": HEADER,
    "CSV UTF-8": CLEAN.encode("cp1251", "ignore"),
    "Save it as CSV": zipped({"xl/workbook.xml": ""}),
    "zip file is damaged": zipped({"x.csv": CLEAN})[:-30],
    "unusual packing": zipped({"x.csv": CLEAN}, zipfile.ZIP_BZIP2),
    "1,000 games": CLEAN * 1001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_for_certain_is_refused_with_the_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


def test_another_ledger_of_the_upload_or_a_midnight_shows_which_is_the_day():
    form, (third,) = "%d/%m/%Y %H:%M", read(EARLY)
    both = zipped({"a.csv": dated(form, EARLY), "b.csv": dated(form)})
    late = EARLY.replace("03T21", "04T01")
    for game in (read(both)[0], *read(dated(form, late)), *read(dated("%m/%d/%Y %H:%M", late))):
        assert abs(game.at - third.at) < 60


def test_ids_that_a_spreadsheet_has_rounded_join_nobody():
    for spoilt in ("1.45607E+18", "1456074443980800000", "#NAME?"):
        (game,) = read(ledger(("ann", spoilt, 5), ("bob", spoilt, -5)))
        assert [one.who for one in game.sittings] == [("", "ann"), ("", "bob")]


def test_rounding_keeps_a_games_sum():
    (game,) = read(ledger(("a", "1", 50), ("b", "2", 50), ("c", "3", 51), ("d", "4", -151)))
    assert nets(game, read_factor("0,01")) == {"a": 1, "b": 0, "c": 1, "d": -2}
    assert {read_factor(typed) for typed in ("0.01", "1/100", "x0.01")} == {Fraction(1, 100)}
    for typed in ("0", "-1", "cents", "1/0", "1.000"):
        with pytest.raises(Refusal):
            read_factor(typed)


UNDER_A_CAP = """
import resource, sys
from bot.club.imports import files
resource.setrlimit(resource.RLIMIT_DATA, (150 * 2**20,) * 2)
try:
    files.sheets("x.zip", sys.stdin.buffer.read())
except files.Refusal as refusal:
    print(refusal)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to this cap.")
def test_a_zip_past_the_limits_is_refused_in_less_memory_than_it_unpacks_to():
    bomb = zipped({"x.csv": bytes(200 * 2**20)})
    lying = bomb.replace(struct.pack("<I", 200 * 2**20), struct.pack("<I", 2000))
    many = zipped({f"{number}.csv": "" for number in range(60_000)})
    for data, cause in ((bomb, "8 MB"), (lying, "damaged"), (many, "1,000 games")):
        done = subprocess.run([sys.executable, "-c", UNDER_A_CAP], input=data, capture_output=True)
        assert cause in done.stdout.decode(), done.stderr
