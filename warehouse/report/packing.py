"""Compressing what the page carries. `inflate` in assets/packing.js undoes it."""

import base64
import json
import zlib
from typing import Any

import pandas as pd
from plotly.utils import PlotlyJSONEncoder


def deflate(data: bytes, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> str:
    packer = zlib.compressobj(strategy=strategy)
    return base64.b64encode(packer.compress(data) + packer.flush()).decode()


def pack(data: object) -> str:
    return deflate(json.dumps(data, cls=PlotlyJSONEncoder, separators=(",", ":")).encode())


def columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    """Return a table by columns, which compress better than rows."""
    values = table.to_numpy(dtype=object, copy=True)
    values[pd.isna(values)] = None
    return dict(zip(table.columns, values.T.tolist(), strict=True))
