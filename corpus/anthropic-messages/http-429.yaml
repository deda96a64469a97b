format: 2
title: The request is refused with HTTP 429
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  There is no stream, only a JSON error. The provider's message says which limit was hit.
non_streamed: true
wire:
  status: 429
  headers: {content-type: "application/json"}
  frames:
    - raw: '{"type":"error","error":{"type":"rate_limit_error","message":"The rate limit for input tokens was exceeded."},"request_id":"req_1"}'
expect:
  ending: error
  error: The rate limit for input tokens was exceeded.
