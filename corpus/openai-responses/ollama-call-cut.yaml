format: 2
title: A call that the token limit cut leaves a completed response whose output is null
protocol: openai-responses
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [envelope, endings, off-spec]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Ollama holds a call back until it is whole, and does not report the limit here. So the wire says that the turn is
  empty. A client that iterates over the output crashes.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773814,"error":null,"frequency_penalty":0,"id":"resp_677913","incomplete_details":null,"instructions":null,"max_output_tokens":19,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}'}
    - {event: response.in_progress, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773814,"error":null,"frequency_penalty":0,"id":"resp_677913","incomplete_details":null,"instructions":null,"max_output_tokens":19,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}'}
    # `output` is null.
    - {event: response.completed, data: '{"response":{"background":false,"completed_at":1798773814,"created_at":1798773814,"error":null,"frequency_penalty":0,"id":"resp_677913","incomplete_details":null,"instructions":null,"max_output_tokens":19,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":null,"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":105,"input_tokens_details":{"cached_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":124}},"sequence_number":2,"type":"response.completed"}'}
expect:
  ending: stop
  usage: {input_tokens: 105, output_tokens: 19}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
