"""Regenerates the constructed cassettes, and shows what changed in their expected transcripts."""

from constructed import TEMPLATES
from constructed.writing import write
from wireproof.suite.catalog import bundled

for provider in TEMPLATES:
    print(*write(provider, bundled("cassettes")), f"{provider} is current.", sep="\n")
