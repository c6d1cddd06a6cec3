"""How a poker hand ended, in words: who won what, and why."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.poker.facts import Awarded, BountyPaid
from bot.games.poker.view import BOARD_NAMES, PokerView
from bot.text.refusal import listed
from bot.views.table import HandView
from cogs.core.text import bold, cards

Hand = HandView[PokerView]


def result_lines(hand: Hand) -> Iterator[str]:
    play = hand.play
    if play.checked_down:
        yield (
            "The hand could not go on, so it was checked down: the betting ended, and everyone"
            " still in played for the chips that they had already put in."
        )
    if play.finished and not play.awards:
        yield "There is no pot to win, since nobody matched a chip."
    for awards in _in_lines(play):
        yield _award_line(hand, awards)
    if play.bounty:
        yield _bounty_line(hand, play.bounty)
    if play.rabbit:
        yield f"Rabbit hunt: {cards(play.rabbit)} would have come."


def _in_lines(play: PokerView) -> list[list[Awarded]]:
    """Two boards double the awards, so all that one player wins on a board shares a line."""

    def line(award: Awarded) -> object:
        alone = play.second is not None and len(award.shares) == 1 < len(award.contenders)
        return (award.board, award.shares[0][0]) if alone else award

    return [list(awards) for _, awards in groupby(play.awards, line)]


def _award_line(hand: Hand, awards: list[Awarded]) -> str:
    play, award = hand.play, awards[0]
    names = listed(bold(hand.players[seat]) for seat, _ in award.shares)
    board, pot = "", f"{_pot_name(play, award)} of **{award.amount:,}**"
    winner = play.players[award.shares[0][0]]
    if len(award.contenders) == 1 or not winner.shown:
        return f"{names} wins {pot}, uncontested."
    if play.second is not None:
        board = f"{BOARD_NAMES[award.board]}: "
        pot = listed(f"**{half.amount:,}** of {_pot_name(play, half)}" for half in awards)
    name, best = winner.made(award.board)
    if len(award.shares) == 1:
        return f"{board}{names} wins {pot} with {cards(best)}: {name.full}.{_decider(play, award)}"
    return f"{board}{names} split {pot}: {name.full}. {_why_split(hand, award)}"


def _bounty_line(hand: Hand, bounty: BountyPaid) -> str:
    by_amount: dict[int, list[str]] = {}
    for seat, chips in bounty.payers:
        by_amount.setdefault(chips, []).append(bold(hand.players[seat]))
    payers = "; ".join(
        f"{chips:,}{' each' * (len(names) > 1)} from {listed(names)}"
        for chips, names in sorted(by_amount.items(), reverse=True)
    )
    winner = bold(hand.players[bounty.seat])
    return f"{winner} collects the 7-2 bounty of **{bounty.amount:,}**: {payers}."


def _pot_name(play: PokerView, award: Awarded) -> str:
    if len(play.pots) == 1:
        return "the pot"
    if award.pot == 0:
        return "the main pot"
    return "the side pot" if len(play.pots) == 2 else f"side pot {award.pot}"


def _decider(play: PokerView, award: Awarded) -> str:
    """When a beaten hand has the winner's name, the card that parts the closest such hand."""
    winner = play.players[award.shares[0][0]]
    hand_name, best = winner.made(award.board)
    rivals = (play.players[seat] for seat in award.contenders)
    beaten = (r.made(award.board) for r in rivals if r is not winner and r.shown and r.name)
    parting = [
        next(place for place, card in enumerate(best) if card[0] != five[place][0])
        for name, five in beaten
        if str(name.full) == str(hand_name.full)
    ]
    return f" The {cards([best[max(parting)]])} decides it." if parting else ""


def _why_split(hand: Hand, award: Awarded) -> str:
    fives = [hand.play.players[seat].made(award.board)[1] for seat, _ in award.shares]
    if all(set(five) == set(hand.play.boards[award.board]) for five in fives):
        reason = f"The board plays for each: {cards(fives[0])}."
    else:
        reason = f"Equal in rank, and suits never decide: {', '.join(map(cards, fives))}."
    least = min(chips for _, chips in award.shares)
    odd = [bold(hand.players[seat]) for seat, chips in award.shares if chips > least]
    extra = f", and an odd chip to {listed(odd)}, first from the button's left" if odd else ""
    return f"{reason} {least:,} each{extra}."
