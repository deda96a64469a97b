format: 2
title: Generation fails after the role chunk, with an error that is a bare string
protocol: openai-chat
provider: transformers serve
provenance: recorded
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/huggingface/transformers/blob/125fecee7d1ef0a34a16ec00dc0db4432d4e1638/src/transformers/cli/serving/chat_completion.py]
description: >-
  `transformers serve` (5.27.1) answers 200 and sends the role before generation begins. When that fails, here because
  beam search was asked for, `error` is a string and not an object. A client that skips frames without choices reports
  an empty answer.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id":"10094f7d-d8f8-4951-9462-dba82f5669e9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798713338,"model":"HuggingFaceTB/SmolLM2-135M-Instruct@main","object":"chat.completion.chunk","system_fingerprint":""}'
    # No `message` key, no finish reason and no [DONE].
    - data: '{"error": "`streamer` cannot be used with beam search (yet!). Make sure that `num_beams` is set to 1."}'
expect:
  ending: error
  error: "`streamer` cannot be used with beam search (yet!). Make sure that `num_beams` is set to 1."
