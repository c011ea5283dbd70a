"""Scorebooks as files. The fixture was written by version 1, and is never edited."""

import csv
import json
from fractions import Fraction

import pytest

from bunco import Night, Rules
from bunco.host.scorebook import Card, Scorebook, Season
from tests.released.recorded import VERSION_1_FILES

FIXTURE = (VERSION_1_FILES / "scorebook.json").read_bytes()


def test_version_1_still_opens():
    played, on_paper = Season.from_json(FIXTURE).books
    assert played.title == "4 March 2026" and len(played.log) == 3
    assert played.cards()["Zoë"].buncos == 2 and played.names[-2:] == ("Ana (2)", "Late")
    assert next((a.prize, a.winners, a.cents) for a in played.awards()) == (
        "buncos",
        ("Zoë",),
        (2500,),
    )
    assert on_paper.cards()["Ana"] == Card(4, 2, 1, 0, 0)
    assert on_paper.awards()[0].winners == ("Ben",)


def test_loaded_dice_come_back():
    rules = Rules(sides=3, weights=(Fraction(1, 3), 0.5, 2))
    book = Scorebook(Night(rules, players=4), list("ABCD"))
    assert Scorebook.from_json(book.to_json()) == book


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("damage", ["gone", None, -1, "x", [[]], {}, 1.5])
def test_damage_anywhere_is_refused_or_leaves_a_sound_book(damage):
    refused = 0
    for *path, last in list(places(json.loads(FIXTURE)))[1:]:
        file = holder = json.loads(FIXTURE)
        for key in path:
            holder = holder[key]
        if damage == "gone":
            del holder[last]
        else:
            holder[last] = damage
        try:
            season = Season.from_json(json.dumps(file))
        except ValueError:
            refused += 1
        else:
            assert Season.from_json(season.to_json()) == season
            assert season.to_csv() and season.standings()
    assert refused > 150


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FIXTURE[:-9], "cut short"),
        (b"\xff\x00", "not a scorebook"),
        ("[" * 100_000, "not a scorebook"),
        ('{"format": "three-dice-and-a-bell-work"}', "not a scorebook"),
        (FIXTURE.replace(b'"version":1', b'"version":2'), "newer edition"),
        (FIXTURE, "holds 2 nights"),
    ],
    ids=range(6),
)
def test_the_wrong_file_is_named_for_what_it_is(text, message):
    with pytest.raises(ValueError, match=message):
        Scorebook.from_json(text)


def test_csv_has_a_row_a_player_and_names_stay_text():
    book = Scorebook(Night(players=4), ["=1+1", 'Lee, "Jo"', "C", "D"], title="May")
    rows = list(csv.DictReader(book.record([0], ["=1+1"]).to_csv().splitlines()))
    assert [row["name"] for row in rows] == ["'=1+1", 'Lee, "Jo"', "C", "D"]
    assert (rows[0]["night"], rows[0]["buncos"]) == ("May", "1")
    assert "Most Buncos" in rows[0]["prizes"]
