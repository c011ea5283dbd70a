"""What goes on a slide: Markdown, an explorer, or questions from the bank."""

import random
import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from bs4 import Tag
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from bunco._util.markup import Markup, html
from bunco.course.exercises.rule import rounded
from bunco.course.homework.choosing import topics_in
from bunco.course.questions import Question
from bunco.course.questions.question import FIGURES
from bunco.course.questions.typeset import inline, typeset

VERSIONS = 8  # Of each question. The deck opens on one of them at random.
_MOST_TRIED = 100


def _formula(tex: str) -> Markup:
    """As Sphinx writes it, for booksite/maths.py to typeset."""
    return html(r'<span class="math notranslate">\({}\)</span>', tex)


def _large(tex: str) -> Markup:
    """A step's fractions are its point, so they are not shrunk to fit the line."""
    return _formula(rf"\displaystyle {tex}")


def tied(content: Markup) -> Markup:
    """Keep a comma or a period on the same line as the formula before it."""
    formula = r'<span class="math notranslate">[^<]*</span>[.,;:?]'
    return Markup(re.sub(formula, r'<span class="tied">\g<0></span>', str(content)))


def names_only(formulas: str) -> Markup:
    """A Summary's list of formulas, as a list of their names."""
    return markdown(re.sub(r"(?m)^- \*\*(.+?)\.?\*\*.*", r"- \1", formulas))


def _displayed(tex: str) -> Markup:
    return html(r'<div class="math notranslate">\[{}\]</div>', tex)


_PARSER = MarkdownIt(options_update={"typographer": True}).enable(["table", "smartquotes"])
_PARSER.use(dollarmath_plugin, double_inline=True)
for _token, _draw in {"inline": _formula, "inline_double": _displayed, "block": _displayed}.items():
    _PARSER.add_render_rule(
        f"math_{_token}", lambda _, tokens, n, *__, draw=_draw: str(draw(tokens[n].content))
    )
for _token in "link_open", "link_close":  # A slide keeps only a link's words.
    _PARSER.add_render_rule(_token, lambda *_: "")


def markdown(source: str) -> Markup:
    """A Markdown cell."""
    return Markup(_PARSER.render(source))


def words(source: str) -> Markup:
    """A line of Markdown."""
    return Markup(_PARSER.renderInline(source))


def explorer(form: Tag) -> Markup:
    """The explorer's own page, which fits a projector, and its first answer for printing."""
    first: Any = form.find("output")
    return html(
        '<iframe src="../explorers/{}.html" title="{title}"></iframe>'
        '<div class="still"><h2>{title}</h2>{}</div>',
        form["data-explorer"],
        Markup(first.decode_contents()),
        title=form["aria-label"],
    )


def example(name: str) -> Markup:
    """A question whose solution opens a step at a time."""

    def version(question: Question) -> Markup:
        step = '<li class="fragment">{}</li>'
        steps = [html(step, inline(each, _large)) for each in question.steps]
        return html('{}<ol class="steps">{}</ol>', _asked(question), steps)

    return _versions(map(version, _questions(name, mistakes=0)))


def vote(name: str) -> Markup:
    """A question whose wrong choices are its known mistakes. One more press explains them."""

    def version(question: Question) -> Markup:
        key = question.key
        choices = [(key.answer, "Right."), *key.wrong.items()]
        random.Random(question.text).shuffle(choices)
        choice = (
            '<li class="{}"><b>{}</b><span class="fragment" data-fragment-index="0">{}</span></li>'
        )
        items = [
            html(
                choice, "right" if value == key.answer else "", _shown(value), inline(why, _formula)
            )
            for value, why in choices
        ]
        return html('{}<ol class="choices">{}</ol>', _asked(question), items)

    return _versions(map(version, _questions(name, mistakes=2)))


FROM_THE_BANK = {"example": ("Worked example", example), "vote": ("Vote", vote)}


def _questions(name: str, mistakes: int) -> list[Question]:
    """Some versions of a topic that have so many known mistakes, each of which looks different."""
    [topic] = topics_in([name])
    tried = (question for _, question in islice(topic.versions(seed=0), _MOST_TRIED))
    fitting = (q for q in tried if len({*map(_shown, [q.key.answer, *q.key.wrong])}) > mistakes)
    if found := list(islice(fitting, VERSIONS)):
        return found
    raise ValueError(f"a vote needs a topic with {mistakes} known mistakes")


def _shown(value: Any) -> str:
    """Every choice is rounded alike, so that its form gives nothing away."""
    digits = rounded(value, max(FIGURES, len(str(abs(int(value)))))).normalize()
    return f"{digits:,f}".replace("-", "−")


def _asked(question: Question) -> Markup:
    return html('<div class="asked">{}</div>', typeset(question.asked, _formula))


def _versions(versions: Iterable[Markup]) -> Markup:
    first, *others = versions
    return html(
        '<div class="version">{}</div>{}<button type="button" class="again">New numbers</button>',
        first,
        [html("<template>{}</template>", each) for each in others],
    )
