"""The topics of roll calls: a user's own table, and the codes in Voteview's JSON."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from loaders import cells, legislatures
from loaders.kinds import Column, Kind, text
from loaders.reading.layout import Layout, Record
from loaders.reading.objects import read_objects
from loaders.sources.congress import CHAMBER, CONGRESS, ROLLNUMBER

_SCHEMES = {
    "clausen_codes": "clausen",
    "peltzman_codes": "peltzman",
    "issue_codes": "issue",
    "crs_policy_area": "crs_policy_area",
    "crs_subjects": "crs_subject",
}

TOPICS = Kind(
    "topics",
    "topics",
    "One row per roll call, scheme and topic, from Voteview's JSON or a user's table.",
    (
        CONGRESS,
        CHAMBER,
        ROLLNUMBER,
        Column(
            "scheme",
            "varchar",
            cells.label,
            f"The list that the topic is from: Voteview's {', '.join(_SCHEMES.values())}, or the "
            "name in a user's table (user if it has none).",
            default="user",
        ),
        text("topic", "The topic.").present(),
    ),
    subpart="scheme",
    marks=("topic",),
    may_repeat=True,
    keep="topic is not null",
)
ANY_TERM = replace(
    TOPICS, columns=(legislatures.TERM, legislatures.CHAMBER.filled(), *TOPICS.columns[2:])
)
"""A user's topics for another legislature, with any terms and chambers."""


def _records(path: Path, _: Layout) -> Iterator[Record]:
    for number, rollcall in enumerate(read_objects(path), 1):
        key = [rollcall.get(name) for name in ("congress", "chamber", "rollnumber")]
        for field, scheme in _SCHEMES.items():
            topics = rollcall.get(field)
            for topic in topics if isinstance(topics, list) else [topics]:
                if topic:
                    yield number, [*key, scheme, topic]


VOTEVIEW_TOPICS = Layout(TOPICS, _records, is_json=True)
"""What a JSON file of roll calls also holds."""
