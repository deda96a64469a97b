package conformance;

import conformance.Harness.Request;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.reactivestreams.FlowAdapters;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.async.SdkPublisher;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.client.config.SdkAdvancedAsyncClientOption;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.http.async.AsyncExecuteRequest;
import software.amazon.awssdk.http.async.SdkAsyncHttpClient;
import software.amazon.awssdk.http.async.SdkAsyncHttpResponseHandler;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeAsyncClient;
import software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeClient;

/** The AWS SDK's clients for a replay. They have dummy keys, so they look for no others. */
final class BedrockClients {
  private final Request request;

  BedrockClients(Request request) {
    this.request = request;
  }

  BedrockRuntimeClient blocking() {
    return pointAtReplay(BedrockRuntimeClient.builder()).build();
  }

  /** Runs the SDK's callbacks on the harness's threads, so that those tell when it has finished. */
  BedrockRuntimeAsyncClient streaming() {
    return pointAtReplay(BedrockRuntimeAsyncClient.builder())
        .httpClient(new ExactTransport())
        .asyncConfiguration(
            settings ->
                settings.advancedOption(
                    SdkAdvancedAsyncClientOption.FUTURE_COMPLETION_EXECUTOR,
                    request.httpClient.executor().orElseThrow()))
        .build();
  }

  private <B extends AwsClientBuilder<B, ?>> B pointAtReplay(B builder) {
    AwsBasicCredentials keys = AwsBasicCredentials.create("dummy", request.apiKey);
    return builder
        .endpointOverride(URI.create(request.baseUrl))
        .region(Region.US_EAST_1)
        .credentialsProvider(StaticCredentialsProvider.create(keys))
        .overrideConfiguration(this::configureRetries);
  }

  private void configureRetries(ClientOverrideConfiguration.Builder settings) {
    if (request.mode.equals("live")) {
      settings.scheduledExecutorService(new WithoutDelay());
    } else {
      settings.retryStrategy(AwsRetryStrategy.doNotRetry());
    }
  }

  /** Starts a retry at once, on the harness's threads. The SDK has no time limit to schedule. */
  private final class WithoutDelay extends ScheduledThreadPoolExecutor {
    WithoutDelay() {
      super(0);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable retry, long delay, TimeUnit unit) {
      request.httpClient.executor().orElseThrow().execute(retry);
      return super.schedule(() -> {}, 0, unit);
    }
  }

  /**
   * Replaces the SDK's Netty client, which insists on HTTP/2, and gives it the body in exactly the
   * suite's pieces.
   */
  private final class ExactTransport implements SdkAsyncHttpClient {
    @Override
    public CompletableFuture<Void> execute(AsyncExecuteRequest call) {
      HttpRequest post =
          HttpRequest.newBuilder(call.request().getUri())
              .header("content-type", "application/json")
              .POST(
                  HttpRequest.BodyPublishers.fromPublisher(
                      FlowAdapters.toFlowPublisher(call.requestContentPublisher())))
              .build();
      SdkAsyncHttpResponseHandler handler = call.responseHandler();
      CompletableFuture<Void> done = new CompletableFuture<>();
      request
          .httpClient
          .sendAsync(post, BodyHandlers.ofPublisher())
          .thenAccept(response -> handOver(response, handler, done))
          .exceptionally(
              error -> {
                handler.onError(error);
                done.completeExceptionally(error);
                return null;
              });
      return done;
    }

    private void handOver(
        HttpResponse<Flow.Publisher<List<ByteBuffer>>> response,
        SdkAsyncHttpResponseHandler handler,
        CompletableFuture<Void> done) {
      handler.onHeaders(
          SdkHttpResponse.builder()
              .statusCode(response.statusCode())
              .headers(response.headers().map())
              .build());
      SdkPublisher<ByteBuffer> pieces =
          SdkPublisher.adapt(FlowAdapters.toPublisher(response.body()))
              .map(buffers -> buffers.get(0))
              .doAfterOnComplete(() -> done.complete(null))
              .doAfterOnError(
                  error -> {
                    handler.onError(error);
                    done.completeExceptionally(error);
                  });
      handler.onStream(pieces);
    }

    @Override
    public void close() {}
  }
}
