import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from bot.runtime.process_pool import ProcessPool, WorkFailed


@pytest.fixture
async def pool():
    pool = ProcessPool()
    yield pool
    await pool.close()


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


async def test_workers_that_are_replaced_finish_their_jobs_and_then_end():
    pool = ProcessPool(backlog=8, most_workers=1)
    old = await pool(os.getpid)
    under_way = asyncio.gather(pool(time.sleep, 0.2), pool(os.getpid))
    await asyncio.sleep(0)
    pool.replace_workers()
    assert await pool(os.getpid) != old and await under_way == [None, old]
    with pytest.raises(ProcessLookupError):
        for _ in range(500):
            os.kill(old, 0)
            await asyncio.sleep(0.01)
    await pool.close()


async def test_a_death_costs_only_the_job_in_hand_and_not_those_behind_it():
    pool = ProcessPool(backlog=8, most_workers=1)
    jobs = pool(bytes, 3_000_000), pool(os._exit, 1), pool(abs, -2), pool(abs, -3)
    before, fatal, *after = await asyncio.gather(*jobs, return_exceptions=True)
    assert (before, type(fatal), after) == (bytes(3_000_000), WorkFailed, [2, 3])
    await pool.close()


async def test_a_cancelled_jobs_result_goes_to_nobody_else():
    pool = ProcessPool(backlog=8)
    await pool(abs, 0)
    abandoned = asyncio.create_task(pool(str, "As Kd"))
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await pool(abs, -3) == 3
    await pool.close()


async def test_a_second_worker_starts_only_when_the_first_has_a_backlog(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    pool = ProcessPool(backlog=4, most_workers=2)
    assert len(set(await asyncio.gather(*(pool(os.getpid) for _ in range(4))))) == 1
    busy = [pool(time.sleep, 0.05) for _ in range(3)]
    workers = await asyncio.gather(*busy, *(pool(os.getpid) for _ in range(20)))
    assert len(set(workers) - {None}) == 2
    await pool.close()


async def test_only_a_low_priority_pool_gives_way_to_the_bot(pool):
    urgent = ProcessPool(low_priority=False)
    assert await urgent(os.nice, 0) == os.nice(0)
    assert await pool(os.nice, 0) == min(os.nice(0) + 10, 19)
    await urgent.close()


async def test_closing_ends_the_workers_and_fails_the_jobs_that_are_left(pool):
    worker = await pool(os.getpid)
    left = asyncio.gather(*(pool(time.sleep, 60) for _ in range(9)), return_exceptions=True)
    await asyncio.sleep(0)
    await pool.close()
    assert {type(outcome) for outcome in await left} == {WorkFailed}
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


async def test_a_worker_that_hangs_is_stopped():
    pool = ProcessPool(timeout=0.2)
    with pytest.raises(WorkFailed, match="too long"):
        await pool(time.sleep, 60)
    await pool.close()


def test_an_unguarded_script_is_not_run_again_and_a_kill_leaves_no_worker_idle_or_busy(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio\n"
        "from bot.runtime.process_pool import ProcessPool\n"
        "print('started', flush=True)\n"
        "async def main(idle, busy):\n"
        "    print(await idle(abs, -3), flush=True)\n"
        "    await busy(exec, 'import os; os.kill(os.getppid(), 9)\\nwhile True: pass')\n"
        "asyncio.run(main(ProcessPool(), ProcessPool()))\n"
    )
    # A worker shares its parent's standard error, so this returns only once it has ended too.
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr) == (-signal.SIGKILL, "started\n3\n", "")
