format: 2
title: One failure comes as an error event and again as response.failed
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [errors, off-spec]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai/src/responses/__fixtures__/openai-error.1.chunks.txt]
description: >-
  The code is not among those that the official types list. The turn has one ending, a failure with the provider's
  words.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.in_progress
      data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: error
      data: {type: error, sequence_number: 2, error: {type: insufficient_quota, code: insufficient_quota, message: You have used up your quota., param: null}}
    # The same failure again.
    - event: response.failed
      data: {type: response.failed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: failed, error: {code: insufficient_quota, message: You have used up your quota.}, output: []}}
expect:
  ending: error
  error: You have used up your quota.
