format: 2
title: A call that the token limit cut is marked completed, and so is the response
protocol: openai-responses
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  Only the JSON shows the cut. A client that trusts the status and repairs the arguments runs the call with no city.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"type":"response.created","response":{"id":"resp_469FpAIzdvw3QbZZpzxYRKlumvNxpbRa","object":"response","status":"in_progress"}}'}
    - {event: response.in_progress, data: '{"type":"response.in_progress","response":{"id":"resp_469FpAIzdvw3QbZZpzxYRKlumvNxpbRa","object":"response","status":"in_progress"}}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE","name":"weather","type":"function_call","status":"in_progress"}}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE"}'}
    # Completed, with the arguments {"city
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city","call_id":"fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE","name":"weather"}}'}
    - {event: response.completed, data: '{"type":"response.completed","response":{"id":"resp_469FpAIzdvw3QbZZpzxYRKlumvNxpbRa","object":"response","created_at":1798774186,"status":"completed","model":"smollm2","output":[{"type":"function_call","status":"completed","arguments":"{\"city","call_id":"fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE","name":"weather"}],"usage":{"input_tokens":105,"output_tokens":19,"total_tokens":124,"input_tokens_details":{"cached_tokens":1}}}}'}
expect:
  unfinished_calls:
    - {id: fc_0R2GfYtgmaxYES1U2ze1rQQeJKXGuASE, name: weather}
  ending: stop
  usage: {input_tokens: 105, output_tokens: 19, cached_tokens: 1}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
