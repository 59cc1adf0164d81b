package rectangula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
)

// Areas is a set of numbers that clues may have. The zero Areas allows any.
type Areas struct {
	ranges []areaRange // ascending; no two overlap or touch
}

type areaRange struct{ least, most int }

// ParseAreas reads numbers and ranges, such as "2-12", "4,6,8" or "2-6, 9". An empty text allows any area.
func ParseAreas(text string) (Areas, error) {
	if strings.TrimSpace(text) == "" {
		return Areas{}, nil
	}

	var ranges []areaRange
	for item := range strings.SplitSeq(text, ",") {
		r, err := parseAreaRange(strings.TrimSpace(item))
		if err != nil {
			return Areas{}, err
		}
		ranges = append(ranges, r)
	}

	slices.SortFunc(ranges, func(a, b areaRange) int { return a.least - b.least })
	merged := ranges[:1]
	for _, r := range ranges[1:] {
		if last := &merged[len(merged)-1]; r.least <= last.most+1 {
			last.most = max(last.most, r.most)
		} else {
			merged = append(merged, r)
		}
	}
	return Areas{ranges: merged}, nil
}

func parseAreaRange(text string) (areaRange, error) {
	const maxArea = grid.MaxSide * grid.MaxSide
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		to = from
	}

	least, fromErr := strconv.Atoi(strings.TrimSpace(from))
	most, toErr := strconv.Atoi(strings.TrimSpace(to))
	switch {
	case fromErr != nil || toErr != nil:
		return areaRange{}, fmt.Errorf("%.40q is not an area or a range of them: write areas like 2-12 or 4,6,8", text)
	case least > most:
		return areaRange{}, fmt.Errorf("the range of areas %.40q must start with the smaller number", text)
	case least < 1 || most > maxArea:
		return areaRange{}, fmt.Errorf("an area must be from 1 to %d, not %.40q", maxArea, text)
	}
	return areaRange{least: least, most: most}, nil
}

// String returns the areas as [ParseAreas] reads them. It is empty if any area is allowed.
func (a Areas) String() string {
	items := make([]string, len(a.ranges))
	for i, r := range a.ranges {
		items[i] = strconv.Itoa(r.least)
		if r.most > r.least {
			items[i] += "-" + strconv.Itoa(r.most)
		}
	}
	return strings.Join(items, ",")
}

// fitting returns the areas up to limit that have a rectangle on a board, in ascending order.
// It returns nil for the zero Areas, and an error if no area fits.
func (a Areas) fitting(rows, cols, limit int) ([]int, error) {
	var areas []int
	for _, r := range a.ranges {
		for area := r.least; area <= min(r.most, limit); area++ {
			if hasRectangle(area, rows, cols) {
				areas = append(areas, area)
			}
		}
	}
	if areas == nil && a.ranges != nil {
		return nil, fmt.Errorf("the areas %v leave no room for a puzzle on %d rows by %d columns", a, rows, cols)
	}
	return areas, nil
}

func hasRectangle(area, rows, cols int) bool {
	for height := (area + cols - 1) / cols; height <= rows; height++ {
		if area%height == 0 {
			return true
		}
	}
	return false
}
