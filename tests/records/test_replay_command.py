"""`homegame replay`, as a person or a script meets it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "bot.cli", "replay"]
SIDE_POT = """
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [300, 300, 100]
actions = [
  "d dh p1 AhKd", "d dh p2 QsQh", "d dh p3 AsKc", "p3 cbr 100", "p1 cbr 300", "p2 cc",
  "d db Ad7d9h", "d db Js", "d db 3c",
]
"""
OUT_OF_TURN = SIDE_POT.replace("p1 cbr", "p2 cbr")


@pytest.fixture
def saved(tmp_path):
    def save(*hands):
        file = tmp_path / "night.phhs"
        file.write_text("".join(f"[{n}]{hand}\n" for n, hand in enumerate(hands, 1)), "utf-8")
        return str(file)

    return save


def objects(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_one_bad_hand_fails_the_run_but_does_not_stop_it(saved, capsys):
    file = saved(OUT_OF_TURN, SIDE_POT)
    assert main(["replay", "--json", file]) == 1
    cause = "“p2 cbr 300”: That is out of turn: player 1 is to act."
    assert objects(capsys) == [
        {"file": file, "hand": "1", "error": cause, "action": 5},
        {"file": file, "hand": "2", "finished": True, "stacks": [550, 0, 150]},
    ]


def test_a_missing_file_and_an_empty_folder_are_errors(tmp_path, capsys):
    assert main(["replay", "--json", str(tmp_path / "gone.phh"), str(tmp_path)]) == 1
    missing, empty = objects(capsys)
    assert "no such file" in missing["error"]
    assert "No .phh or .phhs files" in empty["error"]


@pytest.mark.parametrize(
    ("recorded", "status"), [("550, 0, 150", 0), ("549.5, 0, 150.5", 0), ("549, 0, 151", 1)]
)
def test_recorded_stacks_are_missed_by_a_whole_chip(saved, capsys, recorded, status):
    file = saved(f"{SIDE_POT}finishing_stacks = [{recorded}]")
    assert main(["replay", "--json", file]) == status
    assert (f"{file}, hand 1" in capsys.readouterr().err) == bool(status)


def test_an_unfinished_hand_fails_only_if_it_claims_final_stacks(saved):
    unfinished = SIDE_POT.replace('"d db 3c",', "")
    assert main(["replay", saved(unfinished)]) == 0
    assert main(["replay", saved(unfinished + "finishing_stacks = [550, 0, 150]")]) == 1


def test_a_hand_is_told_with_its_pots_winners_and_hands(saved, capsys):
    file = saved(SIDE_POT + 'players = ["Ann", "Bo", "Cy"]', OUT_OF_TURN)
    main(["replay", file])
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert {
        "Cy raises to 100 and is all-in.",
        "Flop: A♦ 7♦ 9♥ (main pot: 300; side pot 1: 400).",
        "Ann (150) and Cy (150) split the main pot of 300 with pair of aces, king kicker.",
        "Ann wins side pot 1 of 400 with pair of aces, king kicker.",
        "Final stacks: Ann 550, Bo 0, Cy 150.",
    } <= set(lines)
    assert lines[-3].startswith(f"Error in {file}, hand 2, action 5: ")
    assert lines[-1] == "2 hands: 1 finished, 1 with an error."


def test_a_records_text_cannot_steer_the_terminal(saved, capsys):
    names = r'players = ["\u001b[2JAnn\nBo wins", "\u202eCy", "Cy"]'
    main(["replay", saved(SIDE_POT + names, SIDE_POT.replace("p2 cc", r"\u001b[2J"))])
    told = capsys.readouterr().out
    assert all(line.isprintable() for line in told.split("\n"))
    assert "Final stacks: [2JAnn Bo wins 550, Cy (p2) 0, Cy (p3) 150." in told


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(saved, capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["replay", "--json", saved(SIDE_POT, SIDE_POT)])
    shown = capsys.readouterr().err
    assert "hand 1, 50%" in shown if terminal else not shown


def test_a_console_without_suits_gets_letters(saved):
    done = subprocess.run(
        [*COMMAND, saved(SIDE_POT)],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert b"Flop: Ad 7d 9h" in done.stdout


def test_a_closed_pipe_ends_it_quietly(saved):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, saved(SIDE_POT)], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_it_loads_none_of_the_bots_heavy_libraries(saved):
    script = (
        "import sys; from bot.cli import main; main(['replay', sys.argv[1]]);"
        "sys.exit(sorted({'discord', 'PIL', 'pydantic'} & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", script, saved(SIDE_POT)], cwd=ROOT, check=True)
