"""A formula's MathML as it would be typed, such as "(5/6)^3", for search results."""

import re

from bs4 import Tag

SPACED = set("=+−×·⋅≈≠<>≤≥∩∪∣∼±")
ACCENTS = {"¯": "-bar", "―": "-bar", "^": "-hat"}


def typed(formula: Tag) -> str:
    """The formula on one line, with the parentheses that its layout made unnecessary."""
    return re.sub(r"(?<=\() +| +(?=[ )])", "", _typed(formula)).strip()


def _typed(element: Tag) -> str:
    children = element.find_all(recursive=False)
    parts = [_typed(child) for child in children]
    match element.name, parts:
        case "mspace", _:
            return " "
        case "mo", []:
            sign = element.get_text().replace("\N{FUNCTION APPLICATION}", "")
            is_prefix = not element.find_previous_sibling() and sign == "−"
            return f" {sign} " if sign in SPACED and not is_prefix else sign.replace(",", ", ")
        case _, []:
            return element.get_text()
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{_grouped(top)} choose {_grouped(bottom)}"
        case "mfrac", [top, bottom]:
            fraction = f"{_grouped(top)}/{_grouped(bottom)}"
            return f"({fraction})" if _is_followed(element) else fraction
        case "mover", [base, accent] if accent in ACCENTS:
            return base + ACCENTS[accent]
        case (("msup" | "mover"), [base, above]):
            return f"{base}^{_grouped(above)}" + (" " if _is_followed(element) else "")
        case (("msub" | "munder"), [base, below]):
            return f"{base}_{_grouped(below)}" + (" " if _is_followed(element) else "")
        case (("msubsup" | "munderover"), [base, below, above]):
            return f"{base}_{_grouped(below)}^{_grouped(above)} "
        case "msqrt", _:
            return f"√{_grouped(''.join(parts))}"
        case "mtable", _:
            return "; ".join(parts)
    return "".join(parts)


def _grouped(text: str) -> str:
    """In parentheses, unless it is one number or symbol, as in 216, n!, σ^2, P(B) or (a + b)."""
    text = outline = text.strip()
    while (simpler := re.sub(r"[(\[][^()\[\]]*[)\]]", "□", outline)) != outline:
        outline = simpler
    single = re.fullmatch(r"([\d.,]+|[^\W\d]|□|(√|[A-Z][A-Za-z]*)□|√\w)([_^][\w□]|!)*", outline)
    return text if single else f"({text})"


def _is_followed(element: Tag) -> bool:
    """Whether a factor comes straight after, with no sign between."""
    while not (after := element.find_next_sibling()):
        if element.parent is None or element.parent.name not in ("mrow", "mstyle"):
            return False
        element = element.parent
    return after.name != "mo" or after.get_text() in ("(", "[")
