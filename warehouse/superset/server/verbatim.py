"""A dialect for sqlglot that hands DuckDB each statement as it was written.

Superset reads every query with sqlglot and runs what sqlglot writes back. sqlglot does not know all
of DuckDB's SQL, so it refuses some statements, and writes others back with another meaning.
"""

from typing import Any

import duckdb
from sqlglot import ParseError, TokenType, exp
from sqlglot.dialects.duckdb import DuckDB


class Verbatim(DuckDB):
    def parse(self, sql: str, **options: Any) -> list[exp.Expression | None]:
        ends = [
            token.end for token in self.tokenize(sql) if token.token_type == TokenType.SEMICOLON
        ]
        statements: list[str] = []
        for start, end in zip([-1, *ends], [*ends, len(sql)], strict=True):
            text = sql[start + 1 : end].strip()
            if self.tokenize(text):
                statements.append(text)
            elif text and statements:
                statements[-1] += f"\n{text}"  # Only a comment.
        return [self._tree(text) for text in statements]

    def generate(self, expression: exp.Expression, copy: bool = True, **options: Any) -> str:
        """Return the statement as written, unless Superset has changed more than its limit."""
        text = expression.meta.get("text")
        if not text or _clauses(written := self._tree(text)) != _clauses(expression):
            return super().generate(expression, copy, **options)
        limit = expression.args.get("limit")
        if limit and limit != written.args.get("limit"):
            # A limit around the query leaves its own in force. Only a query can stand there.
            limited = f"select * from (\n{text}\n) {limit.sql().strip()}"
            if _is_valid(limited):
                return limited
        # What Superset appends must not become part of a comment.
        return f"{text}\n" if "--" in text.splitlines()[-1] else text

    def _tree(self, text: str) -> exp.Expression:
        try:
            tree = DuckDB().parse(text)[0]
        except ParseError:
            if not _is_valid(text):
                raise
            tree = None
        tree = tree or exp.Command(this=text)
        tree.meta["text"] = text
        return tree


def _clauses(tree: exp.Expression) -> dict[str, Any]:
    return {name: clause for name, clause in tree.args.items() if clause and name != "limit"}


def _is_valid(text: str) -> bool:
    with duckdb.connect(config={"enable_external_access": False}) as connection:
        try:
            connection.extract_statements(text)
        except duckdb.Error:
            return False
    return True
