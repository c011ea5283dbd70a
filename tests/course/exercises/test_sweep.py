"""The marking rule, tried on every box in the book and on every key that a release has stored."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from bunco.course.exercises.rule import Key, judge, rounded
from tests.book import pages

RELEASED = Path(__file__).with_name("released-keys.jsonl")
RANKS = {"wrong": 0, "unsure": 1, "right": 2}


def stored_keys(path):
    if path.suffix == ".jsonl":
        return path.read_text(encoding="utf-8").splitlines()
    return pages.shown(path, r'data-key="([^"]*)"')


@pytest.fixture(params=[*pages.CHAPTERS, RELEASED], ids=pages.stem)
def keys(request):
    found = [Key.from_json(key) for key in stored_keys(request.param)]
    assert found
    return found


def as_asked(key):
    """The answer as a careful student would write it, and the place of its last digit."""
    if key.is_count:
        return Decimal(int(key.answer)), Decimal(1)
    written = rounded(key.answer, key.figures or 3)
    place = Decimal(1).scaleb(written.adjusted() + 1 - (key.figures or 3))
    if key.places is not None:
        place = Decimal(1).scaleb(-key.places)
    return rounded(key.answer, 30).quantize(place, ROUND_HALF_UP), place


def test_ordinary_spellings_pass(keys):
    for key in keys:
        number = f"{as_asked(key)[0]:f}"
        texts = [str(key.answer), number, f"{float(key.answer)!r}", number.replace(".", ",")]
        texts += [f"The answer is {number}.", f"about {number}", f"x = {number}"]
        texts += [f"{float(key.answer):.6e}".replace("e", " e")]
        if key.answer.denominator < 10**20:
            texts += [f"{key.answer} ({number})"]
        if 0 < key.answer < 1 and not key.unit:
            texts += [f"{Decimal(number).scaleb(2):f} percent"]
        assert not [text for text in texts if judge(key, text).kind != "right"], key.answer


def test_near_misses_fail(keys):
    for key in keys:
        number, place = as_asked(key)
        top, bottom = key.answer.as_integer_ratio()
        misses = {f"{number + n * place:f}": Fraction(number + n * place) for n in (-2, 2)}
        if key.exact and bottom < 10**100:
            near = [(top + 1, bottom), (top - 1, bottom), (top, bottom + 1)]
            misses |= {f"{a}/{b}": Fraction(a, b) for a, b in near}
        misses |= {f"a decrease of {number}": -key.answer} if key.direction == "more" else {}
        for text, value in misses.items():
            if abs(value - key.answer) > key.within and not (key.answer < 0 and " " in text):
                assert judge(key, text).kind != "right", (key.answer, text)


def test_known_mistakes_are_explained(keys):
    for key in keys:
        for value, why in key.wrong.items():
            assert judge(key, str(value)).mistake == why, (key.answer, value)


def runs(key):
    """Answers on both sides of the right one, each run written one way with as many decimals."""
    number, place = as_asked(key)
    for step in place * 10, place, place / 10:
        middle = round(number / step) * step
        run = [(middle + n * step).quantize(step.normalize()) for n in range(-8, 9)]
        yield {f"{value:f}": Fraction(value) for value in run}
    if 0 < key.answer < Fraction(1, 10):
        middle = round(1 / key.answer)
        for link in "/", " in ":
            yield {f"1{link}{n}": Fraction(1, n) for n in range(middle - 8, middle + 9)}


def test_a_nearer_answer_never_fares_worse(keys):
    for key in keys:
        for run in runs(key):
            verdicts = {text: judge(key, text) for text in run}
            # A known mistake is told so, and a missing % sign is asked about, at any distance.
            fared = [
                (abs(run[text] - key.answer), -RANKS[kind], text)
                for text, (kind, message, mistake) in verdicts.items()
                if not mistake and "Do you mean" not in message
            ]
            ranks = [rank for _, rank, _ in sorted(fared)]
            assert ranks == sorted(ranks), (key.answer, [text for *_, text in sorted(fared)], ranks)
