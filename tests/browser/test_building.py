"""Building the site: with and without its addresses or npm, and what the build adds to pages."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from PIL import Image

from book._ext.booksite import downloads, notebooks
from tools.site import ROOT, SITE, anchors, pages, parsed


def build(folder, address, site="", text="Some opening words, with $x^2$."):
    """Build a book of one short notebook with the real configuration."""
    config = (ROOT / "_config.yml").read_text(encoding="utf-8")
    for relative in ("book/_", "bunco/course/explorers"):
        config = config.replace(relative, f"{ROOT}/{relative}")
    (folder / "_config.yml").write_text(re.sub(r"(?m)^  url: .*", '  url: ""', config))
    (folder / "_toc.yml").write_text("format: jb-book\nroot: notebooks/only\n")
    (folder / "notebooks").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(f"# Only\n\n{text}")])
    nbformat.write(notebook, folder / "notebooks" / "only.ipynb")
    command = [Path(sys.executable).with_name("jupyter-book"), "build", "-W", "-n", folder]
    environment = os.environ | {"BOOK_REPOSITORY": address, "BOOK_ADDRESS": site}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


BINDER = "https://mybinder.org/v2/gh/ada/dice/main?urlpath=lab/tree/notebooks/only.ipynb"
COLAB = "https://colab.research.google.com/github/ada/dice/blob/colab/notebooks/only.ipynb"
GITHUB = "https://github.com/ada/dice"


@pytest.mark.parametrize(
    ("repository", "given", "links", "site"),
    [
        ("", "", [], None),
        (f"{GITHUB}.git", "", [BINDER, COLAB, GITHUB], "https://ada.github.io/dice/"),
        ("", "https://example.org/a", [], "https://example.org/a/"),
    ],
)
def test_what_needs_an_address_appears_only_when_it_is_known(
    tmp_path, repository, given, links, site
):
    done = build(tmp_path, repository, given)
    assert done.returncode == 0, done.stderr
    path = tmp_path / "_build" / "html" / "notebooks" / "only.html"
    page = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
    assert [link["href"] for link in page.select("a[href*=github], a[href*=binder]")] == links

    download = (path.parent / page.select_one("a[download]")["href"]).read_text(encoding="utf-8")
    [wheel] = path.parents[1].glob("wheel/*.whl")
    assert f"{site or ' '}wheel/{wheel.name}" in download
    picture = page.select_one("[property='og:image']")["content"]
    assert picture == f"{site or '../'}previews/notebooks-only.png"
    sitemaps = [file.read_text() for file in path.parents[1].glob("sitemap.xml")]
    listed = re.findall("<loc>(.*?)</loc>", "".join(sitemaps))
    assert listed == ([f"{site}notebooks/only.html"] if site else [])


def test_a_formula_that_cannot_be_typeset_fails_the_build(tmp_path):
    done = build(tmp_path, "", text=r"$1 \nonsense 2$")
    assert done.returncode != 0 and "cannot typeset" in done.stderr


@pytest.mark.parametrize("path", pages())
def test_a_page_has_a_preview_and_formulas_that_a_screen_reader_can_read(path):
    page = parsed(path)
    description = page.select_one("meta[name=description]")["content"]
    assert 40 < len(description) <= 201 and not re.search(r"[\\<]", description)
    picture = page.select_one("[property='og:image']")["content"].rpartition("/")[2]
    assert Image.open(SITE / "previews" / picture).size == (1200, 630)
    for formula in page.select(".math"):
        assert formula.select("mjx-math[aria-hidden=true] + mjx-assistive-mml > math")


@pytest.mark.parametrize("source", sorted(SITE.glob("_sources/*/*.ipynb")), ids=lambda p: p.stem)
def test_a_download_has_no_dead_link(source):
    name = f"{source.parent.name}/{source.stem}"

    def links(notebook):
        prose = ("".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "markdown")
        page = BeautifulSoup(MarkdownIt().render("\n\n".join(prose)), "html.parser")
        return [tag.get("href") or tag["src"] for tag in page.select("[href], [src]")]

    nbformat.validate(json.loads(source.read_bytes()))
    original = json.loads((ROOT / f"{name}.ipynb").read_bytes())
    outside = [link for link in links(original) if link.startswith("http")]
    assert links(notebooks.portable(original, name, "", {})) == outside
    site = "https://example.org/a/"
    found = links(notebooks.portable(original, name, "", {"site": site}))
    assert len(found) == len(links(original))
    for link in set(found) - set(outside):
        path, _, anchor = link.removeprefix(site).partition("#")
        path = path.partition("?")[0]
        assert (SITE / path).is_file() and (not anchor or anchor in anchors(path)), link


def test_a_misspelt_address_stops_the_build(tmp_path):
    done = build(tmp_path, "github.com/ada")
    assert done.returncode != 0
    assert done.stderr.count("\n") == 1 and "'github.com/ada'" in done.stderr


def test_without_npm_one_line_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(downloads, "CACHE", tmp_path)
    with pytest.raises(SystemExit, match=r"^[^\n]*install Node\.js[^\n]*$"):
        downloads.node_modules()
    assert list(tmp_path.iterdir()) == []
