"""A topic: one kind of question, and the versions that varying its numbers gives."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from bunco._util.checks import choice, shown
from bunco.course.questions.question import Question
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.typeset import typeset

Maker = Callable[..., Question | None]
Rules = dict[str, Any]

# A topic with up to this many mixtures of values has them shuffled. A larger one is sampled.
_MOST_SHUFFLED = 2_000
_MOST_SAMPLED = 20_000


@dataclass(frozen=True, eq=False, repr=False)
class Topic:
    """A kind of question. It has a `name`, a `title`, and if it is the book's a `skill`."""

    title: str
    make: Maker
    rules: Mapping[str, Sequence[Any]]
    skill: str = ""

    @property
    def name(self) -> str:
        """Its function's name."""
        return self.make.__name__

    @property
    def chapter(self) -> int | None:
        """The chapter that teaches its skill, if it has one."""
        return SKILLS[self.skill].chapter if self.skill else None

    def draw(self, seed: int | None = None) -> Question:
        """One version. The same seed gives the same question, and None a fresh one."""
        return next(self.versions(random.getrandbits(32) if seed is None else seed))[1]

    def versions(self, seed: int) -> Iterator[tuple[Rules, Question]]:
        """Every different version with its values, in a seeded order. There is at least one.

        Those whose rounded answers differ come first, so that copying an answer does not pay.
        """
        texts, answers, later = set(), set(), []
        for rules in self._mixtures(seed):
            question = self._made(rules)
            if question is None or question.text in texts or self._says_little(question):
                continue
            texts.add(question.text)
            if (rounded := f"{float(question.answer):.3g}") in answers:
                later.append((rules, question))
            else:
                answers.add(rounded)
                yield rules, question
        if not texts:
            raise ValueError(f"the topic {self.name} has no versions: it always returned None")
        yield from later

    def _mixtures(self, seed: int) -> Iterator[Rules]:
        # Of random's methods, only random() is promised to stay the same from Python to Python.
        draw = random.Random(f"{seed} {self.name}").random
        options = self.rules.values()
        mixtures: Iterable[Sequence[Any]]
        if math.prod(map(len, options)) <= _MOST_SHUFFLED:
            mixtures = sorted(product(*options), key=lambda _: draw())
        else:
            mixtures = ([o[int(draw() * len(o))] for o in options] for _ in range(_MOST_SAMPLED))
        return (dict(zip(self.rules, values, strict=True)) for values in mixtures)

    def _made(self, rules: Rules) -> Question | None:
        """One version, or an error that says which topic failed and with what values."""
        try:
            question = self.make(**rules)
            if not isinstance(question, Question | None):
                raise TypeError(f"it must return a Question or None, not {shown(question)}")
            if question and not self._is_the_books:  # The tests do this for the book's.
                for words in (question.asked, *question.steps, *(w for _, w in question.mistakes)):
                    typeset(words)
        except Exception as error:
            given = ", ".join(f"{name}={value!r}" for name, value in rules.items())
            problem = f"{type(error).__name__}: {error}"
            raise ValueError(f"the topic {self.name}({given}) failed with {problem}") from error
        return question

    @property
    def _is_the_books(self) -> bool:
        return self.make.__module__.startswith("bunco.")

    def _says_little(self, question: Question) -> bool:
        """The book leaves out an answer next to 0 or 1, which three digits would not show."""
        return self._is_the_books and (0 < question.answer < 0.001 or 0.98 < question.answer < 1)

    def __repr__(self) -> str:
        return f"<Topic {self.name}: {self.title}>"


def topic(title: str, /, *, skill: str = "", **rules: Iterable[Any]) -> Callable[[Maker], Topic]:
    """Make a function into a topic. Give each of its arguments a range or a list of values.

    The function returns a `Question`, or None to skip a senseless mixture of values.

    >>> @topic("Coins", n=range(2, 9))
    ... def all_heads(n):
    ...     return Question(f"Find the probability of {n} heads in {n} tosses.", 0.5**n)
    >>> all_heads.draw(seed=7).text
    'Find the probability of ... heads in ... tosses.'
    """
    if not isinstance(title, str):
        raise TypeError('a topic needs a title, as in @topic("Free throws", n=range(4, 13))')
    if skill:
        choice("skill", skill, SKILLS)

    def made(make: Maker) -> Topic:
        values = {name: _values(make, name, given) for name, given in rules.items()}
        return Topic(title, make, values, skill)

    return made


def _values(make: Maker, name: str, given: Iterable[Any]) -> Sequence[Any]:
    """A range stays a range, however long it is."""
    if isinstance(given, Iterable) and not isinstance(given, str | set | Iterator):
        values = given if isinstance(given, range) else list(given)
        if values:
            return values
    raise TypeError(
        f"in the topic {make.__name__}, {name} must be a range or a list of values,"
        f" not {shown(given)}"
    )
