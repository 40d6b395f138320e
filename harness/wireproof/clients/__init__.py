"""Judging a client: the driver protocol, the cases, and the verdicts."""
