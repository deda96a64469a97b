format: 2
title: A call is added with an empty name, and has its name when it is done
protocol: openai-responses
provider: LiteLLM 1.108.22
provenance: recorded
sender: compatible
tags: [tool-identity, off-spec]
sources: [https://github.com/BerriAI/litellm]
description: >-
  LiteLLM's proxy adds the item at its provider's first fragment, though that has no name yet. A client that keeps the
  name from the added item calls a tool that does not exist.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"type":"response.created","response":{"id":"resp_O_pnJ3NW6qb_vPVjYfezkM0OA58CeB2dJA4wHIod3moM0AzbbrCkciICGFkSvnbBCu4TOBoAVrbFyISImGxK5RZm4FLOuSY1OKHvNnictjxJ5NMrt4oZJ9EpIU-agS91HamOI1AFU4Aqtt9OibCpN0C4xJw8Cy84uYj4Rk60wmDQwHyD9K76I9ojKJ6ybui48rySxxctn5tuKp7mrQ7XX33SbcbzTA-87SKJI6daRv0r8ycC8SRkefaGLsikcQr4FSvDsroFLyyh3rF3XBmL9OcT5pAhL8uUbTTVkg1TYzLoUDTYy9nbnOtp7wPxWnJVTBc5EkNBc3OjoOs_yTddKPHZ4DdjtSc9-WDlRmTJoHx2cFN1kZurhptGP41zV_ojxcUUnyod","created_at":1798779318,"model":"conformance-model","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"lookup","parameters":{"type":"object","properties":{"city":{"type":"string"}}},"strict":false,"type":"function"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"openai/conformance-model"}'
    - data: '{"type":"response.in_progress","response":{"id":"resp_O_pnJ3NW6qb_vPVjYfezkM0OA58CeB2dJA4wHIod3moM0AzbbrCkciICGFkSvnbBCu4TOBoAVrbFyISImGxK5RZm4FLOuSY1OKHvNnictjxJ5NMrt4oZJ9EpIU-agS91HamOI1AFU4Aqtt9OibCpN0C4xJw8Cy84uYj4Rk60wmDQwHyD9K76I9ojKJ6ybui48rySxxctn5tuKp7mrQ7XX33SbcbzTA-87SKJI6daRv0r8ycC8SRkefaGLsikcQr4FSvDsroFLyyh3rF3XBmL9OcT5pAhL8uUbTTVkg1TYzLoUDTYy9nbnOtp7wPxWnJVTBc5EkNBc3OjoOs_yTddKPHZ4DdjtSc9-WDlRmTJoHx2cFN1kZurhptGP41zV_ojxcUUnyod","created_at":1798779318,"model":"conformance-model","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"lookup","parameters":{"type":"object","properties":{"city":{"type":"string"}}},"strict":false,"type":"function"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"openai/conformance-model"}'
    # The name is empty.
    - data: '{"type":"response.output_item.added","output_index":0,"item":{"type":"function_call","id":"fc_call_1","call_id":"call_1","name":"","status":"in_progress","arguments":""},"sequence_number":2,"model":"openai/conformance-model"}'
    - data: '{"type":"response.function_call_arguments.delta","item_id":"fc_call_1","output_index":0,"delta":"{\"city\":","sequence_number":3,"model":"openai/conformance-model"}'
    - data: '{"type":"response.function_call_arguments.delta","item_id":"fc_call_1","output_index":0,"delta":"\"Paris\"}","sequence_number":4,"model":"openai/conformance-model"}'
    - data: '{"type":"response.function_call_arguments.done","item_id":"fc_call_1","output_index":0,"arguments":"{\"city\":\"Paris\"}","sequence_number":5,"model":"openai/conformance-model"}'
    - data: '{"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"function_call","id":"fc_call_1","call_id":"call_1","name":"lookup","status":"completed","arguments":"{\"city\":\"Paris\"}"},"model":"openai/conformance-model"}'
    - data: '{"type":"response.completed","response":{"id":"resp_O_pnJ3NW6qb_vPVjYfezkM0OA58CeB2dJA4wHIod3moM0AzbbrCkciICGFkSvnbBCu4TOBoAVrbFyISImGxK5RZm4FLOuSY1OKHvNnictjxJ5NMrt4oZJ9EpIU-agS91HamOI1AFU4Aqtt9OibCpN0C4xJw8Cy84uYj4Rk60wmDQwHyD9K76I9ojKJ6ybui48rySxxctn5tuKp7mrQ7XX33SbcbzTA-87SKJI6daRv0r8ycC8SRkefaGLsikcQr4FSvDsroFLyyh3rF3XBmL9OcT5pAhL8uUbTTVkg1TYzLoUDTYy9nbnOtp7wPxWnJVTBc5EkNBc3OjoOs_yTddKPHZ4DdjtSc9-WDlRmTJoHx2cFN1kZurhptGP41zV_ojxcUUnyod","created_at":1798779318,"metadata":{},"model":"conformance-model","object":"response","output":[{"arguments":"{\"city\":\"Paris\"}","call_id":"call_1","name":"lookup","type":"function_call","id":"fc_call_1","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"lookup","parameters":{"type":"object","properties":{"city":{"type":"string"}}},"strict":false,"type":"function"}],"reasoning":{"effort":"medium","summary":"auto"},"status":"completed","text":{},"usage":{"input_tokens":24,"output_tokens":26,"total_tokens":50}},"sequence_number":7,"model":"openai/conformance-model"}'
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 24, output_tokens: 26}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
