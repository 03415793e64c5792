"""A warehouse's files: opening, upgrading and publishing them."""
