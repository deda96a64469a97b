format: 2
title: Two calls, one after the other, both have output_index 0
protocol: openai-responses
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [tool-identity, off-spec]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Each call is done before the next is added, and the final output has both. A client that keeps its items by index
  overwrites the first, or joins their arguments.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773883,"error":null,"frequency_penalty":0,"id":"resp_420025","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}'}
    - {event: response.in_progress, data: '{"response":{"background":false,"completed_at":null,"created_at":1798773883,"error":null,"frequency_penalty":0,"id":"resp_420025","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}'}
    - {event: response.output_item.added, data: '{"item":{"arguments":"","call_id":"call_iv7ngl4v","id":"fc_302787_0","name":"weather","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}'}
    - {event: response.function_call_arguments.delta, data: '{"delta":"{\"city\":\"Paris\"}","item_id":"fc_302787_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}'}
    - {event: response.function_call_arguments.done, data: '{"arguments":"{\"city\":\"Paris\"}","item_id":"fc_302787_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}'}
    - {event: response.output_item.done, data: '{"item":{"arguments":"{\"city\":\"Paris\"}","call_id":"call_iv7ngl4v","id":"fc_302787_0","name":"weather","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}'}
    - {event: response.output_item.added, data: '{"item":{"arguments":"","call_id":"call_5r6q02z6","id":"fc_978835_0","name":"weather","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":6,"type":"response.output_item.added"}'}
    # The same index as the first call.
    - {event: response.function_call_arguments.delta, data: '{"delta":"{\"city\":\"Rome\"}","item_id":"fc_978835_0","output_index":0,"sequence_number":7,"type":"response.function_call_arguments.delta"}'}
    - {event: response.function_call_arguments.done, data: '{"arguments":"{\"city\":\"Rome\"}","item_id":"fc_978835_0","output_index":0,"sequence_number":8,"type":"response.function_call_arguments.done"}'}
    - {event: response.output_item.done, data: '{"item":{"arguments":"{\"city\":\"Rome\"}","call_id":"call_5r6q02z6","id":"fc_978835_0","name":"weather","status":"completed","type":"function_call"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}'}
    - {event: response.completed, data: '{"response":{"background":false,"completed_at":1798773886,"created_at":1798773886,"error":null,"frequency_penalty":0,"id":"resp_420025","incomplete_details":null,"instructions":null,"max_output_tokens":80,"max_tool_calls":null,"metadata":{},"model":"smollm2","object":"response","output":[{"arguments":"{\"city\":\"Paris\"}","call_id":"call_iv7ngl4v","id":"fc_302787_0","name":"weather","status":"completed","type":"function_call"},{"arguments":"{\"city\":\"Rome\"}","call_id":"call_5r6q02z6","id":"fc_978835_0","name":"weather","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":null,"name":"weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":163,"input_tokens_details":{"cached_tokens":0},"output_tokens":60,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":223}},"sequence_number":10,"type":"response.completed"}'}
expect:
  tool_calls:
    - {id: call_iv7ngl4v, name: weather, input: {city: Paris}}
    - {id: call_5r6q02z6, name: weather, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 163, output_tokens: 60}
tolerate:
  - name: rejects-stream
    why: An index names one item.
    ending: error
