"""Variations on the example client in `loop` and `follow-up`. Each spoils the history, or its own part in a mode."""

import dataclasses
import json

from llm_conformance import FollowUp, adapter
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
