format: 2
title: Two deltas have an extra list of objects with no index
protocol: openai-chat
provider: LiteLLM 1.108.22
provenance: recorded
sender: compatible
tags: [envelope]
sources: [https://github.com/BerriAI/litellm]
description: >-
  LiteLLM's proxy tells of Gemini's own search in a field of its own. A client that merges every list in a delta by
  its entries' index trips over a field that it has no use for.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id":"response-1","created":1798779345,"model":"gemini/conformance-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"provider_specific_fields":{"thought_signatures":["c2lnbmF0dXJl"],"server_side_tool_invocations":[{"tool_type":"GOOGLE_SEARCH_WEB","id":"search_1","args":{"queries":["capital of France"]},"thought_signature":"c2lnbmF0dXJl"}],"web_search_calls":[{"id":"ws_response-1_8d49a5590c8f260f","action":{"type":"search","queries":["capital of France"],"query":"capital of France","sources":[]},"status":"completed","type":"web_search_call","results":null}]},"role":"assistant"},"finish_reason":null}],"vertex_ai_grounding_metadata":[],"vertex_ai_url_context_metadata":[],"vertex_ai_safety_ratings":[],"vertex_ai_safety_results":[],"vertex_ai_citation_metadata":[]}'
    # server_side_tool_invocations comes again.
    - data: '{"id":"response-1","created":1798779345,"model":"gemini/conformance-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"provider_specific_fields":{"thought_signatures":["c2lnbmF0dXJl"],"server_side_tool_invocations":[{"id":"search_1","tool_type":"GOOGLE_SEARCH_WEB","response":null,"thought_signature":"c2lnbmF0dXJl","response_thought_signature":"c2lnbmF0dXJl"}]}},"finish_reason":null}],"vertex_ai_grounding_metadata":[],"vertex_ai_url_context_metadata":[],"vertex_ai_safety_ratings":[],"vertex_ai_safety_results":[],"vertex_ai_citation_metadata":[]}'
    - data: '{"id":"response-1","created":1798779345,"model":"gemini/conformance-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"tool_calls":[{"id":"call_1","function":{"arguments":"{\"city\": \"Paris\"}","name":"lookup"},"type":"function","index":0}]},"finish_reason":null}],"vertex_ai_grounding_metadata":[],"vertex_ai_url_context_metadata":[],"vertex_ai_safety_ratings":[],"vertex_ai_safety_results":[],"vertex_ai_citation_metadata":[]}'
    - data: '{"id":"response-1","created":1798779345,"model":"gemini/conformance-model","object":"chat.completion.chunk","choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}]}'
    - data: '{"id":"response-1","created":1798779345,"model":"gemini/conformance-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":27,"prompt_tokens":24,"total_tokens":51}}'
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 24, output_tokens: 27}
tolerate:
  - {name: rejects-stream, why: "No Chat provider documents such a field, so a client may refuse it aloud.", ending: error}
