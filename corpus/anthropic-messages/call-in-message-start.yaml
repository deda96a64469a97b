format: 2
title: A whole call and the stop reason are inside message_start
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: unknown
tags: [tool-arguments, envelope]
sources: [https://github.com/vercel/ai/pull/11262]
description: >-
  When the server's code execution resumes and calls a tool again, the model generates nothing. The message is whole
  from its first event, and no block events or message_delta follow. Only a request that allows programmatic tool
  calling gets this from Anthropic. The replay's request does not, and no server is known to send it to such a request.
wire:
  frames:
    # The content is not empty, and the stop reason is set.
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [{type: tool_use, id: toolu_1, name: lookup, input: {city: Paris}, caller: {type: code_execution_20250825, tool_id: srvtoolu_1}}], stop_reason: tool_use, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 0}
