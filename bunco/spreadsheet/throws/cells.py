"""What one cell says: a number, some faces, or something about the column under it."""

import re
from functools import lru_cache

from bunco.spreadsheet.headings import names_people, plain

_FACE_WORDS = ("ones?", "twos?", "threes?", "fours?", "fives?", "six(?:es)?")
_HINTS = {
    "count": "counts?|frequency|frequencies|freq|f|tally|observed|times|many|occurrences",
    "die": "die|dice|faces?|rolls?|rolled|throws?|thrown|results?|outcomes?|würfel|dé|dado",
    "color": "red|white|blue|green|yellow|black|orange|purple|pink",
    "label": "pair|group|team|table|seat|desk|class|lesson|period|year|grade|age|round|set|target"
    "|turn|trial|index|no|nr|#|time|timestamp|date|notes?",
    "result": "total|sum|points|mean|average|median|mode|highest|lowest|expected|percent"
    "|percentage|%|share|proportion|probability|relative|cumulative|difference|summe|somme|suma",
}


@lru_cache(maxsize=4096)
def number(cell: str) -> float | None:
    """The number in a cell, be it 4, 4.0, 4,0 or 4e+00; None for anything else."""
    # Brackets come from pasting Python's (1, 4, 4); the apostrophe and ="4" come from Excel.
    found = re.fullmatch(
        r"([-+]?\d{1,20}(?:[.,]\d{1,20})?(?:[eE][-+]\d\d)?)", cell.strip("'\"=()[]{} ")
    )
    return float(found[1].replace(",", ".")) if found else None


@lru_cache(maxsize=4096)
def faces(cell: str, sides: int, size: int = 1) -> tuple[int, ...]:
    """The face in a cell, or the `size` faces run together there; nothing if it holds neither.

    >>> faces("4.0", 6), faces("436", 6, size=3), faces("7", 6)
    ((4,), (4, 3, 6), ())
    """
    value = number(cell)
    if value is None or not value.is_integer() or value < 1:
        return ()
    found = (int(value),) if size == 1 else tuple(map(int, str(int(value))))
    return found if len(found) == size and all(1 <= face <= sides for face in found) else ()


@lru_cache(maxsize=4096)
def face_named(cell: str) -> int | None:
    """The face that a tally means by "3", "3s", "Face 3", "Threes" or "⚂"."""
    word = re.sub(r"^(?:face|side|(?:number|no\.?|count) of|rolled an?) ?", "", plain(cell))
    for face, spelt in enumerate(_FACE_WORDS, 1):
        if re.fullmatch(f"{spelt}|{'⚀⚁⚂⚃⚄⚅'[face - 1]}", word):
            return face
    return next(iter(faces(re.sub("['’]?s$", "", word), 99)), None)


def several(cell: str) -> list[str]:
    """The numbers in a cell that lists some, such as "1, 4, 4", "1-4-4" or "144623555"."""
    if re.fullmatch("[1-6]{7,}", cell):
        return list(cell)
    lists = r"[(\[]?\d\d?(?:[ ,;\t]+\d\d?)+[)\]]?|\d(?:-\d)+"
    is_list = len(cell) > 2 and re.fullmatch(lists, cell) and not re.fullmatch(r"\d+,0+", cell)
    return re.findall(r"\d+", cell) if is_list else []


@lru_cache(maxsize=4096)
def hints(heading: str) -> frozenset[str]:
    """The kinds of word in a heading. They support what the values say, and never overrule it.

    >>> sorted(hints("What did you roll this time?"))
    ['die', 'label']
    """
    words = re.findall(r"[^\W\d_]+|[#%]", plain(heading))
    kinds = {kind for kind, known in _HINTS.items() for word in words if re.fullmatch(known, word)}
    return frozenset(kinds | {"label"} if names_people(heading) else kinds)
