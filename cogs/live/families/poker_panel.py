"""What a player's own panel says of a poker hand, and when its picture is drawn again."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.pieces import written
from bot.games.poker.equity import is_exact, percent
from bot.games.poker.view import BOARD_NAMES, PlayerView, PokerView
from bot.views.table import HandView
from cogs.core.text import cards, short_names

Hand = HandView[PokerView]

_MOST_LONG_HANDS = 2


def own_stack(hand: Hand) -> str:
    assert hand.play.seat is not None
    return f"Stack {hand.play.players[hand.play.seat].stack:,}"


def panel_lines(hand: Hand, middle: str) -> Iterator[str]:
    """`middle` is the board and the pot."""
    play, names = hand.play, short_names(hand.players)
    assert play.seat is not None
    if play.second is not None:
        for name, board in zip(BOARD_NAMES, play.boards, strict=True):
            yield f"{name}: {cards(board) if board else 'to come'}"
    yield f"You drew {cards(play.drawn)}." if play.drawn and not play.finished else ""
    yield middle
    shown = [
        f"{names[seat]} shows {cards(player.shown)}"
        for seat, player in enumerate(play.players)
        if player.shown and seat != play.seat
    ]
    # Without a board the hands are long, and the picture has them.
    crowded = len(shown) > _MOST_LONG_HANDS and not (play.has_board or play.tiles)
    yield f"{', '.join(shown)}." if shown and not crowded else ""
    chances = [
        f"{'you' if seat == play.seat else names[seat]} {percent(chance)}"
        for seat, chance in enumerate(play.chances)
        if chance is not None
    ]
    if chances:
        what = "shares of the pot" if play.hi_lo or play.two_boards else "chances to win"
        yield f"{what.capitalize() if is_exact(play) else f'Rough {what}'}: {', '.join(chances)}."


def price_line(hand: Hand) -> str:
    """For a player who waits for their turn."""
    play = hand.play
    assert play.seat is not None
    own = play.players[play.seat]
    owed = 0 if own.folded else min(play.price - own.bet, own.stack)
    return f"It is {owed:,} for you to call." if owed > 0 else ""


def pictured(hand: Hand) -> tuple[Hand, object]:
    """The hand as its player's picture shows it, and a value that changes whenever that must be
    drawn again: at a deal, their turn, a street and the result.

    In between, the turn may go round several others, so none of them is marked as having it.
    """
    play = hand.play
    assert play.seat is not None
    can_act = [seat for seat, one in enumerate(play.players) if not (one.folded or one.all_in)]
    if hand.own_turn is None and (can_act[2:] or play.seat not in can_act):
        hand = replace(hand, turns=())
    elif hand.own_turn:
        # The others may finish a discard at any moment, and that draws nothing.
        hand = replace(hand, turns=(hand.own_turn,))
    own, seen = play.players[play.seat], [player.face_up for player in play.players]
    turns = [(turn.seat, turn.id) for turn in hand.turns if not turn.secret or turn.options]
    cards_out = own.pieces, own.folded, play.boards, play.rabbit, seen, play.chances, play.street
    return hand, (turns, cards_out, play.finished)


def around_the_table(hand: Hand) -> str:
    """What the picture shows and the panel's text does not."""
    seats = []
    for seat, (player, one) in enumerate(zip(hand.players, hand.play.players, strict=True)):
        if seat != hand.play.seat:
            state = "has folded" if one.folded else f"has {one.stack:,}"
            shows = f" and shows {written(one.face_up)}" if one.face_up else ""
            shows = shows or (
                f" and {drew(one)}" if one.drew is not None and not one.folded else ""
            )
            seats.append(f"{player.marked} {state}{shows}")
    return f"{', '.join(seats)}."


def drew(player: PlayerView) -> str:
    if player.drew is None:
        return ""
    return f"drew {player.drew}" if player.drew else "stood pat"
