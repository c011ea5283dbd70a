"""The same simulation run again and again, each interval set against the true probability."""

import math
from collections.abc import Iterator
from statistics import NormalDist

import numpy as np

from bunco.course.explorers.kit import Choice, Counter, Explorer, Slider, answer
from bunco.estimate import Estimate
from bunco.pictures import Table, charts, palette
from bunco.pictures.words import percent, plural
from bunco.round import Round

_GAME = Round()  # Kept between answers, with what it has solved.
_RUNS = 50
_SHOW_AFTER = (1, 5, 15, 30, _RUNS)
_ROUNDS = (100, 400, 1600, 6400)
_QUESTIONS = {
    "win": "The starters win",
    "bunco": "A round holds a Bunco",
    "long": "A round passes 60 turns",
}


def _answer(runs: list[Estimate], truth: float, rounds: int, errors: int) -> str:
    spans = [(run.value - errors * run.stderr, run.value + errors * run.stderr) for run in runs]
    caught = [low <= truth <= high for low, high in spans]
    # The scale suits the shortest runs and stays put, so that longer ones are seen to shrink.
    reach = 5.5 * math.sqrt(truth * (1 - truth) / _ROUNDS[0])
    chart = charts.Chart(
        f"Intervals side by side: {sum(caught)} of {len(runs)} cross the true probability.",
        x=(0, _RUNS + 1),
        y=(max(0, truth - reach), truth + reach),
        xlabel="Simulation",
        ylabel="Estimate",
        height=300,
    )
    chart.legend("Catches the truth", palette.BLUE)
    chart.legend("Leaves it out (large dot)", palette.RED)
    for place, (run, span, hit) in enumerate(zip(runs, spans, caught, strict=True), 1):
        color = palette.BLUE if hit else palette.RED
        chart.line([place, place], span, color, width=2)
        chart.dots([place], [run.value], color, radius=2.2 if hit else 4)
    chart.level(truth)
    margin = errors * math.sqrt(truth * (1 - truth) / rounds)
    empty = sum(run.value == 0 for run in runs)
    rows = [
        (place, f"{run.value:.4f}", f"{errors * run.stderr:.4f}", "Yes" if hit else "No")
        for place, (run, hit) in enumerate(zip(runs, caught, strict=True), 1)
    ]
    return answer(
        f"**{sum(caught)} of {len(runs)}** simulated intervals catch the computed probability, "
        f"{percent(truth, 2)} (the dashed line). A typical one reaches "
        f"{100 * margin:.2f} percentage points on either side of its estimate.",
        chart,
        notes=[
            f"By the normal curve, intervals of {plural(errors, 'standard error')} should catch "
            f"it {percent(2 * NormalDist().cdf(errors) - 1)} of the time.",
            f"In {plural(empty, 'simulation')} the event never happened, so the formula gave a "
            "margin of zero. It needs at least 10 successes and 10 failures."
            if empty
            else "",
        ],
        numbers=Table(["Simulation", "Estimate", "Reach each way", "Caught?"], rows),
    )


def view(question: str, rounds: int, errors: int, seed: int) -> Iterator[str]:
    rng = np.random.default_rng([seed, rounds])
    truth = {"win": _GAME.wins()[0], "bunco": _GAME.bunco_chance(), "long": _GAME.turns.sf(60)}
    runs = []
    for count in range(1, _RUNS + 1):
        run = _GAME.simulate(rounds, rng, progress=False)
        found = {"win": run.wins()[0], "bunco": run.bunco_chance(), "long": run.turns.sf(60)}
        runs.append(found[question])
        if count in _SHOW_AFTER:
            yield _answer(runs, float(truth[question]), rounds, errors)


explorer = Explorer(
    "Fifty simulations, one truth",
    view,
    Choice("question", "Estimate the probability that", "win", _QUESTIONS),
    Choice("rounds", "Rounds in each simulation", 100, {n: f"{n:,}" for n in _ROUNDS}),
    Slider("errors", "Standard errors each way", 2, 1, 3),
    Counter("seed", "Run them again"),
)
