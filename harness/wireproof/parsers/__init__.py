"""Judging a local server's tool-call parsers."""
