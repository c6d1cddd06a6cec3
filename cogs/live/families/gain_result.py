"""The end of a deal where points are good: who scores, and every part of the sum."""

from collections.abc import Iterator

from bot.games.dominoes.facts import Gain, Laid, Scored
from bot.games.dominoes.gains import block_counts
from bot.text.phrases import listed
from cogs.core.text import bold, bold_name, cards
from cogs.live.families.dominoes_scores import Deal, added_up, sheet_line, side_names


def result_lines(hand: Deal) -> Iterator[str]:
    scored, last = hand.play.scored, hand.play.last
    if scored is None or last is None:
        return
    yield _ending_line(hand, scored, last)
    if scored.ending == "fish":
        yield _block_line(hand, scored)
    if scored.gain:
        yield _gain_line(hand, scored, scored.gain)
    if any(hand.play.made):
        made = (f"{side_names(hand, side)} {n}" for side, n in enumerate(hand.play.made) if n)
        yield f"Scored from the ends in this deal: {listed(made)}."
    yield sheet_line(hand, scored.sheet)
    if scored.goats:
        (winner,) = set(range(len(hand.play.sides))) - set(scored.goats)
        wins = f"{side_names(hand, winner)} win{_s(hand)}"
        yield f"🏆 **The match is over.** {wins}, as the first to {hand.play.rules['target']}."


def outcome(hand: Deal) -> str:
    play = hand.play
    assert play.scored is not None and play.seat is not None
    side = play.seat % len(play.sides)
    points = play.scored.sheet.scores[side] - play.sheet.scores[side]
    return f"**scored {points}**" if points else "no score"


def _s(hand: Deal) -> str:
    return "" if hand.play.partners else "s"


def _ending_line(hand: Deal, scored: Scored, last: Laid) -> str:
    who, tile = bold(hand.players[scored.seat]), cards(last.tiles)
    tile += f" for {last.points}" if last.points else ""
    if scored.ending == "target":
        return f"{who} lays {tile} and reaches the target, so the tiles left are not counted."
    if scored.ending == "out":
        return f"{who} goes out with {tile} and wins the deal."
    return f"**Blocked!** After {who} lays {tile}, nobody can play."


def _block_line(hand: Deal, scored: Scored) -> str:
    play = hand.play
    fewest, *rest = sorted(block_counts(scored.values, len(play.sides), play.rules))
    by_hand = play.rules.get("block") == "player"
    if scored.gain is None:
        tied = "the lightest hand" if by_hand else "the fewest pips"
        return f"It is a tie for {tied}, at {fewest}, so nobody scores for the block."
    rule = "The side with the lightest hand wins" if by_hand else "The fewest pips win"
    return f"{rule}: {fewest} against {listed(map(str, rest))}."


def _gain_line(hand: Deal, scored: Scored, gain: Gain) -> str:
    play = hand.play
    counted = [seat for seat in range(len(play.players)) if seat not in play.sides[gain.side]]
    counted += [seat for seat in play.sides[gain.side] if gain.own and scored.values[seat]]
    parts = [(scored.values[seat], f"from {bold_name(hand.players[seat])}") for seat in counted]
    parts.append((gain.capicua, "for the capicúa, a last tile that fits both ends"))
    scores = f"{side_names(hand, gain.side)} score{_s(hand)}"
    if not gain.rounding:
        return f"{scores} {added_up(parts)}."
    before = listed(f"{points} {why}" for points, why in parts if points)
    total = f" make {gain.points - gain.rounding}" if sum(bool(n) for n, _ in parts) > 1 else ""
    return f"{scores} **{gain.points}**: {before}{total}, rounded to the nearest five."
