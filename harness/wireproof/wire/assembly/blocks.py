"""The order of a streamed message: one start, then numbered blocks that each start, grow and stop, then one end."""

from itertools import islice

from wireproof.model import Json
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.rules.findings import Log

# How many open blocks are searched for a stray delta's home.
_NEARBY = 16


class Order:
    """A stream opens with one event and closes with one, and nothing lies outside the two."""

    def __init__(self, log: Log, opening: str, *closings: str) -> None:
        self._log = log
        self._opening = opening
        self._closings = closings
        self._met: set[str] = set()
        self._closed_by = ""

    def mark(self, event: str) -> bool:
        """Judges an event's place. False for a second opening or closing."""
        repeated = event in self._met and (event == self._opening or event in self._closings)
        if repeated:
            self._log.add("event-repeated", event)
        elif not self._met and event != self._opening:
            self._log.add("start-missing", f"{event} comes before any {self._opening}")
        elif self._closed_by:
            self._log.add("event-out-of-order", f"{event} follows {self._closed_by}")
        if event in self._closings:
            self._closed_by = event
        self._met.add(event)
        return not repeated


class Blocks:
    def __init__(self, out: Assembler) -> None:
        # The blocks that have started and not stopped.
        self.open: dict[int, Draft] = {}
        self._out = out
        self._log = out.log
        self._by_index: dict[int, Draft] = {}
        # Blocks that a delta opened, whose start may yet come.
        self._unstarted: set[Draft] = set()
        # Calls, each with a block that took a delta which may have been meant for it.
        self._passed_over: dict[Draft, Draft] = {}
        self._last = -1
        self._overlapped = False

    def start(self, index: Json, kind: DraftKind, call_id: str = "") -> Draft | None:
        """The block's draft, or None if this start has come before."""
        number = _number(index, self._last + 1)
        earlier = self._by_index.get(number)
        if earlier and earlier.kind == kind:
            if earlier in self._unstarted:
                self._unstarted.remove(earlier)
                return earlier
            if earlier.id == call_id and (
                call_id or (number in self.open and not earlier.pieces and not earlier.value)
            ):
                self._log.add("event-repeated", f"the start of block {number}")
                return None
        if earlier:
            self._log.add("index-reused", str(number))
        elif number != len(self._by_index):
            self._log.add("index-out-of-range", str(number))
        if self._out.finish:
            self._log.add("finish-reason-early", f"block {number}")
        self._overlapped |= bool(self.open)
        draft = self._by_index[number] = self.open[number] = self._out.open(kind)
        self._last = number
        return draft

    def grow(self, index: Json, kind: DraftKind, starts_itself: bool = False) -> Draft:
        """The block that a delta of this kind adds to. `starts_itself` is for blocks that have no start event."""
        number = _number(index, max(self._last, 0))
        draft = self._by_index.get(number)
        if draft is None:
            if not starts_itself:
                self._log.add("block-not-started", f"block {number}")
            last = self.open.get(self._last)
            if kind == "call" and last and last.kind == kind and len(self.open) == 1:
                return last
            draft = self.start(number, kind)
            assert draft
            self._unstarted.add(draft)
        elif draft.kind != kind and (draft.kind, kind) != ("opaque", "call"):
            self._log.add("delta-misplaced", f"block {number} is {draft.kind}, and the delta is {kind}")
            home = self._passed_over[draft] = self._home_for(kind)
            return home
        elif number not in self.open:
            self._log.add("event-out-of-order", f"a delta follows the stop of block {number}")
            if not draft.pieces and (last := self.open.get(self._last)):
                self._passed_over[last] = draft
        return draft

    def stop(self, index: Json, starts_itself: bool = False) -> None:
        number = _number(index, self._last)
        if self._out.finish and number in self.open:
            self._log.add("event-out-of-order", f"block {number} stops after the finish reason")
        if self.open.pop(number, None):
            return
        if number in self._by_index:
            self._log.add("event-repeated", f"the stop of block {number}")
        elif starts_itself:
            self.start(number, "text")
            del self.open[number]
        else:
            self._log.add("block-not-started", f"block {number}")

    def close(self) -> None:
        for number, draft in self.open.items():
            # A vendor leaves open the block that a limit or a filter cut.
            if number != self._last or self._out.finish not in ("length", "content_filter"):
                self._log.add("block-not-stopped", f"block {number}", draft.opened)
        for call, taker in self._passed_over.items():
            if call.kind == "call" and not (call.pieces or call.value) and "".join(taker.pieces).startswith("{"):
                self._log.fail("delta-misplaced", f"another block may hold the arguments of {call.name}", taker.span)
        if self._overlapped and not self.open:
            self._log.add("blocks-overlap")

    def _home_for(self, kind: DraftKind) -> Draft:
        """Arguments belong to the one open call. Where none or several are open, they make a call with no name."""
        nearby = islice(reversed(self.open.values()), _NEARBY if kind == "call" else 0)
        calls = [draft for draft in nearby if draft.kind == "call"]
        return calls[0] if len(calls) == 1 else self._out.write(kind, "")


def _number(index: Json, otherwise: int) -> int:
    if type(index) is str and index.isdecimal() and len(index) < 10:
        return int(index)
    return index if type(index) is int else otherwise
