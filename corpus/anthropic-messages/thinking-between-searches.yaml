format: 2
title: The model thinks again after two searches by the server
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, reasoning, server-tools]
sources: [https://github.com/BerriAI/litellm/pull/23093]
description: >-
  The second thinking block must go back after both searches and their results. A client put all thinking first. Pairing
  each thinking block with one search is wrong here too.
model: claude-sonnet-4-6
modes: [loop]
tools: [{name: lookup}, {name: web_search, kind: server}]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "Search for both."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "Zmlyc3Q="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"query":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: [{type: web_search_result, title: Paris, url: "https://example.com/paris", encrypted_content: b3BhcXVl, page_age: null}]}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: content_block_start, data: {type: content_block_start, index: 3, content_block: {type: server_tool_use, id: srvtoolu_2, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: '{"query":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 3}}
    - {event: content_block_start, data: {type: content_block_start, index: 4, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_2, content: [{type: web_search_result, title: Rome, url: "https://example.com/rome", encrypted_content: b3BhcXVl, page_age: null}]}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 4}}
    # Two searches stand before this block.
    - {event: content_block_start, data: {type: content_block_start, index: 5, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 5, delta: {type: thinking_delta, thinking: " Now the forecast."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 5, delta: {type: signature_delta, signature: "c2Vjb25k"}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 5}}
    - {event: content_block_start, data: {type: content_block_start, index: 6, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 6, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 6}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: "Search for both. Now the forecast."
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [thinking-dropped, thinking-moved, server-result-without-call]
