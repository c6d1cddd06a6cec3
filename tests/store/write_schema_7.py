"""How `fixtures/schema-7.sqlite` was written: by the release itself, through its commands.

    mkdir /tmp/release && git archive 63d0479 | tar -x -C /tmp/release
    PYTHONPATH=/tmp/release python tests/store/write_schema_7.py

It runs only against that commit, whose modules it imports. Then run `record_schema_7.py` in the
same way. Write it again only to add a case, and never to make a test pass.
"""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from schema_7 import DATABASE, PLAYERS, Club

from bot.games.contract import Misdeal, Setup, Sheet
from bot.games.dominoes.facts import Scored
from bot.games.tiles import TILES
from bot.table.hand import Deal, Hand
from tests.games.dealing import second_board
from tests.room import buttons, open_room

DRY = "2c 7d 9h Js 3d"
HOLES = ("Ah Ad", "Kh Kd", "Qh Qd", "5h 4d")


def typed(hand):
    """The player who is to move, and the command for the move that a timeout would make, except
    that a bet is called."""
    decision = hand.decisions[0]
    name, move = hand.deal.players[decision.seat].name, decision.on_timeout
    if decision.option("check", "call"):
        return name, "call", {}
    if not hand.game.betting:
        ways = [option for option in decision.options if option.pieces == move.pieces]
        end = {"end": str(move.amount)} if len(ways) > 1 else {}
        return name, "tile", {"tile": " ".join(move.pieces), **end}
    if move.pieces:
        return name, "discard", {"cards": " ".join(move.pieces)}
    return name, "tap", {"label": "Run it twice"}


def goat_decks(players, rules, *wishes):
    """For each wish, a deck whose deal is scored as it asks, when `typed` plays it."""
    rng, sheet = Random(7), Sheet()
    for wish in wishes:
        for _ in range(200_000):
            deck, scored = tuple(rng.sample(TILES, len(TILES))), None
            setup = Setup("goat", (0,) * players, rules, sheet=sheet)
            with suppress(Misdeal):
                hand = Hand.begin(Deal(setup, (), (), 4, 0, False, 45, deck, (), ""))
                while not hand.finished:
                    moves = [decision.on_timeout for decision in hand.decisions]
                    hand = hand.after(moves[0]) if moves else hand.dealt_one()
                scored = next(fact for fact in hand.facts if isinstance(fact, Scored))
            if scored and wish(scored):
                break
        else:
            raise LookupError("No deck grants that wish.")
        sheet = scored.sheet
        yield dict(enumerate(deck))


class Story:
    def __init__(self, club):
        self.club, self.room = club, club.room
        self.root = club.members["Root"]

    def at(self, channel):
        self.channel, self.room.channel = channel, self.club.channels[channel]
        return [self.club.members[name] for name in PLAYERS.get(channel, ())]

    @property
    def session(self):
        return self.room.env.bot.desk.registry.at(self.room.channel.id)

    async def move(self, times=1):
        for _ in range(times):
            before = self.session.hand
            answer = await self.club.take(self.channel, *typed(before))
            assert self.session is None or self.session.hand is not before, answer

    async def finish(self):
        number = self.session.hand.number
        while self.session and self.session.hand.number == number and self.session.hand.decisions:
            await self.move()

    def to_act(self):
        return self.club.members[typed(self.session.hand)[0]]

    async def fold_round(self):
        number = self.session.hand.number
        while self.session and self.session.hand.number == number and self.session.hand.decisions:
            await self.room.do(self.to_act(), "fold")

    async def tap(self, member, label, after="More…"):
        """A button of the private message that `after`, a button or a command, brings."""
        room = self.room
        await (room.click(member, after) if after == "More…" else room.do(member, after))
        await self.confirm(member, label)

    async def confirm(self, member, label):
        await self.club.take(
            self.channel, member.user.name[:-1].title(), "tap", {"label": label, "private": True}
        )

    async def admin(self, command, reason, **options):
        return await self.room.do(self.root, f"club {command}", reason=reason, **options)

    async def ready(self, members):
        for member in members:
            label = next(label for label in buttons(self.room.table) if label.startswith("Ready"))
            await self.room.click(member, label)

    async def enter(self, members, holes=(), **options):
        await self.room.do(members[0], "tournament open", seats=len(members), **options)
        self.room.rng.coming.append({len(members) - 1: "As"})
        self.room.stack(*holes, board=DRY)
        for member in members:
            await self.room.do(member, "tournament register")

    async def found_the_club(self):
        room, root, club = self.room, self.root, self.club
        self.at("lounge")
        await room.do(
            root,
            "club settings",
            starting_bankroll="12k",
            daily_floor="3500",
            loss_cap="47k",
            time_zone="Asia/Tokyo",
            manager_role=club.roles["managers"],
            log_channel=club.channels["log"],
        )
        blinds = {"small_blind": "10", "big_blind": "20", "ante": "2"}
        await room.do(root, "stakes set", name="Friday", min_buyin="300", max_buyin="5k", **blinds)

    async def cash(self):
        room, (ada, ben, cleo) = self.room, self.at("cash")
        rules = {
            "Showdown": "Muck",
            "Straddles": "Live",
            "Run it twice": "On",
            "All-in odds": "On",
            "Rabbit hunting": "On",
            "Bomb pots": "On call",
            "7-2 bounty": "5",
        }
        table = {"stakes": "Friday", "buyins": (2000, 1500, 900), "rules": rules}
        await room.start(ada, ben, cleo, holes=HOLES[:3], board=DRY, **table)
        await room.play((cleo, "raise", 60))
        room.stack("Ks Qd", "8c 3h", "7s 2d", board="3c 8d 9h Js 4c")
        await self.finish()

        await room.play((ada, "raise", 70), (ben, "fold"))
        await room.do(ada, "table pause")
        await room.play((cleo, "fold"))
        await room.click(ada, "Rabbit hunt")
        await room.do(ben, "reveal", cards="Ks")
        await room.do(ada, "table resume")

        await room.play((self.to_act(), "raise", 300))
        await self.admin("void", "a misclick")
        await self.tap(ada, "Bomb pot next hand")
        await self.fold_round()
        for game in ("irish", "pineapple", "omaha", "domino-poker", "holdem"):
            await room.do(ada, "table game", game=game)
            if game == "holdem":
                room.stack(*HOLES[:3], board=DRY)
                room.rng.coming[-1] |= second_board(HOLES[:3], "Ks 8s 5d Jc 3c")
            await self.finish()
        await room.do(ada, "table close")
        for _ in range(3):
            await room.do(self.to_act(), "allin")
        await self.finish()

    async def long(self):
        """A profit graph drops points only after 128 results. Tiles make the smallest hands."""
        dara, emile = self.at("long")
        await self.room.start(dara, emile)
        await self.room.do(dara, "table game", game="domino-poker")
        for _ in range(128):
            await self.fold_round()
        await self.room.do(dara, "table close")
        await self.fold_round()

    async def goat_over(self):
        room, members = self.room, self.at("goat-over")
        await room.seat(*members, game="goat")
        await room.set_rules(members[0], Drawing="On")
        await room.set_chips(members[0], "Wager", "350")
        room.rng.coming += goat_decks(
            2,
            {"draw": True},
            lambda deal: any(deal.sheet.waiting),
            lambda deal: any(c.waited and c.finish for c in deal.charges) and not deal.goats,
            lambda deal: deal.sheet.carry,
            lambda deal: deal.goats and any(c.others and c.lead for c in deal.charges),
        )
        await self.ready(members)
        for _ in range(4):
            await self.finish()
        await room.do(members[0], "table close")

    async def tournaments_over(self):
        members = self.at("won")
        await self.enter(members, HOLES[:3], bounty=True, buyin="800", length="4h")
        await self.room.all_in(members[2], *members[:2])
        await self.enter(self.at("cancelled"), buyin="450")
        await self.room.do(self.root, "tournament cancel")
        await self.confirm(self.root, "Yes")

    async def admins_acts(self):
        room, members = self.room, self.club.members
        self.at("lounge")
        await self.admin("grant", "a birthday", amount="1234", member=members["Ada"])
        await self.admin("take", "a forfeit for lateness", amount="77", member=members["Ben"])
        await self.admin("grant", "a slip", amount="9", everyone=True)
        log = await room.env.bot.desk.club.log.page(room.guild.id, 0)
        await self.admin("undo", "it was a slip", entry=log[0][0].number)
        await self.admin("suspend", "cooling off", member=members["Ben"], length="1h")
        await self.admin("reinstate", "all is forgiven", member=members["Ben"])
        rude = await members["Ben"].send(room.channel, "you haddock")
        await members["Cleo"].context_menu(room.channel, "Report to the club", rude)
        await self.admin("season", "spring is here")
        await self.confirm(self.root, "End season")

    async def members_acts(self):
        room, members = self.room, self.club.members
        cleo, zelda = self.at("gone")
        await room.start(cleo, zelda, holes=HOLES[:2], board=DRY, buyins=(2000, 2000))
        await room.do(cleo, "table close")
        await room.all_in(zelda, cleo)
        await self.tap(zelda, "Delete my data", "account delete")

        self.at("lounge")
        await room.do(members["Rufus"], "bankroll")
        await self.admin("suspend", "chip dumping", member=members["Rufus"], forfeit=True)
        await room.do(members["Breda"], "account break", length="3 days")
        await self.confirm(members["Breda"], "Yes")
        for amount in ("650", "2750"):
            await room.do(members["Lim"], "account limit", amount=amount)
        await room.do(members["Lim"], "account settings", dms=False)
        await room.do(members["Poe"], "bankroll")
        await self.admin("take", "a fine", amount="11500", member=members["Poe"])
        await room.do(members["Poe"], "daily")

        poe, otto = self.at("rough")
        await room.start(otto, poe, holes=HOLES[:2], board=DRY, buyins=(2000, 2000))
        await room.all_in(poe, otto)
        await room.do(poe, "table topup", amount="400")
        await room.do(otto, "table close")
        await self.fold_round()

    async def postponed(self):
        room, members = self.room, self.at("postponed")
        await room.do(members[0], "tournament open", game="omaha", start="in 5m", buyin="600")
        for member in members:
            await room.do(member, "tournament register")
        await room.env.bot.close()
        room.env.backend.advance_clock(1200)
        await room.restart()

    async def slow(self):
        room, members = self.room, self.at("slow")
        await room.start(*members, rules={"Clock": "1 hour"}, limit="fixed-limit")
        await room.wait(600)
        await self.move()
        await room.wait(900)

    async def tournament(self):
        room, members = self.room, self.at("tournament")
        olga, piet, quinn, rosa = members
        await self.enter(members, HOLES, bounty=True, reentries=1, length="2h", buyin="1200")
        await room.set_rules(olga, Clock="2 minutes")
        await room.play((quinn, "fold"), (rosa, "fold"))
        await room.all_in(olga, piet)
        await room.do(piet, "tournament register")
        await self.fold_round()
        for _ in range(8):
            await room.wait(100)
            await self.fold_round()
        seats = [player.name for player in self.session.hand.deal.players]
        holes = dict(zip(PLAYERS["tournament"], HOLES, strict=True))
        room.stack(*(holes[name] for name in seats[1:] + seats[:1]), board=DRY)
        await self.fold_round()
        number = self.session.hand.number
        while self.session.hand.number == number:
            await room.do(self.to_act(), "allin" if self.to_act() in (olga, rosa) else "fold")
        await self.move()
        await room.do(quinn, "tournament cancel")
        await self.confirm(quinn, "Yes")

    async def holdem(self):
        room, (sven, tara, ugo, vera, wren) = self.room, self.at("holdem")
        rules = {"Clock": "20 seconds", "Straddles": "Live", "Bomb pots": "10"}
        await room.start(sven, tara, ugo, vera, rules=rules, seats=5, stakes="Friday")
        await room.set_rules(sven, Clock="5 minutes")
        await room.wait(21)
        await room.do(wren, "table join")
        await self.tap(wren, "Post", "cards")
        while not self.session.table.positions.posting:
            await self.fold_round()
        await self.move(5)
        await room.play((self.to_act(), "bet", 45))
        await self.tap(self.to_act(), "More time")
        hand = self.session.hand
        last = self.club.members[hand.deal.players[-1].name]
        await self.tap(last, "Will call", "cards")
        await room.do(sven, "table topup", amount="333")
        await self.tap(tara, "Auto top-up")
        for member in (sven, tara, ugo, vera, wren):
            await room.click(member, "Straddle next hand")
        await room.do(self.club.members["Queenie"], "table join")

    async def omaha(self):
        room, (xena, yuri, zane) = self.room, self.at("omaha")
        rules = {"Bomb pots": "On call", "Clock": "20 seconds"}
        await room.start(xena, yuri, zane, game="omaha", rules=rules)
        await room.set_rules(xena, Clock="2 minutes")
        await room.wait(21)
        await self.fold_round()

    async def omaha_later(self):
        room, (xena, yuri, _) = self.room, self.at("omaha")
        await room.play((self.to_act(), "raise", 35))
        await self.tap(xena, "Bomb pot next hand")
        await room.do(xena, "table close", hands=3)
        await room.do(xena, "table kick", member=yuri)

    async def other_poker(self):
        room, (abel, bria, cruz) = self.room, self.at("irish")
        await room.start(abel, bria, cruz, game="irish")
        while typed(self.session.hand)[1] != "discard":
            await self.move()
        await self.move()
        await room.do(bria, "table leave", at_big_blind=True)
        await room.do(self.club.members["Mandy"], "table join")

        dina, egon = self.at("pineapple")
        await room.start(dina, egon, game="pineapple")
        await room.play((egon, "raise", 40))
        await self.admin("suspend", "angle shooting", member=egon, length="2 days", forfeit=True)
        await room.do(dina, "table pause")

        fay, gus = self.at("domino-poker")
        await room.seat(fay, gus, game="domino-poker")
        await room.set_chips(fay, "Ante", "7")
        await room.set_chips(fay, "Largest bet", "90")
        await room.do(fay, "table start")
        await room.play((self.to_act(), "bet", 25))
        await room.do(fay, "table close")

        hana, ivo = self.at("twice")
        await room.start(hana, ivo, rules={"Run it twice": "On"}, buyins=(700, 1100))
        await room.play((ivo, "allin"), (hana, "call"))
        await room.click(hana, "Run it twice")

        members = self.at("split")
        await room.seat(*members)
        await room.do(members[0], "table start")
        await room.do(members[0], "table split", game="goat")

    async def goat(self):
        room, (*four, ned) = self.room, self.at("goat")
        await room.seat(*four, game="goat")
        await room.set_rules(four[0], Clock="5 minutes", **{"Next lead": "Finisher"})
        await room.set_chips(four[0], "Wager", "250")
        room.rng.coming += goat_decks(
            4,
            {"lead": "finisher"},
            lambda deal: 90 < max(deal.sheet.scores) <= 100,
            lambda deal: any(deal.sheet.waiting),
            lambda deal: 0 < deal.sheet.carry < 25 and deal.sheet.leader,
            lambda deal: not deal.goats and min(deal.sheet.scores) > 90,
        )
        await self.ready(four)
        await self.finish()
        await self.finish()
        await room.do(four[1], "table leave")
        await room.click(ned, "Substitute")
        await self.finish()
        await self.move(6)
        await self.tap(four[2], "Abandon the match")

        oona, pia = self.at("goat-lobby")
        await room.seat(oona, pia, game="goat")
        await room.set_rules(oona, Target="300")
        await room.set_chips(oona, "Wager", "150")
        await self.ready([oona])

    async def other_tournaments(self):
        room, (rex, sia, tom) = self.room, self.at("deal")
        await self.enter([rex, sia, tom], length="8h", buyin="900")
        await room.do(rex, "tournament chop")
        await room.play((tom, "raise", 4000), (rex, "allin"), (sia, "fold"), (tom, "fold"))
        await room.click(rex, "Accept the deal")

        uma, vic = self.at("scheduled")
        await room.do(uma, "tournament open", game="irish", start="in 30m", buyin="550", seats=6)
        for member in (uma, vic):
            await room.do(member, "tournament register")

    async def choices(self):
        room, (walt, xia) = self.room, self.at("rotation")
        await room.seat(walt, xia, game="dealers-choice")
        await room.do(walt, "table settings")
        for label in ("Games…", "✓ Texas Hold'em", "✓ Irish Poker", "Rotate in this order"):
            await self.confirm(walt, label)
        await room.do(walt, "table start")

        yara, zed = self.at("choice")
        await room.seat(yara, zed, game="dealers-choice")
        await room.click(yara, "Crazy Pineapple")

    async def practice(self):
        room, (alma,) = self.room, self.at("practice")
        await room.seat(alma, practice=True)
        for level in ("easy", "hard"):
            await room.do(alma, "table addbot", level=level)
        room.rng.coming.append({0: "As"})
        await room.do(alma, "table start")

    async def paused(self):
        room, (bo, cass, dev) = self.room, self.at("paused")
        await room.start(bo, cass, dev, holes=HOLES[:3], board=DRY)
        await room.do(cass, "account limit", amount="1000")
        await self.tap(cass, "Auto top-up")
        await room.play((dev, "raise", 300), (bo, "call"), (cass, "call"))
        await room.do(dev, "account limit", amount="200")
        await room.do(bo, "table pause")
        await self.finish()

    async def last_settings(self):
        room, root, club = self.room, self.root, self.club
        self.at("lounge")
        await room.do(root, "table open", game="omaha")
        await room.set_rules(root, Clock="2 minutes", Showdown="Muck", **{"Rabbit hunting": "On"})
        await self.tap(root, "Save as", "table settings")
        await room.do(root, "table close")
        await room.do(root, "stakes default", name="Friday")
        await room.do(root, "club settings", host_role=club.roles["hosts"])
        for name in ("lounge", "cash"):
            await room.do(root, "club settings", allow_channel=club.channels[name])
        await self.admin("season", "never confirmed")


async def write(path):
    async with open_room(path) as room:
        story = Story(Club(room))
        await room.env.settle()
        for part in (
            story.found_the_club,
            story.cash,
            story.goat_over,
            story.long,
            story.admins_acts,
            story.members_acts,
            # After the deletion, which blanks the entrants of every closed tournament.
            story.tournaments_over,
            story.postponed,
            story.slow,
            story.tournament,
            story.omaha,
            story.holdem,
            story.omaha_later,
            story.other_poker,
            story.goat,
            story.other_tournaments,
            story.choices,
            story.practice,
            story.paused,
            story.last_settings,
        ):
            print(part.__name__, flush=True)
            await part()
    DATABASE.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as sqlite:
        sqlite.execute("VACUUM INTO ?", [str(DATABASE)])


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(write(Path(folder) / "homegame.db"))
