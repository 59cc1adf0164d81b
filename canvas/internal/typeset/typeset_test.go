package typeset

import (
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/fontscan"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
)

// Families that make test installs, as fontscan spells them.
const (
	dejaVu     = "dejavusans"
	lohit      = "lohitdevanagari"
	microHei   = "wenquanyimicroheimono" // the second font of a TrueType collection
	freeSerif  = "freeserif"             // CFF
	colorEmoji = "notocoloremoji"
)

// systemWith returns the fonts of a system that has only some families.
func systemWith(t *testing.T, families ...string) *fontSet {
	t.Helper()
	var fonts []fontscan.Footprint
	for _, family := range families {
		found := slices.DeleteFunc(scanSystemFonts(), func(f fontscan.Footprint) bool { return f.Family != family })
		if len(found) == 0 {
			solvertest.Missing(t, family)
		}
		fonts = append(fonts, found...)
	}
	return newFontSet(func() []fontscan.Footprint { return fonts })
}

// inked returns the glyphs of a text that paint something, from left to right. All must be in the fonts.
func inked(t *testing.T, text string, fonts *fontSet) []*Glyph {
	t.Helper()
	line := shape(text, regularFace(), fonts)
	if len(line.Shaped.Missing) > 0 {
		t.Fatalf("%q lacks %U", text, line.Shaped.Missing)
	}
	var glyphs []*Glyph
	for g := range line.Glyphs(canvas.Point{}, 1) {
		if !g.IsBlank() {
			glyphs = append(glyphs, g)
		}
	}
	return glyphs
}

// visualOrder returns a line's characters from left to right.
func visualOrder(line Line) string {
	var chars []rune
	for _, cluster := range line.Shaped.Clusters {
		chars = append(chars, cluster.Chars...)
	}
	return string(chars)
}

func TestLatinGreekAndCyrillicArePlain(t *testing.T) {
	if line := Set("Ärger – Ωμέγα, Жук 12×3…", true); line.Shaped != nil || line.Width == 0 {
		t.Errorf("got %+v", line)
	}
}

func TestTheSystemIsNotReadForWhatIsBuiltIn(t *testing.T) {
	fonts := newFontSet(func() []fontscan.Footprint {
		t.Error("the system's fonts were read")
		return nil
	})
	for _, text := range []string{"שָׁלוֹם 12", "e\u0301", "a\u200Db", "a\tb", "♥"} {
		shape(text, regularFace(), fonts)
	}
}

func TestMixedDirections(t *testing.T) {
	// Capitals stand for Hebrew letters, so that this file reads the same in any editor.
	hebrew := strings.NewReplacer("A", "א", "B", "ב", "C", "ג").Replace
	for text, want := range map[string]string{
		"ABC":            "CBA",
		"ABC 12.5%!":     "!12.5% CBA",
		"1. ABC":         "CBA .1",
		"x AB 12 yz":     "x 12 BA yz",
		"x AB 12 C, y":   "x C 12 BA, y",
		"AB xy (z)!":     "!xy (z) BA",
		"\u200Fxy, AB":   "BA ,xy\u200F",
		"x (AB) C 1-2 y": "x (BA) 1-2 C y",
	} {
		if got := visualOrder(shape(hebrew(text), regularFace(), systemWith(t))); got != hebrew(want) {
			t.Errorf("%q: got %+q, want %q", text, got, want)
		}
	}
}

func TestLevelsAgreeWithFriBidi(t *testing.T) {
	if _, err := exec.LookPath("fribidi"); err != nil {
		solvertest.Missing(t, "fribidi")
	}
	alphabet := []rune("ab\u05D0\u05D1\u0628\u0661" + "12 +,%!()[]")
	random := rand.New(rand.NewPCG(1, 2))
	texts := make([]string, 5000)
	for i := range texts {
		for range 1 + random.IntN(12) {
			texts[i] += string(alphabet[random.IntN(len(alphabet))])
		}
	}

	fribidi := exec.Command("fribidi", "--nobreak", "--novisual", "--levels")
	fribidi.Stdin = strings.NewReader(strings.Join(texts, "\n") + "\n")
	output, err := fribidi.Output()
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	for i, text := range texts {
		levels, _ := bidiLevels([]rune(text))
		want := strings.Fields(lines[i])
		if !slices.EqualFunc(levels, want, func(level int, digit string) bool { return level == int(digit[0]-'0') }) {
			t.Fatalf("%+q: got %v, want %v", text, levels, want)
		}
	}
}

func TestWhatNoFontHasIsABox(t *testing.T) {
	line := shape("a数😀\uFE0Fב", regularFace(), systemWith(t))
	if got := string(line.Shaped.Missing); got != "数😀" {
		t.Errorf("%q are missing", got)
	}
	painted := 0
	for g := range line.Glyphs(canvas.Point{}, 1) {
		if !g.IsBlank() {
			painted++
		}
	}
	if painted != 4 {
		t.Errorf("%d glyphs paint", painted)
	}
}

func TestAFontThatCannotBeReadIsPassedOver(t *testing.T) {
	good := systemWith(t, microHei).index()[0]
	gone := good
	gone.Location.File = ""
	notAFont := good
	notAFont.Family = "notosans"
	notAFont.Location.File = "line.go"

	fonts := newFontSet(func() []fontscan.Footprint { return []fontscan.Footprint{gone, notAFont, good} })
	if glyphs := inked(t, "数独", fonts); len(glyphs) != 2 {
		t.Errorf("got %d glyphs", len(glyphs))
	}
}

func TestArabicLettersJoin(t *testing.T) {
	fonts := systemWith(t, dejaVu)
	forms := map[*Glyph]bool{}
	for _, g := range inked(t, "ببب ب", fonts) {
		forms[g] = true
	}
	if len(forms) != 4 {
		t.Errorf("the letter has %d forms", len(forms))
	}
	if ligature := inked(t, "لا", fonts); len(ligature) != 1 {
		t.Errorf("lam and alef are %d glyphs", len(ligature))
	}
}

func TestADevanagariVowelGoesBeforeItsConsonant(t *testing.T) {
	fonts := systemWith(t, lohit)
	consonant := inked(t, "क", fonts)[0]
	if syllable := inked(t, "कि", fonts); slices.Index(syllable, consonant) != 1 {
		t.Errorf("the consonant is glyph %d", slices.Index(syllable, consonant))
	}
}

func TestAMarkTakesNoRoom(t *testing.T) {
	if got, want := Set("q\u0307", false).Width, Set("q", false).Width; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnEmojiSequenceIsOnePicture(t *testing.T) {
	fonts := systemWith(t, dejaVu, colorEmoji)
	for _, text := range []string{"😀", "👍🏽", "👩\u200D🔬", "🇯🇵", "♥\uFE0F", "1\uFE0F\u20E3"} {
		if glyphs := inked(t, text, fonts); len(glyphs) != 1 || glyphs[0].Picture == nil {
			t.Errorf("%+q is %d glyphs, or no picture", text, len(glyphs))
		}
	}
	for _, text := range []string{"❤", "😀\uFE0E"} {
		if glyphs := inked(t, text, fonts); len(glyphs) != 1 || glyphs[0].Picture != nil {
			t.Errorf("%+q is %d glyphs, or no outline", text, len(glyphs))
		}
	}
}

func TestOutlinesAreClosed(t *testing.T) {
	for family, text := range map[string]string{dejaVu: "😀", microHei: "数", freeSerif: "ሀ"} {
		path := slices.Collect(inked(t, text, systemWith(t, family))[0].Path(canvas.Pt(3, 4), 10))
		start := path[0].To
		for i, s := range path {
			if s.Op == MoveTo {
				start = s.To
			}
			isLast := i == len(path)-1 || path[i+1].Op == MoveTo
			if isLast && s.To != start {
				t.Errorf("%s: a contour from %v ends at %v", family, start, s.To)
			}
		}
	}
}

func TestLinesCanBeSetAtOnce(t *testing.T) {
	const text = "数独 مرحبا 😀"
	widths := make([]float64, 8)
	var workers sync.WaitGroup
	for i := range widths {
		workers.Go(func() { widths[i] = Set(text+strings.Repeat("\u200B", i), false).Width })
	}
	workers.Wait()
	if slices.Min(widths) != slices.Max(widths) || widths[0] == 0 {
		t.Errorf("got %v", widths)
	}
}

func FuzzNoCharacterIsLost(f *testing.F) {
	seeds := []string{
		"\u0301", "א\nב", "\xff数", "क्षि\u200D", "น้ำ",
		"مُحَمَّد (1)", "🇯🇵\uFE0F", "\u202Eab",
	}
	for _, text := range seeds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := Set(text, false)
		if line.Shaped == nil {
			return
		}
		visible := func(s string) []rune {
			return slices.Sorted(slices.Values(slices.DeleteFunc([]rune(s), func(r rune) bool {
				return isInvisible(r) || unicode.IsSpace(r)
			})))
		}
		if got := visualOrder(line); !slices.Equal(visible(got), visible(text)) {
			t.Errorf("got %+q", got)
		}
	})
}

func TestCutKeepsClustersWhole(t *testing.T) {
	for text, want := range map[string]string{
		"ab":           "ab",
		"abc":          "ab",
		"数独":           "数独",
		"ae\u0301c":    "ae\u0301",
		"🇯🇵👩\u200D🔬🇫🇷": "🇯🇵👩\u200D🔬",
	} {
		if got := Cut(text, 2); got != want {
			t.Errorf("%+q: got %+q, want %+q", text, got, want)
		}
	}
}
