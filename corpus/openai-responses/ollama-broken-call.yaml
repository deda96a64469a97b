format: 2
title: A failure in the middle of the stream ends the body with no event
protocol: openai-responses
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [endings, truncation]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The model wrote a call that the `qwen3` parser refused. The error went to the server's log, and the body ends cleanly
  with the message open. A client that supplies stop reports half a turn as a whole one.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"response":{"background":false,"completed_at":null,"created_at":1798774008,"error":null,"frequency_penalty":0,"id":"resp_349793","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2-strict","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}'}
    - {event: response.in_progress, data: '{"response":{"background":false,"completed_at":null,"created_at":1798774008,"error":null,"frequency_penalty":0,"id":"resp_349793","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2-strict","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}'}
    - {event: response.output_item.added, data: '{"item":{"content":[],"id":"msg_505039","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}'}
    - {event: response.content_part.added, data: '{"content_index":0,"item_id":"msg_505039","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":"One","item_id":"msg_505039","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":" moment","item_id":"msg_505039","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}'}
    # The body ends after this frame.
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":".","item_id":"msg_505039","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}'}
expect:
  text: One moment.
  ending: cut
