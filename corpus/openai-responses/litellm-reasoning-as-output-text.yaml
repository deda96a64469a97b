format: 2
title: Summary deltas have no index, and the final output holds the reasoning as output text
protocol: openai-responses
provider: LiteLLM 1.108.22
provenance: recorded
sender: compatible
tags: [reasoning, off-spec]
sources: [https://github.com/BerriAI/litellm]
description: >-
  LiteLLM's proxy sends this for an ordinary turn with reasoning from a Chat provider. A client must not lose the
  reasoning for want of an index, nor take the last copy of it for a part of the answer.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"type":"response.created","response":{"id":"resp_x5rXaPMcidT4hVAUGeaX3dgXLn3i6UNKF2-15P0_QYsejQEvd3v2-EB_W1oBiC8Qzcl_WHRv8NLz69Md4-pXPqDtGiyENqB7Cja9uqokPFSnPmW360_t5TowPJo53AqEZ38bwvw3IOHXDxtzWg0-IoYdhJ0MxN4_fhfEs7SKSF4mEKwD-2fAi0EYWaWTEfX0pDHV70-ireky0xbHTHYyT6qHm85todogLpW3mKZzl3nREzCoyrr2kyZLuDR-Pm0eZlHo2fsBLx85S-UWyCR_KcrrvUL-oZ8xJ5rJCT5FMBe5AjeP5dNUQQCXf9pqDxEyEkck6l2e5maL3k8swBitDgzO7lozEAu0N-TCLlyb9TxCtq-2PzKA8cyIGs_HQ8TsedzhO75K","created_at":1798779269,"model":"conformance-model","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"openai/conformance-model"}'
    - data: '{"type":"response.in_progress","response":{"id":"resp_x5rXaPMcidT4hVAUGeaX3dgXLn3i6UNKF2-15P0_QYsejQEvd3v2-EB_W1oBiC8Qzcl_WHRv8NLz69Md4-pXPqDtGiyENqB7Cja9uqokPFSnPmW360_t5TowPJo53AqEZ38bwvw3IOHXDxtzWg0-IoYdhJ0MxN4_fhfEs7SKSF4mEKwD-2fAi0EYWaWTEfX0pDHV70-ireky0xbHTHYyT6qHm85todogLpW3mKZzl3nREzCoyrr2kyZLuDR-Pm0eZlHo2fsBLx85S-UWyCR_KcrrvUL-oZ8xJ5rJCT5FMBe5AjeP5dNUQQCXf9pqDxEyEkck6l2e5maL3k8swBitDgzO7lozEAu0N-TCLlyb9TxCtq-2PzKA8cyIGs_HQ8TsedzhO75K","created_at":1798779269,"model":"conformance-model","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_item.added","output_index":0,"item":{"id":"rs_b433c136-0fa8-443f-8384-41142b35c560","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"openai/conformance-model"}'
    # No part was added, and there is no summary_index.
    - data: '{"type":"response.reasoning_summary_text.delta","item_id":"rs_b433c136-0fa8-443f-8384-41142b35c560","output_index":0,"delta":"The user ","sequence_number":3,"model":"openai/conformance-model"}'
    - data: '{"type":"response.reasoning_summary_text.delta","item_id":"rs_b433c136-0fa8-443f-8384-41142b35c560","output_index":0,"delta":"greets me.","sequence_number":4,"model":"openai/conformance-model"}'
    - data: '{"type":"response.reasoning_summary_text.done","item_id":"rs_b433c136-0fa8-443f-8384-41142b35c560","output_index":0,"sequence_number":5,"summary_index":0,"text":"The user greets me.","model":"openai/conformance-model"}'
    - data: '{"type":"response.reasoning_summary_part.done","item_id":"rs_b433c136-0fa8-443f-8384-41142b35c560","output_index":0,"sequence_number":6,"summary_index":0,"part":{"type":"summary_text","text":"The user greets me."},"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_item.done","output_index":0,"sequence_number":7,"item":{"id":"rs_b433c136-0fa8-443f-8384-41142b35c560","type":"reasoning","summary":[{"type":"summary_text","text":"The user greets me."}]},"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_item.added","output_index":1,"item":{"id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":8,"model":"openai/conformance-model"}'
    - data: '{"type":"response.content_part.added","item_id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":9,"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_text.delta","item_id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","output_index":1,"content_index":0,"delta":"Hello","sequence_number":10,"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_text.delta","item_id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","output_index":1,"content_index":0,"delta":" there.","sequence_number":11,"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_text.done","item_id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","output_index":1,"content_index":0,"text":"Hello there.","sequence_number":12,"model":"openai/conformance-model"}'
    - data: '{"type":"response.content_part.done","item_id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Hello there.","annotations":[]},"sequence_number":13,"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_item.done","output_index":1,"sequence_number":14,"item":{"id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello there.","annotations":[]}]},"model":"openai/conformance-model"}'
    # The reasoning item has no summary now, and a part of the type output_text.
    - data: '{"type":"response.completed","response":{"id":"resp_x5rXaPMcidT4hVAUGeaX3dgXLn3i6UNKF2-15P0_QYsejQEvd3v2-EB_W1oBiC8Qzcl_WHRv8NLz69Md4-pXPqDtGiyENqB7Cja9uqokPFSnPmW360_t5TowPJo53AqEZ38bwvw3IOHXDxtzWg0-IoYdhJ0MxN4_fhfEs7SKSF4mEKwD-2fAi0EYWaWTEfX0pDHV70-ireky0xbHTHYyT6qHm85todogLpW3mKZzl3nREzCoyrr2kyZLuDR-Pm0eZlHo2fsBLx85S-UWyCR_KcrrvUL-oZ8xJ5rJCT5FMBe5AjeP5dNUQQCXf9pqDxEyEkck6l2e5maL3k8swBitDgzO7lozEAu0N-TCLlyb9TxCtq-2PzKA8cyIGs_HQ8TsedzhO75K","created_at":1798779269,"metadata":{},"model":"conformance-model","object":"response","output":[{"type":"reasoning","id":"rs_b433c136-0fa8-443f-8384-41142b35c560","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The user greets me.","annotations":[]}]},{"type":"message","id":"msg_380ff7ad-37b9-4c00-b95c-8de6455a387f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello there.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"reasoning":{"effort":"medium","summary":"auto"},"status":"completed","text":{},"usage":{"input_tokens":9,"output_tokens":7,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":1},"total_tokens":16}},"sequence_number":15,"model":"openai/conformance-model"}'
    - data: "[DONE]"
expect:
  text: Hello there.
  reasoning: The user greets me.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 7, reasoning_tokens: 6}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
