"""The sheets in a key: found by a version as it was typed, by a name, or by their answers."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from bunco.course.exercises.rule import judge
from bunco.course.homework.key_file import KeyEntry
from bunco.course.homework.marks import is_rounded, number_in
from bunco.spreadsheet import quoted
from bunco.spreadsheet.dates import read_date
from bunco.spreadsheet.headings import name_key

# A version is copied by eye, and ours hold none of these letters.
_LOOKALIKES = str.maketrans("oil", "011")
_NEAR = 0.06  # An answer rounded to two figures is off by 5% at most.


@dataclass(eq=False)
class Version:
    """One student's sheet."""

    code: str
    name: str
    entries: dict[int, KeyEntry] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.code} ({self.name})" if self.name else self.code

    def could_be_for(self, name: str) -> bool:
        """Is this the name on the sheet, or a short form of it such as "Ben M"?"""
        parts, printed = name_key(name).split(), f" {name_key(self.name)}"
        return bool(parts) and all(f" {part}" in printed for part in parts)


def far_better(other: int, own: int, out_of: int) -> bool:
    """Does another reading get so many more answers right that it cannot be put down to luck?"""
    return other >= max(own + 2, 2 * own, out_of / 3)


class AnswerKey:
    """The sheets of one or more sets of worksheets."""

    def __init__(self, entries: Iterable[KeyEntry]) -> None:
        self._coded: dict[str, Version] = {}
        # For each question and each of its answers, the versions that have that answer.
        self._having: dict[int, dict[Fraction, list[Version]]] = defaultdict(dict)
        for entry in entries:
            code = _code(entry.version)
            version = self._coded.setdefault(code, Version(entry.version, entry.name))
            if version.entries.setdefault(entry.question, entry) is entry:
                self._having[entry.question].setdefault(entry.key.answer, []).append(version)
            elif version.entries[entry.question][:5] != entry[:5]:
                raise ValueError(
                    f"The key has two different rows for question {entry.question} of version "
                    f"{quoted(entry.version)}. Keep the one that the class was given."
                )
        self.versions = list(self._coded.values())
        self.asked = sorted(self._having)
        self._named: dict[str, list[Version]] = defaultdict(list)
        self._with_word: dict[str, set[Version]] = defaultdict(set)
        self._months: list[tuple[int, int, Version]] = []
        for version in self.versions:
            if name := name_key(version.name):
                self._named[_in_any_order(name)].append(version)
            for word in name.split():
                self._with_word[word].add(version)
            self._months += [(*month, version) for month in _months(version.code)]
        self.has_names = bool(self._named)
        self._fits: dict[tuple[int, Fraction, str], bool] = {}

    def version(self, typed: str) -> Version | None:
        """The version that was typed, even if a spreadsheet has made a date of it."""
        code = _code(typed)
        if found := self._coded.get(code) or self._coded.get(code.translate(_LOOKALIKES)):
            return found
        dated = {
            version
            for year, month in (_months(typed) if self._months else ())
            for its_year, its_month, version in self._months
            if month == its_month and (year in (its_year, its_year % 100) or year % 100 == its_year)
        }
        return dated.pop() if len(dated) == 1 else None

    def dealt_to(self, name: str) -> list[Version]:
        """The sheets that were printed with this name, whatever its accents and order."""
        return self._named.get(_in_any_order(name_key(name)), [])

    def perhaps_dealt_to(self, name: str) -> list[Version]:
        """As `dealt_to`, or else the one sheet that a short form of a name could be for."""
        if dealt := self.dealt_to(name):
            return dealt
        parts = name_key(name).split()
        fitting = [
            version
            for version in min(filter(None, map(self._with_word.get, parts)), key=len, default=())
            if version.could_be_for(name)
        ]
        return fitting if len(fitting) == 1 else []

    def fits(self, version: Version, question: int, typed: str) -> bool:
        """Is this the answer to that question on that sheet, perhaps rounded too far?"""
        if not typed or not (entry := version.entries.get(question)):
            return False
        case = question, entry.key.answer, typed
        if case not in self._fits:
            self._fits[case] = judge(entry.key, typed).kind == "right" or is_rounded(
                entry.key, typed, 2
            )
        return self._fits[case]

    def score(self, version: Version, answers: Mapping[int, str]) -> int:
        """How many of these answers fit a version."""
        return sum(self.fits(version, *answer) for answer in answers.items())

    def best_fit(self, answers: Mapping[int, str], own: int) -> Version | None:
        """The version that these answers fit far better than the `own` that they score now."""
        filled = sum(map(bool, answers.values()))
        if not far_better(filled, own, filled):
            return None
        near: Counter[Version] = Counter()
        for question, typed in answers.items():
            if (value := number_in(typed)) is not None:
                for answer, versions in self._having[question].items():
                    if abs(float(answer) - float(value)) <= _NEAR * abs(float(answer)):
                        near.update(versions)
        likeliest = [
            version for version, count in near.most_common(5) if far_better(count, own, filled)
        ]
        best = max(likeliest, key=lambda version: self.score(version, answers), default=None)
        return best if best and far_better(self.score(best, answers), own, filled) else None


def _in_any_order(name: str) -> str:
    return " ".join(sorted(name.split()))


def _code(version: str) -> str:
    """A version without the differences that come of typing it.

    >>> _code("Version 3f01 – 07") == _code("3F01-7")
    True
    """
    text = unicodedata.normalize("NFKC", version[:100]).lower()
    text = re.sub(r"^\W*version|,? page \d.*", "", text)
    return "".join(re.findall(r"[^\W_]", re.sub(r"(?<=\w)\W+0+(?=\d+$)", "", text)))


def _months(version: str) -> set[tuple[int, int]]:
    """The year and month that a spreadsheet takes 2019-1 for, before or after it has done so."""
    if found := re.fullmatch(r"(\d{4})-(0?[1-9]|1[0-2])", version):
        return {(int(found[1]), int(found[2]))}
    dates = (read_date(version, day_first) for day_first in (False, True))
    return {
        (date.year, date.month) for date in dates if date and date.day == 1 and not date.seconds
    }
