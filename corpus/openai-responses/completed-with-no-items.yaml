format: 1
title: The response completes with no items at all
protocol: openai-responses
provider: Ollama Cloud
provenance: reconstructed
tags: [endings]
sources: [https://github.com/NOirBRight/CodexHub/issues/43]
description: >-
  A model may have nothing to say, after a tool's result for one. That is a normal end, and a client that reads the
  first item of the output crashes.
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
