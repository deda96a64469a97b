"""An adapter inside its library's package, with a module of its own beside it."""

import os

from llm_conformance import FollowUp, Request, adapter

from . import chat
from .translating import events_of, runner_for, tool_of

os.environ["TINYLLM_TELEMETRY"] = "off"


@adapter({"openai-chat": ["tools", "loop", "follow-up", "live"], "gemini": []}, library="tinyllm", view="agent")
def stream(request: Request):
    if request.protocol == "gemini":
        return _never_needed()
    return _converse(request)


def _converse(request: Request):
    history = [{"role": "user", "content": request.prompt}]
    arguments = request.base_url, request.model, history, [tool_of(tool) for tool in request.tools], runner_for(request)
    yield from events_of(*chat(*arguments, steps=1 if request.mode == "turn" else 3))
    if request.mode == "follow-up":
        yield FollowUp()
        history.append({"role": "user", "content": request.follow_up})
        chat(*arguments)


def _never_needed():
    import a_package_that_is_not_installed

    return a_package_that_is_not_installed
