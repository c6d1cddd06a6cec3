"""Who won a poker hand, which part of which pot, and with what."""

from collections.abc import Iterator

from bot.games.pieces import Pieces
from bot.games.poker import facts
from bot.games.poker.lows import low_cards
from bot.games.poker.ranking import HandName
from bot.games.poker.view import BOARD_NAMES, PokerView
from bot.games.tiles import is_tile
from bot.text.phrases import listed, tr, tr_plural
from bot.views.table import HandView
from cogs.core.text import bold, cards
from cogs.live.families.domino_poker import why_it_wins

Hand = HandView[PokerView]


def result_lines(hand: Hand) -> Iterator[str]:
    play = hand.play
    if play.checked_down:
        yield tr(
            "The hand could not go on, so it was checked down: the betting ended, and everyone"
            " still in played for the chips that they had already put in."
        )
    if play.finished and not play.awards:
        yield tr("There is no pot to win, since nobody matched a chip.")
    for awards in _in_lines(play):
        yield _award_line(hand, awards)
    yield from _why_no_low(play)
    if play.bounty:
        yield _bounty_line(hand, play.bounty)
    if play.rabbit:
        yield tr("Rabbit hunt: {cards} would have come.", cards=cards(play.rabbit))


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
    pot, winner = _whole_pot(play, award), play.players[award.shares[0][0]]
    if len(award.contenders) == 1 or not winner.shown:
        return tr("{name} wins {pot}, uncontested.", name=names, pot=pot)
    if which := _board_and_half(play, award):
        pot = listed(_part_of_pot(play, half) for half in awards)
    name, best = _made(play, award, award.shares[0][0])
    if len(award.shares) == 1:
        won = tr(
            "{name} wins {pot} with {cards}: {hand}.",
            name=names,
            pot=pot,
            cards=cards(best),
            hand=name.full,
        )
        why = _decider(play, award)
    else:
        won = tr("{names} split {pot}: {hand}.", names=names, pot=pot, hand=name.full)
        why = _why_split(hand, award)
    return " ".join(filter(None, (which and f"{which}:", won, why)))


def _board_and_half(play: PokerView, award: facts.Awarded) -> str:
    if play.second is None:
        return {"high": tr("High half"), "low": tr("Low half")}.get(award.half, "")
    board = BOARD_NAMES[award.board]
    if award.half == "high":
        return tr("{board}, high half", board=board)
    return tr("{board}, low half", board=board) if award.half else str(board)


def _made(play: PokerView, award: facts.Awarded, seat: int) -> tuple[HandName, Pieces]:
    return play.players[seat].made(award.board, award.half == "low")


def _why_no_low(play: PokerView) -> Iterator[str]:
    for at, board in enumerate(play.boards if play.hi_lo else ()):
        contested = [a for a in play.awards if a.board == at and len(a.contenders) > 1]
        if not (whole := [award for award in contested if not award.half]):
            continue
        which = None if play.second is None else at
        if len(whole) < len(contested):
            yield _no_low_in(listed(_pot_name(play, award) for award in whole), which)
        elif play.has_board and low_cards(board) < 3:
            yield _no_low_possible(which)
        else:
            yield f"{_nobody_low(which)} {_what_a_low_takes(play)}"


def _no_low_in(pots: str, board: int | None) -> str:
    if board is None:
        return tr("Nobody in {pots} has a low, so the high hand takes all of that.", pots=pots)
    if board == 0:
        return tr(
            "Nobody in {pots} has a low on the first board, so the high hand takes all of that.",
            pots=pots,
        )
    return tr(
        "Nobody in {pots} has a low on the second board, so the high hand takes all of that.",
        pots=pots,
    )


def _no_low_possible(board: int | None) -> str:
    if board is None:
        return tr("No low is possible: the board needs three different ranks of eight or lower.")
    if board == 0:
        return tr(
            "No low is possible on the first board: the board needs three different ranks of eight"
            " or lower."
        )
    return tr(
        "No low is possible on the second board: the board needs three different ranks of eight"
        " or lower."
    )


def _nobody_low(board: int | None) -> str:
    if board is None:
        return tr("Nobody has a low.")
    if board == 0:
        return tr("Nobody has a low on the first board.")
    return tr("Nobody has a low on the second board.")


def _what_a_low_takes(play: PokerView) -> str:
    if play.has_board:
        return tr(
            "It takes five different ranks, eight or lower, with exactly two from your own hand."
        )
    return tr("It takes five different ranks, eight or lower.")


def _bounty_line(hand: Hand, bounty: facts.BountyPaid) -> str:
    by_amount: dict[int, list[str]] = {}
    for seat, chips in bounty.payers:
        by_amount.setdefault(chips, []).append(bold(hand.players[seat]))
    payers = "; ".join(
        tr_plural(
            "{chips} from {names}",
            "{chips} each from {names}",
            len(names),
            chips=chips,
            names=listed(names),
        )
        for chips, names in sorted(by_amount.items(), reverse=True)
    )
    winner = bold(hand.players[bounty.seat])
    return tr(
        "{name} collects the 7-2 bounty of **{chips}**: {payers}.",
        name=winner,
        chips=bounty.amount,
        payers=payers,
    )


def _pot_name(play: PokerView, award: facts.Awarded) -> str:
    if len(play.pots) == 1:
        return tr("the pot")
    if award.pot == 0:
        return tr("the main pot")
    if len(play.pots) == 2:
        return tr("the side pot")
    return tr("side pot {pot:d}", pot=award.pot)


def _whole_pot(play: PokerView, award: facts.Awarded) -> str:
    if len(play.pots) == 1:
        return tr("the pot of **{chips}**", chips=award.amount)
    if award.pot == 0:
        return tr("the main pot of **{chips}**", chips=award.amount)
    if len(play.pots) == 2:
        return tr("the side pot of **{chips}**", chips=award.amount)
    return tr("side pot {pot:d} of **{chips}**", pot=award.pot, chips=award.amount)


def _part_of_pot(play: PokerView, award: facts.Awarded) -> str:
    if len(play.pots) == 1:
        return tr("**{chips}** of the pot", chips=award.amount)
    if award.pot == 0:
        return tr("**{chips}** of the main pot", chips=award.amount)
    if len(play.pots) == 2:
        return tr("**{chips}** of the side pot", chips=award.amount)
    return tr("**{chips}** of side pot {pot:d}", pot=award.pot, chips=award.amount)


def _decider(play: PokerView, award: facts.Awarded) -> str:
    """When a beaten hand has the winner's name, the card that parts the closest such hand. The
    order of hands of tiles is little known, so they always get a reason."""
    first = award.shares[0][0]
    hand_name, best = _made(play, award, first)
    shown = {seat: play.players[seat] for seat in award.contenders if seat != first}
    rivals = {seat: rival for seat, rival in shown.items() if rival.shown and rival.name}
    if rivals and is_tile(best[0]):
        return why_it_wins(play.players[first], rivals.values())
    qualified = (seat for seat in rivals if award.half != "low" or rivals[seat].lows[award.board])
    beaten = (_made(play, award, seat) for seat in qualified)
    parting = [
        next(place for place, card in enumerate(best) if card[0] != five[place][0])
        for name, five in beaten
        if str(name.full) == str(hand_name.full)
    ]
    return tr("The {card} decides it.", card=cards([best[max(parting)]])) if parting else ""


def _why_split(hand: Hand, award: facts.Awarded) -> str:
    fives = [_made(hand.play, award, seat)[1] for seat, _ in award.shares]
    if all(set(five) == set(hand.play.boards[award.board]) for five in fives):
        reason = tr("The board plays for each: {cards}.", cards=cards(fives[0]))
    else:
        reason = tr(
            "Equal in rank, and suits never decide: {hands}.", hands=", ".join(map(cards, fives))
        )
    least = min(chips for _, chips in award.shares)
    odd = [bold(hand.players[seat]) for seat, chips in award.shares if chips > least]
    if not odd:
        each = tr("{chips} each.", chips=least)
    elif hand.play.has_up_cards:
        each = tr(
            "{chips} each, and an odd chip to {names}, first from the dealer's left.",
            chips=least,
            names=listed(odd),
        )
    else:
        each = tr(
            "{chips} each, and an odd chip to {names}, first from the button's left.",
            chips=least,
            names=listed(odd),
        )
    return f"{reason} {each}"
