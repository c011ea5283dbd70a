import string
from itertools import permutations, product

import numpy as np


def numbered_at_random(first, size, step):
    return np.mean(np.arange(first, first + size) % step == 0)


def choices_in_stages(first, second, third, extra):
    return len(set(product(range(first), range(second), range(third), [None, *range(extra)])))


def restricted_codes(letters, digits, last):
    alphabet = [letter for letter in string.ascii_uppercase if letter <= last]
    endings = len(list(permutations(string.digits, digits)))
    return sum(endings for _ in product(alphabet, repeat=letters))


def repeated_choice(people, options):
    """Follow the number of different choices so far, as a Markov chain."""
    old = np.arange(people + 1) / options
    steps = np.diag(old) + np.diag(1 - old[:-1], k=1)
    return np.linalg.matrix_power(steps, people)[0, :people].sum()
