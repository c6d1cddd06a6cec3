"""`/table`."""

import discord
from discord import app_commands

from bot.frozen import replace
from bot.games.mixes import least_seats
from bot.players.levels import Level
from bot.table import commands as c
from bot.text.phrases import Refusal, tr, tr_plural
from bot.views.table import TableView
from cogs.common.choices import GAME_CHOICES, LIMIT_CHOICES, TABLE_GAME_CHOICES, stakes_choices
from cogs.common.opening import open_table, usual_setup
from cogs.common.submit import submit, submit_and_offer, submit_seat
from cogs.core.context import GroupCog
from cogs.core.dispatch import command
from cogs.core.message import Answer, Message, lines, rows
from cogs.core.next_steps import buttons_for
from cogs.core.permissions import can_see
from cogs.core.request import MemberRequest, NoTable, player
from cogs.core.text import dotted, plain
from cogs.live.messages.headings import table_title
from cogs.live.messages.match import terms_message
from cogs.table.buttons import bring_down
from cogs.table.disputes import ask_which
from cogs.table.settings_messages import settings_panel
from cogs.table.split import split

_AT_BLIND = "Play on until the big blind reaches you"


@app_commands.guild_only()
class TableCommands(GroupCog, name="table", description="Open, join or run a table"):
    @command(
        "Open a table in this channel, with you as its host",
        game="What to play",
        limit="How much may be bet",
        stakes="One of this server's stakes (its default if left out)",
        seats="How many seats (the most that the game takes if left out)",
        practice="Free chips and computer players; no bankroll moves",
        thread="Open it in a new thread",
    )
    @app_commands.choices(game=TABLE_GAME_CHOICES, limit=LIMIT_CHOICES)
    @app_commands.autocomplete(stakes=stakes_choices)
    async def open_(
        self,
        request: MemberRequest,
        game: str,
        limit: str | None = None,
        stakes: str | None = None,
        seats: int | None = None,
        practice: bool = False,
        thread: bool = False,
    ) -> Answer:
        setup = await usual_setup(request, game, limit, stakes)
        opened = await open_table(request, replace(setup, seats=seats, practice=practice), thread)
        where = (
            tr("Your table is open in {channel}.", channel=f"<#{opened.channel}>")
            if thread
            else tr("Your table is open below.")
        )
        text = f"{where} {_how_to_begin(opened.view())}"
        return Message(text, rows(await buttons_for(request, opened, [c.Join()])))

    @command(
        "Sit down at this channel's table. Your cards will come by DM",
        buyin="Chips to bring, such as 1000, 1.5k or max (100 big blinds if left out)",
    )
    async def join(self, request: MemberRequest, buyin: str | None = None) -> Answer:
        return await submit_seat(request, c.Join(buyin))

    @command(
        "Add chips to your stack, or rebuy",
        amount="Chips to add, such as 500, 50bb or max",
        to="Or the stack to have once this hand ends (the usual buy-in if both are left out)",
    )
    async def topup(
        self, request: MemberRequest, amount: str | None = None, to: str | None = None
    ) -> Answer:
        if amount is not None and to is not None:
            raise Refusal("Give either an amount to add or a stack to top up to, and not both.")
        if amount is not None:
            return await submit_seat(request, c.TopUp(amount))
        usual = request.table.view().stakes.usual_buyin
        return await submit_seat(request, c.TopUpTo(to or str(usual)))

    @command("Leave the table, and take your chips back to your bankroll", at_big_blind=_AT_BLIND)
    async def leave(self, request: MemberRequest, at_big_blind: bool = False) -> Answer:
        return await submit_and_offer(request, c.UntilBlind("leave") if at_big_blind else c.Leave())

    @command("Keep your seat, but take no cards for a while", at_big_blind=_AT_BLIND)
    async def sitout(self, request: MemberRequest, at_big_blind: bool = False) -> Answer:
        return await submit_and_offer(
            request, c.UntilBlind("sit out") if at_big_blind else c.SitOut()
        )

    @command("Come back after sitting out")
    async def back(self, request: MemberRequest) -> Answer:
        return await submit_seat(request, c.ComeBack())

    @command("Stop play, and ask the others to undo this hand or the last one")
    async def dispute(self, request: MemberRequest) -> Answer:
        table = request.table
        return await ask_which(
            request, table.table_of(request.user) if table.view().lobby else table
        )

    @command("Bring the table to the bottom of the channel")
    async def show(self, request: MemberRequest) -> Answer:
        return bring_down(request)

    @command("List this server's open tables")
    async def list_(self, request: MemberRequest) -> Answer:
        views = [s.view(request.user) for s in request.registry.open_in(request.server)]
        entries = [
            _listed(view)
            for view in views
            if view.channel and (view.own or await can_see(request, view.channel))
        ]
        if not entries:
            raise NoTable("No table is open in the channels that you can see.")
        return Message(lines(entries))

    @command("Host: start dealing. In dominoes, anyone: say that you are ready")
    async def start(self, request: MemberRequest) -> Answer:
        view = request.table.view()
        if view.match and not view.lobby and not view.match.running and view.phase != "paused":
            if view.match.wager:
                return terms_message(view, view.match)
            return await submit_seat(request, c.Ready(view.match.terms))
        return await submit(request, c.Start())

    @command("Host: stop the clock, and deal no new hand")
    async def pause(self, request: MemberRequest) -> Answer:
        return await submit_and_offer(request, c.Pause())

    @command("Go on after a pause: for the host, or anyone who is dealt in")
    async def resume(self, request: MemberRequest) -> Answer:
        return await submit(request, c.Resume())

    @command(
        "Host: finish this hand, pay everyone out and close the table",
        hands="Deal this many more hands first",
    )
    async def close(self, request: MemberRequest, hands: int | None = None) -> Answer:
        if hands is not None:
            return await submit_and_offer(request, c.CallLastHands(hands))
        if await request.registry.close_unreadable(request.channel, request.asker):
            return tr("The table is closed, and everyone is paid out.")
        return await submit_and_offer(request, c.Close())

    @command(
        "Host: take a player off the table, with their chips",
        member="Who leaves, once their hand is over",
    )
    async def kick(self, request: MemberRequest, member: discord.User) -> Answer:
        return await submit_and_offer(request, c.Kick(player(member)))

    @command("Host: let a player who was taken off join again", member="Who may come back")
    async def allow(self, request: MemberRequest, member: discord.User) -> Answer:
        return await submit(request, c.Allow(player(member)))

    @command("Host: hand the table over to another player", member="The new host")
    async def host(self, request: MemberRequest, member: discord.User) -> Answer:
        return await submit(request, c.HandOver(player(member)))

    @command(
        "Host: seat a computer player at a practice table",
        level="How well it plays (normal if left out)",
    )
    async def addbot(self, request: MemberRequest, level: Level = "normal") -> Answer:
        return await submit(request, c.AddComputer(level))

    @command("Host: change the stakes from the next hand", name="One of this server's stakes")
    @app_commands.autocomplete(name=stakes_choices)
    async def stakes(self, request: MemberRequest, name: str) -> Answer:
        stakes = await request.club.stakes.find(request.table.server, name)
        return await submit(request, c.SetStakes(stakes))

    @command(
        "Host: change the game from the next hand", game="What to play", limit="How much may be bet"
    )
    @app_commands.choices(game=TABLE_GAME_CHOICES, limit=LIMIT_CHOICES)
    async def game(self, request: MemberRequest, game: str, limit: str | None = None) -> Answer:
        usual = await request.club.default_rules.of(request.table.server, game)
        return await submit(request, c.SetGame(game, usual.rules, limit))

    @command("Host: draw everyone into smaller tables, a thread each", game="What they will play")
    @app_commands.choices(game=GAME_CHOICES)
    async def split_(self, request: MemberRequest, game: str) -> Answer:
        return await split(request, game)

    @command(
        "Change table with your whole stack: to this one, or from your own to the shortest",
        member="Host: who moves (you if left out)",
    )
    async def move(self, request: MemberRequest, member: discord.User | None = None) -> Answer:
        if member is None or member.id == request.user:
            return await submit_seat(request, c.ChangeTable())
        return await submit(request, c.MoveMember(player(member)))

    @command("Host: join the two shortest tables of a night, if they fit one")
    async def merge(self, request: MemberRequest) -> Answer:
        return await submit(request, c.Merge())

    @command("See this table's house rules. The host can change them")
    async def settings(self, request: MemberRequest) -> Answer:
        return settings_panel(request.table.view(), request.asker)


def _how_to_begin(view: TableView) -> str:
    match, practice = view.match, view.practice
    if match and least_seats(view.game) == 4:
        if practice:
            return tr(
                "Tap **Join**, then **Add computer** on the table, and once four are seated,"
                " everyone taps **Ready**."
            )
        return tr("Tap **Join**, and once four are seated, everyone taps **Ready**.")
    if match and practice:
        return tr(
            "Tap **Join**, then **Add computer** on the table, and once two are seated, everyone"
            " taps **Ready**."
        )
    if match:
        return tr("Tap **Join**, and once two are seated, everyone taps **Ready**.")
    if practice:
        return tr(
            "Tap **Join**, then **Add computer** on the table, and once two are seated, tap"
            " **Start** on the table."
        )
    return tr("Tap **Join**, and once two are seated, tap **Start** on the table.")


def _listed(view: TableView) -> str:
    event = view.tournament
    size = tr("{taken:d}/{seats:d} seats", taken=len(view.seats), seats=view.size)
    if view.lobby:
        tables = len(view.group.tables)
        size = (
            tr_plural("the lobby of {count} table", "the lobby of {count} tables", tables)
            if tables
            else tr("registering")
        )
    title = dotted(plain(event.terms.name) if event else "", table_title(view))
    return dotted(f"<#{view.channel}> {title}", size, tr("**yours**") if view.own else "")
