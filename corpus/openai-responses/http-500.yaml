format: 2
title: The server fails before the stream begins
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The status is 500 and the body is a JSON error, not a stream. A client that retries gets the same again, and must
  then give the message to its caller.
non_streamed: true
wire:
  status: 500
  headers: {content-type: "application/json"}
  frames:
    - raw: '{"error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null}}'
expect:
  ending: error
  error: The server had an error while processing your request.
