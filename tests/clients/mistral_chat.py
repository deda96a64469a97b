from clients.openai_chat import ChatClient


class MistralClient(ChatClient):
    protocol = "mistral-chat"
    path = "/v1/chat/completions"
