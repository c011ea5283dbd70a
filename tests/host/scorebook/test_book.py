"""A scorebook against a pencil tally, and its seats against the simulator's."""

import random
from collections import Counter, defaultdict

import pytest

from bunco import Night, Rules
from bunco.host.scorebook import Card, Scorebook
from bunco.night import CHOICES

NAMES = [f"P{n}" for n in range(40)]


def chairs(seats):
    return [player for table in seats for pair in table for player in pair]


def some_result(rng, seats):
    people = [player for player in chairs(seats) if player]
    return {
        "winners": [rng.randrange(2) for _ in seats],
        "buncos": rng.choices(people, k=rng.randrange(4)),
        "minis": rng.choices(people, k=rng.randrange(3)),
        "points": [rng.choice([None, (rng.randrange(40), rng.randrange(40))]) for _ in seats],
    }


def pencil(rounds):
    """Each player's card, filled in chair by chair."""
    cards = defaultdict(Counter)
    for seats, told in rounds:
        for chair, player in enumerate(chairs(seats) if told else []):
            table, pair = chair // 4, chair % 4 // 2
            cards[player]["wins" if told["winners"][table] == pair else "losses"] += 1
            cards[player]["points"] += (told["points"][table] or (0, 0))[pair]
            for rolled in "buncos", "minis":
                cards[player][rolled] += told[rolled].count(player)
    return cards


@pytest.mark.parametrize("seed", range(40))
def test_an_eventful_night_matches_a_pencil_tally(seed):
    rng = random.Random(seed)
    night = Night(players=rng.randint(4, 19), sets=2, rotation=rng.choice(CHOICES["rotation"]))
    book, rounds = Scorebook(night, NAMES[: night.players], seed), []
    here = set(book.names)
    while not book.finished:
        seats, event = book.seats(), rng.randrange(12)
        assert sorted(filter(None, chairs(seats))) == sorted(here)
        assert len(seats) == -(-len(here) // 4)
        if event == 0:
            book = book.swap(*rng.sample(range(4 * len(seats)), 2))
        elif event == 1 and (away := sorted(set(NAMES) - here)):
            here.add(name := rng.choice(away))
            book = book.join(name)
        elif event == 2 and len(here) > 2:
            here.remove(name := rng.choice(sorted(here)))
            book = book.leave(name)
        elif event == 3 and rounds:
            book = book.undo()
            assert book.seats() == rounds.pop()[0]
            here = set(filter(None, chairs(book.seats())))
        elif event in (4, 5) and len(rounds) > 1:
            place = rng.randrange(len(rounds) - 1)
            told = some_result(rng, rounds[place][0]) if event == 4 else None
            rounds[place] = rounds[place][0], told
            book = book.correct(place + 1, **told) if told else book.undo(place + 1)
            assert book.seats() == seats
        else:
            rounds.append((seats, told := some_result(rng, seats)))
            book = book.record(**told)
        assert Scorebook.from_json(book.to_json()) == book
    expected = pencil(rounds)
    assert book.cards() == {name: Card(**expected[name]) for name in book.names}
    for count in Card._fields:
        most = max(expected[name][count] for name in book.names)
        assert book.leaders(count) == [n for n in book.names if expected[n][count] == most > 0]


@pytest.mark.parametrize("rotation", CHOICES["rotation"])
@pytest.mark.parametrize("players", [4, 8, 16])
def test_people_move_as_they_do_in_the_simulator(rotation, players):
    # Two short sets: whoever won or lost all four rounds has a known path, redraw and all.
    night = Night(Rules(sides=2, goal=3, mini=0), players=players, sets=2, rotation=rotation)
    cards, rng, paths = night.cards(800, seed=1), random.Random(1), defaultdict(set)
    for seed in range(800):
        book, tables = Scorebook(night, NAMES[:players], seed), defaultdict(list)
        while not book.finished:
            for chair, name in enumerate(chairs(book.seats())):
                tables[name].append(chair // 4 + 1)
            book = book.record([rng.randrange(2) for _ in range(night.tables)])
        for name, card in book.cards().items():
            paths[card.wins].add(tuple(tables[name]))
    for wins in 0, 4:
        for step in range(3):
            simulated = {tuple(path[step : step + 2]) for path in cards.tables[cards.wins == wins]}
            assert {path[step : step + 2] for path in paths[wins]} == simulated


def test_pairs_split_and_anyone_may_roll_first():
    firsts = Counter()
    for seed in range(400):
        book = Scorebook(Night(players=4), ["A", "B", "C", "D"], seed)
        (before,), (after,) = book.seats(), book.record([0]).seats()
        assert not set(map(frozenset, before)) & set(map(frozenset, after))
        firsts[chairs([before]).index(after[0][0])] += 1
    assert len(firsts) == 4 and min(firsts.values()) > 70


def test_a_book_never_changes_and_undo_restores_it():
    book = Scorebook(Night(players=11), NAMES[:11], seed=1)
    later = book.record(winners=[0, 1, 0], buncos=[NAMES[4]])
    assert book == Scorebook(Night(players=11), NAMES[:11], seed=1) == later.undo() != later
    assert later.undo().record([0, 1, 0], [NAMES[4]]) == later
    assert (book.target, later.target, chairs(book.seats()).count(None)) == (1, 2, 1)
    with pytest.raises(AttributeError):
        book.title = "Mine"


@pytest.mark.parametrize("rotation", CHOICES["rotation"])
def test_ghosts_are_never_partners(rotation):
    rng = random.Random(1)
    for seed in range(30):
        book = Scorebook(Night(players=8, sets=2, rotation=rotation), NAMES[:8], seed).join("Late")
        drawn = Scorebook(Night(players=5), NAMES[:5], seed)
        assert all(any(pair) for table in drawn.seats() for pair in table)
        while not book.finished:
            assert all(any(pair) for table in book.seats() for pair in table)
            if len(book.log) > 6:
                book = book.leave(rng.choice([name for name in chairs(book.seats()) if name]))
                assert all(any(pair) for table in book.seats() for pair in table)
            book = book.record([rng.randrange(2) for _ in book.seats()])


def test_a_corrected_name_is_as_if_it_had_been_typed_right():
    def night(names, title):
        book = Scorebook(Night(players=5), names, seed=1, title=title)
        book = book.record([0, 1], names[:2], names[:1], last_bunco=names[0])
        return book.roll_off("wins", book.awards()[1].rivals[:1])

    typed = night(["Zoe", "Ben", "Cy", "Di", "Ed"], "May 4")
    corrected = typed.rename({"Zoe": "Zoë", "Ben": "Cy", "Cy": "Ben"}).with_title("May 5")
    assert corrected == night(["Zoë", "Cy", "Ben", "Di", "Ed"], "May 5")
    assert Scorebook.from_json(corrected.to_json()).id == typed.id


def test_a_night_finished_early_can_go_on():
    book = Scorebook(Night(players=4), NAMES[:4], seed=1).record([0])
    assert book.finish().finished and not book.finish().undo().finished
    assert book.finish().resume() == book != Scorebook.from_json(book.finish().to_json())


def test_two_players_may_share_a_name():
    book = Scorebook(Night(players=4), ["Ana", "Ana", "Ana (2)", "<b>"], seed=1).join("Ana")
    assert book.names == ("Ana", "Ana (3)", "Ana (2)", "<b>", "Ana (4)")
    assert book.record([0, 0], ["Ana (3)"]).leaders("buncos") == ["Ana (3)"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda b: Scorebook(Night(), b.names), "8 names for 12 players"),
        (lambda b: b.record([0]), "each table's winning pair"),
        (lambda b: b.record([0, 2]), "from 0 to 1"),
        (lambda b: b.record([0, 0], ["Zed"]), "played that round, not 'Zed'"),
        (lambda b: b.leave("P1").record([0, 0], ["P1"]), "played that round"),
        (lambda b: b.record([0, 0], ["P1"], last_bunco="P2"), "this round's buncos"),
        (lambda b: b.record([0, 0], points=[(1, -1), None]), "a pair's points"),
        (lambda b: b.undo(), "no round"),
        (lambda b: b.record([0, 0]).correct(2, winners=[1, 1]), "round must be"),
        (lambda b: b.rename({"P1": "P2"}), "two players would be called P2"),
        (lambda b: b.rename({"Zed": "P9"}), "a name to correct"),
        (lambda b: b.rename({"P1": " "}), "blank"),
        (lambda b: b.finish(), "no round"),
        (lambda b: b.record([0, 0]).finish().record([0, 0]), "night is over"),
        (lambda b: b.join(" "), "blank"),
        (lambda b: b.swap("P1", "Zed"), "nobody called 'Zed'"),
        (lambda b: b.with_totals({"P1": Card(wins=4, losses=3)}), "come to 7"),
        (lambda b: b.record([0, 0]).with_totals({"P1": Card()}), "rounds recorded"),
        (lambda b: b.with_totals({"P1": Card()}).record([0, 0]), "night is over"),
    ],
)
def test_an_impossible_change_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        change(Scorebook(Night(players=8), NAMES[:8], seed=1))
