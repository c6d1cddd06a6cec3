"""`./run`, with a pretend venv and pip: CI's own first step is the real install."""

import json
import os
import runpy
import shutil
import subprocess
import sys

import pytest

from tests.standin import ROOT, environment

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="pretends with shell scripts")

VENV = """
import shutil, sys
from pathlib import Path

venv = Path(sys.argv[-1])
shutil.rmtree(venv, ignore_errors=True)
(venv / "bin").mkdir(parents=True)
for name in ("python", "homegame"):
    shutil.copy(Path(__file__).with_name(name), venv / "bin")
print("made a venv")
"""
PYTHON = """#!/bin/sh
echo "python $*"
[ -z "$PIP_FAILS" ]
"""
HOMEGAME = """#!/bin/sh
echo "[$$, \\"$PWD\\", \\"$1\\", \\"$2\\"]"
exit 7
"""


@pytest.fixture
def checkout(folder):
    checkout = folder / "my checkout"
    checkout.mkdir()
    shutil.copy(ROOT / "run", checkout)
    (checkout / "pyproject.toml").write_text("one")
    (folder / "pretend").mkdir()
    for name, text in {"venv.py": VENV, "python": PYTHON, "homegame": HOMEGAME}.items():
        (folder / "pretend" / name).write_text(text)
        (folder / "pretend" / name).chmod(0o755)
    return checkout


def run(checkout, *arguments, **variables):
    env = environment(PYTHONPATH=str(checkout.parent / "pretend"), **variables)
    command = [sys.executable, "-S", checkout / "run", *arguments]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as process:
        process.out, process.err = process.communicate()
    return process


def test_it_becomes_homegame_in_the_callers_folder_with_stdout_to_itself(checkout, folder):
    done = run(checkout, "audit", "two words")
    assert "--editable .\n" in done.err
    assert json.loads(done.out) == [done.pid, str(folder), "audit", "two words"]
    assert done.returncode == 7


def test_it_installs_again_only_for_a_new_extra_or_a_changed_project(checkout):
    assert "--editable .[demo]\n" in run(checkout, "demo").err
    assert run(checkout, "audit").err == ""
    tests = run(checkout, "test", "-k", "pots")
    assert "--editable .[demo,dev]\n" in tests.err
    assert tests.out == "python -m pytest -k pots\n"
    (checkout / "pyproject.toml").write_text("two")
    assert "--editable .[demo,dev]\n" in run(checkout, "audit").err


def test_an_install_that_did_not_finish_is_never_trusted(checkout):
    run(checkout, "audit")
    failed = run(checkout, "demo", PIP_FAILS="1")
    assert (failed.returncode, failed.out) == (1, "")
    assert "made a venv" in run(checkout, "audit").err


def test_a_moved_checkout_gets_a_new_environment(checkout):
    run(checkout, "audit")
    assert "made a venv" in run(checkout.rename(checkout.with_name("moved")), "audit").err


def test_too_old_a_python_is_told_what_is_needed(checkout, monkeypatch):
    create = runpy.run_path(str(checkout / "run"))["create"]
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 .* is 3\.9"):
        patch.setattr(sys, "version_info", (3, 9, 2))
        create()


def test_a_python_without_venv_is_told_what_to_install(checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        runpy.run_path(str(checkout / "run"))["create"]()


def test_the_script_is_executable():
    assert os.access(ROOT / "run", os.X_OK)
