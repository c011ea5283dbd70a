"""A reader's hands in the editor: a chapter's cell, or the playground."""

import nbformat
from playwright.sync_api import expect

from tests.browser.driving import PATIENCE
from tools.site import ROOT

HIDDEN = {"hide-input", "remove-input", "remove-cell"}


def visible_cells(path):
    """The code cells of a page's notebook that a reader can see and edit."""
    notebook = nbformat.read((ROOT / path).with_suffix(".ipynb"), as_version=4)
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    return [cell for cell in code if not HIDDEN & set(cell.metadata.get("tags", []))]


class Bench:
    def __init__(self, root):
        self.root = root
        self.editor = root.locator(".cm-content")
        self.status = root.locator(".buttons + [role=status]")
        self.results = root.locator(".results")

    @classmethod
    def of_cell(cls, page, cell_id):
        return cls(page.locator(f"#code-{cell_id}"))

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def edit(self):
        self.button("Edit").click()
        expect(self.editor).to_be_focused()
        return self

    def type(self, code):
        self.editor.press("ControlOrMeta+a")
        self.editor.press("Delete")
        self.root.page.keyboard.insert_text(code)

    def code(self):
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def start(self, code=None):
        if code is not None:
            self.type(code)
        self.editor.press("Shift+Enter")

    def run(self, code=None):
        """What the code shows, with each table or picture as its plain text."""
        self.start(code)
        expect(self.button("Run")).to_be_enabled(timeout=PATIENCE)
        return "".join(
            self.results.locator("> *").evaluate_all(
                "(parts) => parts.map((part) => part.dataset.text ?? part.textContent)"
            )
        )
