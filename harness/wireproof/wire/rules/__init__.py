"""The rule catalogue, findings, and the rules about requests."""
