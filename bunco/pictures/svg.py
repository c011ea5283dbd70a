"""Shapes for the explorers, which cannot use matplotlib in the browser."""

from collections.abc import Iterable

from bunco._util.markup import Markup, html
from bunco.pictures.embed import image
from bunco.pictures.palette import BLACK, PIPS, WHITE

WIDTH = 460
INK = "currentColor"
_SWATCH = "display:inline-block;width:12px;height:12px;margin-right:5px"


def _px(length: float) -> str:
    # The nudge keeps exact halves from rounding one way here and the other way in a browser.
    return f"{round(float(length) + 1e-6, 1) + 0:g}"


def _fade(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{float(opacity) + 1e-6:.2f}"'


class Drawing:
    """A picture `WIDTH` pixels wide, with y running down. `alt` says what it shows."""

    def __init__(self, alt: str, height: float) -> None:
        self.alt, self.height = alt, height
        self._shapes: list[str] = []
        self._legend: dict[str, str] = {}

    def rect(
        self, x: float, y: float, width: float, height: float, colour: str, opacity: float = 1
    ) -> None:
        """A filled rectangle, from its top left corner."""
        self._shapes.append(
            f'<rect x="{_px(x)}" y="{_px(y)}" width="{_px(width)}" height="{_px(height)}" '
            f'fill="{colour}"{_fade(opacity)}/>'
        )

    def circle(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        """A filled circle."""
        self._shapes.append(
            f'<circle cx="{_px(x)}" cy="{_px(y)}" r="{_px(radius)}" '
            f'fill="{colour}"{_fade(opacity)}/>'
        )

    def path(
        self,
        points: Iterable[tuple[float, float]],
        colour: str = INK,
        width: float = 1,
        *,
        dashed: bool = False,
        filled: bool = False,
        opacity: float = 1,
    ) -> None:
        """Straight lines through `points`, or the shape that they enclose."""
        corners = " ".join(f"{_px(x)},{_px(y)}" for x, y in points)
        paint = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
        if filled:
            paint = f'fill="{colour}"'
        dashes = ' stroke-dasharray="5 4"' if dashed else ""
        self._shapes.append(f'<polyline points="{corners}" {paint}{dashes}{_fade(opacity)}/>')

    def text(
        self,
        x: float,
        y: float,
        words: object,
        anchor: str = "middle",
        *,
        colour: str = INK,
        size: float = 14,
        bold: bool = False,
        upright: bool = False,
    ) -> None:
        """Words centred on y, with their "start", "middle" or "end" at x."""
        weight = ' font-weight="bold"' if bold else ""
        turn = f' transform="rotate(-90 {_px(x)} {_px(y)})"' if upright else ""
        start = (
            f'<text x="{_px(x)}" y="{_px(y + 0.35 * size)}" text-anchor="{anchor}" '
            f'font-size="{_px(size)}" fill="{colour}"{weight}{turn}>'
        )
        self._shapes += [start, html("{}</text>", words)]

    def die(self, x: float, y: float, face: int, size: float = 32, colour: str = WHITE) -> None:
        """One die centred on (x, y). A face above six is written as a number."""
        self._shapes.append(
            f'<g class="die"><rect x="{_px(x - size / 2)}" y="{_px(y - size / 2)}" '
            f'width="{_px(size)}" height="{_px(size)}" rx="{_px(size / 6)}" '
            f'fill="{colour}" stroke="{INK}"/>'
        )
        if face not in PIPS:
            self.text(x, y, face, colour=BLACK, size=size * 0.6, bold=True)
        for across, down in PIPS.get(face, ()):
            self.circle(x + across * size / 4, y + down * size / 4, size / 11, BLACK)
        self._shapes.append("</g>")

    def legend(self, name: str, colour: str) -> None:
        """Say what a colour means. The legend is text, so that it wraps on a phone."""
        if name:
            self._legend[name] = colour

    def _keys(self) -> Markup:
        key = '<span><i style="{0};background:{2}"></i>{1}</span>'
        keys = Markup(" ").join(html(key, _SWATCH, *entry) for entry in self._legend.items())
        return html('<p class="legend">{}</p>', keys) if keys else keys

    def _svg(self, attributes: str = "") -> Markup:
        size = f'width="{WIDTH}" viewBox="0 0 {WIDTH} {_px(self.height)}"'
        return Markup(f"<svg {attributes}{size}>{''.join(self._shapes)}</svg>")

    def __html__(self) -> Markup:
        svg = self._svg(html('class="chart" role="img" aria-label="{}" ', self.alt))
        return html('<div class="drawing">{}{}</div>', self._keys(), svg)

    def __str__(self) -> str:
        return str(self.__html__())

    def __repr__(self) -> str:
        return f"Figure: {self.alt}"

    def _repr_html_(self) -> str:
        return f'<figure class="picture">{self._keys()}{image(str(self._svg()), self.alt)}</figure>'
