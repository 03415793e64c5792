"""The manual's pages, and the SQL in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
MANUAL = " ".join("".join(PAGES.values()).split())
# Each query, with the output that is shown below it, if any.
SQL_BLOCKS = {
    f"{path.stem}-{number}": example
    for path, text in PAGES.items()
    for number, example in enumerate(
        re.findall(r"```sql\n(.*?)```\n(?:\n```\n(.*?)```)?", text, re.DOTALL), 1
    )
}
