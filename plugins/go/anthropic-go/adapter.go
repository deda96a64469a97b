// The Anthropic SDK for Go. The view is its result: the message that Accumulate builds. The blocks are read by their
// own fields, since AsAny is up to date only once a block has stopped.
//
// Scope: its README offers it for the Claude API alone.
//
// Modes: all. In loop, follow-up and cancel its streaming tool runner works on a thread that keeps the history. The
// delay of its retries cannot be set, but they end where the body begins. To cancel is to cancel the context.
package main

import (
	"context"
	"encoding/json"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"
	"github.com/anthropics/anthropic-sdk-go/v2/toolrunner"

	"llmconformance/harness"
)

const (
	maxSteps  = 4
	maxTokens = 1024
)

var serverTools = map[string]string{"web_search": "web_search_20250305", "code_execution": "code_execution_20250825"}

func main() {
	harness.Serve(harness.Hello{
		Name:    "anthropic-go",
		Library: "github.com/anthropics/anthropic-sdk-go/v2",
		Scope:   "vendor",
		View:    "result",
		Features: map[string][]string{"anthropic-messages": {
			"tools", "server-tools", "reasoning", "usage", "usage-details",
			"loop", "follow-up", "live", "cancel", "non-streamed",
		}},
	}, adapt)
}

func adapt(ctx context.Context, request *harness.Request) error {
	retries := 0
	if request.Mode == "live" {
		retries = 2
	}
	client := anthropic.NewClient(
		option.WithBaseURL(request.BaseURL),
		option.WithAPIKey(request.APIKey),
		option.WithHTTPClient(request.HTTPClient),
		option.WithMaxRetries(retries),
	)
	switch request.Mode {
	case "loop", "follow-up", "cancel":
		return converse(ctx, &client, request)
	default:
		return takeTurn(ctx, &client, request)
	}
}

func definition(tool harness.Tool) map[string]any {
	if tool.Kind == "server" {
		return map[string]any{"type": serverTools[tool.Name], "name": tool.Name}
	}
	return map[string]any{"name": tool.Name, "input_schema": tool.Parameters}
}

func takeTurn(ctx context.Context, client *anthropic.Client, request *harness.Request) error {
	message, err := ask(ctx, client, request)
	if err != nil {
		return err
	}
	for _, block := range message.Content {
		switch {
		case block.Type == "text" && request.Mode != "live":
			request.Text(block.Text)
		case block.Type == "thinking":
			request.Reasoning(block.Thinking)
		case block.Type == "tool_use":
			request.RawToolCall(block.ID, block.Name, string(block.Input))
		}
	}
	usage := message.Usage
	request.Usage(harness.Usage{
		// Its InputTokens leave out what was read from the cache or written to it.
		Input:     usage.InputTokens + usage.CacheReadInputTokens + usage.CacheCreationInputTokens,
		Output:    usage.OutputTokens,
		Cached:    usage.CacheReadInputTokens,
		Reasoning: usage.OutputTokensDetails.ThinkingTokens,
	})
	request.Finish(string(message.StopReason))
	return nil
}

func ask(ctx context.Context, client *anthropic.Client, request *harness.Request) (*anthropic.Message, error) {
	params := anthropic.MessageNewParams{
		Model:     request.Model,
		MaxTokens: maxTokens,
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(request.Prompt))},
	}
	for _, tool := range request.Tools {
		params.Tools = append(params.Tools, param.Override[anthropic.ToolUnionParam](definition(tool)))
	}
	if request.Mode == "non-streamed" {
		return client.Messages.New(ctx, params)
	}
	stream := client.Messages.NewStreaming(ctx, params)
	defer stream.Close()
	var message anthropic.Message
	for stream.Next() {
		event := stream.Current()
		if err := message.Accumulate(event); err != nil {
			return nil, err
		}
		if request.Mode == "live" && event.Delta.Type == "text_delta" {
			request.Text(event.Delta.Text)
		}
	}
	return &message, stream.Err()
}

func converse(ctx context.Context, client *anthropic.Client, request *harness.Request) error {
	params := anthropic.BetaMessageThreadCreateParams{Model: request.Model, MaxTokens: maxTokens}
	var tools []anthropic.BetaTool
	for _, tool := range request.Tools {
		if tool.Kind == "server" {
			params.Tools = append(params.Tools, param.Override[anthropic.BetaToolUnionParam](definition(tool)))
		} else {
			tools = append(tools, runnable(tool, request))
		}
	}
	thread := client.Beta.Messages.NewThread(params)
	cancel := func() {}
	if request.Mode == "cancel" {
		ctx, cancel = context.WithCancel(ctx)
	}
	send := func(text string) error {
		thread.Append(anthropic.NewBetaUserMessage(anthropic.NewBetaTextBlock(text)))
		runner := thread.NewToolRunnerStreaming(tools)
		runner.Params.MaxIterations = maxSteps
		for events := range runner.AllStreaming(ctx) {
			for event, err := range events {
				if err != nil {
					return err
				}
				if request.Mode == "cancel" && event.Delta.Text != "" && ctx.Err() == nil {
					request.Text(event.Delta.Text)
					cancel()
					request.Cancelled()
				}
			}
		}
		return nil
	}
	if err := send(request.Prompt); err != nil || request.Mode != "follow-up" {
		return err
	}
	request.FollowUp()
	return send(request.FollowUpPrompt)
}

// runnable makes a tool that takes any object, as one with a struct of optional fields would, and returns it.
func runnable(tool harness.Tool, request *harness.Request) anthropic.BetaTool {
	type result = anthropic.BetaToolResultBlockParamContentUnion
	run := func(_ context.Context, input map[string]json.RawMessage) (result, error) {
		request.ToolRan(tool.Name, input)
		output, err := json.Marshal(input)
		return result{OfText: &anthropic.BetaTextBlockParam{Text: string(output)}}, err
	}
	schema := anthropic.BetaToolInputSchemaParam{Properties: tool.Parameters["properties"]}
	return toolrunner.NewBetaTool(tool.Name, tool.Name, schema, run)
}
