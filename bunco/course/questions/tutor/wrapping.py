"""Lets a long formula run onto the next line. Chromium never breaks MathML by itself."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring, tostring

from bunco._util.markup import Markup, html
from bunco.course.questions.typeset import typeset

_FORMULA = re.compile(r"<math[^>]*>(.*?)</math>([.,;:?!)]*)", re.DOTALL)
_RELATIONS = set("=≈<>≤≥≠∼")
_OPERATORS = set("+−×⋅·,")


def flowing(text: str) -> Markup:
    """A question's words as HTML that fits a phone."""
    return Markup(_FORMULA.sub(lambda found: _in_pieces(*found.groups()), str(typeset(text))))


@lru_cache(maxsize=1_000)
def _in_pieces(formula: str, punctuation: str) -> str:
    """A line breaks before a relation if that is enough, and otherwise after an operator too."""
    row = fromstring(formula)
    sides: list[list[list[Element]]] = [[[]]]
    depth = 0
    for part in row:
        sign = part.text if part.tag in ("mo", "mi") and not depth else ""
        if sign in _RELATIONS and sides[-1][-1]:
            sides.append([[]])
        terms = sides[-1]
        is_unary = not terms[-1] or terms[-1][-1].text in _RELATIONS
        terms[-1].append(part)
        if sign in _OPERATORS and not is_unary:
            part.set("form", "infix")
            terms.append([])
        # A closing bracket may be the base of a power.
        bracket = (part[0] if part.tag in ("msup", "msub") else part).text
        depth = max(0, depth + (bracket in ("(", "[", "{")) - (bracket in (")", "]", "}")))
    pieces = [[_math(term) for term in terms if term] for terms in sides]
    if pieces[-1]:
        pieces[-1][-1] = html('<span class="tied">{}{}</span>', pieces[-1][-1], punctuation)
    return str(html("{}", [html('<span class="equation">{}</span>', side) for side in pieces]))


def _math(parts: list[Element]) -> Markup:
    written = (Markup(tostring(part, encoding="unicode", method="html")) for part in parts)
    return html("<math><mrow>{}</mrow></math>", written)
