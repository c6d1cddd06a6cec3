"""What the members and hosts of two servers ask for, sensibly or at the worst moment."""

from bot.club.default_rules import HouseRules
from bot.club.settings import STARTING_BANKROLL
from bot.engine import (
    bombs,
    cash,
    choosing,
    computers,
    hosting,
    matchmaking,
    seating,
    terms,
    waiting,
)
from bot.engine.choice import DEALERS_CHOICE
from bot.engine.player import Player
from bot.engine.tournament import cancelling, chop, entries
from bot.games.catalog import GAMES
from bot.games.house_rules import spelled
from bot.table.stakes import Stakes

SERVERS = (1, 2)
PLAYERS = [Player(user, f"player {user}") for user in range(1, 10)]
ADMIN = hosting.Asker(Player(99, "admin"), admin=True)
STAKES = [
    Stakes("low", 5, 10, 0, 20, 300),
    Stakes("deep", 1, 2, 1, 100, 400),
    Stakes("middling", 10, 25, 0, 500, 1000),
    Stakes("high", 25, 50, 5, 500, 6000),
]
# The funds that a request is made with may be out of date by the time it commits.
FUNDS = seating.Funds(STARTING_BANKROLL)


def house_rules(rng, game):
    rules = {rule.name: rng.choice(list(rule.choices)) for rule in GAMES[game].house_rules}
    rules |= {"wager": rng.choice((0, 25, 25, 251)), "target": 100}
    rules |= {"return_stack": rng.random() < 0.3}
    # Chances take a fifth of a second to work out.
    rules |= {"odds": rng.random() < 0.03}
    return HouseRules(rules, rng.choice((10, 10, 20, 20, 45, 45, 600)))


def seat_request(rng, table):
    """A request and its arguments, for `Session.change`."""
    anyone = rng.choice(PLAYERS)
    user = rng.choice([seat.player for seat in table.people] * 3 + [anyone]).id
    amount = rng.choice((None, None, "min", "max", "7"))
    requests = [
        *[(matchmaking.join, anyone, amount, FUNDS)] * 2,
        (seating.leave, user),
        (seating.sit_out, user),
        (seating.come_back, user),
    ]
    if table.betting or rng.random() < 0.1:
        requests += [
            *[(seating.top_up, user, amount, FUNDS)] * 2,
            (seating.rebuy, user, FUNDS),
            (seating.post_blind, user),
            (seating.keep_topped_up, user, rng.random() < 0.8),
            (seating.until_blind, user, rng.choice(("", "sit out", "leave"))),
            *[(cash.straddle, user, rng.random() < 0.9)] * 4,
        ]
    if table.tournament:
        requests += [(entries.unregister, user), *[(chop.offer, user)] * 3]
    if not table.betting or rng.random() < 0.1:
        requests += [
            (matchmaking.ready, user, rng.choice((table.terms, table.terms, 1))),
            (matchmaking.substitute, anyone),
            *[(matchmaking.abandon, user)] * 2,
            (matchmaking.partner, user, anyone.id),
            (matchmaking.draw_partners, user, rng),
        ]
    return rng.choice(requests)


def host_request(rng, table):
    game, member = rng.choice(list(GAMES)), rng.choice(table.seats or [None])
    member = member.player if member and not member.player.computer else rng.choice(PLAYERS)
    rule = rng.choice(GAMES[table.game].house_rules)
    choice = spelled(rng.choice([*rule.choices, *[rng.randint(0, 40)] * bool(rule.chips)]))
    request, *rest = rng.choice(
        [
            (hosting.start,),
            (hosting.pause,),
            (hosting.resume,),
            (hosting.close,),
            (hosting.close_after, rng.randint(1, 4)),
            (bombs.call,),
            (cancelling.cancel,),
            (terms.set_game, DEALERS_CHOICE, {}, None),
            (choosing.set_rotating, rng.random() < 0.5),
            (choosing.set_listed, game, rng.random() < 0.5),
            *[(terms.set_game, game, house_rules(rng, game).rules, None)] * 2,
            *[(terms.set_rule, rule.name, choice)] * 2,
            (terms.set_clock, rng.choice(("10", "2m"))),
            (terms.set_stakes, rng.choice(STAKES)),
            (computers.add, rng.choice(("easy", "easy", "normal", "normal", "hard"))),
            (computers.remove,),
            (hosting.kick, member),
            (hosting.hand_over, member),
        ]
    )
    return request, rng.choice((ADMIN, ADMIN, hosting.Asker(member))), *rest


def wanted_requests(rng, table):
    """What members who would like a game do next."""
    people = table.people
    if table.phase == "paused" or (table.splitting and rng.random() < 0.2):
        return [(hosting.resume, ADMIN)]
    if offered := waiting.offered(table):
        return [(matchmaking.join, offered[0], None, FUNDS)] * (rng.random() < 0.5)
    if chooser := choosing.awaited(table):
        return [(choosing.pick, chooser.id, rng.choice(choosing.fitting(table)))]
    if table.tournament and (wanted := _for_a_tournament(rng, table)):
        return wanted
    if table.kicked and rng.random() < 0.1:
        return [(hosting.allow, ADMIN, p) for p in PLAYERS if table.mark(p.id) in table.kicked]
    if over := [seat.player.id for seat in people if seat.excess]:
        return [(seating.take_off, user) for user in over if rng.random() < 0.5]
    if away := [seat for seat in people if seat.away]:
        if table.open_place is not None and rng.random() < 0.3:
            return [(matchmaking.substitute, rng.choice(PLAYERS))]
        return [(seating.come_back, seat.player.id) for seat in away]
    if table.open_place is not None:
        newcomer = rng.choice([*PLAYERS, table.match.players[table.open_place]])
        return [] if newcomer.computer else [(matchmaking.join, newcomer, None, FUNDS)]
    if table.match:
        votes = table.match.abandoning
        undecided = [seat.player.id for seat in people if seat.player.id not in votes]
        if votes and rng.random() < 0.1:
            return [(matchmaking.abandon, user) for user in undecided]
        return []
    if len(people) < 2:
        return [(matchmaking.join, rng.choice(PLAYERS), rng.choice((None, "min")), FUNDS)]
    if not table.betting:
        unready = [seat.player.id for seat in people if seat.player.id not in table.wagers]
        return [(matchmaking.ready, user, table.terms) for user in unready]
    if table.phase == "waiting":
        return [(hosting.start, ADMIN)]
    if table.rules.get("straddle", "off") != "off" and rng.random() < 0.3:
        return [(cash.straddle, seat.player.id, True) for seat in people]
    return [(seating.rebuy, seat.player.id, FUNDS) for seat in people if not seat.chips]


def _for_a_tournament(rng, table):
    if chop.shares(table):
        seen = chop.fingerprint(table)
        return [(chop.answer, seat.player.id, seen, rng.random() < 0.8) for seat in table.people]
    out = [entrant.player for entrant in table.tournament.entrants if entrant.out]
    return [(entries.register, player, None, FUNDS) for player in out if rng.random() < 0.5]


def plan_request(rng, session):
    """The arguments of `plans.decide`, as a panel offers them."""
    hand = session.hand
    view, kind = (
        hand.game.view(hand.facts, None),
        rng.choice(("check/fold", "check", "call", "call any")),
    )
    return rng.choice(hand.deal.players).id, hand.number, kind, len(view.board), view.price


def reveal_request(rng, session):
    """The arguments of `Session.reveal`: of this hand, the last, or someone else's."""
    hand, table = session.hand, session.table
    people = [player for player in hand.deal.players if not player.computer] if hand else []
    pieces = (rng.choice(hand.deal.deck[:8]),) if hand and rng.random() < 0.3 else ()
    number = rng.choice((None, None, table.hand, table.previous_hand, rng.randint(1, 20)))
    return rng.choice(people or PLAYERS).id, pieces, number
