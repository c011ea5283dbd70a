"""How an explorer behaves: loading, links, the keyboard, giving way, and failing gracefully."""

import re
import threading

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from bunco.course import explorers
from tests.browser.driving import holding, losing
from tools.site import SITE, Handler, explorer_pages, serve

# A quick explorer, with sliders for dice, sides and target, and a toggle called sort.
THROWS = "all_throws"
NAMED_PASTES = [
    "Ana,1,2,3\nZoë,4,5,6",
    "Ana,Zoë,Li\n1,2,3",
    "陈,李,王",
    "20240117,1,2,3\n20240118,4,5,6",
]


@pytest.fixture(scope="module")
def simulation():
    """An explorer that sharpens its answer several times, and a control to move."""
    for explorer in map(explorers.find, explorer_pages()):
        slider = next((c for c in explorer.controls if c.name == "players"), None)
        if slider and len(list(explorer.answers({"players": slider.default + 4}))) > 2:
            return explorer.name, slider
    pytest.fail("no explorer simulates a night")


def test_python_waits_until_an_explorer_nears_the_screen_and_is_then_cached(new_tab):
    served = []

    class Counting(Handler):
        def do_GET(self):
            served.append(self.path)
            super().do_GET()

    def downloads():
        return sum(path.endswith(".wasm") for path in served)

    with serve(Counting) as site:
        tab = new_tab(site)
        live = tab.explorer(THROWS)
        expect(live.input("dice")).to_be_enabled()
        assert live.shows({}) and not tab.page.workers and downloads() == 0
        live.warm()
        tab.explorer(THROWS).warm()
    assert downloads() == 1


def test_a_move_during_loading_is_honoured_and_earlier_ones_are_dropped(new_tab):
    released = threading.Event()

    with serve(holding(".wasm", released)) as site:
        live = new_tab(site).explorer(THROWS)
        live.record()
        for sides in ("7", "8"):
            live.input("sides").fill(sides)
        expect(live.status).to_have_text(re.compile(r"Loading Python… [1-9]0%"))
        expect(live.output).to_have_css("opacity", "0.4")
        assert live.shows({})
        released.set()
        live.wait()
    assert live.shown() == [live.as_shown(live.explorer.answer({"sides": 8}))]
    expect(live.output).to_have_css("opacity", "1")


def test_the_keyboard_alone_moves_shares_and_resets_an_explorer(tab):
    live = tab.explorer(THROWS).warm()
    page, settings = tab.page, {"dice": 2, "sort": True}
    live.output.locator("summary").press("Enter")
    live.input("dice").focus()
    for key in ["ArrowLeft", *["Tab"] * 5, "Space"]:
        page.keyboard.press(key)
    live.wait()
    expect(live.form.locator(".value").first).to_have_value("2")
    expect(live.output.locator("table")).to_be_visible()
    expect(live.form.locator("[aria-live=polite]")).to_contain_text("1/36")
    expect(page).to_have_url(re.compile(rf"\?{THROWS}\.dice=2&{THROWS}\.sort=true$"))

    link = page.url
    page.goto("about:blank")
    page.goto(link)
    live.wait()
    assert live.shows(settings)
    expect(live.form).to_be_in_viewport()
    expect(live.input("sort")).to_be_checked()

    live.input("sort").press("Tab")
    page.keyboard.press("Enter")
    live.wait()
    assert live.shows({})
    expect(live.form.locator(".value").first).to_have_value("3")
    expect(page).to_have_url(tab.root + explorer_pages()[THROWS])


@pytest.mark.parametrize("value", ["999", '<b id="bold">3</b>'])
def test_a_bad_value_in_a_link_is_refused_as_text(tab, value):
    live = tab.explorer(THROWS, dice=value, unknown="1")
    live.wait()
    expect(live.output.get_by_role("alert")).to_contain_text(f"not “{value}”")
    assert tab.page.locator("#bold").count() == 0
    live.set({"dice": 2})
    live.wait()
    assert live.shows({"dice": 2})


def test_ticks_follow_the_paste_and_choose_its_columns(tab):
    live = tab.explorer("own_dice")
    paste = "Red,<b>White,Blue\n" + "1,2,3\n4,5,6\n" * 20
    live.set({"throws": paste})
    white = live.form.get_by_role("checkbox", name="<b>White")
    white.press("Space")
    live.wait()
    expect(white).to_be_focused()
    assert live.shows({"throws": paste, "columns": "1,3"})
    expect(tab.page).to_have_url(re.compile(r"\?own_dice.columns=1%2C3$"))
    live.set({"throws": f"{paste}1,2,3\n4,5,6"})
    expect(white).to_be_checked()


def test_a_paste_stays_out_of_the_address_if_it_is_long_or_may_hold_names(tab):
    live = tab.explorer("own_dice")
    for paste in ["1,2,3\n4,5,6\n" * 2000, *NAMED_PASTES]:
        live.set({"throws": "1,2,3\n4,5,6"})
        expect(tab.page).to_have_url(re.compile("throws="))
        live.set({"throws": paste})
        live.wait()
        assert live.shows({"throws": paste})
        expect(live.status).to_contain_text("not this text")
        expect(tab.page).not_to_have_url(re.compile("throws="))


def test_a_pdf_downloads_with_its_names_and_the_address_never_holds_them(tab):
    live = tab.explorer("printables")
    live.set({"names": "Zoë Quayle", "make": True})
    live.wait()
    with tab.page.expect_download() as download:
        live.output.locator("a[download]").first.click()
    sheets = PdfReader(download.value.path()).pages
    assert any("Zoë Quayle" in sheet.extract_text() for sheet in sheets)
    assert "Quayle" not in tab.page.url


def test_a_simulation_sharpens_and_gives_way_to_the_next_change(tab, simulation):
    name, players = simulation
    live = tab.explorer(name).warm()
    live.record()
    # The second move is made inside the page, the moment the first estimate arrives.
    live.input(players.name).evaluate(
        """(slider, [first, second]) => new Promise((done) => {
            const move = (value) => {
                slider.value = value;
                slider.dispatchEvent(new Event("input", { bubbles: true }));
            };
            new MutationObserver((_, watcher) => {
                watcher.disconnect();
                done(move(second));
            }).observe(slider.form.querySelector("output"), { childList: true });
            move(first);
        })""",
        [players.high, players.default + 4],
    )
    live.wait()
    answers = live.explorer.answers({players.name: players.default + 4}, glimpse=True)
    assert live.shown() == [live.as_shown(answer) for answer in answers]


@pytest.mark.parametrize("lost", ["worker.js", "manifest.js", ".wasm", "/standard-", "/numpy-"])
def test_after_a_failed_load_the_settings_are_kept(new_tab, simulation, lost):
    name, players = simulation
    with serve(losing(lost)) as site:
        tab = new_tab(site)
        live = tab.explorer(name, players=players.high)
        live.wait("failed")
        expect(live.status).to_contain_text("could not be loaded")
        expect(live.input(players.name)).to_have_value(str(players.high))
        expect(live.output).to_have_css("opacity", "0.4")
        tab.page.close()
    tab.excused = True


def test_without_javascript_the_default_answer_stays(new_tab):
    assert_stands_still(new_tab(java_script_enabled=False).explorer(THROWS), "JavaScript")


def test_from_a_file_the_default_answer_stays(new_tab):
    assert_stands_still(new_tab(f"{SITE.as_uri()}/").explorer(THROWS), "opened from a file")


def assert_stands_still(live, why):
    expect(live.status).to_contain_text(why)
    expect(live.output.locator(".lead")).to_be_visible()
    expect(live.output).to_have_css("opacity", "1")
    assert live.form.locator(":is(input, select, button):enabled").count() == 0
    assert live.shows({})
