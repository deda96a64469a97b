format: 2
title: The finish reason is on a choice with no delta
protocol: openai-chat
provider: MiniMax
provenance: synthetic
sender: compatible
tags: [envelope, endings, off-spec]
sources: [https://github.com/mozilla-ai/any-llm/pull/657]
description: >-
  MiniMax sent its finish reason with no delta, and here that reason is content_filter. A client that skips every choice
  without a delta skips the reason too, and does not learn that the answer was filtered.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The recipe is}, finish_reason: null}]}
    - data: {choices: [{index: 0, finish_reason: content_filter}]}
    - data: "[DONE]"
expect:
  text: The recipe is
  ending: content_filter
