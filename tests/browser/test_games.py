"""Whole games of Pig and Farkle, in the page and in JupyterLab."""

import json
import re

import nbformat
from playwright.sync_api import expect

from bunco.course.explorers import playable
from tests.browser.driving import PATIENCE
from tests.browser.playing import TOUCH, LiveGame
from tests.browser.test_jupyterlab import IDLE, do, lab, opened  # noqa: F401
from tests.games.standard import solved_farkle
from tools.site import ROOT

SAVED = json.loads((ROOT / "tests/released/d053191/saved-games.json").read_text(encoding="utf-8"))


def agrees_with_cpython(game, name):
    saved = game.saved()
    *_, board = playable.find(name).boards(saved, "show", saved["settings"])
    words = "html => Object.assign(document.createElement('p'), { innerHTML: html }).textContent"
    assert game.form.locator(".game-below").text_content() == game.page.evaluate(words, board.below)
    assert game.news.text_content() == board.news


def test_pig_by_keyboard_against_a_paced_computer(tab):
    game = LiveGame(tab, "pig")
    assert game.key not in tab.page.evaluate("Object.keys(localStorage)")
    game.choose(goal=20, pace=400, starter=1)
    game.go.focus()
    while True:
        tab.page.wait_for_selector(
            "form.game[data-state=ready] :is(.game-go[data-action=throw], .lead)"
        )
        if game.is_over():
            break
        tab.page.keyboard.press("h" if game.stop.get_attribute("data-action") else "Enter")
    expect(game.go).to_be_focused()
    expect(game.form.locator(".lead")).to_contain_text("You began with a")
    agrees_with_cpython(game, "pig")
    assert tab.access_faults("form.game") == []
    game.new.click()
    expect(game.form.locator(".lead")).to_have_count(0)


def test_standard_farkle_by_touch_with_a_reload_and_back(new_tab):
    tab = new_tab(**TOUCH)
    tab.page.emulate_media(color_scheme="dark")
    solved_farkle()
    tab.page.add_init_script(
        """new MutationObserver(() => {
            const news = document.querySelector(".game-news");
            window.solved ||= news?.textContent.includes("working out");
        }).observe(document, { childList: true, subtree: true })"""
    )
    game = LiveGame(tab, "farkle")
    assert not tab.page.evaluate("window.solved"), "the build's table was not used"
    game.choose(pace=0)
    game.form.get_by_label("Coach").tap()
    while not game.form.locator(".game-below table").count():
        game.next_key().tap()
        game.wait()
    assert min(game.dice.first.bounding_box()[side] for side in ("width", "height")) >= 44
    assert not tab.scrolls_sideways() and tab.access_faults("form.game") == []
    agrees_with_cpython(game, "farkle")

    before = game.board()
    tab.page.reload()
    game.warm()
    assert game.board() == before
    tab.open("book/glossary.html").go_back()
    game.warm()
    expect(game.form.get_by_label("Coach")).to_be_checked()

    # The rest is a few hundred taps, which are quicker made from inside the page.
    game.form.evaluate(
        """async (form) => {
            const keys = ["[data-action=bank]", ".game-go:not([aria-disabled])", "[aria-pressed]"];
            while (!form.querySelector(".lead")) {
                keys.map((key) => form.querySelector(key)).find(Boolean).click();
                while (form.dataset.state === "working") await new Promise((r) => setTimeout(r));
            }
        }"""
    )
    assert "costliest mistake" in game.form.inner_text()
    agrees_with_cpython(game, "farkle")


def test_a_saved_custom_game_is_solved_live_and_is_not_lost_by_accident(new_tab):
    game = LiveGame(new_tab(**TOUCH), "farkle", SAVED["farkle"])
    game.dice.nth(0).tap()
    expect(game.stop).to_contain_text("Bank 300")
    expect(game.dice.nth(4)).to_have_attribute("aria-pressed", "true")
    game.wait()
    before = game.board()

    game.page.once("dialog", lambda dialog: dialog.dismiss())
    game.new.tap()
    game.choose(goal=10_000)
    expect(game.form.locator(".game-pending")).to_contain_text("New game: “Goal”")
    game.page.once("dialog", lambda dialog: dialog.accept())
    game.new.tap()
    expect(game.problem).to_contain_text("Choose a goal of 4,000 or less")
    game.wait()
    assert game.board() == before and game.saved()["steps"] == SAVED["farkle"]["steps"]
    expect(game.form.locator("[name=goal]")).to_have_value("1000")
    expect(game.form.locator(".game-pending")).to_be_empty()

    game.page.add_init_script("window.Worker = class { postMessage() {} }")
    game.page.reload()
    expect(game.news).to_have_text("Loading your saved game…")
    assert not re.search(r"\d", game.form.locator(".game-scores").inner_text())


def test_a_damaged_game_stays_until_the_reader_replaces_it(tab):
    damaged = SAVED["pig"] | {"steps": [["throw", [9]]]}
    game = LiveGame(tab, "pig", damaged)
    game.go.click()
    game.wait()
    expect(game.problem).to_contain_text("The saved game is damaged")
    assert game.saved() == damaged
    tab.page.once("dialog", lambda dialog: dialog.accept())
    game.new.click()
    expect(game.problem).to_be_hidden()
    game.wait()
    game.choose(pace=0)  # Or, after a 1, the computer's own rolls would count too.
    # A double tap makes one roll, since the second would be a gamble on a die not yet seen.
    game.dice.evaluate(
        """async (die) => {
            die.click();
            die.click();
            const tap = new MouseEvent("click", { bubbles: true });
            while (die.form.dataset.state === "working") await new Promise((r) => setTimeout(r));
            // Python can answer between the two taps.
            die.dispatchEvent(tap);
        }"""
    )
    game.wait()
    assert len(game.saved()["steps"]) == 1


def test_a_game_in_jupyterlab(new_tab, lab, tmp_path):  # noqa: F811
    cell = nbformat.v4.new_code_cell(
        "from bunco.course.explorers import playable\nplayable.find('farkle')"
    )
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=[cell], metadata=kernel),
        tmp_path / "chapters" / "game.ipynb",
    )
    address, token = lab
    tab = new_tab(address, viewport={"width": 1100, "height": 1400})
    page = opened(tab, "game", token)
    do(page, "notebook:run-all-cells")

    page.get_by_label("Goal").select_option(label="1,000", timeout=PATIENCE)
    expect(page.locator(".game-scores")).to_contain_text("of 1,000")
    page.get_by_label("Computer's pace").select_option(label="Wait for me")
    page.get_by_label("Coach").check()
    expect(page.locator(".game-below")).to_contain_text("60.24%")
    look = "() => document.querySelector('.game-felt').innerHTML"
    while not page.locator(".lead").count():
        before = page.evaluate(look)
        keys = [".game-stop:enabled", ".game-go:enabled", "button.game-die:enabled"]
        next(key for key in map(page.locator, keys) if key.count()).first.click()
        page.wait_for_function(f"before => ({look})() !== before && {IDLE}", arg=before)
    expect(page.locator(".game-below svg")).to_have_count(2)
    page.close()
    # JupyterLab's own console messages are not ours to answer for.
    tab.faults[:] = [fault for fault in tab.faults if fault.startswith("outside request")]
