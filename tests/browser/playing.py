"""A reader at a game's board."""

import json

from tests.browser.driving import PHONE, WORK

PAGES = {"pig": "notebooks/17-pig.html", "farkle": "notebooks/18-farkle.html"}
TOUCH = {"viewport": PHONE, "has_touch": True}


class LiveGame:
    def __init__(self, tab, name, saved=None):
        self.page, self.key = tab.open(PAGES[name]), f"{WORK}1/games/{name}"
        self.form = self.page.locator("form.game")
        self.news, self.dice = self.form.locator(".game-news"), self.form.locator("button.game-die")
        self.go, self.stop = self.form.locator(".game-go"), self.form.locator(".game-stop")
        self.new, self.problem = (
            self.form.get_by_text("New game", exact=True),
            self.form.locator(".game-problem"),
        )
        if saved:
            self.page.evaluate(
                "([k, v]) => localStorage.setItem(k, v)", [self.key, json.dumps(saved)]
            )
            self.page.reload()
        self.warm()

    def warm(self):
        self.form.scroll_into_view_if_needed()
        self.wait()

    def wait(self):
        self.page.wait_for_selector("form.game:is([data-state=ready], [data-state=failed])")
        assert self.form.get_attribute("data-state") == "ready"

    def choose(self, **settings):
        self.form.locator(".game-settings").evaluate("fold => fold.open = true")
        for name, value in settings.items():
            self.form.locator(f"[name={name}]").select_option(str(value))
            self.wait()

    def saved(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", self.key))

    def board(self):
        return self.form.locator("[data-part]").evaluate_all(
            "all => all.map(p => p.innerHTML + p.className)"
        )

    def next_key(self):
        """What a timid player presses: a die to keep, or else the bank as soon as it is allowed."""
        for key in (self.stop, self.go):
            if key.get_attribute("data-action"):
                return key
        return self.form.locator("[data-action^=pick]").first

    def is_over(self):
        return self.form.locator(".lead").count() > 0
