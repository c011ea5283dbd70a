import re
import subprocess
import sys
import unicodedata
from dataclasses import fields, replace
from itertools import combinations, product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bunco import HomeGame, Night, Rules
from bunco.home import STARTERS
from bunco.host.printables import make_pdf
from bunco.host.printables.house_rules import _examples
from bunco.host.printables.moves import next_tables
from bunco.host.printables.pen import Pen
from bunco.host.printables.words import scoring
from bunco.host.scorebook import Prizes
from bunco.night import CHOICES
from bunco.throw import score
from tests.host.printables.reading import first_pages, pages, runs, text, texts
from tests.model.oracle import seeded

LONG = "María de los Ángeles Fernández-Villaverde y Álvarez de Toledo"
WORDIEST = Rules(
    dice=6, sides=20, goal=500, bunco=500, mini=500, weights=[10**30 + n for n in range(20)]
)
WORDIEST = replace(WORDIEST, bunco_wins=True, roll_out=True, wipeout=True)
EVERY_PRIZE = Prizes(losses="minis", minis="split", last_bunco="roll_off", one_each=True)


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595.28, 841.89))])
def test_the_standard_kit(paper, size):
    pdf = make_pdf(Night(), paper=paper)
    assert {(page.mediabox.width, page.mediabox.height) for page in pages(pdf)} == {size}
    *cards, sheets, markers, last_marker, rules = texts(pdf)
    assert [page.count("Total Buncos") for page in cards] == [4, 4, 4]
    assert (sheets.count("Us"), sheets.count("Them")) == (3, 3)
    assert "Head table" in markers and "Middle table" in markers and "Last table" in last_marker
    assert "Our house rules" in rules


@pytest.mark.parametrize(
    ("players", "sets", "sides"), [(4, 1, 2), (5, 2, 6), (11, 4, 6), (6, 12, 6), (7, 5, 20)]
)
def test_every_player_has_every_round_and_every_table_every_set(players, sets, sides):
    night = Night(Rules(sides=sides), players=players, sets=sets)
    cards, sheets = (text(make_pdf(night, only=[sheet])) for sheet in ("cards", "tables"))
    assert len(re.findall(r"W L\b", cards)) == players * sets * sides
    assert cards.count("Total points") == players
    assert cards.count("Ghost") == -players % 4
    assert len(re.findall(rf"Set {sets} Won", cards)) == players
    assert sheets.count("Them") == night.tables * sets * (3 if sides == 20 else 1)


@pytest.mark.parametrize(
    ("rotation", "players", "expected"),
    [
        ("ladder", 4, [("stay here", "stay here")]),
        ("circuit", 4, [("stay here", "stay here")]),
        ("ladder", 8, [("stay here", "the last table"), ("the head table", "stay here")]),
        ("stay", 7, [("stay here", "stay here")] * 2),
        ("shuffle", 12, [("draw a new seat", "draw a new seat")] * 3),
        (
            "circuit",
            16,
            [
                ("stay here", "the last table"),
                ("the head table", "stay here"),
                ("table 2", "stay here"),
                ("table 3", "stay here"),
            ],
        ),
    ],
)
def test_both_faces_of_a_marker_say_where_to_go(rotation, players, expected):
    words = text(make_pdf(Night(players=players, rotation=rotation), only=["markers"]))
    faces = re.findall(
        r"Winners ?(?:go up to )?(.+?) Losers ?(?:go down to )?(.+?) ?(?:Then|Your)", words
    )
    assert faces[::2] == faces[1::2] == expected


@pytest.mark.parametrize("rotation", ["ladder", "circuit", "stay"])
@pytest.mark.parametrize("players", [4, 8, 12, 20])
def test_markers_send_people_where_the_simulator_does(rotation, players):
    # With two rounds, a player with two wins or none is known to have won or lost the first.
    night = Night(Rules(sides=2, goal=3, mini=0), players=players, rotation=rotation)
    cards = night.cards(200, seed=1)
    for wins, pair in (2, 0), (0, 1):
        seen = {tuple(tables) for tables in cards.tables[cards.wins == wins].tolist()}
        assert seen == {(t, next_tables(night, t)[pair]) for t in range(1, night.tables + 1)}


def test_every_field_changes_the_house_rules():
    changes = {"dice": 4, "sides": 8, "goal": 30, "bunco": 25, "mini": 7, "weights": [1] * 5 + [2]}
    changes["house_rule"] = lambda faces, target: None
    changes |= {field.name: True for field in fields(Rules) if field.default is False}
    assert {*changes, "teams"} == {field.name for field in fields(Rules)}
    assert {*CHOICES, "rules", "players", "sets"} == {field.name for field in fields(Night)}
    games = [Night(), Night(players=13), Night(sets=2), HomeGame(Rules(teams=3))]
    games += [Night(Rules(**{name: value})) for name, value in changes.items()]
    games += [Night(**{name: value}) for name, values in CHOICES.items() for value in values[1:]]
    games += [HomeGame(starter=starter) for starter in STARTERS]
    assert len({text(make_pdf(game, only=["rules"])) for game in games}) == len(games)


def test_the_scoring_on_the_page_is_the_models():
    kinds = {"Bunco": "bunco", "Mini Bunco": "mini", "Targets": "hit"}
    for dice, sides, points, on in product((2, 6), (3, 20), (0, 9), (False, True)):
        rules = Rules(dice=dice, sides=sides, bunco=points, mini=points)
        rules = replace(rules, mini_ends_turn=on, wipeout=on)
        for heading, words in scoring(HomeGame(rules)):
            if throw := _examples(rules)[heading]:
                scored = score(throw, sides, rules)
                assert scored.kind == kinds.get(heading, heading.lower())
                assert ("Pass the dice" in words) == scored.ends_turn
                assert f"{scored.points or 'no'} point" in words or heading == "Wipeout"


@seeded(6)
@given(
    rules=st.builds(Rules, dice=st.integers(2, 6), sides=st.integers(2, 20), wipeout=st.booleans()),
    sets=st.integers(1, 12),
    paper=st.sampled_from(["letter", "a4"]),
)
@example(rules=WORDIEST, sets=2, paper="letter")
@example(rules=WORDIEST, sets=2, paper="a4")
def test_no_text_leaves_the_margins_or_touches_other_text(rules, sets, paper):
    night = Night(rules, players=5, sets=sets, rotation="circuit", lower_tables="continue")
    names = [LONG, "W" * 80]
    home = make_pdf(HomeGame(replace(rules, teams=8)), paper=paper, names=names)
    assert len(pages(home)) == 2
    only = ["cards", "tables", "rules"]
    firsts = first_pages(make_pdf(night, paper=paper, names=names, only=only, prizes=EVERY_PRIZE))
    assert len(firsts) == len(only)
    for page in [*pages(home), *firsts]:
        found = runs(page)
        for run in found:
            assert 35.9 < run.x < page.mediabox.width - 35.9 - run.width, run
            assert 35.9 < run.y < page.mediabox.height - 35.9 - 0.7 * run.size, run
        for a, b in combinations(found, 2):
            abreast = a.x + a.width <= b.x or b.x + b.width <= a.x
            assert abreast or abs(a.y - b.y) >= min(a.size, b.size), (a, b)


def test_a_long_name_stays_legible_on_its_own_card():
    page = pages(make_pdf(Night(), names=[LONG], only=["cards"]))[0]
    lines = [run for run in runs(page) if run.text in LONG and len(run.text) > 5]
    assert "".join(run.text for run in lines).replace(" ", "") == LONG.replace(" ", "")
    assert all(run.size >= 9 and run.x + run.width < 612 / 2 for run in lines)


@pytest.mark.parametrize("game", [Night(), HomeGame(Rules(teams=3))], ids=repr)
@pytest.mark.parametrize(
    "names", [["Zoë", "Nguyễn Łucja", "Жанна Αθηνά"], ["{nb} **A**", r"<b>O'Neil\n", ") Tj ("]]
)
def test_names_stay_text(game, names):
    words = text(make_pdf(game, names=[unicodedata.normalize("NFD", name) for name in names]))
    assert all(name in words for name in names)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"names": ["Ana", "李 Wei"]}, ValueError, "cannot draw '李' in the name '李 Wei'"),
        ({"names": ["A\x07"]}, ValueError, r"cannot draw '\\x07'"),
        ({"names": ["A" * 81]}, ValueError, "81 characters"),
        ({"names": ["A"] * 13}, ValueError, "13 names but only 12 players"),
        ({"names": "Ana"}, TypeError, "names must be a list of strings"),
        ({"names": [3]}, TypeError, "names must be a list of strings"),
        ({"paper": "a5"}, ValueError, "paper must be one of 'letter', 'a4'"),
        ({"only": ["tally"]}, ValueError, "only must be one of 'cards'"),
        ({"only": []}, ValueError, "only is empty"),
        ({"game": Rules()}, TypeError, "game must be a Night or a HomeGame"),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        make_pdf(**{"game": Night()} | arguments)


def test_another_process_without_pillow_makes_the_same_bytes():
    program = (
        "import sys; sys.modules['PIL'] = None\n"
        "from bunco import Night; from bunco.host.printables import make_pdf\n"
        "sys.stdout.buffer.write(make_pdf(Night(), names=['Zo\\xeb']))"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (run.stdout, run.stderr) == (make_pdf(Night(), names=["Zoë"]), b"")


def test_direction_marks_are_dropped_and_the_font_has_all_of_latin_1():
    assert make_pdf(Night(), names=["\u202aAna\u202c\u200e"]) == make_pdf(Night(), names=["Ana"])
    assert not Pen("a4", "").lacks("".join(filter(str.isprintable, map(chr, range(256)))))
