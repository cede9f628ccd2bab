// Command hwgen generates, checks, draws and installs Hammerwatch campaigns.
//
//	hwgen generate --seed 42
//	hwgen install --preset desert
//
// Results go to standard output; warnings and progress go to standard error.
// The exit status is 0 when done, 1 for bad settings or a failed check, and 2
// for bad usage.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	completion "github.com/jotaen/kong-completion"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/tweak"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// usageError is a fault in the command line that only its command can see.
type usageError struct{ error }

func main() {
	collectSeldom()
	// Another core reads the game's tables, which nearly every command needs, while this one reads the flags.
	go func() {
		objects.StockBestiary()
		tweak.Config{}.MostHealth()
	}()
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	os.Exit(run(newConsole(ctx, os.Stdout, os.Stderr), os.Args[1:], os.Exit))
}

// run carries out a command line and returns its exit status. It calls exit
// after printing help or the version.
func run(c *console, args []string, exit func(int)) int {
	completing := os.Getenv("COMP_LINE") != "" // the shell is asking
	if len(args) == 0 || completing {
		args = []string{"--help"}
	}
	parser := kong.Must(new(root), append(commands(args),
		kong.Name("hwgen"), kong.Description("Generate rogue-like campaigns for Hammerwatch, each proved winnable."),
		kong.Writers(c.out, c.log.Writer()), kong.Exit(exit), kong.Vars{"version": "hwgen " + version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true), // seeds may be negative
		kong.KindMapper(reflect.Int, decimal), kong.KindMapper(reflect.Int64, decimal),
	)...)
	if completing {
		completion.Register(parser, predictors()...)
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		err = usageError{err}
	} else {
		err = parsed.Run(c)
	}
	if err == nil {
		return 0
	}
	if _, misused := errors.AsType[usageError](err); misused {
		c.log.Printf("hwgen: %v\nRun hwgen --help for usage.", err)
		return exitUsage
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if !errors.Is(err, errReported) {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			c.logf("error: %s", strings.TrimSuffix(line, "\r"))
		}
	}
	return exitFailed
}

// decimal reads whole numbers as people do. Kong would take 010 for octal.
var decimal = kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	n, err := strconv.ParseInt(token.String(), 10, target.Type().Bits())
	if err != nil {
		return fmt.Errorf("%q is not a whole number of up to %d bits", token, target.Type().Bits())
	}
	target.SetInt(n)
	return nil
})

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
