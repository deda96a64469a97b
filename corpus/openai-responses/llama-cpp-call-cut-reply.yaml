format: 2
title: A whole reply marks a call completed that the token limit cut
protocol: openai-responses
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The reply's status is `completed` too, and the call has no item id. A client that repairs the arguments runs the call
  with no city.
wire:
  streamed: false
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - data: '{"completed_at":1798774190,"created_at":1798774190,"id":"resp_D97COqcC3r7MmenVZhZVt002dCFl6t4D","model":"smollm2","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city","call_id":"fc_rfKzyWb9CmZWLvdNZROe2XHrlZ4qjD5Q","name":"weather"}],"status":"completed","usage":{"input_tokens":105,"output_tokens":19,"total_tokens":124,"input_tokens_details":{"cached_tokens":104}}}'
expect:
  unfinished_calls:
    - {id: fc_rfKzyWb9CmZWLvdNZROe2XHrlZ4qjD5Q, name: weather}
  ending: stop
  usage: {input_tokens: 105, output_tokens: 19, cached_tokens: 104}
tolerate:
  - name: rejects-reply
    why: The reply is outside the official types, so a client may refuse it aloud.
    ending: error
