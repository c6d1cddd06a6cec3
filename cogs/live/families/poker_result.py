"""Who won a poker hand, which part of which pot, and with what."""

from collections.abc import Iterator

from bot.games.pieces import Pieces
from bot.games.poker import facts
from bot.games.poker.lows import low_cards
from bot.games.poker.ranking import HandName
from bot.games.poker.view import BOARD_NAMES, PokerView
from bot.games.tiles import is_tile
from bot.text.phrases import listed
from bot.views.table import HandView
from cogs.core.text import bold, cards
from cogs.live.families.domino_poker import why_it_wins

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
    yield from _why_no_low(play)
    if play.bounty:
        yield _bounty_line(hand, play.bounty)
    if play.rabbit:
        yield f"Rabbit hunt: {cards(play.rabbit)} would have come."


def _in_lines(play: PokerView) -> list[list[facts.Awarded]]:
    """Halves multiply the awards, so all that one player wins with one hand shares a line."""
    lines: dict[object, list[facts.Awarded]] = {}
    for award in play.awards:
        halved = play.second is not None or award.half
        alone = halved and len(award.shares) == 1 < len(award.contenders)
        key = (award.board, award.half, award.shares[0][0]) if alone else award
        lines.setdefault(key, []).append(award)
    return list(lines.values())


def _award_line(hand: Hand, awards: list[facts.Awarded]) -> str:
    play, award = hand.play, awards[0]
    names = listed(bold(hand.players[seat]) for seat, _ in award.shares)
    pot, winner = (
        f"{_pot_name(play, award)} of **{award.amount:,}**",
        play.players[award.shares[0][0]],
    )
    if len(award.contenders) == 1 or not winner.shown:
        return f"{names} wins {pot}, uncontested."
    parts = [str(BOARD_NAMES[award.board])] if play.second is not None else []
    parts += [f"{award.half} half"] if award.half else []
    which = f"{', '.join(parts).capitalize()}: " if parts else ""
    if parts:
        pot = listed(f"**{half.amount:,}** of {_pot_name(play, half)}" for half in awards)
    name, best = _made(play, award, award.shares[0][0])
    if len(award.shares) == 1:
        return f"{which}{names} wins {pot} with {cards(best)}: {name.full}.{_decider(play, award)}"
    return f"{which}{names} split {pot}: {name.full}. {_why_split(hand, award)}"


def _made(play: PokerView, award: facts.Awarded, seat: int) -> tuple[HandName, Pieces]:
    return play.players[seat].made(award.board, award.half == "low")


def _why_no_low(play: PokerView) -> Iterator[str]:
    for number, board in enumerate(play.boards if play.hi_lo else ()):
        contested = [a for a in play.awards if a.board == number and len(a.contenders) > 1]
        if not (whole := [award for award in contested if not award.half]):
            continue
        where = "" if play.second is None else f" on the {str(BOARD_NAMES[number]).lower()}"
        if len(whole) < len(contested):
            pots = listed(_pot_name(play, award) for award in whole)
            yield f"Nobody in {pots} has a low{where}, so the high hand takes all of that."
        elif play.has_board and low_cards(board) < 3:
            yield (
                f"No low is possible{where}: the board needs three different ranks of eight or"
                " lower."
            )
        else:
            two = ", with exactly two from your own hand" if play.has_board else ""
            yield f"Nobody has a low{where}. It takes five different ranks, eight or lower{two}."


def _bounty_line(hand: Hand, bounty: facts.BountyPaid) -> str:
    by_amount: dict[int, list[str]] = {}
    for seat, chips in bounty.payers:
        by_amount.setdefault(chips, []).append(bold(hand.players[seat]))
    payers = "; ".join(
        f"{chips:,}{' each' * (len(names) > 1)} from {listed(names)}"
        for chips, names in sorted(by_amount.items(), reverse=True)
    )
    winner = bold(hand.players[bounty.seat])
    return f"{winner} collects the 7-2 bounty of **{bounty.amount:,}**: {payers}."


def _pot_name(play: PokerView, award: facts.Awarded) -> str:
    if len(play.pots) == 1:
        return "the pot"
    if award.pot == 0:
        return "the main pot"
    return "the side pot" if len(play.pots) == 2 else f"side pot {award.pot}"


def _decider(play: PokerView, award: facts.Awarded) -> str:
    """When a beaten hand has the winner's name, the card that parts the closest such hand. The
    order of hands of tiles is little known, so they always get a reason."""
    first = award.shares[0][0]
    hand_name, best = _made(play, award, first)
    shown = {seat: play.players[seat] for seat in award.contenders if seat != first}
    rivals = {seat: rival for seat, rival in shown.items() if rival.shown and rival.name}
    if rivals and is_tile(best[0]):
        return f" {why_it_wins(play.players[first], rivals.values())}"
    qualified = (seat for seat in rivals if award.half != "low" or rivals[seat].lows[award.board])
    beaten = (_made(play, award, seat) for seat in qualified)
    parting = [
        next(place for place, card in enumerate(best) if card[0] != five[place][0])
        for name, five in beaten
        if str(name.full) == str(hand_name.full)
    ]
    return f" The {cards([best[max(parting)]])} decides it." if parting else ""


def _why_split(hand: Hand, award: facts.Awarded) -> str:
    fives = [_made(hand.play, award, seat)[1] for seat, _ in award.shares]
    if all(set(five) == set(hand.play.boards[award.board]) for five in fives):
        reason = f"The board plays for each: {cards(fives[0])}."
    else:
        reason = f"Equal in rank, and suits never decide: {', '.join(map(cards, fives))}."
    least = min(chips for _, chips in award.shares)
    odd = [bold(hand.players[seat]) for seat, chips in award.shares if chips > least]
    dealer = "dealer" if hand.play.has_up_cards else "button"
    extra = f", and an odd chip to {listed(odd)}, first from the {dealer}'s left" if odd else ""
    return f"{reason} {least:,} each{extra}."
