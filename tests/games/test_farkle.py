from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco.games import Farkle
from tests.games import oracle
from tests.games.standard import solved_farkle
from tests.model.oracle import seeded

STANDARD = Farkle()
NONE = (0,) * 6
LAVISH = {
    "four_alike": (1000,) * 6,
    "five_alike": (2000,) * 6,
    "six_alike": (3000,) * 6,
    "straight": 1500,
    "three_pairs": 750,
    "four_and_pair": 1500,
    "two_triplets": 2500,
}
TABLES = [
    {},
    LAVISH,
    {"hot_dice": False, "minimum_bank": 350, "three_alike": (100,) * 6},
    {"nothing": 100, "minimum_bank": 200},
    {"five": 0, "three_alike": (150, 0, 50, 0, 0, 100), "three_pairs": 50},
]
every_table = pytest.mark.parametrize("table", TABLES)

some_points = st.sampled_from([0, 0, 50, 100, 300, 1000])
by_face = st.tuples(*[some_points] * 6)
any_table = st.builds(
    Farkle,
    goal=st.sampled_from([50, 150, 250]),
    one=st.sampled_from([50, 100]),
    three_alike=by_face,
    four_alike=by_face,
    hot_dice=st.booleans(),
    minimum_bank=st.sampled_from([0, 100, 300]),
    **dict.fromkeys(["five", "straight", "three_pairs", "two_triplets", "nothing"], some_points),
)


def close(value):
    return pytest.approx(value, abs=1e-10)


def test_the_known_figures_for_a_turn():
    farkles = [STANDARD.farkle_chance(dice) * 6**dice for dice in range(1, 7)]
    assert farkles == [4, 16, 60, 204, 600, 1440]
    assert Farkle(three_pairs=750).farkle_chance(6) == Fraction(1080, 6**6)
    assert round(STANDARD.mean_turn(), 5) == 446.57144
    assert [STANDARD.bank_at(dice) for dice in range(1, 7)] == [250, 250, 400, 1000, 2900, 10_050]


def test_the_known_figures_for_a_game():
    farkle = solved_farkle()
    assert round(Farkle(goal=2000).wins(), 8) == 0.57875942
    assert round(farkle.wins(), 8) == 0.53695303
    fairest = min(range(0, 1000, 50), key=lambda lead: abs(farkle.wins(0, lead) - 0.5))
    assert (fairest, round(farkle.wins(0, fairest), 6)) == (200, 0.504002)


@every_table
def test_every_throw_scores_its_best_split(table):
    farkle = Farkle(**table)
    for dice in range(1, 7):
        for faces in combinations_with_replacement(range(1, 7), dice):
            assert farkle.keeps(faces[::-1]) == oracle.keeps(farkle, faces)


def test_some_throws_by_hand():
    assert STANDARD.keeps((1, 1, 1, 1, 2, 3))[1, 1, 1, 1] == 1100
    assert dict(STANDARD.keeps((2, 2, 2, 2, 3, 3))) == {(2, 2, 2): 200}
    assert (2, 2, 2, 2, 3, 3) not in Farkle(three_pairs=750).keeps((2, 2, 2, 2, 3, 3))
    assert dict(Farkle(nothing=500).keeps((2, 2, 3, 3, 4, 6))) == {(2, 2, 3, 3, 4, 6): 500}
    assert not Farkle(nothing=500).keeps((2, 2, 3, 3, 4))


def agrees_with_value_iteration(farkle):
    wins, goal = oracle.farkle(farkle), farkle.goal // 50
    for mine, theirs, k, dice in product(range(goal), range(goal), range(goal + 1), range(1, 7)):
        assert farkle.wins(50 * mine, 50 * theirs, 50 * k, dice) == close(
            wins[mine][theirs][k][dice]
        )


@every_table
def test_best_play_is_value_iteration(table):
    agrees_with_value_iteration(Farkle(goal=300, **table))


@seeded(6)
@given(any_table)
def test_so_it_is_under_any_table(farkle):
    agrees_with_value_iteration(farkle)


@every_table
def test_the_best_turn_is_a_long_recursion(table):
    farkle = Farkle(**table)
    means = oracle.mean_turn(farkle, cap=900)
    for k, dice in product([0, 1, 5, 9, 60, 400], range(1, 7)):
        assert farkle.mean_turn(50 * k, dice) == pytest.approx(50 * means[k][dice], rel=1e-9)
    for dice in range(1, 7):
        throws = [50 * k for k in range(500) if means[k][dice] > k + 1e-9 or k == 0]
        least = max(throws[-1] + 50, farkle.minimum_bank)
        assert farkle.bank_at(dice) == (None if least == 25_000 else least)


@every_table
def test_a_throw_is_worth_the_mean_of_its_best_moves(table):
    farkle = Farkle(goal=1000, **table)
    lost = 1 - farkle.wins(600, 100)
    throws = list(product(range(1, 7), repeat=3))
    best = [next(iter(farkle.choices(faces, 100, 600).values()), lost) for faces in throws]
    assert sum(best) / 216 == close(farkle.wins(100, 600, 0, 3))
    best = [next(iter(farkle.mean_choices(faces).values()), 0) for faces in throws]
    assert sum(best) / 216 == close(farkle.mean_turn(0, 3))


def test_the_moves_on_offer():
    def moves(farkle, *at):
        return [(move.kept, move.banks) for move in farkle.choices(*at)]

    assert moves(Farkle(goal=1000), (1, 2, 3, 3, 5, 6))[0] == ((1,), False)
    assert moves(Farkle(goal=1000), (1, 5), 900, 0)[0][1]
    assert moves(Farkle(goal=1000, minimum_bank=200), (1, 2), 950, 0) == [((1,), False)]
    assert moves(Farkle(goal=1000, hot_dice=False), (5,), 0, 950) == [((5,), True)]
    assert moves(Farkle(goal=1000), (2, 3)) == []


@every_table
def test_the_simulator_agrees(table):
    farkle = Farkle(goal=1000, **table)
    share, mean = farkle.simulate(600, seed=1), farkle.simulate_turns(3000, seed=1).mean()
    assert abs(share.value - farkle.wins()) < 4 * share.stderr
    assert abs(mean.value - farkle.mean_turn()) < 4 * mean.stderr


def test_a_seed_repeats_its_games():
    farkle = Farkle(goal=500)
    assert farkle.simulate(200, 1) == farkle.simulate(200, 1) != farkle.simulate(200, 2)


def test_solving_shows_a_progress_bar(capsys):
    Farkle(goal=350).solve(progress=True)
    assert "of 13 layers of scores" in capsys.readouterr().err


def test_a_table_is_remembered_only_for_its_own_rules():
    table = Farkle(goal=450).solve()
    # Two triplets for no more than they score apart is the same game.
    same = Farkle(goal=450, two_triplets=50)
    same.remember(table)
    assert list(same.solving()) == [] and same.wins() == Farkle(goal=450).wins()
    for other in (Farkle(goal=450, five=0), Farkle(goal=500)):
        with pytest.raises(ValueError, match="table must be"):
            other.remember(table)
    with pytest.raises(ValueError, match="read-only"):
        table[0, 0] = 1


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Farkle(goal=0), "goal"),
        (lambda: Farkle(one=75), "one must be a multiple of 50"),
        (lambda: Farkle(straight=-50), "straight"),
        (lambda: Farkle(three_alike=300), "three_alike must list"),
        (lambda: Farkle(four_alike=(1, 2, 3, 4, 5, 6)), "each of four_alike"),
        (lambda: Farkle(hot_dice="no"), "hot_dice"),
        (lambda: STANDARD.farkle_chance(7), "dice"),
        (lambda: STANDARD.keeps("115"), "faces must list"),
        (lambda: STANDARD.keeps((1, 7)), "each of the faces"),
        (lambda: STANDARD.choices((1,) * 7), "faces must list"),
        (lambda: STANDARD.wins(mine=10_000), "mine"),
        (lambda: STANDARD.wins(theirs=25), "theirs must be a multiple"),
        (lambda: STANDARD.wins(dice=0), "dice"),
        (lambda: Farkle(goal=20_050).wins(), "too big to solve"),
        (lambda: Farkle(minimum_bank=100_000).wins(), "too big to solve"),
        (lambda: Farkle(one=0, five=0, three_alike=NONE).wins(), "nobody can win"),
        (lambda: Farkle(one=0, five=0, three_alike=NONE, nothing=50).mean_turn(), "without end"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises((TypeError, ValueError), match=words):
        mistake()


def test_a_turn_is_solved_where_a_game_is_not():
    assert Farkle(goal=1_000_000).mean_turn() == STANDARD.mean_turn()
    barren = Farkle(one=0, five=0, three_alike=NONE)
    assert (barren.farkle_chance(6), barren.mean_turn()) == (1, 0)
