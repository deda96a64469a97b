format: 2
title: A search by the server and a call are signed part by part
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [history, server-tools]
sources:
  - https://github.com/maximhq/bifrost/pull/6272
  - https://github.com/router-for-me/CLIProxyAPI/pull/5731
description: >-
  All three parts are to go back, each with its own signature. Gateways dropped the server's parts, or their signatures.
  Gemini refuses an unsigned part. No source shows it refusing a history that leaves the server's parts out.
  Gemini sends these parts only to a request with includeServerSideToolInvocations, so a search without that is skipped.
model: gemini-3-flash-preview
modes: [loop]
tools: [{name: lookup}, {name: web_search, kind: server}]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{toolCall: {id: search_1, toolType: GOOGLE_SEARCH_WEB, args: {queries: [capital of France]}}, thoughtSignature: "++//c2VhcmNo"}]}}]}
    # Not the signature of the part before.
    - data: {candidates: [{content: {role: model, parts: [{toolResponse: {id: search_1, toolType: GOOGLE_SEARCH_WEB, response: {search_suggestions: Paris}}, thoughtSignature: "++//Zm91bmQ="}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}, thoughtSignature: "++//Y2FsbA=="}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
next: [server-part-changed, server-part-lost, call-signature-lost]
