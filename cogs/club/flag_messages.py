"""Pairs whose play may be collusion, with the evidence in totals."""

from collections.abc import Mapping
from functools import partial

from bot.club.collusion.blocks import BLOCK
from bot.club.collusion.flagging import Flag, Sum
from bot.club.collusion.hand_summary import JUDGED_GAMES
from bot.club.collusion.public_actions import Act
from bot.club.members import Name
from bot.games.catalog import GAMES
from bot.history.collusion_scan import Findings
from bot.text.phrases import listed, tr, tr_plural
from cogs.core.button_presses import AdminPagePress
from cogs.core.message import Message, lines, paging, rows
from cogs.core.text import FORMER_MEMBER, plain

_PAGE = 2


def flags_page(findings: Findings, names: Mapping[int, Name], page: int) -> Message:
    if not findings.flags:
        none = tr_plural(
            "**No flags** in the latest {count} hand for real chips.",
            "**No flags** in the latest {count} hands for real chips.",
            findings.hands,
        )
        calm = tr("That proves nothing: most patterns take a few hundred shared hands to show.")
        return Message(lines(none, calm, _method()))
    last = (len(findings.flags) - 1) // _PAGE
    page = max(0, min(page, last))
    shown = findings.flags[page * _PAGE :][:_PAGE]
    found = tr_plural(
        "**{flags}** in the latest {count} hand for real chips.",
        "**{flags}** in the latest {count} hands for real chips.",
        findings.hands,
        flags=tr_plural("{count} flag", "{count} flags", len(findings.flags)),
    )
    heading = lines(
        found, tr("A flag is not proof: luck, habit or a weak player can look the same.")
    )
    accounts = (_account(flag, names, findings.free_chips) for flag in shown)
    turns = paging(partial(AdminPagePress, "flags"), page, page < last)
    return Message("\n\n".join((heading, *accounts, _method())), rows(turns if last else ()))


def _method() -> str:
    hidden = tr_plural(
        "Hidden cards count only in blocks of at least {count} shared hand, an hour after the"
        " last. The hands to look at are chosen by what the whole table saw.",
        "Hidden cards count only in blocks of at least {count} shared hands, an hour after the"
        " last. The hands to look at are chosen by what the whole table saw.",
        BLOCK,
    )
    judged = tr(
        "Only hands of {games} are judged, and only with one board. All other hands are left out.",
        games=listed(str(GAMES[game].name) for game in JUDGED_GAMES),
    )
    return lines(f"-# {hidden}", f"-# {judged}")


def _account(flag: Flag, names: Mapping[int, Name], free_chips: Mapping[int, int]) -> str:
    first, second = (_named(names.get(user, FORMER_MEMBER)) for user in flag.users)

    def total(act: Act) -> Sum:
        return flag.totals.get(act, Sum(0, 0))

    if flag.kind == "dumping":
        paid, threw, free = total("paid").chips, total("threw"), free_chips.get(flag.users[0])
        title = tr_plural(
            "**Possible chip dumping** from {first} to {second}, over {count} shared hand",
            "**Possible chip dumping** from {first} to {second}, over {count} shared hands",
            flag.shared,
            first=first,
            second=second,
        )
        points = [
            tr("{paid} went that way, and {back} came back.", paid=paid, back=paid - flag.net)
        ]
        if threw.hands:
            points.append(
                tr_plural(
                    "{chips} went in {count} big pot, where the giver folded or showed a poor"
                    " hand.",
                    "{chips} went in {count} big pots, where the giver folded or showed a poor"
                    " hand.",
                    threw.hands,
                    chips=threw.chips,
                )
            )
        if free:
            points.append(
                tr("The giver had {chips} in starting and daily chips in that time.", chips=free)
            )
    elif flag.kind == "soft play":
        title = tr_plural(
            "**Possible soft play** between {first} and {second}, over {count} shared hand",
            "**Possible soft play** between {first} and {second}, over {count} shared hands",
            flag.shared,
            first=first,
            second=second,
        )
        points = [
            tr_plural(
                "They were left alone together in {count} pot, and only checked to the end in"
                " {checked}.",
                "They were left alone together in {count} pots, and only checked to the end in"
                " {checked}.",
                total("met").hands,
                checked=total("checked down").hands,
            ),
            tr("They bet less against each other than against the rest."),
        ]
    else:
        squeezed = total("squeezed")
        title = tr_plural(
            "**Possible squeezing** by {first} and {second}, over {count} shared hand",
            "**Possible squeezing** by {first} and {second}, over {count} shared hands",
            flag.shared,
            first=first,
            second=second,
        )
        points = [
            tr_plural(
                "One re-raised the other and drove players out of {count} pot.",
                "One re-raised the other and drove players out of {count} pots.",
                squeezed.hands,
            ),
            tr("Those players left {chips} behind.", chips=squeezed.chips),
        ]
    if flag.at_least:
        points.append(_odd_plays(flag))
    if flag.cited:
        points.append(tr("Use /hand to look at {hands}.", hands=", ".join(map(str, flag.cited))))
    return lines(title, (f"- {point}" for point in points))


def _odd_plays(flag: Flag) -> str:
    match flag.kind:
        case "dumping":
            return tr(
                "The hidden cards show {least:d} or more strong hands folded or hopeless calls.",
                least=flag.at_least,
            )
        case "soft play":
            return tr(
                "The hidden cards show {least:d} or more strong hands checked or only called.",
                least=flag.at_least,
            )
        case "squeezing":
            return tr(
                "The hidden cards show {least:d} or more re-raises with modest hands.",
                least=flag.at_least,
            )


def _named(name: Name) -> str:
    """With the username, as anyone can take another member's nickname."""
    same = name.name == name.username or name.name.endswith(f" ({name.username})")
    return f"**{plain(name.name)}**" + ("" if same else f" ({plain(name.username)})")
