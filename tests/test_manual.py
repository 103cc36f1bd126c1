"""The manual's links."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1].resolve()
PAGES = {
    path: re.sub(r"```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)
    for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
}


def links(page):
    """Each relative link's file and anchor."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", PAGES[page]):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = [
        f"{page.relative_to(ROOT)}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_is_in_the_index_that_the_readme_leads_to():
    index = ROOT / "docs" / "README.md"
    assert index in dict(links(ROOT / "README.md"))
    assert PAGES.keys() - dict(links(index)).keys() <= {index, ROOT / "README.md"}
