//! Rig. The view is its agent: the stream of a run, its hooks, and the tools that it runs.
//!
//! Scope: its docs offer the clients of Chat, Responses and Messages for compatible servers. Those
//! of Mistral, Gemini, Ollama and Bedrock each promise one vendor's API.
//!
//! Modes: all. It has no retries, and to drop the stream is its way to cancel.
//!
//! Of the built-in tools of Responses it has only those that the server runs.

#[path = "../harness/harness.rs"]
mod harness;
mod transport;

use std::io;
use std::sync::{Arc, Mutex};

use futures::TryStreamExt;
use harness::{Event, NoVerdict, Outcome, Request, Tool};
use rig_agent::agent::{
    AgentHook, DispatchAction, DispatchEvent, HookContext, InvalidToolCallAction,
    InvalidToolCallContext, ModelTurnAction, ModelTurnFinished, MultiTurnStreamItem,
    StreamingResult,
};
use rig_agent::completion::PromptError;
use rig_agent::{Agent, AgentBuilder};
use rig_bedrock::client::BedrockRuntime;
use rig_core::DynModel;
use rig_core::completion::FinishReason;
use rig_core::message::{AssistantContent, Message, ToolName};
use rig_core::operation::Completion;
use rig_core::providers::anthropic::AnthropicConfig;
use rig_core::providers::gemini::GeminiConfig;
use rig_core::providers::ollama::OllamaConfig;
use rig_core::providers::openai::{OpenAIConfig, wire as dialects};
use rig_core::streaming::{Item, StreamEvent};
use rig_core::tool::{DynamicTool, ToolOutput};
use serde_json::{Value, json};
use transport::ExactTransport;

const FEATURES: [&str; 9] = [
    "tools",
    "reasoning",
    "usage",
    "usage-details",
    "loop",
    "follow-up",
    "live",
    "cancel",
    "non-streamed",
];

fn main() -> io::Result<()> {
    let with_server_tools = [&FEATURES[..], &["server-tools"]].concat();
    let hello = json!({
        "name": "rig",
        "library": "rig-core",
        "library_version": harness::locked_version(include_str!("Cargo.lock"), "rig-core"),
        "view": "agent",
        "scope": {
            "mistral-chat": "vendor",
            "gemini": "vendor",
            "ollama-chat": "vendor",
            "bedrock-converse": "vendor",
        },
        "features": {
            "openai-chat": FEATURES,
            "mistral-chat": FEATURES,
            "openai-responses": with_server_tools,
            "anthropic-messages": with_server_tools,
            "gemini": with_server_tools,
            "ollama-chat": FEATURES,
            "bedrock-converse": FEATURES,
        },
    });
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(harness::serve(hello, converse));
    Ok(())
}

async fn converse(request: Request) -> Outcome {
    let agent = agent_for(&request)?;
    let history = ask(&agent, &request, &request.prompt, Vec::new()).await?;
    if request.mode == "follow-up" {
        request.emit(Event::FollowUp);
        ask(&agent, &request, &request.follow_up, history).await?;
    }
    Ok(())
}

/// Runs the agent on one prompt, and returns the messages of that run.
async fn ask(
    agent: &Agent,
    request: &Request,
    prompt: &str,
    history: Vec<Message>,
) -> Result<Vec<Message>, Box<PromptError>> {
    let loops = matches!(request.mode.as_str(), "loop" | "follow-up" | "cancel");
    let run = agent
        .prompt(prompt)
        .history(history)
        .max_turns(if loops { 3 } else { 1 });
    let messages = if request.mode == "non-streamed" {
        run.await
            .map(|response| response.messages)
            .map_err(Box::new)
    } else {
        read(run.stream(), request).await
    };
    match messages {
        // This is how a run of one turn stops after its tools.
        Err(error) if !loops && matches!(*error, PromptError::MaxTurns { .. }) => Ok(Vec::new()),
        other => other,
    }
}

async fn read(
    mut stream: StreamingResult,
    request: &Request,
) -> Result<Vec<Message>, Box<PromptError>> {
    while let Some(item) = stream.try_next().await? {
        match item {
            MultiTurnStreamItem::StreamAssistantItem(Item::Event(event)) => match event {
                StreamEvent::Text { text, .. } => {
                    request.emit(Event::Text { text: &text });
                    if request.mode == "cancel" {
                        drop(stream);
                        request.emit(Event::Cancelled);
                        break;
                    }
                }
                StreamEvent::Reasoning { text, .. } => {
                    request.emit(Event::Reasoning { text: &text })
                }
                StreamEvent::Start {
                    name: Some(name), ..
                } => {
                    request.emit(Event::ToolStart {
                        id: None,
                        name: Some(&name),
                    });
                }
                _ => {}
            },
            MultiTurnStreamItem::ModelTurnRetried { .. } => request.emit(Event::Discard),
            MultiTurnStreamItem::FinalResponse(response) => return Ok(response.messages),
            _ => {}
        }
    }
    Ok(Vec::new())
}

fn agent_for(request: &Request) -> Result<Agent, NoVerdict> {
    let observer = Observer {
        request: request.clone(),
        running_call: Arc::default(),
    };
    let mut functions = Vec::new();
    let mut server_tools = Vec::new();
    for tool in &request.tools {
        if tool.kind == "server" {
            server_tools.push(server_tool(&request.protocol, &tool.name));
        } else {
            functions.push(observer.function(tool)?);
        }
    }
    let mut builder = AgentBuilder::new(model_for(request)?).add_hook(observer);
    if request.protocol == "anthropic-messages" {
        builder = builder.max_tokens(4096); // It has no default for a model that it does not know.
    }
    if !server_tools.is_empty() {
        builder = builder.additional_params(json!({ "tools": server_tools }));
    }
    Ok(builder.dynamic_tools(functions).build())
}

fn model_for(request: &Request) -> Result<DynModel<Completion>, NoVerdict> {
    let Request {
        base_url,
        api_key,
        model,
        ..
    } = request;
    let key = api_key.as_str();
    let openai = |dialect| OpenAIConfig::with_key(dialect, key).with_base_url(base_url);
    Ok(match request.protocol.as_str() {
        "openai-chat" => openai(dialect_for(request))
            .connect(ExactTransport)
            .chat(model)
            .into(),
        "mistral-chat" => openai(&dialects::MISTRAL)
            .connect(ExactTransport)
            .chat(model)
            .into(),
        "openai-responses" => openai(dialect_for(request))
            .connect(ExactTransport)
            .responses(model)
            .into(),
        "anthropic-messages" => AnthropicConfig::new(key)
            .with_base_url(base_url)
            .connect(ExactTransport)
            .completion(model)
            .into(),
        "gemini" => GeminiConfig::new(key)
            .with_base_url(base_url)
            .connect(ExactTransport)
            .completion(model)
            .into(),
        "ollama-chat" => OllamaConfig::new()
            .with_base_url(base_url)
            .connect(ExactTransport)
            .native_completion(model)
            .into(),
        "bedrock-converse" => BedrockRuntime::from(transport::bedrock_client(request))
            .completion(model)
            .into(),
        other => {
            return Err(NoVerdict::Mistake(format!(
                "the adapter has no model for {other}"
            )));
        }
    })
}

/// Gives Rig's dialect for the case's provider, or OpenAI's where it has none.
fn dialect_for(request: &Request) -> &'static dialects::Dialect {
    let name = match request.provider.as_deref() {
        Some("z-ai") => "zai",
        Some("github-copilot") => "copilot",
        other => other.unwrap_or_default(),
    };
    dialects::by_name(name).unwrap_or(&dialects::OPENAI)
}

/// Rig forwards a provider's own tools as that provider spells them.
fn server_tool(protocol: &str, name: &str) -> Value {
    match (protocol, name) {
        ("gemini", "web_search") => json!({ "googleSearch": {} }),
        ("gemini", _) => json!({ "codeExecution": {} }),
        ("anthropic-messages", "web_search") => {
            json!({ "type": "web_search_20250305", "name": name })
        }
        ("anthropic-messages", _) => json!({ "type": "code_execution_20250825", "name": name }),
        (_, "web_search") => json!({ "type": "web_search" }),
        _ => json!({ "type": "code_interpreter", "container": { "type": "auto" } }),
    }
}

/// Reports what the agent's hooks and tools see, which is the same with a stream and without.
#[derive(Clone)]
struct Observer {
    request: Request,
    /// A tool is not told its call's id. Tools run one at a time, each after a hook that is.
    running_call: Arc<Mutex<Option<String>>>,
}

impl Observer {
    /// Makes a tool that reports its run and returns its own input.
    fn function(&self, tool: &Tool) -> Result<DynamicTool, NoVerdict> {
        let name =
            ToolName::new(&tool.name).map_err(|error| NoVerdict::Mistake(error.to_string()))?;
        let observer = self.clone();
        Ok(DynamicTool::new(
            name.clone(),
            "A tool.",
            tool.parameters.clone(),
            move |input| {
                let id = observer.running_call.lock().unwrap().take();
                observer.request.emit(Event::ToolCall {
                    id: id.as_deref(),
                    name: &name,
                    input: &input,
                });
                Box::pin(async move { Ok(ToolOutput::text(input.to_string())) })
            },
        ))
    }
}

impl AgentHook for Observer {
    async fn on_dispatch(&self, _: &HookContext, event: DispatchEvent<'_>) -> DispatchAction {
        *self.running_call.lock().unwrap() = event.call_id.map(ToString::to_string);
        DispatchAction::Proceed
    }

    async fn on_invalid_tool_call(
        &self,
        _: &HookContext,
        call: &InvalidToolCallContext,
    ) -> Option<InvalidToolCallAction> {
        let id = call.tool_call_id.as_ref().map(ToString::to_string);
        self.request.emit(Event::ToolAborted { id: id.as_deref() });
        None
    }

    async fn on_model_turn_finished(
        &self,
        _: &HookContext,
        turn: ModelTurnFinished<'_>,
    ) -> ModelTurnAction {
        let request = &self.request;
        if request.mode == "non-streamed" {
            for part in turn.content {
                match part {
                    AssistantContent::Text(part) => request.emit(Event::Text { text: &part.text }),
                    AssistantContent::Reasoning(part) => {
                        request.emit(Event::Reasoning { text: &part.text })
                    }
                    _ => {}
                }
            }
        }
        request.emit(Event::Usage {
            input_tokens: turn.usage.input_tokens,
            output_tokens: turn.usage.output_tokens,
            cached_tokens: turn.usage.cached_input_tokens,
            reasoning_tokens: turn.usage.reasoning_tokens,
        });
        let reason = turn.finish_reason.map(|reason| match reason {
            FinishReason::Stop => "stop",
            FinishReason::ToolCalls => "tool_calls",
            FinishReason::Length => "length",
            FinishReason::ContentFilter => "content_filter",
            _ => "other",
        });
        request.emit(Event::Finish { reason });
        ModelTurnAction::Continue
    }
}
