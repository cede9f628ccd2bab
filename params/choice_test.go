package params_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/walls"
)

const offers = `choice.start.caves.theme0=e
choice.start.caves.layout0=cave
choice.start.caves.monsters1=spider
choice.start.ice.theme0=f_frozen
choice.end.lich.boss0Pool=boss_lich
`

func TestASeedPicksEachVariantWholeAndEvenly(t *testing.T) {
	p := clean(t, offers)
	before, fewer := p.Clone(), clean(t, strings.Split(offers, "choice.end")[0])
	picks := map[walls.ThemeID]int{}
	for seed := range int64(900) {
		chosen := p.Choose(seed)
		caves := chosen.Floors[0].Theme == "e"
		picks[chosen.Floors[0].Theme]++
		require.Empty(t, chosen.Choices)
		require.Equal(t, caves, chosen.Floors[0].Layout == params.CaveLayout)
		require.Equal(t, caves, chosen.Floors[1].Monsters[0] == "spider")
		require.Equal(t, p.Floors[2:], chosen.Floors[2:])
		require.Equal(t, chosen.Floors, fewer.Choose(seed).Floors, "another choice changes no pick")
	}
	assert.Equal(t, before, p)
	for _, theme := range []walls.ThemeID{"a_mixed", "e", "f_frozen"} {
		assert.InDelta(t, 300, picks[theme], 50, theme)
	}
}

func TestChoicesReadBackAsTheyAreWritten(t *testing.T) {
	p := clean(t, offers+"choice.end.lich.boss0Cover=ring\nchoice.start.ice.startsAct0=Ice # 1 = cold")
	assert.Contains(t, p.Text(), "choice.end.lich.boss0Cover=ring,0.08,4,3\n")
	assert.Contains(t, p.Text(), "choice.start.ice.startsAct0=Ice # 1 = cold\n")
	assert.Equal(t, p, clean(t, p.Text()))
	assert.Equal(t, p, clean(t, p.CommentedText()))
	assert.Equal(t, clean(t, offers), clean(t, strings.NewReplacer("=", " = ", "\n", " # why\r\n").Replace(strings.ToUpper(offers))))
}

func TestALaterSourceBeatsTheChoices(t *testing.T) {
	p, problems, err := layered(offers, "themes=b,b", "levels=2", "monsters1=eye", "choice.end=lich")
	require.NoError(t, err)
	assert.Empty(t, noEffect(problems))
	assert.Equal(t, []params.Choice{{Name: "start", Variants: []params.Variant{{Name: "caves", Lines: []params.Line{{Key: "layout0", Value: "cave"}}}}}}, p.Choices)
	assert.Equal(t, []objects.MonsterID{"eye"}, p.Floors[1].Monsters)
	assert.EqualValues(t, "boss_lich", p.Fights[0].Pool[0])

	p, _, err = layered(offers, "choice.start=plain", "choice.end=plain")
	require.NoError(t, err)
	assert.Equal(t, params.Default(), p)
}

func TestAKeyThatOnlyAVariantUsesHasAnEffect(t *testing.T) {
	clean(t, offers+"cave.iterations=3")
}

func TestProblemsWithChoicesNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"choice.start.ice.theme1=zz":           `line 6: choice.start.ice.theme1: `,
		"choice.start.ice.mapWidth=100":        `line 6: choice.start.ice.mapWidth: "mapwidth" is no key of one floor`,
		"choice.start.ice=e":                   "line 6: choice.start.ice: the line names no key",
		"choice.start=lava":                    "use one of plain, caves, ice",
		"choice.middle=ice":                    "no such choice",
		"choice.start.plain.theme0=e":          "a name that is taken",
		"choice.end.lich.music0=act4":          "line 6: choice.end.lich.music0: the choice start changes floor 0 too",
		"choice.end.lich.boss0Width=3,4":       "line 6: choice.end.lich.boss0Width: ",
		"choice.start.ice.monsters0=":          "line 6: choice.start.ice.monsters0: the floor has no monsters",
		"choice.start.ice.monsters20=eye":      "line 6: choice.start.ice.monsters20: there is no floor 20",
		"generator=original\nlevelOrder=\n#\n": "the original generator makes only rooms",
	} {
		_, problems, _ := read(offers + line)
		assert.ErrorContains(t, problems, want, line)
	}
	p := params.Default()
	p.Choices = []params.Choice{{Name: "mine", Variants: []params.Variant{{Name: "one", Lines: []params.Line{{Key: "theme99", Value: "a"}}}}}}
	assert.ErrorContains(t, p.Validate().Err(), "choice.mine.one.theme99: there is no floor 99")
}
