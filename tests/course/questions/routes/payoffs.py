import math
from itertools import product

from scipy import optimize

from tests.course.questions.printed import numbers


def warranty(price, minor, major, repair, new):
    profits = [price - repair] * minor + [price - new] * major + [price] * (100 - minor - major)
    return sum(profits) / 100


def break_even_bid(text):
    gain, loss = numbers(text)
    return optimize.brentq(lambda p: p * gain - (1 - p) * loss, 0, 1)


def two_offers(low, step, lows, highs):
    offers = [low] * lows + [low + step] * (100 - lows - highs) + [low + 2 * step] * highs
    return max(
        math.fsum(a if a >= least else b for a, b in product(offers, offers)) / 100**2
        for least in set(offers)
    )


def launch_or_sell(cost, works, hit, large, patent):
    p, q = works / 100, hit / 100
    selling = p * (patent - cost) + (1 - p) * -cost
    launching = p * q * (large - cost) + p * (1 - q) * (-50 - cost) + (1 - p) * -cost
    return max(selling, launching)
