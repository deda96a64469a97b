"""Shrinking a transcript to the few frames on which an adapter still breaks the same invariant.

A smaller stream is only worth having if a provider could have sent it, so each must stay as regular as the original,
and the adapter must fail on it in the same way.
"""

import re
from collections.abc import Callable, Hashable

from msgspec.structs import replace

from llm_conformance import protocols
from llm_conformance.authoring import json_strings
from llm_conformance.authoring.drafting import frames_of, irregularities
from llm_conformance.authoring.json_strings import JsonString
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Failure
from llm_conformance.model.transcript import Case, Transcript
from llm_conformance.protocols import fields
from llm_conformance.protocols.reading import read
from llm_conformance.replay.trial import Trial

_PARTICULARS = re.compile(r"""[0-9]+|"[^"]*"|'[^']*'|[\[{].*""", re.DOTALL)
_REPEATED_EVENT = re.compile("delta|ping|keepalive")


class Reduction:
    def __init__(self, case: Case, attempt: Callable[[Case], Trial], invariant: str | None = None) -> None:
        self._case, self._attempt = case, attempt
        self._protocol = protocols.get(case.transcript.protocol)
        self._delivery = Delivery.of(case.transcript.wire)
        self._reading = read(self._protocol, self._delivery)
        self._deltas = _delta_texts(json_strings.decoded(self._delivery.body))
        self._original = trial = attempt(case)
        if reason := trial.skipped or trial.error:
            raise UserError(f"{case.id} was not judged: {reason}", "Choose another adapter.")
        broken = _broken(trial)
        if not broken:
            raise UserError(f"the adapter passes {case.id}, so there is nothing to keep", "Choose one that fails it.")
        if invariant and invariant not in broken:
            raise UserError(f"the adapter does not break {invariant} here", f"It breaks {', '.join(broken)}.")
        self.invariant = invariant or broken[0]

    def run(self, progress: Callable[[int], None]) -> Transcript:
        """Drops runs of frames, from long runs to single frames. `progress` hears how many frames are left."""
        best = self._case.transcript
        kept = [index for index in range(1, len(best.wire.frames)) if self._is_droppable(index)]
        fixed = sorted(set(range(len(best.wire.frames))) - set(kept))
        size = len(kept)
        while size and kept:
            before, start = len(kept), 0
            while start < len(kept):
                fewer = kept[:start] + kept[start + size :]
                if smaller := self._still_failing(sorted(fixed + fewer)):
                    best, kept = smaller, fewer
                    progress(len(best.wire.frames))
                else:
                    start += size
            size = (size + 1) // 2 if size > 1 else int(len(kept) < before)
        return best

    def _is_droppable(self, index: int) -> bool:
        """Where events have types, all but the deltas are the structure that clients rightly rely on."""
        messages = self._protocol.split(self._delivery.frames[index]).messages
        kinds = [fields.text(fields.mapping(message.value).get("type")) for message in messages]
        return all(not kind or _REPEATED_EVENT.search(kind) for kind in kinds)

    def _still_failing(self, indexes: list[int]) -> Transcript | None:
        original = self._case.transcript
        frames = [original.wire.frames[index] for index in indexes]
        body = b"".join(self._delivery.frames[index] for index in indexes)
        if (consistent := self._with_matching_snapshots(body)) != body:
            frames = frames_of(consistent)
        wire = replace(original.wire, frames=frames, cuts=self._moved_cuts(indexes, len(consistent)))
        reading = read(self._protocol, Delivery.of(wire))
        if (
            reading.expect.ending != self._reading.expect.ending
            or not set(irregularities(reading)) <= set(irregularities(self._reading))
            or any(call not in self._reading.expect.unfinished_calls for call in reading.expect.unfinished_calls)
        ):
            return None
        expect = reading.expect if original.expect.usage else replace(reading.expect, usage=None)
        smaller = replace(original, wire=wire, expect=expect, tolerate=reading.tolerate)
        trial = self._attempt(replace(self._case, transcript=smaller))
        same = self.invariant in _broken(trial) and set(_broken(trial)) <= set(_broken(self._original))
        return smaller if same and _failures(trial) == _failures(self._original) else None

    def _with_matching_snapshots(self, body: bytes) -> bytes:
        """Done events and final snapshots repeat what the deltas said, so they shrink with them."""
        if not self._deltas:
            return body
        text = json_strings.decoded(body)
        now = _delta_texts(text)
        shorter = {whole: now.get(channel, "") for channel, whole in self._deltas.items() if whole}
        strings = (string for string in json_strings.find(text) if string.value in shorter and string.key != "delta")
        return json_strings.encoded(json_strings.rewritten(text, {string: shorter[string.value] for string in strings}))

    def _moved_cuts(self, indexes: list[int], size: int) -> list[int] | None:
        if self._delivery.cuts is None:
            return None
        kept, pending, moved = set(indexes), sorted(self._delivery.cuts, reverse=True), []
        end = dropped = 0
        for index, frame in enumerate(self._delivery.frames):
            end += len(frame)
            while pending and pending[-1] <= end:
                cut = pending.pop()
                moved += [min(cut - dropped, size)] if index in kept else []
            dropped += 0 if index in kept else len(frame)
        return moved


def _delta_texts(text: str) -> dict[Hashable, str]:
    deltas = (string for string in json_strings.find(text) if string.path == ("delta",))
    channels = json_strings.grouped(deltas, JsonString.channel)
    return {channel[0].channel(): json_strings.joined(channel) for channel in channels}


def _broken(trial: Trial) -> list[str]:
    return [violation.invariant for violation in trial.verdict.violations]


def _failures(trial: Trial) -> set[str]:
    return {_PARTICULARS.sub("", event.message) for event in trial.trace.events if isinstance(event, Failure)}
