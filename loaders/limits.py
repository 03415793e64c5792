"""Bounds on input, each far above real use. docs/reference/inputs.md states them."""

MAX_CONGRESS = 9_999
MAX_TERM = 32_000
MAX_ICPSR = 9_999_999
MAX_MEMBERS = 2_000
MAX_ROLLCALLS = 20_000
MAX_LINE_LENGTH = 100_000
MAX_NAME_LENGTH = 100
MAX_ROWS = 100_000_000
MAX_OBJECT_LENGTH = 1_000_000
MAX_ORD_LINES = 100_000
MAX_EXPANSION = 200
"""How many times its own size a packed file may unpack to, beyond the first 16 MB."""
