"""Rebuilds the index of public recordings, and the counts in the profiles: `make index`."""
