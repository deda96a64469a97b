package conformance;

import conformance.Harness.Request;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.jdk.JdkHttpClient;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicServerTool;
import dev.langchain4j.model.anthropic.AnthropicStreamingChatModel;
import dev.langchain4j.model.bedrock.BedrockChatModel;
import dev.langchain4j.model.bedrock.BedrockStreamingChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.googleai.GoogleAiGeminiChatModel;
import dev.langchain4j.model.googleai.GoogleAiGeminiStreamingChatModel;
import dev.langchain4j.model.mistralai.MistralAiChatModel;
import dev.langchain4j.model.mistralai.MistralAiStreamingChatModel;
import dev.langchain4j.model.ollama.OllamaChatModel;
import dev.langchain4j.model.ollama.OllamaStreamingChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiResponsesChatModel;
import dev.langchain4j.model.openai.OpenAiResponsesStreamingChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds the model for a replay, with its reasoning returned and the switches for its provider. */
final class Models {
  private static final Set<String> WANT_REASONING_BACK = Set.of("deepseek", "moonshot", "z-ai");
  private static final Set<String> REPEAT_CALL_IDS = Set.of("deepseek", "dashscope");

  private final Request request;
  private final HttpClientBuilder http;
  private final BedrockClients bedrock;

  Models(Request request) {
    this.request = request;
    http = JdkHttpClient.builder().httpClientBuilder(request.httpClient.asBuilder());
    bedrock = new BedrockClients(request);
  }

  StreamingChatModel streaming() {
    return switch (request.protocol) {
      case "openai-chat" ->
          OpenAiStreamingChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .sendThinking(providerIsIn(WANT_REASONING_BACK))
              .accumulateToolCallId(!providerIsIn(REPEAT_CALL_IDS))
              .build();
      case "mistral-chat" ->
          MistralAiStreamingChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .sendThinking(true)
              .build();
      case "openai-responses" ->
          OpenAiResponsesStreamingChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .serverTools(responsesServerTools())
              .build();
      case "anthropic-messages" ->
          AnthropicStreamingChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .serverTools(anthropicServerTools())
              .build();
      case "gemini" ->
          GoogleAiGeminiStreamingChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .sendThinking(true)
              .allowGoogleSearch(offers("web_search"))
              .allowCodeExecution(offers("code_execution"))
              .build();
      case "ollama-chat" ->
          OllamaStreamingChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .modelName(request.model)
              .returnThinking(true)
              .build();
      case "bedrock-converse" ->
          BedrockStreamingChatModel.builder()
              .client(bedrock.streaming())
              .modelId(request.model)
              .returnThinking(true)
              .build();
      default -> throw new Harness.Mistake("there is no model for " + request.protocol);
    };
  }

  ChatModel blocking() {
    return switch (request.protocol) {
      case "openai-chat" ->
          OpenAiChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .maxRetries(0)
              .build();
      case "mistral-chat" ->
          MistralAiChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .maxRetries(0)
              .build();
      case "openai-responses" ->
          OpenAiResponsesChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .serverTools(responsesServerTools())
              .build();
      case "anthropic-messages" ->
          AnthropicChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .serverTools(anthropicServerTools())
              .maxRetries(0)
              .build();
      case "gemini" ->
          GoogleAiGeminiChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .apiKey(request.apiKey)
              .modelName(request.model)
              .returnThinking(true)
              .maxRetries(0)
              .allowGoogleSearch(offers("web_search"))
              .allowCodeExecution(offers("code_execution"))
              .build();
      case "ollama-chat" ->
          OllamaChatModel.builder()
              .httpClientBuilder(http)
              .baseUrl(request.baseUrl)
              .modelName(request.model)
              .returnThinking(true)
              .maxRetries(0)
              .build();
      case "bedrock-converse" ->
          BedrockChatModel.builder()
              .client(bedrock.blocking())
              .modelId(request.model)
              .returnThinking(true)
              .maxRetries(0)
              .build();
      default -> throw new Harness.Mistake("there is no model for " + request.protocol);
    };
  }

  private boolean providerIsIn(Set<String> providers) {
    return request.provider != null && providers.contains(request.provider);
  }

  private boolean offers(String serverTool) {
    return request.tools.stream()
        .anyMatch(tool -> tool.kind().equals("server") && tool.name().equals(serverTool));
  }

  private List<Map<String, Object>> responsesServerTools() {
    List<Map<String, Object>> tools = new ArrayList<>();
    if (offers("web_search")) {
      tools.add(Map.of("type", "web_search"));
    }
    if (offers("code_execution")) {
      tools.add(Map.of("type", "code_interpreter", "container", Map.of("type", "auto")));
    }
    return tools;
  }

  private List<AnthropicServerTool> anthropicServerTools() {
    List<AnthropicServerTool> tools = new ArrayList<>();
    if (offers("web_search")) {
      tools.add(
          AnthropicServerTool.builder().type("web_search_20250305").name("web_search").build());
    }
    if (offers("code_execution")) {
      tools.add(
          AnthropicServerTool.builder()
              .type("code_execution_20250825")
              .name("code_execution")
              .build());
    }
    return tools;
  }
}
