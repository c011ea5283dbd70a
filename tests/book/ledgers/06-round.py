from fractions import Fraction
from functools import cache

from bunco import Chain, Round, Rules, Throw, Turn

half, quarter = Fraction(1, 2), Fraction(1, 4)
coin = Chain({0: {0: half, 1: half**2, "won": half**2}, 1: {1: half, "won": half}})
crowd = [{state: 16 * p for state, p in coin.after(n, 0).items()} for n in range(5)]
coin_going = coin.steps(0).sf

turns, chain = Round().turns, Round().chain
alone = Round(Rules(teams=1)).turns
worth = Turn().points.plain.mean()
ways = {points: 216 * chance for points, chance in Throw().points.plain.items()}
from_19 = chain.after(1, 19)["won"]

weather = Chain({"dry": {"dry": 0.8, "wet": 0.2}, "wet": {"dry": 0.4, "wet": 0.6}})
queue = Chain({1: {0: half, 1: quarter, 2: quarter}, 2: {1: half, 2: half}})


def board(jumps):
    moves = {n: [min(5, jumps.get(n + step, n + step)) for step in (1, 2)] for n in range(5)}
    return Chain({n: {to: half * tos.count(to) for to in tos} for n, tos in moves.items()})


def coin_race_outlasts(length, players):
    """By a chain on everyone's scores at once, the player about to toss first."""
    moves, waiting = {}, [(0,) * players]
    for scores in waiting:
        after = {to: p for to, p in coin.after(1, scores[0]).items() if p}
        moves[scores] = {to if to == "won" else (*scores[1:], to): p for to, p in after.items()}
        waiting += [to for to in moves[scores] if to != "won" and to not in waiting]
    return Chain(moves).steps(waiting[0]).sf(length)


@cache
def collected(score):
    """A team's mean final score, when it plays its last turn out."""
    if score >= 21:
        return score + worth
    scoring = {points: count for points, count in ways.items() if points}
    total = sum(count * collected(score + points) for points, count in scoring.items())
    return total / sum(scoring.values())


game, no_ladder = board({1: 3, 4: 0}), board({4: 0})

machine = Chain(
    {"good": {"good": 0.8, "worn": 0.2}, "worn": {"good": 0.1, "worn": 0.4, "scrap": 0.5}}
)
three_states = Chain({1: {1: 0.5, 2: 0.3, 3: 0.2}, 2: {1: 0.1, 2: 0.5, 3: 0.4}})
run_of_heads = Chain({0: {0: half, 1: half}, 1: {0: half, 2: half}})

FIGURES = [
    turns.median(),
    worth,
    21 / worth,
    2 * 21 / worth,
    coin.after(1, 0)[0],
    coin.after(1, 0)[1],
    crowd[1][0],
    crowd[3]["won"],
    1 - coin_going(3),
    1 - coin_going(4),
    coin_going(1),
    [coin_going(3), sum(coin_going(n) for n in range(10))],
    Round().bunco_chance(),
    len(chain.states),
    len(chain.matrix),
    len(chain.matrix.T),
    Throw().plain.total,
    ways[0],
    ways[1],
    ways[2],
    ways[5] + ways[21],
    216 - ways[0],
    (ways[2] + ways[5] + ways[21]) / 216,
    ways[1] / 216,
    ways[2] / 216,
    chain.after(1, 20)["won"],
    turns.sf(28),
    turns.sf(29),
    turns.median() / 4,
    max((chance for _, chance in turns.items())),
    max(range(99), key=turns.pmf),
    alone.mean(),
    collected(0),
    2 * alone.mean(),
    sum(alone.sf(n) ** 2 for n in range(200)),
    turns.sf(60),
    1 / turns.sf(60),
    turns.ppf(0.99),
    turns.mean(),
    6 * turns.mean(),
    6 * turns.mean() / 4,
    game.steps(0).median(),
    queue.mean_steps(1) / 2,
    alone.sf(14),
    alone.sf(15),
    turns.median() * 10 / 60,
    turns.ppf(0.99) * 10 / 60,
    game.mean_steps(0),
    game.mean_steps(2),
    game.mean_steps(3),
    no_ladder.mean_steps(0),
    alone.sf(10),
    turns.sf(20),
    weather.after(1, "dry")["dry"],
    [game.mean_steps(2) - game.mean_steps(0) * 3 / 4, game.mean_steps(0) * (1 - 5 / 8)],
    1 - Fraction(9, 4) / game.mean_steps(0),
    [machine.after(2, "good")[state] for state in ("good", "worn", "scrap")],
    [machine.mean_steps("good"), machine.mean_steps("worn")],
    sum(n * n * turns.pmf(n) for n in range(300)) / turns.mean(),
    sum(n * Round().with_bunco(n) for n in range(1, 300)) / turns.mean(),
    [ways[0] / 216, 1 - sum(ways[points] for points in range(3)) / 216],
]
GIVEN = "10 11 14 15 16 18 19 20 21 28 30 60 99 100 200 0.2 0.6 1% 0.1 0.3 0.4 0.5"
ANSWERS = {
    "6a": coin.after(4, 0)["won"],
    "6b": coin_race_outlasts(3, 2),
    "6.1": turns.cdf(20),
    "6.2": weather.after(2, "dry")["wet"],
    "6.3": from_19,
    "6.4": coin_race_outlasts(4, 3),
    "6.5": queue.mean_steps(1),
    "6.7": no_ladder.steps(0).mean(),
    "6.9": three_states.after(2, 1)[3],
    "6.10": run_of_heads.mean_steps(0),
}
