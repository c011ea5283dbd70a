"""Under every combination of rules, the sheets agree with themselves and with the model."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from bunco import Night, Rules
from bunco.host.printables import make_pdf
from bunco.host.printables.moves import directions
from bunco.host.printables.words import clauses, reminder, rolls_on, scoring
from bunco.host.scorebook import Prizes
from bunco.night import CHOICES
from bunco.throw import score
from tests.host.printables.reading import text

FLAGS = ("bunco_wins", "mini_ends_turn", "roll_out", "wipeout")
RULES = [
    Rules(bunco=bunco, mini=mini, **dict(zip(FLAGS, flags, strict=True)))
    for bunco, mini, *flags in product((0, 10, 21), (0, 5), *[(False, True)] * len(FLAGS))
]


@cache
def a_bunco_ends_every_table(lower_tables, players):
    """Ask the simulator: if so, no round has more Buncos than tables."""
    rules = Rules(dice=2, sides=2, goal=200, bunco=1, mini=0, bunco_wins=True)
    night = Night(rules, players=players, lower_tables=lower_tables)
    return night.cards(200, seed=1).buncos.sum(axis=1).max() <= night.tables * night.rounds


@pytest.mark.parametrize("players", [4, 8, 12])
def test_the_rules_never_contradict_themselves_or_the_model(players):
    for rules, *choices in product(RULES, *CHOICES.values()):
        night = Night(rules, players=players, **dict(zip(CHOICES, choices, strict=True)))
        said = dict(clauses(night) + scoring(night))
        bunco = score((6, 6, 6), 6, rules)
        decisive = bunco.wins or bunco.points >= rules.goal
        everywhere = a_bunco_ends_every_table(night.lower_tables, players)

        assert said["A round"].startswith("The first team") == everywhere
        assert ("Only the head table stops at 21" in said["The bell"]) != everywhere
        assert ("waits" in said["The bell"]) == (everywhere and night.tables > 1)
        assert ("It wins the round" in said["Bunco"]) == (decisive and everywhere)
        assert ("At the head table it wins" in said["Bunco"]) == (decisive and not everywhere)
        if not (decisive and everywhere):
            assert said["Bunco"].lower().endswith("pass the dice.") == bunco.ends_turn
        lower = reminder(rules, until_bell=rolls_on(night))
        assert ("and wins" in lower) == (bunco.wins and everywhere)
        assert ("Goal" in lower) == everywhere

        markers = [directions(night, table + 1) for table in range(night.tables)]
        assert ("move up" in said["Moving on"]) == any("go up" in up for up, _ in markers)
        assert ("new seat" in said["Moving on"]) == ("new seat" in markers[0][0])
        if night.tables == 1:
            assert "head" not in " ".join(said.values())


def test_each_table_sheet_has_its_own_way_to_end():
    night = replace(Night.official(), rules=Rules(bunco_wins=True), sets=1)
    head, *lower = text(make_pdf(night, only=["tables"])).split("Each target")[1:]
    assert "and wins" in head and "Goal: 21" in head
    assert all("until the bell" in sheet and "and wins" not in sheet for sheet in lower)


def test_the_prizes_and_their_tie_breaks_reach_the_paper():
    prizes = Prizes(losses=None, points="split", last_bunco="roll_off", one_each=True)
    words = text(make_pdf(Night(), only=["rules"], prizes=prizes))
    assert "most wins, most points, most minis and the last Bunco. One prize per player" in words
    assert "For most wins and most minis: most points. For most Buncos: the latest Bunco." in words
    assert "For most points: sharing the prize" in words and "losses" not in words
    assert "____" not in words and "____" in text(make_pdf(Night(), only=["rules"]))
