import json

import llm_conformance as suite


def tool_of(tool):
    return {"type": "function", "function": {"name": tool.name, "parameters": tool.parameters}}


def runner_for(request):
    def run(call_id, name, arguments):
        request.emit(suite.ToolCall(call_id, name, input=arguments))
        return json.dumps(arguments)

    return run


def events_of(message, reason):
    yield suite.Text(message["content"])
    yield suite.ending(reason)
