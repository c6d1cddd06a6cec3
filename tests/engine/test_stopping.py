import asyncio
from collections import Counter
from random import Random

import pytest

from bot.club.default_rules import HouseRules
from bot.history.past_tables import TableSetup
from bot.table.commands import Join
from bot.table.player import Asker
from bot.text.phrases import Refusal
from tests.simulation import loop
from tests.simulation.disk import Disk
from tests.simulation.members import PLAYERS, STAKES
from tests.simulation.onlooker import Onlooker
from tests.simulation.process import Process


@pytest.mark.parametrize("head_start", range(4))
def test_a_table_that_is_opened_as_the_bot_stops_does_not_play_on(tmp_path, head_start):
    async def stop_while_opening():
        clock, rng, host = loop.FakeClock(), Random(0), Asker(PLAYERS[0])
        disk, display = Disk(rng, Counter()), Onlooker(clock, Counter(), [])
        with disk.fitted():
            process = Process(tmp_path / "club.db", disk, display, clock, rng, pace=1)
            await process.start()
            await process.club.members.admit(1, host.player.id, 0)
            setup = TableSetup("holdem", HouseRules(), STAKES[0])
            opening = asyncio.create_task(process.registry.open(1, 1, host, setup))
            await loop.dawdle(head_start)
            await process.registry.stop()
            with pytest.raises(Refusal, match="restarting"):
                await (await opening).submit(Join(), host)
            await process.stop()

    loop.run(stop_while_opening())
