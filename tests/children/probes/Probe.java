package conformance;

import conformance.Harness.Request;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Timer;

/** The Java probe: an adapter with no library. ../test_harnesses.py says what it must do. */
final class Probe {
  private static Request earlier;

  private Probe() {}

  public static void main(String[] arguments) throws IOException {
    new Timer();
    Map<String, Object> hello =
        Map.of(
            "name",
            "probe",
            "features",
            Map.of("openai-chat", List.of("tools", "usage")),
            "scope",
            "vendor",
            "view",
            "events",
            "library",
            "none",
            "library_version",
            "1.2.3");
    Harness.serve(hello, Probe::probe);
  }

  private static void probe(Request request) throws IOException, InterruptedException {
    String url = request.baseUrl + request.path;
    Harness.Tool tool = request.tools.get(0);
    switch (tool.name()) {
      case "request" ->
          request.text(
              String.join(
                  "|",
                  request.protocol,
                  request.apiKey,
                  request.model,
                  request.prompt,
                  request.mode,
                  request.provider,
                  request.followUpPrompt,
                  tool.kind(),
                  tool.namespace(),
                  tool.parameters().toString()));
      case "events" -> giveEveryEvent(request);
      case "pieces" -> readPieces(request, url, true);
      case "chunks" -> readPieces(request, request.chunksUrl, true);
      case "closes", "cancels" -> readPieces(request, url, false);
      case "status" -> {
        HttpResponse<String> response = request.httpClient.send(post(url), BodyHandlers.ofString());
        String delay = response.headers().firstValue("Retry-After").orElseThrow();
        request.text(response.statusCode() + " " + delay + " " + response.body());
      }
      case "head" -> {
        HttpRequest head =
            HttpRequest.newBuilder(URI.create(request.baseUrl))
                .method("HEAD", HttpRequest.BodyPublishers.noBody())
                .build();
        request.text("" + request.httpClient.send(head, BodyHandlers.discarding()).statusCode());
      }
      case "elsewhere" -> readPieces(request, url.replace("127.0.0.1", "0.0.0.0"), true);
      case "logs" -> {
        System.out.println("{\"type\":\"end\"}");
        System.out.print("progress");
        request.text("clean");
      }
      case "fails" -> {
        request.text("so far");
        throw new IllegalStateException("too many calls", new IOException("the limit is 1"));
      }
      case "crashes" -> {
        request.text("so far");
        request.text(tool.namespace().trim());
      }
      case "halves" -> "😀".chars().forEach(half -> request.text(String.valueOf((char) half)));
      case "calls-back" -> {
        request
            .httpClient
            .sendAsync(post(url), BodyHandlers.ofString())
            .thenAccept(response -> request.text(response.body() + tool.namespace().trim()))
            .whenComplete((result, error) -> request.failure(error));
        request.httpClient.whenIdle().join();
      }
      case "skips" -> throw new Harness.Skip("not today");
      case "errs" -> throw new Harness.Mistake("no such model");
      case "late" -> {
        if (earlier != null) {
          earlier.text("stale");
        }
        earlier = request;
        request.text("fresh");
      }
      default -> {
        request.text("waiting");
        Thread.sleep(Long.MAX_VALUE);
      }
    }
  }

  private static void giveEveryEvent(Request request) {
    request.text("é\n😀");
    request.reasoning("hm");
    request.toolStart("a", "f");
    request.toolDelta(0, "a", "f", "{");
    request.toolCall("a", "f", Map.of("n", 1));
    request.rawToolCall("b", "f", "{");
    request.toolCall(null, "f", null);
    request.toolAborted("c");
    request.usage(4, 3, 2, 1);
    request.discard();
    request.failure("oh");
    request.finish("max_tokens");
    request.followUp();
    request.cancelled();
  }

  private static void readPieces(Request request, String url, boolean readsOn)
      throws IOException, InterruptedException {
    try (InputStream body =
        request.httpClient.send(post(url), BodyHandlers.ofInputStream()).body()) {
      byte[] buffer = new byte[1 << 20];
      for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
        request.text(HexFormat.of().formatHex(buffer, 0, count) + " ");
        if (!readsOn) {
          break;
        }
      }
    }
    request.httpClient.whenIdle().join();
  }

  private static HttpRequest post(String url) {
    return HttpRequest.newBuilder(URI.create(url))
        .POST(HttpRequest.BodyPublishers.ofString("{}"))
        .build();
  }
}
