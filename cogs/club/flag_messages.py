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
from bot.text.phrases import listed
from cogs.core.button_presses import AdminPagePress
from cogs.core.message import Message, lines, paging, rows
from cogs.core.text import FORMER_MEMBER, counted, plain

_PAGE = 2
_DECIDE = "A flag is not proof: luck, habit or a weak player can look the same."
_METHOD = (
    f"-# Hidden cards count only in blocks of {BLOCK} shared hands, an hour after the last."
    " The hands to look at are chosen by what the whole table saw.\n"
    f"-# Only hands of {listed(str(GAMES[game].name) for game in JUDGED_GAMES)} are judged, and"
    " only with one board. All other hands are left out."
)
_ODD_PLAYS = {
    "dumping": "strong hands folded or hopeless calls",
    "soft play": "strong hands checked or only called",
    "squeezing": "re-raises with modest hands",
}


def flags_page(findings: Findings, names: Mapping[int, Name], page: int) -> Message:
    looked = f"in the latest {counted(findings.hands, 'hand')} for real chips"
    if not findings.flags:
        calm = "That proves nothing: most patterns take a few hundred shared hands to show."
        return Message(lines(f"**No flags** {looked}.", calm, _METHOD))
    last = (len(findings.flags) - 1) // _PAGE
    page = max(0, min(page, last))
    shown = findings.flags[page * _PAGE :][:_PAGE]
    heading = lines(f"**{counted(len(findings.flags), 'flag')}** {looked}.", _DECIDE)
    accounts = (_account(flag, names, findings.free_chips) for flag in shown)
    turns = paging(partial(AdminPagePress, "flags"), page, page < last)
    return Message("\n\n".join((heading, *accounts, _METHOD)), rows(turns if last else ()))


def _account(flag: Flag, names: Mapping[int, Name], free_chips: Mapping[int, int]) -> str:
    first, second = (_named(names.get(user, FORMER_MEMBER)) for user in flag.users)

    def total(act: Act) -> Sum:
        return flag.totals.get(act, Sum(0, 0))

    if flag.kind == "dumping":
        paid, threw, free = total("paid").chips, total("threw"), free_chips.get(flag.users[0])
        title = f"**Possible chip dumping** from {first} to {second}"
        points = [f"{paid:,} went that way, and {paid - flag.net:,} came back."]
        if threw.hands:
            went = f"{threw.chips:,} went in {counted(threw.hands, 'big pot')}"
            points.append(f"{went}, where the giver folded or showed a poor hand.")
        if free:
            points.append(f"The giver had {free:,} in starting and daily chips in that time.")
    elif flag.kind == "soft play":
        title = f"**Possible soft play** between {first} and {second}"
        points = [
            f"They were left alone together in {counted(total('met').hands, 'pot')}, and only"
            f" checked to the end in {total('checked down').hands:,}.",
            "They bet less against each other than against the rest.",
        ]
    else:
        squeezed = total("squeezed")
        title = f"**Possible squeezing** by {first} and {second}"
        points = [
            f"One re-raised the other and drove players out of {counted(squeezed.hands, 'pot')}.",
            f"Those players left {squeezed.chips:,} behind.",
        ]
    if flag.at_least:
        points.append(f"The hidden cards show {flag.at_least} or more {_ODD_PLAYS[flag.kind]}.")
    if flag.cited:
        points.append(f"Use /hand to look at {', '.join(map(str, flag.cited))}.")
    shared = f"{title}, over {counted(flag.shared, 'shared hand')}"
    return lines(shared, (f"- {point}" for point in points))


def _named(name: Name) -> str:
    """With the username, as anyone can take another member's nickname."""
    same = name.name == name.username or name.name.endswith(f" ({name.username})")
    return f"**{plain(name.name)}**" + ("" if same else f" ({plain(name.username)})")
