"""Every button and modal, routed by its id alone, so that all of them outlive a restart."""

from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.engine import hosting, seating
from bot.engine.session import Session
from bot.engine.turns import Ticket
from bot.games.contract import Decision, Move
from bot.games.poker.view import PokerView
from bot.games.poker.wagers import legal_now, typed_wager
from bot.games.refusal import Refusal
from cogs import seats
from cogs.commands.account import choose_dms
from cogs.desk import Answer, DeskCog, asker
from cogs.messages import private
from cogs.messages.guide import rules_message
from cogs.messages.message import Message, Press
from cogs.stage.tokens import Token

_BETS = ("fold", "check", "call", "min", "half", "pot")
_ON_A_PANEL = (*_BETS, "allin", "typed", "here")
_OWN_SEAT = {"leave": seating.leave, "sitout": seating.sit_out, "post": seating.post_blind}
_HOSTING = {
    "start": hosting.start,
    "pause": hosting.pause,
    "resume": hosting.resume,
    "addbot": hosting.add_computer,
    "dropbot": hosting.remove_computer,
}
_AMOUNT = "amount"


class Clicks(DeskCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        press = Press.read(data.get("custom_id", ""))
        if press and press.action == "type":
            await self.desk.serve(interaction, partial(self._ask, interaction, press), defer=False)
        elif press:
            await self.desk.serve(interaction, partial(self._press, interaction, press))

    async def _press(self, interaction: discord.Interaction, press: Press) -> Answer:
        if press.action == "dms":
            await _replace(
                interaction, await choose_dms(self.desk, interaction, bool(press.amount))
            )
            return None
        session = self._table(interaction, press)
        plays = press.action in _ON_A_PANEL
        await self.desk.stage.clicked(session.id, interaction, plays)
        if plays or press.action in ("sure", "unsure"):
            try:
                return await self._bet(session, interaction, press)
            finally:
                session.refresh_hands()
        return await self._request(session, interaction, press)

    async def _bet(
        self, session: Session, interaction: discord.Interaction, press: Press
    ) -> Answer:
        user = interaction.user.id
        match press.action:
            case "allin":
                session.decision(user, _ticket(press))
                return private.all_in_question(press)
            case "unsure":
                await _replace(interaction, Message("You didn't go all-in."))
            case "sure":
                await session.act(user, partial(_pressed, press), _ticket(press))
                await _replace(interaction, Message(f"You're all-in for {press.amount:,}."))
            case "typed":
                typed = _typed_text(interaction.data)
                await session.act(user, partial(typed_wager, "raise", typed), _ticket(press))
            case action if action in _BETS:
                await session.act(user, partial(_pressed, press), _ticket(press))
        return None

    async def _request(
        self, session: Session, interaction: discord.Interaction, press: Press
    ) -> Answer:
        user, who = interaction.user.id, asker(interaction)
        match press.action:
            case action if action in _OWN_SEAT:
                return await session.change(_OWN_SEAT[action], user)
            case action if action in _HOSTING:
                answer = await session.change(_HOSTING[action], who)
                return _unless_seen(interaction, answer)
            case "close":
                return await session.close(who)
            case "join":
                return await seats.join(self.desk, session, interaction)
            case "back":
                return await seats.come_back(session, user)
            case "topup":
                return await seats.top_up(self.desk, session, user)
            case "reveal":
                return await session.reveal(user, (), press.hand)
            case "cards":
                await seats.show_cards(self.desk, session, interaction)
                return None
            case "more":
                view = session.view(user)
                return private.seat_menu(view, who.may_host(view.host))
            case "rules":
                view = session.view()
                return rules_message(view.game, view.rules, view.clock)
        raise Refusal("That button is no longer in use. /table show brings the table back.")

    async def _ask(self, interaction: discord.Interaction, press: Press) -> None:
        decision = self._table(interaction, press).decision(interaction.user.id, _ticket(press))
        option = decision.option("bet", "raise")
        assert option is not None
        typed = press._replace(action="typed")
        modal = discord.ui.Modal(title=option.verb.capitalize(), custom_id=typed.id)
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=_AMOUNT, placeholder="250, 1.5k, 3bb, half, pot or all", max_length=32
        )
        modal.add_item(
            discord.ui.Label(text=legal_now([option]).capitalize()[:45], component=field)
        )
        modal.stop()  # Its submission is routed by its id too.
        await interaction.response.send_modal(modal)

    def _table(self, interaction: discord.Interaction, press: Press) -> Session:
        session = self.desk.lobby.numbered(press.table)
        # After a change of database, an old button's number may belong to another table.
        if interaction.guild_id is not None and interaction.channel_id != session.channel:
            raise Refusal("That table has closed. Open a new one with /table open.")
        return session


def _ticket(press: Press) -> Ticket:
    return Ticket(press.hand, press.seat, press.decision)


def _pressed(press: Press, decision: Decision, view: PokerView) -> Move:
    if press.action in ("fold", "check", "call"):
        return Move(decision.seat, press.action, press.amount)
    return Move(decision.seat, "raise" if view.price else "bet", press.amount)


def _typed_text(data: Any) -> str:
    (wrapper,) = data["components"]
    field = wrapper.get("component") or wrapper["components"][0]
    return str(field["value"])


def _unless_seen(interaction: discord.Interaction, answer: str) -> Answer:
    """A click on the table itself is answered by the table's changing."""
    return answer if interaction.message and interaction.message.flags.ephemeral else None


async def _replace(interaction: discord.Interaction, message: Message) -> None:
    """Rewrite the private message that was clicked."""
    clicked = interaction.message
    assert clicked is not None and clicked.flags.ephemeral
    await Token(interaction, clicked.id).edit(message, None)
