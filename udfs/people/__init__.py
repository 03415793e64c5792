"""Comparing people who cast different votes, and one person at different times."""
