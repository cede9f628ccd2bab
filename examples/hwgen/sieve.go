package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/playtest"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sieve says which findings of a check to leave out.
type sieve struct {
	Only   []playtest.Code `placeholder:"CODE" help:"Report only findings with these codes."`
	Ignore []playtest.Code `placeholder:"CODE" help:"Leave out findings with these codes."`
	Accept string          `type:"existingfile" placeholder:"FILE" predictor:"file" help:"Leave out the findings in this file: lines as check prints them, or a code with an optional level and id."`

	accepted []acceptance
}

// acceptance is one line of the file of known findings.
type acceptance struct {
	code playtest.Code
	// level and id are empty for any.
	level, id string
	// printed is the whole line, if check printed it.
	printed string
}

var (
	printedLine = regexp.MustCompile(`(?:error|warning): .* \[([a-z-]+)\]$`)
	summaryLine = regexp.MustCompile(`^(FAIL|ok) `)
	comment     = regexp.MustCompile(`(^|\s)#.*`)
)

// load reads the file of known findings, and checks the codes.
func (s *sieve) load() error {
	for _, code := range slices.Concat(s.Only, s.Ignore) {
		if !code.Valid() {
			return fmt.Errorf("no finding has the code %q; see docs/playtest.md", code)
		}
	}
	if s.Accept == "" {
		return nil
	}
	data, err := os.ReadFile(s.Accept)
	if err != nil {
		return err
	}
	return s.accept(data)
}

// accept adds the findings that a file lists.
func (s *sieve) accept(data []byte) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n") {
		line = strings.TrimSpace(line)
		words := strings.Fields(comment.ReplaceAllString(line, ""))
		if len(words) == 0 || summaryLine.MatchString(line) {
			continue
		}
		a := acceptance{code: playtest.Code(strings.ToLower(words[0]))}
		if match := printedLine.FindStringSubmatch(line); match != nil {
			a.code, a.printed = playtest.Code(match[1]), match[0]
		} else if len(words) > 3 {
			a.code = ""
		} else {
			words = append(words, "", "")
			a.level, a.id = strings.Trim(words[1], `"`), words[2]
		}
		if !a.code.Valid() {
			return fmt.Errorf("%s:%d: %q is neither a finding as check prints it, nor a code with an optional level and id", s.Accept, i+1, line)
		}
		s.accepted = append(s.accepted, a)
	}
	return nil
}

func (s *sieve) hides(f playtest.Finding) bool {
	if len(s.Only) > 0 && !slices.Contains(s.Only, f.Code) || slices.Contains(s.Ignore, f.Code) {
		return true
	}
	return slices.ContainsFunc(s.accepted, func(a acceptance) bool {
		if a.printed != "" {
			return a.printed == printable(f.String())
		}
		return a.code == f.Code && (a.level == "" || a.level == string(f.Level)) && (a.id == "" || f.ID != nil && a.id == fmt.Sprint(*f.ID))
	})
}

// sift takes the hidden findings out of a report, and counts them.
func (s *sieve) sift(r *playtest.Report) int {
	all := len(r.Findings)
	r.Findings = slices.DeleteFunc(r.Findings, s.hides)
	for _, level := range r.Levels {
		level.Findings = slices.DeleteFunc(level.Findings, s.hides)
	}
	return all - len(r.Findings)
}
