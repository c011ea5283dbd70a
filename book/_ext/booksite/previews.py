"""What a search engine or a message shows of a page: its description and picture, and a sitemap."""

import html
import re
import shutil
import textwrap
from functools import partial
from pathlib import Path
from typing import Any

from font_source_sans_pro import SourceSansProSemibold
from PIL import Image, ImageDraw, ImageFont
from sphinx.application import Sphinx

from .downloads import cached
from .pages import add_to_head

WIDTH, HEIGHT, MARGIN = 1200, 630, 80
PAPER, INK, ACCENT = "#fffefb", "#1f2328", "#0b629b"
SHORTEST_DESCRIPTION, LONGEST_DESCRIPTION = 50, 200


def describe(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    """Give a page its description, from its opening words, and a picture of its title."""
    book = app.config.html_title
    title = _words(context.get("title", "")) or book
    body = context.get("body") or context.get("form", "")
    paragraphs = map(_words, re.findall(r'(?s)<p(?! class="topic")(?: [^>]*)?>(.*?)</p>', body))
    opening = next((words for words in paragraphs if len(words) > SHORTEST_DESCRIPTION), "")
    description = _shorten(opening or f"{book}: probability through the dice game Bunco.")

    picture = f"previews/{page.replace('/', '-')}.png"
    drawn = cached("preview", partial(_draw, title, book), title, book, Path(__file__))
    Path(app.outdir, "previews").mkdir(exist_ok=True)
    shutil.copy(drawn / "preview.png", Path(app.outdir, picture))

    site = app.config.html_context.get("site")
    tags = {
        'name="description"': description,
        'name="twitter:card"': "summary_large_image",
        'property="og:type"': "website",
        'property="og:site_name"': book,
        'property="og:title"': title,
        'property="og:description"': description,
        'property="og:image"': site + picture if site else context["pathto"](picture, True),
        'property="og:image:alt"': f"Three dice showing sixes, above the words “{title}”",
    } | ({'property="og:url"': f"{site}{page}.html"} if site else {})
    for name, content in tags.items():
        if f"<meta {name}" not in context.get("metatags", ""):
            add_to_head(context, f'<meta {name} content="{html.escape(content)}">')


def finish(app: Sphinx) -> None:
    """Let the site's root borrow the front page's preview, and list the pages if we know where."""
    front = Path(app.outdir, f"{app.config.root_doc}.html").read_text(encoding="utf-8")
    tags = re.findall(r'<meta (?:name="description"|name="twitter:|property="og:).*\n', front)
    door = Path(app.outdir, "index.html")
    head = "".join(tags).replace('content="../', 'content="') + "</head>"
    door.write_text(door.read_text(encoding="utf-8").replace("</head>", head), encoding="utf-8")

    sitemap = Path(app.outdir, "sitemap.xml")
    sitemap.unlink(missing_ok=True)
    if site := app.config.html_context.get("site"):
        pages = (f"<url><loc>{site}{page}.html</loc></url>" for page in sorted(app.env.found_docs))
        opening = '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', opening, *pages, "</urlset>\n"]
        sitemap.write_text("\n".join(lines), encoding="utf-8")


def _words(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>|\\[()]", "", markup)).split())


def _shorten(text: str) -> str:
    """As many whole sentences as fit, stopping short of any TeX."""
    room = text.partition("\\")[0][:LONGEST_DESCRIPTION] + " "
    sentences = re.match(r".{60,}[.?!”](?= )", room)
    return sentences[0] if sentences else textwrap.shorten(text, len(room), placeholder="…")


def _draw(title: str, book: str, folder: Path) -> None:
    # At twice the size, because Pillow does not smooth the edges of shapes.
    image = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT), PAPER)
    pen, left = ImageDraw.Draw(image), 2 * MARGIN
    for x in range(left, left + 3 * 330, 330):
        pen.rounded_rectangle((x, left, x + 280, left + 280), 50, ACCENT)
        for across, down in ((across, down) for across in (80, 200) for down in (68, 140, 212)):
            pen.circle((x + across, left + down), 26, PAPER)
    font = partial(ImageFont.truetype, SourceSansProSemibold)
    pen.multiline_text((left, 520), textwrap.fill(title, 28, max_lines=2), INK, font(160))
    footer = "Probability through the dice game Bunco" if title == book else book
    pen.text((left, 2 * HEIGHT - left), footer, ACCENT, font(84), anchor="ls")
    image.reduce(2).quantize(64).save(folder / "preview.png")
