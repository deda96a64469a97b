"""The words of the Responses API, and what each place in an event holds."""

from llm_conformance.protocols.vocabulary import Role, Vocabulary

WORDS = """
    1024x1024 1024x1536 1536x1024 12h 30m access acknowledged action actions activated activity added additional all
    allowed always annotation annotations answer apply approval approve approximate async attributes azure b64 back
    background base64 bio blocked blue boundary breakpoint button by caller callers calling caption categories changed
    check checks choice city click client clock codex command commands commentary compacted compacting compaction
    comparison completed completion compression computer concise configuration container conversation country critic
    crop ctc current cyber daybreak defer delete destructive detail detailed detected developer diagnostics diff direct
    directory disabled discriminator double download drag edit effort empty enabled encrypted env environment exec exit
    experimental explanation explicit fc filename filtered filters final find fingerprint flagged format forward fps
    frames frequency gen generate generating generation gif harm has hate headers height high identifier ids implicit in
    incomplete instructions interpreter interpreting item jailbreak jpeg keypress keys label left loading local location
    logs low material mcp medium memory messages minimal misalignment mismatch missed modalities mode moderation move
    mp4 mpeg msg n namespace obfuscation offset offsets ogg opaque open operation options organization original outcome
    outputs p parallel parameters parse part patch pattern pcm penalty pending persistent phase png potentially prefix
    presence preview previous pro program programmatic programs progress protected protocol provisioned quality queries
    query queued ranker ranking raw red region reminder removed request require residency resp retention reusable review
    revised right rs safe safety sample scale schema score screenshot scroll searching self sequence severity sexual
    shell side size skills small snippet stage stderr stdout steer steered store strict summary svg target temperature
    threshold thumbnail timestamp timezone to tools transfer transformations transparent trigger truncation ttl turn
    turns types ultrafast unintended unsupported update updated used vector verbosity video violence wait wav webm webp
    website wheel width working ws x xhigh y
"""
PLACES = {
    Role.DATA: "arguments.* metadata.* parameters.* *schema.* env.* headers.* attributes.* variables.*",
    Role.ARGUMENTS: "arguments *_arguments.delta.delta",
    Role.TOOL_NAME: "item.name output.name tools.name tool_choice.name *_arguments.done.name namespace",
    Role.MODEL: "response.model ..model tools.model",  # a reply has no type, so its paths begin with two dots
    Role.FINISH: "incomplete_details.reason",
    Role.WORD: (
        "action allowed_callers background button context context_compression cyber deadline detail effort execution "
        "generate_summary modalities mode moderation moderation_stage output_format phase prompt_cache_retention "
        "quality reason reasoning.summary require_approval search_context_size severity size tool_choice truncation "
        "ttl verbosity"
    ),
    Role.COUNT: "sequence_number *_offset max_tool_calls",
    Role.OPAQUE: "encrypted_content *_b64 result",
}

VOCABULARY = Vocabulary(
    words=WORDS,
    places=PLACES,
    type_key="type",
    marks=("output_index", "content_index", "summary_index", "command_index"),
)
