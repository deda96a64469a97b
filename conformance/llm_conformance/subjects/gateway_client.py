"""The suite as a gateway's client. It is a right one, so whatever is wrong with its events is the gateway's doing.

It asks as the official SDK would, reads with the reference reader, and sends back all that it was given.
"""

import json
import time
from collections.abc import Iterator, Mapping

from llm_conformance import protocols
from llm_conformance.model.adapter import FOLLOW_UP, Declaration
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.events import (
    Cancelled,
    Event,
    Failure,
    Finish,
    FollowUp,
    Reasoning,
    Text,
    ToolAborted,
    ToolCall,
    Usage,
)
from llm_conformance.model.gateway import Endpoint
from llm_conformance.model.log import Returned
from llm_conformance.model.modes import HISTORY_MODES, TIMED_MODES
from llm_conformance.model.script import Script
from llm_conformance.model.transcript import NORMAL_ENDINGS, Expect
from llm_conformance.protocols.base import Protocol
from llm_conformance.protocols.history import Body, Turn
from llm_conformance.protocols.reading import read
from llm_conformance.replay.recorder import Recorder, Stopped
from llm_conformance.replay.upstream import without_marks
from llm_conformance.subjects.gateway_http import Response, post

_USER_AGENT = "pytest-llm-conformance"
_LONGEST_ERROR = 2000
_SECONDS_TO_FALL_SILENT = 0.1


def model_for(endpoint: Endpoint, script: Script) -> str:
    """The name to ask the gateway for."""
    model = endpoint.model if isinstance(endpoint.model, str) else endpoint.model[script.protocol]
    return model.replace("{model}", script.model)


def client_headers(protocol: Protocol, api_key: str, more: Mapping[str, str]) -> dict[str, str]:
    headers = {"content-type": "application/json", "user-agent": _USER_AGENT} | protocol.api.client_headers(api_key)
    return headers | {name.lower(): value for name, value in more.items()}


class GatewayClient:
    """For one replay."""

    def __init__(
        self, endpoint: Endpoint, declared: Declaration, script: Script, recorder: Recorder, timeout: float
    ) -> None:
        assert declared.speaks
        self._endpoint = endpoint
        self._declared = declared
        self._script = script
        self._recorder = recorder
        self._timeout = timeout
        self._protocol = protocols.get(declared.speaks)
        self._streams = script.mode != "non-streamed"
        self.model = model_for(endpoint, script)
        base_url = endpoint.base_url.rstrip("/")
        self._path = self._protocol.api.client_path(base_url, self._protocol.path, self.model, self._streams)
        self.url = base_url + self._path
        self.responses: list[Response] = []

    def converse(self, prompt: str) -> None:
        """Does what the script's mode asks of an adapter, and records it."""
        request = self._first_request(prompt)
        try:
            if self._script.mode in HISTORY_MODES:
                self._carry_on(request)
            else:
                self._take_turn(request)
        except Stopped:
            pass  # the log says why

    def _first_request(self, prompt: str) -> Body:
        protocol, script = self._protocol, self._script
        asking_for_all = protocol.history.first_request(self.model, prompt, script.tools)
        request = protocol.api.client_request(asking_for_all, self._streams, "reasoning" in self._declared.features)
        if protocol.name == script.protocol and not protocol.api.in_form_asked_for(
            script.delivery, self._path, request
        ):
            return asking_for_all  # this stream has something that a client must opt in to
        return request

    def _take_turn(self, request: Body) -> None:
        watcher = _Watcher(self._protocol, self._recorder, cancels=self._script.mode == "cancel")
        turn, failure = self._ask(request, watcher if self._script.mode in TIMED_MODES else None)
        if watcher.has_cancelled:
            return
        self._recorder.add_event(Text(turn.expect.text.removeprefix(watcher.shown)))
        for event in self._events_after_text(turn, failure):
            self._recorder.add_event(event)

    def _carry_on(self, request: Body) -> None:
        """Each tool returns its input. A call in a later turn is not run, so a gateway cannot keep the loop going."""
        history = self._protocol.history
        turn, failure = self._ask(request)
        results = [json.dumps(call.input) for call in turn.expect.tool_calls]
        for event in [*_calls(turn.expect), *filter(None, [failure])]:
            self._recorder.add_event(event)
        if results:
            answer, failure = self._ask(history.next_request(turn, results, None))
            if failure:
                self._recorder.add_event(failure)
            elif not answer.expect.tool_calls:
                turn, results = answer, []
        if self._script.mode == "follow-up":
            self._recorder.add_event(FollowUp())
            _, failure = self._ask(history.next_request(turn, results, FOLLOW_UP))
            if failure:
                self._recorder.add_event(failure)

    def _ask(self, request: Body, watcher: "_Watcher | None" = None) -> tuple[Turn, Failure | None]:
        """Posts a request and logs what came back. Raises `Stopped` if that does not end."""
        body, script = json.dumps(request).encode(), self._script
        headers = client_headers(self._protocol, self._endpoint.api_key, self._endpoint.headers)
        most_bytes = 2**24 + 64 * len(script.delivery.body)  # far more than any translation could need
        response = post(self.url, headers, body, self._timeout, most_bytes, watcher or (lambda _: False))
        self.responses.append(response)

        output = self._as_delivery(response)
        self._recorder.add(Returned(self._protocol.name, self._path, json.loads(without_marks(body)), output))
        if response.overran:
            self._recorder.add(response.overran)
            raise Stopped
        expect = read(self._protocol, output).expect
        messages = [] if output.refused else self._protocol.for_body(output).framing.split(output.body).all_messages
        return Turn(request=request, messages=messages, expect=expect), self._failure(response, output, expect)

    def _as_delivery(self, response: Response) -> Delivery:
        """With a frame for each message, since how the bytes were grouped on the way is chance."""
        protocol = self._protocol if self._streams else self._protocol.non_streamed
        body = protocol.framing.edited(bytes(response.body), without_marks)
        ends = [message.span[1] for message in protocol.framing.split(body).messages]
        frames = [body[start:end] for start, end in zip([0, *ends], [*ends, len(body)], strict=True)]
        return Delivery(
            frames=[frame for frame in frames if frame],
            status=response.status or 200,
            headers={"content-type": response.content_type} if response.status else {},
            abort=bool(response.broken_by),
            streamed=self._streams,
        )

    def _failure(self, response: Response, output: Delivery, expect: Expect) -> Failure | None:
        """An error status, an error event and a cut socket are each one."""
        if output.refused:
            words = expect.error or output.body.decode(errors="replace")[:_LONGEST_ERROR]
            return Failure(f"HTTP {output.status}: {words}")
        if expect.ending == "error":
            return Failure(expect.error or "the gateway reported an error")
        is_passed_on = self._protocol.name == self._script.protocol and self._script.delivery.abort
        if response.broken_by and not (is_passed_on and expect.ending != "cut"):
            return Failure(response.broken_by)
        return Failure("the stream stopped before its ending") if expect.ending == "cut" else None

    def _events_after_text(self, turn: Turn, failure: Failure | None) -> Iterator[Event]:
        expect = turn.expect
        yield Reasoning(expect.reasoning)
        yield from _calls(expect)
        yield from (ToolAborted(call.id) for call in expect.unfinished_calls)
        # The reader gives no counts where it cannot tell what they include. An application still gets them.
        if usage := expect.usage or (
            expect.ending in NORMAL_ENDINGS and self._protocol.api.stated_usage(turn.messages)
        ):
            yield Usage(usage.input_tokens, usage.output_tokens, usage.cached_tokens, usage.reasoning_tokens)
        if failure:
            yield failure
        elif expect.ending != "error" and expect.ending != "cut":
            yield Finish(expect.ending)


def _calls(expect: Expect) -> list[Event]:
    return [ToolCall(call.id, call.name, input=call.input) for call in expect.tool_calls]


class _Watcher:
    """Reads a stream as it comes, in the timed modes. It shows the first text, and leaves at the last event."""

    def __init__(self, protocol: Protocol, recorder: Recorder, cancels: bool) -> None:
        self.shown = ""
        self._protocol = protocol
        self._recorder = recorder
        self._cancels = cancels
        self._reader = protocol.reader()
        self._position = 0

    @property
    def has_cancelled(self) -> bool:
        return self._cancels and bool(self.shown)

    def __call__(self, response: Response) -> bool:
        """Whether the client has had enough."""
        messages = self._protocol.framing.split(bytes(response.body[self._position :])).messages
        if response.status != 200 or not messages:
            return False
        self._position += messages[-1].span[1]
        if not self.shown:
            for message in messages:
                self._reader.feed(message)
            self.shown = self._reader.reading().expect.text
            if self.shown:
                self._recorder.add_event(Text(self.shown))
            if self.has_cancelled:
                # A gateway that is still writing would learn of the hang-up by chance, from a write that fails.
                time.sleep(_SECONDS_TO_FALL_SILENT)
                # Before the hang-up, so that what a gateway does about that is logged after it.
                self._recorder.add_event(Cancelled())
        return self.has_cancelled or any(map(self._protocol.structure.is_last, messages))
