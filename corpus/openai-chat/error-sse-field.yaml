format: 2
title: The error is in an SSE field named error
protocol: openai-chat
provider: llama.cpp
provenance: reconstructed
sender: compatible
tags: [errors, framing, off-spec]
sources: [https://github.com/coddy-project/coddy-agent/pull/106]
description: >-
  llama.cpp builds of 2025 wrote error: in place of data:, which a standard parser ignores. With no content and no
  reason, the turn is still no success.
wire:
  frames:
    - raw: "error: {\"code\":400,\"message\":\"The prompt is too long.\"}\n\n"
    - data: "[DONE]"
expect:
  ending: cut
