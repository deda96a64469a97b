format: 2
title: An error comes as content, with the finish reason error_finish
protocol: openai-chat
provider: DashScope
provenance: reconstructed
sender: compatible
tags: [errors, endings, off-spec]
sources:
  - https://github.com/NousResearch/hermes-agent/issues/58017
  - https://github.com/NousResearch/hermes-agent/pull/86496
description: >-
  DashScope put a whole error event in the text of a response with status 200. A client showed it as the answer, and
  never retried. A client need not know the word, but must not call it stop.
model: qwen3.5-plus
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "id:1\nevent:error\n:HTTP_STATUS/429\ndata:{\"code\":\"Throttling\",\"message\":\"Too many requests just now.\"}"}, finish_reason: null}]}
    # Only this says that the text is no answer.
    - data: {choices: [{index: 0, delta: {}, finish_reason: error_finish}]}
    - data: "[DONE]"
expect:
  text: "id:1\nevent:error\n:HTTP_STATUS/429\ndata:{\"code\":\"Throttling\",\"message\":\"Too many requests just now.\"}"
  ending: error
tolerate:
  - name: unknown-word
    why: Only knowledge of the provider shows that this is an error.
    ending: cut
