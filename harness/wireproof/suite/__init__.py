"""Profiles, scenarios, the runner, the diff engine, verdicts and the result file."""
