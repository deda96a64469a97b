format: 2
title: Reasoning is late, and the earlier chunks have an empty finish reason
protocol: openai-chat
provider: SenseNova
provenance: reconstructed
sender: compatible
tags: [late-content, reasoning, endings, off-spec]
sources:
  - https://github.com/anomalyco/opencode/pull/49167
  - https://github.com/farion1231/cc-switch/issues/5087
description: >-
  SenseNova writes "" where null belongs, and it also sends content after the real finish reason. This case joins the
  two reports. To a client that takes "" for a finish, everything after the first chunk is late.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # An empty reason is no reason.
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A greeting.}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # The reasoning is late.
    - data: {choices: [{index: 0, delta: {reasoning_content: " Be brief."}, finish_reason: ""}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting. Be brief.
  ending: stop
