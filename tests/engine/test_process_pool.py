import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from bot.runtime.process_pool import ProcessPool, WorkFailed


@pytest.fixture
def pool():
    pool = ProcessPool()
    yield pool
    pool.close()


async def test_work_is_done_in_another_process_which_has_no_token(pool, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    assert await pool(os.getpid) != os.getpid()
    assert await pool(os.getenv, "DISCORD_TOKEN") is None
    assert await asyncio.gather(*(pool(pow, n, 2) for n in range(20))) == [n * n for n in range(20)]


async def test_a_failure_is_reported_without_its_own_words(pool):
    with pytest.raises(WorkFailed, match="ValueError") as failure:
        await pool(int, "As Kd")
    assert "As Kd" not in str(failure.value)


async def test_a_worker_that_dies_is_replaced(pool):
    with pytest.raises(WorkFailed, match="ended"):
        await pool(os._exit, 1)
    assert await pool(abs, -3) == 3


async def test_a_worker_that_hangs_is_stopped():
    pool = ProcessPool(timeout=0.2)
    with pytest.raises(WorkFailed, match="too long"):
        await pool(time.sleep, 60)
    pool.close()


def test_an_unguarded_script_is_not_run_again_and_a_kill_leaves_no_worker(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio, os\n"
        "from bot.runtime.process_pool import ProcessPool\n"
        "print('started', flush=True)\n"
        "pool = ProcessPool()\n"
        "print(asyncio.run(pool(abs, -3)), flush=True)\n"
        "os.kill(os.getpid(), 9)\n"
    )
    # A worker shares its parent's standard error, so this returns only once it has ended too.
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr) == (-signal.SIGKILL, "started\n3\n", "")
