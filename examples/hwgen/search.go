package main

import (
	"context"
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/hwgen/hwgen/campaign/search"
)

type searchCmd struct {
	settings
	Where  string `placeholder:"EXPR" help:"The condition, such as 'vaults >= 4 and boss = dragon'; see hwgen list measures."`
	Rank   string `placeholder:"MEASURE" predictor:"measures" help:"Try the whole range and keep the seeds with the highest value of this measure."`
	Lowest bool   `help:"Rank the lowest values first."`
	From   int64  `default:"1" help:"The first seed."`
	Count  int64  `default:"10000" help:"How many seeds to try."`
	Limit  int    `default:"10" help:"How many seeds to find."`
	JSON   bool   `help:"Print the result as JSON."`
}

func (cmd *searchCmd) Run(c *console) error {
	q, err := cmd.query()
	if err != nil {
		return usageError{err}
	}
	p, err := cmd.resolve(c)
	if err != nil {
		return err
	}
	line := newProgress(c, cmd.Count)
	q.Progress = line.show
	result, err := search.Seeds(c.ctx, p, q)
	line.write("")
	if err != nil && result.Tried == 0 {
		return err
	}
	if errors.Is(err, context.Canceled) {
		err = nil // stopping early is the user's choice, and keeps what was found
	}
	return errors.Join(cmd.report(c, result), err)
}

func (cmd *searchCmd) query() (q search.Query, err error) {
	if cmd.Where == "" && cmd.Rank == "" {
		return q, errors.New("search needs --where or --rank")
	}
	q = search.Query{From: cmd.From, Count: cmd.Count, Limit: cmd.Limit, Lowest: cmd.Lowest}
	if q.Where, err = search.ParseCondition(cmd.Where); err != nil || cmd.Rank == "" {
		return q, err
	}
	rank, err := search.ParseMeasure(cmd.Rank)
	q.Rank = &rank
	return q, err
}

func (cmd *searchCmd) report(c *console, result search.Result) error {
	c.notef("found %d in %s; go on with --from %d", len(result.Matches), counted(result.Tried, "seed"), cmd.From+result.Tried)
	if result.Unbuilt > 0 {
		c.warnf("%s gave no campaign", counted(result.Unbuilt, "seed"))
	}
	if cmd.JSON {
		return c.printJSON(result)
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, match := range result.Matches {
		fmt.Fprint(table, match.Seed)
		for _, v := range match.Values {
			fmt.Fprintf(table, "\t%s=%d", v.Measure, v.Value)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
