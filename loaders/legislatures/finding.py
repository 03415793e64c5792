"""Sorting the user's files into bundles, each a file of votes with its companions."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from loaders.errors import LoadError, refusal
from loaders.kinds import Kind
from loaders.legislatures.adapter import Adapter, Bundle, Signpost
from loaders.legislatures.options import Options
from loaders.reading.files import hash_and_size, stamp_of
from loaders.reading.layout import Layout
from loaders.reading.recognition import heading_key, missing_columns, read_start
from loaders.reading.unusable import what_is_wrong

_ESSENTIAL = ("member", "rollcall", "vote")
_FILES_EXPLAINED = 50


@dataclass(frozen=True)
class Finder:
    adapters: tuple[Adapter, ...]
    """Of two whose votes a header fits, the first is taken."""
    standalone: tuple[Kind, ...]
    """The files that are loaded without any votes."""
    signposts: tuple[Signpost, ...]
    propose: Callable[[Sequence[str]], tuple[int, str]]
    """Says how well some headings fit a table of votes, and how to load it."""

    @cached_property
    def tables(self) -> tuple[Kind, ...]:
        """The kinds onto whose columns --columns maps."""
        return tuple(adapter.files[0] for adapter in self.adapters if adapter.is_plain_table)

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """The kinds of file, in the order in which a header is tried against them.

        Votes come before their companions, whose columns they may repeat. The last adapter's votes
        come at the very end, because almost any file could fit them.
        """
        *votes, last = (adapter.files[0] for adapter in self.adapters)
        companions = (kind for adapter in self.adapters for kind in adapter.files[1:])
        return (*votes, *self.standalone, *companions, last)

    def adapter_of(self, layout: Layout) -> Adapter | None:
        """Return the adapter whose votes a file holds."""
        return next((a for a in self.adapters if a.files[0] is layout.kind), None)

    def recognise(self, path: Path, columns: Mapping[str, str], notes: list[str]) -> Layout | None:
        """Return None for a file that is no input. Refuse one that is evidently a broken input."""
        start = read_start(path)
        header, kind = start.header(self.kinds)
        essential = {heading_key(h) for h, name in columns.items() if name in _ESSENTIAL}
        if columns and (essential or kind in (None, *self.tables)):
            mapped, table = start.header(self.tables, columns)
            if table and essential <= set(map(heading_key, mapped.names)):
                header, kind = mapped, table
        if not kind:
            if cause := what_is_wrong(start):
                notes.append(f"Passed over {path}: {cause}")
            return None
        if missing := ", ".join(missing_columns(kind, header.meanings)):
            _, advice = self.propose(header.names)
            cause = f"this looks like {kind.name}, but lacks the columns {missing}."
            raise refusal(f"{cause} Add them, or move it away. {advice}", path, header.line)
        layout = header.layout(kind)
        adapter = self.adapter_of(layout)
        return adapter.complete(header, layout) if adapter else layout

    def holds_votes(self, path: Path) -> bool:
        with suppress(LoadError):
            layout = self.recognise(path, {}, [])
            return bool(layout and self.adapter_of(layout)) or bool(self.signpost([path]))
        return False

    def signpost(self, paths: Iterable[Path]) -> str | None:
        """Name the first of the files whose layout is known and not read, with the way out."""
        for path in paths:
            text = "".join(read_start(path).lines)
            for pattern, advice in self.signposts:
                if re.search(pattern, text):
                    return f"{path} is {advice}"
        return None

    def advise(self, paths: Sequence[Path]) -> str | None:
        """Say how files that were not recognised could be loaded."""
        if advice := self.signpost(paths := paths[:_FILES_EXPLAINED]):
            return advice
        headings = {path: read_start(path).likely_headings() for path in paths}
        proposals = {path: self.propose(found) for path, found in headings.items() if found}
        if not proposals:
            return None
        likeliest = max(proposals, key=lambda path: proposals[path][0])
        return f"No layout fits {likeliest}. {proposals[likeliest][1]}"

    def gather(
        self, layouts: Mapping[Path, Layout]
    ) -> Iterator[tuple[Adapter, dict[Path, Layout]]]:
        """Give each file of votes the companions in its folder or, failing those, any others."""
        for path, layout in layouts.items():
            if not (adapter := self.adapter_of(layout)):
                continue
            taken = {p.parent for p, other in layouts.items() if other.kind is layout.kind}
            files = {path: layout}
            for kind in adapter.files[1:]:
                found = [p for p, other in layouts.items() if other.kind is kind]
                beside = [p for p in found if p.parent == path.parent]
                found = beside or [p for p in found if p.parent not in taken]
                if not found and kind not in adapter.optional:
                    columns = ", ".join(c.name for c in kind.columns if c.is_required)
                    raise refusal(
                        f"these votes need the file with the columns {columns}. Give the two "
                        "together, or their folder.",
                        path,
                    )
                files |= {companion: layouts[companion] for companion in found}
            yield adapter, files


def bundle(id: int, adapter: Adapter, files: Mapping[Path, Layout], options: Options) -> Bundle:
    path, first = next(iter(files.items()))
    stamp, (hashes, sizes) = stamp_of(path), zip(*map(hash_and_size, files), strict=True)
    joint = hashlib.sha256(" ".join(sorted(hashes)).encode()).hexdigest()
    options = options if adapter.takes_codes else Options()
    layout = Layout(adapter.kind, is_simulated=first.is_simulated)
    sha256, text = joint if hashes[1:] else hashes[0], options.to_json()
    return Bundle(id, path, layout, sha256, stamp, sum(sizes), text, adapter, files, options.codes)
