"""The result file: a run writes one, and every report is rendered from it."""

from typing import Literal

from wireproof.suite.result.audit import AuditedExchange, UnreadableFile
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.providers import ParserCase, ProviderCase
from wireproof.suite.strict import Strict


class Result(Strict):
    version: Literal[1] = 1
    # False when the run was interrupted.
    complete: bool = True
    providers: tuple[ProviderCase, ...] = ()
    parsers: tuple[ParserCase, ...] = ()
    clients: tuple[ClientCase, ...] = ()
    audit: tuple[AuditedExchange, ...] = ()
    unreadable: tuple[UnreadableFile, ...] = ()
