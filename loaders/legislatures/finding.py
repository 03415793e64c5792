"""Sorting the user's files into bundles, each a file of votes with its companions."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from loaders import catalog, legislatures
from loaders.errors import refusal
from loaders.legislatures import tables
from loaders.legislatures.adapter import Adapter, Bundle
from loaders.legislatures.codes import Codes
from loaders.reading.layout import Layout
from loaders.reading.recognition import recognise_among

EXPECTED = (
    "Expected LegiScan's CSV files, the UN's votes, Voteview's layout, a long table with the "
    "columns member, rollcall and vote, or a wide one with member and a column for each roll call."
)
_OWN_KINDS = (legislatures.TOPICS, legislatures.GOVERNMENTS)
# Votes come first, since a file of them may repeat the columns of a companion.
_KINDS = (
    *(adapter.files[0] for adapter in catalog.ADAPTERS),
    *_OWN_KINDS,
    *(kind for adapter in catalog.ADAPTERS for kind in adapter.files[1:]),
    tables.WIDE,
)


def recognise(path: Path, notes: list[str]) -> Layout | None:
    layout = recognise_among(path, _KINDS, notes)
    if layout and layout.kind is tables.WIDE:
        layout = tables.with_rollcalls(path, layout)
        return layout if len(layout.kind.columns) > len(tables.WIDE.columns) else None
    return layout


def adapter_of(layout: Layout) -> Adapter | None:
    """Return the adapter whose votes a file holds."""
    return next(
        (a for a in catalog.ADAPTERS if a.files[0] is (layout.stacked or layout.kind)), None
    )


def stands_alone(layout: Layout) -> bool:
    return layout.kind in _OWN_KINDS


def bundles(layouts: Mapping[Path, Layout], codes: Codes) -> Iterator[Bundle]:
    """Give each file of votes the companions in its folder or, failing those, any others."""
    for path, layout in layouts.items():
        if not (adapter := adapter_of(layout)):
            continue
        if codes and not adapter.takes_codes:
            raise refusal(f"{adapter.name}'s codes are known, so leave out --codes.", path)
        taken = {p.parent for p, other in layouts.items() if other.kind is layout.kind}
        files = {path: layout}
        for kind in adapter.files[1:]:
            found = [p for p, other in layouts.items() if other.kind is kind]
            found = _within(found, {path.parent}) or _within(
                found, {p.parent for p in found} - taken
            )
            if not found and kind not in adapter.optional:
                columns = ", ".join(column.name for column in kind.columns if column.is_required)
                raise refusal(
                    f"these votes need the file with the columns {columns}. Give the two together, "
                    "or their folder.",
                    path,
                )
            files |= {companion: layouts[companion] for companion in found}
        yield Bundle(adapter, files, codes)


def _within(paths: Iterable[Path], folders: set[Path]) -> list[Path]:
    return [path for path in paths if path.parent in folders]
