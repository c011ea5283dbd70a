"""What a column's heading says: whose name or ID it holds, or which question it numbers.

Throws, rosters and answer sheets all read their headings here. A heading is judged by its words,
in any order, so "Legal First Name" and "student_firstname" need no entries of their own.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bunco.spreadsheet.rows import Row

_LONGEST = 200  # Only the start of a longer cell is looked at.

_NAME = {"name", "names", "fullname", "nom", "nombre", "nombres", "nome", "naam"}
_GIVEN = {"firstname", "givenname", "forename", "forenames", "prenom", "prenoms", "vorname"}
_FAMILY = {"lastname", "familyname", "surname", "nachname", "apellido", "apellidos", "famille"}
_PREFERRED = {"preferred", "nickname", "chosen"}
_PEOPLE = {
    word + s
    for word in ("student", "pupil", "player", "guest", "member", "learner")
    for s in ("", "s")
}
_ID = {"id", "sid", "studentid", "idnumber", "matrikelnummer"}
_CONTACT = {"email", "mail", "username", "login"}
_TELLING = _NAME | _GIVEN | _FAMILY | _ID | _CONTACT
_HALVES = {"first": "first", "given": "first", "last": "last", "family": "last"}
# Words that change nothing. A heading with fewer words outside these sets is the likelier one.
_FILLER = {"what", "whats", "is", "your", "full", "legal", "display", "and", "de", "s", "address"}
_KNOWN = _TELLING | _PREFERRED | _PEOPLE | _FILLER | {*_HALVES, "number", "no", "sis", "user"}
_NOT_THEIRS = re.compile(
    "(?:teacher|instructor|tutor|parent|guardian|school|class|course|section|group|team|file"
    "|quiz|assignment|response|submission|middle)s?"
)
_SUMS = {"total", "totals", "average", "averages", "mean", "median", "possible", "maximum", "test"}
_ABOUT_SUMS = _SUMS | _PEOPLE | {"points", "overall", "class", "group", "grand", "score"}

_QUESTION = re.compile(
    r"\b(?:q|qu|qn|question|answer|ans|problem|response|a(?=\d))[ .#]*(\d{1,3})\b"
)
_LEADING_NUMBER = re.compile(r"[#(]?(\d{1,3})(?:[.,]0+)?(?![\d/]|\.\d)")
_WORD_AND_NUMBER = re.compile(r"(\D{1,20}?)[ .#]*(\d{1,3})(?:$| ?[-–:()\[]|\.(?!\d))")
_PLACE = re.compile(
    r"\d+(?:st|nd|rd|th)?|\b(?:[a-z]$|one|two|three|four|first|second|third|fourth)\b"
)
_UNACCENTED = str.maketrans("øłđı", "oldi", "'’‘ʼ`´" + "".join(map(chr, range(0x300, 0x370))))


def plain(heading: str) -> str:
    """A heading without regard to case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", heading).casefold().split())


def stem(heading: str) -> str:
    """What "Trial 1" shares with "Trial 2" and "Third trial", but not with "Trial"."""
    rest, places = _PLACE.subn("", plain(heading).replace("_", " "))
    return f"{rest.strip()} #" if places else rest.strip()


def words(text: str) -> list[str]:
    """The words of a heading or a name, without case, accents or apostrophes.

    >>> words("O’Neil, Zoë")
    ['oneil', 'zoe']
    """
    text = unicodedata.normalize("NFKD", text[:_LONGEST].replace("´", "")).casefold()
    return re.findall(r"\d+|[^\s\d!-/:-@\[-`{-~‐-―]+", text.translate(_UNACCENTED))


def name_key(name: str) -> str:
    """The same text for each usual way to write one name.

    >>> name_key("O’Neil, Zoë") == name_key("zoe o'neil")
    True
    """
    family, _, given = name.partition(",")
    return " ".join(words(given) + words(family))


def is_summary(name: str) -> bool:
    """Is this a gradebook's own row, such as "Overall average", and not a person?"""
    said = {word for word in words(name) if not word.isdigit()}
    return said <= _ABOUT_SUMS and bool(said & _SUMS) and said != {"test"}


def names_people(heading: str) -> bool:
    """Has the heading any word for a person, a name or an ID?"""
    return not (_TELLING | _PEOPLE).isdisjoint(words(heading))


class HeadingMeaning(NamedTuple):
    """What a heading says about a person."""

    role: str  # "name", "first", "preferred", "last", "id", "email", or "" for none of these.
    unknown: int = 0  # How many of its words say something else, as in "Pet's name".
    bare: bool = False  # One word, such as "Student" or "First", that may head other things.


def meaning(heading: str) -> HeadingMeaning:
    """Which part of a person's details a heading stands for.

    >>> [meaning(h).role for h in ("Legal First Name", "Nom", "SIS User ID", "Teacher name")]
    ['first', 'name', 'id', '']
    """
    every = words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST]).replace("#", " no "))
    if len(every) == 1 and every[0] in _PEOPLE | {"first", "last"}:
        return HeadingMeaning(_HALVES.get(every[0], "name"), bare=True)
    listed = [word for word in every if not word.isdigit()]
    said = set(listed)
    # "Teacher name" and "Name of teacher" are somebody else's, but "Name and class" is not.
    telling = next((place for place, word in enumerate(listed) if word in _TELLING), 0)
    owners = listed if "of" in said else listed[:telling]
    if "@" in heading or any(map(_NOT_THEIRS.fullmatch, owners)):
        return HeadingMeaning("")
    return HeadingMeaning(_role(said), len(said - _KNOWN))


def _role(said: set[str]) -> str:
    if said & _CONTACT or said == {"user", "name"}:
        return "email"
    if not said & (_NAME | _GIVEN | _FAMILY | {"nickname"}):
        return "id" if said & _ID or (said & _PEOPLE and said & {"number", "no"}) else ""
    first, last = said & (_GIVEN | {"first", "given"}), said & (_FAMILY | {"last", "family"})
    if last:
        return "name" if first else "last"
    if said & _PREFERRED:
        return "preferred"
    return "first" if first else "name"


class People(dict[str, list[int]]):
    """For each role, the columns that hold it. A row's first filled one counts."""

    def cell(self, role: str, row: Row) -> str:
        """What a row says for a role. Microsoft Forms writes "anonymous" for nothing."""
        cells = map(row.cell, self.get(role, []))
        return next((cell for cell in cells if cell and cell != "anonymous"), "")

    def name(self, row: Row) -> str:
        """A person's name, whether it has one column or two."""
        first, last = self.cell("first", row), self.cell("last", row)
        if set(words(last)) < set(words(first)):  # A preferred name may be given in full.
            last = ""
        return f"{first} {last}".strip() or self.cell("name", row)


def find_people(heading: Row, below: Sequence[Row]) -> People:
    """The columns that say who each row is, by their headings and what stands under them."""
    found: dict[str, list[tuple[tuple[int, bool], int]]] = defaultdict(list)
    for column, title in enumerate(heading.cells):
        role, unknown, bare = meaning(title)
        cells = [cell for row in below if (cell := row.cell(column))] if role else []
        if role not in ("id", "email") and (unknown or bare) and not are_words(cells):
            role = "id" if cells and plain(title) in _PEOPLE else ""
        if role:
            # A course system's own "ID" gives way to the school's "Student ID".
            found[role].append(((unknown, plain(title) == "id"), column))
    best = {role: min(ranked)[0] for role, ranked in found.items()}
    # Beside a plain "Name", "First name of your partner" is not a half of it.
    fewest = min((best[role][0] for role in best.keys() - {"id", "email"}), default=0)
    people = People(
        (role, [column for rank, column in found[role] if rank == best[role]])
        for role in found
        if role in ("id", "email") or best[role][0] == fewest or "name" not in best
    )
    _pair_the_halves(people, below)
    return people


def _pair_the_halves(people: People, below: Sequence[Row]) -> None:
    """Leave either a whole name or two halves. Beside "Prénom", "Nom" is the other half."""
    preferred = people.pop("preferred", [])
    halves = [half for half in ("first", "last") if half in people]
    if "name" in people and len(halves) == 1:
        [half] = halves
        pairs = [(words(people.cell(half, row)), words(people.cell("name", row))) for row in below]
        if any(part and set(part) < set(whole) for part, whole in pairs):
            del people[half]
        else:
            people["last" if half == "first" else "first"] = people.pop("name")
    if preferred and ("last" in people or "name" not in people):
        people["first"] = preferred + people.get("first", [])


def are_words(cells: Sequence[str]) -> bool:
    """Do most of these cells hold a word, and not only numbers, codes or addresses?"""
    wordy = (re.search(r"(?:^|[ ,])[^\W\d_][^\s\d@]*(?:$|[ ,])", c[:_LONGEST]) for c in cells)
    return 2 * sum(map(bool, wordy)) > len(cells)


def numberings(heading: Row) -> list[dict[int, int]]:
    """Each way in which headings number their columns, plainest first, as {column: number}.

    They may say "Question 2", begin with "2.", or share any word, as "Frage 1" and "Frage 2" do.

    >>> numberings(Row(1, ("Name", "Frage 2", "Frage 1")))
    [{1: 2, 2: 1}]
    """
    titles = [plain(cell[:_LONGEST].replace("_", " ")) for cell in heading.cells]
    ways = [
        {column: int(found[1]) for column, title in enumerate(titles) if (found := find(title))}
        for find in (_QUESTION.search, _LEADING_NUMBER.match)
    ]
    series: dict[str, dict[int, int]] = defaultdict(dict)
    for column, title in enumerate(titles):
        if found := _WORD_AND_NUMBER.match(title):
            series[found[1]][column] = int(found[2])
    ways += sorted((way for way in series.values() if len(way) > 1), key=len, reverse=True)
    return [way for way in ways if way]
