format: 2
title: A call takes the index of the message before it, which is never done
protocol: openai-responses
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [content, tool-identity, off-spec]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Once a call comes, the message gets no done event and is left out of the final output. A client that trusts that
  output loses text that it has already shown.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773935,"error":null,"frequency_penalty":0,"id":"resp_890772","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}'}
    - {event: response.in_progress, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773935,"error":null,"frequency_penalty":0,"id":"resp_890772","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}'}
    - {event: response.output_item.added, data: '{"item":{"id":"rs_449152","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}'}
    - {event: response.reasoning_summary_text.delta, data: '{"delta":"Look","item_id":"rs_449152","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}'}
    - {event: response.reasoning_summary_text.delta, data: '{"delta":" up","item_id":"rs_449152","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}'}
    - {event: response.reasoning_summary_text.delta, data: '{"delta":".","item_id":"rs_449152","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}'}
    - {event: response.reasoning_summary_text.done, data: '{"item_id":"rs_449152","output_index":0,"sequence_number":6,"summary_index":0,"text":"Look up.","type":"response.reasoning_summary_text.done"}'}
    - {event: response.output_item.done, data: '{"item":{"encrypted_content":"Look up.","id":"rs_449152","summary":[{"text":"Look up.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":7,"type":"response.output_item.done"}'}
    - {event: response.output_item.added, data: '{"item":{"content":[],"id":"msg_818169","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":8,"type":"response.output_item.added"}'}
    - {event: response.content_part.added, data: '{"content_index":0,"item_id":"msg_818169","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":9,"type":"response.content_part.added"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":"One","item_id":"msg_818169","logprobs":[],"output_index":1,"sequence_number":10,"type":"response.output_text.delta"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":" moment","item_id":"msg_818169","logprobs":[],"output_index":1,"sequence_number":11,"type":"response.output_text.delta"}'}
    - {event: response.output_text.delta, data: '{"content_index":0,"delta":".","item_id":"msg_818169","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}'}
    # The message has this output_index too.
    - {event: response.output_item.added, data: '{"item":{"arguments":"","call_id":"call_zmyxntod","id":"fc_413689_0","name":"weather","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":13,"type":"response.output_item.added"}'}
    - {event: response.function_call_arguments.delta, data: '{"delta":"{\"city\":\"Paris\"}","item_id":"fc_413689_0","output_index":1,"sequence_number":14,"type":"response.function_call_arguments.delta"}'}
    - {event: response.function_call_arguments.done, data: '{"arguments":"{\"city\":\"Paris\"}","item_id":"fc_413689_0","output_index":1,"sequence_number":15,"type":"response.function_call_arguments.done"}'}
    - {event: response.output_item.done, data: '{"item":{"arguments":"{\"city\":\"Paris\"}","call_id":"call_zmyxntod","id":"fc_413689_0","name":"weather","status":"completed","type":"function_call"},"output_index":1,"sequence_number":16,"type":"response.output_item.done"}'}
    - {event: response.completed, data: '{"response":{"background":false,"completed_at":1798773939,"created_at":1798773939,"error":null,"frequency_penalty":0,"id":"resp_890772","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[{"encrypted_content":"Look up.","id":"rs_449152","summary":[{"text":"Look up.","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_zmyxntod","id":"fc_413689_0","name":"weather","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":127,"input_tokens_details":{"cached_tokens":0},"output_tokens":42,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":169}},"sequence_number":17,"type":"response.completed"}'}
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: call_zmyxntod, name: weather, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 127, output_tokens: 42}
tolerate:
  - name: rejects-stream
    why: An index names one item, and each part is announced before its deltas.
    ending: error
