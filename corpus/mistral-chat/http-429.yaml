format: 2
title: The request is rate limited
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The status is 429 and the body is a JSON error, not a stream. A client that reads it as one finds no events, and
  loses the message.
non_streamed: true
wire:
  status: 429
  headers: {content-type: application/json}
  frames:
    - raw: '{"object":"error","message":"Too many requests this minute.","type":"rate_limit_error","param":null,"code":null}'
expect:
  ending: error
  error: Too many requests this minute.
