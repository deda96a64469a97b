format: 2
title: The server streams code before the answer
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [server-tools, content]
sources: [https://github.com/vllm-project/vllm/pull/23409]
description: >-
  The code comes in events with a delta field, like text. A client that shows every delta puts it in the answer. The
  client has a function named code_interpreter, so that an agent which takes the item for a call has something to run.
tools: [{name: code_interpreter}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ci_1, type: code_interpreter_call, status: in_progress, container_id: cntr_1, code: "", outputs: null}}
    # This delta is not text.
    - event: response.code_interpreter_call_code.delta
      data: {type: response.code_interpreter_call_code.delta, sequence_number: 2, item_id: ci_1, output_index: 0, delta: "6 * 7"}
    - event: response.code_interpreter_call_code.done
      data: {type: response.code_interpreter_call_code.done, sequence_number: 3, item_id: ci_1, output_index: 0, code: "6 * 7"}
    - event: response.code_interpreter_call.completed
      data: {type: response.code_interpreter_call.completed, sequence_number: 4, item_id: ci_1, output_index: 0}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: ci_1, type: code_interpreter_call, status: completed, container_id: cntr_1, code: "6 * 7", outputs: null}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 6, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, delta: It is 42., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 9, item_id: msg_1, output_index: 1, content_index: 0, text: It is 42., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 10, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: It is 42., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 11, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is 42., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 12, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: ci_1, type: code_interpreter_call, status: completed, container_id: cntr_1, code: "6 * 7", outputs: null}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is 42., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: It is 42.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
