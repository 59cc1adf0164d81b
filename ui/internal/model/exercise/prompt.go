package exercise

// This file is puzzlebench eval: it answers statements as Python's prompt would.

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
)

// Answers yields what each statement of a text prints, and its error if it has one. It goes on after
// an error, unless ctx has ended.
//
// A text that is just one call of a function in the list always prints its result, even if that is None or
// is assigned to a name.
func (l List) Answers(ctx context.Context, text string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		call, err := job.Await(ctx, func() (literal.Call, error) { return literal.ParseCall(text) })
		e, isExercise := l.Find(call.Name)
		if err == nil && isExercise && !e.IsClass() {
			yield(job.Await(ctx, func() (string, error) { return answerCall(ctx, e, call) }))
			return
		}

		p := newPrompt(ctx, l)
		for statement := range literal.Statements(text) {
			printed, err := job.Await(ctx, func() (string, error) { return p.answer(statement) })
			if ctx.Err() != nil {
				yield("", ctx.Err())
				return
			}
			if !yield(printed, err) {
				return
			}
		}
	}
}

func answerCall(ctx context.Context, e Exercise, call literal.Call) (string, error) {
	value, err := e.Function().call(ctx, call)
	if err != nil {
		return "", err
	}
	return literal.Repr(value) + "\n", nil
}

// A prompt holds the names that have been assigned, and what the present statement has printed.
type prompt struct {
	exercises   List
	interpreter literal.Interpreter
	printed     strings.Builder
}

func newPrompt(ctx context.Context, exercises List) *prompt {
	p := &prompt{exercises: exercises}
	p.interpreter.Call = func(receiver literal.Value, call literal.Call) (literal.Value, error) {
		if receiver != nil {
			return callMethod(ctx, receiver, call)
		}
		return p.callFunction(ctx, call)
	}
	return p
}

func (p *prompt) answer(statement literal.Statement) (string, error) {
	p.printed.Reset()
	value, err := p.interpreter.Run(statement)
	if _, isNone := value.(literal.None); err == nil && !isNone {
		p.printed.WriteString(literal.Repr(value))
		p.printed.WriteByte('\n')
	}
	return p.printed.String(), err
}

func (p *prompt) callFunction(ctx context.Context, call literal.Call) (literal.Value, error) {
	if call.Name == "print" {
		return literal.None{}, p.print(call)
	}
	if f, found := findFunction(builtins, call.Name); found {
		return f.call(ctx, call)
	}
	e, found := p.exercises.Find(call.Name)
	if !found {
		return nil, fmt.Errorf("there is no exercise called %.40q: puzzlebench eval lists them", call.Name)
	}

	result, err := e.Function().call(ctx, call)
	if err == nil && e.Rules.ChangesGrid {
		args, _ := e.Function().bind(call) // the call has succeeded, so its arguments fit
		overwriteRows(args.values[0], result)
	}
	return result, err
}

// overwriteRows copies the cells of a changed grid into the original, so that every name for it sees the change.
func overwriteRows(target, changed literal.Value) {
	targetRows, _ := literal.Items(target)
	changedRows, _ := literal.Items(changed)
	for y, row := range targetRows {
		if cells, isList := row.(literal.List); isList {
			changedCells, _ := literal.Items(changedRows[y])
			copy(cells, changedCells)
		}
	}
}

func (p *prompt) print(call literal.Call) error {
	options := map[string]string{"sep": " ", "end": "\n"}
	for _, keyword := range call.Keywords {
		text, isText := keyword.Value.(literal.Str)
		if !isText || !slices.Contains([]string{"sep", "end"}, keyword.Name) {
			return fmt.Errorf("print takes strings named sep and end, not %.40s=%s", keyword.Name, literal.Brief(keyword.Value))
		}
		options[keyword.Name] = string(text)
	}

	for i, value := range call.Args {
		if i > 0 {
			p.printed.WriteString(options["sep"])
		}
		p.printed.WriteString(textOf(value))
	}
	p.printed.WriteString(options["end"])
	return nil
}
