"""Whole nights on the score-keeper, by touch on a phone."""

import csv
import json
import random
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bunco.host.scorebook import Scorebook
from tests.browser.driving import PATIENCE, PHONE
from tests.released.recorded import VERSION_1_FILES
from tools.site import serve

FIXTURE = VERSION_1_FILES / "scorebook.json"
NAMES = ["Ana", "Ben", "Zoë", "Di", "Ed", "Flo", "Gus", "Ana", "<img src=x>", "Jo", "Kit"]
# The page takes two quick taps in one place for one, so a test's taps are made to seem far apart.
UNHURRIED = """{
    let now = 0;
    addEventListener("click", (event) => {
        now += window.hurried ? 1 : 1000;
        Object.defineProperty(event, "timeStamp", { value: now });
    }, true);
}"""
WAKE_LOCK = """
window.awake = 0;
addEventListener("click", () => (window.tapped = true), true);
navigator.wakeLock.request = async () => {
    if (!window.tapped) throw new DOMException("As in WebKit", "NotAllowedError");
    return ++awake && { release: () => --awake };
};
"""


class Phone:
    def __init__(self, page):
        self.page, self.app = page, page.locator("#score")

    def tap(self, name, within=None):
        place = self.app.get_by_role("group", name=within) if within else self.app
        place.get_by_role("button", name=name).or_(place.get_by_role("link", name=name)).first.tap()
        expect(self.app.locator("fieldset:disabled")).to_have_count(0)

    def start(self, names, how="Start a night", **settings):
        self.tap(how)
        self.app.locator("[name=names]").fill("\n".join(names))
        for fold in self.app.locator("summary").all():
            fold.tap()
        for name, value in {"sets": "1", **settings}.items():
            self.app.locator(f"[name={name}]").select_option(value)
        self.app.locator(".dock button").tap()
        expect(self.app.locator(".names, .totals").first).to_be_enabled()

    def seats(self):
        return [
            [
                [name.strip() for name in pair.locator("> span").all_inner_texts()]
                for pair in table.locator(".names").all()
            ]
            for table in self.app.locator(".table").all()
        ]

    def choose(self, winners):
        for table, side in enumerate(winners):
            self.app.locator(f"[data-id=won-{table}-{side}]").tap()

    def heading(self, words):
        expect(self.app.locator("h2")).to_have_text(words)

    def standings(self):
        expect(self.app.locator("tbody")).to_be_visible()
        rows = [
            row.locator("th, td").all_inner_texts() for row in self.app.locator("tbody tr").all()
        ]
        return {name: cells for name, *cells in rows}

    def play(self, winners):
        self.choose(winners)
        self.tap("Next round")

    def saved_nights(self):
        self.tap("Menu")
        self.tap("Saved nights")

    def open_copy(self, file, reply):
        self.app.locator("[type=file]").set_input_files(file)
        expect(self.app.get_by_role("status")).to_contain_text(reply)

    def season(self, name, cells):
        """Wait until the season has this player's nights, wins, Buncos and prizes."""
        row = self.app.locator("tbody tr", has=self.page.get_by_text(name, exact=True))
        expect(row.locator("td:not(:has(b)), td b")).to_have_text([str(n) for n in cells])

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return Path(download.value.path()).read_text(encoding="utf-8-sig")


@pytest.fixture
def tab(new_tab):
    tab = new_tab(viewport=PHONE, has_touch=True)
    tab.page.add_init_script(UNHURRIED)
    return tab


@pytest.fixture
def phone(tab):
    return Phone(tab.open("book/score.html"))


def test_a_whole_night_matches_a_pencil_tally(tab, phone):
    phone.start(NAMES, prize_wins="roll_off")
    rng, wins, losses, buncos = random.Random(1), Counter(), Counter(), Counter()
    assert not tab.scrolls_sideways() and tab.access_faults() == []
    for number in range(1, 7):
        phone.heading(f"Roll for {number}s")
        if number == 3:
            phone.tap("Seats")
            phone.app.locator("[name=latecomer]").fill("Late")
            phone.tap("Seat them")
            phone.tap("Gus")
            phone.tap("Gus is leaving")
            phone.page.go_back()
            phone.heading("Roll for 3s")
        seats, winners = phone.seats(), [rng.randrange(2) for _ in range(3)]
        here = [name for table in seats for pair in table for name in pair if name != "Ghost"]
        assert len(set(here)) == 11 and ("Late" in here) == (number >= 3) != ("Gus" in here)
        phone.choose(winners)
        roller = rng.choice(here)
        phone.app.get_by_role("button", name=f"+ Bunco for {roller}", exact=True).tap()
        buncos[roller] += 1
        for pairs, side in zip(seats, winners, strict=True):
            wins.update(pairs[side])
            losses.update(pairs[1 - side])
        phone.tap("Next round" if number < 6 else "Finish the night")
        if number == 1:
            first_round = seats, winners
            assert set(seats[1][winners[1]]) < {n for pair in phone.seats()[0] for n in pair}
    phone.heading("Prizes")
    expect(phone.app).to_contain_text("simulated nights")
    assert tab.access_faults() == []

    phone.tap("Standings")
    phone.tap("Round 1")
    seats, winners = first_round
    phone.heading("Correct round 1")
    assert phone.seats() == seats
    phone.choose([1 - winners[0]])
    phone.tap("Save the correction")
    for change, pair in (-1, seats[0][winners[0]]), (1, seats[0][1 - winners[0]]):
        for name in pair:
            wins[name] += change
            losses[name] -= change
    shown = phone.standings()
    assert {"Ana (2)", "<img src=x>"} < set(shown) and len(shown) == 12
    assert shown == {n: [str(count[n]) for count in (wins, losses, buncos)] for n in shown}

    phone.tap("Prizes")
    book = Scorebook.from_json(phone.download("Save a copy"))
    assert {name: card.wins for name, card in book.cards().items()} == {n: wins[n] for n in shown}
    rows = csv.DictReader(phone.download("Save as CSV").splitlines())
    assert {row["name"]: int(row["buncos"]) for row in rows} == {n: buncos[n] for n in shown}
    assert not any("Zo" in request or "Kit" in request for request in tab.requests)


def test_no_tap_is_lost_or_counted_twice(tab, phone):
    phone.start(NAMES[:8])
    seats = phone.seats()
    phone.choose([1])
    phone.page.evaluate("window.hurried = true")
    phone.app.get_by_role("button", name="Bunco for Ben").dblclick()
    expect(phone.app.locator(".chips button")).to_have_count(1)

    # Without Python, a reopened night still shows, and takes the round.
    held = []
    phone.page.route("**/worker.js", lambda route: held.append(route))
    tab.open("book/score.html")
    expect(phone.app.locator("[data-id=won-0-1]")).to_have_attribute("aria-pressed", "true")
    assert phone.seats() == seats
    phone.choose([1, 0])
    phone.app.locator("[data-id=send]").tap()
    expect(phone.app.get_by_role("status")).to_contain_text("Saved.")

    # A second tab finishes the job, and the first follows it.
    other = Phone(phone.page.context.new_page())
    other.page.add_init_script(UNHURRIED)
    other.page.goto(phone.page.url)
    other.heading("Roll for 2s")
    phone.heading("Roll for 2s")
    other.tap("Undo round 1")
    phone.heading("Roll for 1s")
    assert phone.seats() == seats
    expect(phone.app.locator("[aria-pressed=true].names")).to_have_count(2)
    other.tap("Next round")
    other.tap("Standings")
    assert other.standings()["Ben"][2] == "1"
    expect(other.app.locator("a.entry")).to_have_count(1)


def test_whatever_removes_a_result_can_be_taken_back(tab, phone):
    phone.start(["Ana", "Ben", "Zoe", "Di", "Ed", "Flo", "Gus", "Jo"])
    phone.play([0, 1])
    phone.tap("+ Bunco for Zoe")
    phone.play([1, 1])

    # At the bell one player leaves and another arrives, before the host taps Next round.
    leaver = next(name for name in phone.seats()[0][0] if name != "Zoe")
    phone.choose([0, 0])
    phone.tap(f"+ Bunco for {leaver}")
    phone.tap("Seats")
    phone.tap(leaver)
    phone.tap(f"{leaver} is leaving")
    phone.app.locator("[name=latecomer]").fill("Late")
    phone.tap("Seat them")
    phone.page.go_back()
    phone.page.reload()
    phone.tap("Next round")
    seats = phone.seats()
    assert "Late" in str(seats) and leaver not in str(seats)
    phone.tap("Standings")
    cards = phone.standings()
    won, lost, buncos = map(int, cards[leaver])
    assert (won + lost, buncos, cards["Late"]) == (3, 1, ["0", "0", "0"])

    # Two rounds undone come back by Next round alone, with the comings and goings.
    phone.page.go_back()
    phone.tap("Undo round 3")
    phone.tap("Undo round 2")
    phone.page.reload()
    phone.tap("Next round")
    phone.tap("Next round")
    phone.heading("Roll for 4s")
    assert phone.seats() == seats

    # A swap clears a table's result, and says so.
    phone.choose([1, 1])
    phone.tap("Seats")
    for pair in seats[0]:
        phone.tap(pair[0])
    expect(phone.app.locator(".did")).to_contain_text("taps were cleared")
    phone.tap("Take it back")
    expect(phone.app.locator(".names[aria-pressed=true]")).to_have_count(2)

    # A round that was struck out can be put back after more have been played.
    phone.tap("Standings")
    phone.tap("Round 2")
    phone.tap("Strike this round out")
    assert phone.standings()["Zoe"][2] == "0"
    phone.app.locator(".tabs").get_by_text("Round").tap()
    phone.tap("Next round")
    phone.tap("Undo round 4")
    phone.tap("Standings")
    phone.tap("Struck out")
    phone.tap("Put this round back")
    assert phone.standings() == cards

    phone.tap("Correct names or the date")
    phone.app.get_by_label("New name for Zoe").fill("Zoë")
    phone.app.locator("[name=title]").fill("May 5, 2026")
    assert not tab.scrolls_sideways() and tab.access_faults() == []
    phone.tap("Save the corrections")
    assert phone.standings()["Zoë"] == cards["Zoe"]
    phone.tap("Prizes")
    phone.tap("Finish early")
    expect(phone.app).to_contain_text("May 5, 2026 · 9 players, finished after 3 rounds")
    phone.saved_nights()
    phone.tap("Delete")
    phone.page.reload()
    phone.app.get_by_text("1 deleted night").tap()
    phone.tap("Bring back")
    expect(phone.app.locator(".entry :checked")).to_have_count(1)
    tab.open("book/score.html#new")
    names = "Ana Ben Zoë Di Ed Flo Gus Jo Late".replace(" ", "\n")
    expect(phone.app.locator("[name=names]")).to_have_value(names)


def test_what_version_1_stored_opens_and_a_copy_holds_it_all(tab, phone, tmp_path):
    stored = json.loads((VERSION_1_FILES / "host-storage.json").read_bytes())
    playing, finished = (json.loads(stored[f"bunco-host/1/night/{n}"]) for n in NIGHTS_STORED)
    phone.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    phone.page.goto(phone.page.url + "#tally")
    phone.page.reload()
    expect(phone.app.locator(".now")).to_have_text(["2", "1"])
    phone.tap("Menu")
    phone.tap("Continue")
    phone.heading("Roll for 3s")
    expect(phone.app.locator("[data-id=won-0-0]")).to_have_attribute("aria-pressed", "true")
    phone.play([0, 0])
    phone.tap("+ Bunco for Di")

    def ben(*nights, more_wins=0, prizes=0):
        """Ben's row of the season, from the cards that the released page stored."""
        cards = [c for night in nights for c in night["view"]["cards"] if c["name"] == "Ben"]
        wins, buncos = (sum(card[count] for card in cards) for count in ("wins", "buncos"))
        phone.season("Ben", [len(nights), wins + more_wins, buncos, prizes])

    final = [a for a in finished["view"]["awards"] if not a["roll_off_due"]]
    prizes = sum("Ben" in award["winners"] for award in final)
    phone.page.locator(".contents-button").tap()
    phone.page.get_by_role("button", name="Your work", exact=True).tap()
    ben(playing, finished, more_wins=1, prizes=prizes)

    # A version 1 copy from before round 3 adds nothing. One that disagrees is kept, uncounted.
    (tmp_path / "old.json").write_text(playing["book"], encoding="utf-8")
    phone.open_copy(tmp_path / "old.json", "Added 0 nights. 1 was here already")
    other = Scorebook.from_json(playing["book"]).correct(2, buncos=[])
    (tmp_path / "other.json").write_text(other.to_json(), encoding="utf-8")
    phone.open_copy(tmp_path / "other.json", "differs from yours in round 2")
    ben(playing, finished, more_wins=1, prizes=prizes)
    phone.app.locator(".entry", has_text="finished").get_by_role("checkbox").tap()
    ben(playing, more_wins=1)
    assert not tab.scrolls_sideways() and tab.access_faults() == []

    (tmp_path / "all.json").write_text(phone.download("Save a copy"), encoding="utf-8")
    phone.page.on("dialog", lambda dialog: dialog.accept())
    phone.tap("Clear this device")
    phone.page.wait_for_function(NO_COPIES)
    phone.page.reload()
    assert not any("bunco-host" in key for key in phone.page.evaluate("Object.keys(localStorage)"))

    # On an empty device, an early copy is brought up to date by the whole one.
    phone.open_copy(tmp_path / "old.json", "Added 1 night")
    phone.open_copy(tmp_path / "all.json", "had more in the copy")
    expect(phone.app.locator(".entry")).to_have_count(3)
    ben(playing, more_wins=1)
    phone.open_copy(tmp_path / "all.json", "Added 0 nights. 3 were here already")
    phone.tap("Menu")
    phone.tap("Continue")
    expect(phone.app.locator(".chips button")).to_have_text("Bunco: Di ×")
    tab.open("book/score.html#new")
    expect(phone.app.locator("[name=names]")).to_have_value("Ana\nBen\nZoë\nDi\nEd\nFlo\nGus")


NIGHTS_STORED = "1h0j2ed", "go12w4"
NO_COPIES = """() => {
    indexedDB.open("bunco-host").onsuccess = ({ target }) => {
        const asking = target.result.transaction("copies").objectStore("copies").count();
        asking.onsuccess = () => (window.emptied = asking.result === 0);
    };
    return window.emptied;
}"""


def test_taps_outlive_a_browser_that_never_wrote_them_down(tab, phone):
    phone.tap("Us and Them")
    for mark in "+2", "+1", "Mini":
        phone.tap(mark, within="Them")
    phone.page.wait_for_function(COPIED)
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    expect(phone.app.locator(".now")).to_have_text(["0", "8"])


COPIED = """() => {
    indexedDB.open("bunco-host").onsuccess = ({ target }) => {
        const asking = target.result.transaction("copies").objectStore("copies").get("tally");
        asking.onsuccess = () => (window.copied = JSON.parse(asking.result).marks.length === 3);
    };
    return window.copied;
}"""


def test_one_visit_is_enough_for_a_night_with_no_signal(new_tab):
    with serve() as root:
        tab = new_tab(root, viewport=PHONE, has_touch=True, service_workers="allow")
        tab.page.add_init_script(UNHURRIED + WAKE_LOCK)
        phone = Phone(tab.open("book/score.html"))
        expect(phone.app.get_by_role("status")).to_contain_text("no signal", timeout=PATIENCE)
        cdp = tab.page.context.new_cdp_session(tab.page)
        manifest = cdp.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == tab.page.url
        assert tab.page.request.get(manifest["icons"][0]["url"]).ok
    tab.page.reload()
    phone.start(NAMES[:4])
    phone.heading("Roll for 1s")
    tab.page.reload()
    phone.choose([0])
    tab.page.wait_for_function("awake === 1")
    for number in range(1, 7):
        phone.heading(f"Roll for {number}s")
        phone.choose([0])
        phone.app.locator("[data-id=send]").tap()
    expect(phone.app).to_contain_text("simulated nights")
    phone.tap("Menu")
    tab.page.wait_for_function("awake === 0")


def test_us_and_them(tab, phone):
    phone.tap("Us and Them")
    for side, mark in ("Us", "+2"), ("Them", "Bunco"), ("Them", "Won the round"), ("Us", "Mini"):
        phone.tap(mark, within=side)
    phone.heading("Roll for 2s")
    assert phone.standings() == {"Us": ["0", "7"], "Them": ["1", "21"]}
    for _ in range(3):
        phone.tap("Undo")
    phone.page.reload()
    phone.tap("Redo")
    expect(phone.app.locator(".now")).to_have_text(["2", "21"])
    phone.app.locator("summary").tap()
    phone.tap("Add a player")
    expect(phone.app.locator(".now")).to_have_count(3)
    assert not tab.scrolls_sideways() and tab.access_faults() == []
    for side in ["Us", "Them"] * 3:
        phone.tap("Won the round", within=side)
    phone.heading("Winner: Them")
    phone.tap("New game")
    phone.heading("Roll for 1s")
    phone.tap("Undo")
    expect(phone.app).to_contain_text("After 6 rounds, on points")
    phone.tap("Play another set")
    expect(phone.app).to_contain_text("Round 7 of 12")


def test_paper_cards_a_pot_and_a_season(tab, phone, tmp_path):
    phone.start(NAMES[:4], how="Enter final totals")
    for place, (won, buncos) in enumerate([("9", "2"), ("4", "2"), ("2", ""), ("2", "1")]):
        phone.app.locator(f"[name=wins-{place}]").fill(won)
        phone.app.locator(f"[name=buncos-{place}]").fill(buncos)
    phone.tap("Work out the prizes")
    expect(phone.app.get_by_role("status")).to_contain_text("the night has 6 rounds")
    phone.app.locator("[name=wins-0]").fill("4")
    phone.tap("Work out the prizes")
    expect(phone.app).to_contain_text("Who rolled the latest Bunco?")
    phone.tap("Ben", within="Most Buncos")
    phone.tap("Share it", within="Most wins")
    phone.app.get_by_text("Split a pot").tap()
    phone.app.locator("[name=pot]").fill("10")
    phone.tap("Apply")
    paid = phone.app.locator(".award .line").all_inner_texts()
    assert [line.split() for line in paid] == [["Ben", "$3.34"], ["Ana", "$1.67"], ["Ben", "$1.66"]]

    # A forgotten player joins, and her card at first makes too many winners.
    phone.tap("Totals")
    phone.app.locator("[name=latecomer]").fill("Ed")
    phone.tap("Add them")
    phone.app.locator("[name=wins-4]").fill("6")
    for place in 2, 3:
        phone.app.locator(f"[name=wins-{place}]").fill("6")
        phone.app.locator(f"[name=losses-{place}]").fill("0")
    phone.tap("Work out the prizes")
    expect(phone.app.locator(".doubt")).to_contain_text("26 wins, but 6 rounds at 2 tables")
    phone.tap("Take it back")
    expect(phone.app.locator(".award .line")).to_have_count(3)

    phone.saved_nights()
    (tmp_path / "cut.json").write_bytes(FIXTURE.read_bytes()[:-40])
    for file, reply in [
        (tmp_path / "cut.json", "cut short. Nothing here has changed"),
        (FIXTURE, "Added 2 nights"),
        (FIXTURE, "2 were here already"),
    ]:
        phone.open_copy(file, reply)
    expect(phone.app.locator(".entry")).to_have_count(3)
    expect(phone.app).to_contain_text("By luck alone")
    assert phone.standings()["Ana"][:2] == ["3", "8\n3 to 11"]
    assert not tab.scrolls_sideways() and tab.access_faults() == []


def test_a_club_is_entered_once(tab):
    plan = tab.explorer("plan")
    plan.warm().set({"players": 7, "rotation": "circuit", "prize_wins": "split"})
    tab.page.get_by_role("link", name="Print the cards").first.click()
    form = tab.page.locator("[data-explorer=printables]")
    expect(form.locator("[name=rotation]")).to_have_value("circuit")
    form.locator("[name=names]").fill("Name\nAna\nBen\nCy\nDi\nEd")
    expect(form.locator("output")).to_contain_text("5 names: Ana; Ben")
    expect(form.locator("output")).to_contain_text("7 players")
    expect(form.locator("output")).to_contain_text("For most wins: sharing the prize")
    assert "Ana" not in tab.page.url

    # Back shows the club as it is now, and the next change alters one setting alone.
    form.locator("[name=rotation]").select_option("stay")
    form.locator("[name=prize_wins]").select_option("points", force=True)
    tab.page.go_back()
    expect(plan.input("rotation")).to_have_value("stay")
    plan.set({"bell": "throw"})
    club = json.loads(tab.page.evaluate("localStorage['bunco-host/1/club']"))["settings"]
    assert [club[name] for name in ("rotation", "prize_wins", "bell")] == [
        "stay",
        "points",
        "throw",
    ]
    plan.set({"rotation": "circuit"})

    # Somebody else's plan is only looked at, until the host goes on from it.
    tab.explorer("plan", sets=2)
    expect(plan.input("rotation")).to_have_value("ladder")
    tab.open("book/score.html#new")
    expect(tab.page.locator("[name=rotation]")).to_have_value("circuit")
    tab.explorer("plan", sets=2)
    expect(plan.input("sets")).to_have_value("2")
    tab.page.get_by_role("link", name="keep score on your phone").first.click()
    phone = Phone(tab.page)
    phone.tap("Start a night")
    expect(phone.app.locator("[name=sets]")).to_have_value("2")
    phone.tap("Draw the seats")
    expect(phone.app.locator(".table")).to_have_count(2)
    expect(phone.app.locator(".names .ghost")).to_have_count(3)
