"""The commands of a hand."""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.games.catalog import View
from bot.games.contract import Decision, Move, Option
from bot.games.dominoes.plays import awaits_lead, typed_play
from bot.games.pieces import written
from bot.games.poker.typed_bets import typed_wager
from bot.table.commands import Reveal
from bot.text.refusal import Refusal
from cogs.common.submit import submit
from cogs.core.caller import asker
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.live.families.dominoes import laid_line, play_labels
from cogs.play import suggestions, typed_moves
from cogs.play.buttons import play, show_cards

_AMOUNTS = "such as 250, 1.5k, 3bb, min, half, pot or all"


class PlayCommands(BaseCog):
    urgent = True

    @app_commands.command(description="Give up this hand")
    @served
    async def fold(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "fold")

    @app_commands.command(description="Stay in without betting")
    @served
    async def check(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "check")

    @app_commands.command(description="Match the bet")
    @served
    async def call(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "call")

    @app_commands.command(description="Bet, or raise to this much if there is a bet already")
    @app_commands.describe(amount=f"Your whole bet, {_AMOUNTS}")
    @served
    async def bet(self, interaction: Interaction, amount: str) -> Answer:
        return await self._wager(interaction, "bet", amount)

    @app_commands.command(name="raise", description="Raise the bet, or bet if nobody has")
    @app_commands.describe(to=f"Your whole bet after the raise, {_AMOUNTS}")
    @served
    async def raise_(self, interaction: Interaction, to: str) -> Answer:
        return await self._wager(interaction, "raise", to)

    @app_commands.command(description="Put in all your chips")
    @served
    async def allin(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "allin")

    @app_commands.command(description="Throw cards away, in Irish Poker or Crazy Pineapple")
    @app_commands.describe(cards="The cards to throw, such as 7d 2c")
    @served
    async def discard(self, interaction: Interaction, cards: str) -> Answer:
        table = self.ctx.table_here(interaction)
        move = await play(table, asker(interaction), partial(typed_moves.discard, cards))
        return f"You throw {written(move.pieces)}."

    @discard.autocomplete("cards")
    async def _discards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        throws = suggestions.discards(typed, self._options(interaction, "discard"))
        return [Choice(name=written(thrown), value=" ".join(thrown)) for thrown in throws]

    @app_commands.command(description="Lay a tile, in Goat")
    @app_commands.describe(
        tile="Such as 6-4, or 4-4 1-1 for two doubles",
        end="The number that it joins, if it fits both ends",
    )
    @served
    async def tile(self, interaction: Interaction, tile: str, end: str | None = None) -> Answer:
        table = self.ctx.table_here(interaction)
        leads = False

        def choose(decision: Decision, view: View) -> Move:
            nonlocal leads
            leads = awaits_lead(view)
            return typed_play(tile, end, decision, view)

        move = await play(table, asker(interaction), choose)
        return laid_line(move, leads)

    @tile.autocomplete("tile")
    async def _tiles(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        options, end = self._options(interaction, "play"), interaction.namespace.end or ""
        labels = {options[place]: label for place, label in play_labels(options).items()}
        plays = suggestions.plays(typed, end, options, self._awaits_lead(interaction))
        # A last tile's second end has no label, and is suggested only to someone who names it.
        names = [labels[play] for play in plays if play in labels] or [
            f"{play.pieces[0]} on {play.least}" for play in plays
        ]
        return [Choice(name=name, value=name) for name in names]

    @tile.autocomplete("end")
    async def _ends(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if self._awaits_lead(interaction):
            return []
        options, tile = self._options(interaction, "play"), interaction.namespace.tile or ""
        plays = suggestions.plays(tile, typed, options, leads=False)
        ends = sorted({str(play.least) for play in plays if len(play.pieces) == 1})
        return [Choice(name=end, value=end) for end in ends]

    @app_commands.command(
        description="See your cards or tiles privately, with the buttons to play them"
    )
    @served
    async def cards(self, interaction: Interaction) -> Answer:
        await show_cards(self.ctx, self.ctx.table_here(interaction), interaction)
        return None

    @app_commands.command(description="Show everyone your cards from the hand that just ended")
    @app_commands.describe(cards="Which to show, such as As, 10h Kd or 6-4 (all if left out)")
    @served
    async def reveal(self, interaction: Interaction, cards: str | None = None) -> Answer:
        table = self.ctx.table_here(interaction)
        pieces = typed_moves.read_pieces(cards) if cards else ()
        return await submit(self.ctx, table, interaction, Reveal(pieces=pieces))

    async def _wager(self, interaction: Interaction, verb: str, amount: str = "") -> Answer:
        table = self.ctx.table_here(interaction)
        move = await play(table, asker(interaction), partial(typed_wager, verb, amount))
        chips = f"{' to' * (move.verb == 'raise')} {move.amount:,}" if move.amount else ""
        return f"You {move.verb}{chips}."

    def _awaits_lead(self, interaction: Interaction) -> bool:
        try:
            hand = self.ctx.table_here(interaction).view().hand
        except Refusal:
            return False
        return hand is not None and awaits_lead(hand.play)

    def _options(self, interaction: Interaction, verb: str) -> list[Option]:
        try:
            _, decision = self.ctx.table_here(interaction).decision(interaction.user.id)
        except Refusal:
            return []
        return [option for option in decision.options if option.verb == verb]
