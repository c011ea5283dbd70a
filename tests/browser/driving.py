"""A reader's hands and eyes: a tab that notes every fault, and the explorer on its page."""

from functools import cache
from urllib.parse import urlencode

from playwright.sync_api import expect

from book._ext.booksite.downloads import node_modules
from bunco.course import explorers
from bunco.course.explorers.kit import Choice, Counter, Text, Toggle
from tools.site import SITE, SUB_PATH, Handler, explorer_pages

# Milliseconds. Long enough for a busy machine: these tests judge what happens, never how soon.
PATIENCE = 300_000
expect.set_options(timeout=PATIENCE // 5)

STATIC = next((folder.name for folder in SITE.glob("_static-*")), "")
WORK = f"bunco-work@{SUB_PATH}#"  # The start of each key of saved work.
LAPTOP = {"width": 1280, "height": 720}  # Also the size of a projector.
PHONE = {"width": 390, "height": 844}

PASTE = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""


@cache
def axe_source():
    return (node_modules() / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def losing(part):
    """A server's handler that cannot find the files whose paths hold this text."""

    class Losing(Handler):
        def translate_path(self, path):
            return "" if part in path else super().translate_path(path)

    return Losing


def holding(part, released):
    """A server's handler that holds back the files whose paths hold this text, until an event."""

    class Holding(Handler):
        def do_GET(self):
            if part in self.path:
                released.wait()
            super().do_GET()

    return Holding


def stored(page):
    """For each cache, the addresses in it."""
    return page.evaluate(
        """async () => Promise.all((await caches.keys()).map(async (name) =>
            (await (await caches.open(name)).keys()).map(({ url }) => url)))"""
    )


class Tab:
    def __init__(self, page, root):
        self.page, self.root = page, root
        self._earlier_pages = [each for each in page.context.pages if each != page]
        self.faults, self.requests = [], []
        self.excused = False  # For a test that causes faults, news of which may arrive late.
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.context.on("request", self._requested)
        page.context.on("response", self._answered)

    def _requested(self, request):
        self.requests.append(request.url)
        if not request.url.startswith((self.root, "data:", "blob:")):
            self.faults.append(f"outside request: {request.url}")

    def _answered(self, response):
        if response.status >= 400:
            self.faults.append(response.url)

    def close(self):
        """Close this page and any opened since, and leave the profile to the next test."""
        profile = self.page.context
        for page in profile.pages:
            if page not in self._earlier_pages:
                page.close()
        profile.remove_listener("request", self._requested)
        profile.remove_listener("response", self._answered)

    def open(self, path):
        self.page.goto(self.root + path)
        return self.page

    def hold_python_back(self):
        """Spare the time of starting Python in a test that only reads the page."""
        self.page.add_init_script(
            """window.IntersectionObserver = class extends IntersectionObserver {
                observe(part) { if (!part.matches("form")) super.observe(part) }
            }"""
        )

    def explorer(self, name, **link):
        """Open an explorer's page, perhaps by a link that holds settings."""
        query = urlencode({f"{name}.{control}": value for control, value in link.items()})
        self.open(explorer_pages()[name] + (f"?{query}" if query else ""))
        return LiveExplorer(self.page, name)

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def access_faults(self, selector="html"):
        """The serious and critical faults that axe-core finds."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe_source())
        found = self.page.evaluate(
            """async (selector) => {
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
                const slight = axe._audit.rules.filter((r) => /minor|moderate/.test(r.impact));
                const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
                return (await axe.run(selector, { rules, resultTypes: ["violations"] })).violations;
            }""",
            selector,
        )
        return [
            f"{fault['id']}: {node['html'][:200]}"
            for fault in found
            for node in fault["nodes"]
            if node["impact"] in ("serious", "critical")
        ]


class LiveExplorer:
    def __init__(self, page, name):
        self.page, self.explorer = page, explorers.find(name)
        self.form = page.locator(f"form[data-explorer={name}]").first
        self.output = self.form.locator("output")
        self.status = self.form.locator(".explorer-status")

    def input(self, name):
        return self.form.locator(f"[name={name}]")

    def wait(self, state="ready"):
        """Wait for a state, but not in vain once loading has failed."""
        self.page.wait_for_function(
            "([form, state]) => [state, 'failed'].includes(form.dataset.state)",
            arg=[self.form.element_handle(), state],
        )
        assert self.form.get_attribute("data-state") == state

    def warm(self):
        self.form.scroll_into_view_if_needed()
        self.wait()
        return self

    def reset(self):
        self.form.locator("[type=reset]").click()

    def set(self, settings):
        """Move controls from their defaults. A counter goes up by one."""
        # A counter's button may reset other controls, so those buttons are pressed first.
        for control in sorted(self.explorer.controls, key=lambda c: not getattr(c, "resets", ())):
            value = settings.get(control.name, control.default)
            if value == control.default:
                continue
            if getattr(control, "most", None):
                self.wait()  # Its ceiling comes with the answer to the move before.
            match control:
                case Counter():
                    self.form.locator(f"[data-counts={control.name}]").first.click()
                case Toggle():
                    self.input(control.name).set_checked(value)
                case Choice():
                    self.input(control.name).select_option(str(value))
                case Text():
                    # Playwright types line by line, which takes minutes for a long paste.
                    self.input(control.name).evaluate(PASTE, value)
                case _:
                    self.input(control.name).fill(str(value))

    def record(self):
        """From now on, keep the answers shown since the latest move of a control."""
        self.output.evaluate(
            """(output) => {
                window.shown = [];
                new MutationObserver(() => shown.push(output.innerHTML))
                    .observe(output, { childList: true });
                for (const move of ["input", "reset", "click"]) {
                    output.form.addEventListener(move, () => (shown = []));
                }
            }"""
        )

    def shown(self):
        """The recorded answers, once there is at least one."""
        return self.page.wait_for_function("shown.length && shown").json_value()

    def as_shown(self, html):
        """HTML as the browser would write it back, to compare with what the page holds."""
        return self.page.evaluate(
            "(html) => Object.assign(document.createElement('div'), { innerHTML: html }).innerHTML",
            html,
        )

    def shows(self, settings):
        """Whether the page holds CPython's final answer for the settings."""
        return self.output.inner_html() == self.as_shown(self.explorer.answer(settings))
