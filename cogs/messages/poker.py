"""A poker hand in words. Text alone is enough to play."""

from collections.abc import Iterator

from bot.engine.view import HandView, Turn
from bot.games.options import legal_now
from bot.games.poker.facts import Awarded
from bot.games.poker.view import PlayerView, PokerView
from bot.games.refusal import listed
from cogs.messages.text import bold, cards


def board_line(play: PokerView) -> str:
    street = play.street.capitalize()
    board = f"{street}: {cards(play.board)}" if play.board else street
    if play.finished:
        return f"Board: {cards(play.board)}" if play.board else ""
    main, *sides = play.pots or (0,)
    side_pots = f" (main {main:,}, side {', '.join(f'{pot:,}' for pot in sides)})" if sides else ""
    return f"{board} · Pot **{play.pot:,}**{side_pots}"


def seat_lines(hand: HandView, live_only: bool = False) -> Iterator[str]:
    to_act = {turn.seat for turn in hand.turns}
    for seat, player in enumerate(hand.play.players):
        if live_only and player.folded:
            continue
        facts = [
            f"{bold(hand.players[seat])} {player.stack:,}",
            "button" * (hand.chairs[seat] == hand.button),
            _doing(player, hand.play.finished),
        ]
        if player.shown:
            facts.append(f"shows {cards(player.shown)}")
            facts.append(player.words if len(player.shown) == player.held else "")
        yield ("► " if seat in to_act else "") + " · ".join(filter(None, facts))


def award_lines(hand: HandView) -> Iterator[str]:
    play = hand.play
    for award in play.awards:
        names = listed(bold(hand.players[seat]) for seat, _ in award.shares)
        pot = f"{_pot_name(play, award)} of **{award.amount:,}**"
        winner = play.players[award.shares[0][0]]
        if len(award.contenders) == 1 or not winner.shown:
            yield f"{names} wins {pot}, uncontested."
        elif len(award.shares) == 1:
            yield f"{names} wins {pot} with {cards(winner.best)}: {winner.words}."
        else:
            yield f"{names} split {pot}: {winner.words}. {_why_split(hand, award)}"


def turn_line(hand: HandView, turn: Turn) -> str:
    clock = f" Time runs out <t:{turn.deadline:.0f}:R>." if turn.deadline else ""
    who = (
        "**Your turn**"
        if turn.seat == hand.play.seat
        else f"{bold(hand.players[turn.seat])} to act"
    )
    return f"{who}: {legal_now(turn.options)}.{clock}"


def own_cards(play: PokerView) -> str:
    assert play.seat is not None
    own = play.players[play.seat]
    return " · ".join(filter(None, (f"{cards(own.pieces)}", "folded" * own.folded, own.words)))


def _doing(player: PlayerView, finished: bool) -> str:
    if player.action in ("fold", "muck"):
        return f"{player.action}ed"
    if finished:
        return ""
    if player.all_in:
        return f"all-in for {player.bet:,}" if player.bet else "all-in"
    if not player.bet:
        return "checks" if player.action == "check" else ""
    verbs = {"call": "calls", "bet": "bets", "raise": "raises to", "check": "checks, in for"}
    return f"{verbs.get(player.action, player.action)} {player.bet:,}"


def _pot_name(play: PokerView, award: Awarded) -> str:
    if len(play.pots) == 1:
        return "the pot"
    if award.pot == 0:
        return "the main pot"
    return "the side pot" if len(play.pots) == 2 else f"side pot {award.pot}"


def _why_split(hand: HandView, award: Awarded) -> str:
    fives = [hand.play.players[seat].best for seat, _ in award.shares]
    if all(set(five) == set(hand.play.board) for five in fives):
        reason = f"The board plays for each: {cards(fives[0])}."
    else:
        reason = f"Equal in rank, and suits never decide: {', '.join(map(cards, fives))}."
    least = min(chips for _, chips in award.shares)
    odd = [bold(hand.players[seat]) for seat, chips in award.shares if chips > least]
    extra = f", and an odd chip to {listed(odd)}, first from the button's left" if odd else ""
    return f"{reason} {least:,} each{extra}."
