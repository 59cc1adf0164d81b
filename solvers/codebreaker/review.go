package codebreaker

// This file measures a player's questions against the solver's.

// A Remark says how good one question was, given only the answers before it.
type Remark struct {
	Answer
	// Before and After are how many codes were possible before the answer and after it.
	Before, After int
	// Average is how many codes the question could be expected to leave.
	Average float64
	// Best is the solver's question, and BestAverage its average. They are zero if only one code was possible.
	Best        Question
	BestAverage float64
	// WasKnown is set if the answer followed from the earlier ones.
	WasKnown bool
}

// Review returns a remark on each of the answers of a game. It fails as [Suggest] does.
func Review(kinds []Kind, answers []Answer) ([]Remark, error) {
	if _, err := solverAfter(kinds, answers); err != nil {
		return nil, err
	}
	s := newSolver(kinds)
	var remarks []Remark
	for _, answer := range answers {
		candidates := float64(len(s.candidates))
		asked := s.split(answer.Question, s.bySecret(answer.Checker))
		remark := Remark{Answer: answer, Before: s.codes().count(), WasKnown: asked.larger() == len(s.candidates)}
		remark.Average = float64(asked.codesLeft()) / candidates
		if remark.Before > 1 {
			best := s.bestQuestion()
			remark.Best = best.Question
			remark.BestAverage = float64(best.codesLeft()) / candidates
		}
		s = s.after(answer)
		remark.After = s.codes().count()
		remarks = append(remarks, remark)
	}
	return remarks, nil
}

// Possible returns, in order, the codes that may still be the secret one. It takes into account that exactly one code
// passes and that no checker is needless. It fails as [Suggest] does.
func Possible(kinds []Kind, answers []Answer) ([]Code, error) {
	s, err := solverAfter(kinds, answers)
	if err != nil {
		return nil, err
	}
	var codes []Code
	possible := s.codes()
	for index := range codeCount {
		if possible.has(index) {
			codes = append(codes, codeAt(index))
		}
	}
	return codes, nil
}
