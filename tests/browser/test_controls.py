"""An explorer's controls under a finger, its address, and how it moves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE
from tools.site import FRONT_PAGE, SITE, explorer_pages

THROWS = "all_throws"
SHEETS = [css for css in SITE.glob("_static/**/*.css") if "pagefind" not in str(css)]
# Counts the animations that scripts start.
COUNTING = """window.animated = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) { animated++; return animate.apply(this, given) }"""


def swipe(page, start, across, down, drift=0):
    """Touch a point, drift sideways, slide, and let go."""
    screen = page.context.new_cdp_session(page)
    path = [(0, 0), *((drift + across * step / 10, down * step / 10) for step in range(11))]
    for step, (x, y) in enumerate(path):
        point = {"x": start[0] + x, "y": start[1] + y}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_scroll_leaves_a_slider_alone_but_a_drag_or_a_tap_moves_it(new_tab):
    tab = new_tab(viewport=PHONE, has_touch=True, is_mobile=True)
    tab.hold_python_back()
    page, sides = tab.page, tab.explorer(THROWS).input("sides")
    expect(sides).to_be_enabled()

    def point(share):
        sides.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
        box = sides.bounding_box()
        return box["x"] + share * box["width"], box["y"] + box["height"] / 2

    swipe(page, point(0.65), -200, 0)
    expect(sides).to_have_value("2")
    page.touchscreen.tap(*point(0.97))
    expect(sides).to_have_value("8")
    for across, drift in (12, 0), (0, 9), (0, 12):
        start = point(0.1)
        before = page.evaluate("scrollY")
        swipe(page, start, across, -200, drift)
        page.wait_for_function("(before) => scrollY > before + 100", arg=before)
        expect(sides).to_have_value("8")
        expect(page).to_have_url(re.compile("sides=8$"))


def test_a_number_can_be_typed_and_a_range_follows_another(tab):
    live = tab.explorer(THROWS)
    typed = live.form.get_by_role("spinbutton", name="Sides")
    typed.fill("4")
    live.wait()
    expect(live.input("target")).to_have_value("4")
    expect(tab.page).to_have_url(re.compile(r"sides=4&all_throws.target=4$"))
    assert live.shows({"sides": 4, "target": 4})
    typed.fill("42")
    typed.press("Enter")
    expect(live.output).to_contain_text("from 2 to 8, not “42”")
    live.reset()
    expect(live.input("target")).to_have_value("6")
    expect(typed).to_have_value("6")

    live = tab.explorer("win_chances", ours=15, theirs=12)
    goal = live.form.locator(".slider:has([name=goal]) .value")
    goal.fill("2")
    expect(live.input("ours")).to_have_value("1")
    goal.press_sequentially("5")
    expect(tab.page).to_have_url(re.compile(r"ours=15&win_chances.theirs=12&win_chances.goal=25$"))
    live.wait()
    assert live.shows({"ours": 15, "theirs": 12, "goal": 25})
    # A score that the reader has moved since stays where they put it.
    goal.fill("9")
    expect(live.input("ours")).to_have_value("8")
    live.input("ours").fill("3")
    goal.fill("21")
    expect(live.input("theirs")).to_have_value("12")
    expect(live.input("ours")).to_have_value("3")


def test_the_address_and_the_form_agree_through_contents_back_and_reload(new_tab):
    tab = new_tab(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    page, live = tab.page, tab.explorer(THROWS)
    moved = f"{tab.root}{explorer_pages()[THROWS]}?{THROWS}.dice=4"
    page.get_by_role("button", name="Contents").click()
    page.locator("#contents").get_by_role("link", name=live.explorer.title).last.click()
    expect(page.locator("#contents")).to_be_hidden()
    expect(live.form).to_be_in_viewport()
    live.set({"dice": 4})
    expect(page).to_have_url(moved)
    live.form.get_by_role("button", name="Copy link").click()
    expect(live.form.locator(".share")).to_contain_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{moved}#explorer-{THROWS}"

    page.go_back()
    expect(page.locator("h1")).to_be_in_viewport()
    expect(page).to_have_url(moved)
    page.reload()
    expect(live.input("dice")).to_have_value("4")
    expect(page.locator("h1")).to_be_in_viewport()


def test_typed_names_go_along_to_the_page_alone_but_never_into_an_address(new_tab):
    tab = new_tab(own_profile=True)
    tab.page.context.add_init_script("window.Worker = class { postMessage() {} }")
    page, live = tab.page, tab.explorer("worksheets")
    live.input("names").fill("Zoë\nAna")
    link = live.form.get_by_role("link", name="Open alone")
    with page.context.expect_page() as opened:
        link.click(button="middle")
    expect(opened.value.locator("[name=names]")).to_have_value("Zoë\nAna")
    address = link.get_attribute("href")
    link.click()
    expect(page).to_have_url(f"{tab.root}explorers/worksheets.html")
    expect(live.input("names")).to_have_value("Zoë\nAna")
    page.get_by_role("link", name="Open in the book").click()
    expect(page).to_have_url(re.compile(r"book/worksheets.html#"))
    expect(live.input("names")).to_have_value("Zoë\nAna")
    assert "Ana" not in "".join(tab.requests) + page.evaluate("JSON.stringify(localStorage)")
    page.goto(address)
    expect(live.form.get_by_role("alert")).to_contain_text("did not come with this link")


def test_typed_names_outlast_a_reload_and_reset_asks_before_clearing_them(tab):
    page, live = tab.page, tab.explorer("worksheets")
    live.input("names").fill("Zoë\nAna")
    page.wait_for_function("history.state?.withheld")
    page.reload()
    expect(live.input("names")).to_have_value("Zoë\nAna")
    page.once("dialog", lambda question: question.dismiss())
    live.reset()
    expect(live.input("names")).to_have_value("Zoë\nAna")
    page.once("dialog", lambda question: question.accept())
    live.reset()
    expect(live.input("names")).to_have_value("")


def test_a_stale_answer_offers_no_download(tab):
    tab.page.add_init_script("window.Worker = class { postMessage() {} }")
    live = tab.explorer("worksheets", seed=2718)
    live.wait("loading")
    assert live.output.locator("a[download]").count() > live.output.locator("a[href]").count() == 0


def test_play_runs_to_the_end_and_a_hand_on_a_control_pauses_it(tab):
    tab.page.add_init_script(COUNTING)
    live = tab.explorer("score_flow", turns=37)
    play = live.form.locator("[data-plays]")
    live.wait()
    play.click()
    expect(live.input("turns")).to_have_value("40")
    expect(play).to_have_text("Play")
    assert live.shows({"turns": 40}) and tab.page.evaluate("animated") > 0
    play.click()
    expect(play).to_have_text("Pause")
    live.input("turns").fill("20")
    expect(play).to_have_text("Play")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_dice_tumble_and_the_buttons_stop_when_the_round_is_won(tab, motion):
    tab.page.emulate_media(reduced_motion=motion)
    tab.page.add_init_script(COUNTING)
    live = tab.explorer("play_round", throws=9000)
    live.wait()
    throw = live.form.get_by_role("button", name="Throw", exact=True)
    expect(throw).to_be_disabled()
    assert int(live.input("throws").input_value()) < 300
    live.form.get_by_role("button", name="New round").click()
    expect(throw).to_be_enabled()
    assert (tab.page.evaluate("animated") > 0) == (motion != "reduce")


def test_the_front_page_s_shares_close_in_on_the_exact_ones_without_python(new_tab):
    tab = new_tab(reduced_motion="reduce")
    page = tab.open(FRONT_PAGE)
    # Going through the 216 throws in turn makes the shares exact.
    page.evaluate("let n = 0; Math.random = () => ((n++ % 216) + 0.5) / 216; 0")
    page.get_by_role("button", name="Throw the dice").click()
    expect(page.locator(".three-dice [role=status]")).to_have_text(
        "1, 1, 1. A mini Bunco: 5 points."
    )
    for _ in range(10):
        page.get_by_role("button", name="Throw 10,000").click()
    exact = [f"{ways / 216:.1%}" for ways in (120, 75, 15, 5, 1)]
    expect(page.locator(".three-dice .share-so-far")).to_have_text(exact)
    expect(page.locator(".three-dice td:last-child")).to_have_text(exact)
    assert not page.workers and tab.access_faults() == []


def test_the_contents_open_and_shut_in_a_browser_without_popovers(new_tab):
    tab = new_tab(viewport=PHONE)
    tab.page.add_init_script(
        """delete HTMLElement.prototype.togglePopover;
        addEventListener("DOMContentLoaded", () => contents.removeAttribute("popover"))"""
    )
    page = tab.open(FRONT_PAGE)
    contents = page.locator("#contents")
    expect(contents).to_be_hidden()
    page.get_by_role("button", name="Contents").click()
    expect(contents.get_by_text("Front page")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(contents).to_be_hidden()


def test_no_style_needs_a_newer_safari_than_pyodide_does():
    sheets = [re.sub(r"/\*.*?\*/", "", css.read_text("utf-8"), flags=re.S) for css in SHEETS]
    assert sheets and not [css for css in sheets if re.search(r"light-dark\(|^\s*& ", css, re.M)]
