format: 2
title: After the reasoning, text deltas come for a message that was never added
protocol: openai-responses
provider: LiteLLM
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [content, reasoning]
sources: [https://github.com/BerriAI/litellm/issues/41185]
description: >-
  A proxy announced only the first item of a turn. Clients rejected the deltas as belonging to no part.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: []}}
    - event: response.reasoning_summary_part.added
      data: {type: response.reasoning_summary_part.added, sequence_number: 2, item_id: rs_1, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}}
    - event: response.reasoning_summary_text.delta
      data: {type: response.reasoning_summary_text.delta, sequence_number: 3, item_id: rs_1, output_index: 0, summary_index: 0, delta: A greeting.}
    - event: response.reasoning_summary_text.done
      data: {type: response.reasoning_summary_text.done, sequence_number: 4, item_id: rs_1, output_index: 0, summary_index: 0, text: A greeting.}
    - event: response.reasoning_summary_part.done
      data: {type: response.reasoning_summary_part.done, sequence_number: 5, item_id: rs_1, output_index: 0, summary_index: 0, part: {type: summary_text, text: A greeting.}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: rs_1, type: reasoning, summary: [{type: summary_text, text: A greeting.}]}}
    # msg_1 was never added.
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, delta: Hello, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, text: Hello, logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 9, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 10, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 11, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [{type: summary_text, text: A greeting.}]}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects
    why: The protocol announces each item and part before its deltas.
    ending: error
