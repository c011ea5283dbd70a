"""Gives the practice page its skills, and links each chapter's Summary to them."""

import inspect
import json
from dataclasses import asdict
from datetime import date
from typing import Any

from booksite import add_to_page
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from bunco._util.markup import html
from bunco.course.questions.skills import SKILLS, Skill
from bunco.course.questions.tutor import overview
from bunco.course.questions.tutor.course import Course
from bunco.course.questions.tutor.progress import Progress
from steps import formula_sheet
from steps.contents import chapters

PAGE = "book/practice"
PLACE = "<!-- the skills -->"

_APP = (
    '<div class="practice" data-script="practice/page.js" data-view="overview" data-course="{}">'
    '<p role="status"></p><div class="screen">{}</div></div>'
)


def fill(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    """Draw the overview as a new reader sees it, so that it shows before Python has started."""
    if page != PAGE:
        return
    pages, env, address = chapters(app), app.env, context["pathto"]
    names = [
        (number, env.metadata[name].get("topic") or env.titles[name].astext())
        for number, name in pages.items()
    ]
    sections = {}
    for skill in Course(names).skills:
        chapter = pages[SKILLS[skill].chapter]
        anchor, heading = _section(env, chapter, skill)
        sections[skill] = (f"{address(chapter)}#{anchor}", heading)
    has_table = formula_sheet.PAGE in app.config.external_site_map
    table = f"{address(formula_sheet.PAGE)}#standard-normal-table" if has_table else ""
    course = Course(names, sections, table)
    first_sight = overview.draw(course, Progress({}), date.min)
    filled = html(_APP, json.dumps(asdict(course)), first_sight)
    context["body"] = context["body"].replace(PLACE, str(filled))


def _section(env: BuildEnvironment, chapter: str, skill: str) -> tuple[str, str]:
    """The id and the heading of the section that teaches a skill."""
    wanted = SKILLS[skill].section
    for slug, (_, anchor, heading) in env.metadata[chapter]["myst_slugs"].items():
        if wanted in (slug, anchor):
            return anchor, heading
    logging.getLogger(__name__).warning(
        f"skills.py says that #{wanted} teaches {skill}, but no heading has that anchor",
        location=chapter,
    )
    return "", env.titles[chapter].astext()


def link_from_summary(app: Sphinx, doctree: nodes.document) -> None:
    """End a chapter's Summary with a link to each of its skills."""
    number = next((n for n, page in chapters(app).items() if page == app.env.docname), None)
    summary = next((s for s in doctree.findall(nodes.section) if "summary" in s["ids"]), None)
    if number is None or summary is None:
        return
    for source in (inspect.getfile(Skill), __file__, app.srcdir / "_toc.yml"):
        app.env.note_dependency(str(source))
    skills = Course().skills_of([number])
    if not skills or PAGE not in app.config.external_site_map:
        return
    link = f'<li><a href="../{PAGE}.html?{{}}">{{}}</a></li>'
    links = [html(link, f"skill={skill}", SKILLS[skill].title) for skill in skills]
    if len(skills) > 1:
        links.append(html(link, f"chapter={number}", "All of these, mixed"))
    block = html(
        '<nav class="to-practice screen-only" aria-label="Practice"><p><strong>Practice</strong> '
        "with fresh numbers and worked solutions:</p><ul>{}</ul></nav>",
        links,
    )
    summary += nodes.raw("", str(block), format="html")


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("doctree-read", link_from_summary, priority=600)
    app.connect("html-page-context", fill, priority=400)
    # The page depends on the bank and on every chapter's headings, so it is always written afresh.
    app.connect("env-updated", lambda app, env: [PAGE] if PAGE in env.found_docs else [])
    add_to_page(app, PAGE, "practice/practice.css")
