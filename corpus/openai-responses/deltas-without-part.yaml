format: 2
title: Text deltas come for a part that was never added
protocol: openai-responses
provider: LiteLLM
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [content]
sources: [https://github.com/BerriAI/litellm/pull/24445]
description: >-
  A proxy left out content_part.added, so the message's content is empty when its first delta arrives. Clients failed
  to find the part.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    # The message has no part 0 yet.
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, delta: Hello, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, text: Hello, logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 6, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects
    why: The protocol announces each item and part before its deltas.
    ending: error
