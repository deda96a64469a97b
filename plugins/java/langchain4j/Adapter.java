package conformance;

import com.fasterxml.jackson.databind.JsonNode;
import conformance.Harness.Request;
import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.ToolArgumentsException;
import dev.langchain4j.internal.Json;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.PartialResponse;
import dev.langchain4j.model.chat.response.PartialResponseContext;
import dev.langchain4j.model.googleai.GoogleAiGeminiTokenUsage;
import dev.langchain4j.model.openai.OpenAiTokenUsage;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.TokenStream;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolExecutionRequestUtil;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * LangChain4j. The view is an AI Service: its TokenStream, and the tools that it runs.
 *
 * <p>Scope: its docs give the Chat models for other servers. Each of the others promises one
 * vendor's API. The Chat models claim no provider's own fields but {@code reasoning_content}, so
 * the cases that rest on others are skipped.
 *
 * <p>Modes: all. Only the AWS SDK retries a stream. Of the built-in tools it has only the servers'
 * own.
 *
 * <p>Tools are made at run time, so they cannot be {@code @Tool} methods. Their arguments go
 * through the function that parses them for such a method, and fail in the same way.
 *
 * <p>The modules for Mistral and Bedrock are pinned at older releases than the rest.
 */
public final class Adapter {
  private static final List<String> FEATURES =
      List.of("tools", "reasoning", "usage", "loop", "follow-up", "live", "cancel", "non-streamed");
  private static final Set<String> UNCLAIMED_ON_CHAT =
      Set.of("databricks", "gemini", "hebo-gateway", "minimax", "openrouter", "vercel-ai-gateway");

  interface StreamingAssistant {
    TokenStream chat(String message);
  }

  interface Assistant {
    Result<String> chat(String message);
  }

  private final Request request;
  private final Models models;
  private volatile boolean failed;

  private Adapter(Request request) {
    this.request = request;
    models = new Models(request);
  }

  public static void main(String[] arguments) throws IOException {
    Map<String, List<String>> features =
        Map.of(
            "openai-chat",
            featuresAnd("usage-details"),
            "mistral-chat",
            FEATURES,
            "openai-responses",
            featuresAnd("usage-details", "server-tools"),
            "anthropic-messages",
            featuresAnd("server-tools"),
            "gemini",
            featuresAnd("usage-details", "server-tools"),
            "ollama-chat",
            FEATURES,
            "bedrock-converse",
            FEATURES);
    Map<String, String> scopes = new HashMap<>();
    for (String protocol : features.keySet()) {
      scopes.put(protocol, protocol.equals("openai-chat") ? "compatible" : "vendor");
    }
    Map<String, Object> hello =
        Map.of(
            "name",
            "langchain4j",
            "library",
            "langchain4j",
            "library_version",
            libraryVersion(),
            "view",
            "agent",
            "scope",
            scopes,
            "features",
            features);
    Harness.serve(hello, request -> new Adapter(request).converse());
  }

  private static List<String> featuresAnd(String... more) {
    return Stream.concat(FEATURES.stream(), Stream.of(more)).toList();
  }

  private static String libraryVersion() throws IOException {
    String resource = "/META-INF/maven/dev.langchain4j/langchain4j/pom.properties";
    try (InputStream input = AiServices.class.getResourceAsStream(resource)) {
      Properties properties = new Properties();
      properties.load(input);
      return properties.getProperty("version");
    }
  }

  private void converse() {
    boolean isUnclaimed = request.provider != null && UNCLAIMED_ON_CHAT.contains(request.provider);
    if (request.protocol.equals("openai-chat") && isUnclaimed) {
      throw new Harness.Skip(
          "the library does not claim the fields and words that are %s's own"
              .formatted(request.provider));
    }
    if (request.mode.equals("non-streamed")) {
      askWithoutStreaming();
      return;
    }
    StreamingAssistant assistant =
        AiServices.builder(StreamingAssistant.class)
            .streamingChatModel(models.streaming())
            .chatMemory(MessageWindowChatMemory.withMaxMessages(100))
            .tools(tools())
            .build();
    read(assistant.chat(request.prompt));
    if (request.mode.equals("follow-up") && !failed) {
      request.followUp();
      read(assistant.chat(request.followUpPrompt));
    }
  }

  private void askWithoutStreaming() {
    Assistant assistant =
        AiServices.builder(Assistant.class).chatModel(models.blocking()).tools(tools()).build();
    ChatResponse response = assistant.chat(request.prompt).finalResponse();
    AiMessage message = response.aiMessage();
    if (message.thinking() != null) {
      request.reasoning(message.thinking());
    }
    if (message.text() != null) {
      request.text(message.text());
    }
    reportEnding(response);
  }

  private void read(TokenStream stream) {
    CompletableFuture<Void> completed = new CompletableFuture<>();
    stream
        .onPartialResponseWithContext(this::reportText)
        .onPartialThinking(thinking -> request.reasoning(thinking.text()))
        .onCompleteResponse(
            response -> {
              reportEnding(response);
              completed.complete(null);
            })
        .onError(
            error -> {
              failed = true;
              request.failure(error);
            })
        .start();
    // A stream may go on after its error, or end with no callback at all, so only its transport
    // tells when it is over. But in the mode "live" a socket may stay open after the turn.
    CompletableFuture<Void> over = request.httpClient.whenIdle();
    (request.mode.equals("live") ? CompletableFuture.anyOf(over, completed) : over).join();
  }

  private void reportText(PartialResponse part, PartialResponseContext context) {
    request.text(part.text());
    if (request.mode.equals("cancel") && !context.streamingHandle().isCancelled()) {
      context.streamingHandle().cancel();
      request.cancelled();
    }
  }

  private void reportEnding(ChatResponse response) {
    if (response.tokenUsage() != null) {
      reportUsage(response.tokenUsage());
    }
    FinishReason reason = response.finishReason();
    if (reason == FinishReason.TOOL_EXECUTION) {
      request.finish("tool_calls");
    } else {
      request.finish(reason == null ? null : reason.name());
    }
  }

  private void reportUsage(TokenUsage usage) {
    Integer input = usage.inputTokenCount();
    Integer output = usage.outputTokenCount();
    Integer cached = null;
    Integer reasoning = null;
    if (usage instanceof OpenAiTokenUsage openAi) {
      cached =
          openAi.inputTokensDetails() == null ? null : openAi.inputTokensDetails().cachedTokens();
      reasoning =
          openAi.outputTokensDetails() == null
              ? null
              : openAi.outputTokensDetails().reasoningTokens();
    } else if (usage instanceof GoogleAiGeminiTokenUsage gemini) {
      cached = gemini.cachedContentTokenCount();
      reasoning = gemini.thoughtsTokenCount();
      output = sum(output, reasoning);
    }
    request.usage(input, output, cached, reasoning);
  }

  private static Integer sum(Integer total, Integer detail) {
    if (total == null || detail == null) {
      return total == null ? detail : total;
    }
    return total + detail;
  }

  private List<AiServiceTool> tools() {
    boolean loops = Set.of("loop", "follow-up", "cancel").contains(request.mode);
    List<AiServiceTool> tools = new ArrayList<>();
    for (Harness.Tool tool : request.tools) {
      if (tool.kind().equals("function")) {
        tools.add(
            AiServiceTool.builder()
                .toolSpecification(specify(tool))
                .toolExecutor((call, memoryId) -> run(tool, call))
                .returnBehavior(loops ? ReturnBehavior.TO_LLM : ReturnBehavior.IMMEDIATE)
                .build());
      }
    }
    return tools;
  }

  private static ToolSpecification specify(Harness.Tool tool) {
    JsonObjectSchema.Builder parameters = JsonObjectSchema.builder();
    for (Map.Entry<String, JsonNode> key : tool.parameters().path("properties").properties()) {
      parameters.addProperty(key.getKey(), JsonRawSchema.from(key.getValue().toString()));
    }
    return ToolSpecification.builder()
        .name(tool.name())
        .description("A tool.")
        .parameters(parameters.build())
        .build();
  }

  /** Reports the run and returns its input, if a method with these parameters would have run. */
  private String run(Harness.Tool tool, ToolExecutionRequest call) {
    Map<String, Object> input;
    try {
      input = ToolExecutionRequestUtil.argumentsAsMap(call.arguments());
    } catch (RuntimeException error) {
      throw new ToolArgumentsException(error);
    }
    if (input == null) { // The text was "null", which only a method with no parameters survives.
      if (!tool.parameters().path("properties").isEmpty()) {
        throw new ToolArgumentsException("the arguments are null");
      }
      input = Map.of();
    }
    request.toolCall(call.id(), call.name(), input);
    return Json.toJson(input);
  }
}
