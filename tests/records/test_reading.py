"""Files as people save them, and records that are wrong."""

import codecs
import random
import time

import pytest

from bot.records.files import MOST_BYTES, record_files
from bot.records.replay import replay_file
from tests.records.exported import printed, replay_text

FIELDS = {
    "variant": '"NT"',
    "antes": "[0, 0]",
    "blinds_or_straddles": "[5, 10]",
    "min_bet": "10",
    "starting_stacks": "[100, 100]",
    "actions": '["d dh p1 ????", "d dh p2 ????", "p2 f"]',
}
WALK = {"finished": True, "stacks": [105, 95]}


def record(**changes):
    return "".join(f"{name} = {value}\n" for name, value in (FIELDS | changes).items() if value)


def read(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [(hand.name, printed(hand.replayed)) for hand in replay_file(str(path))]


def summary(**changes):
    (replayed,) = replay_text(record(**changes))
    return printed(replayed)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    file = tmp_path / "night.phhs"
    text = "[1]\n" + record(players='["Zoë", "O’Neil"]')
    file.write_bytes(text.replace("\n", newline).encode(encoding))
    (hand,) = replay_file(str(file))
    assert (printed(hand.replayed), hand.replayed.names) == (WALK, ("Zoë", "O’Neil"))


def test_a_letter_in_an_old_encoding_is_marked_as_unreadable_and_the_hand_still_plays(tmp_path):
    file = tmp_path / "night.phh"
    file.write_bytes(record(players='["Zoë", "Al"]').encode("cp1252"))
    (hand,) = replay_file(str(file))
    assert (printed(hand.replayed), hand.replayed.names) == (WALK, ("Zo\ufffd", "Al"))


def test_pasted_no_break_spaces_are_spaces(tmp_path):
    assert read(tmp_path / "a.phh", record().replace(" ", "\xa0")) == [("1", WALK)]


def test_joined_files_give_every_hand(tmp_path):
    one = codecs.BOM_UTF8 + f"[1]\n{record()}".encode()
    assert read(tmp_path / "a.phhs", one + one) == [("1", WALK)] * 2


def test_a_folder_means_every_record_below_it_in_order(tmp_path):
    (tmp_path / "b").mkdir()
    for name in ("c.phhs", "b/x.PHH", "a.phh", "notes.txt", "._a.phh"):
        (tmp_path / name).touch()
    expected = [str(tmp_path / name) for name in ("a.phh", "b/x.PHH", "c.phhs")]
    assert record_files(str(tmp_path)) == expected


@pytest.mark.parametrize("name", ["a.phh", "a.phhs", "a.txt"])
def test_the_contents_decide_whether_a_file_is_one_hand_or_many(tmp_path, name):
    assert read(tmp_path / name, record()) == [("1", WALK)]
    many = f'# A night\n[7]\n{record()}[ "last hand" ] # late\n{record()}'
    assert read(tmp_path / name, many) == [("7", WALK), ("last hand", WALK)]


def test_rules_may_be_a_table_of_their_own(tmp_path):
    hand = record(variant='"_holdem"', actions='["d dh p1 ????", "d dh p2 ????"]')
    rules = 'limit = "pot-limit"\n'
    ((_, alone),) = read(tmp_path / "a.phh", f"{hand}[_rules]\n{rules}")
    (_, first), _ = read(tmp_path / "a.phhs", f"[1]\n{hand}[2]\n{hand}[1._rules]\n{rules}")
    assert alone["raise_to"] == first["raise_to"] == [20, 30]


def test_a_hand_may_be_an_inline_table(tmp_path):
    inline = ", ".join(record().splitlines())
    assert read(tmp_path / "a.phhs", f"4 = {{ {inline} }}\n") == [("4", WALK)]


@pytest.mark.parametrize("value", ['"""\n[2]\n"""', "'''\n[2]\n'''", "[\n[2],\n[3]\n]"])
def test_a_line_inside_a_value_is_no_heading(tmp_path, value):
    text = f"[1]\n_note = {value}\n{record()}[5]\n{record()}"
    assert read(tmp_path / "a.phhs", text) == [("1", WALK), ("5", WALK)]


@pytest.mark.parametrize(
    "broken", ['[2]\nvariant = "NT', "[2]\nantes = [0, 0", '[2]\nx = """', "[2]\n\0 =", "\n[2"]
)
def test_a_syntax_error_spoils_only_its_own_hand(tmp_path, broken):
    first, (name, bad), last = read(
        tmp_path / "a.phhs", f"[1]\n{record()}{broken}\n[3]\n{record()}"
    )
    assert (first, name, last) == (("1", WALK), "2", ("3", WALK))
    assert "line 9" in bad["error"]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("variant", "", "variant is missing"),
        ("variant", '"F5S"', "F5S"),
        ("variant", '"_bridge"', "_bridge"),
        ("variant", "[1]", "variant"),
        ("variant", '"FT"', "small_bet is missing"),
        ("antes", "0", "antes should be a list"),
        ("antes", "[0, 0, 0]", "each of 2 players, not 3"),
        ("antes", "[0, -1]", "negative"),
        ("antes", "[true, 0]", "true is not a number"),
        ("blinds_or_straddles", "[0.005, 1]", "fraction of a cent"),
        ("min_bet", "0", "more than zero"),
        ("min_bet", '"10"', "not a number"),
        ("min_bet", "10.0000000000000000001", "fraction of a cent"),
        ("min_bet", "1e-999999999", "fraction of a cent"),
        ("min_bet", "2024-01-01", "not a number"),
        ("starting_stacks", "[-inf, 100]", "inf"),
        ("antes", "[inf, 0]", "inf"),
        ("starting_stacks", "[nan, 100]", "nan"),
        ("starting_stacks", "[100, 0]", "more than zero"),
        ("starting_stacks", "[]", "2 to 10 players"),
        ("starting_stacks", "[1000000000001, 100]", "too large"),
        ("starting_stacks", "[1e999999999, 100]", "too large"),
        ("starting_stacks", "[1e99999999999999999999, 100]", "too large"),
        pytest.param("min_bet", "9" * 5000, "too large", id="5000 digits"),
        pytest.param("min_bet", "0x" + "f" * 5000, "too large", id="5000 hex digits"),
        pytest.param("_x", "[" * 5000 + "]" * 5000, "nested", id="deep lists"),
        pytest.param("_x" + ".a" * 50_000, "1", "nested", id="deep keys"),
        ("actions", '"p1 f"', "actions should be a list"),
        ("ante_trimming_status", "1", "true or false"),
        ("finishing_stacks", "[200]", "finishing_stacks"),
        ("finishing_stacks", "[nan, 1]", "finishing_stacks"),
        ("_small_blind", "-1", "_small_blind"),
        ("_rules", '"live"', "_rules should be a table"),
        ("_rules", '{ straddle = "maybe" }', "straddle can be “off”, “live” or “no-option”"),
        ("_rules", "{ showdown = [1] }", "showdown"),
    ],
)
def test_a_bad_field_is_named_and_blames_no_action(field, value, cause):
    result = summary(**{field: value})
    assert list(result) == ["error"]
    assert cause in result["error"]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("7", "should be text"),
        ('"p3 f"', "no p3"),
        ('"p0 f"', "not a player"),
        ('"p2 raises"', "not an action"),
        ('"p2 f now"', "Nothing should follow"),
        ('"p2 cbr"', "one amount"),
        ('"p2 cbr nan"', "one amount"),
        ('"p2 cbr -20"', "negative"),
        ('"p2 cbr 1e13"', "too large"),
        ('"d db"', "cards are missing"),
        ('"d db 1x2y3z"', "read as cards"),
        ('"d burn"', "dealer"),
    ],
)
def test_an_unreadable_action_is_blamed(action, cause):
    result = summary(actions=f'["d dh p1 ????", "d dh p2 ????", {action}]')
    assert result["action"] == 3
    assert cause in result["error"]


def test_the_limits_themselves_are_allowed():
    actions = '["d dh p1 ????", "d dh p2 ????", "p2 f"' + ', ""' * 1997
    most = summary(actions=actions + ",]", starting_stacks="[1000000000000, 100]")
    assert most["stacks"] == [10**12 + 5, 95]
    assert "2,000" in summary(actions=actions + ', ""]')["error"]


def test_millions_of_actions_are_refused_without_being_parsed():
    started = time.process_time()
    assert "2,000" in summary(actions="[" + '"\\t",' * 2_000_000 + "]")["error"]
    assert time.process_time() - started < 3


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "a.phhs").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    (hand,) = replay_file(file.name)
    assert "64 MB" in printed(hand.replayed)["error"]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "no hands"), (b"PK\3\4\0\0\0\0", "not a text"), (b"Hi!", "TOML")]
)
def test_a_file_that_is_no_record_says_so(tmp_path, content, cause):
    ((_, result),) = read(tmp_path / "a.phhs", content)
    assert cause in result["error"]


def mangled(text, count):
    rng = random.Random(1)
    for _ in range(count):
        letters = list(text)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(letters))
            letters[at : at + rng.randint(0, 1)] = rng.choice(["", *"\"'[],=#.-019 \n\t\\\x7fép?"])
        yield "".join(letters)


def test_a_mangled_record_gives_a_result_or_a_cause():
    actions = '["d dh p1 AsAh", "d dh p2 ????", "p2 cbr 100", "p1 cc", "p2 sm Ks", "d db 2c3c4c"]'
    for text in mangled("[1]\n" + record(actions=actions), 2000):
        assert all({"error", "finished"} & set(printed(hand)) for hand in replay_text(text))
