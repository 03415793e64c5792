"""Assembling the page from the contents, the template and the scripts."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import jinja2
from duckdb import DuckDBPyConnection
from plotly.offline import get_plotlyjs
from plotly.utils import PlotlyJSONEncoder

from warehouse.report.answer import answer
from warehouse.report.chambers import chamber_view
from warehouse.report.contents import Exhibit, sections
from warehouse.report.packing import deflate
from warehouse.report.reader import Missing, Reader
from warehouse.report.style import Drawing

T = TypeVar("T")


@dataclass(frozen=True)
class Page:
    html: str
    is_simulated: bool
    missing: list[str]
    """The titles of the figures that are not drawn."""


@dataclass
class Slot:
    """An exhibit's place on the page: its drawing, or why there is none."""

    exhibit: Exhibit
    drawing: Drawing | None = None
    queries: list[str] = field(default_factory=list)
    missing: str = ""


def render_page(connection: DuckDBPyConnection) -> Page:
    reader = Reader(connection)
    [about] = reader.read("about").itertuples()
    body, contents = reader.legislature, sections(reader.legislature)
    view, no_view = _attempt(chamber_view, reader)
    slots: dict[str, Slot] = {}
    for exhibit in (exhibit for section in contents for exhibit in section.exhibits):
        if exhibit.draw:
            reader = Reader(connection)
            drawing, missing = _attempt(exhibit.draw, reader)
            slots[exhibit.key] = Slot(exhibit, drawing, reader.queries, missing)
        elif view and isinstance(frame := view.frames[exhibit.key], Drawing):
            slots[exhibit.key] = Slot(exhibit, frame, view.queries[exhibit.key])
        else:
            slots[exhibit.key] = Slot(exhibit, missing=str(frame) if view else no_view)
    drawn = {key: slot.drawing for key, slot in slots.items() if slot.drawing}
    figures = {key: drawing.figure.to_dict() for key, drawing in drawn.items()}
    data = {
        "isSimulated": about.is_simulated,
        "figures": deflate(json.dumps(figures, cls=PlotlyJSONEncoder).encode()),
        "plotly": deflate(get_plotlyjs().encode()),
        "chambers": view.chambers if view else [],
    }
    html = _template().render(
        about=about,
        body=body,
        answer=answer(Reader(connection)),
        sections=contents,
        slots=slots,
        view=view,
        data=data,
    )
    missing_titles = [slot.exhibit.title for slot in slots.values() if not slot.drawing]
    return Page(html, about.is_simulated, missing_titles)


def _attempt(draw: Callable[[Reader], T], reader: Reader) -> tuple[T | None, str]:
    try:
        return draw(reader), ""
    except Missing as reason:
        return None, str(reason)


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "assets"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html")
