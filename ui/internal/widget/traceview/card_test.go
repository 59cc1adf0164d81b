package traceview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzlebench/ui/internal/core/trace"
)

// countdown records a call that makes eight calls, of which the fifth goes on down to level 0.
func countdown(level int) *trace.Recorded {
	arguments := trace.Variables{{Name: "level", Value: fmt.Sprint(level)}, {Name: "s", Value: strings.Repeat("字", 60)}}
	call := trace.Record(trace.Heading{Function: "countdown", Arguments: arguments, Role: "next"})
	for i := range 8 * min(level, 1) {
		callee := countdown(0)
		if i == 4 {
			callee = countdown(level - 1)
		}
		call.Add(trace.Action{Kind: trace.Call, Callee: callee})
	}
	call.Add(trace.Action{Kind: trace.Return, Value: strings.Repeat("7", 50)})
	return call
}

func TestCardsFitTheirRoomAndAccountForEveryFrame(t *testing.T) {
	run := trace.Trace{Root: countdown(9)}
	for i := range run.Last().Int() + 1 {
		number := trace.NumberOf(i)
		step := run.At(number)
		columns, lines := 30+i%50, float32(3+i%23)
		cards := cardsOf(step, columns, lines)

		height := float32(-cardGap)
		for _, c := range cards {
			height += c.height() + cardGap
			for _, line := range c.lines {
				if width := columnsOfTags(slices.Concat(line.left, line.right)); width > columns {
					t.Fatalf("step %d has a line of %d columns in %d", number, width, columns)
				}
			}
		}
		if height > lines+0.01 || cards[len(cards)-1].start != step.Present().Start {
			t.Fatalf("step %d takes %v lines of %v, and has the cards %+v", number, height, lines, cards)
		}
		if len(cards) < len(step.Stack) {
			want := fmt.Sprintf("%d more calls waiting", len(step.Stack)-len(cards)+1)
			if got := cards[0].lines[0].left[0].lead.text; got != want {
				t.Fatalf("step %d starts with %q, want %q", number, got, want)
			}
		}
	}
}

func TestOfManyCallsThoseAroundTheLatestAreShown(t *testing.T) {
	callees := make([]trace.Callee, 20)
	for i := range callees {
		callees[i].Role = fmt.Sprint("c", i)
		if i < 10 {
			callees[i].Progress = trace.Returned
			callees[i].Value = fmt.Sprint(i * i)
		}
	}
	callees[10].Progress = trace.UnderWay

	var texts []string
	for _, tag := range calleeTags(callees, 40) {
		texts = append(texts, tag.lead.text+tag.value.text)
	}
	if got := strings.Join(texts, ", "); got != "9 more, c9 → 81, c10 ↓, c11, 8 more" {
		t.Error(got)
	}
}

func TestALongValueKeepsBothItsEnds(t *testing.T) {
	path := variableTag(trace.Binding{Variable: trace.Variable{Name: "p", Value: "'top/middle/file.txt'"}})
	if got := squeezed([]tag{path}, 20)[0].value.text; got != "'top…file.txt'" {
		t.Error(got)
	}
}
