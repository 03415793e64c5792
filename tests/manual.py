"""The manual's pages, and the SQL in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
MANUAL = " ".join("".join(PAGES.values()).split())
# Each query on Congress, with the output that is shown below it, if any.
SQL_BLOCKS = {
    f"{path.stem}-{number}": example
    for path, text in PAGES.items()
    if path.stem != "states"
    for number, example in enumerate(
        re.findall(r"```sql\n(.*?)```\n(?:\n```\n(.*?)```)?", text, re.DOTALL), 1
    )
}


def recipes(page):
    """Return the queries under each of a guide's headings."""
    sections = re.split(r"^#+ (.*)\n", PAGES[ROOT / f"docs/guide/{page}.md"], flags=re.M)
    return {
        heading: queries
        for heading, text in zip(sections[1::2], sections[2::2], strict=True)
        if (queries := re.findall(r"```sql\n(.*?)```", text, re.DOTALL))
    }
