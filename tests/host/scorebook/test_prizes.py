"""Prizes, the pot, and what is said of a night and a season."""

import random
from dataclasses import replace

import pytest
from scipy.stats import binom

from bunco import Night
from bunco.host.scorebook import Card, Prizes, Scorebook, Season
from bunco.host.scorebook.report import doubts, how_to_settle, how_unusual, summary

NAMES = ["Ana", "Ben", "Cy", "Di"]
CARDS = {
    "Ana": Card(wins=4, losses=2, buncos=2, minis=1, points=90),
    "Ben": Card(wins=4, losses=2, buncos=2, minis=0, points=95),
    "Cy": Card(wins=2, losses=4, buncos=1, minis=1, points=70),
    "Di": Card(wins=2, losses=4, buncos=0, minis=0, points=70),
}


def fresh(**prizes):
    return Scorebook(Night(players=4), NAMES, 1, prizes=Prizes(**prizes), title="4 March")


def winners(book):
    return {a.prize: " ".join(a.winners) + "?" * a.roll_off_due for a in book.awards()}


def test_the_clubs_tie_breaks_come_first_and_then_a_roll_off():
    book = fresh(buncos="minis", minis="split").with_totals(CARDS)
    assert winners(book) == {
        "buncos": "Ana",
        "wins": "Ben",
        "losses": "Cy Di?",
        "points": "Ben",
        "minis": "Ana Cy",
    }
    settled = book.roll_off("losses", ["Di"])
    assert winners(settled)["losses"] == "Di"
    assert settled.roll_off("losses", []) == book
    assert "Most losses: Di. 4 losses. Won the roll-off." in summary(settled)
    # A correction that changes the rivals calls for a new roll-off.
    assert winners(settled.with_totals({"Ana": CARDS["Di"]}))["losses"] == "Ana Cy Di?"
    with pytest.raises(ValueError, match="a roll-off's winner"):
        book.roll_off("losses", ["Ana"])


def test_one_prize_a_player():
    book = fresh(buncos="points", one_each=True).with_totals(CARDS).roll_off("losses", ["Cy"])
    assert list(winners(book).values()) == ["Ben", "Ana", "Cy", "Di", ""]


def test_the_latest_bunco_goes_by_round_and_then_by_what_the_host_saw():
    book = fresh(last_bunco="roll_off").record([0], ["Ben"]).record([0], ["Ana"])
    assert winners(book)["buncos"] == winners(book)["last_bunco"] == "Ana"
    book = book.record([0], ["Ana", "Ben"])
    assert winners(book)["buncos"] == winners(book)["last_bunco"] == "Ana Ben?"
    assert winners(book.correct(3, last_bunco="Ben"))["buncos"] == "Ben"


def test_on_paper_the_host_is_asked_who_rolled_the_latest_bunco():
    book = fresh(last_bunco="points", minis="roll_off").with_totals(CARDS)
    asked = {a.prize: how_to_settle(book, a) for a in book.awards() if a.roll_off_due}
    assert "latest Bunco" in asked["buncos"] and "Roll off" in asked["minis"]
    assert "latest Bunco" in asked["last_bunco"] and winners(book)["last_bunco"] == "Ana Ben Cy?"
    assert "Ben. 2 Buncos. Rolled the latest Bunco." in summary(book.roll_off("buncos", ["Ben"]))


def test_a_season_counts_only_prizes_that_are_final():
    def prizes(book):
        return {each.name: each.prizes for each in Season([book]).standings() if each.prizes}

    book = fresh().record([0], ["Cy"])  # Two are tied for most wins, and two for most losses.
    assert prizes(book) == {} and prizes(book.finish()) == {"Cy": 1}
    book = fresh(one_each=True).with_totals(CARDS)
    assert prizes(book) == {}
    assert prizes(book.roll_off("buncos", ["Ana"])) == {"Ana": 1, "Ben": 1}


def test_results_that_cannot_all_be_true_are_doubted():
    (doubt,) = doubts(fresh().with_totals(dict.fromkeys(NAMES, Card(4, 2))))
    assert "16 wins, but 6 rounds at 1 table can give only 12" in doubt
    (doubt,) = doubts(fresh().record([1], points=[(21, 5)]))
    assert "won with 5 points against 21" in doubt


@pytest.mark.parametrize("players", range(4, 14))
def test_true_totals_are_never_doubted(players):
    night, names = Night(players=players), [f"P{n}" for n in range(players)]
    simulated = night.cards(30, seed=1)
    for wins, losses in zip(simulated.wins, simulated.losses, strict=True):
        cards = dict(zip(names, map(Card, wins, losses), strict=True))
        assert not any(doubts(Scorebook(night, names).with_totals(cards)))


def test_the_summary_keeps_the_currency():
    assert "Ben (€5.00)" in summary(fresh(pot=2500, currency="€").with_totals(CARDS))


@pytest.mark.parametrize("seasons", [0, -1, 10**10, 2.5, "9"])
def test_a_senseless_number_of_seasons_is_refused(seasons):
    with pytest.raises((TypeError, ValueError), match="seasons must be a whole number from 1 to"):
        Season([fresh().with_totals(CARDS)]).luck_of_the_best(seasons)


def test_points_entered_for_only_some_rounds_settle_nothing():
    book = fresh().record([0], points=[(21, 5)]).record([0])
    assert winners(book)["points"] == ""
    assert winners(book.correct(2, points=[(21, 3)]))["points"] != ""


def test_the_pot_is_paid_out_to_the_cent():
    rng = random.Random(1)
    for _ in range(200):
        shares, pot = [rng.randint(1, 5) for _ in range(6)], rng.randrange(20_000)
        cards = {name: Card(*(rng.randint(1, 3) for _ in range(3))) for name in NAMES}
        awards = fresh(pot=pot, shares=shares).with_totals(cards).awards()
        assert sum(sum(award.cents) for award in awards) == pot
        for award, share in zip(awards[:3], shares, strict=False):  # Nobody has points or minis.
            assert abs(sum(award.cents) - pot * share / sum(shares[:3])) < 1
            assert max(award.cents) - min(award.cents) <= 1


def test_how_unusual_agrees_with_the_solver():
    names = [f"P{n}" for n in range(12)]
    cards = {name: Card(3, 3, buncos=2 * (n < 3)) for n, name in enumerate(names)}
    found, note = how_unusual(Scorebook(Night(), names).with_totals(cards))
    shares, solved = {each.about: each.share for each in found}, Night().solve()
    assert shares["buncos"] == pytest.approx(solved.buncos.sf(5), abs=0.025)
    assert shares["ties"] == pytest.approx(solved.tied["buncos"], abs=0.03)
    assert shares["wins"] == 1
    assert "6 Buncos" in found[0].words and "or more" in found[0].words and "4,000" in note
    assert how_unusual(fresh().record([0]))[0] == []


def test_a_season_adds_up_nights_and_sets_them_beside_luck():
    first = fresh(wins=None, losses=None, minis=None, points=None).with_totals(CARDS)
    other = Scorebook(Night(players=4, sets=4), ["ANA", "Ed", "Cy", "Di"], prizes=first.prizes)
    season = Season([first, other.with_totals({"ANA": Card(20, 4, 3), "Ed": Card(4, 20, 1)})])
    ana = season.standings()[0]
    assert ana[:4] == ("Ana", 2, Card(24, 6, 5, 1, 90), 1)
    assert ana.usual_wins == binom.interval(0.95, 30, 0.5)
    assert ana.fair_buncos == pytest.approx(5 / 4 + 4 / 2)
    assert season.luck_of_the_best().value < 0.01


@pytest.mark.parametrize("wins", [15, 16, 18])
def test_a_seasons_luck_agrees_with_the_simulator(wins):
    night, names = replace(Night(), sets=4), [f"P{n}" for n in range(12)]
    cards = dict.fromkeys(names, Card(12, 12)) | {"P0": Card(wins, 24 - wins)}
    season = Season([Scorebook(night, names).with_totals(cards)])
    simulated = (night.cards(4000, seed=1).wins.max(axis=1) >= wins).mean()
    assert season.luck_of_the_best().value == pytest.approx(simulated, abs=0.04)
