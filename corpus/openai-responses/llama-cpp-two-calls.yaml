format: 2
title: Two calls with no item ids are open together
protocol: openai-responses
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [tool-identity, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  A call has only its `call_id`, which its deltas quote as `item_id`. The second opens before the first is done, and no
  arguments have a done event. A client that goes by `output_index` mixes them up.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"type":"response.created","response":{"id":"resp_PIYuRcRjKCmAfGYywZjjKTlnL8PdT4Xo","object":"response","status":"in_progress"}}'}
    - {event: response.in_progress, data: '{"type":"response.in_progress","response":{"id":"resp_PIYuRcRjKCmAfGYywZjjKTlnL8PdT4Xo","object":"response","status":"in_progress"}}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD","name":"weather","type":"function_call","status":"in_progress"}}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD"}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL","name":"weather","type":"function_call","status":"in_progress"}}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"Rome","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL"}'}
    # This is the first call, though the second has streamed since.
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD","name":"weather"}}'}
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Rome\"}","call_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL","name":"weather"}}'}
    - {event: response.completed, data: '{"type":"response.completed","response":{"id":"resp_PIYuRcRjKCmAfGYywZjjKTlnL8PdT4Xo","object":"response","created_at":1798774196,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD","name":"weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Rome\"}","call_id":"fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL","name":"weather"}],"usage":{"input_tokens":163,"output_tokens":60,"total_tokens":223,"input_tokens_details":{"cached_tokens":48}}}}'}
expect:
  tool_calls:
    - {id: fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD, name: weather, input: {city: Paris}}
    - {id: fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL, name: weather, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 163, output_tokens: 60, cached_tokens: 48}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
  - name: refuses-calls
    why: The official types require an output_index.
    tool_calls: []
    unfinished_calls:
      - {id: fc_dPEYQAhjqHc3j2Y9WgTrayM2DD6pGZJD, name: weather}
      - {id: fc_8eWMw3SRHgs0fZx01xvblgieQcLJ9qVL, name: weather}
