// Package harness serves one adapter to pytest-llm-conformance over stdio.
//
// It needs only the standard library of Go 1.21. Copy this file into a folder of your own module.
package harness

import (
	"bufio"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
)

const (
	protocolVersion = 1
	mostFrames      = 4
)

// Hello is what an adapter says of itself.
type Hello struct {
	// Name is used in test ids, baselines and reports.
	Name string `json:"name"`
	// Features lists each protocol that the library speaks, and what it supports there.
	Features map[string][]string `json:"features"`
	// Scope is "compatible" or "vendor", or a map of these by protocol.
	Scope any `json:"scope,omitempty"`
	// View is "agent", "result" or "events", or a map of these by protocol.
	View any `json:"view,omitempty"`
	// Library is the path of the module under test.
	Library string `json:"library,omitempty"`
	// LibraryVersion is by default the version that the program was built with.
	LibraryVersion string `json:"library_version,omitempty"`
}

// An Adapter drives the library through one replay, and reports what an application would see with the methods of
// the request. It returns the error that the library gave in place of the rest of the stream. A panic is a crash.
type Adapter func(ctx context.Context, request *Request) error

// Skip is the error that an adapter returns to skip a case. Its text is the reason.
type Skip string

func (reason Skip) Error() string { return string(reason) }

// Mistake is the error that an adapter returns for a fault of its own, which leaves the case without a verdict.
type Mistake string

func (what Mistake) Error() string { return string(what) }

// Request is one replay. Any goroutine may call its methods, which do nothing once the adapter has returned.
type Request struct {
	Protocol string `json:"protocol"`
	BaseURL  string `json:"base_url"`
	// Path is the protocol's usual path below BaseURL, for a library that wants a whole URL.
	Path string `json:"path"`
	// ChunksURL answers a POST with the body, for a parser that has no HTTP of its own.
	ChunksURL string `json:"chunks_url"`
	APIKey    string `json:"api_key"`
	Model     string `json:"model"`
	Prompt    string `json:"prompt"`
	// Mode is "turn", unless the adapter declares another as a feature.
	Mode string `json:"mode"`
	// Provider says whose model it is, in a case that sets one.
	Provider string `json:"provider"`
	// FollowUpPrompt is the user's next message, in the mode "follow-up".
	FollowUpPrompt string `json:"follow_up"`
	Tools          []Tool `json:"tools"`
	Replay         int    `json:"replay"`
	// HTTPClient is to be given to the library. Each read of a response's body gets one of the suite's pieces.
	HTTPClient *http.Client `json:"-"`

	lock  sync.Mutex
	ended bool
}

// Tool is a tool to offer to the model.
type Tool struct {
	Name       string         `json:"name"`
	Kind       string         `json:"kind"`
	Namespace  string         `json:"namespace"`
	Parameters map[string]any `json:"parameters"`
}

// Usage holds the final token counts. With the feature "usage-details", each total includes its detail.
type Usage struct {
	Input, Output, Cached, Reasoning int64
}

type message = map[string]any

// Text reports a piece of the answer, or of a refusal.
func (r *Request) Text(text string) { r.emit("text", message{"text": text}) }

// Reasoning reports a piece of the reasoning.
func (r *Request) Reasoning(text string) { r.emit("reasoning", message{"text": text}) }

// ToolStart reports that the library announced a call.
func (r *Request) ToolStart(id, name string) { r.emit("tool_start", message{"id": id, "name": name}) }

// ToolDelta reports a fragment of a call, from a library that leaves joining them to its caller.
func (r *Request) ToolDelta(index int, id, name, arguments string) {
	r.emit("tool_delta", message{"index": index, "id": id, "name": name, "arguments": arguments})
}

// ToolCall reports a call that the library has parsed, and has run or has ready to run.
func (r *Request) ToolCall(id, name string, input any) {
	r.emit("tool_call", message{"id": id, "name": name, "input": input})
}

// RawToolCall reports a call whose JSON text the library leaves for the application to parse.
func (r *Request) RawToolCall(id, name, raw string) {
	r.emit("tool_call", message{"id": id, "name": name, "raw": raw})
}

// ToolRan reports a call from inside a tool that is not told the call's id.
func (r *Request) ToolRan(name string, input any) {
	r.emit("tool_call", message{"name": name, "input": input})
}

// ToolAborted reports that the library marked a call invalid or unfinished, or answered it with an error.
func (r *Request) ToolAborted(id string) { r.emit("tool_aborted", message{"id": id}) }

// Usage reports the final counts. Leave it out if the library has none.
func (r *Request) Usage(usage Usage) {
	r.emit("usage", message{
		"input_tokens":     usage.Input,
		"output_tokens":    usage.Output,
		"cached_tokens":    usage.Cached,
		"reasoning_tokens": usage.Reasoning,
	})
}

// Finish reports the turn's end in the library's own word, which the suite translates.
func (r *Request) Finish(reason string) { r.emit("finish", message{"reason": reason}) }

// Failure reports an error that the library gave as an event, or in its result.
func (r *Request) Failure(text string) { r.emit("failure", message{"message": text}) }

// Discard reports that the library told the application to drop what this turn has shown.
func (r *Request) Discard() { r.emit("discard", message{}) }

// FollowUp marks that the adapter is about to send the user's next message.
func (r *Request) FollowUp() { r.emit("follow_up", message{}) }

// Cancelled marks that the adapter has cancelled the turn.
func (r *Request) Cancelled() { r.emit("cancelled", message{}) }

func (r *Request) emit(kind string, fields message) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.ended {
		return
	}
	r.ended = kind == "end"
	fields["type"], fields["replay"] = kind, r.Replay
	send(fields)
}

// channel is the real stdout.
var channel = *os.Stdout

func init() {
	// The file itself is replaced, since a library's logger may already hold the pointer.
	*os.Stdout = *os.Stderr
	// A transport that a library clones from the default one gets this dialer too.
	if transport, ok := http.DefaultTransport.(*http.Transport); ok {
		transport.DialContext = dialLoopback
	}
}

func send(value any) {
	line, err := json.Marshal(value)
	if err != nil {
		// The suite refuses this line. A panic would be taken for the library's.
		line = fmt.Appendf(nil, "%v: %v", err, value)
	}
	if _, err := channel.Write(append(line, '\n')); err != nil {
		log.Fatal(err)
	}
}

// Serve answers the suite's requests with the adapter. It ends the process when stdin closes, even in mid-replay.
func Serve(hello Hello, adapter Adapter) {
	if hello.LibraryVersion == "" {
		hello.LibraryVersion = versionOf(hello.Library)
	}
	send(struct {
		Type    string `json:"type"`
		Version int    `json:"version"`
		Hello
	}{"hello", protocolVersion, hello})
	requests := json.NewDecoder(os.Stdin)
	for {
		request := &Request{}
		if err := requests.Decode(request); err == io.EOF {
			os.Exit(0)
		} else if err != nil {
			log.Fatal(err)
		}
		go replay(request, adapter)
	}
}

func versionOf(library string) string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			if module.Path == library && module.Replace == nil {
				return strings.TrimPrefix(module.Version, "v")
			}
		}
	}
	return ""
}

func replay(request *Request, adapter Adapter) {
	request.HTTPClient = &http.Client{Transport: piecesTransport{request.BaseURL}}
	end := message{}
	defer func() {
		if cause := recover(); cause != nil {
			end["exception"] = message{"kind": "panic", "message": fmt.Sprint(cause), "crash": true, "stack": panicStack()}
		}
		request.emit("end", end)
	}()
	// This context is never cancelled: that would hang up for a library that forgot to.
	err := adapter(context.Background(), request)
	var skip Skip
	var mistake Mistake
	switch {
	case errors.As(err, &skip):
		end["skip"] = skip
	case errors.As(err, &mistake):
		end["error"] = mistake
	case err != nil:
		// A library that recovers from a nil pointer and returns that very error has crashed all the same.
		_, isCrash := err.(runtime.Error)
		end["exception"] = message{"kind": typeName(err), "message": err.Error(), "crash": isCrash}
	}
}

// typeName names an error's type, unless that is one of the hidden types behind errors.New and fmt.Errorf.
func typeName(err error) string {
	name := strings.TrimPrefix(fmt.Sprintf("%T", err), "*")
	if strings.HasPrefix(name, "errors.") || strings.HasPrefix(name, "fmt.") {
		return "error"
	}
	return name
}

// panicStack lists the frames that led to the panic under way, the innermost last.
func panicStack() []string {
	const ownFrames = 3 // runtime.Callers, this function and the deferred one
	counters := make([]uintptr, 32)
	frames := runtime.CallersFrames(counters[:runtime.Callers(ownFrames, counters)])
	var stack []string
	for more := true; more && len(stack) < mostFrames; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") {
			stack = append(stack, fmt.Sprintf("%s (%s:%d)", frame.Function, frame.File, frame.Line))
		}
	}
	slices.Reverse(stack)
	return stack
}

func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	host, _, _ := net.SplitHostPort(address)
	if host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("the harness connects to nothing beyond loopback, but was asked for %s", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// piecesTransport asks the replay to describe its response, with a line for each piece as it is sent, and rebuilds
// the response from that. Go's own transport would merge the pieces that arrive together.
type piecesTransport struct {
	baseURL string
}

func (t piecesTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	isForReplay := strings.HasPrefix(t.baseURL, "http://"+request.URL.Host+"/")
	if !isForReplay || request.Method == http.MethodHead {
		return http.DefaultTransport.RoundTrip(request)
	}
	marked := request.Clone(request.Context())
	marked.Header.Set("llm-conformance-pieces", "1")
	response, err := http.DefaultTransport.RoundTrip(marked)
	if err != nil {
		return nil, err
	}
	var head struct {
		Status  int
		Reason  string
		Headers map[string]string
		Abort   bool
	}
	lines := bufio.NewReader(response.Body)
	firstLine, err := lines.ReadString('\n')
	if err == nil {
		err = json.Unmarshal([]byte(firstLine+"]}"), &head)
	}
	if err != nil {
		response.Body.Close()
		return nil, err
	}
	response.Request = request
	response.StatusCode = head.Status
	response.Status = fmt.Sprintf("%d %s", head.Status, head.Reason)
	response.Header = http.Header{}
	for name, value := range head.Headers {
		response.Header.Set(name, value)
	}
	response.Body = &piecesBody{Closer: response.Body, ctx: request.Context(), lines: lines, isCut: head.Abort}
	return response, nil
}

// piecesBody gives at most one piece for each read. To close it hangs up.
type piecesBody struct {
	io.Closer
	ctx    context.Context
	lines  *bufio.Reader
	isCut  bool
	unread []byte
	err    error
}

func (b *piecesBody) Read(buffer []byte) (int, error) {
	if len(b.unread) == 0 && b.err == nil {
		b.unread, b.err = b.nextPiece()
	}
	if b.err != nil {
		return 0, b.err
	}
	count := copy(buffer, b.unread)
	b.unread = b.unread[count:]
	return count, nil
}

func (b *piecesBody) nextPiece() ([]byte, error) {
	if b.ctx.Err() != nil {
		return nil, context.Cause(b.ctx)
	}
	line, err := b.lines.ReadString('\n')
	switch {
	case err != nil:
		return nil, err
	case line != "]}\n":
		return base64.StdEncoding.DecodeString(strings.Trim(line, ",\"\n"))
	case b.isCut:
		return nil, io.ErrUnexpectedEOF // as net/http says when a connection is cut
	default:
		return nil, io.EOF
	}
}
