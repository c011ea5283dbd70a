from fractions import Fraction
from itertools import permutations, product
from math import comb, prod
from random import Random
from statistics import fmean

from bunco import Round, Throw, Turn


def given(event, news, outcomes):
    return fmean(map(event, filter(news, outcomes)))


pairs = list(product(range(1, 7), repeat=2))
sixes, big = {pair for pair in pairs if 6 in pair}, {pair for pair in pairs if sum(pair) >= 10}
doubles = {pair for pair in pairs if pair[0] == pair[1]}

game = Round()
short, bunco = game.turns.cdf(10), game.bunco_chance()
if_short, if_long = game.bunco_chance(at_most=10), game.bunco_chance(more_than=10)
(short_with, short_without), (long_with, long_without) = (
    (round(100_000 * total * share), round(100_000 * total * (1 - share)))
    for total, share in ((short, if_short), (1 - short, if_long))
)
short_if_none = short * (1 - if_short) / (1 - bunco)
scoring = sum(ways for throw, ways in Throw().plain.ways.items() if throw.points)

# A patient is (ill, first test positive, second test positive); a test errs on one digit in ten.
patients = [
    (n == 0, (n == 0) != (first == 0), (n == 0) != (second == 0))
    for n, first, second in product(range(100), range(10), range(10))
]
true_alarms, false_alarms = (
    sum(patient[:2] == (ill, True) for patient in patients) / 10 for ill in (True, False)
)
ill_after_one = given(lambda patient: patient[0], lambda patient: patient[1], patients)
ill_after_two = given(lambda patient: patient[0], lambda patient: all(patient[1:]), patients)

king = given(lambda card: card[0] == 13, lambda card: card[0] > 10, product(range(1, 14), "SHDC"))
late = sum(bus < (4 if sky < 3 else 1) for sky, bus in product(range(10), repeat=2)) / 100
draws = [(die == 0, die == 0 or pair == (6, 6)) for die in range(10) for pair in pairs]
joke = given(lambda draw: draw[0], lambda draw: draw[1], draws)
innocent_owners = 49_999 / 1000

ordinary, trick = (1, 2, 3, 4, 5, 6), (1, 2, 3, 6, 6, 6)


def faces(sixes, bag=(ordinary,) * 4 + (trick,)):
    """The equally likely (die, rolls) in which each roll is a six, or not, as `sixes` says."""
    rolled = [(die, rolls) for die in bag for rolls in product(die, repeat=len(sixes))]
    return [die for die, rolls in rolled if [roll == 6 for roll in rolls] == sixes]


def trick_share(dice):
    return Fraction(dice.count(trick), len(dice))


one_six, no_six = faces([True]), faces([False])
throws = list(product(ordinary, repeat=3))
skidded = [throw for throw in throws for face in throw if face == 6]
cups = [(0, 1), (0, 2), (1, 2), (1, 2), (2, 1), (2, 1)]  # Where the die is, and the cup lifted.
switch = given(lambda cup: cup[0] == 1, lambda cup: cup[1] == 2, cups)


def all_ordinary(taken):
    return fmean(0 not in hand for hand in permutations(range(5), taken))


aboard = [("female", n < 344) for n in range(470)] + [("male", n < 367) for n in range(1731)]
survivors = [sex for sex, lived in aboard if lived]
male_survivor = survivors.count("male") / len(survivors)


def population(**counts):
    """One set of traits for each individual: `tea_evening=6` makes six who have both."""
    return [set(traits.split("_")) for traits, count in counts.items() for _ in range(count)]


def among(people, trait, known=None):
    return given(lambda one: trait in one, lambda one: known is None or known in one, people)


club = population(tea_afternoon=24, coffee_afternoon=16, tea_evening=6, coffee_evening=54)
mail = population(spam_flagged=18, spam=2, other_flagged=4, other=76)
seniors = population(band_sport=30, sport=90, band=20, neither=60)
symbols = population(a_b=3, a=2, b=1, neither=4)
bulbs = population(first_bad=5, first=495, second_bad=6, second=294, third_bad=10, third=190)


def fooled(low, high):
    """On the lab's seeded games, by odds against six dice."""
    luck, kept = Random(7), []
    for dice in luck.choices([1, 3, 6], k=2000):
        counts = [luck.choices(ordinary, k=dice).count(6) for _ in range(6)]
        heard = [k for k in counts if k]
        against = sum(prod(comb(n, k) / comb(6, k) * 1.2 ** (6 - n) for k in heard) for n in (1, 3))
        if low <= 1 / (1 + against) <= high:
            kept.append(dice)
    return kept.count(6) / len(kept)


FIGURES = [
    fooled(0.5, 0.8),
    [len(club) * among(club, trait) for trait in ("afternoon", "coffee")],
    [among(club, "tea"), among(club, "tea", "afternoon"), among(club, "afternoon", "tea")],
    club.count({"tea", "afternoon"}) / len(club),
    [among(mail, "flagged"), among(mail, "spam", "flagged"), among(mail, "other")],
    [mail.count({kind, "flagged"}) / len(mail) for kind in ("spam", "other")],
    [among(seniors, "band"), among(symbols, "a", "b")],
    [bulbs.count({maker, "bad"}) / len(bulbs) for maker in ("first", "second", "third")],
    [among(bulbs, "bad"), (true_alarms + false_alarms) / 1000, 1 / Throw().plain.total],
    [all_ordinary(2), len(faces([True] * 2)) / (6 * len(one_six))],
    faces([True] * 2).count(trick) / 36,
    [true_alarms / 1000, false_alarms / 1000],
    [len(aboard), len(survivors), male_survivor, 1731 / len(aboard)],
    [survivors.count("female") / 470, survivors.count("male") / 1731],
    [trick_share(faces([])), 1 - trick_share(faces([])), trick.count(6) / 6],
    [trick_share(one_six), 1 - trick_share(one_six), trick_share(faces([True], [ordinary, trick]))],
    [len(one_six) / 30, one_six.count(trick) / 30, one_six.count(ordinary) / 30],
    [no_six.count(ordinary) / 30, no_six.count(trick) / (no_six.count(ordinary) / 4)],
    [trick_share(faces([True] * 2)), faces([True] * 3).count(trick)],
    [sum(throw.count(6) == k for throw in throws) for k in range(3)],
    [len(set(skidded)), 1 / len(set(skidded)), skidded.count((6, 6, 6)) / len(skidded)],
    99 * ill_after_two / (1 - ill_after_two),
    [9 / 10, draws.count((False, True)) / len(draws)],
    len(sixes & big) * 36 / (len(sixes) * len(big)),
    len(sixes) / 36,
    len(pairs) - len(big),
    len(pairs),
    len(sixes & big) / len(big),
    len(sixes),
    len(sixes & big) / len(sixes),
    len(sixes & big) / 36,
    len(big) / 36,
    given(lambda pair: pair[1] == 6, lambda pair: pair[0] % 2 == 0, pairs),
    1 / Turn().plain.chance("bunco"),
    short_with / (short_with + short_without),
    long_with,
    long_with + long_without,
    short_with / (short_with + long_with),
    short_without + long_without,
    short_without,
    if_short,
    if_long,
    short * if_short / bunco,
    sum(patient[0] for patient in patients) / 10,
    sum(not patient[0] for patient in patients) / 10,
    true_alarms,
    false_alarms,
    true_alarms + false_alarms,
    ill_after_one,
    4 / king,
    Throw().plain.total,
    Throw().plain.total - scoring,
    scoring,
    100 * 0.3 * 0.4,
    100 * 0.7 * 0.1,
    true_alarms * 0.9,
    false_alarms * 0.1,
    true_alarms * 0.9 + false_alarms * 0.1,
    innocent_owners,
    1 / (1 + innocent_owners),
]
GIVEN = "21 52 60 100 1,000 2,000 50,000 100,000 1% 10% 30% 40% 90% 0.1 0.3 0.4 0.7"
GIVEN += " 470 344 1,731 367 16 20 24 50 54 90 200 5% 20% 50% 80% 0.05 0.2 0.5"
ANSWERS = {
    "7a": len(doubles & big) / len(big),
    "7b": short_if_none,
    "7c": trick_share(no_six),
    "7.1": king,
    "7.2": 1 / scoring,
    "7.3": late,
    "7.4": len(doubles & sixes) / len(sixes),
    "7.5": ill_after_two,
    "7.6": joke,
    "7.8": switch,
    "7.10": all_ordinary(3),
    "7.11": male_survivor,
    "7d": among(club, "evening", "coffee"),
    "7.12": among(seniors, "band", "sport"),
    "7.13": among(symbols, "a", "b"),
    "7.14": among(bulbs, "third", "bad"),
}
