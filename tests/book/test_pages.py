"""What every notebook, and every chapter, must have."""

import re

import pytest

from book._ext.booksite.links import unlinked
from bunco.course import explorers
from tests.book import pages

every_notebook = pytest.mark.parametrize("page", pages.NOTEBOOKS, ids=pages.stem)
every_chapter = pytest.mark.parametrize("page", pages.CHAPTERS, ids=pages.stem)


@every_notebook
def test_jupyterlab_shows_no_raw_directive(page):
    assert not re.findall(r"```\{|:::|\{\w+\}`|^\(\S+\)=$", pages.markdown(page), flags=re.M)


@every_notebook
def test_a_quoted_formula_keeps_to_one_line(page):
    # Otherwise JupyterLab sets each line's > as part of the formula.
    quoted = re.findall(r"^>.*", pages.markdown(page), flags=re.M)
    assert not [line for line in quoted if line.count("$$") % 2]


@every_notebook
def test_stored_outputs_are_clean(page):
    assert all(cell.execution_count for cell in pages.cells(page) if cell.cell_type == "code")
    for output in pages.outputs(page):
        assert output.output_type != "error" and output.get("name") != "stderr"
        # A stored widget shows as "model not found" until its cell is run.
        assert not any("widget" in kind for kind in output.get("data", {}))


@pytest.mark.parametrize("page", pages.NOTEBOOKS[1:], ids=pages.stem)
def test_figures_have_captions_and_descriptions(page):
    assert not any("image/png" in output.get("data", {}) for output in pages.outputs(page))
    captions = pages.shown(page, r"<figcaption>(.*?)</figcaption>")
    for caption, alt in zip(captions, pages.shown(page, pages.DESCRIPTION), strict=True):
        assert len(caption.split()) >= 5 and len(alt.split()) >= 8 and alt != caption


@every_chapter
def test_a_chapter_has_pictures_an_explorer_and_a_quick_check(page):
    assert len(pages.shown(page, r"<figcaption>")) >= 4
    assert pages.shown(page, r'data-explorer="(\w+)"')
    assert "**Quick check" in pages.markdown(page)


@every_chapter
def test_exercises_are_numbered_and_have_hints_and_solutions(page):
    _, *parts = re.split(r"^### Exercise (\d+\.\d+)", pages.markdown(page), flags=re.M)
    labels, exercises = parts[::2], parts[1::2]
    assert len(labels) >= 6
    assert labels == [f"{int(page.stem[:2])}.{n + 1}" for n in range(len(labels))]
    for exercise in exercises:
        assert "<summary>Hint</summary>" in exercise and "<summary>Solution</summary>" in exercise


@every_chapter
def test_answers_are_hidden_from_the_reader(page):
    for cell in pages.cells(page):
        if cell.cell_type == "code" and re.search(r"\bCheck\(", cell.source):
            assert "remove-input" in cell.metadata.tags and cell.metadata.jupyter.source_hidden
            # JupyterLab shows a hidden cell's first line, so that must hold no working.
            assert re.match(r"Check\($|# |from |import ", cell.source.splitlines()[0]), cell.source


@every_chapter
def test_a_chapter_names_its_topic_and_ends_its_text_with_a_summary(page):
    assert re.match(r"# \d+\. .+\n\n\*Topic: .{10,55}\*\n", pages.markdown(page))
    headings = re.findall(r"^## (.+)", pages.markdown(page), flags=re.M)
    assert headings[headings.index("Exercises") - 1] == "Summary"
    cells = {cell.id: cell for cell in pages.cells(page)}
    assert "**Terms.**" in cells["summary"].source
    assert "formulas" in cells["summary-formulas"].metadata.tags
    assert "**Worked example.**" in cells["summary-example"].source
    assert not re.search(r"\b(dice|die|Bunco)\b", cells["summary-example"].source)


def test_every_explorer_is_on_a_page():
    used = {name for p in pages.NOTEBOOKS for name in pages.shown(p, r'data-explorer="(\w+)"')}
    assert {name for name in used if not name.startswith("notebook_")} == {
        explorer.name for explorer in explorers.every()
    }


@every_chapter
def test_a_chapter_has_a_lecture_of_slides(page):
    slides = [c for c in pages.cells(page) if c.metadata.slideshow.slide_type == "slide"]
    kinds = [tag.partition(":")[0] for cell in slides for tag in cell.metadata.get("tags", [])]
    assert 10 <= len(slides) <= 20 and kinds.count("example") == 1 and kinds.count("vote") in (2, 3)
    assert any("**Guess first" in cell.source for cell in slides)
    assert any("explorers.find" in cell.source for cell in slides)


@pytest.mark.parametrize("page", pages.PAGES[1:-1], ids=pages.stem)
def test_every_link_leads_to_a_page_of_the_book(page):
    """The build would quietly make any other into plain words."""
    listed = re.findall(r"(?:file|root): (\S+)", (pages.ROOT / "_toc.yml").read_text())
    name, text = f"{page.parent.name}/{page.stem}", pages.markdown(page)
    assert name in listed and unlinked(text, name, listed) == text
    assert unlinked("[a](../book/gone.md#b) `[c](d.md)`", name, listed) == "a `[c](d.md)`"
