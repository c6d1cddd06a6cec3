from bot.demo.headless import faults_after
from bot.demo.server import simulated_server
from cogs.core import dispatch


async def test_chips_left_on_the_table_and_an_unanswered_command_are_faults(monkeypatch):
    async def never_answer(request, work, urgent):
        await request.interaction.response.defer(ephemeral=True)

    async with simulated_server(pace=0) as server:
        ann = await server.invite("Ann")
        await ann.slash(server.channel, "table open", game="holdem")
        assert await faults_after(server, hands=0) == []

        await ann.slash(server.channel, "table join")
        monkeypatch.setattr(dispatch, "serve", never_answer)
        await ann.slash(server.channel, "bankroll")

        assert await faults_after(server, hands=0) == [
            "An interaction (bankroll) was left unanswered.",
            "1,000 chips were not cashed out.",
        ]
