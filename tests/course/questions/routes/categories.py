import math
from itertools import permutations

from scipy import stats

from tests.course.questions.printed import table


def three_outcomes(first, second, a, b, c):
    shares = [first / 100, second / 100, 1 - (first + second) / 100]
    return stats.multinomial.pmf([a, b, c], a + b + c, shares)


def one_of_each(text):
    return sum(math.prod(order) for order in permutations(table(text)[0]))


def any_of_three(a, b, c, ab, ac, bc, abc):
    exactly_two = [ab - abc, ac - abc, bc - abc]
    exactly_one = [a - ab - ac + abc, b - ab - bc + abc, c - ac - bc + abc]
    assert min(exactly_one + exactly_two) >= 0
    return (sum(exactly_one) + sum(exactly_two) + abc) / 100


def matches(k, others, repeats):
    wrong = sum(all(i != j for i, j in enumerate(order)) for order in permutations(range(others)))
    return repeats * math.comb(k + others, k) * wrong / math.factorial(k + others)
