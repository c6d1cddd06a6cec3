import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def scratch(tmp_path):
    """Where the demo keeps its throwaway database."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


@pytest.fixture
def start_demo(tmp_path, scratch):
    """Starts `homegame demo` outside the checkout. `prelude` is Python to run first."""
    started = []

    def start(*arguments, prelude=None, **settings):
        program = f"{prelude}\nfrom bot.cli import main\nraise SystemExit(main())"
        entry = ("-c", program) if prelude else ("-m", "bot.cli")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("HOMEGAME_")}
        process = subprocess.Popen(
            [sys.executable, *entry, "demo", *arguments],
            cwd=tmp_path,
            env=inherited | {"PYTHONPATH": str(ROOT), "TMPDIR": str(scratch)} | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()
