"""Poker's buttons: for betting, discarding, running it twice and moves decided in advance."""

from discord import ButtonStyle

from bot.frozen import replace
from bot.games.catalog import View
from bot.games.options import completes, is_draw
from bot.games.pieces import written
from bot.games.poker.typed_bets import pot_raise
from bot.games.poker.view import PokerView
from bot.text.phrases import number, tr, tr_plural
from bot.views.table import HandView, TableView, Turn
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, RED, Button, Row, in_rows


def bet_rows(table: int, hand: HandView[PokerView], turn: Turn | None) -> tuple[Row, ...]:
    """The main ones keep their places, and are greyed when they do not apply.

    Out of turn, a panel has **More…** where **Raise…** comes, and its premoves where the last row
    does. So a tap that lands just as the turn comes puts in no chip unasked.
    """
    seat, decision = (turn.seat, turn.id) if turn else (0, 0)

    def button(label: str, verb: presses.BetVerb, amount: int | None, style: ButtonStyle) -> Button:
        """No amount greys it."""
        press = presses.BetPress(table, hand.number, seat, decision, verb, amount or 0)
        return Button(label, press, style, enabled=amount is not None)

    def sized(label: str, verb: presses.BetVerb, amount: int | None) -> Button:
        return button(f"{label} {number(amount)}" if amount else label, verb, amount, BLUE)

    play, player = hand.play, hand.play.players[seat]
    all_in = player.bet + player.stack
    call = turn.option("call", "bring in") if turn else None
    forced = call is not None and call.verb == "bring in"
    more = turn.option("bet", "raise") if turn else None

    def short_of_all_in(amount: int) -> int | None:
        return amount if amount < all_in else None

    least = half = pot = everything = None
    if more:
        least = short_of_all_in(more.least)
        everything = all_in if more.most == all_in else None
    ranges = more is not None and more.most > more.least
    if more and ranges:
        half, pot = (short_of_all_in(pot_raise(play, seat, more, share)) for share in (0.5, 1))
    typed = presses.BetAmountPress(table, hand.number, seat, decision)

    # In a spread limit, the largest bet may fall short of the pot.
    capped = play.max_bet and more and pot == more.most

    if call:
        label = (
            tr("Bring in {chips}", chips=call.least)
            if forced
            else tr("Call {chips}", chips=call.least)
        )
        if call.least == player.stack:
            label = tr("{move} (all-in)", move=label)
        stay = button(label, "call", call.least, GREEN)
    else:
        stay = button(tr("Check"), "check", 0 if turn else None, GREEN)
    fold = button(tr("Fold"), "fold", 0 if call and not forced else None, RED)
    if turn and completes(turn.options):
        smallest = sized(tr("Complete"), "min", least)
    elif play.price and least:
        smallest = button(tr("Raise to {chips}", chips=least), "min", least, BLUE)
    else:
        smallest = sized(tr("Raise") if play.price else tr("Bet"), "min", least)
    by_pot = sized(tr("½ pot"), "half", half), sized(tr("Max") if capped else tr("Pot"), "pot", pot)
    other = Button(tr("Raise…") if play.price else tr("Bet…"), typed, BLUE, ranges)
    sizes = [size for size in by_pot if size.enabled]
    whole = (sized(tr("All-in"), "allin", everything),) if everything else ()
    # The table's rows stay put, since everyone's buttons are below them.
    middle = (other, *sizes) if ranges or play.seat is None else ()
    return (fold, stay, smallest), middle, whole


def discard_rows(table: int, hand: HandView[PokerView], turn: Turn) -> tuple[Row, ...]:
    """A card's button names its place in the hand, never the card."""
    now = table, hand.number, turn.seat, turn.id
    held = hand.play.players[turn.seat].pieces
    taps = tuple(
        Button(f"✕ {written([card])}", presses.PickPress(*now, place), BLUE)
        if card in turn.picked
        else Button(written([card]), presses.PickPress(*now, place))
        for place, card in enumerate(held)
    )
    # Five would wrap on a phone once they are marked, and move the button beneath them.
    cards = in_rows(taps) if len(taps) > 4 else [taps]
    for at, option in enumerate(turn.options):
        if set(option.pieces) == set(turn.picked):
            kept = written(card for card in held if card not in option.pieces)
            label = tr("Keep {kept}, throw {thrown}", kept=kept, thrown=written(option.pieces))
            if is_draw(turn.options):
                thrown = written(card for card in held if card in option.pieces)
                label = tr("Throw {cards}", cards=thrown) if thrown else tr("Stand pat")
            confirm = Button(label, presses.OptionPress(*now, at), GREEN)
            return *cards, (confirm,), ()
    left = len(turn.options[0].pieces) - len(turn.picked)
    if turn.picked:
        prompt = tr_plural("Tap {count} more to throw away", "Tap {count} more to throw away", left)
    else:
        prompt = tr_plural("Tap {count} to throw away", "Tap {count} to throw away", left)
    return taps, (Button(prompt, presses.OptionPress(*now, 0), enabled=False),), ()


def vote_rows(table: int, hand: HandView[PokerView], turn: Turn) -> tuple[Row, ...]:
    now = table, hand.number, turn.id
    twice = Button(tr("Run it twice"), presses.VotePress(*now, True), GREEN)
    once = Button(tr("Run it once"), presses.VotePress(*now, False), BLUE)
    return (twice, once), ()


def premove_row(view: TableView, hand: HandView[View]) -> Row:
    """A row of its own, so that a late tap cannot land on a real bet."""
    play, intent = hand.play, view.intent
    betting = any(turn.option("check", "call") for turn in hand.turns)
    if not (isinstance(play, PokerView) and betting and intent and play.seat is not None):
        return ()
    own = play.players[play.seat]
    if own.folded or own.all_in or hand.own_turn or intent.away == "clock" or intent.leaving:
        return ()
    if view.tournament and intent.away:
        return ()
    owed = min(play.price - own.bet, own.stack)
    stay = tr("Will call {chips}", chips=owed) if owed > 0 else tr("Will check")
    labels: dict[presses.PremoveKind, str] = {
        "check/fold": tr("Check/fold"),
        "call" if owed > 0 else "check": stay,
        "call any": tr("Call any"),
    }

    def button(kind: presses.PremoveKind, label: str) -> Button:
        press = presses.PremovePress(view.id, hand.number, play.round, play.price, kind)
        if intent.premove and kind == intent.premove.kind:
            return Button(f"✓ {label}", replace(press, kind="none"), GREEN)
        has_acted = kind == "check" and own.action in ("check", "call", "bet", "raise")
        return Button(label, press, enabled=not has_acted)

    buttons = (button(kind, label) for kind, label in labels.items())
    return tuple(one for one in buttons if one.enabled)


def premove_line(view: TableView) -> str:
    plan = view.intent.premove.kind if view.intent and view.intent.premove else ""
    whole_stack = _call_takes_whole_stack(view)
    if not plan:
        # It is also why a **Call any** has lapsed.
        return (
            tr("Calling takes all your chips, so you will be asked first.") if whole_stack else ""
        )
    match plan:
        case "check/fold":
            return tr("When your turn comes you'll check if that is free, and else fold.")
        case "check":
            return tr("When your turn comes you'll check, unless someone bets.")
        case "call" if whole_stack:
            return tr("When your turn comes you'll call all-in, unless someone raises.")
        case "call":
            return tr("When your turn comes you'll call, unless someone raises.")
    if whole_stack:
        return tr("When your turn comes you'll call all-in.")
    return tr("When your turn comes you'll call any bet, unless it takes all your chips.")


def _call_takes_whole_stack(view: TableView) -> bool:
    hand = view.hand
    if hand is None or not any(turn.option("check", "call") for turn in hand.turns):
        return False
    play = hand.play
    if not isinstance(play, PokerView) or play.seat is None:
        return False
    own = play.players[play.seat]
    return not own.folded and 0 < own.stack <= play.price - own.bet
