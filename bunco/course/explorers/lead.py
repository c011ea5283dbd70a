"""Seasons between two rivals, each a random walk, colored by who is ahead."""

from itertools import accumulate, groupby, pairwise
from random import Random

from bunco.course.explorers.kit import Counter, Explorer, Slider, answer
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, counts
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import plural

_ROUNDS, _SEASONS = 72, 20
_COLORS = {"Ann": palette.BLUE, "Bea": palette.ORANGE}


def _season(rng: Random, chance: float) -> list[int]:
    """Ann's lead at the start, and after each round."""
    return [0, *accumulate(1 if rng.random() < chance else -1 for _ in range(_ROUNDS))]


def _spells(leads: list[int]) -> list[tuple[str, int, int]]:
    """Each leader in turn, with her first and last moment. A tie does not unseat her."""
    leaders = ("Ann" if before + after > 0 else "Bea" for before, after in pairwise(leads))
    runs = [(name, len(list(run))) for name, run in groupby(leaders)]
    ends = accumulate(length for _, length in runs)
    return [(name, end - length, end) for (name, length), end in zip(runs, ends, strict=True)]


def _path(leads: list[int], reach: int) -> Chart:
    chart = Chart(
        f"Ann's lead, round by round. It ends at {leads[-1]}.",
        x=(0, _ROUNDS),
        y=(-reach, reach),
        xlabel="Rounds played",
        ylabel="Ann's lead",
        yticks=counts,
        height=200,
    )
    chart.level(0)
    for name, start, end in _spells(leads):
        chart.line(range(start, end + 1), leads[start : end + 1], _COLORS[name])
    return chart


def _strips(seasons: list[list[int]], alt: str) -> Drawing:
    drawing, across, down = Drawing(alt, 9 * len(seasons)), WIDTH / _ROUNDS, 9
    for name, color in _COLORS.items():
        drawing.legend(f"{name} leads", color)
    for row, leads in enumerate(seasons):
        for name, start, end in _spells(leads):
            drawing.rect(start * across, row * down, (end - start) * across, 7, _COLORS[name])
    return drawing


def view(played: int, chance: int, seed: int) -> str:
    rng = Random(seed)
    whole = [_season(rng, chance / 100) for _ in range(_SEASONS)]
    seasons = [leads[: played + 1] for leads in whole]
    changes = [len(_spells(leads)) - 1 for leads in seasons]
    unbroken = f"In {changes.count(0)} of these {_SEASONS} seasons, one rival has never trailed."
    return answer(
        f"After {plural(played, 'round')} of this simulated season, the lead has changed hands "
        f"**{plural(changes[0], 'time')}**.",
        _path(seasons[0], reach=max(15, *map(abs, whole[0]))),
        _strips(seasons, f"A strip for each season, colored by who leads. {unbroken}"),
        notes=[f"Each strip is a season, and the top strip is the one in the chart. {unbroken}"],
        numbers=Table(
            ["Season", "Ann's lead now", "Changes of lead"],
            [(n + 1, leads[-1], changes[n]) for n, leads in enumerate(seasons)],
        ),
    )


explorer = Explorer(
    "Who is ahead?",
    view,
    Slider("played", "Rounds played", _ROUNDS, 1, _ROUNDS, plays=True),
    Slider("chance", "Ann's probability in each round, in percent", 50, 30, 70),
    Counter("seed", "More seasons"),
)
