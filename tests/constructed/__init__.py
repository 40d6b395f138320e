"""Templates that write a provider's replies from its documentation and public captures, for `constructed` cassettes.

They import no codec of ours, so a misreading in a decoder cannot shape the bytes that test it.
`python -m constructed` regenerates the cassettes.
"""

from constructed import deepseek, openai_chat, spark

TEMPLATES = {
    "openai": openai_chat.TEMPLATE,
    "deepseek": deepseek.TEMPLATE,
    "spark": spark.X2,
    "spark-v1": spark.V1,
    "spark-v2": spark.V2,
    "spark-maas": spark.MAAS,
}
