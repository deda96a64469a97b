format: 2
title: An error event has its details under error
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [errors, off-spec]
sources: [https://github.com/openai/openai-dotnet/issues/881, https://github.com/zendev-sh/goai/pull/88]
description: >-
  This is what OpenAI sends, although its reference shows them at the top level. A client that followed the reference
  reported a rate limit with no message.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.in_progress
      data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The message is one level down.
    - event: error
      data: {type: error, sequence_number: 2, error: {type: tokens, code: rate_limit_exceeded, message: Rate limit reached. Please try again in 6s., param: null}}
expect:
  ending: error
  error: Rate limit reached. Please try again in 6s.
