"""Regressions and smoothers that know nothing of legislatures."""
