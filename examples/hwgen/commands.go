package main

import (
	"slices"

	"github.com/alecthomas/kong"
	completion "github.com/jotaen/kong-completion"
)

// root is what a command line may hold besides a command.
type root struct {
	Completion completion.Completion `cmd:"" help:"Show how to set up tab completion."`
	Version    kong.VersionFlag      `help:"Print the version."`
}

type command struct {
	group, name, help string
	flags             interface{ Run(*console) error }
}

// commands declares the command that args begin with, or else all of them.
// Declaring all takes a tenth as long as a whole run of generate.
func commands(args []string) (options []kong.Option) {
	all := []command{
		{"Play", "generate", "Write a campaign.", new(generateCmd)},
		{"Play", "install", "Put a campaign into the game.", new(installCmd)},
		{"Play", "installed", "List the campaigns that hwgen put into the game.", new(installedCmd)},
		{"Play", "uninstall", "Remove campaigns that hwgen put into the game.", new(uninstallCmd)},
		{"Play", "search", "Find seeds whose campaigns meet a condition.", new(searchCmd)},
		{"Settings", "params", "Validate settings and print them whole, as parameters.txt.", new(paramsCmd)},
		{"Settings", "list", "List the ids of presets, themes, monsters and more.", new(listCmd)},
		{"Settings", "loadout", "Show each class's stats and upgrade costs.", new(loadoutCmd)},
		{"Inspect", "check", "Playtest campaigns, whoever made them.", new(checkCmd)},
		{"Inspect", "preview", "Draw or export a campaign's levels.", new(previewCmd)},
		{"Inspect", "layout", "Print one planner's bare plan and its measurements.", new(layoutCmd)},
		{"Inspect", "piece", "Playtest and draw set pieces.", new(pieceCmd)},
		{"Convert", "pack", "Pack a campaign folder into a .hwm file.", new(packCmd)},
		{"Convert", "unpack", "Unpack a .hwm or .zip file into a folder.", new(unpackCmd)},
	}
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == args[0] }); i >= 0 {
		all = all[i : i+1]
	}
	for _, c := range all {
		options = append(options, kong.DynamicCommand(c.name, c.help, c.group, c.flags))
	}
	return options
}
