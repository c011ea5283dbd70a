"""A file's bytes as text."""

import codecs
from collections.abc import Iterable

from bunco._util.checks import shown
from bunco.spreadsheet.rows import quoted
from bunco.spreadsheet.workbook import is_workbook

# Offered every code page, chardet garbles many short lists of Western names.
_UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ASSUMED = "cp1252"
_NOT_TEXT = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")  # The last begins an .xls or a .doc.


def decode(content: bytes, encoding: str | None = None) -> str:
    """The text of a file in Unicode, or else in `encoding`, or else in Windows-1252.

    Unicode wins so that one `encoding` can be given for several files, such as a key and answers.
    """
    content = content.removeprefix(codecs.BOM_UTF8)
    found = _detected(content)
    try:
        "".encode("utf-8" if encoding is None else encoding)
        if encoding and found not in _UNICODE:
            text = content.decode(encoding)
        else:
            text = content.decode(found or "utf-8", errors="replace")
    except LookupError:
        raise ValueError(
            f"There is no encoding called {shown(encoding)}. Try one such as cp1251 or shift_jis."
        ) from None
    except UnicodeError:
        raise ValueError(f"This is not {encoding} text. Name another encoding.") from None
    if "\0" in text or content.startswith(_NOT_TEXT):
        raise ValueError("This is not plain text or an .xlsx workbook. Save it as CSV or .xlsx.")
    return text


def encoding_notice(content: bytes, encoding: str | None, names: Iterable[str]) -> list[str]:
    """A notice, if one of the `names` read from this text depends on an assumed encoding."""
    example = next((name for name in names if not name.isascii()), None)
    if encoding or example is None or is_workbook(content) or _detected(content) != _ASSUMED:
        return []
    return [
        f"This is not Unicode, so Windows-1252 (Western European) was assumed, which gives "
        f"{quoted(example)}. If that is wrong, name the file’s encoding, such as cp1251 for "
        "Cyrillic (in a command, --encoding cp1251)."
    ]


def _detected(content: bytes) -> str | None:
    import chardet  # A page downloads it only once it has a file to read.

    return chardet.detect(
        content,
        include_encodings=[*_UNICODE, _ASSUMED],
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]
