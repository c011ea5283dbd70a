from fractions import Fraction
from itertools import count, groupby, permutations
from math import sqrt
from random import Random

from scipy.stats import binom

from bunco import Round, Throw

blank = Throw().plain.chance("blank")
p = 1 - blank


def margin(throws):
    return 100 * 2 * sqrt(p * blank / throws)


def turn_points(target, *throws):
    return Round(target=target).replay(throws)[-1].scores[0]


exercise_turn = turn_points(4, (4, 1, 4), (2, 2, 2), (6, 4, 5), (6, 6, 3))
three_whites = [draws for draws in permutations("RRRRWWWWW", 4) if "R" not in draws[:3]]
red_next = sum(draws[3] == "R" for draws in three_whites) / len(three_whites)
swamped = next(n for n in count(27) if p * (n - 27) / n >= Fraction(44, 100))
heads = sum((10 + k) / 100 * binom.pmf(k, 90, 0.5) for k in range(91))
luck = Random(1)
evenings = [luck.choices([0, 1], [5, 4], k=100) for _ in range(2000)]
records = [max(len(list(run)) for scored, run in groupby(e) if not scored) for e in evenings]
late_days = 200 - 12 - 158

FIGURES = [
    turn_points(6, (6, 2, 3), (4, 4, 4), (6, 1, 6), (2, 5, 5)),
    p,
    margin(100000),
    margin(100000 * blank**5),
    450 / 9,
    450 * p,
    90 * p,
    Fraction(18, 18 + 18 + 1),
    155 / 250,
    binom.mean(90, 0.5),
    p - Fraction(44, 100),
    1 / (p - Fraction(44, 100)),
    27 * p,
    0.7 * 10 - 5,
    0.7 * 50 - 25,
    60 / 400,
    binom.mean(80, 60 / 400),
    late_days,
    [sum(record >= length for record in records) / len(records) for length in (5, 7)],
]
GIVEN = (
    "7 9 10 18 20 21 26 27 37 50 90 100 155 250 450 1913 1,000 2,000 9,000 10,000 100,000 "
    "60 80 158 180 400 45% 70% 100%"
)
ANSWERS = {
    "1a": binom.mean(450, float(p)),
    "1b": binom.mean(90, float(p)),
    "1.1": exercise_turn,
    "1.2": max(range(1001), key=lambda n: binom.pmf(155, 250, n / 1000)) / 1000,
    "1.3": blank,
    "1.4": heads,
    "1.5": red_next,
    "1.6": swamped,
    "1.9": binom.mean(180, late_days / 200),
}
