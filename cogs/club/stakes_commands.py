"""`/stakes`."""

from collections.abc import Collection

from discord import app_commands

from bot.club.stakes import make_stakes
from bot.table.stakes import Stakes
from bot.text.amounts import read_amount
from bot.text.phrases import tr
from cogs.club.confirming import AdminOutcome, attempt
from cogs.common.announce import tell_log_channel
from cogs.common.choices import stakes_choices
from cogs.core.context import GroupCog
from cogs.core.dispatch import command
from cogs.core.message import Answer, Message, lines
from cogs.core.request import MemberRequest
from cogs.core.text import dotted, plain

_WHICH = "One of this server's stakes"


@app_commands.guild_only()
class StakesCommands(
    GroupCog, name="stakes", description="The blinds and buy-ins that tables may use"
):
    @command("List this server's stakes")
    async def list_(self, request: MemberRequest) -> Answer:
        book, club = request.club.stakes, request.server
        default, known = await book.find(club), await book.all(club)
        told = (dotted(_line(one), tr("the default") if one == default else "") for one in known)
        return Message(lines(told))

    @command(
        "Admin: add stakes, or change them for new tables",
        name="What hosts will call them",
        small_blind="The small blind",
        big_blind="The big blind",
        ante="What every player pays into the pot each hand (none if left out)",
        min_buyin="The least buy-in, such as 400 or 40bb (40 big blinds if left out)",
        max_buyin="The largest buy-in, such as 2k or 200bb (200 big blinds if left out)",
    )
    async def set_(
        self,
        request: MemberRequest,
        name: str,
        small_blind: str,
        big_blind: str,
        ante: str | None = None,
        min_buyin: str | None = None,
        max_buyin: str | None = None,
    ) -> None:
        request.require_admin(tr("set the stakes"))
        small, big = read_amount(small_blind), read_amount(big_blind)
        each = read_amount(ante or "off", big_blind=big, named={"off": 0})
        least, most = (
            None if typed is None else read_amount(typed, big_blind=big)
            for typed in (min_buyin, max_buyin)
        )
        stakes = make_stakes(name, small, big, each, least, most)
        club, store = request.server, request.club.stakes

        async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
            entry = await store.put(club, stakes, asked.entry("stakes"), agreed)
            await tell_log_channel(asked, entry)
            new_tables = (
                tr("New tables will play them.")
                if stakes == await store.find(club)
                else tr(
                    "Choose them in `/table open`, or for every new table with `/stakes default`."
                )
            )
            open_tables = tr("An open table keeps its own until its host uses `/table stakes`.")
            saved = tr("Saved {stakes}.", stakes=_line(stakes))
            return AdminOutcome(Message(lines(saved, f"{new_tables} {open_tables}")))

        await attempt(
            request, tr("Save {stakes}?", stakes=_line(stakes)), tr("Yes, save them"), act
        )

    @command("Admin: choose the stakes that new tables start with", name=_WHICH)
    @app_commands.autocomplete(name=stakes_choices)
    async def default(self, request: MemberRequest, name: str) -> None:
        request.require_admin(tr("choose the default stakes"))
        club, store = request.server, request.club.stakes

        async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
            entry = asked.entry("default stakes")
            stakes, entry = await store.make_default(club, name, entry, agreed)
            await tell_log_channel(asked, entry)
            return AdminOutcome(Message(tr("New tables will play {stakes}.", stakes=_line(stakes))))

        await attempt(request, tr("**Change the default stakes?**"), tr("Yes, change them"), act)

    @command("Admin: remove stakes. Open tables keep theirs", name=_WHICH)
    @app_commands.autocomplete(name=stakes_choices)
    async def remove(self, request: MemberRequest, name: str) -> Answer:
        request.require_admin(tr("remove stakes"))
        entry = request.entry("removed stakes")
        stakes, entry = await request.club.stakes.remove(request.server, name, entry)
        await tell_log_channel(request, entry)
        return Message(tr("Removed {stakes}.", stakes=_line(stakes)))


def _line(stakes: Stakes) -> str:
    buyins = tr("buy-in {range}", range=stakes.buyins)
    return dotted(f"**{plain(stakes.name)}**", str(stakes.blinds), buyins)
