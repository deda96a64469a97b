"""The words of Messages, and what each place in an event holds."""

from llm_conformance.protocols.vocabulary import Role, Vocabulary

WORDS = """
    20250825 20260120 accessible addition advisor age all allowed amazon anthropic application approximate available
    base64 based bash batch bdrk bedrock binding bio block blocked bm25 body browser byte caching caller callers changed
    changes char citations cited city claim clear cleared click client close compaction computer config configs console
    container continuation control country credit cryptanalysis cursor cyber defer definition diagnostics direct
    document domains double down drag dropped eager edit editor edits enable enabled encrypted enforcement estimated
    examples except excluded exec expired expires explanation extraction fallback fetch fields find first form from
    frontier full general geo get gif global harms has height hold hover in inclusion incomplete inference invocation
    iterations javascript jpeg latency left line lines listing llm loading location long management mcp mcptoolu memory
    messages metrics middle mismatch missed mouse move msg navigate new old on organization pause pdf plain platform png
    position prefill prefix present previous prior progress properties px query recommended redacted redeem redeemed
    references regex region removal remove replace replayed reprice request resumption retrieved return right schema
    screenshot scroll sequence signature skill skills speed srvtoolu stderr stdout str streaming strict switch tab tabs
    target temporarily thinking timezone to tools toolset toolu transformations trigger triple ttl turn turns
    unsupported up update upload uses variant view vrtx wait webp width workspace wrong zoom
"""
PLACES = {
    Role.DATA: "input.* input_schema.* input_examples.*",
    Role.ARGUMENTS: "partial_json",
    Role.TOOL_NAME: "content_block.name message.content.name tool_references.tool_name",
    Role.MODEL: "message.model from.model to.model iterations.model",
    Role.FINISH: "delta.stop_reason message.stop_reason",
    Role.WORD: "category reason speed",
    Role.COUNT: "*_page_number",
    Role.OPAQUE: "encrypted_content encrypted_index",
}

VOCABULARY = Vocabulary(words=WORDS, places=PLACES, type_key="type", marks=("index",))
