package conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscriber;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Flow;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;

/** Serves one adapter to pytest-llm-conformance over stdio. It needs Java 17 and Jackson 2. */
public final class Harness {
  private static final int VERSION = 1;
  private static final int MOST_CAUSES = 4;
  private static final int MOST_FRAMES = 4;
  private static final Set<String> LOCAL_HOSTS = Set.of("127.0.0.1", "localhost", "[::1]");

  /** What code throws when it trips over itself. A library's own subclass is deliberate. */
  private static final Set<Class<?>> CRASHES =
      Set.of(
          ArithmeticException.class,
          ArrayIndexOutOfBoundsException.class,
          AssertionError.class,
          ClassCastException.class,
          IndexOutOfBoundsException.class,
          NoSuchElementException.class,
          NullPointerException.class,
          StackOverflowError.class,
          StringIndexOutOfBoundsException.class);

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final PrintStream CHANNEL =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

  private Harness() {}

  /** Drives the library through one replay. What it throws is taken for the library's. */
  @FunctionalInterface
  public interface Adapter {
    void run(Request request) throws Exception;
  }

  /** A tool to offer to the model. {@code parameters} is a JSON Schema. */
  public record Tool(String name, String kind, String namespace, JsonNode parameters) {}

  /** Thrown by an adapter to skip the case. */
  public static final class Skip extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Skip(String reason) {
      super(reason);
    }
  }

  /** Thrown by an adapter that is itself at fault, which leaves the case without a verdict. */
  public static final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Mistake(String message) {
      super(message);
    }
  }

  /**
   * Says {@code hello}, which holds the keys {@code name}, {@code features} and so on, and runs the
   * adapter for each request. The process exits when stdin closes, even if the library hangs.
   */
  public static void serve(Map<String, ?> hello, Adapter adapter) throws IOException {
    System.setOut(System.err);
    HttpClient network = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    ObjectNode keys = JSON.valueToTree(hello);
    write(message("hello").put("version", VERSION).setAll(keys));
    ExecutorService replays = Executors.newSingleThreadExecutor();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      Request request = new Request(JSON.readTree(line), new ExactClient(network));
      replays.execute(() -> request.run(adapter));
    }
    System.exit(0);
  }

  /** Escapes all but ASCII, or half of a surrogate pair would be lost on the way. */
  private static void write(ObjectNode message) {
    try {
      CHANNEL.println(
          JSON.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(message));
    } catch (JsonProcessingException error) {
      throw new Mistake("an event cannot be written as JSON: " + error.getMessage());
    }
  }

  private static ObjectNode message(String type) {
    return JSON.createObjectNode().put("type", type);
  }

  /**
   * One replay: where to point the library, what to ask, and a method for each event. Any thread
   * may report an event. One that comes after the replay's end is dropped.
   */
  public static final class Request {
    public final String protocol;
    public final String baseUrl;

    /** The protocol's usual path below {@link #baseUrl}. */
    public final String path;

    /** A POST to it gets the body, for a parser with no HTTP of its own. */
    public final String chunksUrl;

    public final String apiKey;
    public final String model;
    public final String prompt;
    public final String mode;

    /** Whose model it is, or null. */
    public final String provider;

    public final String followUpPrompt;
    public final List<Tool> tools = new ArrayList<>();

    /** The client to give to the library. */
    public final ExactClient httpClient;

    private final long replay;
    private boolean ended;
    private Throwable handedOverFault;

    private Request(JsonNode keys, ExactClient httpClient) {
      this.httpClient = httpClient;
      replay = keys.path("replay").asLong();
      protocol = keys.path("protocol").textValue();
      baseUrl = keys.path("base_url").textValue();
      path = keys.path("path").textValue();
      chunksUrl = keys.path("chunks_url").textValue();
      apiKey = keys.path("api_key").textValue();
      model = keys.path("model").textValue();
      prompt = keys.path("prompt").textValue();
      mode = keys.path("mode").textValue();
      provider = keys.path("provider").textValue();
      followUpPrompt = keys.path("follow_up").textValue();
      for (JsonNode tool : keys.path("tools")) {
        tools.add(
            new Tool(
                tool.path("name").textValue(),
                tool.path("kind").textValue(),
                tool.path("namespace").textValue(),
                tool.path("parameters")));
      }
    }

    /** A piece of the answer. */
    public void text(String text) {
      send(message("text").put("text", text));
    }

    /** A piece of the reasoning. */
    public void reasoning(String text) {
      send(message("reasoning").put("text", text));
    }

    /** The library announced a call. */
    public void toolStart(String id, String name) {
      send(message("tool_start").put("id", id).put("name", name));
    }

    /** A fragment of a call, from a library that leaves joining them to its caller. */
    public void toolDelta(Integer index, String id, String name, String arguments) {
      send(
          message("tool_delta")
              .put("index", index)
              .put("id", id)
              .put("name", name)
              .put("arguments", arguments));
    }

    /** The library ran this call, or has it ready to run. */
    public void toolCall(String id, String name, Object input) {
      send(message("tool_call").put("id", id).put("name", name).putPOJO("input", input));
    }

    /** The library handed over a call with JSON text for the application to parse. */
    public void rawToolCall(String id, String name, String raw) {
      send(message("tool_call").put("id", id).put("name", name).put("raw", raw));
    }

    /** The library marked a call invalid or unfinished, or answered it with an error. */
    public void toolAborted(String id) {
      send(message("tool_aborted").put("id", id));
    }

    /** The final counts of tokens, each of which may be null. */
    public void usage(Integer input, Integer output, Integer cached, Integer reasoning) {
      send(
          message("usage")
              .put("input_tokens", input)
              .put("output_tokens", output)
              .put("cached_tokens", cached)
              .put("reasoning_tokens", reasoning));
    }

    /** The turn ended, for a reason in the library's own word, or for none. */
    public void finish(String reason) {
      send(message("finish").put("reason", reason));
    }

    /** The library reported an error and went on. */
    public void failure(String message) {
      send(message("failure").put("message", message));
    }

    /** The same for an error handed to a callback. A crash counts as if it had been thrown. */
    public synchronized void failure(Throwable error) {
      Throwable reported = unwrap(error);
      if (handedOverFault == null && (isCrash(reported) || isMistake(reported))) {
        handedOverFault = reported;
      }
      failure(messageOf(reported));
    }

    /** The library told the application to drop what this turn has shown. */
    public void discard() {
      send(message("discard"));
    }

    /** The user's next message is about to be sent, in the mode {@code follow-up}. */
    public void followUp() {
      send(message("follow_up"));
    }

    /** The request has been cancelled, in the mode {@code cancel}. */
    public void cancelled() {
      send(message("cancelled"));
    }

    private synchronized void send(ObjectNode message) {
      if (!ended) {
        write(message.put("replay", replay));
      }
    }

    private void run(Adapter adapter) {
      Throwable thrown = null;
      try {
        adapter.run(this);
      } catch (Throwable error) {
        thrown = unwrap(error);
      }
      synchronized (this) {
        send(describeEnd(handedOverFault == null ? thrown : handedOverFault));
        ended = true;
      }
      httpClient.threads.shutdownNow();
    }
  }

  private static ObjectNode describeEnd(Throwable error) {
    ObjectNode end = message("end");
    if (error instanceof Skip) {
      end.put("skip", error.getMessage());
    } else if (isMistake(error)) {
      end.put("error", "the adapter or its class path is at fault: " + messageOf(error));
    } else if (error != null) {
      List<String> innermostLast = new ArrayList<>();
      StackTraceElement[] frames = error.getStackTrace();
      for (int depth = Math.min(frames.length, MOST_FRAMES) - 1; depth >= 0; depth--) {
        innermostLast.add(frames[depth].toString());
      }
      end.putObject("exception")
          .put("kind", error.getClass().getSimpleName())
          .put("message", messageOf(error))
          .put("crash", isCrash(error))
          .putPOJO("stack", innermostLast);
    }
    return end;
  }

  private static boolean isCrash(Throwable error) {
    return CRASHES.contains(error.getClass());
  }

  /** No stream can cause a missing class or method. */
  private static boolean isMistake(Throwable error) {
    return error instanceof Mistake || error instanceof LinkageError;
  }

  /** Takes off the wrappers in which a future hands on an error. */
  private static Throwable unwrap(Throwable error) {
    boolean wraps = error instanceof CompletionException || error instanceof ExecutionException;
    return wraps && error.getCause() != null ? unwrap(error.getCause()) : error;
  }

  private static String messageOf(Throwable error) {
    String message = error.getMessage() == null ? error.toString() : error.getMessage();
    Throwable cause = error.getCause();
    for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++, cause = cause.getCause()) {
      // Many errors quote their cause already.
      if (cause.getMessage() == null || !message.contains(cause.getMessage())) {
        message += ", caused by " + cause;
      }
    }
    return message;
  }

  /**
   * Gives each body in exactly the suite's pieces, and fetches nothing beyond loopback.
   *
   * <p>The JDK's client merges the pieces that arrive together, and drops unread ones when a
   * connection is cut. So the replay is asked to describe its response, with a line for each piece
   * as it is sent.
   */
  public static final class ExactClient extends HttpClient {
    private final HttpClient network;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private int runningTasks;
    private CompletableFuture<Void> idle = CompletableFuture.completedFuture(null);

    private ExactClient(HttpClient network) {
      this.network = network;
    }

    /**
     * Completes once every body has been read or closed, and the callbacks that ran on this
     * client's threads have returned. It tells when a library that only calls back has finished.
     */
    public synchronized CompletableFuture<Void> whenIdle() {
      return idle.copy();
    }

    /** For a library that takes a builder. It ignores every setting, and builds this client. */
    public Builder asBuilder() {
      InvocationHandler handler =
          (builder, method, arguments) -> method.getName().equals("build") ? this : builder;
      return (Builder)
          Proxy.newProxyInstance(
              getClass().getClassLoader(), new Class<?>[] {Builder.class}, handler);
    }

    @Override
    public <T> HttpResponse<T> send(HttpRequest request, BodyHandler<T> handler)
        throws IOException, InterruptedException {
      CompletableFuture<HttpResponse<T>> response = sendAsync(request, handler);
      try {
        return response.get();
      } catch (ExecutionException error) {
        throw new IOException(error.getCause().getMessage(), error.getCause());
      } finally {
        response.cancel(true); // If this thread was interrupted, that hangs up.
      }
    }

    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(
        HttpRequest request, BodyHandler<T> handler, HttpResponse.PushPromiseHandler<T> unused) {
      return sendAsync(request, handler);
    }

    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(
        HttpRequest request, BodyHandler<T> handler) {
      CompletableFuture<HttpResponse<T>> response = new CompletableFuture<>();
      start(
          () -> {
            try {
              exchange(request, handler, response);
            } catch (IOException | InterruptedException | RuntimeException error) {
              response.completeExceptionally(error);
            }
          });
      return response;
    }

    private <T> void exchange(
        HttpRequest request, BodyHandler<T> handler, CompletableFuture<HttpResponse<T>> response)
        throws IOException, InterruptedException {
      String host = request.uri().getHost();
      if (!LOCAL_HOSTS.contains(host)) {
        throw new IOException(
            "the harness fetches nothing beyond loopback, but was asked for " + host);
      }
      if (request.method().equals("HEAD")) {
        response.complete(network.send(request, handler));
        return;
      }
      HttpRequest asking =
          HttpRequest.newBuilder(request, (name, value) -> true)
              .header("llm-conformance-pieces", "1")
              .build();
      Pieces pieces = new Pieces(network.send(asking, BodyHandlers.ofInputStream()).body());
      Head head = pieces.readHead();
      BodySubscriber<T> subscriber = handler.apply(head);
      subscriber.onSubscribe(pieces);
      start(() -> pieces.deliverTo(subscriber));
      response.whenComplete(
          (result, error) -> {
            if (error != null) {
              pieces.cancel();
            }
          });
      subscriber
          .getBody()
          .whenComplete(
              (body, error) -> {
                if (error == null) {
                  response.complete(
                      new Response<>(
                          request, head.statusCode(), head.headers(), head.version(), body));
                } else {
                  response.completeExceptionally(error);
                }
              });
    }

    private synchronized void start(Runnable task) {
      if (runningTasks++ == 0) {
        idle = new CompletableFuture<>();
      }
      CompletableFuture.runAsync(task, threads).whenComplete((result, error) -> taskEnded());
    }

    private synchronized void taskEnded() {
      if (--runningTasks == 0) {
        idle.complete(null);
      }
    }

    @Override
    public Optional<CookieHandler> cookieHandler() {
      return network.cookieHandler();
    }

    @Override
    public Optional<Duration> connectTimeout() {
      return network.connectTimeout();
    }

    @Override
    public Redirect followRedirects() {
      return network.followRedirects();
    }

    @Override
    public Optional<ProxySelector> proxy() {
      return network.proxy();
    }

    @Override
    public SSLContext sslContext() {
      return network.sslContext();
    }

    @Override
    public SSLParameters sslParameters() {
      return network.sslParameters();
    }

    @Override
    public Optional<Authenticator> authenticator() {
      return network.authenticator();
    }

    @Override
    public Version version() {
      return network.version();
    }

    /** A task that is given to it delays {@link #whenIdle}. */
    @Override
    public Optional<Executor> executor() {
      return Optional.of(this::start);
    }
  }

  /** Reads the description of a response, and hands on one piece for each that is asked for. */
  private static final class Pieces implements Flow.Subscription {
    private final InputStream socket;
    private final BufferedReader lines;
    private boolean endsInCut;
    private long demand;
    private boolean cancelled;

    Pieces(InputStream socket) {
      this.socket = socket;
      lines = new BufferedReader(new InputStreamReader(socket, UTF_8));
    }

    Head readHead() throws IOException {
      // The first line opens the list of pieces, and is a whole document once that is closed.
      JsonNode head = JSON.readTree(lines.readLine() + "]}");
      endsInCut = head.path("abort").asBoolean();
      Map<String, List<String>> headers = new HashMap<>();
      for (Map.Entry<String, JsonNode> header : head.path("headers").properties()) {
        headers.put(header.getKey(), List.of(header.getValue().asText()));
      }
      return new Head(
          head.path("status").asInt(),
          HttpHeaders.of(headers, (name, value) -> true),
          HttpClient.Version.HTTP_1_1);
    }

    void deliverTo(Flow.Subscriber<List<ByteBuffer>> subscriber) {
      try (socket) {
        for (byte[] piece = readPiece(); piece != null; piece = readPiece()) {
          awaitDemand();
          subscriber.onNext(List.of(ByteBuffer.wrap(piece)));
        }
        if (endsInCut) {
          awaitDemand(); // Or the error would overtake the last piece.
          throw new EOFException("EOF reached while reading");
        }
        subscriber.onComplete();
      } catch (IOException | InterruptedException | RuntimeException error) {
        if (!isCancelled()) {
          subscriber.onError(error);
        }
      }
    }

    private byte[] readPiece() throws IOException {
      String line = lines.readLine();
      String[] parts = line == null ? new String[0] : line.split("\"", -1);
      return parts.length > 1 ? Base64.getDecoder().decode(parts[1]) : null;
    }

    private synchronized void awaitDemand() throws InterruptedException {
      while (demand == 0 && !cancelled) {
        wait();
      }
      if (cancelled) {
        throw new InterruptedException();
      }
      demand--;
    }

    private synchronized boolean isCancelled() {
      return cancelled;
    }

    @Override
    public synchronized void request(long count) {
      demand += Math.min(count, Long.MAX_VALUE - demand);
      notifyAll();
    }

    @Override
    public synchronized void cancel() {
      cancelled = true;
      notifyAll();
      try {
        socket.close();
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
  }

  private record Head(int statusCode, HttpHeaders headers, HttpClient.Version version)
      implements HttpResponse.ResponseInfo {}

  private record Response<T>(
      HttpRequest request, int statusCode, HttpHeaders headers, HttpClient.Version version, T body)
      implements HttpResponse<T> {
    @Override
    public Optional<HttpResponse<T>> previousResponse() {
      return Optional.empty();
    }

    @Override
    public Optional<SSLSession> sslSession() {
      return Optional.empty();
    }

    @Override
    public URI uri() {
      return request.uri();
    }
  }
}
