format: 2
title: A commentary message comes before the final answer
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/langchain4j/langchain4j/issues/6399]
description: >-
  A turn can have two messages, told apart by their phase. A client may keep both or drop the commentary, but the
  final answer must survive.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, phase: commentary, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: Checking., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, text: Checking., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: Checking., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, phase: commentary, content: [{type: output_text, text: Checking., annotations: []}]}}
    # The answer is in the second message.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 7, output_index: 1, item: {id: msg_2, type: message, role: assistant, status: in_progress, phase: final_answer, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 8, item_id: msg_2, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 9, item_id: msg_2, output_index: 1, content_index: 0, delta: It is sunny., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 10, item_id: msg_2, output_index: 1, content_index: 0, text: It is sunny., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 11, item_id: msg_2, output_index: 1, content_index: 0, part: {type: output_text, text: It is sunny., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 12, output_index: 1, item: {id: msg_2, type: message, role: assistant, status: completed, phase: final_answer, content: [{type: output_text, text: It is sunny., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 13, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, phase: commentary, content: [{type: output_text, text: Checking., annotations: []}]}, {id: msg_2, type: message, role: assistant, status: completed, phase: final_answer, content: [{type: output_text, text: It is sunny., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Checking.It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: separates-messages
    why: Two messages may be shown with a blank line between them.
    text: "Checking.\n\nIt is sunny."
  - name: drops-commentary
    why: The commentary is not the answer.
    text: It is sunny.
  - name: commentary-as-reasoning
    why: The commentary may be shown apart from the answer.
    text: It is sunny.
    reasoning: Checking.
  - name: one-message-a-line
    why: A client may put each message on a line of its own.
    text: "Checking.\nIt is sunny."
