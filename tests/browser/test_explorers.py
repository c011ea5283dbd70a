"""Every explorer on the site answers to every control, and answers as CPython does."""

import base64
import io
import re
from functools import cache
from itertools import chain, combinations

import pytest
from pypdf import PdfReader

from bunco.course import explorers
from bunco.course.explorers.kit import Counter, Ticks
from tests.browser.driving import PHONE
from tools.site import explorer_pages

every_explorer = pytest.mark.parametrize("name", explorer_pages())

# The rest of the page is slow to draw and for axe-core to measure, and test_pages.py checks it.
UNDRAWN = """const sheet = new CSSStyleSheet();
sheet.replaceSync("article section > :not(:has([data-explorer=%s])) { display: none }");
document.adoptedStyleSheets = [sheet]"""


def comparable(html):
    """An answer with each PDF swapped for its words, since compressed bytes vary by platform."""

    def words(found):
        sheets = PdfReader(io.BytesIO(base64.b64decode(found[1]))).pages
        return " ".join(sheet.extract_text() for sheet in sheets)

    return re.sub(r"data:application/pdf;base64,([^\"]+)", words, html)


@cache
def first_answer(name, settings):
    """A simulation's first estimate is seeded like its last, and far quicker to reach."""
    return next(explorers.find(name).answers(dict(settings), glimpse=True))


def moves(control):
    """The (name, value) settings, other than its default, that a reader can give a control."""
    values = [control.default + 1] if isinstance(control, Counter) else control.extremes()
    return [(control.name, value) for value in values if value != control.default]


def witness(explorer, control):
    """Settings before and after a move of the control, with different answers.

    Two proper answers are best, but a control that only says how to read a paste may do no more
    than turn a refusal into an answer, or an answer into a refusal.
    """
    second_best = None
    others = [move for other in explorer.controls if other != control for move in moves(other)]
    for before in chain.from_iterable(combinations(others, size) for size in range(3)):
        if len(dict(before)) < len(before):
            continue
        for move in moves(control):
            after = (*before, move)
            old, new = (first_answer(explorer.name, settings) for settings in (before, after))
            refusals = (old + new).count('class="problem"')
            if refusals == 0 and comparable(old) != comparable(new):
                return before, after
            if refusals == 1:
                second_best = second_best or (before, after)
    return second_best or pytest.fail(f"nothing shows that “{control.label}” changes the answer")


def set_by_hand(live, settings):
    """Ticks come last, since the other controls decide what there is to tick."""
    ticks = [c.name for c in live.explorer.controls if isinstance(c, Ticks) and c.name in settings]
    live.set({name: value for name, value in settings.items() if name not in ticks})
    for name in ticks:
        live.wait()
        for box in live.form.locator(f".ticks:has([name={name}]) [type=checkbox]").all():
            box.set_checked(box.get_attribute("value") in settings[name].split(","))
            live.wait()


def test_every_explorer_is_on_the_site():
    assert set(explorer_pages()) == {explorer.name for explorer in explorers.every()} != set()


@every_explorer
def test_every_control_changes_the_answer_as_it_does_in_cpython(new_tab, unvisited_site, name):
    tab = new_tab(unvisited_site, viewport=PHONE)
    tab.page.add_init_script(UNDRAWN % name)
    live = tab.explorer(name).warm()
    live.record()
    tab.page.on("dialog", lambda question: question.accept())
    trials = chain.from_iterable(witness(live.explorer, each) for each in live.explorer.controls)
    for settings in dict.fromkeys(trials):
        live.reset()
        set_by_hand(live, dict(settings))
        expected = live.as_shown(first_answer(name, settings))
        assert comparable(live.shown()[0]) == comparable(expected), settings
        assert not tab.scrolls_sideways(), settings

    live.wait()
    final = live.as_shown(live.explorer.answer(dict(settings)))
    assert comparable(live.output.inner_html()) == comparable(final)
    live.output.locator("details.numbers summary").click()
    assert live.output.locator("details.numbers table").is_visible()
    assert tab.access_faults(f"form[data-explorer={name}]") == []
    assert not any("sympy" in url for url in tab.requests)


@every_explorer
def test_a_control_that_does_nothing_at_the_standard_settings_is_explained(name):
    standard = first_answer(name, ())
    notes = " ".join(re.findall(r'<p class="(?:note|lead)">(.*?)</p>', standard)).lower()
    for control in explorers.find(name).controls:
        if all(first_answer(name, (move,)) == standard for move in moves(control)):
            words = re.findall(r"[a-z]{4,}", f"{control.name} {control.label}".lower())
            assert any(word in notes for word in words), f"no note is about “{control.label}”"
