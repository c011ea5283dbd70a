"""No number in the prose can go stale, and every exercise's answer has a second route."""

import ast
import random
from fractions import Fraction

import pytest

from tests.book import pages, record
from tests.book.ledger import Ledger, expressions, ledger
from tests.book.numbers import NUMBER, numbers_in, plain
from tests.book.record import Record, moved, unbacked

every_page = pytest.mark.parametrize("page", pages.PAGES, ids=pages.stem)
one_page = pytest.mark.parametrize("page", pages.CHAPTERS[2:3], ids=pages.stem)
ADVICE = "\nIf the page is right, mend its ledger and run `make figures`."


@every_page
def test_every_number_is_computed_or_given(page):
    faults = unbacked(pages.prose(page), ledger(page))
    assert not faults, "\n".join([*faults, f"The ledger is tests/book/ledgers/{page.stem}.py."])


@every_page
def test_every_number_is_where_its_author_put_it(page):
    faults = moved(pages.passages(page), Record.load(page))
    assert not faults, "\n".join(faults) + ADVICE


@every_page
def test_every_value_stands_behind_the_same_numbers(page):
    now = Record.of(pages.passages(page), ledger(page).figures)
    assert sorted(now.roundings) == sorted(Record.load(page).roundings), ADVICE


# These two test the records' machinery, so one page with every kind of passage is enough.
@one_page
def test_changing_any_one_occurrence_is_caught(page):
    """Each becomes another number from the same page, in a passage that is also reworded."""
    passages, recorded, rng = pages.passages(page), Record.load(page), random.Random(1)
    pool = sorted({"4", "5"} | {n.digits for passage in passages for n in numbers_in(passage)})
    for place, passage in enumerate(passages):
        for found, number in zip(NUMBER.finditer(passage), numbers_in(passage), strict=True):
            other = rng.choice([digits for digits in pool if digits != number.digits])
            edited = f"Well, {passage[: found.start()]} {other} {passage[found.end() :]}"
            assert moved([*passages[:place], edited, *passages[place + 1 :]], recorded), edited


@one_page
def test_rewording_is_free(page):
    passages = pages.passages(page)
    reworded = [f"Well, {p.replace(' about ', ' roughly ')}" for p in reversed(passages)]
    assert moved(reworded, Record.of(passages, [])) == []


@every_page
def test_ledgers_compute_their_values(page):
    for entry in expressions(page, "FIGURES") + expressions(page, "ANSWERS"):
        for value in getattr(entry, "elts", [entry]):
            assert not isinstance(value, ast.Constant), f"{ast.unparse(value)} was typed in"


@pytest.mark.parametrize("page", pages.NOTEBOOKS, ids=pages.stem)
def test_answers_hold_by_a_second_route(page):
    keys, second_route = pages.exercise_keys(page), ledger(page).answers
    missing = sorted(keys.keys() ^ second_route.keys())
    assert not missing, f"ANSWERS in tests/book/ledgers/{page.stem}.py must match boxes {missing}"
    for label, expected in second_route.items():
        margin = 4 * getattr(expected, "stderr", 0) or None
        answer = float(Fraction(keys[label]["answer"]))
        assert answer == pytest.approx(float(expected), rel=1e-6, abs=margin), label


TEXT = r"In chapter 3, 55.6% are blank: $\frac{120}{216}$. Yes, 55.6%, so 4 in 9 score, not half."
BOOK = Ledger([("blank", 5 / 9), ("9 * scoring", 4.0)], frozenset({"9"}))
RECORD = Record.of([plain(TEXT)], BOOK.figures)


def faults_in(text):
    return "\n".join(unbacked([plain(text)], BOOK) + moved([plain(text)], RECORD))


@pytest.mark.parametrize(
    ("old", "new"), [("Yes,", "That is one way to get"), ("4 in", "four in"), ("r 3", "r 5")]
)
def test_a_reworded_sentence_passes(old, new):
    assert faults_in(TEXT.replace(old, new)) == ""


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("Yes, 55.6%", "Yes, 55.7%", "nothing gives 55.7%"),
        ("Yes, 55.6%", "Yes, 55.6", "nothing gives 55.6 "),
        ("{120}", "{125}", "nothing gives 125/216"),
        ("4 in", "5 in", "4 has become 5"),
        ("4 in", "−4 in", "4 has become -4"),
        ("4 in", "one in", "said 4 1 times"),
        ("4 in 9", "9 in 4", "4 has become 9"),
        ("half", "a third", "now says it 0 times"),
        ("blank", "blank, or 12", "nothing gives 12"),
    ],
)
def test_an_edited_sentence_fails(old, new, complaint):
    assert complaint in faults_in(TEXT.replace(old, new))


def test_a_changed_computation_fails():
    assert "blank is 0.6" in "\n".join(unbacked([plain(TEXT)], Ledger([("blank", 0.6)])))
    # Even when its new value is on the page already.
    assert Record.of([plain(TEXT)], [("blank", 5 / 9), ("9 * scoring", 9.0)]) != RECORD


def test_recording_refuses_a_number_changed_in_place(tmp_path, monkeypatch):
    (tmp_path / "records").mkdir()
    monkeypatch.setattr(record, "FOLDER", tmp_path)
    monkeypatch.setattr(record, "ledger", lambda _: BOOK)
    page = tmp_path / "page.md"
    RECORD.save(page)
    page.write_text(TEXT.replace("Yes, 55.6%", "Yes, 9"), encoding="utf-8")
    (fault,) = record.update(page, force=False)
    assert "55.6% still holds" in fault and Record.load(page) == RECORD
    assert record.update(page, force=True) == [] and Record.load(page) != RECORD
