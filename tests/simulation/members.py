"""What the members and hosts of two servers ask for, sensibly or at the worst moment."""

from bot.club.default_rules import HouseRules
from bot.games.catalog import GAMES
from bot.games.house_rules import spelled
from bot.games.mixes import DEALERS_CHOICE, MIXES
from bot.table import commands as c
from bot.table import waitlist
from bot.table.formats import dealers_choice
from bot.table.player import Asker, Player
from bot.table.stakes import Stakes
from bot.tournament import ending

SERVERS = (1, 2)
PLAYERS = [Player(user, f"player {user}") for user in range(1, 10)]
ADMIN = Asker(Player(99, "admin"), admin=True)
STAKES = [
    Stakes("low", 5, 10, 0, 20, 300),
    Stakes("deep", 1, 2, 1, 100, 400),
    Stakes("middling", 10, 25, 0, 500, 1000),
    Stakes("high", 25, 50, 5, 500, 6000),
]


def house_rules(rng, game):
    rules = {rule.name: rng.choice(list(rule.choices)) for rule in GAMES[game].house_rules}
    rules |= {"wager": rng.choice((0, 25, 25, 251)), "target": 100}
    rules |= {"return_stack": rng.random() < 0.3}
    # Chances take a fifth of a second to work out.
    rules |= {"odds": rng.random() < 0.03}
    return HouseRules(rules, rng.choice((10, 10, 20, 20, 45, 45, 600)))


def seat_request(rng, table):
    """A command, and the player who gives it."""
    anyone = rng.choice(PLAYERS)
    player = rng.choice([seat.player for seat in table.people] * 3 + [anyone])
    amount, terms = rng.choice((None, None, "min", "max", "7")), getattr(table.format, "terms", 0)
    own = [c.Leave(), c.SitOut(), c.ComeBack()]
    anyones = [c.Join(amount)] * 2
    if table.betting or rng.random() < 0.1:
        own += [
            *[c.TopUp(amount)] * 2,
            *[c.TopUpTo(rng.choice((None, "min", "max", "max")))] * 2,
            c.Rebuy(),
            c.PostBlind(),
            c.KeepToppedUp(rng.random() < 0.8),
            c.UntilBlind(rng.choice(("", "sit out", "leave"))),
            *[c.Straddle(rng.random() < 0.9)] * 4,
        ]
    if table.in_tournament:
        own += [c.Unregister(), c.OfferChop(), c.OfferChop(), c.CancelTournament()]
        own += [c.RebuyEarly(), c.RebuyEarly(0), c.AddOn(), c.DeclineRebuy(), c.PlayOn()]
    if table.number or table.lobby:
        anyones += [c.ChangeTable()] * 2
        own += [c.ChangeTable()] * 3
    if not table.betting or rng.random() < 0.1:
        own += [
            c.Ready(rng.choice((terms, terms, 1))),
            *[c.AbandonMatch()] * 2,
            c.ChoosePartner(anyone.id),
            c.ChoosePartner(None),
        ]
        anyones.append(c.Substitute())
    return rng.choice([(one, player) for one in own] + [(one, anyone) for one in anyones])


def host_request(rng, table):
    game, member = rng.choice(list(GAMES)), rng.choice(table.seats or [None])
    member = member.player if member and not member.player.computer else rng.choice(PLAYERS)
    rule = rng.choice(GAMES[table.game].house_rules)
    choice = str(spelled(rng.choice([*rule.choices, *[rng.randint(0, 40)] * bool(rule.chips)])))
    command = rng.choice(
        [
            c.Start(),
            c.Pause(),
            c.Resume(),
            c.Close(),
            c.CallLastHands(rng.randint(1, 4)),
            c.CallBombPot(),
            c.CancelTournament(),
            c.SetGame(rng.choice((DEALERS_CHOICE, DEALERS_CHOICE, *MIXES)), {}),
            *[c.SetRotation(rng.random() < 0.5)] * (6 if table.choice else 1),
            c.ListGame(game, rng.random() < 0.5),
            *[c.SetGame(game, house_rules(rng, game).rules)] * 2,
            *[c.SetRule(rule.name, choice)] * 2,
            c.SetClock(rng.choice(("10", "2m"))),
            c.ChangeSettings((c.SetClock("30"), c.SetRule(rule.name, choice))),
            c.SetStakes(rng.choice(STAKES)),
            c.AddComputer(rng.choice(("easy", "easy", "normal", "normal", "hard"))),
            c.RemoveComputer(),
            *[c.WinnersStay(rng.random() < 0.8)] * (1 if table.betting else 4),
            c.Kick(member),
            c.HandOver(member),
            *([c.Merge(), c.Merge(), c.MoveMember(member), c.CloseAll()] if table.number else ()),
            c.AddTable(table.threads_in),
        ]
    )
    return command, rng.choice((ADMIN, ADMIN, member))


def wanted_requests(rng, state):
    """What members who would like a game do next."""
    table, people = state.table, state.table.people
    if table.phase == "paused" or (table.splitting and rng.random() < 0.2):
        return [(c.Resume(), ADMIN)]
    if table.lobby:
        return _in_a_lobby(rng, state)
    if offered := waitlist.offered(table):
        return [(c.Join(), offered[0])] * (rng.random() < 0.5)
    if chooser := dealers_choice.awaited(table):
        return [(c.PickGame(rng.choice(dealers_choice.fitting(table))), chooser)]
    if state.tournament and (wanted := _for_a_tournament(rng, state.tournament, table)):
        return wanted
    if table.kicked and rng.random() < 0.1:
        return [(c.Allow(one), ADMIN) for one in PLAYERS if table.mark(one.id) in table.kicked]
    if over := [seat.player for seat in people if seat.excess]:
        return [(c.TakeOffExcess(), player) for player in over if rng.random() < 0.5]
    if away := [seat for seat in people if seat.away]:
        if table.open_place is not None and rng.random() < 0.3:
            return [(c.Substitute(), rng.choice(PLAYERS))]
        return [(c.ComeBack(), seat.player) for seat in away]
    if table.open_place is not None:
        newcomer = rng.choice([*PLAYERS, table.match.players[table.open_place]])
        return [] if newcomer.computer else [(c.Join(), newcomer)]
    if table.match:
        votes = table.match.abandoning
        undecided = [seat.player for seat in people if seat.player.id not in votes]
        return [(c.AbandonMatch(), one) for one in undecided] * bool(votes and rng.random() < 0.1)
    if len(people) < 2:
        return [(c.Join(rng.choice((None, "min"))), rng.choice(PLAYERS))]
    if not table.betting:
        unready = [seat.player for seat in people if seat.player.id not in table.wagers]
        return [(c.Ready(table.format.terms), player) for player in unready]
    if table.phase == "waiting":
        return [(c.Start(), ADMIN)]
    if table.rules.get("straddle", "off") != "off" and rng.random() < 0.3:
        return [(c.Straddle(True), seat.player) for seat in people]
    return [(c.Rebuy(), seat.player) for seat in people if not seat.chips]


def _in_a_lobby(rng, state):
    if state.tournament is None:
        wanted = rng.choice((c.Merge(), c.AddTable(state.table.threads_in), c.Join()))
        asker = rng.choice(PLAYERS) if wanted == c.Join() else ADMIN
        # Some go home, so that the rest come to fit one table.
        going = [(c.Leave(), rng.choice(PLAYERS))] * (rng.random() < 0.05)
        return going + [(wanted, asker)] * (rng.random() < (0.9 if wanted == c.Merge() else 0.1))
    if state.tournament.structure is None:
        return [(c.Start(), ADMIN)]
    return _for_a_tournament(rng, state.tournament, state.table)


def _for_a_tournament(rng, tournament, table):
    people = [seat.player for seat in table.people]
    if tournament.shares:
        seen = ending.fingerprint(tournament.shares)
        return [(c.AnswerChop(seen, rng.random() < 0.85), one) for one in people]
    if tournament.cancel_asked:
        return [(rng.choice((*[c.CancelTournament()] * 4, c.PlayOn())), p) for p in people]
    if broke := [seat.player for seat in table.people if tournament.structure and not seat.stack]:
        return [(rng.choice((c.Rebuy(), c.DeclineRebuy())), one) for one in broke]
    if tournament.addon_open and not table.lobby:
        return [(c.AddOn(), one) for one in people]
    out = [entrant.player for entrant in tournament.entrants if entrant.out]
    late = [rng.choice(PLAYERS)] if tournament.structure and rng.random() < 0.2 else []
    return [(c.Join(), one) for one in (*out, *late) if not one.computer and rng.random() < 0.5]


def premove_request(rng, hand):
    """As a panel offers it."""
    view = hand.view(None)
    kind = rng.choice(("check/fold", "check", "call", "call any"))
    command = c.SetPremove(kind, hand.number, len(view.board), view.price, rng.random() < 0.5)
    return command, rng.choice(hand.deal.players)


def reveal_request(rng, state):
    """Of this hand, the last, or someone else's."""
    table, hand, _ = state
    people = [player for player in hand.deal.players if not player.computer] if hand else []
    pieces = (rng.choice(hand.deal.deck[:8]),) if hand and rng.random() < 0.3 else ()
    number = rng.choice((None, None, table.hand, table.previous_hand, rng.randint(1, 20)))
    return c.Reveal(number, pieces), rng.choice(people or PLAYERS)
