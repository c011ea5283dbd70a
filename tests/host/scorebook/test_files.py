"""Scorebooks as files. Each fixture was written by its version, and is never edited."""

import csv
import json
from fractions import Fraction
from pathlib import Path

import pytest

from bunco import Night, Rules
from bunco.host.scorebook import Card, Scorebook, Season, files
from tests.released.recorded import VERSION_1_FILES

FIXTURE = (VERSION_1_FILES / "scorebook.json").read_bytes()
VERSION_2 = Path(__file__).with_name("version-2.json").read_bytes()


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


def test_version_2_opens_and_is_written_as_it_was():
    nights, club = files.load(VERSION_2, Scorebook)
    assert files.dump(nights, club) == VERSION_2.decode().strip()
    assert club["sets"] == "2" and nights[1].drafts["2"]["buncos"] == ["Ed"]
    season = Season.from_json(VERSION_2)
    (may,), (june,) = season.books, season.left_out
    assert may.finished and may.cards()["Zoë"].buncos == 2 and may.prizes.currency == "£"
    assert june.title == "June 2, 2026" and {each.nights for each in season.standings()} == {1}
    assert Season.from_json(season.to_json()) == season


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
    refused = sum(refusals(fixture, damage) for fixture in (FIXTURE, VERSION_2))
    assert refused > 300


def refusals(fixture, damage):
    refused = 0
    for *path, last in list(places(json.loads(fixture)))[1:]:
        file = holder = json.loads(fixture)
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
            assert season.to_csv() and Season(season.books + season.left_out).standings()
    return refused


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FIXTURE[:-9], "cut short"),
        (b"\xff\x00", "not a scorebook"),
        ("[" * 100_000, "not a scorebook"),
        ('{"format": "three-dice-and-a-bell-work"}', "not a scorebook"),
        (FIXTURE.replace(b'"version":1', b'"version":3'), "newer edition"),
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
    assert "Most Buncos (so far)" in rows[0]["prizes"]
