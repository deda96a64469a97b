format: 2
title: The request fails with HTTP 500
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  In an outage there is no stream, only a JSON error. A client that reads it as events finds none.
non_streamed: true
wire:
  status: 500
  headers: {content-type: "application/json"}
  frames:
    - raw: '{"type":"error","error":{"type":"api_error","message":"Internal server error"},"request_id":"req_1"}'
expect:
  ending: error
  error: Internal server error
