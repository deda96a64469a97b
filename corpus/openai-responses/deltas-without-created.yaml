format: 2
title: Text deltas come with no response, item or part announced
protocol: openai-responses
provider: LiteLLM
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [envelope, content]
sources: [https://github.com/BerriAI/litellm/issues/22102]
description: >-
  A proxy began the stream at the first delta. A client may open the message itself or fail, but one that ignores the
  deltas returns an empty success.
wire:
  frames:
    # This is the first event.
    - data: {type: response.output_text.delta, sequence_number: 0, item_id: msg_1, output_index: 0, content_index: 0, delta: Hello, logprobs: []}
    - data: {type: response.completed, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects
    why: The protocol announces each item and part before its deltas.
    ending: error
