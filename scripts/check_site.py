"""Fails if a page of the rendered site loads a resource from the network, or has an equation that isn't MathML.

Usage: python scripts/check_site.py SITE_DIRECTORY
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

REMOTE_URL = r"""(?:https?:)?//[^\s"')]+"""
STYLE_LOAD = re.compile(rf"""(?:@import|url\()\s*["']?({REMOTE_URL})""", re.IGNORECASE)
SCRIPT_LOAD = re.compile(rf"""(?:\bimport\s*\(?|\bfrom|\bfetch\(|\.src\s*=)\s*["'`]({REMOTE_URL})""")
RESOURCE_ATTRIBUTES = {
    "[src]": "src",
    "[srcset]": "srcset",
    "object[data]": "data",
    "link[href]:not([rel=canonical], [rel=prev], [rel=next])": "href",
}


def find_page_errors(path: Path) -> Iterator[str]:
    """Yield a message for each remote resource and each unconverted equation of an HTML or CSS file."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        urls = STYLE_LOAD.findall(text)
    else:
        page = LexborHTMLParser(text)
        values = [
            node.attributes[name] for selector, name in RESOURCE_ATTRIBUTES.items() for node in page.css(selector)
        ]
        urls = [value for value in values if re.match(REMOTE_URL, value or "", re.IGNORECASE)]
        urls += [url for node in page.css("style") for url in STYLE_LOAD.findall(node.text())]
        urls += [url for node in page.css("[style]") for url in STYLE_LOAD.findall(node.attributes["style"] or "")]
        urls += [url for node in page.css("script") for url in SCRIPT_LOAD.findall(node.text())]
        for node in page.css("span.math"):
            yield f"{path}: Pandoc can't convert this equation to MathML: {node.text()}"
    for url in urls:
        yield f"{path} loads {url} from the network"


if __name__ == "__main__":
    site_directory = Path(sys.argv[1])
    if not (site_directory / "index.html").exists():
        sys.exit(f"{site_directory} has no index.html.")
    paths = [*site_directory.rglob("*.html"), *site_directory.rglob("*.css")]
    sys.exit("\n".join(error for path in paths for error in find_page_errors(path)) or None)
