"""`/stakes`."""

from collections.abc import Collection

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.club.log import Entry, Kind
from bot.club.stakes import make_stakes
from bot.table.stakes import Stakes
from bot.text.amounts import read_amount
from cogs.club.confirming import AdminOutcome, attempt
from cogs.common.announce import tell_log_channel
from cogs.common.choices import stakes_choices
from cogs.core.caller import require_admin, server
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.core.message import Message, lines
from cogs.core.text import plain


class StakesCommands(BaseCog):
    stakes = app_commands.Group(
        name="stakes", description="The blinds and buy-ins that tables may use", guild_only=True
    )

    @stakes.command(name="list", description="List this server's stakes")
    @served
    async def list_(self, interaction: Interaction) -> Answer:
        default = await self.ctx.club.stakes.find(server(interaction))
        known = await self.ctx.club.stakes.all(server(interaction))
        return Message(
            lines(f"{_line(one)} · the default" if one == default else _line(one) for one in known)
        )

    @stakes.command(name="set", description="Admin: add stakes, or change them for new tables")
    @app_commands.describe(
        name="What hosts will call them",
        small_blind="The small blind",
        big_blind="The big blind",
        ante="What everyone posts each hand (none if left out)",
        min_buyin="The least buy-in, such as 400 or 40bb (40 big blinds if left out)",
        max_buyin="The largest buy-in, such as 2k or 200bb (200 big blinds if left out)",
    )
    @served
    async def set_(
        self,
        interaction: Interaction,
        name: str,
        small_blind: str,
        big_blind: str,
        ante: str | None = None,
        min_buyin: str | None = None,
        max_buyin: str | None = None,
    ) -> None:
        require_admin(interaction, "set the stakes")
        small, big = read_amount(small_blind), read_amount(big_blind)
        each = read_amount(ante or "off", big_blind=big, named={"off": 0})
        least, most = (
            None if typed is None else read_amount(typed, big_blind=big)
            for typed in (min_buyin, max_buyin)
        )
        stakes = make_stakes(name, small, big, each, least, most)
        club, store = server(interaction), self.ctx.club.stakes

        async def act(asked: Interaction, agreed: Collection[str]) -> AdminOutcome:
            entry = await store.put(club, stakes, self._entry(asked, "stakes"), agreed)
            await tell_log_channel(self.ctx, asked, entry)
            after = (
                "New tables will play them."
                if stakes == await store.find(club)
                else "Choose them in `/table open`, or for every new table with `/stakes default`."
            ) + " An open table keeps its own until its host uses `/table stakes`."
            return AdminOutcome(Message(lines(f"Saved {_line(stakes)}.", after)))

        await attempt(self.ctx, interaction, f"Save {_line(stakes)}?", "Yes, save them", act)

    @stakes.command(description="Admin: choose the stakes that new tables start with")
    @app_commands.describe(name="One of this server's stakes")
    @served
    async def default(self, interaction: Interaction, name: str) -> None:
        require_admin(interaction, "choose the default stakes")
        club, store = server(interaction), self.ctx.club.stakes

        async def act(asked: Interaction, agreed: Collection[str]) -> AdminOutcome:
            entry = self._entry(asked, "default stakes")
            stakes, entry = await store.make_default(club, name, entry, agreed)
            await tell_log_channel(self.ctx, asked, entry)
            return AdminOutcome(Message(f"New tables will play {_line(stakes)}."))

        heading = "**Change the default stakes?**"
        await attempt(self.ctx, interaction, heading, "Yes, change them", act)

    @stakes.command(description="Admin: remove stakes. Open tables keep theirs")
    @app_commands.describe(name="One of this server's stakes")
    @served
    async def remove(self, interaction: Interaction, name: str) -> Answer:
        require_admin(interaction, "remove stakes")
        entry = self._entry(interaction, "removed stakes")
        stakes, entry = await self.ctx.club.stakes.remove(server(interaction), name, entry)
        await tell_log_channel(self.ctx, interaction, entry)
        return Message(f"Removed {_line(stakes)}.")

    @default.autocomplete("name")
    @remove.autocomplete("name")
    async def _names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await stakes_choices(self.ctx, interaction, typed)

    def _entry(self, interaction: Interaction, kind: Kind) -> Entry:
        return Entry(kind, interaction.user.id, self.ctx.clock.now())


def _line(stakes: Stakes) -> str:
    return f"**{plain(stakes.name)}** · {stakes.blinds} · buy-in {stakes.buyins}"
