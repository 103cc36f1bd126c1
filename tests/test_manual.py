"""The manual's links, and that it leaves out no level key or flag. Its examples are run beside their subjects."""

import json
import re
from pathlib import Path

import pytest

from boardgames.cli.arguments import build_parser
from boardgames.games import CATALOG

ROOT = Path(__file__).parents[1].resolve()
PAGES = {
    path: re.sub(r"```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)
    for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
}
SHARED_PAGES = ("levels", "scenarios", "tutorials", "campaigns")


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


@pytest.mark.parametrize("game", CATALOG)
def test_every_key_of_a_level_or_a_campaign_is_on_an_author_s_page(game):
    pages = (PAGES[ROOT / "docs" / "authors" / f"{name}.md"] for name in (game, *SHARED_PAGES))
    named = set(re.findall(r"[\w$]+", " ".join(re.findall(r"`[^`\n]+`", "".join(pages)))))
    schemas = [json.loads(path.read_text("utf-8")) for path in ROOT.glob(f"levels/schema/{game}*.json")]
    objects = [part for schema in schemas for part in (schema, *schema["$defs"].values())]
    assert {key for part in objects for key in part.get("properties", ())} - named == set()


def test_every_command_is_listed_with_its_flags():
    page = PAGES[ROOT / "docs" / "developers" / "commands.md"]
    [commands] = (action.choices for action in build_parser()._actions if action.dest == "command")
    for name, parser in commands.items():
        listed = " ".join(re.findall(rf"^\| `{name} [^`]*`", page, re.MULTILINE))
        flags = {action.option_strings[0] for action in parser._actions if action.option_strings} - {"-h"}
        assert set(re.findall(r"(?<=[ \[])--?[a-z-]+", listed)) == flags, name
