// Package browsertest opens pages in headless Chromium for tests.
package browsertest

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/examples/internal/page"
)

// patience bounds each step. Software rendering on a busy machine is slow.
const patience = 2 * time.Minute

// Tab is an open page. Its methods end the test if they fail.
type Tab struct {
	t   *testing.T
	ctx context.Context
}

// Need skips the test under -short, or if one of the programs is not on PATH.
func Need(t *testing.T, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are not short")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
}

// Build writes the program's page to a temporary file and returns its address.
// It skips the test if the page could not be built or shown on this machine.
func Build(t *testing.T, p page.Program) string {
	t.Helper()
	Need(t, "chromium")
	if len(p.Imports) > 0 {
		Need(t, "npm")
	}
	file := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, p.WriteFile(t.Context(), file))
	// A Windows path needs a slash before its drive.
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
}

// Open starts a browser that lasts as long as the test, runs the setup actions
// and loads the address. An uncaught exception or a logged error in the page
// fails the test. Without Chromium the test is skipped.
func Open(t *testing.T, address string, setup ...chromedp.Action[chromedp.Void]) *Tab {
	t.Helper()
	Need(t, "chromium")
	// t.Context ends before cleanups run, which would kill the browser rather than close it.
	ctx, cancel := chromedp.NewContext(context.WithoutCancel(t.Context()), chromedp.WithAllocatorOptions(
		chromedp.ExecPath("chromium"),
		chromedp.WindowSize(1280, 800),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.DisableGPU, // compositing on an emulated one is several times slower
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
	))
	return open(ctx, t, cancel, address, setup)
}

// Another opens the address in a new tab of the same browser.
func (tab *Tab) Another(address string, setup ...chromedp.Action[chromedp.Void]) *Tab {
	tab.t.Helper()
	ctx, cancel := chromedp.NewContext(tab.ctx)
	return open(ctx, tab.t, cancel, address, setup)
}

// Front brings the tab to the front. One behind it draws no frames.
func (tab *Tab) Front() {
	tab.t.Helper()
	_, err := chromedp.Call(tab.ctx, cdppage.BringToFront, cdp.Empty{})
	require.NoError(tab.t, err)
}

func open(ctx context.Context, t *testing.T, cancel func(), address string, setup []chromedp.Action[chromedp.Void]) *Tab {
	t.Helper()
	var watching sync.WaitGroup
	t.Cleanup(func() {
		// A browser that is killed leaves its socket's folder behind, so ask first.
		asking, stop := context.WithTimeout(ctx, patience)
		defer stop()
		_ = chromedp.Cancel(asking)
		cancel()
		watching.Wait()
	})
	require.NoError(t, chromedp.Do(ctx), "starting Chromium")

	console := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			// The browser logs every response of status 400 and up, which a test may well provoke.
			if message.IsException() || message.Type == chromedp.ConsoleError && message.Source != "network" {
				t.Errorf("page error: %s", message)
			}
		}
	})
	tab := &Tab{t, ctx}
	tab.Do(setup...)
	tab.Do(chromedp.Navigate(address))
	return tab
}

// Run runs an action and returns its result.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(tab.t, err)
	return result
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do runs actions in order.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Run(tab, chromedp.Steps(actions...))
}

// Exec runs JavaScript for its effect.
func (tab *Tab) Exec(script string) {
	tab.t.Helper()
	Eval[chromedp.Void](tab, script)
}

// Wait returns when a JavaScript expression is truthy.
func (tab *Tab) Wait(condition string) {
	tab.t.Helper()
	tab.Do(chromedp.Poll[chromedp.Void](condition,
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(0)))
}

// Click clicks the element that a CSS selector finds, once it is visible.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Text returns the text of the element that a CSS selector finds, once it exists.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Run(tab, chromedp.TextContent(chromedp.CSS(selector)))
}

// Screenshot saves the page as name.png among the test's artifacts, which
// go test -artifacts keeps.
func (tab *Tab) Screenshot(name string) {
	tab.t.Helper()
	png := Run(tab, chromedp.CaptureScreenshot())
	require.NoError(tab.t, os.WriteFile(filepath.Join(tab.t.ArtifactDir(), name+".png"), png, 0o644))
}
