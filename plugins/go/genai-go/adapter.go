// The Google Gen AI SDK for Go. The view is its events: the chunks of Models.GenerateContentStream.
//
// Scope: its README offers it for Google's own APIs.
//
// Modes: all. In loop and follow-up a Chat keeps the history. It runs no tools, so the application does, and sends
// their results as the next message. To cancel is to cancel the context.
package main

import (
	"context"
	"iter"
	"slices"

	"google.golang.org/genai"

	"llmconformance/harness"
)

const maxSteps = 4

type chunks = iter.Seq2[*genai.GenerateContentResponse, error]

func main() {
	harness.Serve(harness.Hello{
		Name:    "genai-go",
		Library: "google.golang.org/genai",
		Scope:   "vendor",
		View:    "events",
		Features: map[string][]string{"gemini": {
			"tools", "server-tools", "reasoning", "usage", "usage-details",
			"loop", "follow-up", "live", "cancel", "non-streamed",
		}},
	}, adapt)
}

func adapt(ctx context.Context, request *harness.Request) error {
	options := genai.HTTPOptions{BaseURL: request.BaseURL}
	if request.Mode == "live" {
		options.RetryOptions = &genai.HTTPRetryOptions{InitialDelay: genai.Ptr(0.0), Jitter: genai.Ptr(0.0)}
	}
	client, err := genai.NewClient(ctx, &genai.ClientConfig{
		Backend:     genai.BackendGeminiAPI, // or the environment can send it looking for cloud credentials
		APIKey:      request.APIKey,
		HTTPClient:  request.HTTPClient,
		HTTPOptions: options,
	})
	if err != nil {
		return harness.Mistake(err.Error())
	}
	if request.Mode == "loop" || request.Mode == "follow-up" {
		return converse(ctx, client, request)
	}
	model, prompt, config := request.Model, genai.Text(request.Prompt), configFor(request)
	var answer chunks
	switch request.Mode {
	case "non-streamed":
		answer = func(yield func(*genai.GenerateContentResponse, error) bool) {
			yield(client.Models.GenerateContent(ctx, model, prompt, config))
		}
	case "cancel":
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		answer = client.Models.GenerateContentStream(ctx, model, prompt, config)
		return cancelAtFirstText(answer, cancel, request)
	default:
		answer = client.Models.GenerateContentStream(ctx, model, prompt, config)
	}
	_, err = read(answer, request, func(call *genai.FunctionCall) { request.ToolCall(call.ID, call.Name, inputOf(call)) })
	return err
}

func configFor(request *harness.Request) *genai.GenerateContentConfig {
	var config genai.GenerateContentConfig
	var functions []*genai.FunctionDeclaration
	for _, tool := range request.Tools {
		if tool.Kind != "server" {
			functions = append(functions, &genai.FunctionDeclaration{Name: tool.Name, ParametersJsonSchema: tool.Parameters})
			continue
		}
		config.ToolConfig = &genai.ToolConfig{IncludeServerSideToolInvocations: genai.Ptr(true)}
		if tool.Name == "web_search" {
			config.Tools = append(config.Tools, &genai.Tool{GoogleSearch: &genai.GoogleSearch{}})
		} else {
			config.Tools = append(config.Tools, &genai.Tool{CodeExecution: &genai.ToolCodeExecution{}})
		}
	}
	config.Tools = append(config.Tools, &genai.Tool{FunctionDeclarations: functions})
	return &config
}

// inputOf gives an empty object for a nil map, which reads as one in Go.
func inputOf(call *genai.FunctionCall) map[string]any {
	if call.Args == nil {
		return map[string]any{}
	}
	return call.Args
}

// read reports a turn but for its calls, and returns its finish reason.
func read(answer chunks, request *harness.Request, onCall func(*genai.FunctionCall)) (string, error) {
	var reason string
	for chunk, err := range answer {
		if err != nil {
			return "", err
		}
		for _, part := range partsOf(chunk) {
			if part.Thought {
				request.Reasoning(part.Text)
			} else {
				request.Text(part.Text)
			}
			if part.FunctionCall != nil {
				onCall(part.FunctionCall)
			}
		}
		if usage := chunk.UsageMetadata; usage != nil {
			request.Usage(harness.Usage{
				Input:     int64(usage.PromptTokenCount),
				Output:    int64(usage.CandidatesTokenCount + usage.ThoughtsTokenCount), // it counts them apart
				Cached:    int64(usage.CachedContentTokenCount),
				Reasoning: int64(usage.ThoughtsTokenCount),
			})
		}
		if len(chunk.Candidates) > 0 && chunk.Candidates[0].FinishReason != "" {
			reason = string(chunk.Candidates[0].FinishReason)
		}
		if feedback := chunk.PromptFeedback; feedback != nil && feedback.BlockReason != "" {
			reason = string(feedback.BlockReason)
		}
	}
	request.Finish(reason)
	return reason, nil
}

func partsOf(chunk *genai.GenerateContentResponse) []*genai.Part {
	if len(chunk.Candidates) == 0 || chunk.Candidates[0].Content == nil {
		return nil
	}
	return chunk.Candidates[0].Content.Parts
}

func cancelAtFirstText(answer chunks, cancel func(), request *harness.Request) error {
	isCancelled := false
	for chunk, err := range answer {
		if err != nil {
			return err
		}
		for _, call := range chunk.FunctionCalls() {
			request.ToolCall(call.ID, call.Name, inputOf(call))
		}
		if text := chunk.Text(); text != "" && !isCancelled {
			request.Text(text)
			cancel()
			request.Cancelled()
			isCancelled = true
		}
	}
	return nil
}

func converse(ctx context.Context, client *genai.Client, request *harness.Request) error {
	config := configFor(request)
	chat, err := client.Chats.Create(ctx, request.Model, config, nil)
	if err != nil {
		return err
	}
	send := func(text string) error {
		message := []*genai.Part{genai.NewPartFromText(text)}
		for range maxSteps {
			asked := append(slices.Clone(chat.History(true)), genai.NewContentFromParts(message, genai.RoleUser))
			var calls []*genai.FunctionCall
			collect := func(call *genai.FunctionCall) { calls = append(calls, call) }
			reason, err := read(chat.SendStream(ctx, message...), request, collect)
			if err != nil || len(calls) == 0 {
				return err
			}
			if reason != string(genai.FinishReasonStop) {
				// A careful application runs nothing from a turn that was cut short, and leaves it out of the history.
				chat, err = client.Chats.Create(ctx, request.Model, config, asked)
				return err
			}
			message = runTools(calls, request)
		}
		return nil
	}
	if err := send(request.Prompt); err != nil || request.Mode != "follow-up" {
		return err
	}
	request.FollowUp()
	return send(request.FollowUpPrompt)
}

// runTools reports each call, and answers it with its own input.
func runTools(calls []*genai.FunctionCall, request *harness.Request) []*genai.Part {
	var results []*genai.Part
	for _, call := range calls {
		request.ToolCall(call.ID, call.Name, inputOf(call))
		response := genai.FunctionResponse{ID: call.ID, Name: call.Name, Response: map[string]any{"output": inputOf(call)}}
		results = append(results, &genai.Part{FunctionResponse: &response})
	}
	return results
}
