format: 2
title: The server fails before it streams
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  In an outage the status is 500 and the body is a JSON error, not a stream. A client that reads it as one finds no
  events, and loses the message.
non_streamed: true
wire:
  status: 500
  headers: {content-type: application/json}
  frames:
    - raw: '{"error":{"message":"The server could not finish the request.","type":"server_error","param":null,"code":null}}'
expect:
  ending: error
  error: The server could not finish the request.
