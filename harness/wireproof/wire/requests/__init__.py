"""One module a protocol: each writes a Request as a body, and reads a body back tolerantly."""
