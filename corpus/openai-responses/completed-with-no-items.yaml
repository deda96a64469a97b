format: 2
title: The response completes with no items at all
protocol: openai-responses
provider: ChatGPT
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [endings]
sources: [https://github.com/raine/claude-code-proxy/pull/122, https://github.com/BerriAI/litellm/pull/40200]
description: >-
  A model may have nothing to say, as OpenAI's do after a tool that delivered the answer. That is a normal end. Two
  gateways turned it into a server error, and every retry failed in the same way.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # Nothing streamed, and the output is empty.
    - event: response.completed
      data: {type: response.completed, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects-empty-answer
    why: A client may refuse an empty answer aloud.
    ending: error
