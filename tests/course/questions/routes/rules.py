from itertools import product

import numpy as np

from tests.course.questions.brute import chance
from tests.course.questions.printed import table


def missing_category(text):
    [[first, _, third]] = table(text)
    return 1 - first - third


def different_kinds(first, second, third):
    return np.mean([a != b for a, b in product("a" * first + "b" * second + "c" * third, repeat=2)])


def all_must_work(first, second, third):
    return chance(lambda *failed: not any(failed), first, second, third)


def exactly_one_of_two(first, second):
    return chance(lambda a, b: a != b, first, second)
