format: 2
title: The first frame is an error, with a word for its code
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [errors]
sources: [https://github.com/langchain4j/langchain4j/issues/2585]
description: >-
  Groq answered 200 and then sent only an error. A client read it as a chunk, and crashed on the missing response.
wire:
  frames:
    - data: '{"error":{"message":"The tool call could not be parsed.","type":"invalid_request_error","code":"tool_use_failed"}}'
expect:
  ending: error
  error: The tool call could not be parsed.
