"""A figure's two forms: an image on white in a notebook, and SVG in the page's ink on the site.

JupyterLab strips inline SVG from a notebook that it does not yet trust, but it shows an image.
"""

import base64
import re
from dataclasses import dataclass

from bunco._util.markup import Markup, html
from bunco.pictures.palette import INK, PAPER

_ALONE = 'xmlns="http://www.w3.org/2000/svg" font-family="sans-serif"'
_IMAGE = re.compile(r'<img alt="([^"]*)" src="data:image/svg\+xml;base64,([^"]*)"[^>]*>')


@dataclass(frozen=True, repr=False)
class Picture:
    """A finished figure, with its caption and a description for those who cannot see it."""

    svg: str
    caption: str
    alt: str

    def __repr__(self) -> str:
        return f"Figure: {self.alt}"

    def _repr_html_(self) -> str:
        figure = '<figure class="picture">{}<figcaption>{}</figcaption></figure>'
        return str(html(figure, image(self.svg, self.alt), self.caption))


def image(svg: str, alt: str) -> Markup:
    """SVG as an image on white."""
    if "xmlns=" not in svg:
        svg = svg.replace("<svg ", f"<svg {_ALONE} ", 1)
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    return html('<img alt="{}" src="{}" style="background:{};max-width:100%">', alt, source, PAPER)


def inline(html: str) -> str:
    """A stored output for the site: each image as SVG that follows the page's colours."""

    def themed(found: re.Match[str]) -> str:
        svg = base64.b64decode(found[2]).decode()
        svg = svg.replace(INK, "currentColor").replace(PAPER, "var(--paper, #fff)")
        return svg.replace("<svg ", f'<svg role="img" aria-label="{found[1]}" ', 1)

    return _IMAGE.sub(themed, html)
