"""Bayes' rule as a table: multiply each prior by its likelihood, and divide by the total."""

import math
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from numbers import Rational, Real
from typing import Generic, TypeVar

from bunco.pictures import Table

Hypothesis = TypeVar("Hypothesis", bound=Hashable)
Chance = Fraction | float
Column = Mapping[Hypothesis, Chance]

_LONGEST_DENOMINATOR = 99_999


class BayesTable(Generic[Hypothesis]):
    """What one piece of evidence does to the probabilities of some rival hypotheses.

    `prior` gives each hypothesis a weight: a probability, or a count such as nine dice to one.
    `likelihood` gives the probability of the evidence under each, as a mapping or a function.
    Whole numbers and fractions give exact answers.

    >>> table = BayesTable({"fair": 9, "joke": 1}, {"fair": Fraction(1, 6), "joke": 1})
    >>> table
    Hypothesis | Prior | Likelihood | Product | Posterior
    fair | 9/10 | 1/6 | 3/20 | 3/5
    joke | 1/10 | 1 | 2/20 | 2/5
    Total | 1 |  | 5/20 | 1
    >>> table.update(table.likelihood).posterior["joke"]
    Fraction(4, 5)
    """

    def __init__(
        self,
        prior: Column[Hypothesis],
        likelihood: Column[Hypothesis] | Callable[[Hypothesis], Chance],
    ) -> None:
        weights = _column("prior", prior)
        if not (whole := sum(weights.values())):
            raise ValueError("the prior must give some hypothesis a weight above 0")
        if callable(likelihood):
            likelihood = {name: likelihood(name) for name in weights}
        chances = _column("likelihood", likelihood)
        if chances.keys() != weights.keys():
            odd = ", ".join(sorted(map(repr, chances.keys() ^ weights.keys())))
            raise ValueError(f"the prior and the likelihood must both name {odd}")

        self.prior = {name: weight / whole for name, weight in weights.items()}
        self.likelihood = {name: chances[name] for name in weights}
        self.product = {name: self.prior[name] * chances[name] for name in weights}
        self.total = sum(self.product.values())
        if not self.total:
            raise ValueError(
                "every product is 0, so no hypothesis can explain the evidence. If the "
                "likelihoods are only too small for floats, scale them all by the same amount"
            )
        self.posterior = {name: part / self.total for name, part in self.product.items()}

    def update(
        self, likelihood: Column[Hypothesis] | Callable[[Hypothesis], Chance]
    ) -> "BayesTable[Hypothesis]":
        """The table for the next piece of evidence, whose prior is this one's posterior."""
        return BayesTable(self.posterior, likelihood)

    def table(self) -> Table:
        """The five columns, as they are shown."""
        columns = (
            [*self.prior, "Total"],
            _shown(*self.prior.values(), Fraction(1)),
            [*(_shown(chance)[0] for chance in self.likelihood.values()), ""],
            _shown(*self.product.values(), self.total),
            _shown(*self.posterior.values(), Fraction(1)),
        )
        headings = ["Hypothesis", "Prior", "Likelihood", "Product", "Posterior"]
        return Table(headings, zip(*columns, strict=True))

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


def _column(title: str, column: Column[Hypothesis]) -> dict[Hypothesis, Chance]:
    if not isinstance(column, Mapping):
        raise TypeError(f"the {title} must map each hypothesis to a number, not be {column!r}")
    checked: dict[Hypothesis, Chance] = {}
    for name, value in column.items():
        if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
            raise ValueError(f"the {title} of {name!r} must be a number from 0 up, not {value!r}")
        exact = isinstance(value, Rational)
        checked[name] = Fraction(str(value)) if exact else float(value)
    return checked


def _shown(*chances: Chance) -> list[str]:
    """Fractions over one denominator, so that they can be added by eye, or else decimals."""
    exact = [chance for chance in chances if isinstance(chance, Fraction)]
    bottom = math.lcm(*(chance.denominator for chance in exact))
    if len(exact) < len(chances) or bottom > _LONGEST_DENOMINATOR:
        return [f"{float(chance):.3g}" for chance in chances]
    return [str(p) if p.denominator == 1 else f"{p * bottom}/{bottom}" for p in exact]
