"""The commands of a hand."""

import re
from functools import partial

from discord import Interaction
from discord.app_commands import Choice

from bot.games.catalog import View
from bot.games.contract import Decision, Move, Option
from bot.games.dominoes.typed_plays import awaits_lead, end_name, typed_play
from bot.games.options import refusal
from bot.games.pieces import Pieces, read_cards, written
from bot.games.poker.typed_bets import typed_wager
from bot.games.tiles import read_tiles
from bot.table.commands import Reveal
from bot.text.phrases import Refusal, phrase, tr
from bot.text.tidying import tidied
from cogs.common.submit import submit
from cogs.core.context import BaseCog
from cogs.core.dispatch import command
from cogs.core.message import Answer
from cogs.core.request import MemberRequest
from cogs.live.families.dominoes import laid_line
from cogs.live.families.dominoes_buttons import NamedPlay, named_plays
from cogs.play import suggestions
from cogs.play.buttons import play, show_cards

_AMOUNTS = "such as 250, 1.5k, 3bb, min, half, pot or all"
_MOST_SUGGESTIONS = 25


class PlayCommands(BaseCog):
    urgent = True

    @command("Give up this hand")
    async def fold(self, request: MemberRequest) -> Answer:
        return await self._wager(request, "fold")

    @command("Stay in without betting")
    async def check(self, request: MemberRequest) -> Answer:
        return await self._wager(request, "check")

    @command("Match the bet")
    async def call(self, request: MemberRequest) -> Answer:
        return await self._wager(request, "call")

    @command(
        "Bet, or raise to this much if there is a bet already", amount=f"Your whole bet, {_AMOUNTS}"
    )
    async def bet(self, request: MemberRequest, amount: str) -> Answer:
        return await self._wager(request, "bet", amount)

    @command(
        "Raise the bet, or bet if nobody has", to=f"Your whole bet after the raise, {_AMOUNTS}"
    )
    async def raise_(self, request: MemberRequest, to: str) -> Answer:
        return await self._wager(request, "raise", to)

    @command("Put in all your chips")
    async def allin(self, request: MemberRequest) -> Answer:
        return await self._wager(request, "allin")

    @command(
        "Throw cards away, in a draw or when the game has discards",
        cards="The cards to throw, such as 7d 2c. In a draw it can also be none, or all",
    )
    async def discard(self, request: MemberRequest, cards: str) -> Answer:
        move = await play(request, partial(_discard, cards))
        if not move.pieces:
            return tr("You stand pat.")
        return tr("You throw {cards}.", cards=written(move.pieces))

    @discard.autocomplete("cards")
    async def _discards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        throws = suggestions.discards(typed, self._options(interaction, "discard"))
        return [
            Choice(name=written(thrown) or tr("None: stand pat"), value=" ".join(thrown) or "none")
            for thrown in throws[:_MOST_SUGGESTIONS]
        ]

    @command(
        "Lay a tile, in dominoes",
        tile="Such as 6-4, or 4-4 1-1 for two doubles",
        end="The number or the tile that it joins, if it fits more than one end",
    )
    async def tile(self, request: MemberRequest, tile: str, end: str | None = None) -> Answer:
        leads = False

        def choose(decision: Decision, view: View) -> Move:
            nonlocal leads
            leads = awaits_lead(view)
            return typed_play(tile, end, decision, view)

        move = await play(request, choose)
        return laid_line(move, leads)

    @tile.autocomplete("tile")
    async def _tiles(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        options, end = self._options(interaction, "play"), interaction.namespace.end or ""
        labelled = {options[place]: named for place, named in named_plays(options).items()}
        plays = suggestions.plays(typed, end, options, self._awaits_lead(interaction))
        # A last tile's second end has no label, and is suggested only to someone who names it.
        names = [labelled[play] for play in plays if play in labelled]
        names = names or [NamedPlay(play.pieces[:1], play.against or play.least) for play in plays]
        return [Choice(name=name.label, value=name.typed) for name in names[:_MOST_SUGGESTIONS]]

    @tile.autocomplete("end")
    async def _ends(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if self._awaits_lead(interaction):
            return []
        options, tile = self._options(interaction, "play"), interaction.namespace.tile or ""
        plays = suggestions.plays(tile, typed, options, leads=False)
        ends = sorted({str(end_name(play, options)) for play in plays if len(play.pieces) == 1})
        return [Choice(name=end, value=end) for end in ends]

    @command("See your cards or tiles privately, with the buttons to play them")
    async def cards(self, request: MemberRequest) -> None:
        await show_cards(request)

    @command(
        "Show everyone your cards from the hand that just ended",
        cards="Which to show, such as As, 10h Kd or 6-4 (all if left out)",
    )
    async def reveal(self, request: MemberRequest, cards: str | None = None) -> Answer:
        table = request.own_table
        return await submit(request, Reveal(pieces=_read_pieces(cards) if cards else ()), table)

    async def _wager(self, request: MemberRequest, verb: str, amount: str = "") -> Answer:
        return _wagered(await play(request, partial(typed_wager, verb, amount)))

    def _awaits_lead(self, interaction: Interaction) -> bool:
        try:
            hand = MemberRequest(self.ctx, interaction).table.view().hand
        except Refusal:
            return False
        return hand is not None and awaits_lead(hand.play)

    def _options(self, interaction: Interaction, verb: str) -> list[Option]:
        try:
            _, decision = MemberRequest(self.ctx, interaction).table.decision(interaction.user.id)
        except Refusal:
            return []
        return [option for option in decision.options if option.verb == verb]


def _wagered(move: Move) -> str:
    match move.verb:
        case "fold":
            return tr("You fold.")
        case "check":
            return tr("You check.")
        case "call":
            return tr("You call {chips}.", chips=move.amount)
        case "bring in":
            return tr("You bring in for {chips}.", chips=move.amount)
        case "bet":
            return tr("You bet {chips}.", chips=move.amount)
    return tr("You raise to {chips}.", chips=move.amount)


def _discard(text: str, decision: Decision, view: View) -> Move:
    if not decision.option("discard"):
        raise refusal(decision, phrase("There is nothing to discard now."))
    if (named := suggestions.throw_named(text, decision.options)) is not None:
        return Move(decision.seat, "discard", pieces=named)
    try:
        return Move(decision.seat, "discard", pieces=read_cards(text))
    except Refusal as unread:
        raise refusal(decision, unread.phrase) from None


def _read_pieces(text: str) -> Pieces:
    """Cards or tiles, or none for `all`. No tile has a suit or a number over 6."""
    words = re.sub("and|double|blank", "", tidied(text))
    if words in ("all", "both"):
        return ()
    return read_cards(text) if re.search("[7-9cdhsakqjt♠-♧❤]", words) else read_tiles(text)
