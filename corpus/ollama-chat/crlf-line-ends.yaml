format: 2
title: Lines end in CRLF
protocol: ollama-chat
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The specification of the format allows this, and Ollama does not send it.
wire:
  frames:
    - raw: "{\"model\":\"m\",\"created_at\":\"2026-01-01T00:00:00.123456Z\",\"message\":{\"role\":\"assistant\",\"content\":\"It is\"},\"done\":false}\r\n"
    - raw: "{\"model\":\"m\",\"created_at\":\"2026-01-01T00:00:00.123456Z\",\"message\":{\"role\":\"assistant\",\"content\":\" sunny.\"},\"done\":false}\r\n"
    - raw: "{\"model\":\"m\",\"created_at\":\"2026-01-01T00:00:00.123456Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":900,\"load_duration\":100,\"prompt_eval_count\":9,\"prompt_eval_duration\":200,\"eval_count\":6,\"eval_duration\":500}\r\n"
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
