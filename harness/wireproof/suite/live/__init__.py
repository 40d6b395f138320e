"""The live check: the suite's own runner and judge, aimed at an endpoint.

`session` makes the requests, `detection` finds the protocol, `shapes` compares streamed with plain replies, `repeats`
counts, `verdicts` puts those together, and `discovery` learns a profile for an endpoint that has none.
"""
