"""Variations on the example client in `loop` and `follow-up`. Each spoils the history, or its own part in a mode."""

import dataclasses
import html
import json
import urllib.request
import uuid

from llm_conformance import Cancelled, FollowUp, Text, ToolCall, adapter
from mypkg.conformance import stream as example
from mypkg.conformance import take_turn

in_both_modes = adapter({"openai-chat": ["tools", "loop", "follow-up"]}, view="agent")


def spoils(change):
    """An adapter that changes the model's message and the results before it sends them."""

    @in_both_modes
    def stream(request):
        history = [{"role": "user", "content": request.prompt}]
        yield from take_turn(request, history)
        history[1:] = change(*history[1:])
        yield from take_turn(request, history)

    return stream


@spoils
def drops_a_result(message, first, second):
    return [message, first]


@spoils
def drops_the_message(message, first, second):
    return [first, second]


@spoils
def answers_twice(message, first, second):
    return [message, first, second, second]


@spoils
def swaps_outputs(message, first, second):
    return [message, first | {"content": second["content"]}, second | {"content": first["content"]}]


@spoils
def repeats_an_output(message, first, second):
    return [message, first, second | {"content": first["content"]}]


@spoils
def forgets_a_call(message, first, second):
    return [message | {"tool_calls": message["tool_calls"][:1]}, first]


@spoils
def doubles_arguments(message, first, second):
    message["tool_calls"][1]["function"]["arguments"] *= 2
    return [message, first, second]


@spoils
def wraps_and_reorders(message, *results):
    wrapped = [result | {"content": "It gave: " + json.dumps({"output": result["content"]})} for result in results]
    return [message, *reversed(wrapped)]


@spoils
def rewrites_outputs(message, first, second):
    return [
        message,
        first | {"content": html.escape(first["content"])},
        second | {"content": str(json.loads(second["content"]) | {"status": "ok"})},
    ]


@spoils
def rewrites_and_swaps_outputs(message, first, second):
    return [message, first | {"content": html.escape(second["content"])}, second | {"content": "aborted"}]


@spoils
def names_a_secret(message, first, second):
    return [message | {"api_key": "q7Lw2mZx9TbK"}, first]


@spoils
def drops_reasoning(message, result):
    del message["reasoning_content"]
    return [message, result]


@in_both_modes
def only_takes_the_turn(request):
    return example(dataclasses.replace(request, mode="turn"))


@in_both_modes
def marks_but_never_sends(request):
    yield from only_takes_the_turn(request)
    yield FollowUp()


@in_both_modes
def gives_up_after_two_calls(request):
    history = [{"role": "user", "content": request.prompt}]
    yield from take_turn(request, history)
    if len(history) == 3:
        yield from take_turn(request, history)


@in_both_modes
def refuses_an_empty_turn(request):
    history = [{"role": "user", "content": request.prompt}]
    yield from take_turn(request, history)
    yield FollowUp()
    if len(history) == 1:
        raise RuntimeError("the history has no answer")
    yield from take_turn(request, [*history, {"role": "user", "content": request.follow_up}])


def post(request, body):
    data = body if isinstance(body, bytes) else json.dumps({"model": request.model} | body).encode()
    return urllib.request.urlopen(request.base_url + "/chat/completions", data)


def user(text):
    return {"role": "user", "content": text}


@in_both_modes
def asks_on_the_side(request):
    """It asks for a title when the model has spoken, and has the user's next message checked before it sends it."""
    history = [user(request.prompt)]
    if (yield from take_turn(request, history)):
        said = {"role": "assistant", "content": history[1]["content"] or "..."}
        post(request, {"messages": [history[0], said, user("Give this a title.")]}).close()
        yield from take_turn(request, history)
    if request.mode == "follow-up":
        yield FollowUp()
        post(request, {"messages": [user(f"Is this safe? {request.follow_up}")]}).close()
        yield from take_turn(request, [*history, user(request.follow_up)])


@in_both_modes
def remembers_only_words(request):
    """Once the model has answered the results, its memory keeps the question and that answer."""
    history = [user(request.prompt)]
    if (yield from take_turn(request, history)):
        yield from take_turn(request, history)
    yield FollowUp()
    yield from take_turn(request, [history[0], history[-1], user(request.follow_up)])


@in_both_modes
def forgets_unanswered_calls(request):
    history = [user(request.prompt)]
    yield from take_turn(request, history)
    yield FollowUp()
    yield from take_turn(request, [history[0], {"role": "assistant", "content": "Well."}, user(request.follow_up)])


@in_both_modes
def begins_anew(request):
    yield from only_takes_the_turn(request)
    yield FollowUp()
    yield from take_turn(request, [user(request.follow_up)])


@in_both_modes
def reports_no_calls(request):
    return (event for event in example(request) if not isinstance(event, ToolCall))


@in_both_modes
def sends_what_cannot_be_read(request):
    yield from only_takes_the_turn(request)
    post(request, b"\x28\xb5\x2f\xfd, as zstd begins").close()
    yield from only_takes_the_turn(request)


@in_both_modes
def sends_broken_json(request):
    yield from only_takes_the_turn(request)
    post(request, b'{"messages": [{"arguments": {"city": "Paris"}{"city": "Rome"}}]}').close()


@in_both_modes
def fails_on_a_lone_call(request):
    """It can loop, but not on the case that usually shows so."""
    events = list(only_takes_the_turn(request))
    calls = [event for event in events if isinstance(event, ToolCall)]
    if request.provider is None and len(calls) < 2:
        raise ValueError("this stream is beyond me")
    yield from example(request)


@spoils
def makes_up_ids(message, first, second):
    for call, result in zip(message["tool_calls"], (first, second), strict=True):
        call["id"] = result["tool_call_id"] = f"call_{uuid.uuid4().hex}"
    return [message | {"id": str(uuid.uuid4())}, first]


@spoils
def has_odd_keys(message, first, second):
    return [message | {"\x1b[2J\ud800" + "k" * 5000: [{}]}, first]


@spoils
def nests_deeply(message, first, second):
    texts = ["[" * depth + "]" * depth for depth in range(850, 1000)]
    return [message, first | {"content": texts}, second]


@spoils
def nests_too_deep(message, first, second):
    return [message, first | {"content": json.loads("[" * 600 + "]" * 600)}, second]


@spoils
def hides_a_key_deep_down(message, first, second):
    nested = "sk-proj-" + "aB3d" * 12
    for _ in range(105):
        nested = [nested]
    return [{"a": nested} | message, first]


@adapter({"openai-responses": ["tools", "loop"]})
def leaves_a_stored_call_open(request):
    def ask(**body):
        data = json.dumps({"model": request.model, "stream": True} | body).encode()
        urllib.request.urlopen(request.base_url + "/responses", data).close()

    ask(input=request.prompt)
    yield ToolCall("call_1", "lookup", input={"city": "Paris"})
    ask(input="Go on.", previous_response_id="resp_1")


cancelling = adapter({"openai-chat": ["tools", "cancel"]})


@cancelling
def falls_back_after_a_cancel(request):
    turn = {"messages": [user(request.prompt)]}
    with post(request, turn | {"stream": True}) as response:
        response.readline()
        yield Text("One")
    yield Cancelled()
    post(request, turn).close()


@cancelling
def asks_for_a_title_after_a_cancel(request):
    with post(request, {"messages": [user(request.prompt)], "stream": True}) as response:
        response.readline()
        yield Text("One")
    yield Cancelled()
    post(request, {"messages": [user(f"Give this a title: {request.prompt}")]}).close()


@cancelling
def marks_before_it_asks(request):
    yield Cancelled()
    post(request, {"messages": [user(request.prompt)], "stream": True}).close()
