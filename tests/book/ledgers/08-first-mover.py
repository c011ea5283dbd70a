from fractions import Fraction
from itertools import product

from scipy.optimize import brentq
from sympy import primefactors

from bunco import Chain, Round, Rules, Throw

half = Fraction(1, 2)


def first_to_hit(*chances):
    """Each player's chance of hitting first, when they try in turn."""
    seats = range(len(chances))
    moves = {n: {f"{n} wins": chances[n], (n + 1) % len(seats): 1 - chances[n]} for n in seats}
    return [Chain(moves).absorption(0)[f"{n} wins"] for n in seats]


def coin_race(mine, theirs):
    """My chance with the coin in my hand. A state is both scores and whether I hold it."""
    moves = {}
    for a, b in product(range(2), repeat=2):
        moves[a, b, True] = {"won" if a else (1, b, True): half, (a, b, False): half}
        moves[a, b, False] = {"lost" if b else (a, 1, False): half, (a, b, True): half}
    return Chain(moves).absorption((mine, theirs, True))["won"]


def tennis(point, start):
    def after(a, b):
        if max(a, b) >= 4 and abs(a - b) >= 2:
            return "won" if a > b else "lost"
        return (3, 3) if a == b == 4 else (a, b)

    live = [score for score in product(range(5), repeat=2) if after(*score) == score]
    moves = {(a, b): {after(a + 1, b): point, after(a, b + 1): 1 - point} for a, b in live}
    return Chain(moves).absorption(start)["won"]


game = Round()
wins, exact = game.win_table(), game.plain.wins()[0]
blank = Throw().plain.chance("blank")
ways = {points: 216 * chance for points, chance in Throw().points.plain.items()}
coin_turns = Chain({0: {0: half, 1: half**2, 2: half**2}, 1: {1: half, 2: half}}).steps(0)
coin_heat = sum(chance**2 for _, chance in coin_turns.items())
lottery = {faces: wins[0, 0] + faces / 6 * (wins[0, 1] - wins[0, 0]) for faces in range(7)}
fairest = min(lottery, key=lambda faces: abs(lottery[faces] - 0.5))
six_first = first_to_hit(Fraction(1, 6), Fraction(1, 6))[0]
fair_dart = brentq(lambda p: first_to_hit(0.25, p)[0] - 0.5, 0.01, 0.99)
three_on_twenty = Round(Rules(teams=3)).wins((20, 20, 20))[0]

assert primefactors(exact.denominator) == [2, 3, 7], "the page names these primes"

bill = Chain({"new": {"paid": 0.6, "late": 0.4}, "late": {"paid": 0.3, "lost": 0.2, "late": 0.5}})

FIGURES = [
    exact,
    1 - blank,
    coin_race(0, 1),
    blank,
    wins[20, 20],
    coin_race(1, 1),
    half * coin_race(1, 1) + half,
    coin_race(1, 0) * 3 / 4,
    coin_race(1, 0),
    coin_race(0, 0),
    wins.size,
    len(str(exact.denominator)),
    Throw().plain.total,
    1 - blank**2,
    (1 - blank**2).numerator,
    100 * (wins[1, 0] - wins[0, 0]),
    wins[10, 15],
    2 * exact - 1,
    exact - half,
    1 / (exact - half),
    wins[0, 1],
    7 - fairest,
    lottery[fairest],
    0.6**2,
    0.4**2,
    2 * 0.6 * 0.4,
    tennis(0.6, (3, 3)),
    1 - coin_race(0, 0),
    (ways[2] + ways[5] + ways[21]) / 216,
    ways[1],
    ways[2],
    ways[2] / 216,
    (ways[5] + ways[21]) / 216,
    wins[0, 20],
    ways[1] / 216,
    wins[19, 20] - blank * (1 - wins[20, 19]),
    wins[19, 20],
    Round(Rules(goal=100)).wins()[0],
    blank**2,
    first_to_hit(0.4, 0.5)[0],
    [1 - 0.2, (1 - 0.2) ** 2],
]
GIVEN = "9 10 15 18 19 20 21 100 0.6 1/2 1/3 1/4 3/4 1/6 0.2 0.3 0.5"
ANSWERS = {
    "8a": first_to_hit(half, half)[0],
    "8b": game.wins((10, 15))[1],
    "8.1": six_first,
    "8.2": tennis(Fraction(2, 3), (3, 3)),
    "8.3": coin_heat,
    "8.4": fair_dart,
    "8.5": three_on_twenty,
    "8.6": wins[20, 19],
    "8.8": tennis(0.6, (0, 0)),
    "8.10": first_to_hit(0.2, 0.2)[1],
    "8.11": bill.absorption("new")["paid"],
}
