"""Pig and Farkle beside plain value iteration; standard Farkle; and a move in the page."""

from functools import partial
from statistics import median

from benchmarks.measure import in_fresh_process
from benchmarks.rows import Row
from benchmarks.tables import table, verdict
from tests.games import oracle

PEER = "value iteration in plain Python"
ACCURACY = 1e-11
MOST_MEGABYTES = 300
MOVE_MS = 100

# Plays a timid game with the coach on. Gives the milliseconds from each tap to its answer's frame.
TIME_A_GAME = """async (form) => {
    const answered = () => new Promise((done) => {
        new MutationObserver((_, watcher) => {
            if (form.dataset.state === "working") return;
            watcher.disconnect();
            requestAnimationFrame(done);
        }).observe(form, { attributeFilter: ["data-state"] });
    });
    form.elements.pace.value = "0";
    form.elements.coach.click();
    await answered();
    const keys = ["[data-action=bank]", ".game-go:not([aria-disabled])", "[aria-pressed]"];
    const times = [];
    while (!form.querySelector(".lead")) {
        // The page ignores a throw that comes as quickly as a double tap.
        await new Promise((done) => setTimeout(done, 450));
        const start = performance.now();
        keys.map((key) => form.querySelector(key)).find(Boolean).click();
        await answered();
        times.push(performance.now() - start);
    }
    return times;
}"""


def pig():
    from bunco.games import Pig

    return Pig().wins


def plain_pig():
    return lambda: oracle.pig(100, settled=ACCURACY / 10)[0][0][0][0]


def farkle(goal=1000):
    from bunco.games import Farkle

    return Farkle(goal=goal).wins


def plain_farkle():
    from bunco.games import Farkle

    return lambda: oracle.farkle(Farkle(goal=1000), settled=ACCURACY / 10)[0][0][0][6]


def agree(ours, theirs):
    return abs(ours - theirs) < ACCURACY


ROWS = [
    Row("Pig to 100, solved", PEER, 50, pig, plain_pig, agree),
    Row("Farkle to 1,000, solved", PEER, 50, farkle, plain_farkle, agree),
]


def moves(browser, site, chapter):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site}notebooks/{chapter}.html")
        page.locator("form.game").scroll_into_view_if_needed()
        page.wait_for_selector("form.game[data-state=ready]", timeout=300_000)
        return page.locator("form.game").evaluate(TIME_A_GAME)


def report(browser, site):
    standard = in_fresh_process(partial(farkle, 10_000))
    cost = f"{standard.cpu:.1f} s of CPU, {standard.megabytes:.0f} MB"
    met = verdict(standard.megabytes < MOST_MEGABYTES)
    rows = [("Farkle to 10,000, solved", cost, f"{MOST_MEGABYTES} MB", met)]
    for name, chapter in (("Pig", "17-pig"), ("Farkle", "18-farkle")):
        times = moves(browser, site, chapter)
        took = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms, of {len(times)}"
        met = verdict(median(times) < MOVE_MS)
        rows.append((f"A move of {name} in the page", took, f"{MOVE_MS} ms", met))
    return table(["Work", "Measured", "Target", "Verdict"], rows)
