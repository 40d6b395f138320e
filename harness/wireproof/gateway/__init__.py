"""Judging a gateway: wireproof plays both ends, and compares what comes out with what went in."""
