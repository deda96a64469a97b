format: 2
title: response.failed has no details, and a later error event does
protocol: openai-responses
provider: Azure
provenance: reconstructed
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/maximhq/bifrost/issues/6419, https://github.com/maximhq/bifrost/pull/6652]
description: >-
  Azure gives the reason for a blocked prompt after the terminal event. A gateway stopped reading before it, and lost
  the reason. A client may do so, but must fail.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.failed
      data: {type: response.failed, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: failed, error: null, output: []}}
    # The reason comes after the end.
    - event: error
      data: {type: error, sequence_number: 2, error: {type: invalid_request_error, code: content_policy_violation, message: The prompt was blocked by the content policy., param: null}}
expect:
  ending: error
  error: The prompt was blocked by the content policy.
tolerate:
  - name: stops-at-failed
    why: Nothing need be read after a terminal event.
    error: null
