"""Matching, the player, the recorder, scripts, faults, transports and `use_cassette`."""
