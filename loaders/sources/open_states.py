"""Open States' bulk export, which a recipe in the manual joins into a long table."""

from loaders.legislatures.adapter import Signpost

CSV_EXPORT = Signpost(
    r"\A.*vote_event_id.*voter_name|ocd-vote/",
    "part of Open States' bulk export, which spreads a session's votes over several files. Take "
    'the CSV export, join it with the recipe "Open States" in docs/guide/legislatures.md, and load '
    "the table that this writes.",
)
