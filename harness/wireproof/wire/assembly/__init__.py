"""From a body's bytes to the parts of a reply: framing, the one assembler, arguments and calls."""
