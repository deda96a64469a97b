"""What can vary in a Gemini stream while its meaning stays."""

from llm_conformance.protocols.field_table import ABSENT, Edit, Extra, FieldTable, Shape, seen_in, uncited

_RATINGS = [{"category": "HARM_CATEGORY_HARASSMENT", "probability": "NEGLIGIBLE"}]
_NO_TOKENS = [{"modality": "TEXT", "tokenCount": 0}]

CHUNK = Shape(
    "chunk",
    "chunk",
    free={
        "modelVersion?": "m",
        "responseId?": "1",
        "promptFeedback?": {"safetyRatings": _RATINGS},
        "modelStatus?": {"modelStage": "STABLE"},
    },
    unset={"usageMetadata?": {}, "createTime?": None},
    kept="candidates sdkHttpResponse automaticFunctionCallingHistory parsed",
)
CANDIDATE = Shape(
    "candidate",
    "chunk/candidates",
    free={
        "avgLogprobs?": -0.25,
        "citationMetadata?": {"citations": [{"endIndex": 1}]},
        "groundingMetadata?": {"webSearchQueries": ["weather"]},
        "logprobsResult?": {"chosenCandidates": []},
        "safetyRatings?": _RATINGS,
        "urlContextMetadata?": {"urlMetadata": []},
    },
    implied="index?",
    unset={"finishReason?": "", "finishMessage?": "", "tokenCount?": 0, "continuationToken?": ""},
    kept="content",
)
CONTENT = Shape("content", "chunk/candidates/content", free={"role?": "model"}, kept="parts")
PART = Shape(
    "part",
    "chunk/candidates/content/parts",
    free={"partMetadata?": {"note": "a"}},
    unset={
        "text?": "",
        "thought?": False,
        "thoughtSignature?": "",
        "functionCall?": None,
        "functionResponse?": None,
        "inlineData?": None,
        "fileData?": None,
        "executableCode?": None,
        "codeExecutionResult?": None,
    },
    kept="""toolCall toolResponse audioTranscription mediaResolution mediaProcessing audioMetadata documentMetadata
        imageMetadata speechMetadata spreadsheetMetadata videoMetadata""",
)
CALL = Shape(
    "functionCall",
    "chunk/candidates/content/parts/functionCall",
    unset={"partialArgs?": [], "willContinue?": False},
    kept="id name args",
)
USAGE = Shape(
    "usageMetadata",
    "chunk/usageMetadata",
    free={
        "promptTokensDetails?": [{"modality": "TEXT", "tokenCount": 12}],
        "candidatesTokensDetails?": [{"modality": "TEXT", "tokenCount": 7}],
        "cacheTokensDetails?": _NO_TOKENS,
        "toolUsePromptTokensDetails?": _NO_TOKENS,
        "trafficType?": "ON_DEMAND",
        "serviceTier?": "standard",
    },
    implied="totalTokenCount?",
    unset={"cachedContentTokenCount?": 0, "thoughtsTokenCount?": 0, "toolUsePromptTokenCount?": 0},
    kept="promptTokenCount candidatesTokenCount",
)
ERROR = Shape("error", "bare/error", free={"status?": "UNAVAILABLE"}, unset={"details?": []}, kept="code message")

_NO_WORDS = [{"text": ""}]
_EMPTY_CONTENT = Shape(
    "content with nothing to say", CONTENT.paths, when=lambda content: content.get("parts", _NO_WORDS) == _NO_WORDS
)
_GROUNDING = {"groundingMetadata": {"groundingChunks": [{"web": {"uri": "https://example.com/", "title": "Paris"}}]}}
_QUIRKS = (
    seen_in("content-without-role", "vendor", Edit(CONTENT, "role", ABSENT), Edit(CANDIDATE, "index", ABSENT)),
    seen_in(
        "prompt-feedback-without-block",
        "vendor",
        Edit(CHUNK, "promptFeedback", {"safetyRatings": _RATINGS}, "the first"),
        Edit(CANDIDATE, "safetyRatings", _RATINGS),
    ),
    seen_in(
        "usage-without-counts",
        "vendor",
        Edit(CHUNK, "usageMetadata", {"trafficType": "ON_DEMAND"}, only_if_unset=True),
    ),
    seen_in(
        "metadata-only-chunks",
        "vendor",
        Extra("a chunk with only grounding data", {"candidates": [_GROUNDING]}, "after the first frame"),
    ),
    seen_in(
        "unspecified-block-reason",
        "guarded",
        Extra(
            "a chunk with the default block reason",
            {"promptFeedback": {"blockReason": "BLOCKED_REASON_UNSPECIFIED"}},
            "before the first frame",
        ),
    ),
    uncited(Edit(CHUNK, "createTime", "2026-01-01T00:00:00.123456789Z")),
    uncited(Edit(CANDIDATE, "finishReason", "FINISH_REASON_UNSPECIFIED", only_if_unset=True)),
    uncited(Edit(CANDIDATE, "safetyRatings", [{"category": "HARM_CATEGORY_NEW", "probability": "SOMETHING_NEW"}])),
    uncited(Edit(_EMPTY_CONTENT, "parts", [])),
    uncited(Edit(_EMPTY_CONTENT, "parts", None)),
    uncited(Extra("a chunk with only the envelope", {}, "between all frames")),
)

FIELD_TABLE = FieldTable(shapes=(CHUNK, CANDIDATE, CONTENT, PART, CALL, USAGE, ERROR), quirks=_QUIRKS)
