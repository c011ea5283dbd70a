"""The games as a reader plays them, without a browser."""

import json
import re
from collections import Counter
from random import Random

import pytest

from bunco.course.explorers import playable
from bunco.course.explorers.playable import review
from bunco.course.explorers.playable.widgets import GamePanel
from bunco.games import Farkle, Pig
from tests.released.recorded import VERSION_1_FILES

SAVED = json.loads((VERSION_1_FILES / "saved-games.json").read_text(encoding="utf-8"))
SMALL = [
    ("pig", {"goal": 20}),
    ("pig", {"goal": 50, "starter": 1, "coach": True}),
    ("farkle", {"goal": 1000, "coach": True}),
    ("farkle", {"goal": 1000, "minimum_bank": 300, "hot_dice": False, "three_pairs": 750}),
]


class Script:
    """Dice that land as they are told."""

    def __init__(self, *faces):
        self.faces = iter(faces)

    def randint(self, low, high):
        return next(self.faces)


class Reader:
    def __init__(self, name, settings=None, dice=None, saved=None):
        self.playable, self.dice, self.saved = playable.find(name), dice, saved
        self.settings = saved["settings"] if saved else settings or {}
        self.do("show")

    def do(self, *actions):
        for action in actions:
            *_, self.board = self.playable.boards(self.saved, action, self.settings, self.dice)
            self.saved = json.loads(json.dumps(self.board.saved))
        return self.board

    def reload(self):
        self.playable._latest = None
        return self.do("show")

    @property
    def game(self):
        return self.playable._latest.game

    def finish(self, whim):
        """Press any key that is on offer, until the game is over."""
        while self.game.winner is None:
            keys = [key.action for key in self.board.dice + self.board.buttons if key.action]
            self.do(whim.choice(keys) if keys else "next")


def text(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


@pytest.mark.parametrize(("name", "settings"), SMALL)
def test_any_game_splits_into_its_start_luck_and_decisions(name, settings):
    for seed in range(8):
        reader = Reader(name, settings, Random(seed))
        reader.finish(Random(-seed))
        game, last = reader.game, reader.board
        cost = sum(mistake.cost for mistake in review.mistakes(game))
        result = game.steps[0].before.chance + review.luck(game) - cost
        assert result == pytest.approx(1 - game.winner, abs=1e-8)
        parts = re.search(r'aria-label="Start (.*?)%, Luck (.*?), Decisions −(.*?),', last.below)
        assert float(parts[1]) + float(parts[2]) - float(parts[3]) == pytest.approx(
            100 * round(result)
        )
        assert not last.pause and not any(key.action for key in last.dice + last.buttons)
        assert reader.reload().html() == last.html()


def test_a_scripted_game_of_pig_names_its_costliest_mistake():
    reader = Reader("pig", {"goal": 20}, Script(2, 1, 6, 6, 1, 3, 6, 6, 6))
    assert reader.do("throw", "bank").news == "You banked 2. The computer's turn."
    assert reader.board.pause and reader.do("throw", "bank") == reader.board
    assert reader.do("next").news == "A one! The computer scored nothing. Your turn."
    reader.do("throw", "throw", "bank", "next", "throw")
    assert reader.do("throw").news == "You reached 23 and won!"
    pig = Pig(20)
    costs = [pig.wins(*at) - pig.choices(*at)["hold"] for at in [(2, 0, 12), (0, 0, 2)]]
    found = review.mistakes(reader.game)
    assert [mistake.cost for mistake in found] == pytest.approx(sorted(costs, reverse=True))
    assert f"mistake cost {100 * max(costs):.1f}. {found[0]}" in text(reader.board.below)
    assert "At 0 to 0, with 2 in hand, you chose to hold" in " ".join(map(str, found))


def test_the_computer_plays_the_solved_strategy():
    reader = Reader("pig", {"goal": 50}, Random(1))
    moves = []
    for seed in range(5):
        reader.do("new")
        reader.finish(Random(seed))
        moves += [s for s in reader.game.steps if s.before.player == 1 and s.before.choices]
    assert {step.event.banks for step in moves} == {True, False}
    for step in moves:
        in_hand = step.before.in_hand + step.event.points
        assert step.event.banks == Pig(50).holds(*step.before.position, in_hand)


def test_the_coach_shows_each_choices_chance():
    pig = Reader("pig", saved=SAVED["pig"]).board
    assert [key.note for key in pig.buttons] == [
        f"{p:.2%}" for p in Pig().choices(9, 0, 5).values()
    ]
    farkle = Reader("farkle", saved=SAVED["farkle"]).board
    rules = Farkle(goal=1000, straight=1500, minimum_bank=300)
    chances = [f"{p:.2%}" for p in rules.choices((2, 1, 2, 5, 2, 6), 0, 400).values()]
    assert sorted(re.findall(r"[\d.]+%", farkle.below)) == sorted(chances)
    assert f"★ {chances[0]}" in farkle.below
    assert "%" not in text(Reader("pig", dice=Script(4)).do("throw").html())


def test_a_tap_takes_whole_combinations():
    reader = Reader("farkle", saved=SAVED["farkle"])
    assert reader.board.news.endswith("Keeping a 1 makes 100. That is too little to bank.")
    assert reader.do("bank").saved == SAVED["farkle"]
    assert reader.do("pick 2").saved["picked"] == [0, 1, 2, 4]
    assert reader.do("pick 5").saved["picked"] == [0, 1, 2, 4]
    assert [key.words for key in reader.board.buttons] == ["Throw 2 dice", "Bank 300"]
    assert reader.do("pick 4", "pick 1").saved["picked"] == []
    assert not any(key.action for key in reader.board.buttons)


def test_hot_dice_come_back():
    reader = Reader("farkle", {"goal": 2000}, Script(1, 1, 1, 5, 5, 5, 2, 2, 3, 3, 4, 6))
    assert reader.do("throw", *(f"pick {n}" for n in range(6))).news.endswith("1,500. Hot dice!")
    assert reader.do("throw").news == "Farkle! You lost 1,500. The computer's turn."


def test_unscripted_dice_are_fair_and_never_repeat_a_game():
    reader = Reader("farkle", {"goal": 1000})
    throws = [tuple(reader.do("new", "throw").saved["steps"][0][1]) for _ in range(300)]
    counts = Counter(face for throw in throws for face in throw)
    assert len(set(throws)) > 280
    assert all(abs(counts[face] - 300) < 100 for face in range(1, 7))  # Six standard errors.


def test_new_rules_wait_for_a_new_game_but_the_coach_does_not():
    reader = Reader("pig", saved=SAVED["pig"])
    reader.settings = {"goal": 20, "coach": False}
    assert "of 100" in reader.do("show").scores and not reader.board.below
    assert "of 20<" in reader.do("new").scores


def test_a_live_solve_reports_its_progress_and_a_long_one_is_refused():
    farkle = playable.find("farkle")
    *waiting, ready = farkle.boards(None, "new", {"goal": 1000, "straight": 1000})
    assert waiting[5].news.endswith("50%") and ready.saved
    assert not any(board.saved or key.action for board in waiting for key in board.buttons)
    with pytest.raises(ValueError, match="Choose a goal of 4,000 or less"):
        next(farkle.boards(None, "new", {"straight": 1000}))


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"settings": None},
        {"settings": {"goal": 7}},
        {"steps": 5},
        {"steps": [["throw", [7]]]},
        {"steps": [["throw", [2, 3]]]},
        {"steps": [["throw", ["<b>"]]]},
        {"steps": [["bank", [6]]]},
        {"steps": [["throw", [6]], ["throw", [6]]]},
        {"steps": [["throw", [1]]] * 5000},
        {"picked": None},
    ],
)
def test_a_damaged_game_is_refused(change):
    why = "another edition" if "version" in change else "is damaged"
    with pytest.raises(ValueError, match=f"{why}.* New game will replace it"):
        next(playable.find("pig").boards(SAVED["pig"] | change, "show", {}))


@pytest.mark.parametrize(("name", "goal"), [("pig", 20), ("farkle", 1000)])
def test_a_whole_game_with_widgets(name, goal, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    panel, other, whim = GamePanel(playable.find(name)), GamePanel(playable.find(name)), Random(1)
    panel.inputs["goal"].value, panel.inputs["starter"].value = goal, 1
    while "You began with" not in panel.below.value:
        whim.choice([key for key in panel.dice + panel.buttons if not key.disabled]).click()
    assert "won" in panel.news.value and f"of {goal:,}" in panel.scores.value
    assert set(pauses) == {1.1} and "Your turn" in other.news.value


def test_a_refused_rule_does_not_stay_in_the_widgets():
    panel = GamePanel(playable.find("farkle"))
    panel.inputs["straight"].value = 1000
    assert "takes too long" in panel.below.value and panel.inputs["straight"].value == 0
