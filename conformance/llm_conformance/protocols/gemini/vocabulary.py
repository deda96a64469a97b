"""The words of Gemini, and what each place in a chunk holds."""

from llm_conformance.protocols.vocabulary import Role, Vocabulary

WORDS = """
    above agentic and answer application args argument armor attribution author automatic avg base blob block blocked
    blocklist bool calling candidates cells chosen chunk chunks citations civic com confidence continuation continue
    dangerous date day debug delay demand deprecated detail disabled distance document domain dynamic encoded entry
    escalation executable experimental explicit failure feedback field finished first flag flagging formulas fps frames
    google googleapis grounding harassment harm hate high history idle indices info inline integrity interrupt jailbreak
    jpeg label language last layer layers legacy level license limited log low malformed maps mask medium meters mime
    missing modality month negligible no numeric off offpeak offset ok on outcome overwritten parsed part parts paywall
    pdf photo place plain png point polyline precondition preview probability prohibited provisioned publication publish
    pup python queries rag ratings recitation relative rendered request resolution retired retirement retrieval
    retrieved retry review route rpc safety scheduling score sdk segment severity sexually sheet signature silent
    snippet snippets span speaker speech spii spreadsheet stable stage static store string style success sum supports
    thought thoughts threshold throughput traffic transcription ultra unauthenticated unexpected unsafe unspecified
    unstable uri uris value values video violations visible visual wav when widget will word words year
"""
PLACES = {
    Role.DATA: "args.* response.* partMetadata.*",
    Role.TOKENS: "logprobsResult.*",
    Role.JSON_PATH: "jsonPath",
    Role.TOOL_NAME: "functionCall.name functionResponse.name",
    Role.MODEL: "modelVersion",
    Role.FINISH: "finishReason blockReason",
    Role.WORD: (
        "*Status *Threshold *Type @type category contentLayers language level mediaProcessing modality modelStage "
        "nullValue outcome probability reason scheduling serviceTier severity"
    ),
    Role.COUNT: "*Count *Index *Indices",
    Role.TIME: "*Time",
    Role.OPAQUE: "*Id *Signature *Token sdkBlob",
}

VOCABULARY = Vocabulary(words=WORDS, places=PLACES, marks=("index", "thought", "jsonPath"))
