format: 2
title: A normal tool turn has a finishMessage
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml]
description: >-
  finishMessage usually explains a failure, but it also comes with the STOP of a good tool turn. It is neither an
  error nor text.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, finishReason: STOP, finishMessage: The model called a function.}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
