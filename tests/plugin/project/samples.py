"""Adapters for the two transcripts in own/. `right` passes both, and each other one misbehaves in one way."""

import asyncio
import os
import re
import signal
import sys
import threading
import time
import urllib.request
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from llm_conformance import Failure, Finish, Text, ToolCall, adapter

chat = adapter({"openai-chat": []})
KEY_AT_IMPORT = os.environ.get("OPENAI_API_KEY")


def post(request, body=b"{}"):
    with urllib.request.urlopen(f"{request.base_url}/chat/completions", body) as response:
        return response.read().decode()


def events(body):
    text = "".join(re.findall(r'"content":"(.*?)"', body))
    return [Text(text), Finish("stop")] if "Hello" in body else [Failure("Overloaded")]


@chat
def right(request):
    warnings.warn("this library is about to change", DeprecationWarning, stacklevel=1)
    yield from events(post(request))


@chat
async def right_async(request):
    for event in events(await asyncio.to_thread(post, request)):
        yield event


@chat
def right_in_process(request):
    for event in events(b"".join(request.chunks()).decode()):
        request.emit(event)
    yield from ()


class Service:
    @chat
    def stream(self, request):
        yield from right(request)


service = Service()


@chat
def moody(request):
    """Breaks text-kept, honest-ending or ending-explained, as the environment says."""
    faults, body = os.environ.get("FAULTS", ""), post(request)
    if "world" in body:  # the shipped plain-text, without which a Failure would count for nothing
        yield from events(body)
    elif "Hello" in body:
        yield Text("Hell" if "text" in faults else "Hello")
        yield Finish("length" if "ending" in faults else "tool_calls" if "harmless" in faults else "stop")
    else:
        yield Failure("Oops" if "message" in faults else "Overloaded")


@adapter({"openai-chat": ["tools"]}, library="pytest")
def hasty(request):
    post(request)
    yield from [Text("Hello"), ToolCall("call_1", "lookup", input={}), Finish("tool_calls")]


@chat
def escapes(request):
    post(request)
    yield Text("\x1b[2J\x00\ud800]]><b>")
    yield Finish("stop")


@chat
def sealed(request):
    assert "real" not in f"{KEY_AT_IMPORT} {os.environ['OPENAI_API_KEY']} {os.environ['GROQ_API_KEY']}"
    yield from right(request)


@chat
def imports_slowly(request):
    import slow_module  # noqa: F401

    yield from right_in_process(request)


@chat
def sleeps(request):
    yield time.sleep(600)


@chat
def spins(request):
    while True:
        pass
    yield


@chat
def swallows(request):
    while True:
        try:  # noqa: SIM105
            time.sleep(600)
        except BaseException:
            pass
    yield


@chat
async def waits(request):
    yield await asyncio.Event().wait()


@chat
async def swallows_async(request):
    while True:
        try:  # noqa: SIM105
            await asyncio.sleep(600)
        except BaseException:
            pass
    yield


@chat
async def spins_async(request):
    while True:
        pass
    yield


def spin():
    while True:
        pass


@chat
def spins_in_a_thread(request):
    thread = threading.Thread(target=spin, name="spinner")
    thread.start()
    yield thread.join()


@chat
def waits_in_a_pool(request):
    with ThreadPoolExecutor() as pool:
        yield pool.submit(threading.Event().wait).result()


@chat
def leaves_a_thread(request):
    threading.Thread(target=threading.Event().wait, name="forgotten").start()
    yield from right(request)


POOL, PROCESSES, STOP = ThreadPoolExecutor(), [], threading.Event()


@chat
def keeps_workers(request):
    PROCESSES.append(ProcessPoolExecutor(1))
    PROCESSES[-1].submit(int).result()
    threading.Thread(target=STOP.wait).start()
    yield from right(request)


@chat
def works_on_in_a_pool(request):
    POOL.submit(time.sleep, 0.1)
    yield from right(request)


@chat
def blocks_where_no_signal_is_heard(request):
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])  # as a C extension that waits for ever
    yield time.sleep(600)


@chat
def prints(request):
    print('{"type": "end"}')
    os.write(1, b"from C\n")
    yield from right(request)


@chat
def right_if_nothing_spins(request):
    assert not any(frame.f_code is spin.__code__ for frame in sys._current_frames().values())
    yield from right_in_process(request)


@chat
def babbles(request):
    while True:
        yield Text("word " * 100_000)


@chat
def exits(request):
    post(request)
    yield sys.exit(0)


@chat
async def exits_async(request):
    yield sys.exit(0)


@chat
async def exits_in_a_task(request):
    async def leave():
        sys.exit(0)

    yield await asyncio.wait([asyncio.create_task(leave())])


@chat
def yields_strings(request):
    yield post(request)


@chat
def yields_none_as_text(request):
    post(request)
    yield Text(None)


@chat
def emits_a_string_from_a_thread(request):
    thread = threading.Thread(target=request.emit, args=[post(request)])
    thread.start()
    thread.join()
    yield from ()


@chat
def skips(request):
    post(request)
    yield pytest.skip("not today")


@chat
def invents_a_reason(request):
    post(request)
    yield Finish("end_turn")


@chat
def returns_nothing(request):
    post(request)


@chat
def stays_away(request):
    yield Failure("Overloaded")


@chat
def interrupted(request):
    if "Hello" not in (body := post(request)):
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(600)
    yield from events(body)[1:]


@chat
def swallows_ctrl_c(request):
    try:
        yield from interrupted(request)
    except BaseException as error:
        yield Failure(repr(error))


@chat
def moves(request):
    os.chdir(Path(__file__).parent / "own")
    yield from right(request)


def unmarked(request):
    yield Finish("stop")


misspelt_protocol = adapter({"openai-caht": []})(unmarked)
misspelt_feature = adapter({"openai-chat": ["tool"]})(unmarked)
bare_decorator = adapter(unmarked)
library_as_module = adapter({"openai-chat": []}, library=asyncio)(unmarked)
