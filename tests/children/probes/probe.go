// The Go probe: an adapter with no library. ../test_harnesses.py says what it must do.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"probe/early"
	"probe/harness"
)

var earlier *harness.Request

func main() {
	go time.Sleep(time.Hour)
	harness.Serve(harness.Hello{
		Name:           "probe",
		Features:       map[string][]string{"openai-chat": {"tools", "usage"}},
		Scope:          "vendor",
		View:           "events",
		Library:        "none",
		LibraryVersion: "1.2.3",
	}, probe)
}

func probe(ctx context.Context, r *harness.Request) error {
	url := r.BaseURL + r.Path
	switch r.Tools[0].Name {
	case "request":
		tool := r.Tools[0]
		schema, _ := json.Marshal(tool.Parameters)
		r.Text(strings.Join([]string{
			r.Protocol, r.APIKey, r.Model, r.Prompt, r.Mode, r.Provider, r.FollowUpPrompt,
			tool.Kind, tool.Namespace, string(schema),
		}, "|"))
	case "events":
		r.Text("é\n😀")
		r.Reasoning("hm")
		r.ToolStart("a", "f")
		r.ToolDelta(0, "a", "f", "{")
		r.ToolCall("a", "f", map[string]any{"n": 1})
		r.RawToolCall("b", "f", "{")
		r.ToolRan("f", nil)
		r.ToolAborted("c")
		r.Usage(harness.Usage{Input: 4, Output: 3, Cached: 2, Reasoning: 1})
		r.Discard()
		r.Failure("oh")
		r.Finish("max_tokens")
		r.FollowUp()
		r.Cancelled()
	case "pieces":
		return readPieces(ctx, r, url, func(io.Closer) bool { return true })
	case "chunks":
		return readPieces(ctx, r, r.ChunksURL, func(io.Closer) bool { return true })
	case "closes":
		return readPieces(ctx, r, url, func(body io.Closer) bool { body.Close(); return false })
	case "cancels":
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		return readPieces(ctx, r, url, func(io.Closer) bool { cancel(); return true })
	case "status":
		response, err := r.HTTPClient.Post(url, "", strings.NewReader("{}"))
		if err != nil {
			return err
		}
		body, err := io.ReadAll(response.Body)
		r.Text(fmt.Sprintf("%d %s %s", response.StatusCode, response.Header.Get("retry-after"), body))
		return err
	case "head":
		response, err := r.HTTPClient.Head(r.BaseURL)
		if err != nil {
			return err
		}
		r.Text(fmt.Sprint(response.StatusCode))
	case "elsewhere":
		return readPieces(ctx, r, strings.Replace(url, "127.0.0.1", "0.0.0.0", 1), func(io.Closer) bool { return true })
	case "logs":
		fmt.Fprintln(early.Stdout, `{"type":"end"}`)
		fmt.Print("progress")
		r.Text("clean")
	case "fails":
		r.Text("so far")
		return fmt.Errorf("too many calls: %w", errors.New("the limit is 1"))
	case "crashes":
		r.Text("so far")
		r.Text(r.Tools[len(r.Tools)].Name)
	case "skips":
		return harness.Skip("not today")
	case "errs":
		return harness.Mistake("the adapter is at fault")
	case "late":
		if earlier != nil {
			earlier.Text("stale")
		}
		earlier = r
		r.Text("fresh")
	case "hangs":
		r.Text("waiting")
		time.Sleep(time.Hour)
	}
	return nil
}

// readPieces reports each read in hex, and then asks goOn whether to read again.
func readPieces(ctx context.Context, r *harness.Request, url string, goOn func(body io.Closer) bool) error {
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader("{}"))
	if err != nil {
		return err
	}
	response, err := r.HTTPClient.Do(post)
	if err != nil {
		return err
	}
	buffer := make([]byte, 1<<20)
	for {
		count, err := response.Body.Read(buffer)
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		r.Text(fmt.Sprintf("%x ", buffer[:count]))
		if !goOn(response.Body) {
			return nil
		}
	}
}
