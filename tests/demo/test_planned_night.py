from bot.demo.planned_night import set_up_night
from bot.demo.server import simulated_server


async def test_the_night_is_named_in_the_demos_language():
    async with simulated_server(0, language="ru") as server:
        await set_up_night(server, "holdem", "UTC")
        assert "Покер по пятницам" in server.channel.history()[-1].content
