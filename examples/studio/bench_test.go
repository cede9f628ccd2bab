package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// BenchmarkEditToMap reports the time, on the page's own clock, from an edit
// of a preset until its map is painted. Each edit is another seed,
// so every level is built anew. It also reports when the first map of new work was painted.
func BenchmarkEditToMap(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	file := filepath.Join(b.TempDir(), "studio.html")
	require.NoError(b, singleFile.WriteFile(b.Context(), file))
	for _, preset := range []string{"stock", "adventure"} {
		b.Run("file/"+preset, func(b *testing.B) { timeEdits(b, "file://"+filepath.ToSlash(file), preset) })
		b.Run("served/"+preset, func(b *testing.B) { timeEdits(b, serve(b).url, preset) })
	}
}

func timeEdits(b *testing.B, address, preset string) {
	ctx, cancel := chromedp.NewContext(context.WithoutCancel(b.Context()), chromedp.WithAllocatorOptions(
		chromedp.ExecPath("chromium"), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.DisableGPU,
	))
	defer cancel()
	defer func() { _ = chromedp.Cancel(ctx) }() // a browser that is killed leaves a folder behind
	require.NoError(b, chromedp.Do(ctx, chromedp.EmulateViewport(1366, 768), chromedp.Navigate(address)))
	measure := func(script string) float64 {
		ms, err := chromedp.Run(ctx, chromedp.Evaluate[float64]("(async () => {"+script+"})()", chromedp.EvalAwaitPromise))
		require.NoError(b, err)
		return ms
	}
	first := measure(`await ` + settle + `; return (({ startTime, duration }) => startTime + duration)(performance.getEntriesByName('edit to map')[0])`)
	measure(fmt.Sprintf(`for (const selector of ['#presets', '[data-preset=%s]']) { document.querySelector(selector).click(); await %s } return 0`, preset, settle))

	var times []float64
	for b.Loop() {
		times = append(times, measure(fmt.Sprintf(`
			await new Promise((rested) => setTimeout(rested, 100 + 17 * Math.random())); // Edits fall anywhere in a frame.
			performance.clearMeasures();
			Object.assign(document.getElementById('seed'), { value: %d }).dispatchEvent(new Event('change'));
			await %s;
			return performance.getEntriesByName('edit to map')[0].duration;`, len(times), settle)))
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first, "first-ms")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*95/100], "p95-ms")
}
