"""Ideal points: placing members on a scale from their votes."""
