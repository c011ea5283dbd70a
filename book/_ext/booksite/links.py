"""The links in a page's Markdown."""

import posixpath
import re
from collections.abc import Collection

# Code, which is left alone, or a link to somewhere in the book.
LINK = re.compile(
    r"(?P<code>```.*?```|`[^`\n]*`|(?<!\\)\$[^$]*\$)"
    r"|\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*)\]\((?!\w+:)(?P<to>[^\s()]+)\)"
    r'|<a [^>]*?href="(?!\w+:)(?P<href>[^"]*)"[^>]*>(?P<inside>.*?)</a>',
    re.DOTALL,
)
_TO_A_PAGE = re.compile(r"(.+)\.(?:ipynb|md|html)(?:\?[^#]*)?(?:#(.*))?")


def unlinked(markdown: str, page: str, pages: Collection[str]) -> str:
    """A page's text, with plain words for each link to something that is not among the `pages`."""

    def replace(link: re.Match[str]) -> str:
        if link["code"] or not _is_dropped(link["to"] or link["href"], page, pages):
            return link[0]
        return link["words"] or link["inside"] or ""

    return LINK.sub(replace, markdown)


def _is_dropped(address: str, page: str, pages: Collection[str]) -> bool:
    if not (found := _TO_A_PAGE.fullmatch(address)):
        return False
    target = posixpath.normpath(posixpath.join(posixpath.dirname(page), found[1]))
    # A lesson plan and a deck go with their chapter.
    target = re.sub("^slides/", "notebooks/", target)
    if target == "book/lessons" and (lesson := re.match(r"lesson-(\d+)", found[2] or "")):
        start = f"notebooks/{int(lesson[1]):02}-"
        return target not in pages or not any(name.startswith(start) for name in pages)
    return target.startswith(("book/", "notebooks/")) and target not in pages
