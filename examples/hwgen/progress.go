package main

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/term"
)

// progress keeps one line of a terminal up to date with a search.
type progress struct {
	// terminal is nil if the log goes elsewhere.
	terminal     *os.File
	total        int64
	start, shown time.Time
	width        int
}

func newProgress(c *console, total int64) *progress {
	p := &progress{total: total, start: time.Now()}
	if file, ok := c.log.Writer().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.terminal = file
	}
	return p
}

func (p *progress) show(tried int64) {
	if time.Since(p.shown) >= time.Second/10 {
		p.shown = time.Now()
		p.write(fmt.Sprintf("%d of %d seeds, %.0f a second", tried, p.total, float64(tried)/time.Since(p.start).Seconds()))
	}
}

// write replaces the line. The empty text clears it.
func (p *progress) write(text string) {
	if p.terminal != nil {
		p.width = max(p.width, len(text))
		fmt.Fprintf(p.terminal, "\r%-*s\r", p.width, text)
	}
}
