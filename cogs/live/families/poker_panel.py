"""What a player's own panel says of a poker hand, and when its picture is drawn again."""

from collections.abc import Iterator

from bot.frozen import replace
from bot.games.pieces import written
from bot.games.poker.equity import is_exact, percent
from bot.games.poker.view import BOARD_NAMES, PlayerView, PokerView
from bot.text.phrases import tr
from bot.views.table import HandView
from cogs.core.text import cards, short_names

Hand = HandView[PokerView]

_MOST_LONG_HANDS = 2


def own_stack(hand: Hand) -> str:
    assert hand.play.seat is not None
    return tr("Stack {chips}", chips=hand.play.players[hand.play.seat].stack)


def panel_lines(hand: Hand, middle: str) -> Iterator[str]:
    """`middle` is the board and the pot."""
    play, names = hand.play, short_names(hand.players)
    assert play.seat is not None
    if play.second is not None:
        for name, board in zip(BOARD_NAMES, play.boards, strict=True):
            yield f"{name}: {cards(board)}" if board else tr("{board}: to come", board=name)
    yield (
        tr("You drew {cards}.", cards=cards(play.drawn)) if play.drawn and not play.finished else ""
    )
    yield middle
    shown = [
        tr("{name} shows {cards}", name=names[seat], cards=cards(player.shown))
        for seat, player in enumerate(play.players)
        if player.shown and seat != play.seat
    ]
    # Without a board the hands are long, and the picture has them.
    crowded = len(shown) > _MOST_LONG_HANDS and not (play.has_board or play.tiles)
    yield f"{', '.join(shown)}." if shown and not crowded else ""
    chances = [
        tr("you {percent}", percent=percent(chance))
        if seat == play.seat
        else f"{names[seat]} {percent(chance)}"
        for seat, chance in enumerate(play.chances)
        if chance is not None
    ]
    if chances:
        yield _chances_line(play, ", ".join(chances))


def _chances_line(play: PokerView, chances: str) -> str:
    if play.hi_lo or play.two_boards:
        if is_exact(play):
            return tr("Shares of the pot: {shares}.", shares=chances)
        return tr("Rough shares of the pot: {shares}.", shares=chances)
    if is_exact(play):
        return tr("Chances to win: {chances}.", chances=chances)
    return tr("Rough chances to win: {chances}.", chances=chances)


def price_line(hand: Hand) -> str:
    """For a player who waits for their turn."""
    play = hand.play
    assert play.seat is not None
    own = play.players[play.seat]
    owed = 0 if own.folded else min(play.price - own.bet, own.stack)
    return tr("It is {chips} for you to call.", chips=owed) if owed > 0 else ""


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
    seats = enumerate(zip(hand.players, hand.play.players, strict=True))
    others = (
        _seen(str(player.marked), one) for seat, (player, one) in seats if seat != hand.play.seat
    )
    return f"{', '.join(others)}."


def _seen(name: str, player: PlayerView) -> str:
    values = {"name": name, "chips": player.stack, "cards": written(player.face_up)}
    if player.folded and player.face_up:
        return tr("{name} has folded and shows {cards}", **values)
    if player.folded:
        return tr("{name} has folded", **values)
    if player.face_up:
        return tr("{name} has {chips} and shows {cards}", **values)
    if player.drew is None:
        return tr("{name} has {chips}", **values)
    if player.drew:
        return tr("{name} has {chips} and drew {drawn}", drawn=player.drew, **values)
    return tr("{name} has {chips} and stood pat", **values)


def drew(player: PlayerView) -> str:
    if player.drew is None:
        return ""
    return tr("drew {drawn}", drawn=player.drew) if player.drew else tr("stood pat")
