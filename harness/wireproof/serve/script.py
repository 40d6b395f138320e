"""A script behind the server: each chat request gets its next reply, whatever the path's prefix."""

from dataclasses import replace

from wireproof.model import HttpRequest
from wireproof.replay.player import ReplayMiss
from wireproof.replay.script_player import ScriptPlayer
from wireproof.serve.asgi import Outgoing
from wireproof.serve.replay import Served, refusal
from wireproof.wire import protocol_of


class ServedScript:
    def __init__(self, player: ScriptPlayer, paced: bool) -> None:
        self._player, self._paced = player, paced

    def answer(self, request: HttpRequest) -> Served:
        if protocol_of(request) is None:
            # Clients probe for models and health, and that is no fault of theirs.
            return refusal(request, 404, "A script answers only chat requests.")
        refusals = len(self._player.refusals)
        try:
            response = self._player.play(request).response
        except ReplayMiss as miss:
            return refusal(request, 400, str(miss))
        outgoing = Outgoing(response if self._paced else replace(response, chunks=()))
        return Served(outgoing, "\n".join(self._player.refusals[refusals:]))
