format: 2
title: No frame has an event line, and the response begins as queued
protocol: openai-responses
provider: transformers serve
provenance: recorded
sender: compatible
tags: [framing]
sources: [https://github.com/huggingface/transformers/blob/40417ee30b119d89a5c1dc520d11ca6c501e930a/src/transformers/cli/serving/response.py]
description: >-
  `transformers serve` (5.27.1) names each event only by the `type` in its data. Its first status is `queued`, and
  `created_at` has a fraction. A client that goes by the event line sees nothing.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    # Like every frame here, this one has no `event`.
    - data: '{"response":{"id":"resp_3f26b083-f04a-4517-a5d5-cd097cec5a25","created_at":1798713336.174927,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}'
    - data: '{"response":{"id":"resp_3f26b083-f04a-4517-a5d5-cd097cec5a25","created_at":1798713336.174927,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}'
    - data: '{"item":{"id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}'
    - data: '{"content_index":0,"item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}'
    - data: '{"content_index":0,"delta":"The","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"delta":" capital","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"delta":" of","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"delta":" France","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"delta":" is","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"delta":" Paris","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"delta":".","item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}'
    - data: '{"content_index":0,"item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","logprobs":[],"output_index":0,"sequence_number":11,"text":"The capital of France is Paris.","type":"response.output_text.done"}'
    - data: '{"content_index":0,"item_id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","output_index":0,"part":{"annotations":[],"text":"The capital of France is Paris.","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}'
    - data: '{"item":{"id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}'
    - data: '{"response":{"id":"resp_3f26b083-f04a-4517-a5d5-cd097cec5a25","created_at":1798713336.174927,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"response","output":[{"id":"msg_3f26b083-f04a-4517-a5d5-cd097cec5a25","content":[{"annotations":[],"text":"The capital of France is Paris.","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":40,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":48}},"sequence_number":14,"type":"response.completed"}'
expect:
  text: The capital of France is Paris.
  ending: stop
  usage: {input_tokens: 40, output_tokens: 8}
