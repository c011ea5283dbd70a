"""A night keeps its identity, and one copy replaces another only if nothing is lost."""

import json
import random
from dataclasses import replace
from itertools import permutations

import pytest

from bunco import Night
from bunco.host.scorebook import Card, Prizes, Scorebook, Season, copies
from tests.released.recorded import VERSION_1_FILES

NAMES = ["Ana", "Ben", "Zoe", "Di", "Ed"]
START = Scorebook(Night(players=5), NAMES, seed=1, title="May 5")
SAVED = START.record([0, 1], ["Zoe"]).record([1, 1])


@pytest.mark.parametrize(
    "later",
    [
        SAVED.record([0, 0]),
        SAVED.leave("Di").record([0]),
        SAVED.join("Late"),
        SAVED.finish(),
        SAVED.with_prizes(Prizes(pot=500)),
    ],
)
def test_a_night_that_went_on_holds_its_earlier_copy(later):
    assert copies.holds(later, SAVED) and not copies.holds(SAVED, later)


@pytest.mark.parametrize(
    ("other", "where"),
    [
        (SAVED.correct(1, buncos=[]), ["round 1"]),
        (SAVED.undo(1).record([0, 0]), ["round 1", "round 3"]),
        (SAVED.rename({"Zoe": "Zoë"}), ["the names"]),
        (SAVED.with_title("May 6"), ["the date"]),
        (SAVED.leave("Di"), ["the seats"]),
        (SAVED.with_prizes(Prizes(wins="split")), ["the prizes"]),
    ],
)
def test_copies_that_disagree_say_where(other, where):
    assert other.id == SAVED.id and copies.differences(SAVED, other) == where
    assert not copies.holds(other, SAVED) and not copies.holds(SAVED, other)


def test_a_copy_that_holds_another_has_all_its_counts():
    rng, books = random.Random(1), [START]
    for _ in range(80):
        book = rng.choice(books)
        if book.log and (book.finished or rng.random() < 0.4):
            books.append(book.undo(rng.randint(1, len(book.log))))
        else:
            books.append(book.record([rng.randrange(2), 0], rng.sample(NAMES, rng.randrange(2))))
    books += [START.with_totals({"Ana": Card(wins)}) for wins in (1, 2)]
    pairs = [(a, b) for a in books for b in books if a != b and copies.holds(a, b)]
    assert len(pairs) > 100
    for book, other in pairs:
        assert not other.totals
        for name, card in other.cards().items():
            assert all(a >= b for a, b in zip(book.cards()[name], card, strict=True))


def test_version_1_copies_of_a_night_share_an_id_and_count_once():
    file = json.loads((VERSION_1_FILES / "scorebook.json").read_bytes())
    played, on_paper = file["nights"]
    before_the_latecomer = {"names": played["names"][:-1], "upcoming": played["log"][1]["seats"]}
    file["nights"] = [played | before_the_latecomer | {"log": played["log"][:1]}, played, on_paper]
    season = Season.from_json(json.dumps(file))
    assert [len(book.log) for book in season.books + season.left_out] == [3, 0, 1]
    assert season.left_out[0].id == season.books[0].id != season.books[1].id


def test_a_season_counts_a_night_once_however_its_copies_come():
    later, opened = SAVED.record([0, 0]), Scorebook.from_json(SAVED.to_json())
    for books in permutations([SAVED, opened, later]):
        season = Season(books)
        assert season.books == (later,) and season.left_out == (SAVED, SAVED)


def test_untitled_nights_from_one_seed_are_not_copies():
    blank = Scorebook(replace(START.night, sets=2), NAMES, seed=1)
    season = Season(blank.with_totals({"Ana": Card(wins)}) for wins in (1, 2, 2))
    opened = Season.from_json(season.to_json())
    assert opened == season and len({book.id for book in opened.books}) == 3
