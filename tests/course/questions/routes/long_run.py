import re

from scipy import stats


def score_a_turn(text, target, bunco, mini):
    turn = [list(map(int, faces.split("–"))) for faces in re.findall(r"\d–\d–\d", text)]
    scores = [
        (bunco if target in faces else mini) if len(set(faces)) == 1 else faces.count(target)
        for faces in turn
    ]
    assert scores.index(0) == len(scores) - 1
    return sum(scores)


def points_to_go(text, goal, start, target):
    # The question does not say what a Bunco scores, so its turn must not have one.
    return len(range(start + score_a_turn(text, target, bunco=None, mini=5), goal))


def count_from_records(seen, hits, coming):
    return stats.binom.pmf(range(coming + 1), coming, hits / seen) @ range(coming + 1)


def after_a_slump(percent, made, more):
    return stats.binom.pmf(range(more + 1), more, percent / 100) @ range(made, made + more + 1)
