"""The suite's own runner and judge, aimed at an endpoint. `workflows` is what `record` and `check --live` call.

`session` makes the requests, and `saving` writes cassettes. For a check, `shapes` compares streamed with plain
replies, `repeats` counts, and `verdicts` puts those together. `discovery` learns what an endpoint lacks, and
`detection` finds the protocol of one that has no profile.
"""
