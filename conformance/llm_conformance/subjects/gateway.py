"""A gateway as a subject: the replay is its provider, and the suite is its client."""

import contextlib
import functools
import inspect
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import urlsplit

from llm_conformance import protocols
from llm_conformance.credentials import remember_secrets, secrets_in_header
from llm_conformance.model.display import quoted
from llm_conformance.model.errors import UserError
from llm_conformance.model.events import Cancelled, Failure
from llm_conformance.model.gateway import Endpoint, Gateway, Upstream
from llm_conformance.model.log import Log, NoVerdict
from llm_conformance.replay.conversation import PROMPT, Conversation
from llm_conformance.replay.server import Mount
from llm_conformance.replay.upstream import UpstreamServer
from llm_conformance.subjects import Subject
from llm_conformance.subjects.driving import is_raised_by_pytest
from llm_conformance.subjects.environment import API_KEY, sealed_environment
from llm_conformance.subjects.gateway_client import GatewayClient
from llm_conformance.subjects.gateway_http import listens
from llm_conformance.subjects.gateway_process import STARTED, GatewayDidNotStart
from llm_conformance.subjects.process import Process

_POLL_SECONDS = 0.05
_SECONDS_FOR_A_LATE_REQUEST = 0.2
_SECONDS_FOR_THE_LOG = 0.1
_SECONDS_TO_EXIT = 1.0
_LINES_OF_LOG = 20
_RESTING_STATUSES = (429, 503)
_BASE_URL = re.compile(r"(?=[!-~]+$)https?://[^@/?#]+(/[^?#]*)?")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[\t -~]*")


class UpstreamAddress:
    """Where the replay listens for all the gateways of a process. It does so only once one of them needs it."""

    def __init__(self, port: int = 0, host: str = "127.0.0.1") -> None:
        self.port = port
        self.host = host

    @functools.cached_property
    def server(self) -> UpstreamServer:
        return UpstreamServer(self.port, self.host)

    def close(self) -> None:
        if server := vars(self).pop("server", None):
            server.close()


@dataclass(kw_only=True, eq=False)
class GatewaySubject(Subject):
    """It starts with its first replay, so a run that only collects, as xdist's controller does, starts none."""

    gateway: Gateway
    upstream: UpstreamAddress = field(default_factory=UpstreamAddress)
    endpoint: Endpoint | None = field(default=None, init=False)
    _running: contextlib.ExitStack = field(default_factory=contextlib.ExitStack, init=False)
    _processes: list[Process] = field(default_factory=list, init=False)
    _unfit: NoVerdict | None = field(default=None, init=False)

    def take_part(self, conversation: Conversation, timeout: float) -> None:
        recorder, script = conversation.recorder, conversation.router.script
        if self.endpoint is None and self._unfit is None:
            self._unfit = self._start(script.protocol, timeout)
        if self._unfit:
            recorder.add(self._unfit)
            return
        assert self.endpoint
        server = self.upstream.server
        unmarked_before = server.unmarked_turns
        client = GatewayClient(self.endpoint, self.protocols[script.protocol], script, recorder, timeout)
        mount = Mount(conversation.router, recorder, self.pause_at_cuts, conversation.patience)
        with sealed_environment(), server.marked(mount) as mark:  # the gateway may run in a thread of this process
            client.converse(PROMPT + mark)
            if script.mode == "cancel":  # nothing tells a client when a gateway is done with its request
                recorder.wait_for_held_responses(conversation.patience)
                time.sleep(_SECONDS_FOR_A_LATE_REQUEST)

        log, has_lost_the_mark = recorder.so_far(), server.unmarked_turns > unmarked_before
        has_failed = log.all_of(Failure) or any(response.broken_by for response in client.responses)
        if has_failed and not listens(client.url):
            how = self._how_it_ended(_SECONDS_TO_EXIT) or f"no longer listens at {_place(client.url)}"
            recorder.add(NoVerdict("error", f"the gateway died: it {how}"))
            self._unfit = NoVerdict("error", f"the gateway died in an earlier test: it {how}")
        elif problem := self._why_not_asked(log, client, has_lost_the_mark) or _why_another_protocol(
            log, script.protocol
        ):
            has_stumbled = not log.requests and client.responses[0].status == HTTPStatus.INTERNAL_SERVER_ERROR
            recorder.add(NoVerdict("error", problem, may_be_transient=has_stumbled))
        elif script.mode == "cancel" and not log.all_of(Cancelled) and not log.overran:
            recorder.add(NoVerdict("error", f"the gateway gave no text to cancel at, and {_answer(log, client)}"))

    def log_lines(self) -> list[str]:
        if self._processes and not self._unfit:  # its last line may still be on its way through the pipe
            time.sleep(_SECONDS_FOR_THE_LOG)
        return [line for process in self._processes for line in process.log_lines()[-_LINES_OF_LOG:]]

    def close(self) -> None:
        try:
            with sealed_environment():
                self._running.close()
        finally:
            for process in self._processes:  # in case the function never left its block
                process.kill()
            self.upstream.close()

    def _start(self, protocol: str, timeout: float) -> NoVerdict | None:
        """Sets `endpoint`, or says why not."""
        watching = STARTED.set(self._processes)
        try:
            server = self.upstream.server
            server.speak(protocol)
            with sealed_environment():
                endpoint = self._enter(Upstream(server.url, API_KEY))
            check_endpoint(endpoint, list(self.protocols))
            self._wait_until_it_listens(endpoint.base_url, timeout)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if is_raised_by_pytest(error, "exit"):
                raise
            if is_raised_by_pytest(error, "skip"):
                return NoVerdict("skipped", str(error) or "the gateway was skipped")
            is_ours = isinstance(error, UserError | GatewayDidNotStart)
            cause = str(error).replace("\n", ". ").rstrip(".") if is_ours else f"{type(error).__name__}: {error}"
            return NoVerdict("error", f"the gateway did not start: {cause}")
        finally:
            STARTED.reset(watching)
        self.endpoint = endpoint
        return None

    def _enter(self, upstream: Upstream) -> Endpoint:
        started: object = self.gateway(upstream)
        if inspect.isgenerator(started):
            generator = started
            started = next(generator, None)
            self._running.callback(generator.close)
            self._running.callback(next, generator, None)  # as with a fixture, the code after the `yield` runs
        elif isinstance(started, contextlib.AbstractContextManager):
            started = self._running.enter_context(started)
        if not isinstance(started, Endpoint):
            raise GatewayDidNotStart(f"its function gave {type(started).__name__}. It should yield an Endpoint")
        return started

    def _wait_until_it_listens(self, url: str, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        while not listens(url):
            if time.monotonic() > deadline:
                raise GatewayDidNotStart(f"nothing listens at {_place(url)}")
            time.sleep(_POLL_SECONDS)

    def _how_it_ended(self, patience: float) -> str | None:
        return next(filter(None, (process.how_it_ended(patience) for process in self._processes)), None)

    def _why_not_asked(self, log: Log, client: GatewayClient, has_lost_the_mark: bool) -> str | None:
        """What is wrong, if the gateway's answers cannot be about the case."""
        purposes = [request.taken_for for request in log.requests]
        if has_lost_the_mark and len(purposes) < len(client.responses):
            return (
                "the gateway asked its upstream without the user's first message, by which the replay tells cases apart"
            )
        if not purposes:
            place = f"port {self.upstream.port}" if self.upstream.port else "upstream.base_url"
            expected = f"Check the base URL, the key, and that the model {client.model} leads to {place}"
            if client.responses[0].status in _RESTING_STATUSES:
                expected = "If an earlier case's error did that, switch off its cooldowns and circuit breakers"
            return f"the gateway never called its upstream, and {_answer(log, client)}. {expected}"
        if "transcript" not in purposes and "not-streamed" in purposes:
            return "the gateway did not ask its upstream for a stream, though its client did"
        if "transcript" not in purposes and "streamed" in purposes:
            return "the gateway asked its upstream for a stream, though its client did not. Leave out non-streamed"
        return None


def _place(url: str) -> str:
    """In words, since reports drop the port from a URL on loopback."""
    address = urlsplit(url)
    return f"port {address.port} of {address.hostname}" if address.port else address.netloc


def _why_another_protocol(log: Log, wanted: str) -> str | None:
    """Such a request gets the transcript too, and the gateway would be charged with not reading it."""
    path = next((request.path for request in log.requests if request.taken_for == "transcript"), "")
    spoken = [name for name in protocols.NAMES if protocols.get(name).api.is_turn_path(path.rstrip("/"))]
    if spoken and wanted not in spoken:
        return f"the gateway asked its upstream in {spoken[0]}, at {path}, but the route's upstream is {wanted}"
    return None


def _answer(log: Log, client: GatewayClient) -> str:
    """What the gateway did with the first request, in words that follow its name."""
    response = client.responses[0]
    if response.overran and response.overran.seconds:
        return f"hangs: it did not answer within {response.overran.seconds:g} s"
    failure = log.first_of(Failure)
    words = quoted(failure.message, 300) if failure else f"HTTP {response.status}"
    return f"answered the POST to {urlsplit(client.url).path} with {words}"


def check_endpoint(endpoint: Endpoint, upstreams: list[str]) -> None:
    """Raises `UserError` for one that no request can be made of. Its secrets are masked from now on."""
    if not _is_base_url(endpoint.base_url):
        hint = "Write it like http://127.0.0.1:4000, with no password and no query."
        raise UserError("the gateway's address is no base URL", hint)
    models = endpoint.model if isinstance(endpoint.model, Mapping) else dict.fromkeys(upstreams, endpoint.model)
    for upstream in upstreams:
        if not (models.get(upstream) and isinstance(models[upstream], str)):
            raise UserError(
                f"the gateway's endpoint has no model for {upstream}", "Give the name that clients ask for."
            )
    if not isinstance(endpoint.headers, Mapping):
        raise UserError("the gateway's headers are no mapping", 'Write headers={"Name": "value"}.')
    for name, value in {"api_key": endpoint.api_key, **endpoint.headers}.items():
        if not (_HEADER_NAME.fullmatch(str(name)) and isinstance(value, str) and _HEADER_VALUE.fullmatch(value)):
            raise UserError(f"the gateway's {quoted(name)} cannot be sent as a header", "It should be a line of ASCII.")
        remember_secrets(secrets_in_header(name, value))


def _is_base_url(url: object) -> bool:
    if not (isinstance(url, str) and _BASE_URL.fullmatch(url)):
        return False
    try:
        return bool(urlsplit(url).hostname) and urlsplit(url).port != 0
    except ValueError:
        return False
