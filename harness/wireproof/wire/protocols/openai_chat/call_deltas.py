"""Sorts OpenAI chat's tool-call deltas into calls, however a server numbers and labels them."""

from wireproof.model import Json
from wireproof.wire.assembly.arguments import Wholeness, is_whole_object
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft


class CallDeltas:
    def __init__(self, out: Assembler) -> None:
        self._out = out
        self._log = out.log
        self._declared = {tool.name for tool in out.request.tools}
        self._by_index: dict[int, Draft] = {}
        self._by_id: dict[str, Draft] = {}
        self._last: Draft | None = None
        self._wholeness: dict[Draft, Wholeness] = {}
        # The call whose name came again with no id after its arguments were whole: the next object starts a new call.
        self._reopened: Draft | None = None

    def route(self, index: Json, call_id: str, name: str, fragment: str) -> Draft:
        """The call that this delta belongs to, with its id and name brought up to date."""
        if type(index) is not int:
            self._log.add("index-missing")
            index = None
        call = self._last if index is None else self._by_index.get(index)
        if call is None or call_id or name or call is self._reopened:
            call = self._labelled(call, index, call_id, name, fragment)
        if index is not None:
            self._by_index[index] = call
        self._last = call
        return call

    def _labelled(self, call: Draft | None, index: int | None, call_id: str, name: str, fragment: str) -> Draft:
        known = self._by_id.get(call_id)
        if call is None:
            call = self._strayed(known, call_id, name, fragment)
            if call:
                self._log.add("index-changing")
            elif index is not None and index != len(self._by_index):
                self._log.add("index-out-of-range", str(index))
        elif known and call.id != call_id:
            call = known
        elif self._starts_another(call, call_id, name, fragment):
            if index is not None:
                self._log.add("index-reused", str(index))
            name, call = name or call.name, None
        if call is None:
            call = self._out.open("call")
            call.id, call.name = call_id, name
        else:
            self._relabel(call, call_id, name)
        if call.id:
            self._by_id[call.id] = call
        return call

    def _strayed(self, known: Draft | None, call_id: str, name: str, fragment: str) -> Draft | None:
        """The unfinished call that a fragment under a new index goes on with."""
        call = known if call_id else self._last
        if call is None or not fragment or (name and (not known or name != call.name or fragment.startswith("{"))):
            return None
        return None if self._is_whole(call) else call

    def _starts_another(self, call: Draft, call_id: str, name: str, fragment: str) -> bool:
        opens_object = fragment.lstrip().startswith("{")
        reopened, self._reopened = self._reopened, None
        if not name:
            return call is reopened and opens_object
        if call_id and call.id and call_id != call.id:
            # A server that makes up an id for every delta also repeats the name.
            goes_on = name == call.name and fragment and not is_whole_object(fragment) and not self._is_whole(call)
            return bool(call.name) and not goes_on
        if name != call.name:
            both_declared = {name, call.name} <= self._declared and call.name + name not in self._declared
            return bool(call.name) and (both_declared or self._is_whole(call))
        if call_id or call.id or (fragment and not opens_object) or not self._is_whole(call) or call.pieces == ["{}"]:
            return False
        self._reopened = None if fragment else call
        return bool(fragment) and fragment != "".join(call.pieces)

    def _relabel(self, call: Draft, call_id: str, name: str) -> None:
        if call_id:
            self._log.add("id-repeated" if call_id == call.id else "id-changing" if call.id else "id-late", call_id)
            call.id = call.id or call_id
        if not name:
            return
        if not call.name:
            self._log.add("name-late", name)
            call.name = name
        elif name == call.name:
            self._log.add("name-repeated", name)
        elif call.pieces and call.name + name not in self._declared:
            self._log.fail("name-changing", f"{call.name}, then {name}")
        else:
            self._log.add("name-split", name)
            call.name = name if name.startswith(call.name) else call.name + name

    def _is_whole(self, call: Draft) -> bool:
        return bool(self._wholeness.setdefault(call, Wholeness(call)))
