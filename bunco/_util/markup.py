"""HTML that is safe by default: a value is escaped unless it is already `Markup`."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

__all__ = ["Markup", "html", "table"]


def html(template: str, *values: object, **named: object) -> Markup:
    """Fill a template as `str.format` does. A list, or a generator, gives its items in a row.

    >>> html("<p>{}</p>", ["Ada <3 ", html("<b>{}</b>", "R&D")])
    Markup('<p>Ada &lt;3 <b>R&amp;D</b></p>')
    """

    def joined(value: object) -> object:
        return Markup().join(value) if isinstance(value, list | Iterator) else value

    return Markup(template).format(*map(joined, values), **{k: joined(v) for k, v in named.items()})


def table(
    headings: Sequence[object],
    rows: Iterable[Sequence[object]],
    caption: object = "",
    style: str = "",
) -> Markup:
    """A table whose rows start with their own heading. `style` is its class."""
    # A phone stacks a table of sentences, so each of its cells carries its column's heading.
    cell = '<td data-label="{1}">{0}</td>' if "wordy" in style else "<td>{0}</td>"

    def row(name: object, *cells: object) -> Markup:
        rest = (html(cell, *pair) for pair in zip(cells, headings[1:], strict=True))
        return html('<tr><th scope="row">{}</th>{}</tr>', name, rest)

    return html(
        '<table class="{}">{}<thead><tr>{}</tr></thead><tbody>{}</tbody></table>',
        style,
        html("<caption>{}</caption>", caption) if caption else "",
        (html('<th scope="col">{}</th>', heading) for heading in headings),
        (row(*cells) for cells in rows),
    )
