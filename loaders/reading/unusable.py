"""Files that are plainly data but cannot be read, each with the way out."""

import re

from loaders.errors import refusal
from loaders.reading.recognition import Start

_AS_CSV = "Save it as CSV"
_UNPACK = "Unpack it first"
# What the file is, its suffixes, how its bytes start, and the way out.
_FORMATS = (
    (
        "a spreadsheet",
        "xlsx|xlsm|xlsb|xls|ods|numbers",
        rb"PK\x03\x04.*(xl/|\.spreadsheet)",
        _AS_CSV,
    ),
    ("a Stata file", "dta", rb"<stata_dta>", f"{_AS_CSV}, with export delimited"),
    ("an R file", "rds|rda|rdata", rb"RD[ABX]\d\n|X\n\0\0\0", f"{_AS_CSV}, with write.csv"),
    ("an SPSS or SAS file", "sav|por|sas7bdat|xpt", rb"\$FL[23]", _AS_CSV),
    ("an Arrow file", "feather|arrow", rb"ARROW1", f"{_AS_CSV} or Parquet"),
    ("an archive other than zip", "tar|tgz|7z|rar|xz|bz2|zst", rb"\xfd7zXZ|BZh\d1AY", _UNPACK),
)


def what_is_wrong(start: Start) -> str | None:
    """Return why a file that was not recognised cannot be loaded, if it looks meant to be."""
    path, first = start.path, start.first_line
    suffix = path.name.lower().removesuffix(".gz").rpartition(".")[2]
    if first.startswith("version https://git-lfs"):
        return "this is a Git LFS pointer, not the data. Fetch the data with git lfs pull."
    if suffix in ("csv", "tab", "ord", "asc") and re.match(
        r"(?i)\s*<(!doctype|html|head|body|\?xml|h1)", first
    ):
        raise refusal("this is an HTML page, not data. Download the file again.", path)
    for what, suffixes, magic, way_out in _FORMATS:
        if re.fullmatch(suffixes, suffix) or re.match(magic, start.head, re.DOTALL):
            return f"this is {what}, which cannot be read. {way_out}."
    if suffix == "zip":
        return f"this zip archive is damaged, has a password or lies within another. {_UNPACK}."
    return None
