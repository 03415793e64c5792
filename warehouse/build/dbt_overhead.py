"""Less for dbt to do around each node. Its fixed costs are most of a small build."""

import re
from collections import defaultdict
from typing import Any

from dbt_common.events.base_types import BaseEvent, EventLevel
from dbt_common.events.event_manager import EventManager

from warehouse.build.graph import PROJECT

# The debug events that `Progress` follows.
_NODE_EVENTS = ("NodeStart", "NodeFinished")
# What dbt's own Python calls in a build of our nodes.
_ENTRY_POINTS = """
    list_schemas check_schema_exists create_schema list_relations_without_caching drop_relation
    get_columns_in_relation py_script_postfix get_where_subquery materialization_test_default
"""


def drop_unused_macros(manifest: Any) -> None:
    """Keep our macros and those that they name. dbt binds all of them anew, twice for each node.

    Only for a project with no node of a user's, which might put a macro's name together.
    """
    unused = defaultdict(list)
    texts = [_ENTRY_POINTS, *(node.raw_code for node in manifest.nodes.values())]
    for macro in manifest.macros.values():
        if macro.package_name == PROJECT:
            texts.append(macro.macro_sql)
        else:  # A dispatched macro is named without its `default__` or `duckdb__`.
            unused[macro.name.rpartition("__")[2]].append(macro)
    while texts:
        for name in unused.keys() & re.findall(r"\w+", texts.pop()):
            texts += [macro.macro_sql for macro in unused.pop(name)]
    for macros in unused.values():
        for macro in macros:
            del manifest.macros[macro.unique_id]
    manifest._macros_by_name = manifest._macros_by_package = None


class WithoutDebugEvents(EventManager):
    """dbt renders twenty of them for each node before it asks whether anything listens."""

    def fire_event(
        self, e: BaseEvent, level: EventLevel | None = None, *arguments: Any, **options: Any
    ) -> None:
        if (level or e.level_tag()) != EventLevel.DEBUG or type(e).__name__ in _NODE_EVENTS:
            super().fire_event(e, level, *arguments, **options)
