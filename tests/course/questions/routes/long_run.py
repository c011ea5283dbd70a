import re

from scipy import stats


def points_to_go(text, goal, start, target):
    turn = [list(map(int, faces.split("–"))) for faces in re.findall(r"\d–\d–\d", text)]
    scores = [5 if len(set(faces)) == 1 else faces.count(target) for faces in turn]
    assert scores.index(0) == len(scores) - 1 and [target] * 3 not in turn
    return len(range(start + sum(scores), goal))


def count_from_records(seen, hits, coming):
    return stats.binom.pmf(range(coming + 1), coming, hits / seen) @ range(coming + 1)


def after_a_slump(percent, made, more):
    return stats.binom.pmf(range(more + 1), more, percent / 100) @ range(made, made + more + 1)
