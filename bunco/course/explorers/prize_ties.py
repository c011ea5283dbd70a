"""How often the Bunco prize is tied, under any format of night."""

from collections.abc import Iterator
from typing import Any

from bunco.course.explorers.kit import Explorer, answer
from bunco.course.explorers.kit.rule_controls import (
    BELL,
    LOWER_TABLES,
    PLAYERS,
    ROLL_OUT,
    ROTATION,
    SETS,
)
from bunco.night import Night
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, bar_list
from bunco.pictures.words import percent, plural, with_margin
from bunco.rules import Rules

# Shared among tables and sets, so that every format takes about as long to finish.
_TABLE_SETS = 120_000
_FEWEST = 100  # Nights worth a glimpse.


def _report(night: Night, result: Any, method: str) -> str:
    buncos, top = result.buncos, result.top_buncos
    tied, nothing = result.tied["buncos"], buncos.pmf(0)
    clear = 1 - float(tied) - float(nothing)
    endings = [
        ("The prize is tied", float(tied), with_margin(tied), palette.RED),
        ("One clear winner", clear, percent(clear), palette.BLUE),
        ("No Bunco all night", float(nothing), with_margin(nothing), palette.GREY),
    ]
    leads = range(max(5, int(float(top.mean())) + 4) + 1)
    chances = [top.pmf(lead) for lead in leads]
    heights = [float(chance) for chance in chances]
    chart = Chart(
        f"The leader most often has {plural(heights.index(max(heights)), 'Bunco')}.",
        x=(-0.6, leads[-1] + 0.6),
        y=(0, 0.8),
        xlabel="Buncos held by the leader",
        ylabel="Share of nights",
        height=210,
    )
    chart.bars(leads, heights, palette.ORANGE)
    rows = [(name, words) for name, _, words, _ in endings]
    rows += [(f"The leader has {k}", with_margin(p)) for k, p in zip(leads, chances, strict=True)]
    ghosts = f"The tables are filled up with {plural(night.ghosts, 'ghost')}, who can win no prize."
    return answer(
        f"The Bunco prize is tied on **{with_margin(tied)}** of all nights, and on "
        f"**{with_margin(result.tied_given_bunco)}** of nights with a Bunco. {method}",
        bar_list(f"Of all nights, {percent(tied)} end in a tie.", endings, most=1),
        chart,
        notes=[
            f"The room throws {float(buncos.mean()):.1f} Buncos on average.",
            ghosts if night.ghosts else "",
            "With one table, the bell and the lower tables' rule have nothing to act on."
            if night.tables == 1
            else "",
        ],
        numbers=Table(["Night", "Share of all nights"], rows),
    )


def _simulated(night: Night, result: Any) -> str:
    return _report(night, result, f"Simulated: {plural(result.nights, 'night')}.")


def _run(roll_out: bool, **settings: Any) -> tuple[Night, int]:
    """The format, and how many nights of it to play."""
    night = Night(Rules(roll_out=roll_out), **settings)
    return night, _TABLE_SETS // (night.tables * night.sets)


def glimpse(**settings: Any) -> str:
    night, nights = _run(**settings)
    few = nights // 200
    return _simulated(night, night.simulate(few, seed=1, progress=False)) if few >= _FEWEST else ""


def view(roll_out: bool, **settings: Any) -> Iterator[str]:
    night, nights = _run(roll_out, **settings)
    for batch, result in enumerate(night.batches(nights, seed=1)):
        yield _simulated(night, result)
        if batch == 0:
            try:
                solved = night.solve()
            except ValueError:
                continue
            yield _report(night, solved, "Computed, with no dice thrown.")
            return


explorer = Explorer(
    "Who takes the Bunco prize?",
    view,
    PLAYERS,
    SETS,
    ROTATION,
    BELL,
    LOWER_TABLES,
    ROLL_OUT,
    glimpse=glimpse,
)
