"""An event loop with no threads and no waiting, so that a seed decides the order of everything."""

import asyncio


class FakeLoop(asyncio.BaseEventLoop):
    """When nothing can run, time jumps to the next timer, `asyncio.timeout`'s included."""

    def __init__(self):
        super().__init__()
        self._now = 0.0
        self._selector = self
        self._settling = None
        # Weeks in, a float can no longer tell nanoseconds apart.
        self._clock_resolution = 1e-6

    def time(self):
        return self._now

    def settled(self):
        """A future for the moment when nothing more can happen unless time passes."""
        self._settling = self.create_future()
        return self._settling

    def select(self, timeout):
        if timeout == 0:
            return
        if self._settling:
            settling, self._settling = self._settling, None
            settling.set_result(None)
        elif timeout is None:
            raise RuntimeError("Deadlock: every task waits, and none for a timer.")
        else:
            self._now += timeout

    def run_in_executor(self, executor, function, *args):
        done = self.create_future()
        done.set_result(function(*args))
        return done

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


class FakeClock:
    def __init__(self):
        self._loop = asyncio.get_running_loop()
        self.steady = self._loop.time
        self._ahead = self.set_back = 0
        self.wakes = {}
        """When each sleeping task will wake, by the steady clock."""

    def now(self):
        return self.steady() + self._ahead

    def step(self, seconds):
        """Set the wall clock forward, or back."""
        self._ahead += seconds
        self.set_back += max(0, -seconds)

    def suspend(self, seconds):
        """Time passes with no task running, and the steady clock counts it."""
        self._loop._now += seconds

    async def sleep(self, seconds):
        task = asyncio.current_task()
        self.wakes[task] = self.steady() + seconds
        try:
            await asyncio.sleep(seconds)
        finally:
            del self.wakes[task]

    async def settle(self):
        await self._loop.settled()

    async def advance(self, seconds):
        await asyncio.sleep(seconds)
        await self.settle()


async def dawdle(turns):
    """Let other tasks pass so many awaits, in no time."""
    for _ in range(turns):
        await asyncio.sleep(0)


def run(coroutine):
    with asyncio.Runner(loop_factory=FakeLoop) as runner:
        return runner.run(coroutine)
