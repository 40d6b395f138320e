"""What counts as a secret: by its name, by its shape, and by its place in a message. `redaction` removes it."""

REDACTED = "REDACTED"
