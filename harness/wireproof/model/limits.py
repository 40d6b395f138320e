"""Input past these is refused. Each is well above real use, requests with images included."""

MIB = 1 << 20

FILE_BYTES = 256 * MIB
DECOMPRESSED_BYTES = 256 * MIB
NESTING = 200
YAML_ALIAS_NODES = 1_000_000
EVENT_BYTES = 64 * MIB
REPLY_BYTES = 256 * MIB
MEDIA_BYTES = 64 * MIB
SERVER_REQUEST_BYTES = 128 * MIB
