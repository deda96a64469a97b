format: 2
title: Summary deltas come for a part that was never added
protocol: openai-responses
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [reasoning, off-spec]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Ollama sends the model's reasoning as a summary, with no reasoning_summary_part events, and repeats it in plain as
  `encrypted_content`. A client that looks the part up finds none.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773751,"error":null,"frequency_penalty":0,"id":"resp_610774","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}'}
    - {event: response.in_progress, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773751,"error":null,"frequency_penalty":0,"id":"resp_610774","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}'}
    - {event: response.output_item.added, data: '{"item":{"id":"rs_502877","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}'}
    # The summary is still an empty list.
    - {event: response.reasoning_summary_text.delta, data: '{"delta":"Look","item_id":"rs_502877","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}'}
    - {event: response.reasoning_summary_text.delta, data: '{"delta":" up","item_id":"rs_502877","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}'}
    - {event: response.reasoning_summary_text.delta, data: '{"delta":".","item_id":"rs_502877","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}'}
    - {event: response.reasoning_summary_text.done, data: '{"item_id":"rs_502877","output_index":0,"sequence_number":6,"summary_index":0,"text":"Look up.","type":"response.reasoning_summary_text.done"}'}
    - {event: response.output_item.done, data: '{"item":{"encrypted_content":"Look up.","id":"rs_502877","summary":[{"text":"Look up.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":7,"type":"response.output_item.done"}'}
    - {event: response.output_item.added, data: '{"item":{"content":[],"id":"msg_123865","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":8,"type":"response.output_item.added"}'}
    - {event: response.content_part.added, data: '{"content_index":0,"item_id":"msg_123865","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":9,"type":"response.content_part.added"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":"Sun","item_id":"msg_123865","logprobs":[],"output_index":1,"sequence_number":10,"type":"response.output_text.delta"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":"ny","item_id":"msg_123865","logprobs":[],"output_index":1,"sequence_number":11,"type":"response.output_text.delta"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":".","item_id":"msg_123865","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}'}
    - {event: response.output_text.done, data: '{"content_index":0,"item_id":"msg_123865","logprobs":[],"output_index":1,"sequence_number":13,"text":"Sunny.","type":"response.output_text.done"}'}
    - {event: response.content_part.done, data: '{"content_index":0,"item_id":"msg_123865","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"Sunny.","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}'}
    - {event: response.output_item.done, data: '{"item":{"content":[{"annotations":[],"logprobs":[],"text":"Sunny.","type":"output_text"}],"id":"msg_123865","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":15,"type":"response.output_item.done"}'}
    - {event: response.completed, data: '{"response":{"background":false,"completed_at":1798773752,"created_at":1798773752,"error":null,"frequency_penalty":0,"id":"resp_610774","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[{"encrypted_content":"Look up.","id":"rs_502877","summary":[{"text":"Look up.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"Sunny.","type":"output_text"}],"id":"msg_123865","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":61,"input_tokens_details":{"cached_tokens":0},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":74}},"sequence_number":16,"type":"response.completed"}'}
expect:
  text: Sunny.
  reasoning: Look up.
  ending: stop
  usage: {input_tokens: 61, output_tokens: 13}
tolerate:
  - name: rejects-stream
    why: The protocol announces each item and part before its deltas.
    ending: error
