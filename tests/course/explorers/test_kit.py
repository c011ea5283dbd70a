import html
import json
import re
import threading

import pytest

from bunco.course import explorers
from bunco.course.explorers.kit import Box, Choice, Counter, Explorer, Slider, Text, Ticks, Toggle
from bunco.course.explorers.kit.widgets import Panel


def echo(**values):
    if values["goal"] == 30:
        raise ValueError("nobody can reach <30>")
    return repr(list(values.values()))


@pytest.fixture
def explorer():
    return Explorer(
        "Echo",
        echo,
        Slider("goal", "Goal", 20, 10, 50, step=10),
        Choice("sets", "Sets", 1, {1: "One", 4: "Four"}),
        Toggle("wipeout", "Wipeouts"),
        Text("names", "Names", "", example="Zoë", longest=5),
        Counter("throws", "Throw", 0, high=10, leaps={"Ten more": 10}),
        Counter("seed", "New round", resets=("throws",)),
    )


def test_a_form_s_strings_become_values(explorer):
    raw = {"goal": "50", "sets": "4", "wipeout": "true", "names": "Zoë", "stray": "x"}
    assert explorer.answer(raw) == "[50, 4, True, 'Zoë', 0, 1]"


@pytest.mark.parametrize(
    ("raw", "sentence"),
    [
        ({"goal": "60"}, "“Goal” must be a whole number from 10 to 50 in steps of 10, not “60”."),
        ({"goal": "25"}, "in steps of 10"),
        ({"goal": "1" * 5000}, "1111…"),
        ({"goal": "2e1"}, "a whole number"),
        ({"sets": "2"}, "one of 1, 4"),
        ({"wipeout": "maybe"}, "true or false"),
        ({"names": "Bartholomew"}, "at most 5 characters"),
        ({"throws": "-1"}, "from 0 to 10"),
        ({"goal": "30"}, "Nobody can reach &lt;30&gt;."),
    ],
)
def test_bad_settings_get_a_sentence(explorer, raw, sentence):
    answer = explorer.answer(raw)
    assert answer.startswith('<p class="problem"') and sentence in answer


def test_one_bundle_serves_jupyterlab_and_the_site(explorer):
    bundle = explorer._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert 'data-explorer="test_kit"' in bundle["text/html"]
    assert explorer.answer({}) in bundle["text/html"]
    assert f"<output>{explorer.answer({})}</output>" in explorer.form()


def test_an_unrun_notebook_shows_a_picture_and_no_dead_controls():
    explorer = explorers.find("all_throws")
    stored = explorer._repr_mimebundle_()["text/html"]
    # JupyterLab would strip the SVG's tags and run its words together.
    assert "<svg" not in stored and "<img alt=" in stored
    assert "<input" not in stored and "run all" in stored


def test_two_panels_keep_their_own_answers(explorer):
    moved, still = Panel(explorer), Panel(explorer)
    moved.inputs["goal"].value = 40
    assert moved.output.value == explorer.answer({"goal": 40}) != still.output.value
    moved.reset.click()
    assert moved.output.value == still.output.value


def test_buttons_count_wrap_and_reset_each_other(explorer):
    panel = Panel(explorer)
    (throw, ten_more), (new_round,) = (row.children for row in panel.box.children[5:7])
    counts = []
    for button in (ten_more, throw, throw, new_round):
        button.click()
        counts.append((panel.inputs["throws"].value, panel.inputs["seed"].value))
    assert counts == [(10, 1), (0, 1), (1, 1), (0, 2)]


def test_a_simulation_gives_way_to_the_next_change():
    go_on = threading.Event()

    def sharpening(nights):
        yield f"rough {nights}"
        if nights == 2:
            go_on.wait(30)
        yield f"sharp {nights}"

    panel = Panel(Explorer("Nights", sharpening, Slider("nights", "Nights", 1, 1, 3)))
    before = set(threading.enumerate())
    panel.inputs["nights"].value = 2
    assert panel.output.value == "rough 2"
    panel.inputs["nights"].value = 3
    go_on.set()
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
    assert panel.output.value == "sharp 3"


def limits_in(answer):
    return json.loads(html.unescape(re.search(r'class="limits" value="([^"]*)"', answer)[1]))


@pytest.fixture
def following():
    return Explorer(
        "Following",
        lambda **values: repr(list(values.values())),
        Slider("sides", "Sides", 6, 2, 8),
        Slider("target", "Target", 6, 1, 8, most=lambda values: values["sides"], plays=True),
        Counter("throws", "Throw", leaps={"Ten": 10}, most=lambda values: values["sides"] + 1),
    )


def test_a_range_follows_another_control(following):
    answer = following.answer({"sides": 4, "throws": 50})
    assert answer.startswith("[4, 4, 5]")
    assert limits_in(answer) == {"target": {"most": 4}, "throws": {"most": 5}}
    assert "from 1 to 8" in following.answer({"target": 9})


def test_a_panel_s_ranges_follow_too_and_reset_restores_them(following):
    panel = Panel(following)
    panel.inputs["sides"].value = 3
    throw, ten = panel.rows["throws"].children
    ten.click()
    assert [widget.value for widget in panel.inputs.values()] == [3, 3, 4] and throw.disabled
    panel.reset.click()
    assert [widget.value for widget in panel.inputs.values()] == [6, 6, 1] and not throw.disabled
    _, play = panel.rows["target"].children
    play.value = 2
    assert panel.output.value.startswith("[6, 2, 1]")


@pytest.fixture
def ticking():
    def boxes(values):
        chosen = (values["columns"] or "1").split(",")
        return [Box(str(n), w, str(n) in chosen) for n, w in enumerate(values["paste"].split(), 1)]

    def view(paste, columns):
        if columns == "2":
            raise ValueError("that is no die")
        return f"read {columns or 'by default'}."

    paste = Text("paste", "Paste", "Red <b>", example="x")
    return Explorer("Ticks", view, paste, Ticks("columns", "Columns", "", boxes, "2", "paste"))


@pytest.mark.parametrize(
    ("columns", "words", "ticked"),
    [
        ("", "by default", [True, False]),
        ("2", "no die", [False, True]),
        (Ticks.NONE, "Check at least one", [False, False]),
    ],
)
def test_ticks_are_offered_even_beside_a_refusal(ticking, columns, words, ticked):
    answer = ticking.answer({"columns": columns})
    assert words in answer and "<b>" not in answer
    assert [on for *_, on in limits_in(answer)["columns"]["boxes"]] == ticked


def test_a_panel_s_ticks_choose_and_a_new_paste_forgets_them(ticking):
    panel = Panel(ticking)
    panel.rows["columns"].children[2].value = True
    assert panel.output.value.startswith("read 1,2.")
    panel.inputs["paste"].value = "A B C"
    assert panel.output.value.startswith("read by default.")
    assert [box.value for box in panel.rows["columns"].children[1:]] == [True, False, False]


def test_only_explorers_can_be_found():
    with pytest.raises(ValueError, match="no explorer called 'kit'"):
        explorers.find("kit")
