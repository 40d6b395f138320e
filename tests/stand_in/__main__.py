"""Re-records every stand-in cassette."""

import sys

from stand_in.recording import SERVERS, record_provider
from stand_in.servers import missing
from wireproof.suite.catalog import bundled

if absent := missing("ollama", "llama-server"):
    sys.exit(f"Install {' and '.join(absent)} first: see docs/providers.md.")
folder = bundled("cassettes")
sys.exit(max(record_provider(provider, folder) for provider in SERVERS))
