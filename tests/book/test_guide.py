"""The teacher's guide, the lesson plans and the glossary keep step with the chapters."""

import re
from itertools import pairwise
from urllib.parse import parse_qsl

import pytest

from bunco.course import explorers
from bunco.spreadsheet.throws import parse_throws
from tests.book import pages

GUIDE, LESSONS, GLOSSARY = (
    pages.markdown(pages.ROOT / f"book/{name}.md") for name in ("teachers", "lessons", "glossary")
)
PLANS = {int(re.match(r"\d+", plan)[0]): plan for plan in LESSONS.split("\n## Lesson ")[1:]}
HEADWORDS = re.findall(r"^(.+)\n: ", GLOSSARY, flags=re.M)

NAMES = {name for word in HEADWORDS for name in word.lower().split(", or ")}

# In bold, but not as a term of the book's.
STRESSED = {"guess first", "what we assume", "variances add", "best of twelve"}
STRESSED |= {"short", "long", "patterns", "bounds", "seating plan"}

every_chapter = pytest.mark.parametrize("chapter", pages.CHAPTERS, ids=pages.stem)


def plan_for(chapter):
    number = int(chapter.stem[:2])
    assert number in PLANS, f'book/lessons.md needs a plan under "## Lesson {number}: ..."'
    return PLANS[number]


def explorers_in(chapter):
    return pages.shown(chapter, r'data-explorer="(?!notebook_)(\w+)"')


@every_chapter
def test_a_plan_has_all_its_parts(chapter):
    for part in chapter.name, "**They need**", "**Dice:**", "**Expect**", "**Listen", "**Set**":
        assert part in plan_for(chapter)


@every_chapter
def test_a_plan_fills_fifty_minutes(chapter):
    spans = re.findall(r"^\| (\d+)–(\d+) \|", plan_for(chapter), flags=re.M)
    clock = [0, *(int(end) for _, end in spans)]
    assert [(int(start), int(end)) for start, end in spans] == list(pairwise(clock))
    assert clock == sorted(set(clock)) and clock[-1] == 50


@every_chapter
def test_a_plan_sets_its_own_chapters_exercises(chapter):
    lists = re.findall(r"exercises?\s((?:\d+\.\d+(?:,\s|\sand\s)?)+)", plan_for(chapter))
    chosen = set(re.findall(r"\d+\.\d+", " ".join(lists)))
    written = set(re.findall(r"^### Exercise (\d+\.\d+)", pages.markdown(chapter), flags=re.M))
    assert len(chosen) >= 4 and chosen <= written


@every_chapter
def test_a_plan_calls_an_explorer_by_its_title(chapter):
    timetable = "\n".join(re.findall(r"^\| \d+–.*", plan_for(chapter), flags=re.M))
    named = set(re.findall(r"(?<![*\w])\*([A-Z][^*]+)\*", timetable))
    assert named <= {explorers.find(name).title for name in explorers_in(chapter)}


def test_sections_to_leave_out_exist():
    text = "\n".join(map(pages.markdown, pages.CHAPTERS))
    quoted = re.findall(r'\| "([^"]+)" \|$', GUIDE, flags=re.M)
    assert quoted and all(f"\n## {heading}\n" in text for heading in quoted)


def test_the_example_link_changes_an_explorer():
    stem, query = re.search(r'href="\.\./notebooks/([\w-]+)\.html\?([^#"]+)', GUIDE).groups()
    ((key, value),) = parse_qsl(query)
    name, control = key.split(".")
    assert name in explorers_in(pages.ROOT / f"notebooks/{stem}.ipynb")
    answer = explorers.find(name).answer({control: value})
    assert 'class="lead"' in answer and answer != explorers.find(name).answer({})


def test_the_example_spreadsheet_can_be_read():
    (sheet,) = re.findall(r"```text\n(.*?)```", GUIDE, flags=re.S)
    assert parse_throws(sheet) == [(4, 1, 6), (2, 2, 5), (6, 3, 1)]


def missing_from_the_glossary(text):
    """The terms that this text defines in bold, and that no headword names."""
    in_a_sentence = [bold for bold in re.findall(r"\*\*(.+?)\*\*", text) if bold[0].islower()]
    in_a_box = re.findall(r"^> \*\*(?:The )?(.+?)\*\*", text, flags=re.M)
    terms = {re.sub(r" \(.*|\.$", "", term.lower()) for term in in_a_sentence + in_a_box}
    return {term for term in terms - STRESSED if is_a_term(term) and not is_named(term)}


def is_a_term(bold):
    """A single letter is not, and a phrase with a figure or as long as a sentence is a finding."""
    return len(bold) > 1 and not re.search(r"\d", bold) and len(bold.split()) < 7


def is_named(term):
    """A result such as "pgf of a sum" is looked up under one of the terms that it joins."""
    parts = [term, *re.split(r" (?:of|and|for|from|in|with|by|after|is) (?:an? )?", term)]
    # A chapter may put only the first word of "binomial distribution" in bold.
    forms = ({p, p.removesuffix("s"), f"{p} distribution", f"{p} probability"} for p in parts)
    return any(each & NAMES for each in forms)


@every_chapter
def test_every_defined_term_is_in_the_glossary(chapter):
    text = re.sub(r"```.*?```", "", pages.markdown(chapter), flags=re.S)
    assert missing_from_the_glossary(text) == set()


def test_a_term_that_the_glossary_lacks_is_found():
    text = "> **The gamma distribution.** Its **mean** and **pooled variance** are known."
    assert missing_from_the_glossary(text) == {"gamma distribution", "pooled variance"}


def test_a_definition_comes_before_its_link():
    assert re.findall(r"^(.+)\n: +\[?Chapter \d", GLOSSARY, flags=re.M) == []


def test_the_glossary_is_in_order():
    for part in GLOSSARY.split("\n## Probability\n"):
        words = [word.split(", or ")[0] for word in re.findall(r"^(.+)\n: ", part, flags=re.M)]
        assert words == sorted(words, key=str.lower)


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
    assert misfiled(GLOSSARY) == []


def test_an_empty_heading_and_a_stray_term_are_found():
    glossary = "### A to C\n\n### D to Z\n\nBias\n: An error.\n\nz-score\n: A distance.\n"
    assert misfiled(glossary) == ["A to C", "Bias"]
