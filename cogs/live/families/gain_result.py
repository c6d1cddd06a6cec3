"""The end of a deal where points are good: who scores, and every part of the sum."""

from collections.abc import Iterator

from bot.games.dominoes.facts import Gain, Laid, Scored
from bot.games.dominoes.gains import block_counts
from bot.text.phrases import listed, phrase, tr, tr_plural
from cogs.core.text import bold, bold_name, cards
from cogs.live.families.dominoes_scores import Deal, added_up, points_of, sheet_line, side_names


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
        yield tr("Scored from the ends in this deal: {scores}.", scores=listed(made))
    yield sheet_line(hand, scored.sheet)
    if scored.goats:
        (winner,) = set(range(len(hand.play.sides))) - set(scored.goats)
        yield "🏆 " + tr_plural(
            "**The match is over.** {names} wins, as the first to {target:d}.",
            "**The match is over.** {names} win, as the first to {target:d}.",
            len(hand.play.sides[winner]),
            names=side_names(hand, winner),
            target=int(hand.play.rules["target"]),
        )


def outcome(hand: Deal) -> str:
    play = hand.play
    assert play.scored is not None and play.seat is not None
    side = play.seat % len(play.sides)
    points = play.scored.sheet.scores[side] - play.sheet.scores[side]
    return tr("**scored {points:d}**", points=points) if points else tr("no score")


def _ending_line(hand: Deal, scored: Scored, last: Laid) -> str:
    who, tile = bold(hand.players[scored.seat]), cards(last.tiles)
    if last.points:
        tile = tr("{tiles} for {points}", tiles=tile, points=last.points)
    if scored.ending == "target":
        return tr(
            "{name} lays {tiles} and reaches the target, so the tiles left are not counted.",
            name=who,
            tiles=tile,
        )
    if scored.ending == "out":
        return tr("{name} goes out with {tiles} and wins the deal.", name=who, tiles=tile)
    return tr("**Blocked!** After {name} lays {tiles}, nobody can play.", name=who, tiles=tile)


def _block_line(hand: Deal, scored: Scored) -> str:
    play = hand.play
    fewest, *rest = sorted(block_counts(scored.values, len(play.sides), play.rules))
    by_hand = play.rules.get("block") == "player"
    pips = {"fewest": fewest, "others": listed(map(str, rest))}
    if scored.gain is None and by_hand:
        return tr(
            "It is a tie for the lightest hand, at {fewest}, so nobody scores for the block.",
            **pips,
        )
    if scored.gain is None:
        return tr(
            "It is a tie for the fewest pips, at {fewest}, so nobody scores for the block.", **pips
        )
    if by_hand:
        return tr("The side with the lightest hand wins: {fewest} against {others}.", **pips)
    return tr("The fewest pips win: {fewest} against {others}.", **pips)


def _gain_line(hand: Deal, scored: Scored, gain: Gain) -> str:
    play = hand.play
    counted = [seat for seat in range(len(play.players)) if seat not in play.sides[gain.side]]
    counted += [seat for seat in play.sides[gain.side] if gain.own and scored.values[seat]]
    parts = [
        phrase(
            "{points} from {name}", points=scored.values[seat], name=bold_name(hand.players[seat])
        )
        for seat in counted
    ]
    parts.append(
        phrase("{points} for the capicúa, a last tile that fits both ends", points=gain.capicua)
    )
    names, players = side_names(hand, gain.side), len(play.sides[gain.side])
    if not gain.rounding:
        return tr_plural(
            "{names} scores {points}.",
            "{names} score {points}.",
            players,
            names=names,
            points=added_up(parts),
        )
    told = [str(part) for part in parts if points_of(part)]
    values = {"names": names, "points": gain.points, "parts": listed(told)}
    if told[1:]:
        return tr_plural(
            "{names} scores **{points}**: {parts} make {sum}, rounded to the nearest five.",
            "{names} score **{points}**: {parts} make {sum}, rounded to the nearest five.",
            players,
            sum=gain.points - gain.rounding,
            **values,
        )
    return tr_plural(
        "{names} scores **{points}**: {parts}, rounded to the nearest five.",
        "{names} score **{points}**: {parts}, rounded to the nearest five.",
        players,
        **values,
    )
