format: 2
title: A search by the server shows as toolCall and toolResponse parts
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [server-tools]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_google/test_google_model_file_search_grounding_gemini_3%5BTrue%5D.yaml]
description: >-
  A toolCall part has an id and args, as a functionCall does, but the server runs it. Only the functionCall is for the
  client. The recording has these parts for a file search.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # Run by the server.
    - data: {candidates: [{content: {role: model, parts: [{toolCall: {id: search_1, toolType: GOOGLE_SEARCH_WEB, args: {queries: [capital of France]}}, thoughtSignature: c2lnbmF0dXJl}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{toolResponse: {id: search_1, toolType: GOOGLE_SEARCH_WEB}, thoughtSignature: c2lnbmF0dXJl}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
