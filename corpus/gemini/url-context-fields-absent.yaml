format: 1
title: URL context metadata leaves out its optional fields
protocol: gemini
provider: Gemini
provenance: reconstructed
tags: [server-tools, envelope]
sources: [https://github.com/vercel/ai/pull/12701]
description: >-
  The metadata is an empty object when no page was fetched, and a page need not have a status. A client whose schema
  requires either rejects the chunk, and the answer with it. The source has the first; @ai-sdk/google 4.0.132 mended
  the second.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # No urlMetadata.
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}, urlContextMetadata: {}}]}
    # No urlRetrievalStatus.
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, urlContextMetadata: {urlMetadata: [{retrievedUrl: "https://example.com/paris"}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
