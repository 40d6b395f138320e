"""One reader a protocol: each tells the assembler what a payload holds."""
