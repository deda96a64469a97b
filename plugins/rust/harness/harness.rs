//! Serves one adapter to pytest-llm-conformance over stdio, on any async runtime.
//!
//! It needs Rust 1.91 and the crates `base64`, `futures`, `http`, `serde` with `derive`, and
//! `serde_json`.

#![allow(dead_code, reason = "no adapter needs all of it")]

use std::error::Error;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fmt, iter, process, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use futures::channel::mpsc;
use futures::stream::{self, BoxStream};
use futures::{AsyncBufReadExt, FutureExt, Stream, StreamExt, TryStreamExt};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

const VERSION: u8 = 1;
const LOCAL_HOSTS: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// What an adapter returns. An error is the library's, unless it is a [`NoVerdict`].
pub type Outcome = Result<(), Box<dyn Error>>;

/// A response's body, in exactly the pieces that the suite sent. To drop it hangs up.
pub type Pieces = BoxStream<'static, io::Result<Vec<u8>>>;

/// One replay: where to point the library, and what to ask.
#[derive(Clone, Debug, Deserialize)]
pub struct Request {
    replay: u64,
    pub protocol: String,
    pub base_url: String,
    /// The protocol's usual path below `base_url`.
    pub path: String,
    /// A POST to it gets the body, for a parser with no HTTP of its own.
    pub chunks_url: String,
    pub api_key: String,
    pub model: String,
    pub prompt: String,
    pub mode: String,
    pub provider: Option<String>,
    pub follow_up: String,
    pub tools: Vec<Tool>,
}

/// A tool to offer to the model.
#[derive(Clone, Debug, Deserialize)]
pub struct Tool {
    pub name: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// A JSON Schema.
    pub parameters: Value,
}

/// One thing that an application would see.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    /// A piece of the answer.
    Text { text: &'a str },
    /// A piece of the reasoning.
    Reasoning { text: &'a str },
    /// The library announced a call.
    ToolStart {
        id: Option<&'a str>,
        name: Option<&'a str>,
    },
    /// A fragment of a call, from a library that leaves joining them to its caller.
    ToolDelta {
        index: Option<u64>,
        id: Option<&'a str>,
        name: Option<&'a str>,
        arguments: Option<&'a str>,
    },
    /// The library ran this call, or has it ready to run.
    ToolCall {
        id: Option<&'a str>,
        name: &'a str,
        input: &'a Value,
    },
    /// The library handed over a call with JSON text for the application to parse.
    #[serde(rename = "tool_call")]
    RawToolCall {
        id: Option<&'a str>,
        name: &'a str,
        raw: &'a str,
    },
    /// The library marked a call invalid or unfinished, or answered it with an error.
    ToolAborted { id: Option<&'a str> },
    /// The final counts.
    Usage {
        input_tokens: Option<u64>,
        output_tokens: Option<u64>,
        cached_tokens: Option<u64>,
        reasoning_tokens: Option<u64>,
    },
    /// The turn ended, for a reason in the library's own word.
    Finish { reason: Option<&'a str> },
    /// The library reported an error and went on.
    Failure { message: &'a str },
    /// The library told the application to drop what this turn has shown.
    Discard,
    /// The user's next message is about to be sent, in the mode `follow-up`.
    FollowUp,
    /// The request has been cancelled, in the mode `cancel`.
    Cancelled,
}

impl Request {
    /// Reports an event, from any thread. One that comes after this replay's end is dropped.
    pub fn emit(&self, event: Event<'_>) {
        let mut message = json!(event);
        message["replay"] = self.replay.into();
        let mut channel = channel();
        if channel.replay == Some(self.replay) {
            channel.send(&message);
        }
    }
}

/// The error that an adapter returns to leave a case unjudged.
#[derive(Debug)]
pub enum NoVerdict {
    /// The case does not apply, for this reason.
    Skip(String),
    /// The adapter itself is at fault.
    Mistake(String),
}

impl fmt::Display for NoVerdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Skip(words) | Self::Mistake(words)) = self;
        formatter.write_str(words)
    }
}

impl Error for NoVerdict {}

/// Says `hello`, which holds the keys `name`, `features` and so on, and runs `adapter` for each
/// request. The process exits when stdin closes. A panic on any thread is the library's crash.
pub async fn serve(mut hello: Value, adapter: impl AsyncFn(Request) -> Outcome) {
    hello["type"] = "hello".into();
    hello["version"] = VERSION.into();
    channel().send(&hello);
    record_panics();
    let mut requests = read_requests();
    while let Some(request) = requests.next().await {
        let replay = request.replay;
        channel().begin(replay);
        let outcome = AssertUnwindSafe(async { adapter(request).await })
            .catch_unwind()
            .await;
        let mut end = match outcome {
            Ok(Err(error)) => describe_error(&*error),
            _ => json!({}),
        };
        end["type"] = "end".into();
        end["replay"] = replay.into();
        channel().end(end);
    }
}

/// Finds the version of `package` in the text of a lock file, as `include_str!("Cargo.lock")` gives it.
pub fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let (_, rest) = lock.split_once(&format!("name = \"{package}\""))?;
    rest.split('"').nth(1)
}

/// Sends `request` through `send`, which is any HTTP client, and gives the body in exactly the
/// suite's pieces. It refuses an address beyond loopback.
///
/// An HTTP client may split or merge the pieces. So the replay is asked to describe its response,
/// with a line for each piece as it is sent.
pub async fn fetch_in_pieces<Content, Sending, Body, Chunk>(
    mut request: http::Request<Content>,
    send: impl FnOnce(http::Request<Content>) -> Sending,
) -> io::Result<http::Response<Pieces>>
where
    Sending: Future<Output = io::Result<http::Response<Body>>>,
    Body: Stream<Item = io::Result<Chunk>> + Send + 'static,
    Chunk: AsRef<[u8]> + Send + 'static,
{
    #[derive(Deserialize)]
    struct Head {
        status: u16,
        headers: Map<String, Value>,
        abort: bool,
    }

    let host = request.uri().host().unwrap_or_default();
    if !LOCAL_HOSTS.contains(&host) {
        let refusal =
            format!("the harness fetches nothing beyond loopback, but was asked for {host}");
        return Err(io::Error::other(refusal));
    }
    if request.method() == http::Method::HEAD {
        return Ok(send(request).await?.map(|_| stream::empty().boxed()));
    }
    request
        .headers_mut()
        .insert("llm-conformance-pieces", 1.into());
    let description = send(request).await?.into_body().boxed();
    let mut lines = description.into_async_read().lines();

    // The first line opens the list of pieces, and is a whole document once that is closed.
    let opening = lines.try_next().await?.unwrap_or_default();
    let head: Head = serde_json::from_str(&format!("{opening}]}}"))?;
    let mut response = http::Response::builder().status(head.status);
    for (name, value) in &head.headers {
        response = response.header(name, value.as_str().unwrap_or_default());
    }
    let pieces = stream::try_unfold(lines, move |mut lines| async move {
        let line = lines.try_next().await?.unwrap_or_default();
        match line.split('"').nth(1) {
            Some(encoded) => {
                let piece = BASE64_STANDARD.decode(encoded).map_err(io::Error::other)?;
                Ok(Some((piece, lines)))
            }
            None if head.abort => Err(io::Error::new(
                io::ErrorKind::UnexpectedEof,
                "the connection closed before the end of the body",
            )),
            None => Ok(None),
        }
    });
    response
        .body(pieces.fuse().boxed())
        .map_err(io::Error::other)
}

/// The way to the suite, with the replay that is under way and its first panic.
struct Channel {
    output: Box<dyn Write + Send>,
    replay: Option<u64>,
    crash: Option<Value>,
}

impl Channel {
    fn begin(&mut self, replay: u64) {
        self.replay = Some(replay);
        self.crash = None;
    }

    fn end(&mut self, mut end: Value) {
        if let Some(crash) = self.crash.take() {
            end["exception"] = crash;
        }
        self.replay = None;
        self.send(&end);
    }

    fn send(&mut self, message: &Value) {
        if self
            .output
            .write_all(format!("{message}\n").as_bytes())
            .is_err()
        {
            process::exit(0); // The suite has gone.
        }
    }
}

fn channel() -> MutexGuard<'static, Channel> {
    static CHANNEL: LazyLock<Mutex<Channel>> = LazyLock::new(|| {
        Mutex::new(Channel {
            output: take_stdout(),
            replay: None,
            crash: None,
        })
    });
    CHANNEL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the real stdout for messages, and sends whatever else is printed to stderr.
#[cfg(unix)]
fn take_stdout() -> Box<dyn Write + Send> {
    use std::os::fd::AsFd;

    // SAFETY: this is the signature that POSIX gives, and the call touches no memory.
    unsafe extern "C" {
        safe fn dup2(from: std::ffi::c_int, to: std::ffi::c_int) -> std::ffi::c_int;
    }

    let original = io::stdout()
        .as_fd()
        .try_clone_to_owned()
        .expect("stdout is open");
    dup2(2, 1);
    Box::new(std::fs::File::from(original))
}

#[cfg(not(unix))]
fn take_stdout() -> Box<dyn Write + Send> {
    Box::new(io::stdout())
}

/// Reads on a thread of its own, so that a closed stdin is seen even while the library hangs.
fn read_requests() -> mpsc::UnboundedReceiver<Request> {
    let (sender, receiver) = mpsc::unbounded();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            match serde_json::from_str(&line) {
                Ok(request) => drop(sender.unbounded_send(request)),
                Err(error) => {
                    eprintln!("the harness cannot read its request: {error}");
                    process::exit(1);
                }
            }
        }
        process::exit(0);
    });
    receiver
}

/// A hook also sees the panic of a spawned task, which the library may hand on as an error.
fn record_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        channel().crash.get_or_insert(json!({
            "kind": "panic",
            "message": panic.payload_as_str().unwrap_or_default(),
            "crash": true,
            "stack": panic.location().map(|place| [place.to_string()]),
        }));
    }));
}

/// Gives the keys of `end` that report an error and its causes.
fn describe_error(error: &(dyn Error + 'static)) -> Value {
    match error.downcast_ref() {
        Some(NoVerdict::Skip(reason)) => json!({ "skip": reason }),
        Some(NoVerdict::Mistake(mistake)) => json!({ "error": mistake }),
        None => {
            let mut message = error.to_string();
            for cause in iter::successors(error.source(), |&cause| cause.source()) {
                // Many errors quote their cause already.
                if !message.contains(&cause.to_string()) {
                    message = format!("{message}, caused by {cause}");
                }
            }
            json!({ "exception": { "kind": "Error", "message": message } })
        }
    }
}
