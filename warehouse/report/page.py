"""Assembling the page from the contents, the template and the scripts."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import jinja2
from duckdb import DuckDBPyConnection
from plotly.offline import get_plotlyjs

from warehouse.report.answer import answer
from warehouse.report.chambers import ChamberView, chamber_view
from warehouse.report.contents import Exhibit, sections
from warehouse.report.packing import deflate, pack
from warehouse.report.reader import Missing, Reader
from warehouse.report.style import PARTY_COLOURS, Drawing


@dataclass(frozen=True)
class Page:
    html: str
    is_simulated: bool
    missing: dict[str, list[str]]
    """For each reason why figures are left out, their titles."""


class Slot(NamedTuple):
    drawing: Drawing
    queries: list[str]


def render_page(connection: DuckDBPyConnection) -> Page:
    """Draw what can be drawn. The page's reader can mend nothing, so it omits the rest."""
    reader = Reader(connection)
    [about] = reader.read("about").itertuples()
    view, contents = chamber_view(reader), sections(reader.legislature)
    slots: dict[str, Slot] = {}
    missing: dict[str, list[str]] = {}
    for exhibit in (exhibit for section in contents for exhibit in section.exhibits):
        try:
            slots[exhibit.key] = _slot(exhibit, Reader(connection), view)
        except Missing as reason:
            missing.setdefault(str(reason), []).append(exhibit.title)
    contents = [
        replace(section, exhibits=drawn)
        for section in contents
        if (drawn := [exhibit for exhibit in section.exhibits if exhibit.key in slots])
    ]
    figures = {key: slot.drawing.figure.to_dict() for key, slot in slots.items()}
    data = {
        "isSimulated": about.is_simulated,
        "figures": pack(figures),
        "plotly": deflate(get_plotlyjs().encode()),
        "chambers": view.chambers,
        "partyColours": PARTY_COLOURS,
        "people": view.people,
    }
    html = _template().render(
        about=about,
        body=reader.legislature,
        answer=answer(Reader(connection)),
        sections=contents,
        slots=slots,
        view=view,
        data=data,
    )
    return Page(html, about.is_simulated, missing)


def _slot(exhibit: Exhibit, reader: Reader, view: ChamberView) -> Slot:
    if exhibit.draw:
        return Slot(exhibit.draw(reader), reader.queries)
    if reason := view.missing.get(exhibit.key):
        raise Missing(reason)
    return Slot(view.frames[exhibit.key], view.queries[exhibit.key])


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "assets"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html")
