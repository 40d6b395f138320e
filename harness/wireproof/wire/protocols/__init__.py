"""One folder for each protocol: its route and key header, its requests, and its reply reader and writer."""
