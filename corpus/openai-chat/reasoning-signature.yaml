format: 2
title: A delta holds only the signature of the reasoning
protocol: openai-chat
provider: Vercel AI Gateway
provenance: reconstructed
sender: compatible
tags: [reasoning, history]
sources: [https://github.com/charmbracelet/fantasy/blob/f6d4d1e3022229bd6e77717416336bf50e1693ad/providertests/testdata/TestVercelThinking/gemini-3-pro-preview/thinking-streaming.yaml]
description: >-
  Vercel's gateway sends Gemini's encrypted reasoning after the call, to be sent back in the next request. The gateway
  is not known to refuse a request without it.
model: google/gemini-3-pro-preview
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: Look it up., reasoning_content: Look it up.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # No text in it.
    - data: {choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.encrypted, index: 0, data: c2ln}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: Look it up.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [details-dropped]
