"""Data only: profiles, scenarios, the catalog and the result file."""
