"""The versioned result file."""
