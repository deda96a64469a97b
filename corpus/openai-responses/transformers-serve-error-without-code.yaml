format: 2
title: An error event with no code comes before response.failed
protocol: openai-responses
provider: transformers serve
provenance: recorded
sender: compatible
tags: [errors]
sources: [https://github.com/huggingface/transformers/blob/40417ee30b119d89a5c1dc520d11ca6c501e930a/src/transformers/cli/serving/response.py]
description: >-
  When generation fails, here because beam search was asked for, `transformers serve` (5.27.1) sends an error event that
  has only a message, then response.failed. A client that knows neither reports an empty answer.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"response":{"id":"resp_37223c60-6c2b-4976-9e17-355173d41370","created_at":1798713338.7153873,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}'
    - data: '{"response":{"id":"resp_37223c60-6c2b-4976-9e17-355173d41370","created_at":1798713338.7153873,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}'
    # No `code` and no `param`.
    - data: '{"message":"`streamer` cannot be used with beam search (yet!). Make sure that `num_beams` is set to 1.","sequence_number":2,"type":"error"}'
    - data: '{"response":{"id":"resp_37223c60-6c2b-4976-9e17-355173d41370","created_at":1798713338.7153873,"error":{"code":"server_error","message":"`streamer` cannot be used with beam search (yet!). Make sure that `num_beams` is set to 1."},"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"failed"},"sequence_number":3,"type":"response.failed"}'
expect:
  ending: error
  error: "`streamer` cannot be used with beam search (yet!). Make sure that `num_beams` is set to 1."
