"""What the page shows of a reader's code: printed text, values and errors."""

import io
import pprint
import sys
import traceback
from collections.abc import Callable

from bunco.course.exercises.inspecting import notation

Send = Callable[[str, object], None]

# Enough for any table of results, and little enough that an endless loop cannot choke the page.
MOST_TEXT = 50_000
MOST_HTML = 2_000_000
# The file name of a piece of the page's code is its title, this mark, and any cell's id.
MARK = " §"
NO_SUCH_MODULE = "This page has Python's standard library, numpy, sympy and bunco."


class Screen(io.TextIOBase):
    """Sends each thing to the page at once, so that it shows even if the code never ends."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._text_left, self._html_left = MOST_TEXT, MOST_HTML

    def write(self, text: str) -> int:
        """Show text, until there has been too much."""
        if text and self._text_left >= 0:
            cut = text[: self._text_left]
            self._send("text", cut if cut == text else f"{cut}\n[The rest is not shown.]\n")
            self._text_left -= len(text)
        return len(text)

    def display(self, *values: object) -> None:
        """Show values as a notebook would."""
        for value in values:
            html = _html(value)
            # The extra cost keeps a loop of tiny tables in bounds too.
            self._html_left -= len(html) + 10_000 if html else 0
            if html and self._html_left >= 0:
                self._send("html", {"html": html, "text": repr(value)[:MOST_TEXT]})
            elif type(value) in (list, tuple, dict, set):
                self.write(pprint.pformat(value, width=79, sort_dicts=False) + "\n")
            else:
                self.write(f"{value!r}\n")


def _html(value: object) -> str:
    if isinstance(value, type):
        return ""
    if hasattr(value, "_repr_html_"):
        from bunco.pictures import inline

        return inline(value._repr_html_() or "")
    sympy = sys.modules.get("sympy")
    if sympy and isinstance(value, sympy.Expr | sympy.MatrixBase | sympy.Rel):
        return f'<math displaystyle="true">{sympy.mathml(value, printer="presentation")}</math>'
    return ""


def explained(error: BaseException) -> str:
    """An error in a few lines: where in the reader's code it arose, and what it was."""
    report = traceback.TracebackException.from_exception(error)
    frames = [(f.filename, f.lineno, f.line) for f in report.stack if MARK in f.filename]
    # A syntax error's own indented lines would repeat the place.
    what = "".join(line for line in report.format_exception_only() if not line.startswith(" "))
    if isinstance(error, SyntaxError) and error.text:
        frames.append((error.filename or "", error.lineno, error.text.strip()))
    where = [
        f"{name.partition(MARK)[0]}, line {number}: {line}"
        for name, number, line in list(dict.fromkeys(frames))[-3:]
    ]
    help = NO_SUCH_MODULE if isinstance(error, ModuleNotFoundError) else notation(error)
    return "\n".join([*where, what.strip()[:1000], help]).rstrip()
