"""Generated conversations. Nothing here knows of drivers, so any judge can use it.

A `Meaning` says what is said, in no protocol's terms. `fixed` and `drawing` make meanings, `writing` turns one into a
protocol's requests and responses, and `shrinking` finds the smallest one that still fails.
"""
