"""The suite's own runner and judge, aimed at an endpoint: what `record` and `check --live` do.

`session` makes the requests, `obstacles` tells which runs say nothing, and `saving` writes cassettes. For a check,
`shapes` compares streamed with plain replies, `repeats` counts, and `verdicts` puts those together. For an endpoint
with no profile, `detection` finds the protocol and `discovery` learns the rest.
"""
