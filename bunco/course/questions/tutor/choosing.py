"""Which skill comes next, which of its topics, and which version."""

import random
import zlib
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import cycle, islice, zip_longest

from bunco.course.questions.question import Question
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.tutor.course import topics_by_skill
from bunco.course.questions.tutor.progress import Level, Progress
from bunco.course.questions.versions import Topic

FEWEST_TO_REVIEW = 3
_WEIGHTS = {Level.NEW: 4, Level.STARTED: 4, Level.PRACTICED: 2, Level.LEARNED: 1}
_MOST_LOOKED_AT = 40  # Versions to try in search of one that the student has not seen.


def to_review(skills: list[str], progress: Progress) -> list[str]:
    """The skills that have been started. Too few for a mixture are joined by those just before."""
    started = progress.started(skills)
    place = skills.index(started[-1]) if started else 0
    nearby = [each for each in [*reversed(skills[:place]), *skills[place:]] if each not in started]
    return started + nearby[: max(0, FEWEST_TO_REVIEW - len(started))]


def next_skill(
    skills: list[str], asked: Sequence[str], progress: Progress, today: date, dice: random.Random
) -> str:
    """One that was not just `asked`: one that is due, or else any, with the weaker more likely."""
    resting = asked[::-1][: len(skills) // 2] if len(skills) > 2 else ()
    rested = [skill for skill in skills if skill not in resting]
    if due := progress.due(rested, today):
        return dice.choice(due[:FEWEST_TO_REVIEW])
    return dice.choices(rested, [_WEIGHTS[progress.standing(each).level] for each in rested])[0]


def for_a_test(skills: list[str], length: int, dice: random.Random) -> list[str]:
    """Skills from each chapter in turn, with none used twice until all have been used once."""
    chapters: dict[int, list[str]] = {}
    for skill in dice.sample(skills, len(skills)):
        chapters.setdefault(SKILLS[skill].chapter, []).append(skill)
    in_turn = [skill for row in zip_longest(*chapters.values()) for skill in row if skill]
    return dice.sample(list(islice(cycle(in_turn), length)), length)


def next_topic(skill: str, asked: Sequence[str], dice: random.Random) -> Topic:
    """The skill's topic that has waited longest since it was `asked`."""
    topics = list(topics_by_skill()[skill].values())
    last_asked = {name: place for place, name in enumerate(asked)}
    return min(dice.sample(topics, len(topics)), key=lambda each: last_asked.get(each.name, -1))


def unseen_version(topic: Topic, seed: int, seen: Sequence[str]) -> str:
    """The code of a version that is not among those `seen`, or else of the one seen longest ago."""
    last_seen = {code: place for place, code in enumerate(seen)}
    codes = []
    for code, _ in _versions(topic, seed):
        if code not in last_seen:
            return code
        codes.append(code)
    return min(codes, key=last_seen.__getitem__)


@lru_cache(maxsize=200)
def version(topic: Topic, seed: int, code: str) -> Question | None:
    """The same question again, unless a later edition has changed it."""
    return next((question for its, question in _versions(topic, seed) if its == code), None)


def _versions(topic: Topic, seed: int) -> Iterator[tuple[str, Question]]:
    for _, question in islice(topic.versions(seed), _MOST_LOOKED_AT):
        yield f"{zlib.crc32(question.text.encode()):08x}", question
