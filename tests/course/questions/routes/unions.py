from scipy import stats

from tests.course.questions.brute import chance, regions


def one_or_the_other(first, second, both):
    return regions(first=first, second=second, both=both, total=100)[:3].sum() / 100


def overlap_from_union(first, second, either):
    return regions(first=first, second=second, either=either, total=100)[0] / 100


def event_from_union(first, both, neither):
    return regions(first=first, both=both, neither=neither, total=100)[[0, 2]].sum() / 100


def venn_neither(total, first, second, both):
    return regions(first=first, second=second, both=both, total=total)[3]


def de_morgan(first, second, either):
    return regions(first=first, second=second, either=either, total=100)[1:].sum() / 100


def at_least_one_of_many(n, percent):
    return stats.binom.pmf(range(1, n + 1), n, percent / 100).sum()


def at_least_one_unequal(first, second, third):
    return chance(lambda *hits: any(hits), first, second, third)
