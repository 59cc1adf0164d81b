package library

// This file names the entries that have no title, such as generated puzzles. A nickname is two words that follow
// from the hash of the puzzle's text, so it needs no storing and is the same on every computer.

import (
	"database/sql/driver"
	"encoding/binary"
	"slices"
	"strings"

	"modernc.org/sqlite"
)

// People remember nicknames and name files after them, so these lists must never change.
var (
	adjectives = strings.Fields(`
		Agile Airy Alpine Amber Ancient Arctic Autumn Azure Balmy Blue Bold Brave Breezy Bright Brisk Bronze
		Busy Calm Candid Cheery Clever Cloudy Coastal Cobalt Copper Coral Cosmic Cosy Crimson Crisp Curious Dapper
		Daring Deep Dewy Distant Dreamy Dusky Eager Early Elegant Emerald Fair Faithful Fleet Foggy Fresh Frosty
		Gallant Gentle Gilded Glad Golden Graceful Grand Green Happy Hazel Hazy Hidden Honest Humble Icy Indigo
		Ivory Jade Jolly Keen Kind Leafy Lilac Little Lively Lofty Loyal Lucky Lunar Mellow Merry Mighty
		Misty Modest Mossy Nimble Noble Northern Olive Patient Plucky Polar Proud Quick Quiet Radiant Rapid Rare
		Restless Rosy Royal Ruby Russet Rustic Sandy Scarlet Serene Shy Silent Silver Sleepy Snowy Solar Spry
		Starry Steady Stormy Summer Sunny Swift Tawny Tidy Tranquil Velvet Violet Vivid Warm Wild Winter Wise`)
	nouns = strings.Fields(`
		Acorn Alder Anchor Aspen Badger Beacon Beaver Birch Bison Bramble Bridge Brook Canyon Castle Cedar Cliff
		Clover Comet Compass Condor Cove Crane Creek Cricket Cypress Delta Dolphin Dove Dune Eagle Elm Ember
		Falcon Feather Ferry Finch Fjord Forest Fountain Fox Garden Gazelle Gecko Glacier Glade Grove Gull Harbour
		Hare Hawk Heather Hedgehog Heron Hill Holly Ibis Iris Island Ivy Jaguar Juniper Kestrel Kite Koala
		Lagoon Lake Lantern Larch Lark Laurel Lemur Lily Lotus Lynx Magpie Maple Marten Meadow Meteor Moon
		Moose Oak Oasis Orchard Orchid Osprey Otter Owl Panda Pebble Pelican Penguin Pine Plover Pond Poppy
		Prairie Puffin Quail Raven Reed Reef Ridge River Robin Rowan Sail Salmon Seal Sparrow Spruce Stork
		Summit Swan Thistle Thrush Tiger Tower Trail Tulip Turtle Valley Walnut Walrus Whale Willow Wren Zebra`)
)

// Name returns what the entry is called: its title or, if it has none, a nickname such as "Amber Heron".
// An entry from a journal needs its Description brought up to date first.
func (e Entry) Name() string {
	if e.Title != "" {
		return e.Title
	}
	return nickname(e.ID, digest(e.Text), e.Draft)
}

// nickname names a draft after its ID, because a draft's text changes with every edit.
func nickname(id ID, digest []byte, draft bool) string {
	if draft {
		return twoWords(uint64(id)) + " draft"
	}
	var start [8]byte
	copy(start[:], digest)
	return twoWords(binary.LittleEndian.Uint64(start[:]))
}

func twoWords(n uint64) string {
	adjective := n % uint64(len(adjectives))
	noun := n / uint64(len(adjectives)) % uint64(len(nouns))
	return adjectives[adjective] + " " + nouns[noun]
}

// startsNicknameWord reports whether a word of some nickname starts with a lower-case prefix.
func startsNicknameWord(prefix string) bool {
	starts := func(word string) bool { return strings.HasPrefix(strings.ToLower(word), prefix) }
	return slices.ContainsFunc(adjectives, starts) || slices.ContainsFunc(nouns, starts)
}

// nameSQL computes [Entry.Name] in SQL, for a row of the documents table.
const nameSQL = `iif(title = '', nickname(id, digest, draft), title)`

func init() {
	sqlNickname := func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		id, _ := args[0].(int64)
		digest, _ := args[1].([]byte)
		draft, _ := args[2].(int64)
		return nickname(ID(id), digest, draft != 0), nil
	}
	sqlite.MustRegisterDeterministicScalarFunction("nickname", 3, sqlNickname)
}
