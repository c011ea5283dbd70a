"""A host's forecast: how long the night runs, how many Buncos, and what to do about ties."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from bunco import Night
from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.explorers.kit.club import FORMAT, PRIZES, SCORING, SIZE, night_from, prizes_from
from bunco.estimate import Estimate, Sample
from bunco.host.printables.words import GHOST_BUNCOS, occasion
from bunco.host.scorebook.prizes import TIE_BREAKS, TITLES, Prizes
from bunco.pictures import Table, charts, palette
from bunco.pictures.svg import Drawing
from bunco.pictures.words import percent, plural

if TYPE_CHECKING:
    from bunco.simulate.results import SimulatedNights

_TABLE_ROUNDS = 900_000  # About a second's simulating, at the usual goal.
_FEWEST_NIGHTS, _MOST_NIGHTS = 500, 20_000
_BARS = 30

_PRIZES = {prize: title for prize, title in TITLES.items() if prize != "last_bunco"}
_TIE_BREAKS = {way: TIE_BREAKS[way] for way in ("points", "last_bunco", "minis")}
_TIE_BREAKS["set"] = "another set"


def view(pace: int, pause: int, **settings: Any) -> Iterator[str]:
    night = night_from(settings)
    nights = round(_TABLE_ROUNDS // (night.tables * night.rounds), -2)
    for result in night.batches(min(_MOST_NIGHTS, max(_FEWEST_NIGHTS, nights)), seed=1):
        yield _forecast(result, result.minutes(pace, pause), prizes_from(settings))


def _forecast(result: SimulatedNights, minutes: Sample, prizes: Prizes) -> str:
    night, tied = result.night, result.tied
    quick, usual, slow = (int(minutes.ppf(share).value) for share in (0.05, 0.5, 0.95))
    given = {prize: way for prize, way in prizes.given().items() if prize in _PRIZES}
    rows = [_tie_break(prize, way, result.tie_breaks[prize]) for prize, way in given.items()]
    ties = f"The prize for most Buncos is tied on **{percent(tied['buncos'], 0)} of nights**"
    if way := _best(result.tie_breaks["buncos"]):
        ties += f": announce **{_TIE_BREAKS[way]}** as its tie-break"
    return answer(
        f"For {occasion(night)}, expect about **{_clock(usual)}** of play and "
        f"**{result.buncos.mean():,.1f} Buncos** in the room. Nine nights in ten take from "
        f"{_clock(quick)} to {_clock(slow)}, not counting breaks. {ties}.",
        _lengths(minutes, quick, slow),
        _ties(tied),
        *(
            [Table(["Prize", "Your tie-break", "Ties it settles", "The best"], rows)]
            if rows
            else []
        ),
        notes=[
            _buncos(result),
            _bases(result),
            *_not_forecast(prizes),
            *_idle_rules(night),
            _method(result),
        ],
        numbers=_numbers(result, minutes),
    )


def _tie_break(prize: str, way: str, ways: dict[str, Estimate]) -> tuple[str, str, str, str]:
    """How well the club's tie-break for a prize works, and any that works clearly better."""
    best = _best(ways)
    if not best or way not in ways:
        return _PRIZES[prize], TIE_BREAKS[way], "all" if best else "no ties", "yours"
    better = f"{_TIE_BREAKS[best]}, {percent(ways[best], 0)}"
    is_beaten = ways[best].value - ways[way].value > 0.02
    return _PRIZES[prize], TIE_BREAKS[way], percent(ways[way], 0), better if is_beaten else "yours"


def _best(ways: dict[str, Estimate]) -> str | None:
    """The tie-break that most often leaves one winner without keeping the guests any longer."""
    quick = [way for way in _TIE_BREAKS if way != "set" and way in ways]
    return max(quick, key=lambda way: ways[way].value, default=None)


def _clock(minutes: int) -> str:
    """A length of time as a host would say it.

    >>> _clock(45), _clock(60), _clock(137)
    ('45 minutes', '1 hour', '2 hours 17 minutes')
    """
    hours, rest = divmod(minutes, 60)
    parts = [plural(n, unit) for n, unit in ((hours, "hour"), (rest, "minute")) if n]
    return " ".join(parts) or "under a minute"


def _lengths(minutes: Sample, quick: int, slow: int) -> Drawing:
    shortest, longest = min(minutes.counts), max(minutes.counts)
    width = (longest - shortest) // _BARS + 1
    bars: Counter[float] = Counter()
    for length, nights in minutes.counts.items():
        bars[length - length % width + (width - 1) / 2] += nights
    shares = [nights / minutes.n for nights in bars.values()]
    chart = charts.Chart(
        f"How long the night runs. Nine nights in ten take from {quick} to {slow} minutes.",
        x=(max(-0.5, shortest - width), longest + width),
        y=(0, 1.1 * max(shares)),
        xlabel="Minutes of play",
        ylabel="Share of nights",
        height=170,
    )
    chart.bars(bars, shares, width=0.85 * width)
    return chart


def _ties(tied: dict[str, Estimate]) -> Drawing:
    rows = [
        (f"{name} is tied", tied[prize].value, f"{percent(tied[prize], 0)} of nights")
        for prize, name in _PRIZES.items()
    ]
    alt = "; ".join(f"{name} on {words}" for name, _, words in rows)
    return charts.bar_list(f"{alt}.", [(*row, palette.ORANGE) for row in rows], most=1)


def _buncos(result: SimulatedNights) -> str:
    few, many = (result.buncos.ppf(share) for share in (0.05, 0.95))
    return (
        f"At least nine nights in ten see from {few:,.0f} to {many:,.0f} Buncos. The leader "
        f"typically has {result.top_buncos.median():,.0f}."
    )


def _bases(result: SimulatedNights) -> str:
    none = result.buncos.pmf(0)
    if none.value < 0.005:
        return ""
    if none.value == 1:
        return "Nobody rolled a Bunco on any of these nights."
    return (
        f"On {percent(none, 0)} of nights nobody rolls a Bunco, which is not counted as a tie. Of "
        f"the nights with one, that prize is tied on {percent(result.tied_given_bunco, 0)}."
    )


def _not_forecast(prizes: Prizes) -> Iterator[str]:
    """The choices that reach the sheets and the score-keeper, but move no figure here."""
    if prizes.last_bunco:
        way = TIE_BREAKS[prizes.last_bunco]
        yield f"The prize for the last Bunco is not forecast here. Its tie-break: {way}."
    if prizes.one_each:
        yield "These ties are counted before the limit of one prize per player."


def _idle_rules(night: Night) -> Iterator[str]:
    """Why a control that the host has just moved may have changed nothing."""
    if night.tables == 1:
        yield "With one table there is no bell, no lower table and nowhere to move to."
    if not night.ghosts:
        yield f"No seat needs a ghost unless someone drops out. {GHOST_BUNCOS[night.ghost_buncos]}"
    if night.rules.bunco_wins and night.rules.bunco >= night.rules.goal:
        yield "A Bunco is enough to reach the goal, so letting it win outright changes nothing."


def _method(result: SimulatedNights) -> str:
    margin = max(tied.stderr for tied in result.tied.values())
    return (
        f"Simulated: the computer played {plural(result.nights, 'night')} under these rules. Each "
        f"chance of a tie has a standard error of at most {100 * margin:.1f} percentage points."
    )


def _numbers(result: SimulatedNights, minutes: Sample) -> Table:
    def count(name: str, mean: Estimate) -> tuple[str, str, str]:
        return f"{name}, on average", f"{mean:,.1f}", "{:,.1f} to {:,.1f}".format(*mean.interval())

    def share(name: str, chance: Estimate) -> tuple[str, str, str]:
        return name, percent(chance), " to ".join(map(percent, chance.interval()))

    rows = [
        count("Minutes", minutes.mean()),
        count("Throws at the slowest table", result.throws.mean()),
        count("Buncos", result.buncos.mean()),
        count("The leader's Buncos", result.top_buncos.mean()),
        count("Different partners", result.partners.mean()),
        count("Roll-offs at tied tables", result.level_tables.mean()),
    ]
    for prize, name in _PRIZES.items():
        rows.append(share(f"{name} is tied", result.tied[prize]))
        rows += [
            share(f"{name}: ties settled by {_TIE_BREAKS[way]}", settled)
            for way, settled in result.tie_breaks[prize].items()
            if way != prize
        ]
    return Table(["Question", "Answer", "95% interval"], rows)


explorer = Explorer(
    "Plan your night",
    view,
    *SIZE,
    Slider("pace", "Seconds for a throw", 4, 1, 12),
    Slider("pause", "Seconds between rounds", 90, 0, 300, 15),
    *FORMAT,
    *SCORING,
    *PRIZES,
)
