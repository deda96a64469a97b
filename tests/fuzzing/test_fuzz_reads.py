"""The cuts reach the client. docs/fuzzing.md says what each HTTP library preserves."""

import aiohttp
import httpx
import pytest
import requests

from llm_conformance import Finish, adapter
from llm_conformance.model.delivery import Delivery
from llm_conformance.model.script import Script
from llm_conformance.subjects.loading import subject_for

BODY = "data: caf\xe9\r\n\r\n".encode()
FEW = Delivery(frames=[BODY], cuts=[2, 10, 12])
EVERY_BYTE = Delivery(frames=[BODY * 4], cuts=list(range(1, 4 * len(BODY))))
ONE_PIECE = Delivery(frames=[BODY, BODY], cuts=[])


def with_httpx(request):
    with httpx.stream("POST", request.base_url, verify=False) as response:
        return list(response.iter_bytes())


def with_requests(request):
    with requests.post(request.base_url, stream=True) as response:
        return list(response.iter_content(chunk_size=None))


def with_chunks(request):
    return list(request.chunks())


@pytest.mark.parametrize("read", [with_httpx, with_requests, with_chunks])
@pytest.mark.parametrize("delivery", [FEW, EVERY_BYTE, ONE_PIECE], ids=["few", "every-byte", "one-piece"])
def test_each_piece_is_one_read(runner, read, delivery):
    reads = []

    @adapter({"openai-chat": []})
    def stream(request):
        reads.extend(read(request))
        yield Finish("stop")

    runner.replay(subject_for("reads", stream), Script("openai-chat", delivery))
    assert reads == delivery.pieces


def aiohttp_reads(runner, delivery, read):
    reads = []

    @adapter({"openai-chat": []})
    async def stream(request):
        async with aiohttp.ClientSession() as session, session.post(request.base_url) as response:
            reads.extend([piece async for piece in read(response.content)])
        yield Finish("stop")

    runner.replay(subject_for("reads", stream), Script("openai-chat", delivery))
    return reads


@pytest.mark.parametrize("delivery", [FEW, EVERY_BYTE], ids=["few", "every-byte"])
def test_aiohttp_keeps_every_cut_in_iter_chunks(runner, delivery):
    reads = aiohttp_reads(runner, delivery, lambda content: content.iter_chunks())
    assert [piece for piece, _ in reads if piece] == delivery.pieces


def test_aiohttp_sees_a_paused_cut_in_iter_any(runner):
    # It merges whatever has arrived when it is scheduled, so a busy machine may need many tries.
    delivery = Delivery(frames=[BODY], cuts=[10])
    tries = (aiohttp_reads(runner, delivery, lambda content: content.iter_any()) for _ in range(500))
    assert delivery.pieces in tries
