"""Which topics go on a sheet: by chapter, by skill or by name."""

import random
import re
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from itertools import chain, islice, zip_longest

from bunco._util.checks import shown, whole
from bunco.course.questions.bank import by_chapter
from bunco.course.questions.bank import topics as book_topics
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.versions import Topic

CHAPTERS = max(skill.chapter for skill in SKILLS.values())


def chapters_in(chapters: str | Iterable[int]) -> set[int]:
    """The chapters asked for."""
    refusal = ValueError(
        f"chapters must be numbers from 1 to {CHAPTERS}, such as 3 or 1-5, 8, not {shown(chapters)}"
    )
    if isinstance(chapters, str):
        parts = re.sub(r"\s*(?:[-–]|to)\s*", "-", chapters).replace(",", " ").split()
        chapters = []
        for part in parts:
            ends = re.fullmatch(r"(\d\d?)(?:-(\d\d?))?", part)
            if not ends or not (span := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
                raise refusal
            chapters += span
    if not isinstance(chapters, Iterable):
        raise refusal
    chosen = {whole("each chapter", chapter, 1, CHAPTERS) for chapter in chapters}
    if not chosen:
        raise refusal
    return chosen


def skills_in(skills: str | Iterable[str]) -> list[str]:
    """The skills asked for, each once.

    >>> skills_in("Binomial, bayes")
    ['binomial', 'bayes']
    """
    names = _listed(skills.lower()) if isinstance(skills, str) else skills
    return list(dict.fromkeys(_known("skill", name, SKILLS) for name in names))


def topics_in(topics: str | Iterable[str | Topic], own: Sequence[Topic] = ()) -> list[Topic]:
    """The topics asked for, in order. A teacher's `own` hides one of ours with its name."""
    known = {each.name: each for each in [*book_topics(), *own]}
    return [
        each if isinstance(each, Topic) else known[_known("topic", each, known)]
        for each in (_listed(topics) if isinstance(topics, str) else topics)
    ]


def from_chapters(chapters: set[int], most: int, seed: int) -> list[Topic]:
    """Up to `most` topics, spread evenly over the chapters, in the order of their numbers."""
    # The later chapters come last, so that a seed still deals what it did without them.
    first = by_chapter()
    covered = {topic.chapter for topic in first}
    pool = first + [topic for topic in book_topics() if topic.chapter not in covered]
    piles: dict[int | None, list[Topic]] = {}
    for topic in _shuffled(pool, seed):
        if topic.chapter in chapters:
            piles.setdefault(topic.chapter, []).append(topic)
    return sorted(_in_turn(piles.values(), most), key=pool.index)


def from_skills(skills: Sequence[str], most: int, seed: int) -> list[Topic]:
    """Up to `most` topics, spread evenly over the skills, in the order of the book."""
    shuffled = _shuffled(book_topics(), seed)
    piles = [[topic for topic in shuffled if topic.skill == skill] for skill in skills]
    return sorted(_in_turn(piles, most), key=book_topics().index)


def _shuffled(topics: list[Topic], seed: int) -> list[Topic]:
    draw = random.Random(seed).random
    return sorted(topics, key=lambda _: draw())


def _in_turn(piles: Iterable[list[Topic]], most: int) -> Iterable[Topic]:
    """One from each pile, then a second from each, and so on."""
    return islice(filter(None, chain(*zip_longest(*piles))), most)


def _listed(names: str) -> list[str]:
    return names.replace(",", " ").split()


def _known(kind: str, name: object, known: Collection[str]) -> str:
    if isinstance(name, str) and name in known:
        return name
    near = get_close_matches(str(name)[:50].lower(), known, 1)
    advice = f"did you mean {near[0]}?" if near else "`bunco worksheets --list` shows them all"
    raise ValueError(f"there is no {kind} called {shown(name)}; {advice}")
