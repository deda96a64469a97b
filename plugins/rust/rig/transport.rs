//! The transport of Rig's own clients and of the AWS SDK, with each body in exactly the suite's pieces.

use std::io;
use std::sync::LazyLock;

use aws_sdk_bedrockruntime::config::retry::RetryConfig;
use aws_sdk_bedrockruntime::config::{BehaviorVersion, Credentials, Region};
use aws_sdk_bedrockruntime::{Client, Config};
use aws_smithy_runtime_api::client::http::{
    HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::HttpRequest;
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_types::body::SdkBody;
use bytes::Bytes;
use futures::{StreamExt, TryStreamExt};
use rig_core::http_client::{self as http, DynHttpClient, HttpClientExt};
use rig_reqwest::reqwest::Body;

use crate::harness::{self, Pieces, Request};

static BUNDLED: LazyLock<DynHttpClient> = LazyLock::new(rig_reqwest::shared);

/// Makes the AWS SDK's client. It has dummy keys, so it looks for no others.
pub fn bedrock_client(request: &Request) -> Client {
    let config = Config::builder()
        .behavior_version(BehaviorVersion::latest())
        .endpoint_url(&request.base_url)
        .region(Region::new("us-east-1"))
        .credentials_provider(Credentials::new(
            "dummy",
            &request.api_key,
            None,
            None,
            "dummy",
        ))
        .retry_config(RetryConfig::disabled())
        .http_client(http_client_fn(|_, _| {
            SharedHttpConnector::new(ExactTransport)
        }));
    Client::from_conf(config.build())
}

/// Sends through Rig's bundled HTTP client.
#[derive(Clone, Debug)]
pub struct ExactTransport;

async fn fetch(request: http::Request<Bytes>) -> io::Result<http::Response<Pieces>> {
    let send = |request: http::Request<Bytes>| async {
        let response = BUNDLED
            .send_streaming(request)
            .await
            .map_err(io::Error::other)?;
        Ok(response.map(|body| body.map_err(io::Error::other)))
    };
    harness::fetch_in_pieces(request, send).await
}

impl HttpConnector for ExactTransport {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        HttpConnectorFuture::new(async move {
            let request = request
                .try_into_http1x()
                .map_err(|error| ConnectorError::user(error.into()))?;
            let request =
                request.map(|body| Bytes::copy_from_slice(body.bytes().unwrap_or_default()));
            let response = fetch(request)
                .await
                .map_err(|error| ConnectorError::io(error.into()))?;
            let response = response.map(|pieces| SdkBody::from_body_1_x(Body::wrap_stream(pieces)));
            response
                .try_into()
                .map_err(|error| ConnectorError::other(Box::new(error), None))
        })
    }
}

impl HttpClientExt for ExactTransport {
    async fn send_streaming<T: Into<Bytes> + Send>(
        &self,
        request: http::Request<T>,
    ) -> http::Result<http::StreamingResponse> {
        let response = fetch(request.map(Into::into)).await;
        let (head, pieces) = response.map_err(http::Error::instance)?.into_parts();
        if !head.status.is_success() {
            // As the bundled client would, had it seen this status.
            let body = match pieces.try_concat().await {
                Ok(body) => String::from_utf8_lossy(&body).into_owned(),
                Err(error) => format!("failed to read error response body: {error}"),
            };
            return Err(http::Error::non_success_with_details(
                head.status,
                head.headers,
                body,
            ));
        }
        let body: http::BoxedStream =
            Box::pin(pieces.map(|piece| piece.map(Bytes::from).map_err(http::Error::instance)));
        Ok(http::Response::from_parts(head, body))
    }

    // Rig reads these replies whole, so their pieces make no difference.
    fn send<T, U>(
        &self,
        request: http::Request<T>,
    ) -> impl Future<Output = http::Result<http::Response<http::LazyBody<U>>>> + Send + 'static
    where
        T: Into<Bytes> + Send,
        U: From<Bytes> + Send + 'static,
    {
        BUNDLED.send(request)
    }

    fn send_multipart<U>(
        &self,
        request: http::Request<http::MultipartForm>,
    ) -> impl Future<Output = http::Result<http::Response<http::LazyBody<U>>>> + Send + 'static
    where
        U: From<Bytes> + Send + 'static,
    {
        BUNDLED.send_multipart(request)
    }
}
