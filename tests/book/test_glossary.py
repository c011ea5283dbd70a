"""The glossary's letter headings lead to the terms that start with those letters."""

import re

from tests.book.pages import ROOT


def misfiled(glossary):
    """Each letter heading with no terms under it, and each term under the wrong one."""
    found = []
    for section in re.split(r"(?m)^#+ ", glossary):
        if letters := re.match(r"([A-Z])(?: to ([A-Z]))?$", section, re.M):
            first, last = letters[1], letters[2] or letters[1]
            terms = re.findall(r"(?m)^(.+)\n: ", section)
            found += [term for term in terms if not first <= term[0].upper() <= last]
            if not terms:
                found.append(letters[0])
    return found


def test_each_term_is_under_its_letter():
    assert misfiled((ROOT / "book/glossary.md").read_text(encoding="utf-8")) == []


def test_an_empty_heading_and_a_stray_term_are_found():
    glossary = "### A to C\n\n### D to Z\n\nBias\n: An error.\n\nz-score\n: A distance.\n"
    assert misfiled(glossary) == ["A to C", "Bias"]
