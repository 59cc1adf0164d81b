package course

import (
	"strings"
	"testing"

	"puzzlebench/ui/internal/model/exercise"
)

func TestTilesCarryTheirIndices(t *testing.T) {
	cipher := exercise.Inputs{textKey: "E!", "src1": "a b", "slug1": "s t", "src2": "e f", "slug2": "w x"}
	for _, test := range []struct {
		exercise exercise.Exercise
		in       exercise.Inputs
		want     string
	}{
		{backwardsHashtags, exercise.Inputs{textKey: "é.ж#"}, "Text é 0 . 1 ж 2 # 3 Hashtags ж 2 # 3"},
		{likedWords, exercise.Inputs{textKey: "a", "liked": "a"}, "Text a 0 Liked words Nothing"},
		{censorChat, exercise.Inputs{textKey: "ab", patternKey: " x"}, "Message a 0 b 1 Censored a 0 x 1"},
		{
			encryptDouble, cipher,
			"Text E 0 ! 1 Encrypted x 0 ! 1 Key: each source, and its slug a 0 s 0 b 1 t 1 e 0 x 1 f 1 w 0",
		},
	} {
		e, _ := All.Find(test.exercise.Name)
		picture := exercise.NewTilePicture(showInputs(t, e, test.in).Rows, 20, 20)
		if got := strings.ReplaceAll(textsOf(picture), " | ", " "); got != test.want {
			t.Errorf("%s shows %s, want %s", e.Name, got, test.want)
		}
	}
}

func TestTilesWrapToFillTheirRoom(t *testing.T) {
	text := exercise.TilesOf(strings.Repeat("a", 200), func(int) bool { return false })
	rows := []exercise.TileRow{exercise.NewTileRow("Text", text)}
	for _, room := range [][2]float64{{10, 10}, {16, 6}, {6, 12}} {
		bounds := exercise.NewTilePicture(rows, room[0], room[1]).Bounds()
		scale := min(room[0]/bounds.W, room[1]/bounds.H)
		if filled := bounds.W * bounds.H * scale * scale / (room[0] * room[1]); filled < 0.8 {
			t.Errorf("the tiles fill %.2f of a room of %v", filled, room)
		}
	}
}
