format: 2
title: URL context metadata leaves out its optional fields
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [server-tools, envelope]
sources: [https://github.com/vercel/ai/blob/main/packages/google/CHANGELOG.md]
description: >-
  The metadata can be an empty object, and a page need not have a status. A client whose schema requires either rejects
  the chunk, and the answer with it. @ai-sdk/google fixed both, the second in 4.0.132. Its changelog shows no stream.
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
