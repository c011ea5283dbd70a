"""A league of coin tossers, in which the coins need not be fair."""

from fractions import Fraction
from random import Random

from bunco._util.checks import number, whole
from bunco.course.topics.tries import binomial
from bunco.distribution import Distribution

_MOST_PLAYERS = 10_000
_MOST_ROUNDS = 600  # Up to here, the ways to win half of them fit in a float.


class League:
    """Each player is strong or weak with equal chance, and wins rounds independently.

    The strong win a round with chance 1/2 + `edge`, and the weak with 1/2 − `edge`.

    >>> luck = League(players=12, rounds=72)
    >>> round(luck.best.mean(), 1), luck.encore()
    (42.9, 36.0)
    """

    def __init__(self, players: int, rounds: int, edge: Fraction | float = 0) -> None:
        self.players = whole("players", players, 1, _MOST_PLAYERS)
        self.rounds = n = whole("rounds", rounds, 1, _MOST_ROUNDS)
        self.edge = float(number("edge", edge, 0, 0.25))
        self._strong = [binomial(n, 0.5 + self.edge, k) for k in range(n + 1)]
        chances = {k: (self._strong[k] + self._strong[n - k]) / 2 for k in range(n + 1)}
        self.wins = Distribution(chances, "wins")
        at_most = [self.wins.cdf(k) ** self.players for k in range(-1, n + 1)]
        self.best = Distribution({k: at_most[k + 1] - at_most[k] for k in chances}, "most wins")

    def forecast(self, wins: int) -> float:
        """By Bayes' rule, the expected wins next season of a player who had `wins` in this one."""
        wins = whole("wins", wins, 0, self.rounds)
        strong, weak = self._strong[wins], self._strong[self.rounds - wins]
        return self.rounds * (0.5 + self.edge * (strong - weak) / (strong + weak))

    def encore(self) -> float:
        """The expected wins next season of whoever tops this one."""
        middle = self.rounds / 2
        return middle + sum(p * (self.forecast(k) - middle) for k, p in self.best.items())

    def play(self, rng: Random) -> list[tuple[int, int]]:
        """Simulate each player's wins in two seasons running."""

        def season(chance: float) -> int:
            return sum(rng.random() < chance for _ in range(self.rounds))

        edges = [self.edge if rng.random() < 0.5 else -self.edge for _ in range(self.players)]
        return [(season(0.5 + edge), season(0.5 + edge)) for edge in edges]
