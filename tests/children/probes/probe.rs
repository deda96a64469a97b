//! The Rust probe: an adapter with no library. ../test_harnesses.py says what it must do.

#[path = "harness/harness.rs"]
mod harness;

use std::error::Error;
use std::sync::Mutex;
use std::{fmt, io, thread};

use futures::TryStreamExt;
use harness::{Event, NoVerdict, Outcome, Pieces, Request};
use serde_json::json;

static EARLIER: Mutex<Option<Request>> = Mutex::new(None);

fn main() -> io::Result<()> {
    thread::spawn(thread::park);
    let hello = json!({
        "name": "probe",
        "features": { "openai-chat": ["tools", "usage"] },
        "scope": "vendor",
        "view": "events",
        "library": "none",
        "library_version": "1.2.3",
    });
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(harness::serve(hello, probe));
    Ok(())
}

async fn probe(request: Request) -> Outcome {
    let url = format!("{}{}", request.base_url, request.path);
    let say = |text: &str| request.emit(Event::Text { text });
    let tool = &request.tools[0];
    match tool.name.as_str() {
        "request" => say(&[
            &request.protocol,
            &request.api_key,
            &request.model,
            &request.prompt,
            &request.mode,
            request.provider.as_deref().unwrap(),
            &request.follow_up,
            &tool.kind,
            tool.namespace.as_deref().unwrap(),
            &tool.parameters.to_string(),
        ]
        .join("|")),
        "events" => give_every_event(&request),
        "pieces" => read_pieces(&request, &url, true).await?,
        "chunks" => read_pieces(&request, &request.chunks_url, true).await?,
        "closes" | "cancels" => read_pieces(&request, &url, false).await?,
        "status" => {
            let (head, body) = fetch("POST", &url).await?.into_parts();
            let body = String::from_utf8(body.try_concat().await?)?;
            let delay = head.headers["retry-after"].to_str()?;
            say(&format!("{} {delay} {body}", head.status.as_u16()));
        }
        "head" => say(fetch("HEAD", &request.base_url).await?.status().as_str()),
        "elsewhere" => read_pieces(&request, &url.replace("127.0.0.1", "0.0.0.0"), true).await?,
        "logs" => {
            println!("{}", json!({ "type": "end" }));
            print!("progress");
            say("clean");
        }
        "fails" => {
            say("so far");
            return Err(TooManyCalls(io::Error::other("the limit is 1")).into());
        }
        "crashes" => {
            say("so far");
            say(&request.tools[request.tools.len()].name);
        }
        "skips" => return Err(NoVerdict::Skip("not today".into()).into()),
        "errs" => return Err(NoVerdict::Mistake("the adapter is at fault".into()).into()),
        "late" => {
            if let Some(earlier) = EARLIER.lock().unwrap().replace(request.clone()) {
                earlier.emit(Event::Text { text: "stale" });
            }
            say("fresh");
        }
        _ => {
            say("waiting");
            loop {
                thread::park();
            }
        }
    }
    Ok(())
}

fn give_every_event(request: &Request) {
    let (id, name) = (Some("a"), "f");
    let events = [
        Event::Text { text: "é\n😀" },
        Event::Reasoning { text: "hm" },
        Event::ToolStart {
            id,
            name: Some(name),
        },
        Event::ToolDelta {
            index: Some(0),
            id,
            name: Some(name),
            arguments: Some("{"),
        },
        Event::ToolCall {
            id,
            name,
            input: &json!({ "n": 1 }),
        },
        Event::RawToolCall {
            id: Some("b"),
            name,
            raw: "{",
        },
        Event::ToolCall {
            id: None,
            name,
            input: &json!(null),
        },
        Event::ToolAborted { id: Some("c") },
        Event::Usage {
            input_tokens: Some(4),
            output_tokens: Some(3),
            cached_tokens: Some(2),
            reasoning_tokens: Some(1),
        },
        Event::Discard,
        Event::Failure { message: "oh" },
        Event::Finish {
            reason: Some("max_tokens"),
        },
        Event::FollowUp,
        Event::Cancelled,
    ];
    events.into_iter().for_each(|event| request.emit(event));
}

async fn read_pieces(request: &Request, url: &str, reads_on: bool) -> Outcome {
    let mut pieces = fetch("POST", url).await?.into_body();
    while let Some(piece) = pieces.try_next().await? {
        let hex: String = piece.iter().map(|byte| format!("{byte:02x}")).collect();
        request.emit(Event::Text {
            text: &format!("{hex} "),
        });
        if !reads_on {
            break;
        }
    }
    Ok(())
}

async fn fetch(method: &str, url: &str) -> Result<http::Response<Pieces>, Box<dyn Error>> {
    let body = if method == "POST" { "{}" } else { "" };
    let request = http::Request::builder()
        .method(method)
        .uri(url)
        .body(body)?;
    let send = async |request: http::Request<&'static str>| {
        let request = request.try_into().map_err(io::Error::other)?;
        let response = reqwest::Client::new()
            .execute(request)
            .await
            .map_err(io::Error::other)?;
        Ok(http::Response::new(
            response.bytes_stream().map_err(io::Error::other),
        ))
    };
    Ok(harness::fetch_in_pieces(request, send).await?)
}

#[derive(Debug)]
struct TooManyCalls(io::Error);

impl fmt::Display for TooManyCalls {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("too many calls")
    }
}

impl Error for TooManyCalls {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.0)
    }
}
