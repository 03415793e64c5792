"""The examples in the source's docstrings, one test to a docstring."""

import doctest
from importlib import import_module

import pytest

from tests.manual import ROOT

EXAMPLES = [
    docstring
    for package in ("loaders", "udfs", "warehouse")
    for path in sorted((ROOT / package).rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
    for docstring in doctest.DocTestFinder().find(
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    )
    if docstring.examples
]


@pytest.mark.parametrize("docstring", EXAMPLES, ids=lambda docstring: docstring.name)
def test_an_example_prints_what_it_shows(docstring):
    report = []
    outcome = doctest.DocTestRunner(verbose=False).run(docstring, out=report.append)
    assert not outcome.failed, "".join(report)
