format: 2
title: Reasoning and text have a new item id in every event
protocol: openai-responses
provider: GitHub Copilot
provenance: reconstructed
sender: compatible
tags: [content, reasoning]
sources: [https://github.com/BerriAI/litellm/pull/30072, https://github.com/vercel/ai/pull/18548]
description: >-
  Only the output_index holds still. A client that keeps its parts by item id finds none for a delta, or takes each
  copy for new text.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # No id from here on is ever used again.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: id_a, type: reasoning, summary: []}}
    - event: response.reasoning_summary_part.added
      data: {type: response.reasoning_summary_part.added, sequence_number: 2, item_id: id_b, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}}
    - event: response.reasoning_summary_text.delta
      data: {type: response.reasoning_summary_text.delta, sequence_number: 3, item_id: id_c, output_index: 0, summary_index: 0, delta: A greeting.}
    - event: response.reasoning_summary_text.done
      data: {type: response.reasoning_summary_text.done, sequence_number: 4, item_id: id_d, output_index: 0, summary_index: 0, text: A greeting.}
    - event: response.reasoning_summary_part.done
      data: {type: response.reasoning_summary_part.done, sequence_number: 5, item_id: id_e, output_index: 0, summary_index: 0, part: {type: summary_text, text: A greeting.}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: id_f, type: reasoning, summary: [{type: summary_text, text: A greeting.}]}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 7, output_index: 1, item: {id: id_g, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 8, item_id: id_h, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 9, item_id: id_i, output_index: 1, content_index: 0, delta: Hello, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 10, item_id: id_j, output_index: 1, content_index: 0, text: Hello, logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 11, item_id: id_k, output_index: 1, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 12, output_index: 1, item: {id: id_l, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 13, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: id_m, type: reasoning, summary: [{type: summary_text, text: A greeting.}]}, {id: id_n, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
