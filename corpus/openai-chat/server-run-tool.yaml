format: 2
title: The server runs a tool and reports it
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [server-tools]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_groq/test_groq_model_web_search_tool_stream.yaml]
description: >-
  Groq reports its own searches as executed_tools. They are no calls for the client, and must not cost the turn.
  The client has a function of the same name, so that an agent which mistakes one has something to run.
tools: [{name: search}]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, executed_tools: [{index: 0, type: search, arguments: '{"query":"Paris"}'}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {executed_tools: [{index: 0, type: search, arguments: '{"query":"Paris"}', output: A city.}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: A city.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: A city.
  ending: stop
