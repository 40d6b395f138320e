"""The runner, the diff engine and verdicts, replayed or live."""
