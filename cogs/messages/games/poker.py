"""A poker hand in words. Text alone is enough to play."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.view import HandView, Turn
from bot.games.facts import Fact, Shown
from bot.games.pieces import written
from bot.games.poker.facts import Acted, Awarded, Discarded, Mucked, Opened, Posted, Returned, Threw
from bot.games.poker.view import PlayerView, PokerView
from bot.games.refusal import listed
from cogs.messages.games.bets import bet_rows
from cogs.messages.games.discards import discard_rows
from cogs.messages.games.votes import vote_rows
from cogs.messages.message import Button, Press, Row
from cogs.messages.text import bold, cards, plain

Hand = HandView[PokerView]

WAITING_FOR = "still to discard"


def terms(hand: Hand) -> str:
    play = hand.play
    if play.max_bet:
        return f"ante {play.ante:,}, bets {play.min_bet:,}–{play.max_bet:,}"
    return f"{play.small_blind:,}/{play.min_bet:,}" + f", ante {play.ante:,}" * bool(play.ante)


def state_lines(hand: Hand, brief: bool = False) -> Iterator[str]:
    yield from _seat_lines(hand, live_only=brief)
    yield _board_line(hand.play)


def _board_line(play: PokerView) -> str:
    street = play.street.capitalize()
    board = f"{street}: {cards(play.board)}" if play.board else street
    if play.finished:
        return f"Board: {cards(play.board)}" if play.board else ""
    main, *sides = play.pots or (0,)
    side_pots = f" (main {main:,}, side {', '.join(f'{pot:,}' for pot in sides)})" if sides else ""
    return f"{board} · " * play.has_board + f"Pot **{play.pot:,}**{side_pots}"


def _seat_lines(hand: Hand, live_only: bool) -> Iterator[str]:
    to_act = {turn.seat for turn in hand.turns}
    for seat, player in enumerate(hand.play.players):
        if live_only and player.folded:
            continue
        facts = [
            f"{bold(hand.players[seat])} {player.stack:,}",
            ("button" if hand.play.has_board else "dealer") * (hand.chairs[seat] == hand.button),
            _doing(player, hand.play.finished),
        ]
        if player.shown:
            facts.append(f"shows {cards(player.shown)}")
            facts.append(player.words if len(player.shown) == player.held else "")
        yield ("► " if seat in to_act else "") + " · ".join(filter(None, facts))


def result_lines(hand: Hand) -> Iterator[str]:
    play = hand.play
    if play.finished and not play.awards:
        yield "There is no pot to win, since nobody matched a chip."
    for award in play.awards:
        names = listed(bold(hand.players[seat]) for seat, _ in award.shares)
        pot = f"{_pot_name(play, award)} of **{award.amount:,}**"
        winner = play.players[award.shares[0][0]]
        if len(award.contenders) == 1 or not winner.shown:
            yield f"{names} wins {pot}, uncontested."
        elif len(award.shares) == 1:
            five = f"{cards(winner.best)}: {winner.words}"
            yield f"{names} wins {pot} with {five}.{_decider(play, award)}"
        else:
            yield f"{names} split {pot}: {winner.words}. {_why_split(hand, award)}"


def own(hand: Hand) -> str:
    player = _viewer(hand)
    return " · ".join(filter(None, (cards(player.pieces), "folded" * player.folded, player.words)))


def own_picture(hand: Hand) -> tuple[str, object]:
    player, board = _viewer(hand), hand.play.board
    besides = f"Board: {written(board)}. " * bool(board) + player.words
    return besides, (player.folded, board)


def move_rows(table: int, hand: Hand, turn: Turn | None) -> tuple[Row, ...]:
    if turn and turn.option("discard"):
        return discard_rows(table, hand, turn)
    asked = hand.turns[0] if hand.play.seat is None and hand.turns else turn
    if asked and asked.option("twice"):
        return vote_rows(table, hand, asked)
    if hand.play.seat is None and any(turn.secret for turn in hand.turns):
        choose = Button(
            "Choose your discard", Press("cards", table, topic="discard"), ButtonStyle.primary
        )
        return (choose,), ()
    return bet_rows(table, hand, turn)


def told(hand: Hand, fact: Fact) -> str:
    match fact:
        case Opened(street, pieces):
            return f"**{street.capitalize()}:** {cards(pieces)}."
        case Posted(seat, kind, amount):
            what = {"post": "a big blind", "dead ante": "the ante", "straddle": "a straddle"}
            deed = f"posts {what.get(kind, f'the {kind}')} of {amount:,}"
        case Acted(seat, verb, added, total, all_in):
            chips = {"call": f" {added:,}", "bet": f" {total:,}", "raise": f" to {total:,}"}
            deed = f"{verb}s{chips.get(verb, '')}" + ", all-in" * all_in
        case Returned(seat, amount):
            deed = f"takes back {amount:,}, uncalled"
        case Discarded(seat):
            deed = "discards"
        case Threw(_, pieces):
            return f"You threw {cards(pieces)}."
        case Shown(seat, pieces):
            deed = f"shows {cards(pieces)}"
        case Mucked(seat):
            deed = "mucks"
        case _:
            return ""
    return f"{plain(hand.players[seat].name)} {deed}."


def outcome(hand: Hand, net: int) -> str:
    return f"**{'+' if net > 0 else '−'}{abs(net):,}**" if net else "even"


def _viewer(hand: Hand) -> PlayerView:
    assert hand.play.seat is not None
    return hand.play.players[hand.play.seat]


def _doing(player: PlayerView, finished: bool) -> str:
    if player.action in ("fold", "muck"):
        return f"{player.action}ed"
    if finished:
        return ""
    if player.all_in:
        return f"all-in for {player.bet:,}" if player.bet else "all-in"
    if not player.bet:
        return {"check": "checks", "discard": "has discarded"}.get(player.action, "")
    verbs = {"call": "calls", "bet": "bets", "raise": "raises to", "check": "checks, in for"}
    return f"{verbs.get(player.action, player.action)} {player.bet:,}"


def _pot_name(play: PokerView, award: Awarded) -> str:
    if len(play.pots) == 1:
        return "the pot"
    if award.pot == 0:
        return "the main pot"
    return "the side pot" if len(play.pots) == 2 else f"side pot {award.pot}"


def _decider(play: PokerView, award: Awarded) -> str:
    """When a beaten hand has the winner's name, the card that parts the closest such hand."""
    winner = play.players[award.shares[0][0]]
    rivals = (play.players[seat] for seat in award.contenders)
    alike = (r for r in rivals if r is not winner and r.shown and r.words == winner.words)
    parting = [
        next(place for place, card in enumerate(winner.best) if card[0] != rival.best[place][0])
        for rival in alike
    ]
    return f" The {cards([winner.best[max(parting)]])} decides it." if parting else ""


def _why_split(hand: Hand, award: Awarded) -> str:
    fives = [hand.play.players[seat].best for seat, _ in award.shares]
    if all(set(five) == set(hand.play.board) for five in fives):
        reason = f"The board plays for each: {cards(fives[0])}."
    else:
        reason = f"Equal in rank, and suits never decide: {', '.join(map(cards, fives))}."
    least = min(chips for _, chips in award.shares)
    odd = [bold(hand.players[seat]) for seat, chips in award.shares if chips > least]
    extra = f", and an odd chip to {listed(odd)}, first from the button's left" if odd else ""
    return f"{reason} {least:,} each{extra}."
