"""The replay server, its faults, and the recording proxy."""
