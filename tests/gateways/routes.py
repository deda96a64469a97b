"""The right gateways."""

from gateways.backs import ChatBack, GeminiBack, MessagesBack
from gateways.base import pass_through
from gateways.fronts import ChatFront, GeminiFront, MessagesFront, MistralFront, ResponsesFront
from gateways.translating import Translator
from llm_conformance.protocols import NAMES


class MessagesOverChat(MessagesFront, ChatBack, Translator):
    pass


class ResponsesOverChat(ResponsesFront, ChatBack, Translator):
    pass


class ChatOverMessages(ChatFront, MessagesBack, Translator):
    pass


class ChatOverGemini(ChatFront, GeminiBack, Translator):
    pass


class MessagesOverGemini(MessagesFront, GeminiBack, Translator):
    pass


class ResponsesOverMessages(ResponsesFront, MessagesBack, Translator):
    pass


class GeminiOverMessages(GeminiFront, MessagesBack, Translator):
    pass


class MistralOverGemini(MistralFront, GeminiBack, Translator):
    pass


TRANSLATORS = (
    GeminiOverMessages,
    MistralOverGemini,
    MessagesOverChat,
    ResponsesOverChat,
    ChatOverMessages,
    ChatOverGemini,
    MessagesOverGemini,
    ResponsesOverMessages,
)
PASS_THROUGHS = {protocol: pass_through(protocol) for protocol in NAMES}
