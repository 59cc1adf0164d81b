package sample

type point struct{ x, y int }

func headers(list []int, next func() error) (n int, err error) {
	if err := next(); err != nil {
		return 0, err
	}
	if err = next(); err != nil { // want "hides a statement"
		return 0, err
	}
	if n++; n > 1 { // want "hides a statement"
		return n, nil
	}
	switch list = append(list, n); len(list) { // want "hides a statement"
	}
	for n = 0; n < 3; n++ { // want "hides a statement"
	}
	return n, nil
}

func tuples(p point, list []int) (int, int, bool) {
	x, y := p.x, p.y
	x, y = x+1, y-1
	list[0], x = x, list[0]
	n, ok := 0, false         // want "unrelated things"
	x, y = len(list), p.y*2+n // want "unrelated things"
	return x, y, ok
}
