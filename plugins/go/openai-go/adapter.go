// The OpenAI SDK for Go. On Chat the view is the result of its ChatCompletionAccumulator. On Responses it is the
// events, since the only accumulator there is for WebSockets: text comes from the deltas, as in the README, and a call
// from its item's done event. Reasoning is no part of its Chat types, and the accumulator does not assemble custom
// tool calls.
//
// Scope: its README promises OpenAI's REST API.
//
// Modes: all. It has no loop, so the application's sends back the message's ToParam on Chat, and the previous
// response's id on Responses, as the README does. The delay of its retries cannot be set, but they end where the body
// begins. To cancel is to cancel the context.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/param"
	"github.com/openai/openai-go/v3/responses"

	"llmconformance/harness"
)

const maxSteps = 4

func main() {
	common := []string{"tools", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"}
	responsesOnly := []string{
		"reasoning", "custom-tools", "apply-patch", "shell", "computer", "server-tools", "hosted-shell", "namespaces",
	}
	harness.Serve(harness.Hello{
		Name:     "openai-go",
		Library:  "github.com/openai/openai-go/v3",
		Scope:    "vendor",
		View:     map[string]string{"openai-chat": "result", "openai-responses": "events"},
		Features: map[string][]string{"openai-chat": common, "openai-responses": slices.Concat(common, responsesOnly)},
	}, adapt)
}

// adapt adds the provider's message to an API error, which has it in a field and not in its text.
func adapt(ctx context.Context, request *harness.Request) error {
	err := converse(ctx, request)
	if apiError, ok := errors.AsType[*openai.Error](err); ok {
		return fmt.Errorf("%w: %s", err, apiError.Message)
	}
	return err
}

// A conversation is one of the SDK's two APIs, with the history so far.
type conversation interface {
	addUserMessage(text string)
	takeTurn(ctx context.Context) (turn, error)
	// keepTurn adds the last turn to the history.
	keepTurn()
	addResult(answered call, output string)
}

type turn struct {
	calls    []call
	hasText  bool
	finished bool // normally
}

type call struct {
	kind, id, name string
	input          json.RawMessage
	isUnfinished   bool
}

type session struct {
	*harness.Request
	client openai.Client
	cancel func()
}

// showText reports a piece of text as it arrives.
func (s session) showText(ctx context.Context, text string) {
	s.Text(text)
	if s.Mode == "cancel" && text != "" && ctx.Err() == nil {
		s.cancel()
		s.Cancelled()
	}
}

func converse(ctx context.Context, request *harness.Request) error {
	retries := 0
	if request.Mode == "live" {
		retries = 2
	}
	s := session{Request: request, client: openai.NewClient(
		option.WithBaseURL(request.BaseURL),
		option.WithAPIKey(request.APIKey),
		option.WithHTTPClient(request.HTTPClient),
		option.WithMaxRetries(retries),
	)}
	if request.Mode == "cancel" {
		ctx, s.cancel = context.WithCancel(ctx)
	}
	var api conversation = newChat(s)
	if request.Protocol == "openai-responses" {
		api = newResponses(s)
	}
	api.addUserMessage(request.Prompt)
	if !loops(request) {
		_, err := api.takeTurn(ctx)
		return err
	}
	if err := runLoop(ctx, request, api); err != nil || request.Mode == "loop" {
		return err
	}
	request.FollowUp()
	api.addUserMessage(request.FollowUpPrompt)
	return runLoop(ctx, request, api)
}

func loops(request *harness.Request) bool {
	return request.Mode == "loop" || request.Mode == "follow-up"
}

// runLoop is a careful application's. It runs nothing from a turn that has a call which cannot run, or that was cut
// short and is no plain answer, and it leaves such a turn out of the history.
func runLoop(ctx context.Context, request *harness.Request, api conversation) error {
	for range maxSteps {
		turn, err := api.takeTurn(ctx)
		if err != nil {
			return err
		}
		isAnswer := turn.hasText && len(turn.calls) == 0
		hasBrokenCall := slices.ContainsFunc(turn.calls, func(c call) bool { return !canRun(c, request.Tools) })
		if hasBrokenCall || !(turn.finished || isAnswer) {
			return nil
		}
		api.keepTurn()
		if len(turn.calls) == 0 {
			return nil
		}
		for _, c := range turn.calls {
			request.ToolCall(c.id, c.name, c.input)
			api.addResult(c, string(c.input))
		}
	}
	return nil
}

func canRun(c call, tools []harness.Tool) bool {
	var object map[string]json.RawMessage
	isObject := json.Unmarshal(c.input, &object) == nil && object != nil
	isOffered := slices.ContainsFunc(tools, func(tool harness.Tool) bool { return tool.Name == c.name })
	return isOffered && c.id != "" && !c.isUnfinished && (isObject || c.kind == "custom_tool_call")
}

// handOver adds a call to the turn. In a loop, only those that run are reported.
func (s session) handOver(t *turn, c call) {
	t.calls = append(t.calls, c)
	switch {
	case loops(s.Request):
	case c.isUnfinished:
		s.ToolAborted(c.id)
	case c.kind == "function_call":
		s.RawToolCall(c.id, c.name, string(c.input))
	default:
		s.ToolCall(c.id, c.name, c.input)
	}
}

type chat struct {
	session
	params openai.ChatCompletionNewParams
	last   openai.ChatCompletionMessage
}

func newChat(s session) *chat {
	params := openai.ChatCompletionNewParams{Model: s.Model}
	for _, tool := range s.Tools {
		function := openai.FunctionDefinitionParam{Name: tool.Name, Parameters: tool.Parameters}
		params.Tools = append(params.Tools, openai.ChatCompletionFunctionTool(function))
	}
	return &chat{session: s, params: params}
}

func (c *chat) addUserMessage(text string) {
	c.params.Messages = append(c.params.Messages, openai.UserMessage(text))
}

func (c *chat) keepTurn() { c.params.Messages = append(c.params.Messages, c.last.ToParam()) }

func (c *chat) addResult(answered call, output string) {
	c.params.Messages = append(c.params.Messages, openai.ToolMessage(output, answered.id))
}

func (c *chat) takeTurn(ctx context.Context) (turn, error) {
	isLive := c.Mode == "live" || c.Mode == "cancel"
	completion, err := c.complete(ctx, isLive)
	if err != nil {
		return turn{}, err
	}
	var choice openai.ChatCompletionChoice
	if len(completion.Choices) > 0 {
		choice = completion.Choices[0]
	}
	c.last = choice.Message
	if !isLive {
		c.Text(c.last.Content)
	}
	c.Text(c.last.Refusal)
	t := turn{
		hasText:  c.last.Content != "",
		finished: choice.FinishReason == "stop" || choice.FinishReason == "tool_calls",
	}
	for _, made := range c.last.ToolCalls {
		function := made.Function
		c.handOver(&t, call{kind: "function_call", id: made.ID, name: function.Name, input: []byte(function.Arguments)})
	}
	//lint:ignore SA1019 Servers still send this form, and some send one call in both.
	if legacy := c.last.FunctionCall; legacy.Name != "" && len(t.calls) == 0 {
		c.handOver(&t, call{kind: "function_call", name: legacy.Name, input: []byte(legacy.Arguments)})
	}
	usage := completion.Usage
	c.Usage(harness.Usage{
		Input:     usage.PromptTokens,
		Output:    usage.CompletionTokens,
		Cached:    usage.PromptTokensDetails.CachedTokens,
		Reasoning: usage.CompletionTokensDetails.ReasoningTokens,
	})
	c.Finish(choice.FinishReason)
	return t, nil
}

func (c *chat) complete(ctx context.Context, isLive bool) (*openai.ChatCompletion, error) {
	if c.Mode == "non-streamed" {
		return c.client.Chat.Completions.New(ctx, c.params)
	}
	c.params.StreamOptions.IncludeUsage = openai.Bool(true)
	stream := c.client.Chat.Completions.NewStreaming(ctx, c.params)
	defer stream.Close()
	var accumulator openai.ChatCompletionAccumulator
	for stream.Next() {
		chunk := stream.Current()
		if !accumulator.AddChunk(chunk) {
			return nil, errors.New("AddChunk returned false")
		}
		if isLive && len(chunk.Choices) > 0 {
			c.showText(ctx, chunk.Choices[0].Delta.Content)
		}
	}
	return &accumulator.ChatCompletion, stream.Err()
}

type responsesAPI struct {
	session
	params responses.ResponseNewParams
	lastID string
}

type object = map[string]any

func newResponses(s session) *responsesAPI {
	params := responses.ResponseNewParams{Model: s.Model}
	for _, tool := range s.Tools {
		params.Tools = append(params.Tools, param.Override[responses.ToolUnionParam](definition(tool)))
	}
	return &responsesAPI{session: s, params: params}
}

func definition(tool harness.Tool) object {
	function := object{"type": "function", "name": tool.Name, "parameters": tool.Parameters, "strict": false}
	switch {
	case tool.Namespace != "":
		return object{"type": "namespace", "name": tool.Namespace, "description": "Tools", "tools": []object{function}}
	case tool.Kind == "function":
		return function
	case tool.Kind == "custom":
		return object{"type": "custom", "name": tool.Name}
	case tool.Kind != "server":
		return object{"type": tool.Kind}
	case tool.Name == "shell":
		return object{"type": "shell", "environment": object{"type": "container_auto"}}
	case tool.Name == "code_execution":
		return object{"type": "code_interpreter", "container": object{"type": "auto"}}
	default:
		return object{"type": tool.Name}
	}
}

func (r *responsesAPI) add(item responses.ResponseInputItemUnionParam) {
	r.params.Input.OfInputItemList = append(r.params.Input.OfInputItemList, item)
}

func (r *responsesAPI) addUserMessage(text string) {
	r.add(responses.ResponseInputItemParamOfMessage(text, responses.EasyInputMessageRoleUser))
}

func (r *responsesAPI) keepTurn() {
	r.params.PreviousResponseID = openai.String(r.lastID)
	r.params.Input.OfInputItemList = nil
}

func (r *responsesAPI) addResult(answered call, output string) {
	result := object{"type": answered.kind + "_output", "call_id": answered.id, "output": output}
	switch answered.kind {
	case "apply_patch_call":
		result["status"] = "completed"
	case "shell_call":
		result["output"] = []object{{"stdout": output, "stderr": "", "outcome": object{"type": "exit", "exit_code": 0}}}
	case "local_shell_call":
		result["id"] = answered.id
	case "computer_call":
		result["output"] = object{"type": "computer_screenshot", "file_id": "file-screenshot"}
	}
	r.add(param.Override[responses.ResponseInputItemUnionParam](result))
}

func (r *responsesAPI) takeTurn(ctx context.Context) (turn, error) {
	if r.Mode == "non-streamed" {
		return r.takeWholeTurn(ctx)
	}
	var t turn
	var final responses.Response
	stream := r.client.Responses.NewStreaming(ctx, r.params)
	defer stream.Close()
	for stream.Next() {
		switch event := stream.Current(); event.Type {
		case "response.created":
			r.lastID = event.Response.ID
		case "response.output_text.delta", "response.refusal.delta":
			t.hasText = true
			r.showText(ctx, event.Delta)
		case "response.reasoning_summary_text.delta", "response.reasoning_text.delta":
			r.Reasoning(event.Delta)
		case "response.output_item.added":
			if c, ok := callIn(event.Item); ok {
				r.ToolStart(c.id, c.name)
			}
		case "response.output_item.done":
			if c, ok := callIn(event.Item); ok {
				r.handOver(&t, c)
			}
		case "response.completed", "response.incomplete", "response.failed":
			final = event.Response
		case "error":
			r.Failure(event.Message)
			return turn{}, nil
		}
	}
	if err := stream.Err(); err != nil {
		return turn{}, err
	}
	return r.finish(t, final), nil
}

func (r *responsesAPI) takeWholeTurn(ctx context.Context) (turn, error) {
	response, err := r.client.Responses.New(ctx, r.params)
	if err != nil {
		return turn{}, err
	}
	var t turn
	for _, item := range response.Output {
		for _, part := range item.Summary {
			r.Reasoning(part.Text)
		}
		for _, part := range item.Content {
			if item.Type == "reasoning" {
				r.Reasoning(part.Text)
			} else {
				r.Text(part.Text + part.Refusal)
			}
		}
		if c, ok := callIn(item); ok {
			r.handOver(&t, c)
		}
	}
	return r.finish(t, *response), nil
}

// callIn gives the item as a call, if it is one for the application.
func callIn(item responses.ResponseOutputItemUnion) (call, bool) {
	c := call{kind: item.Type, id: item.CallID, name: item.Name}
	c.isUnfinished = item.Status == "incomplete" || item.Status == "in_progress"
	switch item.Type {
	case "function_call":
		c.input = []byte(item.AsFunctionCall().Arguments)
		// OpenAI leaves a whole call in progress while a program on the server waits for its result.
		c.isUnfinished = item.Status == "incomplete"
	case "custom_tool_call":
		c.input, _ = json.Marshal(item.Input)
	case "apply_patch_call":
		c.name, c.input = "apply_patch", []byte(item.Operation.RawJSON())
	case "shell_call":
		if item.Environment.Type == "container_reference" {
			return c, false // the server runs it
		}
		c.name, c.input = "shell", []byte(item.AsShellCall().Action.RawJSON())
	case "local_shell_call":
		c.name, c.input = "local_shell", []byte(item.AsLocalShellCall().Action.RawJSON())
	case "computer_call":
		computer := item.AsComputerCall()
		c.name, c.input = "computer", []byte(computer.Action.RawJSON())
		if len(computer.Actions) > 0 {
			c.input = []byte(computer.JSON.Actions.Raw())
		}
	default:
		return c, false
	}
	return c, true
}

func (r *responsesAPI) finish(t turn, response responses.Response) turn {
	if response.JSON.Error.Valid() {
		r.Failure(response.Error.RawJSON())
		return turn{}
	}
	if response.ID != "" {
		r.lastID = response.ID
	}
	usage := response.Usage
	r.Usage(harness.Usage{
		Input:     usage.InputTokens,
		Output:    usage.OutputTokens,
		Cached:    usage.InputTokensDetails.CachedTokens,
		Reasoning: usage.OutputTokensDetails.ReasoningTokens,
	})
	if reason := response.IncompleteDetails.Reason; reason != "" {
		r.Finish(reason)
	} else {
		r.Finish(string(response.Status))
	}
	t.finished = response.Status == responses.ResponseStatusCompleted
	return t
}
