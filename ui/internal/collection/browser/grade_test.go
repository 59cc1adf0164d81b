package browser

import (
	"slices"
	"testing"

	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

func TestGradesAreStoredInBatchesOfNeighbouringRows(t *testing.T) {
	lib := testkit.NewWindow(t).Library
	changes := make([]library.Change, 2*gradingBatch+1)
	for i := range changes {
		description := library.Description{Kind: rectgame.ID, Text: "2x1:2a"}
		changes[i].Entry = library.Entry{ID: library.NewID(), Description: description, Visible: true}
	}
	if _, err := lib.Save(t.Context(), library.Batch{Changes: changes}); err != nil {
		t.Fatal(err)
	}
	batches, err := ungradedBatches(t.Context(), lib)
	if err != nil || len(batches) != 3 || !slices.IsSorted(slices.Concat(batches...)) {
		t.Errorf("got %v, with %d batches or in another order than the file's", err, len(batches))
	}

	if err := GradeAll(t.Context(), lib); err != nil {
		t.Fatal(err)
	}
	easy, err := lib.Search(t.Context(), library.Query{Text: "easy"})
	if err != nil || len(easy) != len(changes) {
		t.Errorf("got %v, with %d easy puzzles", err, len(easy))
	}
}
