import numpy as np

from tests.course.questions.printed import table


def two_step_transition(text):
    return np.linalg.matrix_power(table(text), 2)[0, 0]


def long_run_state(text):
    return np.linalg.matrix_power(table(text), 500)[0, 1]


def weeks_to_approval(first, second, back):
    waiting = np.array([[100 - first, first], [back, 100 - second - back]]) / 100
    return np.linalg.inv(np.eye(2) - waiting)[0].sum()


def mean_from_tails(text):
    return -np.diff(table(text)[0]) @ [1, 2, 3, 4]


def hired_in_the_end(offer, again, hire, back):
    steps = np.array([[again, offer, 0], [back, 0, hire], [0, 0, 100]]) / 100
    return np.linalg.matrix_power(steps, 500)[0, 2]
