"""A table's events in words. The text is plain: it may hold both members' names and cards."""

from collections.abc import Iterable, Iterator

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.house_rules import rule_named, shown
from bot.games.mixes import DEALERS_CHOICE, MIXES
from bot.games.pieces import written
from bot.games.tiles import in_order
from bot.players.levels import CHARACTERS
from bot.table import events as e
from bot.table.player import Player
from bot.text.durations import duration
from bot.text.phrases import Phrase, all_of, listed, phrase, plural, tr, tr_plural
from bot.views.table import TableView
from cogs.core.text import FORMER_MEMBER

NOTICES: dict[e.NoticeKind, Phrase] = {
    "idle": phrase("The table closes because nobody is playing."),
    "channel gone": phrase("The table closes because its channel is gone."),
    "bot removed": phrase("The table closes because the bot has left the server."),
    "fault": phrase("The table closes after an internal fault."),
    "new host": phrase("{name} is now the host."),
    "timed out": phrase("{name} ran out of time."),
    "sat out": phrase("{name} ran out of time twice, and sits out."),
    "more time": phrase("{name} takes {time} more."),
    "time bank": phrase("{name}'s time bank starts, and gives them {time} more."),
    "straddles off": phrase(
        "{name}'s straddle is off, because this hand is played without straddles."
    ),
    "straddle misplaced": phrase(
        "{name}'s straddle is off, because their seat no longer allows one."
    ),
    "straddle unaffordable": phrase(
        "{name}'s straddle is off, because they have too few chips for it."
    ),
    "straddle unsupported": phrase(
        "{name}'s straddle is off, because an earlier seat didn't straddle."
    ),
    "seat lapsed": phrase("{name} didn't take the seat, and is off the waiting list."),
    "computer seated": phrase("{name} sits down: {about}."),
    "misdeal": phrase("Five or more doubles in one hand mean a new deal."),
    "paused": phrase("{name} pauses the game."),
    "resumed": phrase("{name} resumes the game."),
    "pause over": phrase("The pause is over, and the hand goes on."),
    "closed": phrase("{name} closes the table."),
    "last hand": phrase("{name} calls the last hand."),
    "last match": phrase("{name} calls the last match."),
    "last hands": plural(
        "{name} calls {count:d} more hand.", "{name} calls {count:d} more hands.", 0
    ),
    "plays on": phrase("{name} takes back the last hands."),
    "that was the last": phrase("That was the last hand."),
    "host suspended": phrase("Its host is suspended."),
    "split": plural(
        "Everyone has been drawn into {count:d} table.",
        "Everyone has been drawn into {count:d} tables.",
        0,
    ),
    "no split": phrase("The split is off, because it is no longer needed."),
    "table opened": phrase("Table {number:d} is open."),
    "moves to": phrase("{marked} moves to table {number:d}."),
    "arrives": phrase("{marked} comes from another table."),
    "move off": phrase("{name} stays, because the other table no longer has a seat."),
    "merging": phrase("This table joins table {number:d}."),
    "table empty": phrase("Everyone has left or moved."),
    "night closed": phrase("{name} closes every table."),
    "table broken": phrase("The other tables now have room for everyone."),
    "to the final table": phrase("Everyone who is left moves to the final table."),
    "final table": phrase("The final table has been drawn."),
    "rebuys": phrase("{marked} rebuys."),
    "adds on": phrase("{marked} takes the add-on."),
    "cancel lapsed": phrase("Not everyone agreed to cancel, so play goes on."),
    "absent paid": phrase(
        "Those who were away get their share, and the rest goes back to the others."
    ),
    "disputes": phrase("{name} disputes hand {number:d}."),
    "dispute refused": phrase("{name} would rather play on, so the hand stands."),
    "dispute lapsed": phrase("Not everyone agreed in time, so the hand stands."),
    "dispute agreed": phrase("All agree to undo the hand."),
    "undone": phrase("Hand {number:d} is undone by agreement."),
    "corrected": phrase("An admin has corrected hand {number:d}."),
    "split off": phrase("{name} calls off the split."),
    "bomb called": phrase("{name} calls a bomb pot."),
    "bomb waits": phrase("The bomb pot waits for a game with a flop."),
    "bomb cut": phrase(
        "The pack is too small to deal everyone the bomb pot's usual game and boards."
    ),
    "one board": phrase(
        "The pack is too small for two boards with so many players, so there is one."
    ),
    "stopped": phrase("{name} stops the hand."),
    "not restored": phrase("The hand in play could not be restored."),
    "no key": phrase("The hand in play was saved under a key that the bot no longer has."),
    "from a backup": phrase(
        "The club was restored from a backup, so the hand's cards may have been seen."
    ),
    "match changed": phrase("The match has changed, so nobody is ready."),
    "match abandoned": phrase("All agree to abandon the match."),
    "wagers abandoned": phrase("All agree to abandon the match. The wagers go back."),
    "all goats": phrase("Every side is the goat, so the wagers go back."),
    "winners stay": phrase("{name} has the winners stay on."),
    "all stay": phrase("{name} lets everyone keep their seat after a match."),
    "plays out": phrase("Nobody is playing, so the match plays itself out."),
    "over limit": phrase("{name} can't play for that much today, so their wager goes back."),
    "registered": phrase("{marked} registers."),
    "re-entered": phrase("{marked} re-enters."),
    "unregistered": phrase("{marked} unregisters."),
    "entry over limit": phrase("{name} can't play for that much today, so their buy-in goes back."),
    "postponed": phrase("I was away at the starting time. The host can start when you're ready."),
    "deal offered": phrase("{name} offers a deal."),
    "deal declined": phrase("{name} would rather play on."),
    "deal lapsed": phrase("Not everyone accepted, so play goes on."),
    "deal off": phrase("That changes the prizes, so the deal is off."),
    "dealt": phrase("All agree to the deal."),
    "by the stacks": phrase("The prizes go by the stacks (ICM)."),
    "won": phrase("The tournament is over."),
    "asks to cancel": phrase("{name} asks to cancel."),
    "cancelled": phrase("{name} cancels it."),
    "all cancel": phrase("All agree to cancel it."),
    "too few": phrase("Too few had registered."),
    "too few left": phrase("Too few are left in it."),
    "tournament off": phrase("The tournament is off."),
    "buy-ins back": phrase("Every buy-in goes back."),
}
_LEAVING: dict[e.Leaving, Phrase] = {
    "chose": phrase("{name} leaves"),
    "kicked": phrase("{name} is taken off"),
    "away": phrase("{name} is away too long, and leaves"),
    "gave way": phrase("{name} gives up the seat"),
    "lost": phrase("{name} goes to the back of the line"),
}
_DRAWS = {
    "8": phrase("{name} wins the draw for the button with an 8."),
    "T": phrase("{name} wins the draw for the button with a 10."),
    "J": phrase("{name} wins the draw for the button with a jack."),
    "Q": phrase("{name} wins the draw for the button with a queen."),
    "K": phrase("{name} wins the draw for the button with a king."),
    "A": phrase("{name} wins the draw for the button with an ace."),
}
_OTHER_DRAW = phrase("{name} wins the draw for the button with a {rank}.")


def log_lines(view: TableView, events: Iterable[e.Event]) -> list[str]:
    """A void hand, or what ends a tournament, goes on one line with its cause."""
    told: list[str] = []
    wants_cause = False
    for event in events:
        kind = getattr(event, "kind", "")
        follows = wants_cause or isinstance(event, e.HandVoided) or kind == "by the stacks"
        before = f"{told.pop()} " if follows and told else ""
        told.append(before + in_words(view, event))
        wants_cause = kind == "tournament off" and not before
    return told


def in_words(view: TableView, event: e.Event) -> str:
    known = {player.id: player for player in view.named}
    player, *others = (known.get(user) or Player(user, *FORMER_MEMBER) for user in event.users)
    name = player.name
    match event:
        case e.Notice("split", _, tables) if view.lobby:
            text = _filled(NOTICES["split"], count=tables)
            if GAMES[view.game].betting:
                text += " " + tr("Stacks have gone along.")
            elif not view.practice:
                text += " " + tr("Any stacks have gone back to bankrolls.")
            return text
        case e.Notice(kind, _, count):
            values = {"marked": player.marked, "time": duration(count), "about": about(player)}
            return _filled(NOTICES[kind], name=name, number=count, count=count, **values)
        case e.Seated(_, chips) if chips:
            return tr("{name} sits down with {chips}.", name=name, chips=chips)
        case e.Seated():
            return tr("{name} sits down.", name=name)
        case e.ToppedUp():
            return " ".join(_top_up(name, event))
        case e.TookOff(_, chips):
            return tr("{name} takes {chips} off the table.", name=name, chips=chips)
        case e.Left():
            return _leaving(player, event)
        case e.ButtonDrawn(_, "", pips):
            return tr_plural(
                "{name} draws the heaviest tile ({count} pips), and is the first dealer.",
                "{name} draws the heaviest tile ({count} pips), and is the first dealer.",
                pips,
                name=name,
            )
        case e.ButtonDrawn(_, rank):
            return _filled(_DRAWS.get(rank, _OTHER_DRAW), name=name, rank=rank)
        case e.HandVoided(hand):
            return tr("Hand {hand:d} is void, and any bets in it go back.", hand=hand)
        case e.Revealed(_, hand, pieces, rabbit) if rabbit:
            return tr(
                "{name} hunts the rabbit in hand {hand:d}: {cards}.",
                name=name,
                hand=hand,
                cards=written(pieces),
            )
        case e.Revealed(_, hand, pieces):
            shown = written(in_order(pieces))
            return tr(
                "{name} shows {pieces} from hand {hand:d}.", name=name, pieces=shown, hand=hand
            )
        case e.StakesSet(stakes):
            return tr(
                "From the next hand the stakes are {blinds}, buy-in {buyins}.",
                blinds=stakes.blinds,
                buyins=stakes.buyins,
            )
        case e.SettingChanged():
            return _setting(event)
        case e.OrbitBegan(game, user) if user:
            return tr("{name} picks {game} for this orbit.", name=name, game=GAMES[game].name)
        case e.OrbitBegan(game, limit=limit):
            title = GAMES[game].title({"limit": limit}) if limit else GAMES[game].name
            return tr("This orbit is {game}.", game=title)
        case e.Partnered(user):
            marked = [one.marked for one in others]
            side, other = all_of(marked[::2]), all_of(marked[1::2])
            if user:
                return tr(
                    "{name} chooses partners: {side} against {other}.",
                    name=name,
                    side=side,
                    other=other,
                )
            return tr("The draw for partners: {side} against {other}.", side=side, other=other)
        case e.Substituted():
            return tr(
                "{name} plays for {other} from the next deal.", name=name, other=others[0].marked
            )
        case e.KnockedOut():
            winners = listed(one.name for one in others)
            if view.tournament and (bounty := view.tournament.terms.bounty):
                return tr(
                    "{name} is knocked out by {winners}, for a bounty of {chips}.",
                    name=name,
                    winners=winners,
                    chips=bounty,
                )
            return tr("{name} is knocked out by {winners}.", name=name, winners=winners)
        case e.MatchEnded(shares):
            takings = (
                tr("{name}'s {chips} is forfeit", name=one.name, chips=share.took)
                if one.id in view.forfeited
                else tr("{name} takes {chips}", name=one.name, chips=share.took)
                for one, share in zip((player, *others), shares, strict=True)
                if share.took
            )
            return tr("Of the wagers, {takings}.", takings=listed(takings))
    raise ValueError(f"{type(event).__name__} is for the books, and has no words.")


def about(player: Player) -> str:
    """A computer's level and manner."""
    if not player.computer:
        return ""
    manner = CHARACTERS[player.id].manner
    match player.level:
        case "easy":
            return tr("an easy computer who {manner}", manner=manner)
        case "hard":
            return tr("a hard computer who {manner}", manner=manner)
        case _:
            return tr("a normal computer who {manner}", manner=manner)


def _filled(pattern: Phrase, **values: object) -> str:
    return str(replace(pattern, values=values))


def _top_up(name: str, top_up: e.ToppedUp) -> Iterator[str]:
    if extra := top_up.returned:
        yield tr(
            "{chips} of {name}'s top-up would pass the limit, and goes back.",
            chips=extra,
            name=name,
        )
    if top_up.chips and top_up.rebuy:
        yield tr("{name} rebuys for {chips}.", name=name, chips=top_up.chips)
    elif top_up.chips:
        yield tr("{name} adds {chips}.", name=name, chips=top_up.chips)


def _leaving(player: Player, left: e.Left) -> str:
    leaves, chips, net = _filled(_LEAVING[left.how], name=player.marked), left.chips, left.net
    if left.forfeit:
        return tr("{leaves}, and their {chips} is forfeit.", leaves=leaves, chips=chips)
    if net is None:
        return f"{leaves}."
    if net > 0:
        return tr("{leaves} with {chips} (up {net}).", leaves=leaves, chips=chips, net=net)
    if net < 0:
        return tr("{leaves} with {chips} (down {net}).", leaves=leaves, chips=chips, net=-net)
    return tr("{leaves} with {chips} (even).", leaves=leaves, chips=chips)


def _setting(changed: e.SettingChanged) -> str:
    game, value = GAMES[changed.game], changed.value
    if changed.name == "clock":
        if changed.after_match:
            return tr("From the next match, a turn is {time}.", time=duration(int(value)))
        return tr("From the next hand, a turn is {time}.", time=duration(int(value)))
    if changed.name == "game" and value == DEALERS_CHOICE:
        if changed.after_match:
            return tr("From the next match it is dealer's choice.")
        return tr("From the next hand it is dealer's choice.")
    if changed.name == "game":
        title = MIXES[value].name if value in MIXES else game.title(changed.rules)
        if changed.after_match:
            return tr("From the next match the game is {game}.", game=title)
        return tr("From the next hand the game is {game}.", game=title)
    rule = rule_named(game.house_rules, changed.name)
    values = {"rule": rule.title, "value": shown(value), "meaning": rule.meaning(value)}
    if changed.after_match:
        return tr("From the next match, {rule:lower}: {value}. {meaning}", **values)
    return tr("From the next hand, {rule:lower}: {value}. {meaning}", **values)
