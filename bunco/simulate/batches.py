"""Runs a simulation in batches and keeps only counts, so that memory stays flat."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping

import numpy as np

from bunco._util.progress import ProgressBar
from bunco.estimate import Estimate, Sample
from bunco.simulate.luck import Flags, Numbers

Measures = Mapping[Hashable, Numbers | Flags]

_FIRST_THROWS = 2_000_000  # In the first batch, which should feel instant.
_MOST_THROWS = 30_000_000  # In any batch, so that progress shows and Ctrl-C is heard.
_MOST_ROUNDS = 200_000  # Table-rounds in any batch, which is what sets the memory used.


class Tally:
    """How often each measure took each value, over `games` games."""

    def __init__(self, games: int, counts: Mapping[Hashable, Counter[int]]) -> None:
        self.games, self._counts = games, counts

    def plus(self, games: int, measures: Measures) -> "Tally":
        """A new tally that counts one more batch."""
        counts = dict(self._counts)
        for name, values in measures.items():
            counts[name] = _counted(values) + counts.get(name, Counter())
        return Tally(self.games + games, counts)

    def seen(self, name: Hashable) -> bool:
        """Whether there was ever anything to measure."""
        return bool(self._counts[name])

    def share(self, name: Hashable) -> Estimate:
        """How often a yes-or-no measure said yes."""
        return Estimate.share(self._counts[name][True], self._counts[name].total())

    def sample(self, name: Hashable, noun: str) -> Sample:
        """The distribution of a measure."""
        return Sample(self._counts[name], noun)

    def mean(self, name: Hashable, per: int) -> Estimate:
        """The mean of a measure, divided by `per`."""
        mean = Sample(self._counts[name]).mean()
        return Estimate(mean.value / per, mean.stderr / per)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and self._counts == other._counts


def _counted(values: Numbers | Flags) -> Counter[int]:
    if values.dtype == np.bool_:  # Most measures are yes or no, and those need no sorting.
        yes = int(np.count_nonzero(values))
        return Counter({0: len(values) - yes, 1: yes})
    seen, times = np.unique(values.astype(np.int64), return_counts=True)
    return Counter(dict(zip(seen.tolist(), times.tolist(), strict=True)))


def batch_sizes(games: int, rounds: int, throws: float) -> Iterator[int]:
    """Growing batches, for games of so many table-rounds with about so many throws in each."""
    largest = max(2, int(min(_MOST_ROUNDS, _MOST_THROWS / throws) / rounds))
    size = max(2, int(_FIRST_THROWS / throws / rounds))  # One game has no standard error.
    while games:
        size = min(size, largest, games)
        yield size
        games -= size
        size *= 3


def tallies(sizes: Iterator[int], measure: Callable[[int], Measures]) -> Iterator[Tally]:
    """The tally so far, after each batch."""
    tally = Tally(0, {})
    for size in sizes:
        tally = tally.plus(size, measure(size))
        yield tally


def final(batches: Iterator[Tally], games: int, noun: str, progress: bool | None) -> Tally:
    """The last tally, behind a progress bar."""
    with ProgressBar(games, noun, progress) as bar:
        for tally in batches:
            bar.update(tally.games)
    return tally
