"""Other projects' recordings: audit, import and fetch."""
