from scipy import stats

from tests.course.questions.brute import chance, regions
from tests.course.questions.printed import numbers, table


def given_a_percentage(text):
    first, second, both = numbers(text)
    shared, first_only, _, _ = regions(first=first, second=second, both=both, total=1)
    return shared / (shared + first_only)


def first_but_not_second(first, second):
    return chance(lambda a, b: a and not b, first, second)


def all_in_a_row(size, some, draws):
    return stats.hypergeom.pmf(draws, size, some, draws)


def defective_phones(text):
    """The plant of each defective phone, out of 10,000 made."""
    counts = [round(10_000 * share * rate) for share, rate in table(text)]
    return [plant for plant, count in enumerate(counts) for _ in range(count)]


def defect_rate(text):
    return len(defective_phones(text)) / 10_000


def which_plant(text, which):
    return defective_phones(text).count(which) / len(defective_phones(text))


def positive_test(text):
    prior, hit, alarm = numbers(text)
    odds = prior / (1 - prior) * hit / alarm
    return odds / (1 + odds)
