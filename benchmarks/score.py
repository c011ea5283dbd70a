"""How soon the score-keeper shows a tap, through a whole night of twelve players in Chromium."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.tables import table, verdict

TARGET_MS = 100

# Milliseconds from a click until the frame after the screen is redrawn, and after it is free again.
TIME_A_TAP = """async (button) => {
    const screen = button.closest(".screen");
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now();
    button.click();
    await painted();
    const shown = performance.now() - start;
    while (screen.disabled) await painted();
    return [shown, performance.now() - start];
}"""


def report(browser: Browser, site: str) -> str:
    """A Markdown table with a row for each kind of tap."""
    taps, seats = [], []
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.goto(site + "book/score.html#new")
    page.fill("[name=names]", "\n".join(f"Player {n}" for n in range(12)))
    page.get_by_role("button", name="Draw the seats").click()
    page.wait_for_selector("#score[data-state=ready] .names", timeout=300_000)
    for number in range(23):  # The last round leads to the prizes.
        for tap in [*(f"won-{place}-{number % 2}" for place in range(3)), "buncos-Player 1"]:
            taps.append(page.locator(f'[data-id="{tap}"]').evaluate(TIME_A_TAP)[0])
        shown, seated = page.locator("[data-id=send]").evaluate(TIME_A_TAP)
        taps.append(shown)
        seats.append(seated)
    rows = []
    for name, times in {"A tap shows": taps, "The next seats show": seats}.items():
        cells = (f"{time:.0f} ms" for time in (median(times), max(times), TARGET_MS))
        rows.append([name, *cells, verdict(median(times) < TARGET_MS)])
    return table(["Score-keeper", "Median", "Slowest", "Target", "Verdict"], rows)
