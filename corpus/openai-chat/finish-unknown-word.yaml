format: 2
title: The finish reason is a word of the provider's own
protocol: openai-chat
provider: Together
provenance: reconstructed
sender: compatible
tags: [endings, off-spec]
sources: [https://github.com/traceloop/openllmetry-js/blob/1faf69deed3401593a9e3551130f5fcc2925f60a/packages/instrumentation-together/recordings/Test-Together-instrumentation_114631371/should-set-attributes-in-span-for-streaming-chat_72904453/recording.har]
description: >-
  Together ended a whole answer with eos. A client that decodes the reason as a closed list fails the turn.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # Not in OpenAI's list.
    - data: {choices: [{index: 0, delta: {}, finish_reason: eos}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: other
tolerate:
  - name: rejects-stream
    why: The word is outside OpenAI's list and could name a failure, so a client may fail aloud.
    ending: error
