format: 2
title: Output that is not UTF-8 ends the stream with an error in the form of Chat Completions
protocol: openai-responses
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The model was made to write stray bytes, which the server could not parse. A client that skips frames of unknown type
  loses the message.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"type":"response.created","response":{"id":"resp_vbauQ8jT3PJJ5YTWJeYmnpSOp441Dslk","object":"response","status":"in_progress"}}'}
    - {event: response.in_progress, data: '{"type":"response.in_progress","response":{"id":"resp_vbauQ8jT3PJJ5YTWJeYmnpSOp441Dslk","object":"response","status":"in_progress"}}'}
    # No event line and no type, and no response.failed follows.
    - data: '{"error":{"code":500,"message":"Failed to parse input at pos 22: ���","type":"server_error"}}'
expect:
  ending: error
  error: "Failed to parse input at pos 22: ���"
