format: 2
title: An error frame has no type and no event name
protocol: openai-responses
provider: OmniRoute
provenance: reconstructed
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/diegosouzapw/OmniRoute/issues/13431]
description: >-
  A gateway that had already answered 200 reported its error as it does for Chat Completions. A client that skips
  frames of unknown type loses the message.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: The weather in, logprobs: []}
    # Not an event of this protocol.
    - data: {error: {message: The upstream timed out., type: server_error, code: null}}
expect:
  text: The weather in
  ending: error
  error: The upstream timed out.
